"""The values that a story's variables can have at some point."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from math import inf

from authoring.interchange.twine.analyse.guards import Among, Every, Guard, OneOf, Range, Some, Terms, hull
from authoring.interchange.twine.analyse.hidden_names import HOLDS, LEFT, OPEN, VISITS
from authoring.interchange.twine.parse.expr import Constant, Special

_MOST_KINDS = 64


@dataclass(frozen=True, slots=True)
class Domain:
    """A variable's possible values: `kinds`, and whole numbers within `numbers`."""

    kinds: frozenset[Constant] = frozenset()
    numbers: Range | None = None
    may_be_fresh: bool = False
    """On some play, nothing has been put in it yet."""
    may_be_written: bool = True

    @classmethod
    def of(cls, value: Constant) -> "Domain":
        return cls(numbers=(value, value)) if isinstance(value, int) else cls(frozenset([value]))

    @property
    def everything(self) -> frozenset[Constant]:
        return self.kinds | {Special.NUMBER} if self.numbers else self.kinds

    def __or__(self, other: "Domain") -> "Domain":
        if self is other or self.covers(other):
            return self
        kinds = self.kinds | other.kinds
        numbers = hull(self.numbers, other.numbers) if self.numbers and other.numbers else self.numbers or other.numbers
        if len(kinds) > _MOST_KINDS or Special.OPAQUE in kinds:
            kinds, numbers = frozenset([Special.OPAQUE]), None
        may_be_fresh = self.may_be_fresh or other.may_be_fresh
        return Domain(kinds, numbers, may_be_fresh, self.may_be_written or other.may_be_written)

    def covers(self, other: "Domain") -> bool:
        mine, its = self.numbers, other.numbers
        return (
            other.kinds <= self.kinds
            and (its is None or (mine is not None and mine[0] <= its[0] and its[1] <= mine[1]))
            and self.may_be_fresh >= other.may_be_fresh
            and self.may_be_written >= other.may_be_written
        )

    def widened(self, before: "Domain") -> "Domain":
        """A number that keeps growing round a loop is taken to grow for ever."""
        if not (self.numbers and before.numbers):
            return self
        (low, high), (was_low, was_high) = self.numbers, before.numbers
        return replace(self, numbers=(-inf if low < was_low else low, inf if high > was_high else high))


UNKNOWN_VALUE, ANY_NUMBER = Domain.of(Special.OPAQUE), Domain(numbers=(-inf, inf))
_NOT_HELD = Domain(frozenset([Special.FALSE]), may_be_fresh=True, may_be_written=False)


@dataclass
class State:
    """A domain for each variable, `fresh` for any that isn't listed.

    No play has a state that `is_dead`. It is still followed, so that cards which nobody reaches are made too.
    """

    fresh: Domain
    values: dict[str, Domain] = field(default_factory=dict)
    is_dead: bool = False

    def __getitem__(self, name: str) -> Domain:
        if name in self.values:
            return self.values[name]
        if name.startswith((VISITS, LEFT)):
            return Domain(numbers=(1 if name.startswith(VISITS) else 0, inf))
        return _NOT_HELD if HOLDS in name or name.startswith(OPEN) else self.fresh

    def copy(self) -> "State":
        return State(self.fresh, dict(self.values), self.is_dead)

    def __or__(self, other: "State") -> "State":
        if self.is_dead != other.is_dead:
            return (other if self.is_dead else self).copy()
        values, others = dict(self.values), other.values
        for name, domain in others.items():
            if values.get(name) is not domain:
                values[name] = self[name] | domain
        for name in self.values.keys() - others.keys():
            values[name] |= other[name]
        return State(self.fresh, values, self.is_dead)

    def bounds(self, terms: Terms) -> Range:
        low = high = 0.0
        for name, factor in terms:
            ends = [factor * end for end in ((0, 1) if HOLDS in name else self[name].numbers or (0, 0))]
            low, high = low + min(ends), high + max(ends)
        return low, high

    def where(self, guard: Guard) -> "State":
        state = self.copy()
        if not state._narrow(guard):
            state.values, state.is_dead = dict(self.values), True
        return state

    def _narrow(self, guard: Guard) -> bool:
        """False if the guard can't hold."""
        match guard:
            case Every():
                return all(map(self._narrow, guard.parts))
            case Some():
                states = [self.copy() for _ in guard.parts]
                possible = [state for state, part in zip(states, guard.parts, strict=True) if state._narrow(part)]
                self.values = merged_states(possible).values if possible else self.values
                return bool(possible)
            case OneOf():
                was = self[guard.name]
                numbers = None if Special.NUMBER in guard.no else was.numbers
                now = replace(was, kinds=was.kinds - guard.no, numbers=numbers)
                self.values[guard.name] = now
                return bool(now.everything)
            case Among():
                low, high = self.bounds(guard.terms)
                met = [(max(low, a), min(high, b)) for a, b in guard.ranges if a <= high and b >= low]
                name, factor = guard.terms[0]
                # Beside other kinds, a sum says nothing of whether the variable holds a number at all.
                if self[name].kinds:
                    return True
                if met and len(guard.terms) == factor == 1:
                    self.values[name] = replace(self[name], numbers=(met[0][0], met[-1][1]))
                return bool(met)
        return guard


def merged_states(states: Iterable[State]) -> State:
    return reduce(operator.or_, states)
