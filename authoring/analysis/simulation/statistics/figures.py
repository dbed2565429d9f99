"""A playtest's totals as shares, means and margins of error, in the form that JSON output has."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from authoring.analysis.simulation.options import default_cut_off
from authoring.analysis.simulation.statistics.advice import advice
from authoring.analysis.simulation.statistics.tally import MEASURES, CohortTally, Finish, Moments, Tally, Trial
from authoring.engine.program import Location, Program
from authoring.language.conditions import Condition
from authoring.language.game import Card, Chapter, Game
from authoring.language.parts import Option, Part
from authoring.language.pieces import Combination
from authoring.language.steps import Challenge, GainClue, If, Retire, Roll
from authoring.language.steps.roll import Test
from authoring.language.text import as_read
from authoring.language.usage import usage_of

Figures = dict[str, Any]
WORDS_A_MINUTE = 200
_Z = 1.96


def figures_of(program: Program, tally: Tally, seed: int, player: str, cut_off: int | None) -> Figures:
    game = program.game
    figures = _overall(game, tally) | {"player": player, "seed": seed, "shown": _shown(game)}
    figures["chapters"] = [_chapter(program, chapter, tally, cut_off) for chapter in game.chapters]
    if game.wins is not None:
        figures["wins"] = _rate(_wins(program, tally.finished), tally.plays)
    if game.heroes:
        figures |= _parties_and_heroes(game, tally)
    if game.decks:
        figures["decks"] = _decks(game, tally)
    return figures | {"advice": list(advice(game, figures))}


def _wins(program: Program, finished: Counter[Finish]) -> int:
    finishes: set[Finish] = set()
    for edge in program.winning_finishes:
        if isinstance(edge.origin, Card):
            finishes.add(edge.origin)
        elif isinstance(edge.origin, Part) and edge.origin.ending:
            finishes.add((program.locations[edge.source].chapter, edge.origin.ending))
    return sum(finished[each] for each in finishes)


def margin(hits: int, trials: int) -> float | None:
    """How far the true share may be from the one seen, at 95%, by Wilson's interval.

    It takes trials to be independent. The rolls and returns of one play aren't quite, so theirs is a little narrow.
    """
    if not trials:
        return None
    share, spread = hits / trials, _Z**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return round(abs(centre - share) + half, 4)


def _rate(hits: int, trials: int) -> Figures:
    return {"share": hits / trials if trials else None, "margin": margin(hits, trials), "of": trials}


def _mean(moments: Moments, unit: float = 1) -> Figures:
    if not moments.count:
        return {"mean": None, "margin": None}
    mean = moments.total / moments.count
    error = math.sqrt(max(moments.squares / moments.count - mean**2, 0) / max(moments.count - 1, 1))
    return {"mean": round(mean / unit, 3), "margin": round(_Z * error / unit, 3)}


def _measures(tally: Tally, chapter: int) -> Figures:
    means = {name: _mean(tally.measures[chapter, name]) for name in MEASURES if name != "words"}
    return means | {"minutes": _mean(tally.measures[chapter, "words"], WORDS_A_MINUTE)}


def _shown(game: Game) -> Figures:
    """The tracks and counters that the game's players keep, each with the game's name for it."""
    usage, rules = usage_of(game), game.rules
    tracks = (("psychic", rules.psychic.name, usage.psychic), ("danger_position", rules.danger.name, usage.danger))
    shared = [each for each in usage.counters if not each.is_each]
    shown = {
        "tracks": {key: name for key, name, is_used in tracks if is_used},
        "counters": {each.name: each.label for each in shared if not each.is_flag},
        "flags": {each.name: each.label for each in shared if each.is_flag},
        "deaths": usage.deaths,
        "overflows": usage.danger,
    }
    if not game.heroes:
        return shown
    own = [each for each in usage.counters if each.is_each]
    return shown | {
        "hero_counters": {each.name: each.label for each in own if not each.is_flag},
        "hero_flags": {each.name: each.label for each in own if each.is_flag},
        "retirements": any(isinstance(part, Retire) for part in game.all_parts),
    }


def _parties_and_heroes(game: Game, tally: Tally) -> Figures:
    """A party's size is the one that it set out with."""
    last = len(game.chapters)
    cards = [card for card in game.cards.values() if card.finishes and (card.chapter == last or not card.goal)]
    ends = game.step_endings

    def of_cohort(totals: CohortTally) -> Figures:
        plays = totals.cards_read.count
        outcomes = [
            {"card": card.id, "ending": card.ending and card.ending.value} | _rate(totals.finished[card], plays)
            for card in cards
        ]
        for name in ends:
            ended = sum(totals.finished[chapter.number, name] for chapter in game.chapters)
            outcomes.append({"card": None, "ending": name} | _rate(ended, plays))
        how_plays_go = {
            "outcomes": outcomes,
            "stuck": _rate(totals.stuck, plays),
            "cards_read": _mean(totals.cards_read),
        }
        return {"plays": plays} | _rate(plays, tally.plays) | how_plays_go

    parties, heroes = [], []
    for size in game.party_sizes:
        totals = tally.cohorts[size]
        parties.append({"size": size} | of_cohort(totals) | {"retirements": _mean(totals.retired)})
    for hero in game.heroes.values():
        totals = tally.cohorts[hero]
        retired = _rate(round(totals.retired.total), totals.retired.count)
        counters = {name: _spread(totals.values[name]) for name, counter in game.counters.items() if counter.is_each}
        heroes.append(
            {"hero": hero.id, "name": hero.name} | of_cohort(totals) | {"retired": retired, "counters": counters}
        )
    return {"parties": parties, "heroes": heroes}


def _decks(game: Game, tally: Tally) -> list[Figures]:
    return [
        {
            "deck": deck.id,
            "name": deck.name,
            "dealt": round(tally.dealt[deck] / tally.plays, 3),
            "empty": _rate(tally.found_empty[deck], tally.found_empty[deck] + tally.dealt[deck]),
        }
        for deck in game.decks.values()
    ]


def _overall(game: Game, tally: Tally) -> Figures:
    plays = tally.plays
    met = {
        name: {card.id: tally.met_anywhere[card] for card in cards.values() if not card.is_in_kit}
        for name, cards in (("cards", game.cards), ("clues", game.clues))
    }
    met["endings"] = {card.id: tally.finished[card] for card in game.cards.values() if card.ending}
    met["ends"] = {
        name: sum(tally.finished[chapter.number, name] for chapter in game.chapters) for name in game.step_endings
    }
    dead_ends, cut_off = tally.dead_ends.total(), tally.cut_off.total()
    return {
        "format": 1,
        "plays": plays,
        **{name: {id: count / plays for id, count in counts.items()} for name, counts in met.items()},
        "stuck": (dead_ends + cut_off) / plays,
        "dead_ends": dead_ends / plays,
        "cut_off": cut_off / plays,
        "margins": {name: {id: margin(count, plays) for id, count in counts.items()} for name, counts in met.items()}
        | {"stuck": margin(dead_ends + cut_off, plays)},
        **_measures(tally, 0),
    }


def _chapter(program: Program, chapter: Chapter, tally: Tally, cut_off: int | None) -> Figures:
    """Shares here are of the plays that came to the chapter."""
    game, number = program.game, chapter.number
    nodes = [program.locations[index] for index in program.by_chapter[number]]
    everything = [*chapter.everything, *_shared_clues_in(game, nodes)]
    plays = tally.measures[number, "cards_read"].count
    parts = [(card, part) for card in everything for part in card.own_parts]
    parts += [(clue, part) for clue in game.offering_in(number) for part in clue.offer_parts]
    rolled = [*parts, *((node.owner, node.part) for node in nodes if node.role == "roll" and node.owner)]
    trials = dict.fromkeys((card, part) for card, part in rolled if isinstance(part, Challenge | Roll))
    ends = dict.fromkeys(node.part.ending for node in nodes if node.part and node.part.ending)
    return {
        "chapter": number,
        "title": chapter.title,
        "plays": plays,
        "cut_off_after": cut_off or default_cut_off(chapter),
        "stuck": _rate(tally.dead_ends[number] + tally.cut_off[number], plays),
        **_measures(tally, number),
        "met": [
            _where(card, card) | {"name": card.name} | _rate(tally.met[number, card], plays) for card in everything
        ],
        "finishes": [
            _where(card, card) | {"ending": card.ending and card.ending.value} | _finish(program, card, tally, plays)
            for card in chapter.cards
            if card.finishes
        ],
        "ends": [{"ending": name} | _finish(program, (number, name), tally, plays) for name in ends],
        "challenges": [
            _where(card, part) | {"type": part.kind, "text": as_read(part.text)} | _won((number, card, part), tally)
            for card, part in trials
            if isinstance(part, Challenge)
        ],
        "tests": [
            _where(card, part)
            | _test(part, part.results)
            | _won((number, card, part), tally)
            | _tied((number, card, part), tally)
            for card, part in trials
            if isinstance(part, Roll) and isinstance(part.results, Test)
        ],
        "gates": list(_gates(number, parts, tally)),
        "returns": [
            _where(card, option)
            | {"move": option.move, "to": option.to and option.to.value}
            | _rate(tally.returns_paid[option], tally.returns_taken[option])
            for card in chapter.cards
            for option in card.returns
        ],
        **_side_moves(game, chapter, tally, plays),
    }


def _shared_clues_in(game: Game, nodes: list[Location]) -> list[Card]:
    """Those that a chapter with these locations can draw, deal or gain."""
    if not game.shared_clues:
        return []
    read = {node.owner.id for node in nodes if node.role == "clue" and node.owner}
    gained = {edge.origin.clue.value for node in nodes for edge in node.edges if isinstance(edge.origin, GainClue)}
    return [clue for clue in game.shared_clues if clue.id in read or clue.id in gained]


def _side_moves(game: Game, chapter: Chapter, tally: Tally, plays: int) -> Figures:
    """Each is made by a share of the plays that found it `open`. A list that would be empty is left out."""

    def made(move: Option | Combination | Card) -> Figures:
        found_open = tally.side_open[chapter.number, move]
        return _rate(tally.side_taken[chapter.number, move], found_open) | {"open": _rate(found_open, plays)}

    lists: dict[str, list[Figures]] = {"offers": [], "combinations": [], "guesses": []}
    for clue in game.offering_in(chapter.number):
        for offer in clue.offers:
            lists["offers"].append(
                _where(clue, offer) | {"move": offer.move, "text": as_read(offer.text)} | made(offer)
            )
    for each in chapter.combinations:
        clue = game.clues[each.makes.value]
        about = {"move": str(each.as_move), "parts": [part.value for part in each.of], "name": clue.name}
        lists["combinations"].append(_where(clue, each) | about | made(each))
    for card in chapter.cards:
        if card.wrong is not None:
            lists["guesses"].append(_where(card, card) | {"name": card.name} | made(card))
    return {key: entries for key, entries in lists.items() if entries}


def _won(trial: Trial, tally: Tally) -> Figures:
    return _rate(tally.wins[trial], tally.rolls[trial])


def _tied(trial: Trial, tally: Tally) -> Figures:
    return {"tied": tally.ties[trial] / tally.rolls[trial] if tally.rolls[trial] else None}


def _test(roll: Roll, test: Test) -> Figures:
    words = f"{roll.amount} {'at least' if test.at_least else 'at most'} {test.against}"
    return {"test": words, "text": roll.text and as_read(roll.text)}


def _where(card: Card, part: Card | Challenge | Roll | If | Option | Combination) -> Figures:
    return card.id_by_series() | {"file": part.span.source.name, "line": part.span.line}


def _gates(chapter: int, parts: list[tuple[Card, Any]], tally: Tally) -> Iterator[Figures]:
    for card, part in parts:
        condition = next((each for each in part.mentions() if isinstance(each, Condition)), None)
        if condition and condition.expression and isinstance(part, Option | If | Challenge):
            found_open = _rate(tally.gate_open[chapter, part], tally.gate_met[chapter, part])
            yield _where(card, part) | {"condition": condition.text} | found_open


def _spread(counts: Counter[int]) -> dict[str, float]:
    total = counts.total()
    return {str(value): count / total for value, count in sorted(counts.items())}


def _finish(program: Program, finish: Finish, tally: Tally, plays: int) -> Figures:
    def spread(variable: int) -> dict[str, float]:
        return _spread(tally.values[finish, variable])

    variables = program.variables
    counters = {variables.all[index].name: spread(index) for index in variables.of_kind("counter")}
    values = {"psychic": spread(variables.psychic), "danger_position": spread(variables.danger), "counters": counters}
    return _rate(tally.finished[finish], plays) | values
