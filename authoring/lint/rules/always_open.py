from collections.abc import Iterator

from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter
from authoring.language.parts import Option
from authoring.lint.never import why_never
from authoring.lint.obligations import Obligation, Verdict
from authoring.lint.proof import Placed, Proof
from authoring.lint.rule import Evidence, Proving, Rule, found


def _verdicts(proof: Proof, chapter: Chapter) -> Iterator[tuple[Placed, Option, Verdict]]:
    for placed, option in proof.parts_of(chapter):
        if isinstance(option, Option) and option.condition and option.condition.expression:
            yield placed, option, proof.if_tried(("list", option), ("bar", option), placed)


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    for placed, option, verdict in _verdicts(proof, chapter):
        yield Obligation(verdict, f"this option {placed} is ever closed", option.span, placed.card, option.card_move)


def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
    for placed, option, verdict in _verdicts(proof, chapter):
        if verdict is Verdict.FAILED and option.condition:
            places = proof.prover.questions.locations("list", option)
            yield found(
                f"The condition of the option “{brief(option.text.value)}” {placed} never closes it",
                option.condition.span,
                "If it should bar some players, see why none fails it. If not, drop the `if`.",
                placed.card,
                "every play meets this here",
                why_never(proof, option.condition.expression, places, wanted=False)[0],
                move=option.card_move,
            )


RULE = Rule(__name__, Severity.NOTE, proving=Proving(Evidence.ABSENCE, obligations, (), findings))
