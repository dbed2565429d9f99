"""Random plays that keep their chance of a win, and so pass by moves that would lose it."""

from collections import defaultdict, deque
from collections.abc import Iterator
from random import Random

from authoring.analysis.prover.search import Searcher, Sources, Targets
from authoring.base.graph_order import reached
from authoring.engine.machine import Trace
from authoring.engine.program import Edge
from authoring.language.moves import Move

_PLAYS_KEPT, _STEPS_PER_MOVE = 100, 10
_FIRST_LENGTH, _LENGTH_GAINED = 100, 5
"""In steps. The first plays are short, since each may be shown to the author."""


class NearMisses:
    """`winnable` has the states that can win. Each play goes on from the start, or from one that is `known`.

    This is swarm testing: each play likes some moves and shuns others, so that plays differ more than by luck alone.
    """

    def __init__(self, searcher: Searcher, winnable: Targets, known: Sources) -> None:
        self.machine, self.sets, self.budget = searcher.machine, searcher.sets, searcher.budget
        self.winnable, self.known, self.locations = winnable, known, searcher.program.locations
        self._latest = defaultdict[int, deque[Trace]](lambda: deque(maxlen=_PLAYS_KEPT))
        self._random, self._length = Random(0), _FIRST_LENGTH

    @property
    def plays(self) -> Sources:
        """Those that were known, and the latest to each choice, for a search to build on."""
        return {at: [*self.known.get(at, ()), *self._latest.get(at, ())] for at in (*self.known, *self._latest)}

    def among(self, suspects: Targets) -> Iterator[Trace]:
        """Without end, each play that comes into one of these sets."""
        incoming, random = self.machine.program.incoming, self._random
        on_the_way = set(reached(suspects, lambda at: (edge.source for edge in incoming[at])))
        self.budget.spend(len(on_the_way) // 2)
        known = [trace for at, traces in self.known.items() if at in on_the_way for trace in traces]
        while True:
            start = random.choice(known) if known and random.random() < 0.5 else self.machine.start
            for trace in self._play(start, on_the_way):
                if trace.node in suspects and self.sets.contains(suspects[trace.node], trace.state):
                    yield trace

    def _play(self, trace: Trace, on_the_way: set[int]) -> Iterator[Trace]:
        """At each point where it waits."""
        random = self._random
        liking = defaultdict[tuple[Edge | None, Move | None], float](lambda: 1 - random.random())
        self._length += _LENGTH_GAINED
        for _ in range(self._length):
            location = self.locations[trace.node]
            self.budget.spend(_STEPS_PER_MOVE if location.waits else 1)
            onward = [each for each in self.machine.successors(trace) if each.node in on_the_way]
            if location.waits:
                yield trace
                if location.role == "choose":
                    self._latest[trace.node].append(trace)
                onward.sort(key=lambda each: random.expovariate(liking[each.edge, each.move]))
                while onward and not self.sets.contains(self.winnable[onward[0].node], onward[0].state):
                    del onward[0]
            if not onward:
                return
            trace = onward[0]
