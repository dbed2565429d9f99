"""Names each question that the proof left open."""

from collections.abc import Iterator

from authoring.analysis.prover.prover import Prover
from authoring.base.spans import Span
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter
from authoring.language.steps import Challenge, Option
from authoring.lint.reach import reach_rule

_WIDE_COUNTER = 1000


def check_undecided(prover: Prover, chapter: Chapter) -> Iterator[Finding]:
    def is_open(kind: str, subject: Card | Chapter | Option | Challenge) -> bool:
        return (kind, subject) in prover.asked and prover.answers(kind, subject) is None

    def undecided(rule: str, question: str, span: Span, card: Card | None, move: str | None = None) -> Finding:
        fix = f"Allow more work, as with `--budget {prover.budget.total * 10}`."
        if wide := [each.name for each in prover.program.game.counters.values() if each.max - each.min > _WIDE_COUNTER]:
            fix += f" A smaller range for the counter `{wide[0]}` would help too."
        message = f"The work allowed ran out before deciding whether {question} ({rule})"
        return Finding("undecided", message, span, fix, card, chapter=chapter.number, move=move, open_rule=rule)

    def half_open(arrival: str, success: str, part: Option | Challenge) -> bool:
        """The fault is that plays arrive and none succeeds, so either answer alone can rule it out."""
        ruled_out = prover.answers(arrival, part) is False or prover.answers(success, part) is True
        return not ruled_out and (is_open(arrival, part) or is_open(success, part))

    if is_open("soft-lock", chapter):
        yield undecided("soft-lock", f"a play can get stuck in chapter {chapter.number}", chapter.span, None)
    for card in chapter.everything:
        if is_open("finish" if card.finishes else "meet", card):
            yield undecided(
                reach_rule(card), f"any play {'finishes at' if card.finishes else 'meets'} {card}", card.span, card
            )
        if is_open("dead-end", card):
            yield undecided("dead-end", f"a play can be left with no move at {card}", card.span, card)
        for part in card.parts:
            if isinstance(part, Challenge) and half_open("roll", "win", part):
                yield undecided("unwinnable-challenge", f"this challenge on {card} can be won", part.span, card)
            elif isinstance(part, Option):
                move = part.card_move
                if half_open("list", "take", part):
                    yield undecided("closed-choice", f"this option on {card} is ever open", part.span, card, move)
                if is_open("strand", part):
                    yield undecided(
                        "stranded-return", f"this return on {card} can strand a play", part.span, card, move
                    )
