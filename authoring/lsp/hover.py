"""What a name stands for, in Markdown."""

import re
from typing import assert_never

from authoring.base.words import brief, capital, listed, printable
from authoring.language.game import Card, Game, titled
from authoring.language.index import Name
from authoring.language.text import Printed, Run, paragraphs
from authoring.queries.inspect import Inspection
from authoring.render.terminal.inspection import inspection_rows

_KINDS = {"card": "", "item": "an item", "premonition": "a premonition", "story": "a story clue"}


def described(game: Game, name: Name, held: str = "") -> str:
    """Empty for a name that means nothing. `held` stands above a card's story, which may fill the box."""
    namespace, id = name
    match namespace:
        case "card" | "clue":
            card = game.series(namespace).get(id)
            return _card(game, card, held) if card else ""
        case "counter":
            if not (counter := game.counters.get(id)):
                return ""
            heading = _heading("flag" if counter.is_flag else "counter", id, counter.label)
            extent = f"From {counter.min:,} to {counter.max:,}. It starts at {counter.start:,}."
            return heading if counter.is_flag and not counter.start else f"{heading}\n\n{extent}"
        case "routine":
            if not (routine := game.routines.get(id)):
                return ""
            takes = [
                name + ("" if each.default is None else f" ({each.default})") for name, each in routine.takes.items()
            ]
            return _heading("routine", id, routine.name) + (f"\n\nIt takes {as_text(listed(takes))}." if takes else "")
        case "tag":
            clues = [titled(clue) for clue in game.tags.get(id, ())]
            return f"{_heading('tag', id)}\n\nOn {as_text(listed(clues))}." if clues else ""
        case "challenge type":
            if id not in game.rules.challenge_types:
                return ""
            boosters = [
                titled(clue)
                for clue in game.clues.values()
                if clue.booster and any(each.value == id for each in clue.booster.types)
            ]
            return f"{_heading('challenge type', id)}\n\nBoosted by {as_text(listed(boosters)) or 'nothing'}."
        case _:
            assert_never(namespace)


def held_there(game: Game, found: Inspection) -> str:
    if not found.reachable:
        return "No play comes here." if found.reachable is False else "Whether any play comes here isn't decided."
    rows = [f"- **{as_text(label)}:** {as_text(words)}" for label, words in inspection_rows(game, found)]
    return "When play comes here:\n\n" + "\n".join(rows) if rows else ""


def as_text(text: str) -> str:
    """An author's words must not become links, pictures or HTML."""
    return re.sub(r"[\\`*_\[\]<>&#|~$!]|^[-+=]|(?<=\d)[.)](?= )|:(?=//)", r"\\\g<0>", printable(text))


def _heading(kind: str, id: str, title: str = "") -> str:
    return f"**{as_text(f'{capital(kind)} {id}' + (f': {brief(title)}' if title not in ('', id) else ''))}**"


def _card(game: Game, card: Card, held: str) -> str:
    def label(kind: Printed, id: str) -> str:
        return game.counters[id].label if kind == "counter" and id in game.counters else id

    facts = [_KINDS[card.kind], f"chapter {card.chapter}" if card.chapter else "in the starter kit"]
    facts += [f"{card.booster.bonus:+} to {card.booster.kind}"] if card.booster else []
    facts += ["a goal"] * card.goal + ["a death"] * bool(card.death)
    facts += [f"the ending “{brief(card.ending.value)}”"] if card.ending else []
    parts = [f"{_heading(card.series, card.id, card.name)} · {as_text(', '.join(filter(None, facts)))}"]
    parts += [held, "---"] if held else []
    parts += ("".join(map(_run, runs)) for runs in paragraphs(card.text.value if card.text else "", label))
    ways = []
    for option in (*card.choices, *card.returns):
        target = game.cards.get(option.to.value) if option.to else None
        words = "".join(_run(run) for runs in paragraphs(option.text.value, label) for run in runs)
        ways.append(f"- {words}" + (f" → {as_text(titled(target))}" if target else ""))
    return "\n\n".join(filter(None, [*parts, "\n".join(ways)]))


def _run(run: Run) -> str:
    stars, words = "*" * (2 * run.bold + run.italic), run.text.strip()
    return run.text.replace(words, f"{stars}{as_text(words)}{stars}", 1) if words else run.text
