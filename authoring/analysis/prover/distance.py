"""Branch distance: how far a state is from making a guard true. It guides searches for plays, and proves nothing."""

from collections.abc import Callable
from typing import assert_never

from authoring.engine.machine import Machine
from authoring.language.logic import AllOf, AnyOf, Guard, Negation, NotNegative, Within

Distance = Callable[[int], int]
_OUT_OF_REACH = 1_000_000


def distance_to(machine: Machine, guard: Guard, wanted: bool = True) -> Distance:
    match guard:
        case bool():
            return lambda state: 0 if guard == wanted else _OUT_OF_REACH
        case Within():
            return _to_range(machine, guard, wanted)
        case NotNegative():
            total = machine.adder(guard.sum)
            return lambda state: max(-total(state) if wanted else total(state) + 1, 0)
        case Negation():
            return distance_to(machine, guard.part, not wanted)
        case AllOf() | AnyOf():
            parts = [distance_to(machine, part, wanted) for part in guard.parts]
            if isinstance(guard, AllOf) == wanted:
                return lambda state: sum([part(state) for part in parts])
            return lambda state: min([part(state) for part in parts])
        case _:
            assert_never(guard)


def _to_range(machine: Machine, test: Within, wanted: bool) -> Distance:
    variable, mask, shift = machine.variables[test.variable], machine.mask(test.variable), machine.shifts[test.variable]
    low, high = test.low - variable.low, test.high - variable.low
    # The nearest codes outside the range, where there are any.
    below = low - 1 if low > 0 else -_OUT_OF_REACH
    above = high + 1 if test.high < variable.high else _OUT_OF_REACH

    def distance(state: int) -> int:
        code = (state & mask) >> shift
        return max(low - code, code - high, 0) if wanted else max(min(code - below, above - code), 0)

    return distance
