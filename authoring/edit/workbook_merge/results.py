"""What came of taking a workbook into a game."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


class Why(StrEnum):
    """The kind of reason for which an edit was left alone."""

    BOTH_SIDES = "both-sides"
    MECHANICS = "mechanics"
    UNFIT = "unfit"
    NOTE = "note"


class Difference(NamedTuple):
    """A cell as the `game` and the `book` have it. `row` is the workbook's, and `place` the game's file and line."""

    row: int
    what: str
    place: str = ""
    game: str = ""
    book: str = ""


class LeftAlone(NamedTuple):
    why: Why
    message: str
    difference: Difference


@dataclass
class MergeResult:
    taken: list[Difference] = field(default_factory=list)
    left_alone: list[LeftAlone] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
