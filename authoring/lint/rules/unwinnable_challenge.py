from collections.abc import Iterator

from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Chapter, Game
from authoring.language.steps import Challenge
from authoring.lint.obligations import Claim, Obligation, Verdict
from authoring.lint.proof import Proof
from authoring.lint.rule import Evidence, Proving, Rule, found


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    for card, challenge, verdict in _verdicts(proof, chapter):
        yield Obligation(verdict, f"this challenge on {card} can be won", challenge.span, card)


def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
    for card, challenge, verdict in _verdicts(proof, chapter):
        if verdict is Verdict.FAILED:
            yield _unwinnable(card, challenge)


def _verdicts(proof: Proof, chapter: Chapter) -> Iterator[tuple[Card, Challenge, Verdict]]:
    for card in chapter.everything:
        for part in card.parts:
            if isinstance(part, Challenge):
                yield card, part, proof.succeeds_if_tried("roll", "win", card, part)


def _unwinnable(card: Card, challenge: Challenge) -> Finding:
    message = f"No roll can win the {challenge.type.value} challenge on {card}"
    note = "Whenever a play rolls here, the danger number is above the best roll with its booster and bonus."
    fix = "Add a `bonus`, let players find a booster first, or let them lower danger."
    return found(message, challenge.span, fix, card, notes=[note])


def _has_challenges(game: Game) -> bool:
    return any(isinstance(part, Challenge) for card in game.everything for part in card.parts)


ALL_WINNABLE = Claim(40, "every challenge that is rolled can be won", _has_challenges)


RULE = Rule(__name__, Severity.WARNING, proving=Proving(Evidence.ABSENCE, obligations, (ALL_WINNABLE,), findings))
