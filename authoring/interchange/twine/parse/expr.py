"""The code inside macros, whatever its language."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto


class Special(Enum):
    """True and false are here because Python takes its own for 1 and 0, and Twine doesn't."""

    UNSET = "unset"
    NULL = "null"
    NOT_A_NUMBER = "not a number"
    FALSE = "false"
    TRUE = "true"
    FAULT = "an error"
    # What a variable holds, where the details are kept apart or aren't known.
    NUMBER = "a number"
    LIST = "a list"
    RECORD = "a record"
    OPAQUE = "unknown"


NO_VALUE = (Special.UNSET, Special.NULL, Special.NOT_A_NUMBER)
Constant = int | float | str | Special | tuple["Constant", ...]


class Op(Enum):
    AND = auto()
    OR = auto()
    NOT = auto()
    SAME = auto()
    ALIKE = auto()
    """JavaScript's `==`."""
    LESS = auto()
    AT_MOST = auto()
    DEFINED = auto()
    ELIDED = auto()
    """Harlowe's `$a or $b is 3`: the first operand if it is true or false, or else the second, a comparison."""
    CHOOSE = auto()
    FALLBACK = auto()
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    DIVIDED = auto()
    MODULO = auto()
    MIN = auto()
    MAX = auto()
    FLOOR = auto()
    CEILING = auto()
    ROUND = auto()
    TRUNCATE = auto()
    ABSOLUTE = auto()
    AS_NUMBER = auto()
    UPPER = auto()
    LOWER = auto()
    UPPER_FIRST = auto()
    TRIM = auto()
    SUBSTRING = auto()
    TEXT = auto()
    JOIN = auto()
    LIST = auto()
    RECORD = auto()
    MEMBER = auto()
    CONTAINS = auto()
    WITH = auto()
    WITH_UNIQUE = auto()
    WITHOUT = auto()
    RANDOM = auto()
    EITHER = auto()
    SPREAD = auto()
    """Among the operands of EITHER, a list that stands for its members."""
    FRACTION = auto()
    """`Math.random()`."""
    VISITS = auto()
    """To a passage, counting the present one."""
    HISTORY = auto()
    """The passages that have been left."""
    HISTORY_WHERE = auto()
    """How many of them meet a condition on `EACH_PASSAGE`."""
    PASSAGE = auto()
    PREVIOUS = auto()
    UNDO = auto()
    TAGS = auto()
    SAVED = auto()
    """Whether there is a saved game."""
    UNREADABLE = auto()


IN_PLACE = (Op.WITH, Op.WITH_UNIQUE, Op.WITHOUT)


@dataclass(frozen=True, slots=True)
class Literal:
    value: Constant


@dataclass(frozen=True, slots=True)
class Name:
    """A story variable, without its `$`. A temporary one starts with TEMPORARY."""

    name: str


@dataclass(frozen=True, slots=True)
class Call:
    op: Op
    operands: tuple["Expression", ...] = ()


Expression = Literal | Name | Call
TEMPORARY = "~"
SETUP_FIELD = "setup "
"""Starts the name of a field of SugarCube's `setup`."""
TRUE, FALSE, UNSET, FAULT = (Literal(each) for each in (Special.TRUE, Special.FALSE, Special.UNSET, Special.FAULT))
UNREADABLE, PASSAGE, PREVIOUS, UNDO = (Call(each) for each in (Op.UNREADABLE, Op.PASSAGE, Op.PREVIOUS, Op.UNDO))
SAVED = Call(Op.SAVED)
EACH_PASSAGE = Name("each passage")
STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""


class UnreadableError(Exception):
    """Code that can't be parsed, or whose value can't be worked out."""


def call(op: Op, *operands: Expression) -> Call:
    return Call(op, operands)


def either_of(*lists: Expression) -> Call:
    return Call(Op.EITHER, tuple(call(Op.SPREAD, each) for each in lists))


def temporary(name: str) -> Name:
    return Name(TEMPORARY + name)


def member(owner: Expression, key: str | int) -> Call:
    return call(Op.MEMBER, owner, Literal(key))


def variable(word: str) -> Name | None:
    """`$gold` or `_draw`, in Harlowe and SugarCube."""
    if len(word) < 2 or word[0] not in "$_":
        return None
    return Name(word[1:]) if word[0] == "$" else temporary(word[1:])


def joined(op: Op, operands: list[Expression], empty: Expression) -> Expression:
    """The operands, all joined by the operator. They are balanced, so that a long list makes no deep tree."""
    if len(operands) < 2:
        return operands[0] if operands else empty
    half = len(operands) // 2
    return call(op, joined(op, operands[:half], empty), joined(op, operands[half:], empty))


def compared(sign: str, left: Expression, right: Expression) -> Call:
    op = Op.AT_MOST if "=" in sign else Op.LESS
    return call(op, left, right) if "<" in sign else call(op, right, left)


def within(expression: Expression) -> Iterator[Expression]:
    yield expression
    if isinstance(expression, Call):
        for operand in expression.operands:
            yield from within(operand)


def names_in(expression: Expression) -> set[str]:
    return {each.name for each in within(expression) if isinstance(each, Name)}


def draws_at_random(expression: Expression) -> bool:
    return any(isinstance(each, Call) and each.op in (Op.RANDOM, Op.EITHER) for each in within(expression))


def root_name(target: Expression) -> str | None:
    """The variable that an assignment to this changes."""
    while isinstance(target, Call) and target.op is Op.MEMBER:
        target = target.operands[0]
    return target.name if isinstance(target, Name) else None


def text_of(expression: Expression | None) -> str | None:
    return expression.value if isinstance(expression, Literal) and isinstance(expression.value, str) else None


def substituted(expression: Expression, values: Mapping[Expression, Expression]) -> Expression:
    if expression in values:
        return values[expression]
    if not isinstance(expression, Call):
        return expression
    operands = tuple(substituted(each, values) for each in expression.operands)
    # A draw that is asked about twice must stay one object.
    return expression if operands == expression.operands else Call(expression.op, operands)


def plain_literal(token: str) -> Literal | None:
    """A string or a number, which Harlowe and JavaScript write alike."""
    if token[0] in "\"'" and len(token) > 1:
        return Literal(unquoted(token))
    return Literal(_number(token)) if re.fullmatch(r"[0-9]*\.?[0-9]+", token) else None


def _number(text: str) -> int | float:
    if len(text.partition(".")[0]) > 15:
        raise UnreadableError
    return int(float(text)) if float(text).is_integer() else float(text)


def unquoted(text: str) -> str:
    escapes = {"n": "\n", "t": " "}
    return re.sub(r"(?s)\\(.?)", lambda found: escapes.get(found[1], found[1]), text[1:-1])


class Tokens:
    """A cursor for the parsers. Past the end there is the empty token."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens, self.at = tokens, 0

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else ""

    def next(self) -> str:
        if not self.peek():
            raise UnreadableError
        self.at += 1
        return self.tokens[self.at - 1]

    def take(self, *wanted: str) -> str:
        return self.next() if self.peek() in wanted else ""

    def expect(self, wanted: str) -> None:
        if self.next() != wanted:
            raise UnreadableError

    def listed(self, closing: str, item: Callable[[], Expression]) -> list[Expression]:
        """Items with commas between them, up to the closing bracket."""
        items = []
        while not self.take(closing):
            items.append(item())
            if self.peek() != closing:
                self.expect(",")
        return items
