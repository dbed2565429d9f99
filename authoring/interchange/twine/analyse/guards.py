"""Conditions on a story's variables, kept in their simplest form."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import inf

from authoring.interchange.twine.parse.expr import Constant

Range = tuple[float, float]
"""Of whole numbers, with both ends. An end may be infinite."""
Terms = tuple[tuple[str, int], ...]
"""Variables, each with its factor."""


@dataclass(frozen=True, slots=True)
class OneOf:
    """A variable holds one of `yes`. It may otherwise hold one of `no`, and nothing else."""

    name: str
    yes: frozenset[Constant]
    no: frozenset[Constant]


@dataclass(frozen=True, slots=True)
class Among:
    """A sum lies in one of the ranges. It can't lie outside `bounds`."""

    terms: Terms
    ranges: tuple[Range, ...]
    bounds: Range


@dataclass(frozen=True, slots=True)
class Every:
    parts: tuple["Guard", ...]


@dataclass(frozen=True, slots=True)
class Some:
    parts: tuple["Guard", ...]


Atom = OneOf | Among
Guard = bool | Atom | Every | Some


def one_of(name: str, yes: Iterable[Constant], no: Iterable[Constant]) -> Guard:
    atom = OneOf(name, frozenset(yes), frozenset(no))
    return atom if atom.yes and atom.no else bool(atom.yes)


def among(terms: Terms, ranges: Iterable[Range], bounds: Range) -> Guard:
    clipped = ((max(low, bounds[0]), min(high, bounds[1])) for low, high in ranges)
    kept = tuple(sorted(each for each in clipped if each[0] <= each[1] and each[0] != inf and each[1] != -inf))
    return Among(terms, kept, bounds) if kept and kept != (bounds,) else bool(kept)


def negated(guard: Guard) -> Guard:
    match guard:
        case OneOf():
            return OneOf(guard.name, guard.no, guard.yes)
        case Among():
            lows, highs = [-inf, *(high + 1 for _, high in guard.ranges)], [*(low - 1 for low, _ in guard.ranges), inf]
            return among(guard.terms, zip(lows, highs, strict=True), guard.bounds)
        case Every():
            return Some(tuple(map(negated, guard.parts)))
        case Some():
            return Every(tuple(map(negated, guard.parts)))
    return not guard


def _subject(atom: Atom) -> str | Terms:
    return atom.name if isinstance(atom, OneOf) else atom.terms


def _both(first: Guard, second: Atom) -> Guard:
    if isinstance(first, OneOf) and isinstance(second, OneOf):
        return one_of(first.name, first.yes & second.yes, first.no | second.no)
    if isinstance(first, Among) and isinstance(second, Among):
        shared = [(max(a[0], b[0]), min(a[1], b[1])) for a in first.ranges for b in second.ranges]
        return among(first.terms, shared, hull(first.bounds, second.bounds))
    return second if first else False


def hull(first: Range, second: Range) -> Range:
    return min(first[0], second[0]), max(first[1], second[1])


def conjuncts(guard: Guard) -> tuple[Guard, ...]:
    if guard is True:
        return ()
    return guard.parts if isinstance(guard, Every) else (guard,)


def every(*guards: Guard) -> Guard:
    parts: dict[object, Guard] = {}
    for part in (each for guard in guards for each in conjuncts(guard)):
        if isinstance(part, Atom):
            parts[_subject(part)] = _both(parts.get(_subject(part), True), part)
        else:
            parts[part] = part
    if any(part is False for part in parts.values()):
        return False
    kept = tuple(part for part in parts.values() if part is not True)
    if len(kept) < 2:
        return kept[0] if kept else True
    facts = Every(tuple(part for part in kept if isinstance(part, Atom)))
    simpler = tuple(given(part, facts) if isinstance(part, Some) else part for part in kept)
    return Every(kept) if simpler == kept else every(*simpler)


def some(*guards: Guard) -> Guard:
    guards = tuple(guard for guard in guards if guard is not False)
    if len(guards) < 2:
        return guards[0] if guards else False
    shared = [part for part in conjuncts(guards[0]) if all(part in conjuncts(other) for other in guards[1:])]
    if shared:
        rests = (every(*(part for part in conjuncts(guard) if part not in shared)) for guard in guards)
        return every(*shared, some(*rests))
    return negated(every(*map(negated, guards)))


def mapped(guard: Guard, change: Callable[[Atom], Guard]) -> Guard:
    if isinstance(guard, Every | Some):
        parts = tuple(mapped(part, change) for part in guard.parts)
        if parts == guard.parts:
            return guard
        return every(*parts) if isinstance(guard, Every) else some(*parts)
    return guard if isinstance(guard, bool) else change(guard)


def given(guard: Guard, fact: Guard) -> Guard:
    """The guard, where the fact is known to hold."""
    known = {_subject(each): each for each in conjuncts(fact) if isinstance(each, Atom)}

    def settled(atom: Atom) -> Guard:
        other = known.get(_subject(atom))
        if isinstance(atom, OneOf) and isinstance(other, OneOf):
            return one_of(atom.name, atom.yes & other.yes, atom.no & other.yes)
        if isinstance(atom, Among) and isinstance(other, Among):
            if _both(other, atom) is False:
                return False
            opposite = negated(atom)
            if isinstance(opposite, Among) and _both(other, opposite) is False:
                return True
        return atom

    return mapped(guard, settled) if known else guard


def atoms(guard: Guard) -> Iterator[Atom]:
    if isinstance(guard, Every | Some):
        for part in guard.parts:
            yield from atoms(part)
    elif not isinstance(guard, bool):
        yield guard


def names_of(guard: Guard) -> set[str]:
    return {name for atom in atoms(guard) for name in ([atom.name] if isinstance(atom, OneOf) else dict(atom.terms))}


def with_kind(guard: Guard, name: str, kind: Constant) -> Guard:
    """The guard, where the variable holds that kind of value."""
    return mapped(guard, lambda atom: kind in atom.yes if isinstance(atom, OneOf) and atom.name == name else atom)


def with_number(guard: Guard, name: str, number: int) -> Guard:
    """The guard, where the variable holds that number, as far as it is compared alone."""

    def settled(atom: Atom) -> Guard:
        if isinstance(atom, Among) and len(atom.terms) == 1 and atom.terms[0][0] == name:
            return any(low <= number * atom.terms[0][1] <= high for low, high in atom.ranges)
        return atom

    return mapped(guard, settled)
