from collections.abc import Iterator

from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter, titled
from authoring.language.numbers import FalseSum, Numbers
from authoring.lint.obligations import Claim, Obligation, Verdict
from authoring.lint.proof import Proof
from authoring.lint.rule import Evidence, Proving, Rule, found


def _verdicts(proof: Proof, chapter: Chapter) -> Iterator[tuple[FalseSum, Verdict]]:
    for false_sum in proof.prover.questions.false_sums.get(chapter, ()):
        yield false_sum, proof.never("hold", false_sum)


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    for (_, first, second, total), verdict in _verdicts(proof, chapter):
        yield Obligation(verdict, f"a play holds {first} with {second}, which add up to {total}", total.span, total)


def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
    numbers = Numbers(proof.game)
    for (_, first, second, total), verdict in _verdicts(proof, chapter):
        if verdict is Verdict.FAILED:
            working = brief(f"{numbers.of(first)} + {numbers.of(second)} = {numbers.of(total)}")
            yield found(
                f"{working}, so players who try {titled(first)} with {titled(second)} will draw {titled(total)}",
                total.span,
                "Give one of the three another number, or list them under `combinations`.",
                total,
                "those two don't make this",
                [f"Some play holds both in chapter {chapter.number}, where players can combine."],
                chapter=chapter.number,
            )


NO_FALSE_SUM = Claim(45, "two held clues add up only to what they make", lambda game: bool(game.combinations))
RULE = Rule(__name__, Severity.WARNING, proving=Proving(Evidence.PLAY, obligations, (NO_FALSE_SUM,), findings))
