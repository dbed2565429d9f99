"""Facts about cards as written that several rules need."""

from authoring.language.game import Card, Chapter, Game
from authoring.language.steps import Draw, Goto, Pick


def lacks_goal(game: Game, chapter: Chapter) -> bool:
    if chapter.damaged or any(card.damaged for card in chapter.cards):
        return False
    return not any(card.finishes if chapter is game.chapters[-1] else card.goal for card in chapter.cards)


def has_no_way_out(card: Card) -> bool:
    named = card.choices or card.returns or card.death or card.finishes
    return not (card.damaged or named or any(isinstance(part, Goto | Pick | Draw) for part in card.parts))
