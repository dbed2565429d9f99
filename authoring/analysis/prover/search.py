"""Finds a real play into a set of states, or proves that there is none.

It grows the set backward in a hopeful view until it meets a state that a known play has reached, then plays forward
from there. Where the real play can't follow, the view tracks the variables at fault and starts again.
"""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from authoring.analysis.prover.abstraction import Abstraction, SpuriousCounterexample, refining
from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.sets import Sets, States
from authoring.engine.machine import Machine, Trace
from authoring.engine.program import Edge

Sources = Mapping[int, Sequence[Trace]]
Targets = Mapping[int, States]
_DETOURS = 60


class Outcome(NamedTuple):
    """Without a trail, `sets` holds, for each place, every reachable state that could lead to the targets."""

    trace: Trace | None
    sets: dict[int, States]
    tracked: frozenset[int]


class Searcher:
    def __init__(self, sets: Sets, budget: Budget, closed: Collection[Edge] = ()) -> None:
        """`closed` are edges that no play is able to take."""
        self.sets, self.budget, self.closed = sets, budget, closed
        self.machine: Machine = sets.machine
        self.program = sets.machine.program

    def find(
        self, sources: Sources, targets: Targets, shortest: bool = False, known: frozenset[int] = frozenset()
    ) -> Outcome:
        """The first of `sources` is in their earliest chapter. `known` are variables that the question needs."""
        wanted = {node: states for node, states in targets.items() if states != self.sets.none}
        first_chapter = self.program.locations[next(iter(sources))].chapter

        def attempt(tracked: frozenset[int]) -> Outcome:
            abstraction = Abstraction(self.sets, self.budget, tracked, is_over_approximation=True)
            return _Attempt(self, abstraction, wanted).run(sources, shortest, first_chapter)

        return refining(self.program.variables, self.budget, known | self.sets.read_by(wanted.values()), attempt)

    def from_trace(
        self, trace: Trace, targets: Targets, shortest: bool = False, known: frozenset[int] = frozenset()
    ) -> Outcome:
        return self.find({trace.node: [trace]}, targets, shortest, known)


class _Attempt:
    def __init__(self, searcher: Searcher, abstraction: Abstraction, targets: Targets) -> None:
        self.searcher, self.abstraction, self.targets = searcher, abstraction, targets
        self.program, self.sets = searcher.program, searcher.sets
        # For each place, its set after each time that it grew, and when. Earlier means nearer to the targets.
        self.history: dict[int, list[tuple[int, States]]] = {}

    def run(self, sources: Sources, shortest: bool, first_chapter: int) -> Outcome:
        program, abstraction, none, closed = self.program, self.abstraction, self.sets.none, self.searcher.closed
        nodes, order, incoming = program.locations, program.order, program.incoming
        pending = {(0, -order[node], node): states for node, states in self.targets.items()}
        queue = sorted(pending)
        reached: dict[int, States] = {}
        clock = count()
        while queue:
            key = heappop(queue)
            moves, _, node = key
            old = reached.get(node, none)
            states = old | pending.pop(key)
            abstraction.spend_on(states)
            if states == old:
                continue
            reached[node] = states
            self.history.setdefault(node, []).append((next(clock), states))
            met = [trace for trace in sources.get(node, ()) if self.sets.contains(states, trace.state)]
            if met:
                return Outcome(self.follow(met), reached, abstraction.tracked)
            for edge in incoming[node]:
                source = nodes[edge.source]
                if edge in closed or source.chapter < first_chapter:
                    continue
                earlier = abstraction.preimage(edge, states)
                if earlier != none:
                    key = (moves + 1 if shortest and source.waits else moves, -order[edge.source], edge.source)
                    if key in pending:
                        pending[key] |= earlier
                    else:
                        pending[key] = earlier
                        heappush(queue, key)
        return Outcome(None, reached, abstraction.tracked)

    def rank(self, trace: Trace) -> int | None:
        history = self.history.get(trace.node, [])
        index = bisect_left(history, True, key=lambda entry: self.sets.contains(entry[1], trace.state))
        return history[index][0] if index < len(history) else None

    def follow(self, starts: list[Trace]) -> Trace:
        """Plays on toward ever earlier sets, with a few detours where the way that the view saw is shut."""
        ticket = count()
        queue = sorted((self.rank(trace) or 0, next(ticket), trace) for trace in starts)
        visited = {trace[:2] for trace in starts}
        blamed: set[int] = set()
        detours = 0
        while queue and detours < _DETOURS:
            rank, _, trace = heappop(queue)
            if trace.node in self.targets and self.sets.contains(self.targets[trace.node], trace.state):
                return trace
            advanced = False
            for onward in self.searcher.machine.successors(trace):
                self.abstraction.budget.spend()
                onward_rank = self.rank(onward)
                if onward_rank is not None:
                    advanced |= onward_rank < rank
                    if onward[:2] not in visited:
                        visited.add(onward[:2])
                        heappush(queue, (onward_rank, next(ticket), onward))
            if not advanced:
                for edge in self.program.locations[trace.node].edges:
                    if edge.target in self.history and self.history[edge.target][0][0] < rank:
                        blamed |= self.abstraction.blame(edge)
            detours += bool(blamed)
        raise SpuriousCounterexample(blamed)
