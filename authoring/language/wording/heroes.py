"""Which hero a step is about."""

from collections.abc import Iterator
from enum import Enum

from authoring.base.graph_order import reached
from authoring.language.game import Card, Game
from authoring.language.mentions import Reference, Use
from authoring.language.parts import Feature, Part, walk


class Actor(Enum):
    """How the active hero is named. The values end the keys of their phrases."""

    LEADER = "leader"
    CHOSEN = "chosen"
    """Under `who` or `everyone`."""
    ACTIVE = "active"
    """Where it may be any of them."""


def read_for_any_hero(game: Game) -> set[Card]:
    """The clues that may be read while someone other than the leader is active."""
    parts: list[Part] = [part for script in game.scripts for part in script.parts]
    for card in game.everything:
        parts += card.carried_parts
        parts += walk(part for part in card.parts if Feature.HEROES in part.features())
    dealt = [clue for clue in game.clues.values() if clue.deck]
    return set(reached([*dealt, *_drawn_by(game, parts)], lambda clue: _drawn_by(game, clue.own_parts)))


def _drawn_by(game: Game, parts: list[Part]) -> Iterator[Card]:
    draws = (each for part in parts for each in part.mentions() if isinstance(each, Reference) and each.use is Use.DRAW)
    return filter(None, map(game.card_named, draws))
