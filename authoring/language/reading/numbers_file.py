"""The file beside a game that has the numbers under which its word ids were printed."""

from collections.abc import Mapping
from pathlib import Path

from authoring.base.ids import canonical, is_id
from authoring.base.spans import Source
from authoring.language.game import KeptNumber
from authoring.language.syntax.files import fault
from authoring.language.syntax.node import Node
from authoring.language.syntax.yaml_tree import read_tree

NUMBERS_FORMAT = 1
NUMBERS_SUFFIX = ".numbers.yaml"
_HEAD = f"""\
# The numbers that cards and clues with words for ids are printed under.
# Storydeck writes this file. Keep it with the game, in git too.
format: {NUMBERS_FORMAT}
numbers:
"""


def numbers_file(main: Path) -> Path:
    """`game.numbers.yaml`. Games of one chapter may share a folder, so it is named after the main file."""
    return main.with_name(main.stem + NUMBERS_SUFFIX)


def numbers_text(numbers: Mapping[str, str]) -> str:
    """`numbers` are by card key."""
    return _HEAD + "".join(f"  {key.replace(':', ' ')}: {number}\n" for key, number in numbers.items())


def read_numbers(source: Source) -> dict[str, KeptNumber]:
    """By card key. Two branches may each have used a number: the first card in the game then keeps it."""
    root = Node.root(read_tree(source))
    if root.tree.findings:
        first = root.tree.findings[0]
        raise fault(first.rule, first.message, first.span, first.fix)
    if root["format"].integer(1) > NUMBERS_FORMAT:
        raise fault("schema", "This file was written by a newer Storydeck", root["format"].span, "Upgrade to read it.")
    advice = "Mend it, or restore the file. Without it, cards already printed may no longer match."
    if "numbers" not in root or not isinstance(root["numbers"].value, dict | None):
        raise fault("schema", "This file should list `numbers`, such as `card hall: 1`", root.span, advice)
    numbers = {}
    for name, number in root["numbers"].entries():
        series, _, id = name.value.partition(" ")
        if series not in ("card", "clue") or not is_id(id) or type(number.value) is not int or number.value < 0:
            raise fault("schema", "This line should be like `card hall: 1`", name.span, advice)
        id_span = name.span.narrowed(id, skip=len(series))
        entry = name.span._replace(end=number.span.end)
        numbers[f"{series}:{canonical(id)}"] = KeptNumber(str(number.value), id_span, entry)
    return numbers
