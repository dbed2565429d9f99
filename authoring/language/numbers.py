"""The numbers that cards are printed under."""

from collections.abc import Mapping
from itertools import count

from authoring.base.ids import is_number
from authoring.language.game import Card, Game
from authoring.language.text import Printed


def own_number(card: Card) -> str | None:
    """The number that the author gave a card, if any."""
    if card.number is not None:
        return str(card.number)
    return card.id if is_number(card.id) else None


class Numbers:
    """Gives each word id a free number, keeping those of an earlier print (by card key) where they are still free."""

    def __init__(self, game: Game, earlier: Mapping[str, str] | None = None) -> None:
        self.by_key: dict[str, str] = {}
        self.labels = {f"counter:{name}": counter.label for name, counter in game.counters.items()}
        self.given: dict[str, str] = {}
        for series in ("card", "clue"):
            self._number(list(game.series(series).values()), earlier or {})

    def __call__(self, series: Printed, id: str) -> str:
        return (self.labels if series == "counter" else self.by_key).get(f"{series}:{id}", id)

    def of(self, card: Card) -> str:
        return self(card.series, card.id)

    def _number(self, cards: list[Card], earlier: Mapping[str, str]) -> None:
        numbers = {card.key: number for card in cards if (number := own_number(card))}
        taken = set(numbers.values())
        words = [card.key for card in cards if card.key not in numbers]
        for key in words:
            if key in earlier and earlier[key] not in taken:
                numbers[key] = earlier[key]
                taken.add(earlier[key])
        free = (number for number in map(str, count(1)) if number not in taken)
        for key in words:
            numbers[key] = self.given[key] = numbers.get(key) or next(free)
        self.by_key |= numbers
