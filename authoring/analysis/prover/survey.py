"""Plays the game broadly and cheaply. That shows most of what can happen, and gives searches plays to build on.

A play goes on from a place only if it brings something new there: an item that a condition asks for, or a track
nearer to what a condition wants. So the survey is quick, and proves nothing by what it misses.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from operator import itemgetter

from authoring.analysis.prover.budget import Budget
from authoring.engine.machine import Machine, Trace
from authoring.engine.program import Edge
from authoring.engine.variables import DANGER
from authoring.language.logic import Within, tests_in
from authoring.language.steps import Challenge

_PLAYS_KEPT = 8
_LONGEST_SCALE = 256


class Survey:
    def __init__(self, machine: Machine, budget: Budget) -> None:
        self.machine, self.budget, self.program = machine, budget, machine.program
        self.plays: dict[int, list[Trace]] = {machine.start.node: [machine.start]}
        self.taken: set[Edge] = set()
        self._brought: dict[int, int] = {}
        self._features = _features_by_chapter(machine)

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
        ways, danger = self.machine.ways, self.machine.mask(DANGER)
        extremes = (0, self.program.game.rules.die - 1)
        waiting = {start.node: [start]}
        queue = [(order[start.node], start.node)]
        while queue:
            index = heappop(queue)[1]
            node, traces = nodes[index], waiting.pop(index)
            self.budget.spend(len(traces))
            if node.role != "result":
                features = self._features[node.chapter]
                rated = [(features(trace.state), trace) for trace in traces]
                if len(rated) > 1:
                    keyed = [((each[0].bit_count(), -(each[1].state & danger)), each) for each in rated]
                    rated = [each for _, each in sorted(keyed, key=itemgetter(0), reverse=True)]
                known, traces = brought.get(index, 0), []
                for found, trace in rated:
                    if found & ~known or trace is start:
                        known |= found
                        traces.append(trace)
                brought[index] = known
            for trace in traces:
                self._keep(trace)
                state = trace.state
                for edge in node.edges:
                    if edge.kind == "use":
                        continue
                    options = ways(edge)
                    for move, test, change in (
                        [options[face] for face in extremes]
                        if isinstance(edge.origin, Challenge) and edge.menu
                        else options
                    ):
                        if test is None or test(state):
                            taken.add(edge)
                            target = edge.target
                            if target not in waiting:
                                waiting[target] = []
                                heappush(queue, (order[target], target))
                            waiting[target].append(Trace(target, change(state) if change else state, trace, edge, move))

    def _keep(self, trace: Trace) -> None:
        kept = self.plays.setdefault(trace.node, [])
        if len(kept) == _PLAYS_KEPT:
            del kept[_PLAYS_KEPT // 2]
        kept.append(trace)


def _features_by_chapter(machine: Machine) -> dict[int, Callable[[int], int]]:
    """For each chapter, a function from a state to bits for all in it that conditions from there on ask for."""
    program, found = machine.program, {}
    wanted_set = wanted_clear = 0
    highest: dict[int, int] = {}
    lowest: dict[int, int] = {}
    for chapter in sorted(program.by_chapter, reverse=True):
        edges = (edge for index in program.by_chapter[chapter] for edge in program.locations[index].edges)
        for guard in {edge.guard for edge in edges if edge.kind in ("option", "then")}:
            for test, inside in tests_in(guard):
                if not isinstance(test, Within):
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
