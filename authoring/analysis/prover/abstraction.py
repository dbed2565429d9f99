"""The core seen through a few of its variables, and the loop that adds those that a question turns out to need."""

from collections.abc import Callable
from typing import TypeVar

from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.sets import Sets, States
from authoring.engine.program import Edge, Menu
from authoring.engine.variables import DICE, LAST, OTHER_DICE, TOTAL, Kind, Variables
from authoring.language.logic import Assign, Effect, Effects, Guard, Note, When, read_by_effects, read_by_guard
from authoring.language.moves import Move

Answer = TypeVar("Answer")
_CAREFUL_ROUNDS = 6
_NODES_PER_STEP = 12
_MEMORY: tuple[Kind, ...] = ("returned", "seen", "drew", "again")


class SpuriousCounterexample(Exception):
    """A view that also tracks these variables would have known better."""

    def __init__(self, variables: set[int]) -> None:
        self.variables = variables


class Abstraction:
    """An untracked variable may have any value at each look.

    A hopeful view takes the value that helps, so it allows every real play and more: what it can't reach, nothing can.
    A wary view takes the value that hinders: what it reaches, real play can too.
    """

    def __init__(self, sets: Sets, budget: Budget, tracked: frozenset[int], is_over_approximation: bool) -> None:
        self.sets, self.budget, self.is_over_approximation = sets, budget, is_over_approximation
        self.tracked = tracked | {TOTAL, LAST, DICE, OTHER_DICE}
        self._ways: dict[Edge | Menu, list[tuple[States, Effects]]] = {}
        self._hidden: dict[Guard, frozenset[int]] = {}
        self._through_menus: dict[tuple[Menu, States], States] = {}

    def spend_on(self, states: States) -> None:
        self.budget.spend(1 + states.node_count() // _NODES_PER_STEP)

    def preimage(self, edge: Edge, states: States) -> States:
        """The states from which the edge leads into these. In a wary view the caller must `settle` the guards."""
        if edge.menu is None:
            if edge.guard is True and not edge.effects:
                return states
            return self._preimage(edge, states)
        key = (edge.menu, states)
        if key not in self._through_menus:
            self._through_menus[key] = self._preimage(edge, states)
        return self._through_menus[key]

    def settle(self, states: States, hidden: frozenset[int]) -> States:
        if not hidden:
            return states
        cube = self.sets.cube(hidden)
        return states.exists(cube) if self.is_over_approximation else states.forall(cube)

    def hidden_in(self, guard: Guard) -> frozenset[int]:
        hidden = self._hidden.get(guard)
        if hidden is None:
            hidden = self._hidden[guard] = read_by_guard(guard) - self.tracked
        return hidden

    def blame(self, edge: Edge, move: Move | None = None) -> set[int]:
        """The untracked variables that decide whether an edge (or one move of it) is open, or what it does."""
        blamed: set[int] = set()
        for action in edge.actions:
            if move is None or action.move == move:
                blamed |= self.hidden_in(action.guard) | read_by_effects(self._visible(action.effects))
        return blamed - self.tracked

    def _preimage(self, edge: Edge, states: States) -> States:
        key = edge.menu or edge
        ways = self._ways.get(key)
        if ways is None:
            ways = self._ways[key] = self._merged_ways(edge)
        found = self.sets.none
        for guard, effects in ways:
            if effects:
                self.spend_on(states)
            found |= guard & self._undo(effects, states)
        return found

    def _merged_ways(self, edge: Edge) -> list[tuple[States, Effects]]:
        """Actions that look alike in this view become one: most boosters do."""
        guards: dict[Effects, States] = {}
        for action in edge.actions:
            guard = self.sets.of(action.guard)
            # Going without an item is always allowed, so a wary view need not weigh a menu's items against each other.
            if self.is_over_approximation or (edge.menu and edge.kind == "roll"):
                guard = self.settle(guard, self.hidden_in(action.guard))
            effects = self._visible(action.effects)
            guards[effects] = guards.get(effects, self.sets.none) | guard
        return [(guard, effects) for effects, guard in guards.items() if guard != self.sets.none]

    def _visible(self, effects: Effects) -> Effects:
        kept: list[Effect] = []
        for effect in effects:
            if isinstance(effect, When):
                then, otherwise = self._visible(effect.then), self._visible(effect.otherwise)
                if then or otherwise:
                    kept.append(When(effect.guard, then, otherwise))
            elif not isinstance(effect, Note) and effect.variable in self.tracked:
                kept.append(effect)
        return tuple(kept)

    def _undo(self, effects: Effects, states: States) -> States:
        for effect in reversed(effects):
            if isinstance(effect, When):
                then, otherwise = self._undo(effect.then, states), self._undo(effect.otherwise, states)
                # Settled at once, since an earlier effect may have changed an untracked variable unseen.
                states = self.settle(self.sets.of(effect.guard).ite(then, otherwise), self.hidden_in(effect.guard))
            elif not isinstance(effect, Note):
                states = self.sets.preimage(effect, states)
                if isinstance(effect, Assign):
                    states = self.settle(states, effect.sum.variables - self.tracked)
        return states


def refining(
    variables: Variables, budget: Budget, tracked: frozenset[int], attempt: Callable[[frozenset[int]], Answer]
) -> Answer:
    """Repeats an attempt with the variables that it blames, until it has an answer or the budget ends.

    After a few rounds it tries whole kinds of variable at once, which is quicker unless the sets grow too large.
    """
    rounds = 0
    while True:
        try:
            return attempt(tracked)
        except SpuriousCounterexample as spurious:
            tracked |= spurious.variables
        rounds += 1
        if rounds == _CAREFUL_ROUNDS:
            with budget.attempt(budget.left // 3):
                wide = tracked | _of_like_kind(
                    variables, {each for each in tracked if variables.all[each].kind in _MEMORY}
                )
                while True:
                    try:
                        return attempt(wide)
                    except SpuriousCounterexample as spurious:
                        wide |= _of_like_kind(variables, spurious.variables)


def _of_like_kind(variables: Variables, some: set[int]) -> frozenset[int]:
    kinds = {variables.all[variable].kind for variable in some}
    return frozenset(variables.of_kind(*kinds, *(_MEMORY if kinds.intersection(_MEMORY) else ())))
