"""Conditions such as `has 4 and not psychic >= 6`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from authoring.base.spans import Span, Written
from authoring.language.amounts import TRACK_NAMES, Amount

Verb = Literal["has", "drew", "seen"]
Joiner = Literal["and", "or"]
Operator = Literal[">=", "<=", ">", "<", "==", "!="]
VERBS: dict[str, Verb] = {"has": "has", "drew": "drew", "seen": "seen"}
RESERVED = (*TRACK_NAMES, *VERBS, "not", "and", "or", "otherwise")
OPPOSITE: dict[Operator, Operator] = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "==": "!=", "!=": "=="}


@dataclass(frozen=True, slots=True)
class Fact:
    verb: Verb
    id: str
    span: Span

    @property
    def series(self) -> Literal["card", "clue"]:
        return "card" if self.verb == "seen" else "clue"


@dataclass(frozen=True, slots=True)
class Comparison:
    left: Amount
    operator: Operator
    right: Amount

    def __str__(self) -> str:
        return f"{self.left} {self.operator} {self.right}"


@dataclass(frozen=True, slots=True)
class Marked:
    """The name of a flag, alone."""

    flag: Written


@dataclass(frozen=True, slots=True)
class HeroTest:
    """Whether this hero `is` the active one, or is `with` the party."""

    verb: Literal["is", "with"]
    hero: Written


@dataclass(frozen=True, slots=True)
class Not:
    part: "Expression"


@dataclass(frozen=True, slots=True)
class Joined:
    word: Joiner
    parts: tuple["Expression", ...]


Atom = Fact | Comparison | Marked | HeroTest
Expression = Atom | Not | Joined


class Condition(NamedTuple):
    """An `if`. Its expression is None for `otherwise`."""

    expression: Expression | None
    text: str
    span: Span


def atoms(expression: Expression | None, wanted: bool = True) -> Iterator[tuple[Atom, bool]]:
    """Each single test, with whether the expression wants it true or false."""
    if isinstance(expression, Not):
        yield from atoms(expression.part, not wanted)
    elif isinstance(expression, Joined):
        for part in expression.parts:
            yield from atoms(part, wanted)
    elif expression is not None:
        yield expression, wanted


def conjoined(texts: Sequence[str]) -> str:
    """The text of a condition that needs all of these."""
    has_or = re.compile(r"(?i)(?<=[\s)])or(?=[\s(])").search
    return " and ".join(f"({each})" if len(texts) > 1 and has_or(each) else each for each in texts)
