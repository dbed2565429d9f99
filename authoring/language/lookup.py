"""Finds the cards that a user names on the command line."""

import re

from authoring.base.errors import StorydeckError
from authoring.base.ids import canonical, is_number
from authoring.base.words import brief, did_you_mean
from authoring.language.game import Card, Game
from authoring.language.mentions import Series
from authoring.language.numbers import Numbers


def _split(name: str) -> tuple[Series | None, str]:
    prefixed = re.fullmatch(r"(card|clue)[\s:]+(\S+)", name.strip(), re.IGNORECASE)
    if not prefixed:
        return None, name.strip()
    return "card" if prefixed[1].lower() == "card" else "clue", prefixed[2]


def by_number(game: Game, series: Series) -> dict[str, Card]:
    """The cards by their printed numbers, which is what their author sees on paper. An id comes first."""
    cards, numbers = game.series(series), Numbers(game)
    printed = {numbers.of(card): card for card in cards.values()}
    return printed | {id: card for id, card in cards.items() if is_number(id)}


def find_card(game: Game, name: str) -> Card:
    """`12`, `card 12`, `clue:4` or an ending's name. A bare id or number is a story card's if there is one."""
    series, id = _split(name)
    endings = {card.ending.value: card for card in reversed(game.cards.values()) if card.ending}

    def among(series: Series) -> Card | None:
        return game.series(series).get(canonical(id)) or by_number(game, series).get(canonical(id))

    if series:
        card, names = among(series), [*game.series(series)]
    else:
        ending = {name.casefold(): card for name, card in endings.items()}.get(id.casefold())
        card, names = among("card") or ending or among("clue"), [*game.cards, *game.clues, *endings]
    if card is None:
        hint = did_you_mean(id, names)
        raise StorydeckError(f"The game has no {series or 'card, clue or ending'} `{brief(id)}`. {hint}".strip())
    return card


def find_story_card(game: Game, name: str) -> Card:
    card = find_card(game, name)
    if card.series == "clue":
        raise StorydeckError(f"`{brief(name)}` is a clue, and this needs a story card.")
    return card


def find_cards(game: Game, name: str) -> list[Card]:
    """As `find_card`, or a range such as `4-9` or `clue:2-5`."""
    series, id = _split(name)
    cards, span = game.series(series or "card"), re.fullmatch(r"([0-9]{1,18})-([0-9]{1,18})", id)
    if span and id not in cards:
        numbered = {int(key): card for key, card in by_number(game, series or "card").items() if len(key) <= 18}
        if within := [card for number, card in numbered.items() if int(span[1]) <= number <= int(span[2])]:
            return within
    return [find_card(game, name)]
