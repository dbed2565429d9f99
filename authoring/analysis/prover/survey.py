"""Plays the game broadly and cheaply. That shows most of what can happen, and gives searches plays to build on.

A play goes on from a place only if it brings something new there: an item that a condition asks for, or a track
nearer to what a condition wants. So the survey is quick, and proves nothing by what it misses.
"""

from collections import Counter
from collections.abc import Callable
from heapq import heappop, heappush
from operator import itemgetter

from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.dataflow import Dataflow
from authoring.analysis.prover.loops import Loops
from authoring.engine.machine import Machine, Trace, Way
from authoring.engine.program import Edge, Menu
from authoring.language.logic import Assign, Within, negated, tests_in
from authoring.language.moves import Move
from authoring.language.steps import Challenge, Roll

_PLAYS_KEPT = 8
_USES_TRIED = 12
_LONGEST_SCALE = 256


class Survey:
    def __init__(
        self, machine: Machine, budget: Budget, loops: Loops, dataflow: Dataflow, is_contrary: bool = False
    ) -> None:
        """A contrary survey prefers the plays that fail conditions."""
        self.loops = loops
        # Routines leave scratch values behind, which would pass for something new.
        self._live_bits = dataflow.live_bits if machine.program.game.routines else lambda _: -1
        self.machine, self.budget, self.program = machine, budget, machine.program
        self.plays: dict[int, list[Trace]] = {machine.start.node: [machine.start]}
        self._uses: Counter[Move | None] = Counter()
        self.taken: set[Edge] = set()
        self._tried: dict[Menu, list[Way]] = {}
        self._brought: dict[int, int] = {}
        self._features = _features_by_chapter(machine, is_contrary)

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
        nodes, order, brought, taken = self.program.locations, self.program.order, self._brought, self.taken
        danger = self.machine.mask(self.program.variables.danger)
        incoming = self.program.incoming
        risk = self.loops.risk
        waiting = {start.node: [start]}
        queue = [(order[start.node], start.node)]
        while queue:
            index = heappop(queue)[1]
            node, traces = nodes[index], waiting.pop(index)
            self.budget.spend(len(traces))
            if node.role != "result" and (node.role != "step" or len(incoming[index]) > 1):
                features, live = self._features[node.chapter], self._live_bits(index)
                rated = [(features(trace.state & live), trace) for trace in traces]
                if len(rated) > 1:
                    # Among equals the last goes first, which is the one with the higher roll.
                    keyed = [
                        ((-risk(each[1].state), each[0].bit_count(), -(each[1].state & danger)), each)
                        for each in reversed(rated)
                    ]
                    rated = [each for _, each in sorted(keyed, key=itemgetter(0), reverse=True)]
                known, traces = brought.get(index, 0), []
                for found, trace in rated:
                    if found & ~known or trace is start:
                        known |= found
                        traces.append(trace)
                brought[index] = known
            for trace in traces:
                self._keep(trace)
                if node.role == "loop":
                    for onward in self.loops.through(trace, lambda _: True, self._note):
                        self._note(onward)
                        if onward.node not in waiting:
                            heappush(queue, (order[onward.node], onward.node))
                        waiting.setdefault(onward.node, []).append(onward)
                    continue
                state = trace.state
                for edge in node.edges:
                    if edge.kind == "use" and (edge.menu or self._uses[edge.move] >= _USES_TRIED):
                        continue
                    for move, test, change in self._ways_to_try(edge):
                        if test is None or test(state):
                            taken.add(edge)
                            if edge.kind == "use":
                                self._uses[move] += 1
                            target = edge.target
                            if target not in waiting:
                                waiting[target] = []
                                heappush(queue, (order[target], target))
                            waiting[target].append(Trace(target, change(state) if change else state, trace, edge, move))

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


def _features_by_chapter(machine: Machine, is_contrary: bool) -> dict[int, Callable[[int], int]]:
    """For each chapter, a function from a state to bits for all in it that conditions from there on ask for."""
    program, found = machine.program, {}
    wanted_set = wanted_clear = 0
    highest: dict[int, int] = {}
    lowest: dict[int, int] = {}
    for end in (end for end in program.game.all_ends if end.bound == "at_min"):
        counter = program.game.counters[end.counter.value]
        highest[program.variables.counter(counter.name)] = counter.max - counter.min
    for chapter in sorted(program.by_chapter, reverse=True):
        edges = [edge for index in program.by_chapter[chapter] for edge in program.locations[index].edges]
        # A counter that is worked into another, as skill is into a combat ratio, matters at both its ends.
        for effect in {effect for edge in edges for effect in edge.effects if isinstance(effect, Assign)}:
            for index in effect.sum.variables - {effect.variable, program.variables.dice}:
                highest[index], lowest[index] = machine.variables[index].high - machine.variables[index].low, 0
        for guard in {
            negated(edge.guard) if is_contrary else edge.guard
            for edge in edges
            if edge.kind in ("option", "then", "use", "power") or isinstance(edge.origin, Roll)
        }:
            for test, inside in tests_in(guard):
                if not isinstance(test, Within):
                    for index, factor, _ in test.sum.addends:
                        variable, rises = machine.variables[index], (factor > 0) == inside
                        if variable.bits == 1:
                            wanted_set |= machine.mask(index) * rises
                            wanted_clear |= machine.mask(index) * (not rises)
                        elif rises:
                            highest[index] = variable.high - variable.low
                        else:
                            lowest[index] = 0
                    continue
                index, low, high, _ = test
                variable = machine.variables[index]
                if variable.bits == 1:
                    if inside == (low > variable.low):
                        wanted_set |= machine.mask(index)
                    else:
                        wanted_clear |= machine.mask(index)
                    continue
                # The values to rise to and to fall to, so as to enter the range or to leave it.
                up, down = (low, high) if inside else (high + 1, low - 1)
                if variable.low < up and (inside or up <= variable.high):
                    highest[index] = max(highest.get(index, 0), up - variable.low)
                if down < variable.high and (inside or down >= variable.low):
                    lowest[index] = min(lowest.get(index, variable.high - variable.low), down - variable.low)
        found[chapter] = _features(machine, wanted_set, wanted_clear, highest, lowest)
    return found


def _features(
    machine: Machine, wanted_set: int, wanted_clear: int, highest: dict[int, int], lowest: dict[int, int]
) -> Callable[[int], int]:
    """Each track or counter becomes a row of bits that fills as it nears what is wanted."""
    scales = []
    offset = 1
    for index in sorted({*highest, *lowest}):
        top = machine.variables[index].high - machine.variables[index].low
        if top < _LONGEST_SCALE:
            up, down = highest.get(index, 0), top - lowest.get(index, top)
            rows = [(1 << min(code, up)) - 1 | ((1 << min(top - code, down)) - 1) << up for code in range(top + 1)]
            scales.append((machine.mask(index), machine.shifts[index], [row << offset for row in rows]))
            offset += up + down
    width = offset + machine.shifts[-1]

    def features(state: int) -> int:
        found = (state & wanted_set) << offset | 1
        if wanted_clear:
            found |= (~state & wanted_clear) << width
        for mask, shift, rows in scales:
            found |= rows[(state & mask) >> shift]
        return found

    return features
