"""Runs the core. A state is one integer, with a few bits for each variable, so it is cheap to copy and hash."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from authoring.engine.logic import Effects, Guard
from authoring.engine.program import Action, Edge, Menu, Program

Test = Callable[[int], Any]
Change = Callable[[int], int]
Way = tuple[str | None, Test | None, Change | None]


class Trace(NamedTuple):
    """A place and a state, with the play that led there."""

    node: int
    state: int
    before: "Trace | None" = None
    edge: Edge | None = None
    move: str | None = None

    def unwound(self, since: "Trace | None" = None) -> list["Trace"]:
        """From the start, or from just after `since`, up to here."""
        traces = []
        trace: Trace | None = self
        while trace is not None and trace is not since:
            traces.append(trace)
            trace = trace.before
        return traces[::-1]

    def moves(self) -> list[str]:
        return [trace.move for trace in self.unwound() if trace.move]


class Machine:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.variables = program.variables.all
        self.shifts = [0, *accumulate(variable.bits for variable in self.variables)]
        state = sum((each.start - each.low) << shift for each, shift in zip(self.variables, self.shifts, strict=False))
        self.start = Trace(program.starts[0], state)
        self._ways: dict[Edge | Menu, list[Way]] = {}
        self._actions: dict[Action, Way] = {}

    def mask(self, variable: int) -> int:
        return ((1 << self.variables[variable].bits) - 1) << self.shifts[variable]

    def value(self, state: int, variable: int) -> int:
        return ((state & self.mask(variable)) >> self.shifts[variable]) + self.variables[variable].low

    def holds(self, guard: Guard, state: int) -> bool:
        return bool(self._test(guard)(state))

    def ways(self, edge: Edge) -> list[Way]:
        key = edge.menu or edge
        if key not in self._ways:
            self._ways[key] = [self._way(action) for action in edge.actions]
        return self._ways[key]

    def along(self, trace: Trace, edge: Edge) -> Iterator[Trace]:
        state = trace.state
        for move, test, change in self.ways(edge):
            if test is None or test(state):
                yield Trace(edge.target, change(state) if change else state, trace, edge, move)

    def successors(self, trace: Trace) -> Iterator[Trace]:
        for edge in self.program.locations[trace.node].edges:
            yield from self.along(trace, edge)

    def notes(self, trace: Trace) -> list[str]:
        """The notes among the effects that led to this point."""
        if trace.before is None or trace.edge is None:
            return []
        notes: list[str] = []

        def run(effects: Effects, state: int) -> int:
            for effect in effects:
                if effect[0] == "note":
                    notes.append(effect[1])
                elif effect[0] == "if":
                    state = run(effect[2] if self.holds(effect[1], state) else effect[3], state)
                else:
                    state = self._effect(effect)(state)
            return state

        run(next(action for action in trace.edge.actions if action.move == trace.move).effects, trace.before.state)
        return notes

    def _way(self, action: Action) -> Way:
        way = self._actions.get(action)
        if way is None:
            test = None if action.guard is True else self._test(action.guard)
            way = self._actions[action] = (action.move, test, self._change(action.effects) if action.effects else None)
        return way

    def _test(self, guard: Guard) -> Test:
        if isinstance(guard, bool):
            return lambda state: guard
        if guard[0] == "in":
            _, variable, low, high = guard
            mask, shift, base = self.mask(variable), self.shifts[variable], self.variables[variable].low
            least, most = (low - base) << shift, (high - base) << shift
            return lambda state: least <= state & mask <= most
        first, *rest = map(self._test, guard[1:])
        if guard[0] == "not":
            return lambda state: not first(state)
        if len(rest) == 1 and guard[0] == "and":
            second = rest[0]
            return lambda state: first(state) and second(state)
        combine = all if guard[0] == "and" else any
        parts = [first, *rest]
        return lambda state: combine([part(state) for part in parts])

    def _change(self, effects: Effects) -> Change:
        parts = [self._effect(effect) for effect in effects if effect[0] != "note"]
        if len(parts) == 1:
            return parts[0]

        def change(state: int) -> int:
            for part in parts:
                state = part(state)
            return state

        return change

    def _effect(self, effect: Effects) -> Change:
        if effect[0] == "if":
            test, then, otherwise = self._test(effect[1]), self._change(effect[2]), self._change(effect[3])
            return lambda state: then(state) if test(state) else otherwise(state)
        verb, index, number = effect
        variable, mask, shift = self.variables[index], self.mask(index), self.shifts[index]
        others, top = ~mask, (variable.high - variable.low) << shift
        if verb == "set":
            bits = (number - variable.low) << shift
            return lambda state: state & others | bits
        amount = number << shift
        return lambda state: state & others | min(max((state & mask) + amount, 0), top)
