"""Rule of play 10, and caps: what a change does to a counter, and when that brings it to an end."""

from typing import NamedTuple

from authoring.engine.variables import Variables
from authoring.language.logic import Add, Assign, Effects, Guard, Put, Sum, When, all_of, any_of, value_of
from authoring.language.scripts import Bound


class Change(NamedTuple):
    """What setting a counter does, and when that brings it to each end, by the state before the effects."""

    effects: Effects
    reaches: dict[Bound, Guard]


def change(variables: Variables, name: str, value: Sum) -> Change:
    index, cap = variables.counter(name), variables.game.counters[name].cap
    counter, old = variables.all[index], value_of(index)
    effects = _assigned(variables, index, value)

    def at_most(first: Sum, second: Sum) -> Guard:
        return variables.within(first.plus(second, -1), None, 0)

    can_fill: Guard = True
    if cap:
        limit = value_of(variables.counter(cap.value))
        is_free = any_of([at_most(value, limit), at_most(value, old)])
        if is_free is not True:
            # It rises only as far as its cap, and stays where it is if it was above that already.
            capped = When(at_most(old, limit), _assigned(variables, index, limit))
            effects = (When(is_free, effects, (capped,)),)
        can_fill = variables.within(limit, counter.high, None)
    empties = [variables.within(old, counter.low + 1, None), variables.within(value, None, counter.low)]
    fills = [variables.within(old, None, counter.high - 1), variables.within(value, counter.high, None), can_fill]
    least, most = variables.bounds(value.plus(old, -1))
    effects += variables.party.stored(name)
    return Change(effects, {"at_min": all_of([least < 0, *empties]), "at_max": all_of([most > 0, *fills])})


def _assigned(variables: Variables, index: int, value: Sum) -> Effects:
    if not value.addends:
        return (Put(index, min(max(value.constant, variables.all[index].low), variables.all[index].high)),)
    if value.addends == value_of(index).addends:
        return (Add(index, value.constant),)
    return (Assign(index, value),)
