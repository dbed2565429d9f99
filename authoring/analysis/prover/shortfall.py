"""What a lost play lacks: changes to its state with which it could still win, none of which can be left out."""

from bisect import bisect_left
from typing import NamedTuple

from authoring.analysis.prover.losing_moves import LosingMoves
from authoring.analysis.prover.search import Searcher, Targets
from authoring.analysis.prover.sets import Sets, States
from authoring.engine.machine import Trace
from authoring.engine.variable import Kind
from authoring.language.game import Card
from authoring.language.logic import NotNegative, Sum, Within, value_of

_BLAMED: tuple[Kind, ...] = (
    "drew", "seen", "discards", "stack", "danger", "psychic", "own", "each", "counter", "in_party", "has",
)  # fmt: skip
"""The kinds that can be blamed. Where there is a choice, an earlier one is spared. All others stay as they are."""
_SURE_WITH_NO_MOVE = ("deal", "hero", "discard")
"""`Escape` counts on some move being open there, as it is in every real play."""


class Shortfall(NamedTuple):
    """At the end of `trace`, these `values` of variables would let it win. With none, nothing would."""

    trace: Trace
    values: dict[int, int]


def shortfall(searcher: Searcher, losing: LosingMoves, before: Trace, points: list[Trace]) -> Shortfall:
    """At the first of these points at which any change would help. The play could still win `before`."""
    # Where they are kept to the reachable states, the sets tie what matters to much that doesn't.
    knows_all = losing.is_solved and losing.covers_every_state
    for trace in points:
        values = _least_change(searcher.sets, losing.sure[trace.node], trace, before.state)
        is_plain = searcher.program.locations[trace.node].role not in _SURE_WITH_NO_MOVE
        if not (is_plain and (knows_all or len(values) == 1)):
            values = _searched(searcher, losing.exits, trace, before.state)
        if values:
            return Shortfall(trace, values)
    return Shortfall(points[-1], {})


def _searched(searcher: Searcher, wins: Targets, trace: Trace, before: int) -> dict[int, int]:
    """A failed search's sets hold all that can win, so no part of a least change into them would do."""
    changed, tracked, values = trace, frozenset[int](), {}
    while (result := searcher.from_trace(changed, wins, known=tracked)).trace is None:
        searcher.budget.spend()
        hope, tracked = result.sets.get(trace.node, searcher.sets.none), result.tracked
        values = _least_change(searcher.sets, hope, trace, before)
        if not values:
            break
        changed = Trace(trace.node, _with_values(searcher.sets, trace.state, values))
    return values


def _least_change(sets: Sets, states: States, trace: Trace, before: int) -> dict[int, int]:
    """The values that take a play's state into the set, if any do.

    What has changed since `before` is blamed first, and a clue of a later chapter last.
    """
    state, chapter = trace.state, sets.machine.program.locations[trace.node].chapter

    def rank(index: int) -> tuple[int, int, int, str]:
        variable = sets.variables[index]
        if variable.kind not in _BLAMED:
            return 0, 0, 0, variable.name
        blame = 3 if (state ^ before) & sets.machine.mask(index) else 2
        if isinstance(variable.owner, Card) and variable.owner.chapter > chapter:
            blame = 1
        return blame, _BLAMED.index(variable.kind), -variable.bits, variable.name

    states, to_change = states & _copies_agree(sets, state), []
    for index in sorted(sets.read_by([states]), key=rank):
        kept = states & sets.only(state, 1 << index)
        if kept == sets.none and sets.variables[index].kind in _BLAMED:
            to_change.append(index)
        else:
            states = kept
    for index in to_change:
        # Its bits can hold more than its range.
        states &= sets.of(NotNegative(Sum(sets.variables[index].high).plus(value_of(index), -1)))
    values = {}
    for index in to_change if states != sets.none else ():
        values[index] = _nearest(sets, states, index, sets.machine.value(state, index))
        states &= sets.of(Within(index, values[index], values[index]))
    return values


def _copies_agree(sets: Sets, state: int) -> States:
    """The states in which each counter that every hero has reads as that of this state's active hero."""
    variables, states = sets.machine.program.variables, sets.all
    party = variables.party
    for name, copy in party.each.items():
        own = party.own[name][party.heroes[sets.machine.value(state, party.active)]]
        states &= sets.of(variables.within(value_of(copy).plus(value_of(own), -1), 0, 0))
    return states


def _nearest(sets: Sets, states: States, index: int, value: int) -> int:
    variable = sets.variables[index]

    def has_any(low: int, high: int) -> bool:
        return states & sets.of(Within(index, max(low, variable.low), min(high, variable.high))) != sets.none

    gap = bisect_left(range(variable.high - variable.low), True, key=lambda gap: has_any(value - gap, value + gap))
    return value + gap if has_any(value, value + gap) else value - gap


def _with_values(sets: Sets, state: int, values: dict[int, int]) -> int:
    for index, value in values.items():
        state = sets.machine.with_value(state, index, value)
    return state
