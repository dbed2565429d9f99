"""Gives findings their severity, by the rule's default, `lint:` and `ignore:`, and puts them in order."""

from collections.abc import Iterable, Mapping

from authoring.language.findings import Finding, Severity
from authoring.lint.rules import SEVERITIES, rule

_OFF = "off"


def graded(findings: Iterable[Finding], lint: Mapping[str, str] | None = None) -> list[Finding]:
    kept: dict[tuple[object, ...], Finding] = {}
    for finding in findings:
        if severity := _severity(finding, lint or {}):
            finding.severity = severity
            kept.setdefault((finding.rule, finding.span, finding.message, finding.about, finding.move), finding)
    shown = set(kept.values())
    for finding in shown:
        leader = finding.follows
        if leader and (leader not in shown or SEVERITIES.index(leader.severity) > SEVERITIES.index(finding.severity)):
            finding.follows = None
    return sorted(kept.values(), key=lambda finding: (finding.chapter or 0, finding.file, finding.span.start))


def _severity(finding: Finding, lint: Mapping[str, str]) -> Severity | None:
    """None if it is silenced. A question left open goes by the rule that it is about, too."""
    own = rule(finding.rule)
    if own.is_fixed:
        return own.severity
    rules = [own, rule(finding.open_rule)] if finding.open_rule else [own]
    names = [each.name for each in rules]
    is_ignored = finding.about and any(map(finding.about.ignores, names))
    levels = [lint[name] for name in names if lint.get(name) in (*SEVERITIES, _OFF)]
    if is_ignored or _OFF in levels:
        return None
    return Severity(levels[0]) if levels else rules[-1].severity
