"""Stamps a workbook that has no stamps, from the version of the game that it was exported from."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

from authoring.edit.diff.history import copy_at, revisions_of
from authoring.edit.intake.book import Row, game_rows
from authoring.edit.intake.pairing import MECHANICS, paired
from authoring.interchange.sheets.outline import HEADER
from authoring.interchange.sheets.stamps import Stamp
from authoring.language.findings import FaultsError
from authoring.lint.load import load_game

COMMITS_SEARCHED = 30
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


def closest_commit(book: list[Row], main: Path, now: list[Row]) -> tuple[str, list[Row]] | None:
    """The recent version that differs least from the workbook. The commit is empty if that is the game as it is.

    Of equals it is the oldest, since that leaves a doubtful text alone. None if git has no version.
    """
    versions = list(_versions(main))
    return min([*reversed(versions), ("", now)], key=lambda each: _distance(book, each[1])) if versions else None


def _versions(main: Path) -> Iterator[tuple[str, list[Row]]]:
    for commit in revisions_of(main, COMMITS_SEARCHED):
        with TemporaryDirectory(prefix="storydeck-") as scratch:
            try:
                if copy := copy_at(main, commit, Path(scratch), with_assets=False):
                    yield commit, game_rows(load_game(copy))
            except FaultsError:
                continue  # A version with errors couldn't have been exported.


def _distance(book: list[Row], version: list[Row]) -> int:
    """In words removed and added."""
    pairs = _counterparts(book, version)
    unpaired = {*book, *version} - {*pairs, *pairs.values()}
    distance = sum(len(row[column].split()) for row in unpaired for column in HEADER)
    for row, was in pairs.items():
        for column in (each for each in HEADER if row.digests[each] != was.digests[each]):
            old, new = was[column].split(), row[column].split()
            kept = sum(block.size for block in SequenceMatcher(None, old, new).get_matching_blocks())
            distance += max(len(old) + len(new) - 2 * kept, 1)
    return distance
