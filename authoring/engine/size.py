"""The limit on a program's size, and what is needed to find that size without writing the program out."""

from collections.abc import Hashable
from typing import NamedTuple

from authoring.base import limits
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Chapter
from authoring.language.scripts import CounterEnd

Ends = frozenset[CounterEnd]


class Size:
    """The count of a program's locations."""

    def __init__(self) -> None:
        self.locations = 0

    def grow(self, locations: int, chapter: Chapter, owner: Card | None) -> None:
        self.locations += locations
        if self.locations > limits.LOCATIONS:
            message = (
                "Counting each clue, routine and use of an item anew wherever it is done, "
                f"the game has over {limits.LOCATIONS:,} steps"
            )
            fix = "Have fewer clues, routines or counters' ends set off further ones."
            raise FaultsError([Finding("limit", message, (owner or chapter).span, fix, owner)])


class Measuring(NamedTuple):
    """A list of steps whose inner lists are still to be compiled. `ends` are those under way around it."""

    shape: Hashable
    ends: Ends
    others_waiting: int
    size_before: int
    ends_met_before: set[CounterEnd]


class KnownSizes:
    """What lists of steps came to.

    A counter's end isn't set off while it is under way, so a size depends on those. Only the ends that the steps met
    count, or else few lists would ever be done twice in the same way.
    """

    def __init__(self) -> None:
        self._sizes: dict[Hashable, dict[Ends, dict[Ends, int]]] = {}

    def add(self, shape: Hashable, under_way: Ends, met: Ends, size: int) -> None:
        self._sizes.setdefault(shape, {}).setdefault(met, {})[under_way & met] = size

    def find(self, shape: Hashable, under_way: Ends) -> tuple[int, Ends] | None:
        """The size, and the ends that were met."""
        for met, sizes in self._sizes.get(shape, {}).items():
            if (size := sizes.get(under_way & met)) is not None:
                return size, met
        return None
