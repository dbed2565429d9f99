from collections.abc import Iterator

from authoring.base.words import brief, counted
from authoring.language.findings import Finding, Severity
from authoring.language.gaps import Affects
from authoring.language.index import Index
from authoring.lint.rule import Rule, found

_LABELS = {
    Affects.WAY_OUT: "this card may lead somewhere else",
    Affects.WAY_IN: "play may come here in some other way",
    Affects.COUNTER: "a counter may have another value from here on",
    Affects.STEPS: "play here may go differently",
    Affects.RANGE: "a long play may go differently",
    Affects.VALUE: "a value may be missing",
    Affects.TEXT: "the text may be different",
}


def check(index: Index) -> Iterator[Finding]:
    for card in index.game.cards.values():
        if card.not_imported:
            worst, *others = sorted(card.not_imported, key=lambda mark: list(_LABELS).index(mark.affects))
            more = f", and {counted(len(others), 'other mark')}" if others else ""
            message = f"The proof doesn't cover what wasn't imported on {card}: “{brief(worst.what.value)}”{more}"
            fix = "Write it as steps or text, or decide to do without it. Then delete its entry under `not_imported`."
            yield found(message, worst.what.span, fix, card, _LABELS[worst.affects])


RULE = Rule(__name__, Severity.NOTE, check, caveat="but the proof doesn't cover what is marked `not_imported`")
