"""What a win needs, worked out backward from it: the gates on the way there, and where their keys are to be had."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from authoring.analysis.writes import can_move
from authoring.engine.program import Edge, Program
from authoring.language.logic import Add, Assign, Effects, Guard, NotNegative, Put, When, negated, tests_in
from authoring.language.pieces import Combination

# A route is measured in story cards. It goes far round a gate, and further still round a death.
_A_GATE, _A_DEATH = 20, 100
_MOST_FOR_A_NEED, _MOST_ERRANDS, _MOST_ROUTED = 12, 150, 1_000_000
"""The last is of errands times locations."""
_KEYS = ("has", "counter", "each", "drew", "seen", "psychic")


class Need(NamedTuple):
    """A variable that should be higher (1) or lower (-1), until the test holds."""

    variable: int
    way: int
    test: Guard


@dataclass(eq=False)
class Errand:
    """To take one of some edges. By location, it has the `cost` of the best route there, and the `gates` on that."""

    edges: set[Edge]
    cost: dict[int, float] = field(default_factory=dict)
    gates: dict[int, tuple[Edge, ...]] = field(default_factory=dict)

    def cost_by(self, edge: Edge) -> float:
        return 0 if edge in self.edges else 1 + self.cost.get(edge.target, inf)


class Errands:
    """The `win`, and for each need the errands that meet it. Routes take no Story Return."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.win = self._routed(set(program.winning_finishes))
        self.meeting: dict[tuple[int, int], list[Errand]] = {}
        """By variable and way, those that a win needs most directly first."""
        errands, most = [self.win], min(_MOST_ERRANDS, _MOST_ROUTED // len(program.locations))
        for errand in errands:
            gates = dict.fromkeys(gate for gates in dict.fromkeys(errand.gates.values()) for gate in gates)
            for variable, way, _ in (need for gate in gates for need in self.needs(gate)):
                if (variable, way) not in self.meeting and len(errands) < most:
                    self.meeting[variable, way] = list(map(self._routed, self._suppliers(variable, way)))
                    errands += self.meeting[variable, way]

    @cached_property
    def combinations(self) -> set[Combination]:
        """Those that are on the way to an errand."""
        errands = (errand for errands in self.meeting.values() for errand in errands)
        routes = {gates for errand in errands for gates in errand.gates.values()}
        return {gate.origin for gates in routes for gate in gates if isinstance(gate.origin, Combination)}

    def needs(self, gate: Edge) -> list[Need]:
        variables, needs = self.program.variables.all, []
        for test, wanted in tests_in(gate.guard):
            if isinstance(test, NotNegative):
                ways = [(each.variable, 1 if each.factor > 0 else -1) for each in test.sum.addends]
            else:
                ways = [(test.variable, 1 if test.low > variables[test.variable].low else -1)]
            for index, way in ways:
                if variables[index].kind in _KEYS:
                    needs.append(Need(index, way, test) if wanted else Need(index, -way, negated(test)))
        return needs

    def _suppliers(self, variable: int, way: int) -> list[set[Edge]]:
        """By step, since any one may be out of reach, and a counter may need them all."""
        by_step: dict[object, set[Edge]] = defaultdict(set)
        for edge in self._writers.get(variable, ()):
            if can_move(self.program, edge.effects, variable, way):
                by_step[edge.origin or self.program.locations[edge.source].card].add(edge)
        return list(by_step.values())[:_MOST_FOR_A_NEED]

    @cached_property
    def _writers(self) -> dict[int, list[Edge]]:
        writers = defaultdict(list)
        for edge in (edge for location in self.program.locations for edge in location.edges):
            if edge.guard is not False and edge.kind != "use":
                for variable in _written(edge.effects):
                    writers[variable].append(edge)
        return writers

    def _routed(self, edges: set[Edge]) -> Errand:
        """By Dijkstra's method, backward."""
        errand, locations = Errand(edges), self.program.locations
        onward: dict[int, Edge | None] = dict.fromkeys(edge.source for edge in edges)
        best = dict.fromkeys(onward, 0)
        queue = sorted((0, at) for at in onward)
        while queue:
            cost, at = heappop(queue)
            if at in errand.cost:
                continue
            errand.cost[at] = cost
            for edge in self.program.incoming[at]:
                if edge.guard is not False and not edge.is_return and edge.kind not in ("use", "power"):
                    total = cost + (locations[at].role == "card") + _toll(edge)
                    if total < best.get(edge.source, inf):
                        best[edge.source], onward[edge.source] = total, edge
                        heappush(queue, (total, edge.source))
        for at in errand.cost:
            if step := onward[at]:
                later = errand.gates[step.target]
                errand.gates[at] = (step, *later) if self._is_a_gate(step, errand) else later
            else:
                errand.gates[at] = ()
        return errand

    def _is_a_gate(self, edge: Edge, errand: Errand) -> bool:
        """An `if` is one only where its other branch is a longer way there, or none."""
        if edge.guard is True or edge.kind not in ("then", "else"):
            return _toll(edge) == _A_GATE
        others = (each for each in self.program.locations[edge.source].edges if each is not edge)
        return all(errand.cost_by(each) > errand.cost_by(edge) for each in others)


def _toll(edge: Edge) -> int:
    if edge.kind == "death":
        return _A_DEATH
    return _A_GATE if edge.kind in ("option", "combine") and edge.guard is not True else 0


def _written(effects: Effects) -> set[int]:
    written = set()
    for effect in effects:
        if isinstance(effect, When):
            written |= _written(effect.then + effect.otherwise)
        elif isinstance(effect, Put | Add | Assign):
            written.add(effect.variable)
    return written
