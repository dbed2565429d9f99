"""A playtest's totals as shares, means and margins of error, in the form that JSON output has."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from authoring.analysis.simulation.advice import advice
from authoring.analysis.simulation.engine import Engine, default_cut_off
from authoring.analysis.simulation.options import PLAYERS
from authoring.analysis.simulation.tally import Moments, Tally
from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.words import listed
from authoring.engine.program import Program
from authoring.engine.variables import DANGER, PSYCHIC
from authoring.language.conditions import Condition
from authoring.language.game import Card, Chapter, Game
from authoring.language.steps import Challenge, If, Option

Figures = dict[str, Any]
WORDS_A_MINUTE = 200
_Z = 1.96
_BATCH_PLAYS, _BATCH_FLAGS = 50_000, 40_000_000


def playtest(
    program: Program, plays: int, seed: int, player: str, cut_off: int | None, progress: Progress | None
) -> Figures:
    if player not in PLAYERS or plays < 1:
        raise StorydeckError(f"A playtest needs at least one play, and a player: {listed(PLAYERS, 'or')}.")
    game = program.game
    widest = max(map(len, program.by_chapter.values()))
    size = min(plays, _BATCH_PLAYS, max(_BATCH_FLAGS // (len(program.variables.all) + widest), 100))
    engine = Engine(program, size, player, seed, cut_off)

    def tick(share: float) -> None:
        if progress:
            progress(done + int(share * count), plays)

    for done in range(0, plays, size):
        count = min(size, plays - done)
        engine.play(count, tick)
    figures = _overall(game, engine.tally) | {"player": player, "seed": seed}
    figures["chapters"] = [_chapter(chapter, engine.tally, cut_off) for chapter in game.chapters]
    return figures | {"advice": list(advice(game, figures))}


def margin(hits: int, trials: int) -> float | None:
    """How far the true share may be from the one seen, at 95%, by Wilson's interval."""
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
    means = {name: _mean(tally.measures[chapter, name]) for name in ("cards_read", "deaths", "overflows")}
    return means | {"minutes": _mean(tally.measures[chapter, "words"], WORDS_A_MINUTE)}


def _overall(game: Game, tally: Tally) -> Figures:
    plays = tally.plays
    met = {
        name: {card.id: tally.met[card] for card in cards.values() if card.chapter}
        for name, cards in (("cards", game.cards), ("clues", game.clues))
    }
    met["endings"] = {card.id: tally.finished[card] for card in game.cards.values() if card.ending}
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


def _chapter(chapter: Chapter, tally: Tally, cut_off: int | None) -> Figures:
    """Shares here are of the plays that came to the chapter."""
    number, everything = chapter.number, chapter.everything
    plays = tally.measures[number, "deaths"].count
    parts = [(card, part) for card in everything for part in card.parts]
    return {
        "chapter": number,
        "title": chapter.title,
        "plays": plays,
        "cut_off_after": cut_off or default_cut_off(chapter),
        "stuck": _rate(tally.dead_ends[number] + tally.cut_off[number], plays),
        **_measures(tally, number),
        "met": [_where(card, card) | {"name": card.name} | _rate(tally.met[card], plays) for card in everything],
        "finishes": [_finish(card, tally, plays) for card in chapter.cards if card.finishes],
        "challenges": [
            _where(card, part) | {"type": part.kind} | _rate(tally.wins[part], tally.rolls[part])
            for card, part in parts
            if isinstance(part, Challenge)
        ],
        "gates": list(_gates(parts, tally)),
        "returns": [
            _where(card, option)
            | {"move": option.move, "to": option.to and option.to.value}
            | _rate(tally.returns_paid[option], tally.returns_taken[option])
            for card in chapter.cards
            for option in card.returns
        ],
    }


def _where(card: Card, part: Card | Challenge | If | Option) -> Figures:
    return card.id_by_series() | {"file": part.span.source.name, "line": part.span.line}


def _gates(parts: list[tuple[Card, Any]], tally: Tally) -> Iterator[Figures]:
    for card, part in parts:
        condition = next((each for each in part.mentions() if isinstance(each, Condition)), None)
        if condition and condition.expression:
            yield (
                _where(card, part) | {"condition": condition.text} | _rate(tally.gate_open[part], tally.gate_met[part])
            )


def _finish(card: Card, tally: Tally, plays: int) -> Figures:
    def spread(counts: Counter[int]) -> dict[str, float]:
        return {str(value): count / counts.total() for value, count in sorted(counts.items())}

    tracks = {"psychic": spread(tally.tracks[card, PSYCHIC]), "danger_position": spread(tally.tracks[card, DANGER])}
    return (
        _where(card, card) | {"ending": card.ending and card.ending.value} | _rate(tally.finished[card], plays) | tracks
    )
