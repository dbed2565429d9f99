"""Running totals over all plays. Their size depends on the game, never on the number of plays."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from numpy.typing import NDArray

from authoring.language.game import Card
from authoring.language.parts import Option
from authoring.language.pieces import Combination, Deck, Hero
from authoring.language.steps import Challenge, If, Roll

Measure = Literal["cards_read", "words", "deaths", "overflows"]
MEASURES: tuple[Measure, ...] = get_args(Measure)
Gate = Option | If | Challenge
Finish = Card | tuple[int, str]
"""A goal or an ending, or a chapter and the name in an `end` or `retire` step."""
Trial = tuple[int, Card | None, Challenge | Roll]
"""A challenge or a test, with its chapter and the card or clue that asks for it. One in a routine has many."""
SideMove = Option | Combination | Card
"""An offer, a combination, or a wrong guess at this card."""
Cohort = int | Hero
"""The plays that began with a party of this size, or with this hero in it."""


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
class CohortTally:
    """`retired` is how many heroes did in each play or, for one hero, whether they did. `values` are a hero's own."""

    finished: Counter[Finish] = field(default_factory=Counter)
    stuck: int = 0
    cards_read: Moments = field(default_factory=Moments)
    retired: Moments = field(default_factory=Moments)
    values: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))


@dataclass
class Tally:
    """Counts of plays, except that trials count rolls, and returns, deals and `readings` every time.

    Most are by chapter too, since a shared clue is met in many. Chapter 0 in `measures` is the whole game.
    """

    plays: int = 0
    met: Counter[tuple[int, Card]] = field(default_factory=Counter)
    met_anywhere: Counter[Card] = field(default_factory=Counter)
    readings: Counter[tuple[int, Card]] = field(default_factory=Counter)
    finished: Counter[Finish] = field(default_factory=Counter)
    dead_ends: Counter[int] = field(default_factory=Counter)
    cut_off: Counter[int] = field(default_factory=Counter)
    measures: defaultdict[tuple[int, Measure], Moments] = field(default_factory=lambda: defaultdict(Moments))
    values: defaultdict[tuple[Finish, int], Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    rolls: Counter[Trial] = field(default_factory=Counter)
    wins: Counter[Trial] = field(default_factory=Counter)
    ties: Counter[Trial] = field(default_factory=Counter)
    gate_met: Counter[tuple[int, Gate]] = field(default_factory=Counter)
    gate_open: Counter[tuple[int, Gate]] = field(default_factory=Counter)
    returns_taken: Counter[Option] = field(default_factory=Counter)
    returns_paid: Counter[Option] = field(default_factory=Counter)
    side_open: Counter[tuple[int, SideMove]] = field(default_factory=Counter)
    side_taken: Counter[tuple[int, SideMove]] = field(default_factory=Counter)
    dealt: Counter[Deck] = field(default_factory=Counter)
    found_empty: Counter[Deck] = field(default_factory=Counter)
    cohorts: defaultdict[Cohort, CohortTally] = field(default_factory=lambda: defaultdict(CohortTally))
