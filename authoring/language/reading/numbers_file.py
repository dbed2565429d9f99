"""The file beside a game that has the numbers under which its word ids, secrets and hints were printed."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import cast

from authoring.base.ids import canonical, is_id
from authoring.base.spans import Source
from authoring.language.game import EntryKind, KeptEntry, KeptNumber
from authoring.language.syntax.files import fault
from authoring.language.syntax.node import Node

NUMBERS_FORMAT = 2
"""Format 2 added `entries`. A file with none is still written as format 1."""
NUMBERS_SUFFIX = ".numbers.yaml"
_HEAD = """\
# The numbers that cards and clues with words for ids are printed under.
# Storydeck writes this file. Keep it with the game, in git too.
"""
_ENTRIES_HEAD = (
    "# Those of secrets and hints, each with two marks by which it is known again after an edit.\nentries:\n"
)
_ENTRY = re.compile(r"([0-9]{1,9}) (steps|answer|hint) of (\S+ \S+) (\w+) (\w+)")
_ADVICE = "Mend it, or restore the file. Without it, cards already printed may no longer match."


def numbers_file(main: Path) -> Path:
    """`game.numbers.yaml`. Games of one chapter may share a folder, so it is named after the main file."""
    return main.with_name(main.stem + NUMBERS_SUFFIX)


def numbers_text(numbers: Mapping[str, str], entries: Sequence[KeptEntry] = ()) -> str:
    """`numbers` are by card key."""
    text = f"{_HEAD}format: {NUMBERS_FORMAT if entries else 1}\nnumbers:\n"
    text += "".join(f"  {key.replace(':', ' ')}: {number}\n" for key, number in numbers.items())
    if entries:
        text += _ENTRIES_HEAD + "".join(f"  - {entry}\n" for entry in entries)
    return text


def read_numbers(source: Source) -> tuple[dict[str, KeptNumber], tuple[KeptEntry, ...]]:
    """The first are by card key. Two branches may each have used a number: the first card in the game then keeps it."""
    root = Node.read(source)
    if root.tree.findings:
        first = root.tree.findings[0]
        raise fault(first.rule, first.message, first.span, first.fix)
    if root["format"].integer(1) > NUMBERS_FORMAT:
        raise fault("schema", "This file was written by a newer Storydeck", root["format"].span, "Upgrade to read it.")
    if "numbers" not in root or not isinstance(root["numbers"].value, dict | None):
        raise fault("schema", "This file should list `numbers`, such as `card hall: 1`", root.span, _ADVICE)
    numbers = {}
    for name, number in root["numbers"].entries():
        series, _, id = name.value.partition(" ")
        if series not in ("card", "clue") or not is_id(id) or type(number.value) is not int or number.value < 0:
            raise fault("schema", "This line should be like `card hall: 1`", name.span, _ADVICE)
        id_span = name.span.narrowed(id, skip=len(series))
        entry = name.span._replace(end=number.span.end)
        numbers[f"{series}:{canonical(id)}"] = KeptNumber(str(number.value), id_span, entry)
    if not isinstance(root["entries"].value, list | None):
        raise fault("schema", "`entries` should be a list", root["entries"].span, _ADVICE)
    return numbers, tuple(map(_kept_entry, root["entries"]))


def _kept_entry(line: Node) -> KeptEntry:
    found = _ENTRY.fullmatch(" ".join(line.string().split()))
    if not found:
        raise fault("schema", "This line should be like `- 583 steps of card hall 3fa2c1 91bc07`", line.span, _ADVICE)
    number, kind, owner, lead, body = found.groups()
    return KeptEntry(str(int(number)), cast(EntryKind, kind), owner, lead, body, line.span)
