"""Which plays stand where, and which place is dealt with next."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

import numpy as np

from authoring.analysis.simulation.vector_state import Group, Handler
from authoring.engine.program import Program
from authoring.language.steps import Deal


class Agenda:
    """A sweep takes the locations in story order, so that plays that parted are one group again where they meet.

    Plays that go back wait for the next sweep.
    """

    def __init__(self, program: Program) -> None:
        self._program, self._order = program, program.order
        self._waiting: dict[int, list[Group]] = {}
        self._later: dict[int, list[Group]] = {}
        self._queue: list[tuple[float, int]] = []

    def __bool__(self) -> bool:
        return bool(self._later)

    def start(self, node: int, group: Group) -> None:
        self._later = {node: [group]} if len(group) else {}

    def arrival(self, source: int, target: int, stays: bool = False) -> Handler:
        """With `stays`, plays that go back are caught up in this sweep."""
        rank: float = self._order[target]
        waiting, queue = self._waiting, self._queue
        if rank <= self._order[source] and not stays:
            return lambda group: self._later.setdefault(target, []).append(group)
        if rank <= self._order[source] and self._is_a_junction(target):
            rank = max(self._order[edge.source] for edge in self._program.incoming[target]) + 0.5

        def arrive(group: Group) -> None:
            if target in waiting:
                waiting[target].append(group)
            else:
                waiting[target] = [group]
                heappush(queue, (rank, target))

        return arrive

    def _is_a_junction(self, at: int) -> bool:
        """Whether plays come back there by many ways within a card. They wait for each other, to stay one group."""
        return any(edge.is_side_move or isinstance(edge.origin, Deal) for edge in self._program.locations[at].edges)

    def sweep(self) -> Iterator[tuple[int, Group]]:
        waiting, queue = self._waiting, self._queue
        waiting.update(self._later)
        self._later = {}
        queue += ((self._order[node], node) for node in waiting)
        heapify(queue)
        while queue:
            node = heappop(queue)[1]
            groups = waiting.pop(node)
            yield node, groups[0] if len(groups) == 1 else np.concatenate(groups)
