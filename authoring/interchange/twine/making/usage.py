"""How the plans use each variable, and what follows for the range and the flags that it needs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf, isinf

from authoring.base import limits
from authoring.interchange.twine.formats.expressions import Constant, Special
from authoring.interchange.twine.making.pruning import with_number
from authoring.interchange.twine.meaning.guards import Among, Atom, Guard, OneOf, Range, atoms, hull, mapped
from authoring.interchange.twine.meaning.plan import Plan, Write, guards_of, nested, read_by, shown_by
from authoring.interchange.twine.meaning.values import Sum, as_text

_NOTHING = (Special.UNSET, Special.FALSE, Special.NULL, Special.NOT_A_NUMBER, "", Special.NUMBER)
_STEPS_OF_ROOM = 30


def kind_of(value: Constant | Sum) -> Constant:
    return Special.NUMBER if isinstance(value, Sum | int) else value


@dataclass
class Usage:
    """`guards` are those that ask which kind of value it holds. It `is_exact` if more than thresholds depend on it."""

    writes: list[Write] = field(default_factory=list)
    kinds: dict[OneOf, None] = field(default_factory=dict)
    guards: list[Guard] = field(default_factory=list)
    comparisons: list[Among] = field(default_factory=list)
    is_exact: bool = False
    first_plan: Plan | None = None

    @property
    def is_counted(self) -> bool:
        return self.is_exact or bool(self.comparisons)

    @property
    def is_read(self) -> bool:
        return self.is_counted or bool(self.kinds)

    @property
    def written_kinds(self) -> set[Constant]:
        return {kind_of(write.value) for write in self.writes}

    def is_as_good_as_zero(self, name: str) -> bool:
        """Whenever it holds no number, every condition goes as it would for 0."""
        others = {kind for atom in self.kinds for kind in atom.yes | atom.no}
        for guard in self.guards:
            outcomes = {
                with_number(with_kind(guard, name, kind), name, 0) for kind in others if _is_possible(guard, name, kind)
            }
            if len(outcomes | {with_number(with_kind(guard, name, Special.NUMBER), name, 0)}) > 1:
                return False
        return True

    def classes(self, start: Constant) -> list[list[Constant]]:
        """Values that no condition tells apart are kept as one. The first class needs no flag."""
        kinds = self.written_kinds.union([start], *(atom.yes | atom.no for atom in self.kinds))
        classes: list[list[Constant]] = []
        for kind in sorted(
            kinds, key=lambda kind: (_NOTHING.index(kind) if kind in _NOTHING else 9, kind != start, as_text(kind))
        ):
            fits = (each for each in classes if not any(self.tells_apart(kind, other) for other in each))
            if (found := next(fits, None)) is None:
                classes.append([kind])
            else:
                found.append(kind)
        return classes

    def tells_apart(self, one: Constant, other: Constant) -> bool:
        if Special.TRUE in (one, other) and (one in _NOTHING or other in _NOTHING):
            return True
        return any(
            (one in atom.yes and other in atom.no) or (one in atom.no and other in atom.yes) for atom in self.kinds
        )

    def range(self, name: str, known: Range | None, start: int) -> tuple[int, int, bool]:
        """Its ends, and whether stopping at them can make no difference."""
        values = [start, *(write.value for write in self.writes if isinstance(write.value, int))]
        sums = [write.value for write in self.writes if isinstance(write.value, Sum)]
        low, high = hull(known or ((-inf, inf) if sums else (start, start)), (min(values), max(values)))
        if low >= -limits.NUMBER and high <= limits.NUMBER:
            return int(low), int(max(high, low + 1)), True
        ends = [
            int(end)
            for each in self.comparisons
            for pair in each.ranges
            for end in pair
            if not isinf(end) and end not in each.bounds
        ]
        ends += [int(low) for each in self.comparisons for low, high in each.ranges if low == high]
        steps = [each.constant for each in sums]
        goes_one_way = all(each.terms == ((name, 1),) for each in sums) and (
            min(steps, default=0) >= 0 or max(steps) <= 0
        )
        if goes_one_way and self.comparisons and not self.is_exact:
            wanted, is_safe = (min(values + ends) - 1, max(values + ends) + 1), True
        else:
            largest = max([*map(abs, values + ends), 0]) * 2 + max([*map(abs, steps), 1]) * _STEPS_OF_ROOM
            room = 10 ** len(str(largest)) - 1
            wanted, is_safe = (-room, room), not self.is_counted
        ends_now = max(low, wanted[0], -limits.NUMBER), min(high, wanted[1], limits.NUMBER)
        is_safe &= max(map(abs, wanted)) <= limits.NUMBER or not self.is_counted
        lowest = int(min(ends_now[0], limits.NUMBER - 1))
        return lowest, int(max(ends_now[1], lowest + 1)), is_safe


def _is_possible(guard: Guard, name: str, kind: Constant) -> bool:
    return any(isinstance(atom, OneOf) and atom.name == name and kind in atom.yes | atom.no for atom in atoms(guard))


def with_kind(guard: Guard, name: str, kind: Constant) -> Guard:
    def settled(atom: Atom) -> Guard:
        return kind in atom.yes if isinstance(atom, OneOf) and atom.name == name else atom

    return mapped(guard, settled)


def survey(plans: Iterable[Plan]) -> dict[str, Usage]:
    found: dict[str, Usage] = defaultdict(Usage)
    for plan in plans:
        for step in nested(plan.everything):
            if isinstance(step, Write):
                found[step.name].writes.append(step)
                found[step.name].first_plan = found[step.name].first_plan or plan
            for name in sorted(read_by(step) - {step.name} if isinstance(step, Write) else shown_by(step)):
                found[name].is_exact = True
            for guard in guards_of(step):
                for atom in atoms(guard):
                    if isinstance(atom, OneOf):
                        found[atom.name].kinds[atom] = None
                        found[atom.name].guards.append(guard)
                        continue
                    for name, factor in atom.terms:
                        found[name].comparisons.append(atom)
                        found[name].is_exact |= len(atom.terms) > 1 or factor != 1
    return dict(found)
