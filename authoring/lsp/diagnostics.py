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
    lines = [finding.message]
    if finding.label:
        lines.append(f"{capital(finding.label)}.")
    lines += filter(None, finding.notes)
    if finding.fix:
        lines.append(f"Fix: {finding.fix}")
    if finding.moves:
        lines.append(f"Moves: {', '.join(finding.moves)}")
    places = [(visit.card.span, str(visit)) for visit in finding.story[-_MOST_VISITS:]]
    if finding.follows:
        places.append((finding.follows.span, f"This follows from: {finding.follows.message}"))
    related = [types.DiagnosticRelatedInformation(positions.location(span), words) for span, words in places]
    return types.Diagnostic(
        positions.range(finding.span),
        "\n".join(lines),
        _SEVERITIES[finding.severity],
        code=finding.rule,
        source="storydeck",
        related_information=related or None,
    )


def quick_fixes(
    snapshot: Snapshot, findings: list[Finding], place: Span, positions: Positions, unseen: UnseenEdits
) -> Iterator[types.CodeAction]:
    in_file = (each for each in findings if each.span.source.path == place.source.path)
    near = [each for each in in_file if each.span.start <= place.end and place.start <= each.span.end]
    # Silencing a broken link would leave a game that passes and can't be played.
    errors = {finding.rule for finding in snapshot.unsound}
    offered = set()
    for finding in near[:_MOST_FINDINGS_FIXED]:
        fixes = corrections(snapshot.game, finding)
        if finding.rule not in errors:
            fixes += ignoring(finding)
        for title, edits, is_safe in fixes:
            sources = {edit.span.source for edit in edits}
            # The editor would garble a file that isn't Unicode, and misplace an edit among those that we can't see.
            if tuple(edits) in offered or any(each.guess or unseen.are_in(each.path) for each in sources):
                continue
            offered.add(tuple(edits))
            about, edit = [diagnostic(finding, positions)], positions.workspace_edit(edits)
            yield types.CodeAction(title, types.CodeActionKind.QuickFix, about, is_preferred=is_safe, edit=edit)


def fix_all(snapshot: Snapshot, source: Source, positions: Positions) -> Iterator[types.CodeAction]:
    if edits := safe_edits(each for each in snapshot.findings if each.span.source is source):
        yield types.CodeAction("Mend the slips that leave no doubt", FIX_ALL, edit=positions.workspace_edit(edits))
