"""Conditions such as `has 4 and not psychic >= 6`, and their parser."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from authoring.base import limits
from authoring.base.ids import canonical, is_id
from authoring.base.spans import Span, Written

TRACK_NAMES = ("psychic", "level", "danger")
Verb = Literal["has", "drew", "seen"]
VERBS: dict[str, Verb] = {"has": "has", "drew": "drew", "seen": "seen"}
RESERVED = (*TRACK_NAMES, *VERBS, "not", "and", "or", "otherwise")
OPERATORS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}
OPPOSITE = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "==": "!=", "!=": "=="}
_TOKEN = re.compile(r"[()]|[<>=!]+|[^\s()<>=!]+")
_MEANT = {"=": "==", "=>": ">=", "=<": "<=", "<>": "!=", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not"}


@dataclass(frozen=True, slots=True)
class Fact:
    """`has`, `drew` or `seen`, and an id."""

    verb: Verb
    id: str
    span: Span

    @property
    def series(self) -> Literal["card", "clue"]:
        return series_of_verb(self.verb)


@dataclass(frozen=True, slots=True)
class Comparison:
    name: str
    operator: str
    number: int
    span: Span

    @property
    def is_track(self) -> bool:
        return self.name in TRACK_NAMES


@dataclass(frozen=True, slots=True)
class Not:
    part: "Expression"


@dataclass(frozen=True, slots=True)
class Joined:
    word: Literal["and", "or"]
    parts: tuple["Expression", ...]


Expression = Fact | Comparison | Not | Joined


class Condition(NamedTuple):
    """An `if`. Its expression is None for `otherwise`."""

    expression: Expression | None
    text: str
    span: Span


class ConditionError(Exception):
    def __init__(self, message: str, span: Span, fix: str = "", rule: str = "bad-condition") -> None:
        super().__init__(message)
        self.span = span
        self.fix = fix or "Write something like `has 4`, `not seen 12` or `psychic >= 6 and oil > 0`."
        self.rule = rule


def series_of_verb(verb: Verb) -> Literal["card", "clue"]:
    return "card" if verb == "seen" else "clue"


def atoms(expression: Expression | None, wanted: bool = True) -> Iterator[tuple[Fact | Comparison, bool]]:
    """Each fact and comparison, with whether the expression wants it true or false."""
    if isinstance(expression, Not):
        yield from atoms(expression.part, not wanted)
    elif isinstance(expression, Joined):
        for part in expression.parts:
            yield from atoms(part, wanted)
    elif expression is not None:
        yield expression, wanted


def conjoined(texts: Sequence[str]) -> str:
    """The text of a condition that needs all of these."""
    return " and ".join(
        f"({each})" if len(texts) > 1 and "or" in _TOKEN.findall(each.lower()) else each for each in texts
    )


def parse_condition(written: Written) -> Condition:
    text, span = written
    tidy = " ".join(text.split())
    if tidy.lower() == "otherwise":
        return Condition(None, "otherwise", span)
    if len(text) > limits.CONDITION_LENGTH:
        message = f"This condition is longer than {limits.CONDITION_LENGTH:,} characters"
        raise ConditionError(message, span, "Split it over nested `if` steps.", "limit")
    return Condition(_Parser(written).whole(), tidy, span)


class _Parser:
    def __init__(self, written: Written) -> None:
        self.written = written
        self.tokens = list(_TOKEN.finditer(written.value))
        self.at = 0

    def peek(self) -> str:
        return self.tokens[self.at][0] if self.at < len(self.tokens) else ""

    def here(self) -> Span:
        if not self.tokens:
            return self.written.span
        token = self.tokens[min(self.at, len(self.tokens) - 1)]
        return self.written.part(*token.span())

    def fail(self, message: str) -> ConditionError:
        meant = _MEANT.get(self.peek())
        return ConditionError(message, self.here(), f"Write `{meant}` instead of `{self.peek()}`." if meant else "")

    def whole(self) -> Expression:
        expression = self.joined("or", 0)
        if self.peek() == ")":
            raise self.fail("This bracket closes nothing")
        if self.peek():
            raise self.fail(f"The condition should end, or go on with `and` or `or`, before `{self.peek()}`")
        return expression

    def joined(self, word: Literal["and", "or"], depth: int) -> Expression:
        parts = []
        while True:
            parts.append(self.joined("and", depth) if word == "or" else self.single(depth))
            if self.peek().lower() != word:
                return parts[0] if len(parts) == 1 else Joined(word, tuple(parts))
            self.at += 1

    def single(self, depth: int) -> Expression:
        if depth > limits.CONDITION_DEPTH:
            message = f"This condition nests more than {limits.CONDITION_DEPTH} deep"
            raise ConditionError(message, self.here(), "Use fewer brackets and `not`s.", "limit")
        word = self.peek().lower()
        if word == "not":
            self.at += 1
            return Not(self.single(depth + 1))
        if word == "(":
            self.at += 1
            inner = self.joined("or", depth + 1)
            if self.peek() != ")":
                raise self.fail("A bracket in this condition is never closed")
            self.at += 1
            return inner
        return self.fact(VERBS[word]) if word in VERBS else self.comparison()

    def fact(self, verb: Verb) -> Fact:
        self.at += 1
        if not is_id(self.peek()):
            raise self.fail(f"`{verb}` needs the id of a {series_of_verb(verb)} after it")
        fact = Fact(verb, canonical(self.peek()), self.here())
        self.at += 1
        return fact

    def comparison(self) -> Comparison:
        name, span = self.peek(), self.here()
        if name.lower() == "otherwise":
            raise self.fail("`otherwise` must stand alone")
        if not name:
            raise self.fail("This condition stops too early")
        if not is_id(name) or name.lower() in ("and", "or"):
            raise self.fail(f"A condition can't have `{name}` here")
        self.at += 1
        sign = self.peek()
        if sign in _MEANT:
            raise self.fail(f"`{sign}` is no comparison")
        if sign not in OPERATORS:
            fix = f"Compare it with a number, as in `{name} >= 1`, or ask for a clue with `has`."
            raise ConditionError(f"`{name}` isn't `has`, `drew` or `seen`, and is compared with nothing", span, fix)
        self.at += 1
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", self.peek()):
            raise self.fail(f"`{sign}` needs a whole number after it")
        number = int(self.peek())
        self.at += 1
        return Comparison(name.lower() if name.lower() in TRACK_NAMES else canonical(name), sign, number, span)
