"""Gives findings their severity, by the rule's default, `lint:` and `ignore:`, and puts them in order."""

from collections.abc import Iterable, Mapping

from authoring.language.findings import Finding
from authoring.lint.rules import SEVERITIES, rule

# A file that wasn't read can't be checked, and text that doesn't fit can't be printed.
_ALWAYS_ERRORS = ("syntax", "schema", "limit", "text-overflow")


def graded(findings: Iterable[Finding], lint: Mapping[str, str] | None = None) -> list[Finding]:
    kept: dict[tuple[object, ...], Finding] = {}
    for finding in findings:
        finding.severity = _severity(finding, lint or {})
        if finding.severity in SEVERITIES:
            kept.setdefault((finding.rule, finding.span, finding.message, finding.about, finding.move), finding)
    shown = set(kept.values())
    for finding in shown:
        leader = finding.follows
        if leader and (leader not in shown or SEVERITIES.index(leader.severity) > SEVERITIES.index(finding.severity)):
            finding.follows = None
    return sorted(kept.values(), key=lambda finding: (finding.chapter or 0, finding.file, finding.span.start))


def _severity(finding: Finding, lint: Mapping[str, str]) -> str:
    if finding.rule in _ALWAYS_ERRORS:
        return "error"
    names = [name for name in (finding.rule, finding.open_rule) if name]
    ignored = {name.value for name in finding.about.ignore} if finding.about else set()
    levels = [lint[name] for name in names if lint.get(name) in (*SEVERITIES, "off")]
    if ignored.intersection(names) or "off" in levels:
        return "off"
    return levels[0] if levels else rule(names[-1]).severity
