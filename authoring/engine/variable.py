"""What a variable of the program is."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from authoring.language.game import Card
from authoring.language.pieces import Hero

Memory = Literal["drew", "seen", "again"]
Kind = Literal[
    "psychic", "danger", "total", "last", "returned", "dice", "dealt", "counter", "has", "stack", "discards", Memory,
    "active", "outer", "each", "own", "in_party",
]  # fmt: skip
Owner = Card | Hero | None
"""Whose a variable is: a card's, a clue's or a hero's or, with None, the whole table's."""


class Variable(NamedTuple):
    """A whole number from `low` to `high`. Its kind, name and owner tell it from all others.

    The table's:
        psychic, danger  the movers
        counter          the shared counter or flag of this name
        total            a challenge's roll plus its booster, or the lowest value for a 1
        dice             the sum just rolled, by name the player's `own` or the `other` side's
        dealt            which of its deck's clues was just dealt
        last             which card was left last, from 1
        returned         a Story Return was taken in this chapter
        active, outer, each   see `Party`
    A card's or a clue's, named by its id:
        has              see `Inventory`
        stack, discards  see `Decks`
        drew, seen       as in conditions
        again            this reading of the clue is not its first
    A hero's:
        own              their value of the counter of this name
        in_party         named by their id
    """

    kind: Kind
    name: str
    low: int
    high: int
    start: int
    owner: Owner = None

    @property
    def is_inventory(self) -> bool:
        return self.kind == "has"

    @property
    def is_shown(self) -> bool:
        return self.is_inventory or self.kind in ("psychic", "danger", "counter", "own", "in_party")

    @property
    def is_only_put(self) -> bool:
        """Whether every effect on it gives it a fixed value, and none works one out."""
        if self.kind in ("has", "stack", "discards"):
            return self.high == 1
        return self.kind not in ("psychic", "danger", "counter", "active", "outer", "each", "own")

    @property
    def bits(self) -> int:
        return max((self.high - self.low).bit_length(), 1)


Declare = Callable[[Variable], int]
"""Gives a variable its index, which is the same each time."""
