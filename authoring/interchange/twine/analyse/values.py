"""What operators make of plain values, in JavaScript and in Harlowe."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from authoring.interchange.twine.analyse.guards import Guard, Terms, negated
from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Constant, Expression, Op, Special
from authoring.interchange.twine.parse.formats import StoryFormat


@dataclass(frozen=True, slots=True)
class Sum:
    """A whole number that varies in play."""

    terms: Terms
    constant: int = 0


@dataclass(frozen=True, slots=True)
class Bag:
    """A list that changes in play: each possible member, with when it is there."""

    members: tuple[tuple[Constant, Guard], ...]
    name: str = ""


@dataclass(frozen=True, slots=True)
class Record:
    """The fields of a variable that holds an object, or of one that is written out.

    A list of objects, or one whose places are assigned to, `is_list`, and has a field for each place.
    """

    fields: tuple[tuple[str, Expression], ...]
    name: str = ""
    is_list: bool = False
    length: int | None = None
    """Of a list, if it is always the same."""

    @classmethod
    def of_list(cls, members: Sequence[Expression], first: int) -> "Record":
        return cls(tuple((str(at), each) for at, each in enumerate(members, first)), is_list=True, length=len(members))


Value = Constant | Sum | Bag | Record
_LONGEST_TEXT = 2000
_ARITHMETIC: dict[Op, Callable[..., float]] = {
    Op.PLUS: operator.add,
    Op.MINUS: operator.sub,
    Op.TIMES: operator.mul,
    Op.DIVIDED: operator.truediv,
    Op.MODULO: math.fmod,
    Op.MIN: min,
    Op.MAX: max,
    Op.FLOOR: math.floor,
    Op.CEILING: math.ceil,
    Op.TRUNCATE: math.trunc,
    Op.ROUND: lambda value: math.floor(value + 0.5),
    Op.ABSOLUTE: abs,
    Op.AS_NUMBER: lambda value: value,
}
_ON_TEXT: dict[Op, Callable[[str], str]] = {
    Op.UPPER: str.upper,
    Op.LOWER: str.lower,
    Op.UPPER_FIRST: lambda text: text[:1].upper() + text[1:],
    Op.TRIM: str.strip,
}


def truth(holds: bool) -> Special:
    return Special.TRUE if holds else Special.FALSE


def true_when(guard: Guard) -> list[tuple[Guard, Special]]:
    return [(guard, Special.TRUE), (negated(guard), Special.FALSE)]


def length_of(value: Value) -> int | None:
    """Of a list that always has the same."""
    if isinstance(value, Record):
        return value.length
    return len(value) if isinstance(value, tuple) else None


def added(first: Sum | int, second: Sum | int, factor: int = 1) -> Sum | int:
    """The first, and the second so many times."""
    left, right = (each if isinstance(each, Sum) else Sum((), each) for each in (first, second))
    factors = dict(left.terms)
    for name, times in right.terms:
        factors[name] = factors.get(name, 0) + times * factor
    terms, constant = tuple(each for each in factors.items() if each[1]), left.constant + right.constant * factor
    return Sum(terms, constant) if terms else constant


def as_text(value: Constant) -> str:
    if isinstance(value, tuple):
        return ",".join(map(as_text, value))
    return value.value if isinstance(value, Special) else str(value)


def as_number(value: Constant) -> float:
    """The number that JavaScript takes the value for."""
    if isinstance(value, int | float):
        return value
    if isinstance(value, Special):
        return {Special.TRUE: 1, Special.FALSE: 0, Special.NULL: 0}.get(value, math.nan)
    text = as_text(value).strip()
    return float(text or 0) if re.fullmatch(r"(-?[0-9]{1,15}(\.[0-9]{1,15})?)?", text) else math.nan


def is_truthy(value: Constant) -> bool:
    return value is Special.TRUE if isinstance(value, Special) else isinstance(value, tuple) or bool(value)


def applied(op: Op, values: list[Constant], format: StoryFormat) -> Constant:
    """What the operator makes of the values."""
    first, last = values[0], values[-1]
    if op in (Op.SAME, Op.ALIKE):
        return truth(_are_alike(first, last) if op is Op.ALIKE else first == last and first is not Special.NOT_A_NUMBER)
    if op is Op.TEXT or (op is Op.PLUS and _makes_text(values, format)):
        if len(text := "".join(map(as_text, values))) > _LONGEST_TEXT:
            raise expr.UnreadableError
        return text
    if op in _ON_TEXT:
        return _ON_TEXT[op](first) if isinstance(first, str) else Special.FAULT
    if op is Op.SUBSTRING:
        match values:
            case [str(whole), int(start), int(end)] if 0 < start <= end:
                return whole[start - 1 : end]
        raise expr.UnreadableError
    if op is Op.JOIN and isinstance(first, tuple):
        return (as_text(last) if len(values) > 1 else ",").join(map(as_text, first))
    if op is Op.CONTAINS:
        if isinstance(first, str):
            return truth(as_text(last) in first)
        return truth(last in first) if isinstance(first, tuple) else Special.FAULT
    if op is Op.MEMBER:
        return _member(first, last, format)
    are_numbers = all(isinstance(each, int | float) for each in values)
    if not (are_numbers or format.converts_values or op is Op.AS_NUMBER):
        return Special.FAULT
    if op in (Op.LESS, Op.AT_MOST):
        if isinstance(first, str) and isinstance(last, str):
            return truth(first < last if op is Op.LESS else first <= last)
        return truth((operator.lt if op is Op.LESS else operator.le)(as_number(first), as_number(last)))
    return _calculated(op, list(map(as_number, values)))


def _makes_text(values: list[Constant], format: StoryFormat) -> bool:
    are_texts = [isinstance(each, str) for each in values]
    return any(are_texts) if format.converts_values else all(are_texts)


def _are_alike(first: Constant, second: Constant) -> bool:
    nothing = (Special.UNSET, Special.NULL)
    if first in nothing or second in nothing:
        return first in nothing and second in nothing
    return first == second if type(first) is type(second) is str else as_number(first) == as_number(second)


def _member(owner: Constant, key: Constant, format: StoryFormat) -> Constant:
    if not isinstance(owner, str | tuple):
        return Special.FAULT if owner in (Special.UNSET, Special.NULL) else format.missing
    if key in ("length", "size"):
        return len(owner)
    if not isinstance(key, int):
        raise expr.UnreadableError
    index = len(owner) + key if key < 0 and format.first_index else key - format.first_index
    return owner[index] if 0 <= index < len(owner) else format.missing


def _calculated(op: Op, numbers: list[float]) -> Constant:
    if op not in _ARITHMETIC:
        raise expr.UnreadableError
    if any(map(math.isnan, numbers)):
        return Special.NOT_A_NUMBER
    try:
        result = _ARITHMETIC[op](*numbers)
    except (ArithmeticError, TypeError, ValueError) as error:
        raise expr.UnreadableError from error
    if abs(result) > 1e15:
        raise expr.UnreadableError
    return int(result) if result == int(result) else result
