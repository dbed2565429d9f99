"""The exact set of states that plays come to at each location, worked out forward.

Where places can be revisited this settles what refinement can't: working backward meets mostly states that no play has.
"""

from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.dataflow import Dataflow, VariableSet, members
from authoring.analysis.prover.sets import Sets, States
from authoring.engine.program import Edge, Menu
from authoring.language.logic import Effects, Note, When


class Reachable:
    """The states `at` each location, where a variable that isn't live has any value. `grow` can stop, and go on."""

    def __init__(self, sets: Sets, dataflow: Dataflow) -> None:
        self.sets, self.dataflow, self.program = sets, dataflow, dataflow.program
        self.at: list[States] = []
        self.coverage = 0.0
        """The share of the locations that it has come to."""
        self._stack: list[Edge] = []
        self._stacked: set[Edge] = set()
        self._ways: dict[tuple[Menu, VariableSet], list[tuple[States, Effects]]] = {}

    @property
    def variables(self) -> frozenset[int]:
        """All that are live somewhere."""
        found = 0
        for live in self.dataflow.live:
            found |= live
        return frozenset(members(found))

    def grow(self, budget: Budget) -> None:
        """Depth first, so that each loop is exhausted before the next: the sets stay far smaller than breadth first."""
        if not self.at:
            start = self.sets.machine.start
            self.at = [self.sets.none] * len(self.program.locations)
            self._add(start.node, self.sets.only(start.state, self.dataflow.live[start.node]))
        while self._stack:
            edge = self._stack[-1]
            states = self._image(edge, self.at[edge.source], budget)
            self._stacked.remove(self._stack.pop())
            self._add(edge.target, states)

    def _add(self, at: int, states: States) -> None:
        grown = self.at[at] | states
        if grown != self.at[at]:
            if self.at[at] == self.sets.none:
                self.coverage += 1 / len(self.at)
            self.at[at] = grown
            for edge in sorted(self.program.locations[at].edges, key=Edge.canonical_key, reverse=True):
                if edge not in self._stacked and edge.guard is not False:
                    self._stacked.add(edge)
                    self._stack.append(edge)

    def _image(self, edge: Edge, states: States, budget: Budget) -> States:
        before, after = self.dataflow.live[edge.source], self.dataflow.live[edge.target]
        found = self.sets.none
        budget.spend()
        for guard, effects in self._live_ways(edge, after):
            if guard != self.sets.all or effects:
                budget.spend_on(states)
            reached = self._after(effects, states & guard, after)
            found |= reached
            if edge.source == edge.target:
                states |= reached  # Using one item after another would otherwise take a round for each.
        dead = (before | self.dataflow.written(edge.menu or edge.effects)) & ~after
        return found.exists(self.sets.cube(dead)) if dead else found

    def _live_ways(self, edge: Edge, live: VariableSet) -> list[tuple[States, Effects]]:
        if edge.menu is None:
            return [(self.sets.of(edge.guard), edge.effects)]
        if (edge.menu, live) not in self._ways:
            guards: dict[Effects, States] = {}
            for action in edge.menu.canonical_actions:
                guards[action.effects] = guards.get(action.effects, self.sets.none) | self.sets.of(action.guard)
            self._ways[edge.menu, live] = [(guard, effects) for effects, guard in guards.items()]
        return self._ways[edge.menu, live]

    def _after(self, effects: Effects, states: States, live: VariableSet) -> States:
        for count, effect in enumerate(effects, 1):
            needed = self.dataflow.live_before(effects[count:], live)
            if isinstance(effect, Note) or not self.dataflow.written((effect,)) & needed or states == self.sets.none:
                continue
            if isinstance(effect, When):
                guard = self.sets.of(effect.guard)
                then = self._after(effect.then, states & guard, needed)
                states = then | self._after(effect.otherwise, states & ~guard, needed)
            else:
                states = self.sets.image(effect, states)
        return states
