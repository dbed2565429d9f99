"""Each exported row's record of what its cells held, by which later edits on either side can be told apart.

It holds digests and not the texts, so that "replace all" in a spreadsheet can't change the record too.
"""

import re
from collections.abc import Mapping
from hashlib import blake2s
from typing import NamedTuple

from authoring.interchange.sheets.outline import COLUMNS, HEADER
from authoring.language.reading.sheets import whole_number_text
from authoring.language.text import unwrapped

STAMP_COLUMN = "exported"
_STAMP = re.compile(rf"r([0-9]{{1,7}})/([0-9]{{1,7}})((?::(?:[0-9a-f]{{8}})?){{{len(HEADER)}}})")


class Stamp(NamedTuple):
    """What a row held when it was exported. It was `number` of `total`. An empty cell has an empty digest."""

    number: int
    total: int
    digests: dict[str, str]

    def __str__(self) -> str:
        return ":".join([f"r{self.number}/{self.total}", *self.digests.values()])


def read_stamp(cell: str) -> Stamp | None:
    found = _STAMP.fullmatch(cell.strip())
    if not found:
        return None
    return Stamp(int(found[1]), int(found[2]), dict(zip(HEADER, found[3].split(":")[1:], strict=True)))


def digests(cells: Mapping[str, str]) -> dict[str, str]:
    return {column: digest_of(tidy(cells, column)) for column in HEADER}


def digest_of(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=4).hexdigest() if text else ""


def kind_of(cells: Mapping[str, str]) -> str:
    return " ".join(cells.get("row", "").replace(">", " ").lower().split())


def holds_text(kind: str, column: str) -> bool:
    key = COLUMNS.get(kind, {}).get(column)
    return key is not None and (column in ("title", "text") or key in ("ending", "end", "retire"))


def tidy(cells: Mapping[str, str], column: str) -> str:
    """A cell without what saving it in a spreadsheet may change."""
    cell, kind = cells.get(column, ""), kind_of(cells)
    if column == "row":
        return "> " * cell.count(">") + kind
    if holds_text(kind, column):
        return unwrapped(cell)
    if (kind, column) == ("game", "value"):
        return ""  # The workbook's format, which is no part of the game.
    return cell.lower() if cell in ("TRUE", "FALSE") else whole_number_text(" ".join(cell.split()))
