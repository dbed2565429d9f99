"""Running totals over all plays. Their size depends on the game, never on the number of plays."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from numpy.typing import NDArray

from authoring.language.game import Card
from authoring.language.parts import Option
from authoring.language.steps import Challenge, If, Roll

Measure = Literal["cards_read", "words", "deaths", "overflows"]
MEASURES: tuple[Measure, ...] = get_args(Measure)
Gate = Option | If | Challenge
Finish = Card | tuple[int, str]
"""A goal or an ending, or a chapter and the name in an `end` step."""
Trial = tuple[Card | None, Challenge | Roll]
"""A challenge or a test, with the card or clue that asks for it. One in a routine has many."""


@dataclass
class Moments:
    """The sums from which a mean and its error follow."""

    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, values: NDArray[Any]) -> None:
        floats = values.astype(float)
        self.count += len(values)
        self.total += float(floats.sum())
        self.squares += float((floats * floats).sum())


@dataclass
class Tally:
    """Counts of plays, except that trials count rolls, and returns and `readings` every time.

    Chapter 0 in `measures` is the whole game.
    """

    plays: int = 0
    met: Counter[Card] = field(default_factory=Counter)
    met_anywhere: Counter[Card] = field(default_factory=Counter)
    """`met` is in its own chapter; a clue may be gained in others too."""
    readings: Counter[Card] = field(default_factory=Counter)
    finished: Counter[Finish] = field(default_factory=Counter)
    dead_ends: Counter[int] = field(default_factory=Counter)
    cut_off: Counter[int] = field(default_factory=Counter)
    measures: defaultdict[tuple[int, Measure], Moments] = field(default_factory=lambda: defaultdict(Moments))
    values: defaultdict[tuple[Finish, int], Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    rolls: Counter[Trial] = field(default_factory=Counter)
    wins: Counter[Trial] = field(default_factory=Counter)
    ties: Counter[Trial] = field(default_factory=Counter)
    gate_met: Counter[Gate] = field(default_factory=Counter)
    gate_open: Counter[Gate] = field(default_factory=Counter)
    returns_taken: Counter[Option] = field(default_factory=Counter)
    returns_paid: Counter[Option] = field(default_factory=Counter)
