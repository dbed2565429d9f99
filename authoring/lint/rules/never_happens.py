from collections.abc import Iterator

from authoring.analysis.prover.questions import BranchOf
from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter
from authoring.language.parts import Branch
from authoring.language.steps import If, Roll, While
from authoring.lint.never import why_never
from authoring.lint.obligations import Obligation, Verdict
from authoring.lint.proof import Placed, Proof
from authoring.lint.rule import Evidence, Proving, Rule, found

Branching = If | While | Roll


def _verdicts(proof: Proof, chapter: Chapter) -> Iterator[tuple[Placed, Branching, Branch, Verdict]]:
    for placed, step in proof.parts_of(chapter):
        if isinstance(step, Branching):
            for number, branch in enumerate(step.branches()):
                if branch.parts:
                    yield (
                        placed,
                        step,
                        branch,
                        proof.if_tried(("enter", step), ("branch", BranchOf(step, number)), placed),
                    )


def _named(branch: Branch) -> str:
    return f"the row `{branch.name}`" if branch.span else f"the steps under `{branch.name}`"


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    for placed, step, branch, verdict in _verdicts(proof, chapter):
        yield Obligation(verdict, f"any play does {_named(branch)} {placed}", branch.span or step.span, placed.card)


def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
    for placed, step, branch, verdict in _verdicts(proof, chapter):
        if verdict is Verdict.FAILED:
            finding = found(f"No play does {_named(branch)} {placed}", branch.span or step.span, about=placed.card)
            if branch.condition:
                finding.span = branch.condition.span
                finding.label = f"this is {'never' if branch.holds else 'always'} true here"
                places = proof.prover.questions.locations("enter", step)
                finding.notes, finding.edits = why_never(proof, branch.condition.expression, places, branch.holds)
                finding.fix = "Change the condition, or what comes before it; or delete those steps."
            else:
                finding.label = "no roll here comes to that"
                finding.fix = "Change the dice or the numbers, or delete those steps."
            yield finding


RULE = Rule(__name__, Severity.NOTE, proving=Proving(Evidence.ABSENCE, obligations, (), findings))
