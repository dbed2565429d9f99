"""Stamps a workbook that has no stamps, from the version of the game that it was exported from."""

from difflib import SequenceMatcher

from authoring.edit.workbook_merge.match_rows import MECHANICS, paired
from authoring.edit.workbook_merge.rows import Row
from authoring.interchange.sheets.stamps import Stamp

_ALIKE = 0.6


def stamp_from(book: list[Row], original: list[Row]) -> None:
    numbers = {row: number for number, row in enumerate(original, 1)}
    for row, was in _counterparts(book, original).items():
        row.stamp = Stamp(numbers[was], len(original), was.digests)


def is_alike(old: str, new: str) -> bool:
    """Short texts are compared letter by letter."""
    is_short = max(len(old), len(new)) < 200
    matcher = SequenceMatcher(None, old, new) if is_short else SequenceMatcher(None, old.split(), new.split())
    return matcher.ratio() >= _ALIKE


def _counterparts(book: list[Row], original: list[Row]) -> dict[Row, Row]:
    """A row with other mechanics and quite other words is another row, though it stands in the same place."""
    return {
        row: was
        for row, was in paired(book, original, lambda row: row.digests).items()
        if ">" not in row["row"]
        or all(row.digests[column] == was.digests[column] for column in MECHANICS)
        or is_alike(was["text"], row["text"])
    }
