from authoring.base.words import brief
from authoring.language.findings import Severity
from authoring.language.game import Card
from authoring.lint.reach import reaching
from authoring.lint.rule import Rule


def concerns(card: Card) -> bool:
    return card.ending is not None and not card.goal


def message(card: Card) -> str:
    assert card.ending
    return f"No play can reach the ending “{brief(card.ending.value)}” at {card}"


RULE = Rule(__name__, Severity.ERROR, proving=reaching(concerns, message), is_about_missed_card=True)
