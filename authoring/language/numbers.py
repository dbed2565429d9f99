"""The numbers that cards are printed under."""

from collections.abc import Mapping
from itertools import count

from authoring.base.ids import is_number
from authoring.language.game import Card, Game, KeptNumber
from authoring.language.text import Printed


def own_number(card: Card) -> str | None:
    """The number that the author gave a card, if any."""
    if card.number is not None:
        return str(card.number)
    return card.id if is_number(card.id) else None


def settled_number(game: Game, card: Card) -> str | None:
    """Its own number, or else the one that it has been printed under."""
    kept = game.kept_numbers.get(card.key)
    return own_number(card) or (kept.number if kept else None)


class Numbers:
    """The one source of printed numbers: a card's own, or else the one kept from a print, or else the first free one.

    `given` has those of the word ids with no `number`. It and `by_key` are by card key.
    """

    def __init__(self, game: Game) -> None:
        self.by_key: dict[str, str] = {}
        self.labels = {f"counter:{name}": counter.label for name, counter in game.counters.items()}
        self.given: dict[str, str] = {}
        for series in ("card", "clue"):
            self._number(list(game.series(series).values()), game.kept_numbers)

    def __call__(self, series: Printed, id: str) -> str:
        return (self.labels if series == "counter" else self.by_key).get(f"{series}:{id}", id)

    def of(self, card: Card) -> str:
        return self(card.series, card.id)

    def _number(self, cards: list[Card], kept: Mapping[str, KeptNumber]) -> None:
        numbers = {card.key: number for card in cards if (number := own_number(card))}
        taken = set(numbers.values())
        words = [card.key for card in cards if card.key not in numbers]
        for key in words:
            if key in kept and kept[key].number not in taken:
                numbers[key] = kept[key].number
                taken.add(kept[key].number)
        free = (number for number in map(str, count(1)) if number not in taken)
        for key in words:
            numbers[key] = self.given[key] = numbers.get(key) or next(free)
        self.by_key |= numbers
