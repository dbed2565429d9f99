"""Findings as diagnostics, and their fixes as code actions."""

from collections.abc import Iterator

from lsprotocol import types

from authoring.base.spans import Source, Span
from authoring.base.words import capital
from authoring.edit.fixes import corrections, ignoring, safe_edits
from authoring.language.findings import Finding, Severity
from authoring.lsp.positions import Positions
from authoring.lsp.snapshot import Snapshot
from authoring.lsp.unseen_edits import UnseenEdits

FIX_ALL = "source.fixAll.storydeck"
_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.NOTE: types.DiagnosticSeverity.Information,
}
_MOST_VISITS = 12
_MOST_FINDINGS_FIXED = 20


def diagnostic(finding: Finding, positions: Positions) -> types.Diagnostic:
    lines = [finding.message, finding.label and f"{capital(finding.label)}.", *finding.notes]
    lines += [f"Fix: {finding.fix}"] if finding.fix else []
    lines += [f"Moves: {', '.join(finding.moves)}"] if finding.moves else []
    related = [(visit.card.span, str(visit)) for visit in finding.story[-_MOST_VISITS:]]
    related += [(finding.follows.span, f"This follows from: {finding.follows.message}")] if finding.follows else []
    return types.Diagnostic(
        positions.range(finding.span),
        "\n".join(filter(None, lines)),
        _SEVERITIES[finding.severity],
        code=finding.rule,
        source="storydeck",
        related_information=[types.DiagnosticRelatedInformation(positions.location(at), words) for at, words in related]
        or None,
    )


def quick_fixes(
    snapshot: Snapshot, findings: list[Finding], place: Span, positions: Positions, unseen: UnseenEdits
) -> Iterator[types.CodeAction]:
    near = [
        finding
        for finding in findings
        if finding.span.source.path == place.source.path
        and finding.span.start <= place.end
        and place.start <= finding.span.end
    ]
    # Silencing a broken link would leave a game that passes and can't be played.
    errors = {finding.rule for finding in snapshot.unsound}
    offered = set()
    for finding in near[:_MOST_FINDINGS_FIXED]:
        for fix in corrections(snapshot.game, finding) + ([] if finding.rule in errors else ignoring(finding)):
            key = tuple(fix.edits)
            sources = {edit.span.source for edit in fix.edits}
            if key not in offered and not any(each.guess or unseen.are_in(each.path) for each in sources):
                offered.add(key)
                yield types.CodeAction(
                    fix.title,
                    types.CodeActionKind.QuickFix,
                    [diagnostic(finding, positions)],
                    is_preferred=fix.is_safe,
                    edit=positions.workspace_edit(fix.edits),
                )


def fix_all(snapshot: Snapshot, source: Source, positions: Positions) -> Iterator[types.CodeAction]:
    if edits := safe_edits(each for each in snapshot.findings if each.span.source is source):
        yield types.CodeAction("Mend the slips that leave no doubt", FIX_ALL, edit=positions.workspace_edit(edits))
