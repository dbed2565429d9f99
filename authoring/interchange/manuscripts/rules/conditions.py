"""What a gamebook's “if” can ask about its reader, and the logic of that."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto


class Kind(StrEnum):
    SCORE = auto()
    ITEM = auto()
    ABILITY = auto()
    """A skill, spell or calling."""
    CODEWORD = auto()
    EVENT = auto()
    """Something that has happened, in the book's words."""
    SECTION = auto()
    TALLY = auto()
    """A count that the reader keeps without being told to, as of a fight's rounds."""


@dataclass(frozen=True)
class Fact:
    """That the reader has a thing or has been to a section, or that a number is within a `bound` such as `>= 3`."""

    kind: Kind
    name: str
    holds: bool = True
    bound: str = ""


@dataclass(frozen=True)
class Joined:
    joiner: str
    parts: tuple["Condition", ...]


class Open(StrEnum):
    """What no step can tell, so that the reader is asked."""

    WISH = auto()
    UNKNOWN = auto()


Condition = Fact | Joined | Open


def joined(joiner: str, *conditions: Condition) -> Condition:
    parts: dict[Condition, None] = {}
    for each in conditions:
        parts |= dict.fromkeys(each.parts if isinstance(each, Joined) and each.joiner == joiner else (each,))
    return Joined(joiner, tuple(parts)) if len(parts) > 1 else next(iter(parts))


def negated(condition: Condition) -> Condition:
    if isinstance(condition, Fact):
        return replace(condition, holds=not condition.holds)
    if isinstance(condition, Joined):
        return Joined("or" if condition.joiner == "and" else "and", tuple(map(negated, condition.parts)))
    return condition


def leaves_of(condition: object) -> Iterator[Fact | Open]:
    """Nothing, for a guard that is no condition."""
    if isinstance(condition, Joined):
        for part in condition.parts:
            yield from leaves_of(part)
    elif isinstance(condition, Fact | Open):
        yield condition


def facts_in(condition: object) -> list[Fact]:
    return [leaf for leaf in leaves_of(condition) if isinstance(leaf, Fact)]


def is_unknown(condition: object) -> bool:
    return Open.UNKNOWN in leaves_of(condition)


def with_facts(condition: Condition, meaning: Callable[[Fact], Condition]) -> Condition:
    """Each fact is replaced by its `meaning`, which is given it as if it held."""
    if isinstance(condition, Fact):
        meant = meaning(replace(condition, holds=True))
        return meant if condition.holds else negated(meant)
    if isinstance(condition, Joined):
        return joined(condition.joiner, *(with_facts(part, meaning) for part in condition.parts))
    return condition


def settled(condition: Condition, answer: bool) -> Condition | bool:
    """What is left of it when the reader gives this answer to all that is open.

    With a yes, that is when they may go this way. With a no, it is when they must.
    """
    if isinstance(condition, Open):
        return answer
    if isinstance(condition, Fact):
        return condition
    deciding = condition.joiner == "or"
    parts = [settled(part, answer) for part in condition.parts]
    if deciding in parts:
        return deciding
    left = [part for part in parts if not isinstance(part, bool)]
    return joined(condition.joiner, *left) if left else not deciding
