"""Guards and effects over numbered variables. They are nested tuples, so they hash and save as JSON.

A guard is True, False, ("in", variable, low, high), ("not", guard), ("and", *guards) or ("or", *guards).
An effect is ("set", variable, value), ("add", variable, amount), which stays within the variable's range,
("if", guard, effects, effects), or ("note", name), which changes nothing and tells a player what happened.
"""

from collections.abc import Iterable, Iterator
from typing import Any

Guard = Any
Effects = tuple[Any, ...]


def flag(variable: int) -> Guard:
    return ("in", variable, 1, 1)


def negated(guard: Guard) -> Guard:
    if isinstance(guard, bool):
        return not guard
    return guard[1] if guard[0] == "not" else ("not", guard)


def all_of(guards: Iterable[Guard]) -> Guard:
    return _joined("and", True, guards)


def any_of(guards: Iterable[Guard]) -> Guard:
    return _joined("or", False, guards)


def _joined(word: str, neutral: bool, guards: Iterable[Guard]) -> Guard:
    parts = [guard for guard in guards if guard is not neutral]
    if (not neutral) in parts:
        return not neutral
    if not parts:
        return neutral
    return parts[0] if len(parts) == 1 else (word, *parts)


def among(variable: int, values: Iterable[int]) -> Guard:
    """The variable has one of these values, which come in rising order."""
    ranges: list[list[int]] = []
    for value in values:
        if ranges and ranges[-1][1] == value - 1:
            ranges[-1][1] = value
        else:
            ranges.append([value, value])
    return any_of(("in", variable, low, high) for low, high in ranges)


def ranges_in(guard: Guard, wanted: bool = True) -> Iterator[tuple[int, int, int, bool]]:
    """Each variable with its range, and whether the guard wants it inside that range."""
    if isinstance(guard, bool):
        return
    if guard[0] == "in":
        yield guard[1], guard[2], guard[3], wanted
    else:
        for part in guard[1:]:
            yield from ranges_in(part, wanted != (guard[0] == "not"))


def read_by_guard(guard: Guard) -> frozenset[int]:
    return frozenset(found[0] for found in ranges_in(guard))


def read_by_effects(effects: Effects) -> set[int]:
    read: set[int] = set()
    for effect in effects:
        if effect[0] == "if":
            read |= read_by_guard(effect[1]) | read_by_effects(effect[2] + effect[3])
    return read
