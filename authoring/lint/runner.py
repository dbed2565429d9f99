"""Runs the registered rules on a game."""

from collections.abc import Iterator

from authoring.language.findings import Finding
from authoring.language.game import Chapter
from authoring.language.index import Index
from authoring.lint.causes import link_causes, missed_way_on
from authoring.lint.proof import Proof
from authoring.lint.rule import Evidence, Proving, Rule
from authoring.lint.rules import all_rules, undecided


def check_as_written(index: Index) -> Iterator[Finding]:
    for each in all_rules():
        if each.check:
            yield from each.stamped(each.check(index))


def check_proof(proof: Proof) -> Iterator[Finding]:
    never_starts: Finding | None = None
    for chapter in proof.game.chapters:
        yield from _findings(proof, chapter, Evidence.PLAY)
        for each, proving in (*_provings(Evidence.ABSENCE), *_provings(Evidence.PLAY)):
            yield from undecided.RULE.stamped(
                undecided.left_open(proof, chapter, each, proving.obligations(proof, chapter))
            )
        if chapter.number <= proof.whole_chapters:
            findings = absences(proof, chapter, never_starts)
            never_starts = never_starts or missed_way_on(chapter, findings)
            yield from findings
        else:
            for each, proving in _provings(Evidence.ABSENCE):
                if proving.unproved:
                    yield from each.stamped(proving.unproved(proof.index, chapter))


def absences(proof: Proof, chapter: Chapter, cause: Finding | None = None) -> list[Finding]:
    """What no play does in a chapter. `cause` is why the chapter never starts, if it doesn't."""
    findings = list(_findings(proof, chapter, Evidence.ABSENCE))
    link_causes(proof, chapter, findings, cause)
    return findings


def _provings(*kinds: Evidence) -> list[tuple[Rule, Proving]]:
    return [(each, each.proving) for each in all_rules() if each.proving and each.proving.evidence in kinds]


def _findings(proof: Proof, chapter: Chapter, evidence: Evidence) -> Iterator[Finding]:
    for each, proving in _provings(evidence):
        if proving.findings:
            yield from each.stamped(proving.findings(proof, chapter))
