"""Finds a program's size without writing it out, so that a game that is over the limit is refused at once."""

from collections.abc import Hashable
from typing import NamedTuple

from authoring.engine.builder import PendingSteps
from authoring.engine.chapter import ChapterProgram, EndUnderWay

Ends = frozenset[EndUnderWay]


class _Unfinished(NamedTuple):
    """A list of steps whose inner lists are still to be measured."""

    shape: Hashable
    ends_under_way: Ends
    others_pending: int
    size_before: int
    ends_met_before: set[EndUnderWay]


class Sizer:
    """Compiles each list of steps once, and adds what it came to wherever it is done again in the same way.

    A counter's end isn't set off while it is under way, so a size depends on those too. Only the ends that the steps
    met count, or else few lists would ever be done twice in the same way.
    """

    def __init__(self, chapter: ChapterProgram) -> None:
        self.chapter = chapter
        self._sizes: dict[Hashable, dict[Ends, dict[Ends, int]]] = {}
        """By a list's shape, the ends that it met, and those of them that were under way."""

    def measure(self, pending: list[PendingSteps]) -> None:
        chapter = self.chapter
        unfinished: list[_Unfinished] = []
        while pending:
            steps = pending.pop()
            builder = steps.builder
            shape = (steps.steps[0], *builder.arguments.items(), builder.is_using, builder.depth > 0, builder.hero)
            if not self._add_known(shape, builder.ends, steps):
                unfinished.append(
                    _Unfinished(shape, builder.ends, len(pending), chapter.size.locations, chapter.ends_met)
                )
                chapter.ends_met = set()
                steps.compile()
            while unfinished and unfinished[-1].others_pending == len(pending):
                self._finish(unfinished.pop())

    def _add_known(self, shape: Hashable, under_way: Ends, steps: PendingSteps) -> bool:
        for met, sizes in self._sizes.get(shape, {}).items():
            if (size := sizes.get(under_way & met)) is not None:
                self.chapter.size.grow(size, self.chapter.written, steps.builder.owner)
                self.chapter.ends_met |= met
                return True
        return False

    def _finish(self, steps: _Unfinished) -> None:
        met = frozenset(self.chapter.ends_met)
        sizes = self._sizes.setdefault(steps.shape, {}).setdefault(met, {})
        sizes[steps.ends_under_way & met] = self.chapter.size.locations - steps.size_before
        self.chapter.ends_met |= steps.ends_met_before
