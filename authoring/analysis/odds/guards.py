"""What becomes of guards and effects when some variables are known constants, or are not known at all."""

from collections.abc import Mapping
from typing import assert_never

from authoring.analysis.prover.dataflow import VariableSet
from authoring.engine.variables import Variables
from authoring.language.logic import (
    AllOf,
    AnyOf,
    Assign,
    Effect,
    Effects,
    Guard,
    Negation,
    Note,
    NotNegative,
    Put,
    Sum,
    When,
    Within,
    all_of,
    any_of,
    negated,
)


class Substitution:
    """Puts values in place of variables."""

    def __init__(self, variables: Variables, values: Mapping[int, int]) -> None:
        self.variables, self.values = variables, values
        self._guards: dict[Guard, Guard] = {}

    def sum(self, total: Sum) -> Sum:
        constant = total.constant
        for variable, factor, table in total.addends:
            if variable in self.values:
                value = self.values[variable]
                constant += factor * (table[value - self.variables.all[variable].low] if table else value)
        return Sum(constant, tuple(each for each in total.addends if each.variable not in self.values))

    def guard(self, guard: Guard) -> Guard:
        if isinstance(guard, bool):
            return guard
        found = self._guards.get(guard)
        if found is None:
            found = self._guards[guard] = self._guard(guard)
        return found

    def _guard(self, guard: Within | NotNegative | Negation | AllOf | AnyOf) -> Guard:
        match guard:
            case Within(variable, low, high):
                return low <= self.values[variable] <= high if variable in self.values else guard
            case NotNegative():
                return self.variables.within(self.sum(guard.sum), 0, None)
            case Negation():
                return negated(self.guard(guard.part))
            case AllOf():
                return all_of(map(self.guard, guard.parts))
            case AnyOf():
                either = any_of(map(self.guard, guard.parts))
                return True if isinstance(either, AnyOf) and self._covers_a_variable(either) else either
            case _:
                assert_never(guard)

    def _covers_a_variable(self, either: AnyOf) -> bool:
        """Whether its ranges leave out no value, as when a roll beats every number on the danger track."""
        uncovered: dict[int, int] = {}
        for variable, low, high, _ in sorted(part for part in either.parts if isinstance(part, Within)):
            first = uncovered.get(variable, self.variables.all[variable].low)
            if low <= first:
                uncovered[variable] = max(first, high + 1)
        return any(first > self.variables.all[variable].high for variable, first in uncovered.items())

    def effects(self, effects: Effects) -> Effects:
        """Writes to the substituted variables are left out."""
        found: list[Effect] = []
        for effect in effects:
            if isinstance(effect, When):
                found.append(When(self.guard(effect.guard), self.effects(effect.then), self.effects(effect.otherwise)))
            elif not isinstance(effect, Note) and effect.variable not in self.values:
                found.append(self.assignment(effect) if isinstance(effect, Assign) else effect)
        return tuple(found)

    def assignment(self, effect: Assign) -> Put | Assign:
        total, variable = self.sum(effect.sum), self.variables.all[effect.variable]
        if total.addends:
            return Assign(effect.variable, total)
        return Put(effect.variable, min(max(total.constant, variable.low), variable.high))


def may_and_must(guard: Guard, tracked: VariableSet, variables: Variables) -> tuple[Guard, Guard]:
    """Two guards over the tracked variables: where it holds for some values of the others, and where for all."""
    match guard:
        case bool():
            return guard, guard
        case Within():
            return (guard, guard) if tracked >> guard.variable & 1 else (True, False)
        case NotNegative():
            known = Sum(guard.sum.constant, tuple(each for each in guard.sum.addends if tracked >> each.variable & 1))
            least, most = variables.bounds(guard.sum.plus(known, -1))
            return variables.within(known, -most, None), variables.within(known, -least, None)
        case Negation():
            may, must = may_and_must(guard.part, tracked, variables)
            return negated(must), negated(may)
        case AllOf() | AnyOf():
            join = all_of if isinstance(guard, AllOf) else any_of
            parts = [may_and_must(part, tracked, variables) for part in guard.parts]
            return join(may for may, _ in parts), join(must for _, must in parts)
        case _:
            assert_never(guard)
