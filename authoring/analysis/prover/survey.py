"""Plays the game broadly and cheaply. That shows most of what can happen, and gives searches plays to build on.

A play goes on from a place only if it brings something new there: an item that a condition asks for, or a track
nearer to what a condition wants. So the survey is quick, and proves nothing by what it misses.
"""

from collections import Counter
from heapq import heappop, heappush

from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.dataflow import Dataflow
from authoring.analysis.prover.features import features_by_chapter
from authoring.analysis.prover.loop_driver import LoopDriver
from authoring.engine.machine import Machine, Trace, Way
from authoring.engine.program import Edge, Location, Menu
from authoring.language.moves import Move
from authoring.language.steps import Challenge

_PLAYS_KEPT = 8
_USES_TRIED = 12


class Survey:
    """`plays` has a few to each location, and `taken` the edges taken. A contrary one prefers to fail conditions."""

    def __init__(
        self, machine: Machine, budget: Budget, loops: LoopDriver, dataflow: Dataflow, is_contrary: bool = False
    ) -> None:
        self.loops = loops
        # Routines leave scratch values behind, which would pass for something new.
        self._live_bits = dataflow.live_bits if machine.program.game.routines else lambda _: -1
        self._danger = machine.mask(machine.program.variables.danger)
        self.machine, self.budget, self.program = machine, budget, machine.program
        self.plays: dict[int, list[Trace]] = {machine.start.node: [machine.start]}
        self._uses: Counter[Move | None] = Counter()
        self.taken: set[Edge] = set()
        self._tried: dict[Menu, list[Way]] = {}
        self._brought: dict[int, int] = {}
        self._features = features_by_chapter(machine, is_contrary)

    def record(self, trace: Trace) -> None:
        """Learns from a play that a search has found, and goes on from its end."""
        step: Trace | None = trace
        while step and step.edge and not any(step is kept for kept in self.plays.get(step.node, ())):
            self.taken.add(step.edge)
            self._keep(step)
            step = step.before
        with self.budget.attempt(self.budget.left // 4):
            self.spread(trace)

    def spread(self, start: Trace) -> None:
        """Plays on from here, taking the locations in story order."""
        locations, order, incoming = self.program.locations, self.program.order, self.program.incoming
        waiting = {start.node: [start]}
        queue = [(order[start.node], start.node)]
        while queue:
            at = heappop(queue)[1]
            location, traces = locations[at], waiting.pop(at)
            self.budget.spend(len(traces))
            if location.role != "result" and (location.role != "step" or len(incoming[at]) > 1):
                traces = self._novel(at, traces, start)
            for trace in traces:
                self._keep(trace)
                for onward in self._through_loop(trace) if location.role == "loop" else self._onward(trace, location):
                    if onward.node in waiting:
                        waiting[onward.node].append(onward)
                    else:
                        waiting[onward.node] = [onward]
                        heappush(queue, (order[onward.node], onward.node))

    def _novel(self, at: int, traces: list[Trace], start: Trace) -> list[Trace]:
        """Those that bring a feature that none has brought here, the safest and richest first."""
        features, live = self._features[self.program.locations[at].chapter], self._live_bits(at)
        rated = [(features(trace.state & live), trace) for trace in traces]
        if len(rated) > 1:
            risk, danger = self.loops.risk, self._danger
            rated.reverse()  # Among equals the last goes first, which is the one with the higher roll.
            rated.sort(key=lambda each: (risk(each[1].state), -each[0].bit_count(), each[1].state & danger))
        brought, novel = self._brought.get(at, 0), []
        for found, trace in rated:
            if found & ~brought or trace is start:
                brought |= found
                novel.append(trace)
        self._brought[at] = brought
        return novel

    def _through_loop(self, trace: Trace) -> list[Trace]:
        exits = self.loops.through(trace, lambda _: True, self._note)
        for onward in exits:
            self._note(onward)
        return exits

    def _onward(self, trace: Trace, location: Location) -> list[Trace]:
        state, found = trace.state, []
        for edge in location.edges:
            if edge.kind == "use" and (edge.menu or self._uses[edge.move] >= _USES_TRIED):
                continue
            for move, test, change in self._ways_to_try(edge):
                if test is None or test(state):
                    self.taken.add(edge)
                    if edge.kind == "use":
                        self._uses[move] += 1
                    found.append(Trace(edge.target, change(state) if change else state, trace, edge, move))
        return found

    def _ways_to_try(self, edge: Edge) -> list[Way]:
        """Of a challenge's rolls, only the worst and the best with no booster."""
        if edge.menu is None or not isinstance(edge.origin, Challenge):
            return self.machine.ways(edge)
        if edge.menu not in self._tried:
            extremes = (Move("roll", 1), Move("roll", self.program.game.rules.die))
            self._tried[edge.menu] = [way for way in self.machine.ways(edge) if way[0] in extremes]
        return self._tried[edge.menu]

    def _note(self, trace: Trace) -> None:
        if trace.edge and trace.edge not in self.taken:
            self.taken.add(trace.edge)
            self._keep(trace)

    def _keep(self, trace: Trace) -> None:
        kept = self.plays.setdefault(trace.node, [])
        if len(kept) == _PLAYS_KEPT:
            del kept[_PLAYS_KEPT // 2]
        kept.append(trace)
