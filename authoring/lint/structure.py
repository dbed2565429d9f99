"""Facts about cards as written that several rules need."""

from authoring.language.game import Card, Chapter
from authoring.language.index import Index
from authoring.language.steps import Draw, Goto, Pick


def lacks_goal(index: Index, chapter: Chapter) -> bool:
    if chapter.misread or not index.damage.cards.isdisjoint(chapter.cards):
        return False
    return not any(card.finishes if chapter is index.game.chapters[-1] else card.goal for card in chapter.cards)


def has_no_way_out(index: Index, card: Card) -> bool:
    named = card.choices or card.returns or card.death or card.finishes
    return not (card in index.damage.cards or named or any(isinstance(part, Goto | Pick | Draw) for part in card.parts))
