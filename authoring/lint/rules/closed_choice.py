from collections.abc import Iterator

from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter
from authoring.language.parts import Option
from authoring.lint.never import why_never
from authoring.lint.obligations import ALL_REACHED, Obligation, Verdict
from authoring.lint.proof import Placed, Proof
from authoring.lint.rule import Evidence, Proving, Rule, found


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    for placed, option, verdict in _verdicts(proof, chapter):
        yield Obligation(verdict, f"this option {placed} is ever open", option.span, placed.card, option.card_move)


def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
    for placed, option, verdict in _verdicts(proof, chapter):
        if verdict is Verdict.FAILED:
            yield _closed(proof, placed, option)


def _verdicts(proof: Proof, chapter: Chapter) -> Iterator[tuple[Placed, Option, Verdict]]:
    for placed, part in proof.parts_of(chapter):
        if isinstance(part, Option) and (part.condition or part.back):
            yield placed, part, proof.if_tried(("list", part), ("take", part), placed)


def _closed(proof: Proof, placed: Placed, option: Option) -> Finding:
    finding = found(
        f"The option “{brief(option.text.value)}” {placed} is never open",
        option.condition.span if option.condition else option.span,
        "Loosen the condition, give players a way to meet it before they come here, or delete the option.",
        placed.card,
        move=option.card_move,
    )
    if option.condition is None:
        finding.label, finding.fix = "no play has a card to go back to here", "Give it a `to`, or delete the option."
        return finding
    if option.condition.expression is None:
        finding.label, finding.fix = "another option is always open", "Drop `if: otherwise`, or delete the option."
        return finding
    finding.label = "no play meets this here"
    places = proof.prover.questions.locations("list", option)
    finding.notes, finding.edits = why_never(proof, option.condition.expression, places)
    return finding


RULE = Rule(__name__, Severity.WARNING, proving=Proving(Evidence.ABSENCE, obligations, (ALL_REACHED,), findings))
