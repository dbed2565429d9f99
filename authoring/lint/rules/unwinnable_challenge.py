from collections.abc import Iterator

from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter, Game
from authoring.language.steps import Challenge
from authoring.lint.obligations import Claim, Obligation, Verdict
from authoring.lint.proof import Placed, Proof
from authoring.lint.rule import Evidence, Proving, Rule, found


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    for placed, challenge, verdict in _verdicts(proof, chapter):
        yield Obligation(verdict, f"this challenge {placed} can be won", challenge.span, placed.card)


def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
    for placed, challenge, verdict in _verdicts(proof, chapter):
        if verdict is Verdict.FAILED:
            yield _unwinnable(placed, challenge)


def _verdicts(proof: Proof, chapter: Chapter) -> Iterator[tuple[Placed, Challenge, Verdict]]:
    for placed, part in proof.parts_of(chapter):
        if isinstance(part, Challenge):
            yield placed, part, proof.if_tried(("roll", part), ("win", part), placed)


def _unwinnable(placed: Placed, challenge: Challenge) -> Finding:
    message = f"No roll can win the {challenge.kind} challenge {placed}"
    needed = "difficulty" if challenge.difficulty else "danger number"
    note = f"Whenever a play rolls here, the {needed} is above the best roll with its booster and bonus."
    ease = "lower it" if challenge.difficulty else "let them lower danger"
    fix = f"Add a `bonus`, let players find a booster first, or {ease}."
    return found(message, challenge.span, fix, placed.card, notes=[note])


def _has_challenges(game: Game) -> bool:
    return any(isinstance(part, Challenge) for part in game.all_parts)


ALL_WINNABLE = Claim(40, "every challenge that is rolled can be won", _has_challenges)


RULE = Rule(__name__, Severity.WARNING, proving=Proving(Evidence.ABSENCE, obligations, (ALL_WINNABLE,), findings))
