"""Whether every play in a chapter keeps a way to some exits, such as its goal."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from authoring.analysis.prover.abstraction import Abstraction, SpuriousCounterexample, refining
from authoring.analysis.prover.search import Outcome, Searcher, Sources, Targets
from authoring.analysis.prover.sets import States
from authoring.engine.machine import Trace
from authoring.engine.program import Edge


class Trapped(NamedTuple):
    """A play from which no exit can be reached, and the failed search that proves it."""

    trace: Trace
    proof: Outcome


class Escape:
    def __init__(self, searcher: Searcher, chapter: int, exits: Targets) -> None:
        self.searcher, self.chapter, self.exits = searcher, chapter, exits
        self.sets, self.program = searcher.sets, searcher.program
        self._tracked: frozenset[int] = frozenset()
        self._last: tuple[Abstraction, dict[int, States]] | None = None

    def find_trapped(self, sources: Sources) -> Trapped | None:
        def attempt(abstraction: Abstraction, sure: dict[int, States]) -> Trapped | None:
            doubtful = {node: ~states for node, states in sure.items() if self.program.locations[node].role != "over"}
            trace = self.searcher.find(sources, doubtful).trace
            return None if trace is None else Trapped(trace, self._refute(trace, abstraction, sure))

        return self._refining(attempt)

    def find_stranded(self, sources: Sources, edge: Edge, aims: Targets, shortest: bool = False) -> Trapped | None:
        """A play that could reach `aims` until it took this edge, and can reach no exit afterwards."""
        could = self.sets.all

        def attempt(abstraction: Abstraction, sure: dict[int, States]) -> Trapped | None:
            nonlocal could
            if sure[edge.target] == self.sets.all:
                return None
            exact = Abstraction(
                self.sets, abstraction.budget, abstraction.tracked | abstraction.blame(edge), is_over_approximation=True
            )
            doubtful = exact.preimage(edge, ~sure[edge.target])
            while trace := self.searcher.find(sources, {edge.source: doubtful & could}, shortest).trace:
                taken = next(self.searcher.machine.along(trace, edge))
                proof = self._refute(taken, abstraction, sure)
                before = self.searcher.from_trace(trace, aims, known=proof.tracked)
                if before.trace:
                    return Trapped(taken, proof)
                could &= before.sets.get(edge.source, self.sets.none)
            return None

        return self._refining(attempt)

    def _refining(self, attempt: Callable[[Abstraction, dict[int, States]], Trapped | None]) -> Trapped | None:
        def with_abstraction(tracked: frozenset[int]) -> Trapped | None:
            if self._last is None or not tracked <= self._last[0].tracked:
                abstraction = Abstraction(self.sets, self.searcher.budget, tracked, is_over_approximation=False)
                self._last = abstraction, self._sure_to_escape(abstraction)
            last, self._last = self._last, None
            answer = attempt(*last)
            self._last, self._tracked = last, last[0].tracked
            return answer

        return refining(self.program.variables, self.searcher.budget, self._tracked, with_abstraction)

    def _refute(self, trace: Trace, abstraction: Abstraction, sure: dict[int, States]) -> Outcome:
        """The proof that a doubtful state has no way out. If it has one, the view was too coarse to see it."""
        outcome = self.searcher.from_trace(trace, self.exits)
        if outcome.trace is None:
            return outcome
        # The view lost sight of the way out at the last step that started from a doubtful state.
        for step in outcome.trace.unwound(since=trace):
            if step.edge and self.sets.contains(sure[step.node], step.state):
                raise SpuriousCounterexample(abstraction.blame(step.edge, step.move))
        raise SpuriousCounterexample(set(self.sets.read_by([self.exits[outcome.trace.node]])))

    def _sure_to_escape(self, abstraction: Abstraction) -> dict[int, States]:
        """For each place, the states that can reach an exit whatever the untracked variables are."""
        program, sets = self.program, self.sets
        order, sure = program.order, dict.fromkeys(program.by_chapter[self.chapter], sets.none)
        queue = sorted((-order[node], node) for node in self.exits)
        queued = set(self.exits)
        while queue:
            node = heappop(queue)[1]
            queued.remove(node)
            states = self._one_step_back(abstraction, node, sure)
            abstraction.spend_on(states)
            if states != sure[node]:
                sure[node] = states
                for edge in program.incoming[node]:
                    if edge.source not in queued and sure.get(edge.source, sets.all) != sets.all:
                        queued.add(edge.source)
                        heappush(queue, (-order[edge.source], edge.source))
        return sure

    def _one_step_back(self, abstraction: Abstraction, node: int, sure: dict[int, States]) -> States:
        everything, none = self.sets.all, self.sets.none
        edges = [edge for edge in self.program.locations[node].edges if sure.get(edge.target, none) != none]
        if any(
            edge.guard is True and (edge.kind != "use" or not edge.menu) and sure[edge.target] == everything
            for edge in edges
        ):
            return everything
        states = self.exits.get(node, none)
        hidden = self.sets.read_by([states]) - abstraction.tracked if node in self.exits else frozenset()
        for edge in edges:
            states |= abstraction.preimage(edge, sure[edge.target])
            for action in edge.actions if edge.kind != "roll" else ():
                hidden |= abstraction.hidden_in(action.guard)
        return abstraction.settle(states, hidden)
