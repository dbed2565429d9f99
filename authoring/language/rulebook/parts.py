"""All that we word for the rules, as parts with names, by which an author's own rulebook places or covers them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, TypedDict

from authoring.base.spans import Source, Span
from authoring.base.words import brief, did_you_mean
from authoring.language.findings import Finding
from authoring.language.game import Chapter, Game
from authoring.language.numbers import Numbers
from authoring.language.own_rulebook import ROUTINE
from authoring.language.rulebook.record_sheet import RecordSheet
from authoring.language.rulebook.sections import Rulebook, explained
from authoring.language.text import Run
from authoring.language.wording.blocks import Block, Rich, in_paragraphs
from authoring.language.wording.instructions import Instructions

REST = "rest"
"""Stands for every part that the book doesn't name."""
_HERO_COUNTERS = "hero-counters"


class Part(TypedDict):
    """`key` is what links to it name, if any do. `types` are the icons and names of challenges."""

    kind: Literal["part"]
    name: str
    key: str | None
    icon: str
    title: Rich
    paragraphs: list[Rich]
    types: list[tuple[str, str]]
    steps: list[Block]


def parts_of(words: Instructions) -> dict[str, Part]:
    """Those that this game needs, in the order of our own rules."""
    parts = []
    for section in Rulebook(words).sections(on_paper=not words.on_screen):
        part = _part(section["name"], section["icon"], section["title"], in_paragraphs(section["text"]), [])
        part["types"] = section["types"]
        parts.append(part)
    if notes := RecordSheet(words).hero_notes:
        parts.append(_part(_HERO_COUNTERS, "hero", words.phrase("hero-notes"), [], notes))
    for routine in words.usage.printed_routines:
        about = explained(words, routine)
        part = _part(ROUTINE + routine.id, "routine", [Run(routine.name)], about["notes"], about["steps"])
        part["key"] = about["key"]
        parts.append(part)
    return {part["name"]: part for part in parts}


def _part(name: str, icon: str, title: Rich, paragraphs: list[Rich], steps: list[Block]) -> Part:
    return Part(kind="part", name=name, key=None, icon=icon, title=title, paragraphs=paragraphs, types=[], steps=steps)


@cache
def part_names() -> list[str]:
    """Those of any game, which leaves out routines."""
    nowhere = Span(Source(Path(), ""))
    empty = Game(Path(), nowhere, chapters=[Chapter(1, nowhere)])
    return [*Rulebook(Instructions(empty, Numbers(empty))).names(), _HERO_COUNTERS, REST]


def check_part_names(game: Game) -> Iterator[Finding]:
    """A routine's is resolved like any mention of it."""
    if game.look.rulebook is None:
        return
    for _, name in game.look.rulebook.marks:
        if not name.value.startswith(ROUTINE) and name.value not in part_names():
            known = [*part_names(), *(ROUTINE + id for id in game.routines)]
            fix = did_you_mean(name.value, known, f"The parts are: {', '.join(known)}.")
            if name.value in game.routines:
                fix = f"Write `{ROUTINE}{name.value}`."
            yield Finding("unknown-name", f"The rules have no part `{brief(name.value)}`", name.span, fix)
