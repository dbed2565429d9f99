from collections.abc import Iterator

from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter
from authoring.language.index import Index
from authoring.lint.obligations import NEVER_STUCK, RETURNS_SAFE, Obligation, Verdict
from authoring.lint.proof import Proof
from authoring.lint.rule import Evidence, Proving, Rule, found
from authoring.lint.structure import lacks_goal


def check(index: Index) -> Iterator[Finding]:
    game = index.game
    for chapter in game.chapters:
        if lacks_goal(index, chapter):
            message, fix = f"Chapter {chapter.number} has no goal card", "Add `goal: true` to the card where it ends"
            if chapter is game.chapters[-1]:
                message, fix = f"{message} and no ending", f"{fix}, or `ending:` and a name."
            else:
                message, fix = f"{message}, so players can't go on", f"{fix}."
            yield found(message, chapter.span, fix, chapter=chapter.number)


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    verdict = Verdict.FAILED if lacks_goal(proof.index, chapter) else Verdict.DISCHARGED
    yield Obligation(verdict, f"chapter {chapter.number} has a goal", chapter.span)


RULE = Rule(
    __name__, Severity.ERROR, check, Proving(Evidence.ABSENCE, obligations, (NEVER_STUCK, RETURNS_SAFE), findings=None)
)
