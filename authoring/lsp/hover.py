"""What a name stands for, in Markdown."""

import re
from collections.abc import Iterator
from typing import assert_never

from authoring.base.words import brief, capital, listed, printable
from authoring.language.game import Card, Counter, Game, titled
from authoring.language.index import Name
from authoring.language.scripts import Routine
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
        case _:
            assert_never(namespace)


def _counter(counter: Counter) -> str:
    heading = _heading("flag" if counter.is_flag else "counter", counter.name, counter.label)
    if counter.is_flag and not counter.start:
        return heading
    return f"{heading}\n\nFrom {counter.min:,} to {counter.max:,}. It starts at {counter.start:,}."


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


def _card(game: Game, card: Card, held: str) -> str:
    def label(kind: Printed, id: str) -> str:
        return game.counters[id].label if kind == "counter" and id in game.counters else id

    def in_markdown(text: str) -> list[str]:
        return ["".join(map(_run, runs)) for runs in paragraphs(text, label)]

    parts = [f"{_heading(card.series, card.id, card.name)} · {as_text(', '.join(_facts(card)))}"]
    if held:
        parts += [held, "---"]
    parts += in_markdown(card.text.value if card.text else "")
    ways = []
    for option in (*card.choices, *card.returns):
        target = game.cards.get(option.to.value) if option.to else None
        words = "".join(in_markdown(option.text.value))
        ways.append(f"- {words} → {as_text(titled(target))}" if target else f"- {words}")
    return "\n\n".join(filter(None, [*parts, "\n".join(ways)]))


def _facts(card: Card) -> Iterator[str]:
    if card.kind in _CLUE_KINDS:
        yield _CLUE_KINDS[card.kind]
    yield f"chapter {card.chapter}" if card.chapter else "in the starter kit"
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
