"""What a name stands for, in Markdown."""

import re
from collections.abc import Iterator
from typing import assert_never

from authoring.base.words import brief, capital, counted, listed, printable
from authoring.language.game import Card, Counter, Game, home_of, titled
from authoring.language.index import Name
from authoring.language.pieces import Deck, Hero
from authoring.language.scripts import Routine
from authoring.language.sums import equations_of
from authoring.language.text import Printed, Run, paragraphs
from authoring.queries.inspect import Inspection
from authoring.render.terminal.inspection import inspection_rows

_CLUE_KINDS = {"item": "an item", "premonition": "a premonition", "story": "a story clue"}


def described(game: Game, name: Name, held: str = "") -> str:
    """The hover for a name, or nothing if it is unknown. `held` goes above a card's story, which may fill the box."""
    namespace, id = name
    match namespace:
        case "card" | "clue":
            card = game.series(namespace).get(id)
            return _card(game, card, held) if card else ""
        case "counter":
            return _counter(game.counters[id]) if id in game.counters else ""
        case "routine":
            return _routine(game.routines[id]) if id in game.routines else ""
        case "tag":
            clues = [titled(clue) for clue in game.tags.get(id, ())]
            return f"{_heading('tag', id)}\n\nOn {as_text(listed(clues))}." if clues else ""
        case "challenge type":
            return _challenge_type(game, id) if id in game.rules.challenge_types else ""
        case "hero":
            return _hero(game, game.heroes[id]) if id in game.heroes else ""
        case "deck":
            return _deck(game, game.decks[id]) if id in game.decks else ""
        case _:
            assert_never(namespace)


def _counter(counter: Counter) -> str:
    heading = _heading("flag" if counter.is_flag else "counter", counter.name, counter.label)
    if counter.is_each:
        heading += " · every hero has their own"
    if counter.is_flag and not counter.start:
        return heading
    return f"{heading}\n\nFrom {counter.min:,} to {counter.max:,}. It starts at {counter.start:,}."


def _hero(game: Game, hero: Hero) -> str:
    parts = [_heading("hero", hero.id, hero.name), *_in_markdown(game, hero.text.value if hero.text else "")]
    counters = (each for each in game.counters.values() if each.is_each)
    starts = [f"{each.label} {hero.start_of(each.name, each.start):,}" for each in counters]
    if starts:
        parts.append(f"Starts with {as_text(listed(starts, most=len(starts)))}.")
    return "\n\n".join(parts)


def _deck(game: Game, deck: Deck) -> str:
    facts = [f"chapter {deck.chapter}" if deck.chapter else "in every chapter"]
    if deck.reshuffles:
        facts.append("reshuffled when it runs out")
    parts = [f"{_heading('deck', deck.id, deck.name)} · {', '.join(facts)}"]
    for is_aside, lead in ((False, "It starts with"), (True, "Aside, it has")):
        if clues := [clue for clue in game.clues_of(deck) if clue.starts_aside == is_aside]:
            names = [titled(clue) if clue.copies == 1 else f"{clue.copies} × {titled(clue)}" for clue in clues]
            parts.append(f"{lead} {counted(sum(clue.copies for clue in clues), 'card')}: {as_text(listed(names))}.")
    return "\n\n".join(parts)


def _routine(routine: Routine) -> str:
    heading = _heading("routine", routine.id, routine.name)
    takes = [name if each.default is None else f"{name} ({each.default})" for name, each in routine.takes.items()]
    return f"{heading}\n\nIt takes {as_text(listed(takes))}." if takes else heading


def _challenge_type(game: Game, name: str) -> str:
    boosters = []
    for clue in game.clues.values():
        if clue.booster and any(each.value == name for each in clue.booster.types):
            boosters.append(titled(clue))
    return f"{_heading('challenge type', name)}\n\nBoosted by {as_text(listed(boosters)) or 'nothing'}."


def held_there(game: Game, found: Inspection) -> str:
    if not found.reachable:
        return "No play comes here." if found.reachable is False else "Whether any play comes here isn't decided."
    rows = [f"- **{as_text(label)}:** {as_text(words)}" for label, words in inspection_rows(game, found)]
    return "When play comes here:\n\n" + "\n".join(rows) if rows else ""


def as_text(text: str) -> str:
    """An author's words must not become links, pictures or HTML."""
    return re.sub(r"[\\`*_\[\]<>&#|~$!]|^[-+=]|(?<=\d)[.)](?= )|:(?=//)", r"\\\g<0>", printable(text))


def _heading(kind: str, id: str, title: str = "") -> str:
    words = f"{capital(kind)} {id}" if title in ("", id) else f"{capital(kind)} {id}: {brief(title)}"
    return f"**{as_text(words)}**"


def _in_markdown(game: Game, text: str) -> list[str]:
    def label(kind: Printed, id: str) -> str:
        return game.counters[id].label if kind == "counter" and id in game.counters else id

    return ["".join(map(_run, runs)) for runs in paragraphs(text, label)]


def _card(game: Game, card: Card, held: str) -> str:
    parts = [f"{_heading(card.series, card.id, card.name)} · {as_text(', '.join(_facts(card)))}"]
    if held:
        parts += [held, "---"]
    parts += _in_markdown(game, card.text.value if card.text else "")
    ways = []
    for option in (*card.choices, *card.returns, *card.offers):
        target = game.cards.get(option.to.value) if option.to else None
        words = "".join(_in_markdown(game, option.text.value))
        ways.append(f"- {words} → {as_text(titled(target))}" if target else f"- {words}")
    for first, second, total, _ in equations_of(game):
        if card in (first, second, total):
            ways.append(f"- {as_text(capital(f'{titled(first)} and {titled(second)} make {titled(total)}'))}")
    return "\n\n".join(filter(None, [*parts, "\n".join(ways)]))


def _facts(card: Card) -> Iterator[str]:
    if card.kind in _CLUE_KINDS:
        yield _CLUE_KINDS[card.kind]
    yield home_of(card) if card.chapter else f"in {home_of(card)}"
    if card.copies > 1:
        yield f"{card.copies} copies"
    if card.deck:
        yield f"{'aside from' if card.starts_aside else 'in'} the deck {card.deck.value}"
    if card.deals_again:
        yield "another is dealt after it"
    if card.no_offers:
        yield "no offers"
    if card.booster:
        yield f"{card.booster.bonus:+} to {card.booster.kind}"
    if card.goal:
        yield "a goal"
    if card.death:
        yield "a death"
    if card.ending:
        yield f"the ending “{brief(card.ending.value)}”"


def _run(run: Run) -> str:
    """Markdown's stars must touch the words, so the spaces stay outside them."""
    stars, words = "*" * (2 * run.bold + run.italic), run.text.strip()
    return run.text.replace(words, f"{stars}{as_text(words)}{stars}", 1) if words else run.text
