"""The variables of many plays at once. A group of plays is an array of their indexes.

`take` and `compress` stand for indexing throughout, since they are several times quicker.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from authoring.engine.logic import Effects, Guard, ranges_in, read_by_guard
from authoring.engine.program import Program

Group = NDArray[np.intp]
Mask = NDArray[np.bool_]
Test = Callable[[Group], Mask]
Change = Callable[[Group], None]


class Crowd:
    """The same guards and effects as the machine's, as array operations."""

    def __init__(self, program: Program, size: int, on_note: Callable[[str, Group], None]) -> None:
        self.size, self.variables, self.on_note = size, program.variables.all, on_note
        self.flags = np.zeros((len(self.variables), size), np.bool_)
        self.values: list[NDArray[Any]] = [
            self.flags[index] if (each.low, each.high) == (0, 1) else np.zeros(size, np.int32)
            for index, each in enumerate(self.variables)
        ]
        self._tests: dict[Guard, Test] = {}
        self._changes: dict[Effects, Change] = {}

    def reset(self) -> None:
        for values, variable in zip(self.values, self.variables, strict=True):
            values.fill(variable.start)

    def test(self, guard: Guard) -> Test:
        if guard not in self._tests:
            self._tests[guard] = self._test(guard)
        return self._tests[guard]

    def change(self, effects: Effects) -> Change:
        if effects not in self._changes:
            parts = [self._effect(effect) for effect in effects]

            def change(group: Group) -> None:
                for part in parts:
                    part(group)

            self._changes[effects] = parts[0] if len(parts) == 1 else change
        return self._changes[effects]

    def _test(self, guard: Guard) -> Test:
        if isinstance(guard, bool):
            return lambda group: np.full(len(group), guard)
        if tabled := self._tabled(guard):
            return tabled
        if guard[0] == "in":
            values, (low, high) = self.values[guard[1]], guard[2:]
            if values.dtype == np.bool_ and low == high == 1:
                is_set: Test = values.take
                return is_set
            return lambda group: (low <= (found := values.take(group))) & (found <= high)
        first, *rest = map(self.test, guard[1:])

        def test(group: Group) -> Mask:
            mask = first(group)
            for part in rest:
                mask = mask & part(group) if guard[0] == "and" else mask | part(group)
            return ~mask if guard[0] == "not" else mask

        return test

    def _tabled(self, guard: Guard) -> Test | None:
        """A long guard over two small variables, as that of a win is, becomes one look-up."""
        read = sorted(read_by_guard(guard))
        if len(read) != 2 or len(list(ranges_in(guard))) < 4:
            return None
        first, second = (self.variables[index] for index in read)
        if min(first.low, second.low) < 0 or max(first.high, second.high) > 255:
            return None
        grid = dict(zip(read, np.indices((first.high + 1, second.high + 1)), strict=True))
        table, width = _evaluated(guard, grid).ravel(), second.high + 1
        rows, columns = (self.values[index] for index in read)
        return lambda group: table.take(rows.take(group) * width + columns.take(group))

    def _effect(self, effect: Effects) -> Change:
        if effect[0] == "note":
            return lambda group: self.on_note(effect[1], group)
        if effect[0] == "if":
            test = self.test(effect[1])
            then, otherwise = (self.change(effects) if effects else None for effects in effect[2:])

            def branch(group: Group) -> None:
                mask = test(group)
                if then and len(some := group.compress(mask)):
                    then(some)
                if otherwise and len(some := group.compress(~mask)):
                    otherwise(some)

            return branch
        verb, index, number = effect
        values, variable = self.values[index], self.variables[index]
        if verb == "set":
            return lambda group: values.__setitem__(group, number)
        bound, limit = (np.minimum, variable.high) if number > 0 else (np.maximum, variable.low)
        return lambda group: values.__setitem__(group, bound(values.take(group) + number, limit))


def _evaluated(guard: Guard, grid: dict[int, NDArray[Any]]) -> Any:
    if guard[0] == "in":
        return (guard[2] <= grid[guard[1]]) & (grid[guard[1]] <= guard[3])
    parts = [_evaluated(part, grid) for part in guard[1:]]
    return ~parts[0] if guard[0] == "not" else (np.all if guard[0] == "and" else np.any)(parts, axis=0)
