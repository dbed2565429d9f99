"""Which hero a step is about."""

from enum import Enum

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
    found = {clue for clue in game.clues.values() if clue.deck}
    waiting: list[Part] = [part for script in game.scripts for part in script.parts]
    for card in game.everything:
        waiting += card.carried_parts
        waiting += card.own_parts if card in found else ()
        waiting += walk(part for part in card.parts if Feature.HEROES in part.features())
    while waiting:
        for mention in waiting.pop().mentions():
            if not isinstance(mention, Reference) or mention.use is not Use.DRAW:
                continue
            if (clue := game.card_named(mention)) and clue not in found:
                found.add(clue)
                waiting += clue.own_parts
    return found
