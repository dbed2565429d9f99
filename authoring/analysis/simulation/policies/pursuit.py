"""How a thoughtful player goes after a win: it fetches what it lacks, and takes no way that leaves that behind."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import inf
from typing import NamedTuple

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.policies.errands import Errand, Errands
from authoring.analysis.simulation.vector_state import Group, Mask, VectorState
from authoring.engine.program import Edge, Program
from authoring.language.logic import Guard

Marks = NDArray[np.float64]
# In a chapter, so many decisions that it has made before are enough to give up an errand. One made for it counts more.
_PATIENCE, _IN_VAIN = 48, 4


class _Plan(NamedTuple):
    """The plays for which an errand `is_open` now, those for which it `is_possible`, and what each must do `first`."""

    is_open: Mask
    is_possible: Mask
    first: list[tuple[Errand, Mask]]


class Pursuit:
    def __init__(self, program: Program, state: VectorState) -> None:
        self.program, self.state, self.errands = program, state, Errands(program)
        self._region = regions(program)
        self._tries: dict[Errand, NDArray[np.int32]] = defaultdict(lambda: np.zeros(state.size, np.int32))
        self._has_been: dict[int, Mask] = defaultdict(lambda: np.zeros(state.size, np.bool_))
        self._gates = cache(self._gates_of)
        self._is_nearby, self._keys = cache(self._is_nearby_of), cache(self._keys_of)

    def start_chapter(self) -> None:
        self._tries.clear()
        self._has_been.clear()

    def marks(self, edges: list[Edge], group: Group) -> tuple[list[Marks], list[Marks]]:
        """For each edge: how many of a play's errands it keeps in reach, and how near it leads to one.

        Nearness is only for errands from which the play can come back here. For the rest it has no need to hurry.
        """
        at, win = edges[0].source, self.errands.win
        kept, nearness = np.zeros((len(edges), len(group))), np.full((len(edges), len(group)), -inf)
        tasks = self._tasks(at, group)
        nearest, least = np.full(len(group), -1), np.full(len(group), inf)
        for number, (errand, plays) in enumerate(tasks.items()):
            costs = np.array([errand.cost_by(edge) for edge in edges])
            kept += np.outer(costs < inf, plays)
            if self._is_nearby(errand, at):
                np.maximum(nearness, np.where(plays, -costs[:, None], -inf), out=nearness)
                is_nearer = plays & (costs.min() < least)
                nearest[is_nearer], least[is_nearer] = number, costs.min()
        is_hopeful = self._tries[win].take(group) < _PATIENCE
        for marks, edge in zip(kept, edges, strict=True):
            if win.cost_by(edge) < inf:
                # A play that has lost hope doesn't circle for a win, but still takes a way on to one.
                goes_on = self._region[edge.target] != self._region[at] and not edge.is_return
                marks += (1 + len(tasks)) * (is_hopeful | goes_on)
        if (is_again := self._has_been[at].take(group)).any():
            is_idle = is_again & (nearest < 0)
            self._tries[win][group] += is_idle
            for number, (errand, plays) in enumerate(tasks.items()):
                self._tries[errand][group] += _IN_VAIN * (is_again & (nearest == number)) + (is_idle & plays)
        self._has_been[at][group] = True
        return list(kept), list(nearness)

    def _tasks(self, at: int, group: Group) -> dict[Errand, Mask]:
        """The errands that some plays need and can set about now, each with those plays."""
        win, plans = self.errands.win, dict[Errand, _Plan]()
        if self._gates(win, at) is None:
            return {}
        self._plan(win, at, group, cache(lambda guard: ~self.state.test(guard)(group)), plans, set())
        needs, tasks = {win: np.ones(len(group), np.bool_)}, {}
        for errand, plan in reversed(plans.items()):
            if errand in needs:
                if errand is not win and (plays := needs[errand] & plan.is_open).any():
                    tasks[errand] = plays
                for earlier, lacks in plan.first:
                    needs[earlier] = needs.get(earlier, False) | (needs[errand] & lacks)
        return tasks

    def _plan(
        self,
        errand: Errand,
        at: int,
        group: Group,
        fails: Callable[[Guard], Mask],
        plans: dict[Errand, _Plan],
        begun: set[Errand],
    ) -> None:
        """Adds its plan to `plans`, after those of the errands that it rests on. None can rest on itself."""
        begun.add(errand)
        is_open = is_possible = self._tries[errand].take(group) < _PATIENCE
        first = []
        for gate in self._gates(errand, at) or ():
            is_shut = fails(gate.guard)
            if not is_shut.any():
                continue
            is_barred = is_shut
            for test, earlier in self._keys(gate):
                lacks = is_shut & fails(test)
                if earlier not in begun and self._gates(earlier, at) is not None and lacks.any():
                    self._plan(earlier, at, group, fails, plans, begun)
                if earlier in plans:
                    first.append((earlier, lacks & plans[earlier].is_possible))
                    is_barred = is_barred & ~first[-1][1]
            is_open, is_possible = is_open & ~is_shut, is_possible & ~is_barred
        plans[errand] = _Plan(is_open, is_possible, first)

    def _keys_of(self, gate: Edge) -> list[tuple[Guard, Errand]]:
        """Each test of a gate, with each errand for it that doesn't lie behind the gate in the story."""
        keys = []
        for variable, way, test in self.errands.needs(gate):
            for errand in self.errands.meeting.get((variable, way), ()):
                if any(self._region[edge.source] <= self._region[gate.source] for edge in errand.edges):
                    keys.append((test, errand))
        return keys

    def _gates_of(self, errand: Errand, at: int) -> tuple[Edge, ...] | None:
        """Those on the way from this decision, at which a Story Return may be taken too. None if there is no way."""
        if at in errand.gates:
            return errand.gates[at]
        returns = (edge.target for edge in self.program.locations[at].edges if edge.is_return)
        return next((errand.gates[each] for each in returns if each in errand.gates), None)

    def _is_nearby_of(self, errand: Errand, at: int) -> bool:
        return any(self._region[edge.source] == self._region[at] for edge in errand.edges)


def regions(program: Program) -> dict[int, int]:
    """For each location, the number of the group that all lead to each other. No way leads to a lower number."""
    graph = nx.DiGraph()
    for at, location in enumerate(program.locations):
        graph.add_node(at)
        ways = (edge for edge in location.edges if edge.guard is not False)
        graph.add_edges_from((at, edge.target) for edge in ways if not edge.is_return and edge.kind != "death")
    groups = nx.condensation(graph)
    return {at: rank for rank, group in enumerate(nx.topological_sort(groups)) for at in groups.nodes[group]["members"]}
