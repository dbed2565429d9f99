"""The variables of many plays at once. A group of plays is an array of their indexes.

`take` and `compress` stand for indexing throughout, since they are several times quicker.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import Any, assert_never

import numpy as np
from numpy.typing import NDArray

from authoring.engine.program import Program
from authoring.engine.variable import Variable
from authoring.language.logic import (
    Add,
    AllOf,
    AnyOf,
    Assign,
    Effect,
    Effects,
    Guard,
    Negation,
    Note,
    Notice,
    NotNegative,
    Put,
    Sum,
    When,
    Within,
    flag,
    read_by_guard,
    tests_in,
    value_of,
)

Group = NDArray[np.intp]
Mask = NDArray[np.bool_]
Indexes = NDArray[np.integer[Any]]
"""For each play of a group, which of several things is meant."""
Test = Callable[[Group], Mask]
Handler = Callable[[Group], None]
"""Something that is done to a group of plays."""
Switch = Callable[[Group, Indexes], None]
Columns = list[NDArray[Any]] | dict[int, NDArray[Any]]
_LONG_SUM = 8


def in_turn(each: Iterable[Handler | None]) -> Handler:
    """One handler that calls those that there are."""
    handlers = [handler for handler in each if handler]
    if len(handlers) == 1:
        return handlers[0]

    def handle(group: Group) -> None:
        for handler in handlers:
            handler(group)

    return handle


class VectorState:
    """The variables of `size` plays, and a program's guards and effects as functions of a group of them.

    `values` has a row for each variable. The rows of those that are 0 or 1 are also the rows of `flags`.
    """

    def __init__(self, program: Program, size: int, on_note: Callable[[Notice, Group], None]) -> None:
        self.size, self.variables, self.on_note = size, program.variables.all, on_note
        self.flags = np.zeros((len(self.variables), size), np.bool_)
        self._wide = wide = [index for index, each in enumerate(self.variables) if (each.low, each.high) != (0, 1)]
        self._numbers = np.zeros((len(wide), size), np.int32)
        self.values: list[NDArray[Any]] = list(self.flags)
        for index, row in zip(wide, self._numbers, strict=True):
            self.values[index] = row
        self._tests: dict[Guard, Test] = {}
        self._changes: dict[Effects, Handler] = {}

    def reset(self) -> None:
        for values, variable in zip(self.values, self.variables, strict=True):
            values.fill(variable.start)

    def copy(self, other: "VectorState", group: Group, into: Group | slice) -> None:
        self.flags[:, into] = other.flags.take(group, 1)
        self._numbers[:, into] = other._numbers.take(group, 1)

    def weigher(self, weights: list[float]) -> Callable[[Group], NDArray[np.float64]]:
        """Gives each play's sum of all variables, each times its weight."""
        of_flags = np.array(weights)
        of_flags[self._wide] = 0
        flags = _weigher(self.flags, of_flags)
        numbers = _weigher(self._numbers, np.array([weights[index] for index in self._wide]))
        return lambda group: flags(group) + numbers(group)

    def test(self, guard: Guard) -> Test:
        if guard not in self._tests:
            self._tests[guard] = self._test(guard)
        return self._tests[guard]

    def tests(self, guards: Sequence[Guard]) -> Test:
        """Gives a row for each guard. Guards that are single flags, as those of items are, take one look-up."""
        flags = [guard.variable for guard in guards if isinstance(guard, Within) and guard == flag(guard.variable)]
        if len(flags) == len(guards) and not set(flags) & set(self._wide):
            rows, cells = np.array(flags)[:, None] * self.size, self.flags.reshape(-1)
            return lambda group: cells.take(rows + group)
        tests = list(map(self.test, guards))
        return lambda group: np.array([test(group) for test in tests])

    def first_true(self, guards: Sequence[Guard]) -> Callable[[Group], Indexes]:
        """Gives the index of each play's first guard that holds, or one past the last."""
        tests, count = self.tests(guards), len(guards)
        # Quicker than `argmax` down the columns.
        from_the_end = np.arange(count, 0, -1, dtype=np.min_scalar_type(count))[:, None]
        return lambda group: count - np.maximum.reduce(tests(group) * from_the_end)

    def adder(self, total: Sum) -> Callable[[Group], NDArray[np.int64]]:
        return _adder(total, self.values, self.variables)

    def adders(self, totals: Sequence[Sum]) -> Callable[[Group], NDArray[np.int64]]:
        """Gives a row for each sum. Those that are single flags, as most cards of a stack are, take one look-up."""
        flags = {row: total.addends[0].variable for row, total in enumerate(totals) if self._is_a_flag(total)}
        others = [(row, self.adder(total)) for row, total in enumerate(totals) if row not in flags]
        rows = np.array([flags.get(row, 0) for row in range(len(totals))])[:, None] * self.size
        cells = self.flags.reshape(-1)

        def add(group: Group) -> NDArray[np.int64]:
            found: NDArray[np.int64] = cells.take(rows + group).astype(np.int64)
            for row, adder in others:
                found[row] = adder(group)
            return found

        return add

    def _is_a_flag(self, total: Sum) -> bool:
        return any(total == value_of(each.variable) and each.variable not in self._wide for each in total.addends)

    def switch(self, cases: Sequence[Effects]) -> Switch:
        """A function that does the effects of each play's own case: all first effects, then all second, and so on."""
        layers = [self._layer(effects) for effects in zip_longest(*cases)]

        def switch(group: Group, chosen: Indexes) -> None:
            for layer in layers:
                layer(group, chosen)

        return layers[0] if len(layers) == 1 else switch

    def _layer(self, effects: Sequence[Effect | None]) -> Switch:
        """For cases with at most one effect each. Those that only put values are done by look-up."""
        puts = [effect for effect in effects if isinstance(effect, Put)]
        if len(puts) == len(effects) and len({put.variable for put in puts}) == 1:
            values = self.values[puts[0].variable]
            table = np.array([put.value for put in puts], values.dtype)
            return lambda group, chosen: values.__setitem__(group, table.take(chosen))
        puts_a_flag, bits = np.zeros((2, len(effects)), np.bool_)
        rows, changes = np.zeros(len(effects), np.intp), {}
        for case, effect in enumerate(effects):
            if isinstance(effect, Put) and effect.variable not in self._wide:
                puts_a_flag[case], rows[case], bits[case] = True, effect.variable, effect.value
            elif effect:
                changes[case] = self.change((effect,))

        def layer(group: Group, chosen: Indexes) -> None:
            if puts and len(plays := puts_a_flag.take(chosen).nonzero()[0]):
                cases = chosen.take(plays)
                self.flags[rows.take(cases), group.take(plays)] = bits.take(cases)
            if changes:
                for case in np.bincount(chosen).nonzero()[0].tolist():
                    if case in changes:
                        changes[case](group.compress(chosen == case))

        return layer

    def change(self, effects: Effects) -> Handler:
        if effects not in self._changes:
            self._changes[effects] = in_turn(map(self._effect, effects))
        return self._changes[effects]

    def _test(self, guard: Guard) -> Test:
        if isinstance(guard, NotNegative) and len(guard.sum.addends) > _LONG_SUM:
            terms = self.adders([Sum(0, (each._replace(factor=1),)) for each in guard.sum.addends])
            factors = np.array([each.factor for each in guard.sum.addends])
            least = -guard.sum.constant
            return lambda group: factors @ terms(group) >= least
        return self._tabled(guard) or _test(guard, self.values, self.variables, self.test)

    def _tabled(self, guard: Guard) -> Test | None:
        """A long guard over two small variables, as that of a win is, becomes one look-up."""
        read = sorted(read_by_guard(guard))
        tests = [test for test, _ in tests_in(guard)]
        if len(read) != 2 or len(tests) < 4 or any(isinstance(test, NotNegative) for test in tests):
            return None
        first, second = (self.variables[index] for index in read)
        if min(first.low, second.low) < 0 or max(first.high, second.high) > 255:
            return None
        width = second.high + 1
        cells = np.arange((first.high + 1) * width)
        grid = dict(zip(read, np.divmod(cells, width), strict=True))

        def on_grid(part: Guard) -> Test:
            return _test(part, grid, self.variables, on_grid)

        table = on_grid(guard)(cells)
        rows, columns = (self.values[index] for index in read)
        return lambda group: table.take(rows.take(group) * width + columns.take(group))

    def _effect(self, effect: Effect) -> Handler:
        match effect:
            case Note(notice):
                return lambda group: self.on_note(notice, group)
            case When():
                return self._branch(effect)
            case Put(index, value):
                values = self.values[index]
                return lambda group: values.__setitem__(group, value)
            case Add(index, amount):
                values, variable = self.values[index], self.variables[index]
                bound, limit = (np.minimum, variable.high) if amount > 0 else (np.maximum, variable.low)
                return lambda group: values.__setitem__(group, bound(values.take(group) + amount, limit))
            case Assign(index, assigned):
                values, variable = self.values[index], self.variables[index]
                if (source := self._copied(assigned, variable)) is not None:
                    return lambda group: values.__setitem__(group, source.take(group))
                total = _adder(assigned, self.values, self.variables)
                return lambda group: values.__setitem__(group, total(group).clip(variable.low, variable.high))
            case _:
                assert_never(effect)

    def _copied(self, total: Sum, into: Variable) -> NDArray[Any] | None:
        """The values of the one variable that a sum is, if they all fit, as those of a hero's counter do."""
        for index in total.variables:
            if (
                total == value_of(index)
                and into.low <= self.variables[index].low <= self.variables[index].high <= into.high
            ):
                return self.values[index]
        return None

    def _branch(self, effect: When) -> Handler:
        test = self.test(effect.guard)
        then, otherwise = (self.change(effects) if effects else None for effects in (effect.then, effect.otherwise))

        def branch(group: Group) -> None:
            mask = test(group)
            passed = np.count_nonzero(mask)
            if then and passed:
                then(group.compress(mask))
            if otherwise and passed < len(group):
                otherwise(group.compress(~mask) if passed else group)

        return branch


def _weigher(values: NDArray[Any], weights: NDArray[np.float64]) -> Callable[[Group], NDArray[np.float64]]:
    """Reads only the rows that have a weight, if most have none."""
    rows = weights.nonzero()[0]
    if 2 * len(rows) > len(weights):
        return lambda group: np.einsum("i,ij->j", weights, values.take(group, 1))
    starts, cells, factors = rows[:, None] * values.shape[1], values.reshape(-1), weights.take(rows)
    return lambda group: np.einsum("i,ij->j", factors, cells.take(starts + group))


def _test(guard: Guard, columns: Columns, variables: list[Variable], test_of: Callable[[Guard], Test]) -> Test:
    match guard:
        case bool():
            return lambda group: np.full(len(group), guard)
        case Within(index, low, high):
            values = columns[index]
            if values.dtype == np.bool_ and low == high == 1:
                is_set: Test = values.take
                return is_set
            if high >= variables[index].high:
                return lambda group: values.take(group) >= low
            if low <= variables[index].low:
                return lambda group: values.take(group) <= high
            return lambda group: (low <= (found := values.take(group))) & (found <= high)
        case NotNegative():
            total = _adder(guard.sum, columns, variables)
            return lambda group: total(group) >= 0
        case Negation():
            opposite = test_of(guard.part)
            return lambda group: ~opposite(group)
        case AllOf() | AnyOf():
            first, *rest = map(test_of, guard.parts)
            join = np.logical_and if isinstance(guard, AllOf) else np.logical_or

            def test(group: Group) -> Mask:
                mask = first(group)
                for part in rest:
                    mask = join(mask, part(group))
                return mask

            return test
        case _:
            assert_never(guard)


def _adder(total: Sum, columns: Columns, variables: list[Variable]) -> Callable[[Group], NDArray[np.int64]]:
    addends = [
        (columns[index], factor, np.array(table), variables[index].low) for index, factor, table in total.addends
    ]

    def add(group: Group) -> NDArray[np.int64]:
        found = np.full(len(group), total.constant, np.int64)
        for column, factor, table, low in addends:
            values = column.take(group)
            if len(table):
                values = table.take(values.astype(np.intp) - low)
            found += values if factor == 1 else np.int64(factor) * values.astype(np.int64)
        return found

    return add
