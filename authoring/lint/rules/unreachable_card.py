from authoring.language.findings import Severity
from authoring.language.game import Card, titled
from authoring.lint.reach import reaching
from authoring.lint.rule import Rule


def concerns(card: Card) -> bool:
    return card.series == "card" and not card.finishes


def message(card: Card) -> str:
    return f"No play comes to {titled(card)}"


RULE = Rule(__name__, Severity.WARNING, proving=reaching(concerns, message), is_about_missed_card=True)
