"""How the plans use each variable, and what follows for the range and the flags that it needs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf, isinf

from authoring.base import limits
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import Among, Guard, OneOf, Range, atoms, hull, with_kind, with_number
from authoring.interchange.twine.analyse.hidden_names import kept_as
from authoring.interchange.twine.analyse.values import Sum, as_text
from authoring.interchange.twine.parse.expr import Constant, Special

_NOTHING = (Special.UNSET, Special.FALSE, Special.NULL, Special.NOT_A_NUMBER, "", Special.NUMBER)
_STEPS_OF_ROOM = 30


def kind_of(value: Constant | Sum) -> Constant:
    return Special.NUMBER if isinstance(value, Sum | int) else value


@dataclass
class Usage:
    """What is done with one variable."""

    writes: list[ir.Write] = field(default_factory=list)
    kinds: dict[OneOf, None] = field(default_factory=dict)
    guards: list[Guard] = field(default_factory=list)
    """The whole guards in which the questions of `kinds` stand."""
    comparisons: list[Among] = field(default_factory=list)
    is_exact: bool = False
    """More depends on its number than which thresholds it has passed."""
    first_plan: ir.Plan | None = None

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
        for guard in self.guards:
            asked = [atom.yes | atom.no for atom in atoms(guard) if isinstance(atom, OneOf) and atom.name == name]
            kinds = frozenset([Special.NUMBER]).union(*asked)
            if len({with_number(with_kind(guard, name, kind), name, 0) for kind in kinds}) > 1:
                return False
        return True

    def classes(self, start: Constant) -> list[list[Constant]]:
        """Values that no condition tells apart are kept as one. The first class needs no flag."""
        kinds = self.written_kinds.union([start], *(atom.yes | atom.no for atom in self.kinds))
        classes: list[list[Constant]] = []
        others = sorted(kinds.difference(_NOTHING), key=lambda kind: (kind != start, as_text(kind)))
        for kind in (*(each for each in _NOTHING if each in kinds), *others):
            for each in classes:
                if not any(self.tells_apart(kind, other) for other in each):
                    each.append(kind)
                    break
            else:
                classes.append([kind])
        return classes

    def tells_apart(self, one: Constant, other: Constant) -> bool:
        if Special.TRUE in (one, other) and (one in _NOTHING or other in _NOTHING):
            return True
        return any({one, other} & atom.yes and {one, other} & atom.no for atom in self.kinds)

    def range(self, name: str, known: Range | None, start: int) -> tuple[int, int, bool]:
        """The ends of its counter, and whether stopping at them can make no difference."""
        values = [start, *(write.value for write in self.writes if isinstance(write.value, int))]
        sums = [write.value for write in self.writes if isinstance(write.value, Sum)]
        low, high = hull(known or ((-inf, inf) if sums else (start, start)), (min(values), max(values)))
        if low >= -limits.NUMBER and high <= limits.NUMBER:
            return int(low), int(max(high, low + 1)), True
        values += (int(end) for each in self.comparisons for end in _thresholds(each))
        steps = [each.constant for each in sums]
        only_adds = all(each.terms == ((name, 1),) for each in sums)
        goes_one_way = only_adds and (min(steps, default=0) >= 0 or max(steps) <= 0)
        if goes_one_way and self.comparisons and not self.is_exact:
            # Once it is past its last threshold, it stays past it.
            least, most = min(values) - 1, max(values) + 1
            is_safe = max(-least, most) <= limits.NUMBER
        else:
            largest = max(map(abs, values)) * 2 + max([*map(abs, steps), 1]) * _STEPS_OF_ROOM
            most = 10 ** len(str(largest)) - 1
            least, is_safe = -most, not self.is_counted
        lowest = int(min(max(low, least, -limits.NUMBER), limits.NUMBER - 1))
        return lowest, int(max(min(high, most, limits.NUMBER), lowest + 1)), is_safe


def _thresholds(comparison: Among) -> Iterator[float]:
    for low, high in comparison.ranges:
        yield from (end for end in (low, high) if low == high or not (isinf(end) or end in comparison.bounds))


def survey(plans: Iterable[ir.Plan]) -> dict[str, Usage]:
    found: dict[str, Usage] = defaultdict(Usage)
    for plan in plans:
        for step in ir.nested(plan.everything):
            if isinstance(step, ir.Write):
                found[step.name].writes.append(step)
                found[step.name].first_plan = found[step.name].first_plan or plan
            for name in sorted(ir.read_by(step) - {step.name} if isinstance(step, ir.Write) else ir.shown_by(step)):
                found[kept_as(name)].is_exact = True
            for guard in ir.guards_of(step):
                for atom in atoms(guard):
                    if isinstance(atom, OneOf):
                        found[atom.name].kinds[atom] = None
                        found[atom.name].guards.append(guard)
                        continue
                    for name, factor in atom.terms:
                        found[kept_as(name)].comparisons.append(atom)
                        found[kept_as(name)].is_exact |= len(atom.terms) > 1 or factor != 1
    return dict(found)
