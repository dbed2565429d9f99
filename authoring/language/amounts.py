"""Amounts such as `2d6 + skill - count blade`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from authoring.base.spans import Span, Written

TRACK_NAMES = ("psychic", "level", "danger")


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int

    @property
    def most(self) -> int:
        return self.count * self.sides

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


@cache
def ways_to_roll(dice: Dice) -> dict[int, int]:
    """For each sum, in how many ways the dice can fall so."""
    ways = [1]
    for _ in range(dice.count):
        ways = [sum(ways[max(at - dice.sides + 1, 0) : at + 1]) for at in range(len(ways) + dice.sides - 1)]
    return dict(enumerate(ways, dice.count))


@dataclass(frozen=True, slots=True)
class Quantity:
    """A track, a counter or a flag."""

    name: Written

    @property
    def is_track(self) -> bool:
        return self.name.value in TRACK_NAMES


@dataclass(frozen=True, slots=True)
class Parameter:
    name: Written


@dataclass(frozen=True, slots=True)
class Count:
    tag: Written


@dataclass(frozen=True, slots=True)
class Term:
    sign: int
    value: int | Dice | Quantity | Parameter | Count

    def __str__(self) -> str:
        """Without its sign."""
        if isinstance(self.value, Count):
            return f"count {self.value.tag.value}"
        return self.value.name.value if isinstance(self.value, Quantity | Parameter) else str(self.value)


@dataclass(frozen=True, slots=True)
class Amount:
    terms: tuple[Term, ...]
    span: Span

    @classmethod
    def of(cls, number: int, span: Span) -> "Amount":
        return cls((Term(-1 if number < 0 else 1, abs(number)),), span)

    @property
    def number(self) -> int | None:
        """Its value, if it is made of numbers alone."""
        numbers = [term.sign * term.value for term in self.terms if isinstance(term.value, int)]
        return sum(numbers) if len(numbers) == len(self.terms) else None

    @property
    def dice(self) -> Dice | None:
        return next((term.value for term in self.terms if isinstance(term.value, Dice)), None)

    @property
    def lone_name(self) -> str | None:
        """The track or counter, if that is all there is to it."""
        first = self.terms[0]
        is_alone = len(self.terms) == 1 and first.sign > 0
        return first.value.name.value if is_alone and isinstance(first.value, Quantity) else None

    @property
    def is_taken_away(self) -> bool:
        return all(term.sign < 0 for term in self.terms)

    @property
    def negated(self) -> "Amount":
        return Amount(tuple(Term(-term.sign, term.value) for term in self.terms), self.span)

    def quantities(self) -> Iterator[Quantity]:
        return (term.value for term in self.terms if isinstance(term.value, Quantity))

    def __str__(self) -> str:
        first, *rest = self.terms
        return "-" * (first.sign < 0) + str(first) + "".join(f" {'+-'[term.sign < 0]} {term}" for term in rest)
