"""Chooses the new numbers."""

from itertools import count
from random import Random

from authoring.analysis.graph.links import Links
from authoring.language.game import Card, Chapter, Game
from authoring.language.numbers import Numbers, own_number

Plan = dict[Card, str]
_SWAPS_PER_CARD, _MOST_SWAPS, _FAR_ENOUGH = 400, 400_000, 8


def _numeric(number: str) -> tuple[int, str]:
    return len(number), number


def without_gaps(game: Game, pinned: set[Card]) -> Plan:
    """Keeps the order. A card with no number goes after the one above it in its file, and one in game.yaml last."""
    numbers = Numbers(game)
    plan = {card: numbers.of(card) for card in pinned}
    for series in ("card", "clue"):
        places, above = {}, (0, "0")
        for card in game.series(series).values():
            number = numbers.of(card) if game.kept_numbers else own_number(card)
            if number or above[0] != card.chapter:
                above = (card.chapter, number or "0")
            goes_last = not card.chapter and not own_number(card)
            places[card] = (len(game.chapters) + 1 if goes_last else card.chapter, _numeric(above[1]))
        if game.kept_numbers and _have_no_gaps([numbers.of(card) for card in places]):
            plan |= {card: numbers.of(card) for card in places}
        taken = {number for card, number in plan.items() if card.series == series}
        free = (number for number in map(str, count(1)) if number not in taken)
        plan |= {card: next(free) for card in sorted(places, key=places.__getitem__) if card not in plan}
    return plan


def _have_no_gaps(numbers: list[str]) -> bool:
    return set(numbers) == set(map(str, range(1, len(numbers) + 1)))


def shuffled(game: Game, pinned: set[Card], seed: int) -> Plan:
    """Each chapter keeps its own numbers. Clues keep theirs, since no choice shows where they are."""
    numbers, random = Numbers(game), Random(seed)
    plan = {card: numbers.of(card) for card in game.clues.values()}
    for chapter in game.chapters:
        deck = sorted(chapter.cards, key=lambda card: _numeric(numbers.of(card)))
        plan |= zip(_spread(game, chapter, deck, pinned, random), map(numbers.of, deck), strict=True)
    return plan


def linked_cards(links: Links, card: Card) -> list[Card]:
    """The story cards that a card leads to, also through routines, the clues that it gives, and their offers."""
    game, queue, targets = links.game, [links.of(card)], []
    read: set[Card] = set()
    unheld = set(game.offering_in(card.chapter))
    for group in queue:
        for link in group:
            if link.series == "card":
                targets.append(game.cards[link.to.value])
            elif link.series == "clue":
                clue = game.clues[link.to.value]
                if link.kind != "gain" and clue not in read:
                    read.add(clue)
                    queue.append(links.of(clue, card.chapter))
                if clue in unheld:
                    unheld.remove(clue)
                    queue.append(links.of_offers(clue, card.chapter))
    return [target for target in targets if target is not card]


def _spread(game: Game, chapter: Chapter, deck: list[Card], pinned: set[Card], random: Random) -> list[Card]:
    start = game.cards[chapter.start_id]
    last = [card for card in deck if card.goal] or [card for card in deck if card.ending][-1:]
    head = [] if start in pinned else [start]
    tail = [card for card in last if card is not start and card not in pinned]
    middle = [card for card in deck if card not in {*pinned, *head, *tail}]
    random.shuffle(middle)
    places = [index for index, card in enumerate(deck) if card not in pinned]
    at = {card: index for index, card in enumerate(deck)} | dict(zip([*head, *middle, *tail], places, strict=True))
    neighbours: dict[Card, list[Card]] = {card: [] for card in deck}
    links = Links(game)
    for card in deck:
        for other in dict.fromkeys(linked_cards(links, card)):
            neighbours[card].append(other)
            neighbours[other].append(card)
    # Side by side is far worse than two apart, and beyond a handful of cards it makes no difference.
    costs = [8**distance for distance in range(_FAR_ENOUGH, -1, -1)]

    def cost(*cards: Card) -> int:
        return sum(costs[min(abs(at[card] - at[other]), _FAR_ENOUGH)] for card in cards for other in neighbours[card])

    swaps = min(_SWAPS_PER_CARD * len(middle), _MOST_SWAPS) if len(middle) > 1 else 0
    for swap in range(swaps):
        first, second = random.sample(middle, 2)
        before = cost(first, second)
        at[first], at[second] = at[second], at[first]
        # Early on some worse swaps are kept, so that the search doesn't settle in the first hollow.
        if cost(first, second) > before + random.expovariate(1) * costs[1] * (1 - swap / swaps) ** 8:
            at[first], at[second] = at[second], at[first]
    return sorted(deck, key=at.__getitem__)
