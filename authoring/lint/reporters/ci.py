"""Findings as GitHub, GitLab, SARIF and JUnit readers expect them."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import quote
from xml.etree import ElementTree

from authoring.base.terminal import for_log, one_line
from authoring.base.words import counted, printable
from authoring.language.findings import Finding
from authoring.lint.report import Report
from authoring.lint.reporters.paths import game_path, replay_command, repository_path
from authoring.lint.rules import SEVERITIES, rule

_SUMMARY_BYTES = 900_000


class _Entry(NamedTuple):
    finding: Finding
    report: Report
    path: str
    fingerprint: str

    @property
    def details(self) -> str:
        finding = self.finding
        lines = [finding.message]
        if finding.label:
            lines.append(f"Here: {finding.label}.")
        lines += finding.notes
        if finding.moves is not None:
            lines.append(f"Replay: {replay_command(self.report.path, finding.moves)}")
        if finding.fix:
            lines.append(f"Fix: {finding.fix}")
        return "\n".join(map(one_line, lines))

    @property
    def end(self) -> tuple[int, int]:
        """The line and column just past the place, which stays on its first line."""
        finding = self.finding
        length = len(finding.span.source.line_text(finding.line)) + 1 - finding.column
        return finding.line, finding.column + max(min(finding.span.end - finding.span.start, length), 1)


def _entries(reports: list[Report]) -> list[_Entry]:
    """Worst first. A fingerprint leaves out the line, so that a finding stays the same one when text above it moves."""
    entries = []
    repeats: Counter[str] = Counter()
    for report in reports:
        for each in report.findings:
            path = repository_path(each.span.source.path)
            subject = repr(
                (each.rule, path, each.card, each.clue, each.move, each.table, each.scenario, each.room, each.omen)
            )
            repeats[subject] += 1
            entries.append(
                _Entry(each, report, path, hashlib.sha256(f"{subject}{repeats[subject]}".encode()).hexdigest())
            )
    return sorted(
        entries, key=lambda entry: (SEVERITIES.index(entry.finding.severity), entry.finding.follows is not None)
    )


def github(reports: list[Report], strict: bool) -> str:
    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    lines = []
    for entry in _entries(reports):
        finding = entry.finding
        properties = {"file": printable(entry.path), "line": finding.line, "col": finding.column}
        properties |= {"endColumn": entry.end[1] - 1, "title": f"storydeck {finding.rule}"}
        listed = ",".join(
            f"{key}={data(str(value)).replace(':', '%3A').replace(',', '%2C')}" for key, value in properties.items()
        )
        level = "notice" if finding.severity == "note" else finding.severity
        lines.append(f"::{level} {listed}::{data(for_log(entry.details))}")
    return "\n".join(lines)


def gitlab(reports: list[Report], strict: bool) -> str:
    levels = {"error": "major", "warning": "minor", "note": "info"}
    issues = [
        {
            "description": entry.details.replace("\n", ". ", 1).replace("\n", " "),
            "check_name": entry.finding.rule,
            "fingerprint": entry.fingerprint,
            "severity": levels[entry.finding.severity],
            "location": {"path": entry.path, "lines": {"begin": entry.finding.line}},
        }
        for entry in _entries(reports)
    ]
    return json.dumps(issues, indent=1)


def sarif(reports: list[Report], strict: bool) -> str:
    entries = _entries(reports)
    names = sorted({entry.finding.rule for entry in entries})
    rules = [
        {
            "id": each.name,
            "shortDescription": {"text": each.summary},
            "fullDescription": {"text": each.summary},
            "help": {"text": each.page, "markdown": each.page},
            "defaultConfiguration": {"level": each.severity},
        }
        for each in map(rule, names)
    ]
    results = [_sarif_result(entry, names.index(entry.finding.rule)) for entry in entries]
    run = {
        "tool": {"driver": {"name": "storydeck", "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return json.dumps(
        {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}, indent=1
    )


def _sarif_literal(text: str) -> str:
    """In a SARIF message `{0}` is a placeholder (3.11.5), and `[text](target)` is a link (3.11.6)."""
    return re.sub(r"\[(.*?)\]\(", r"\\[\1\\](", text.replace("{", "{{").replace("}", "}}"))


def _sarif_result(entry: _Entry, rule_index: int) -> dict[str, Any]:
    finding = entry.finding
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": entry.end[0],
        "endColumn": entry.end[1],
    }
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": _sarif_literal(entry.details)},
        "locations": [
            {
                "physicalLocation": {
                    "artifactLocation": {"uri": quote(entry.path, errors="surrogateescape")},
                    "region": region,
                }
            }
        ],
        "partialFingerprints": {"storydeck/v1": entry.fingerprint},
    }


def junit(reports: list[Report], strict: bool) -> str:
    root = ElementTree.Element("testsuites", name="storydeck")
    for report in reports:
        name = one_line(game_path(report.path))
        suite = ElementTree.SubElement(root, "testsuite", name=name)
        for entry in _entries([report]):
            finding = entry.finding
            title = one_line(f"{finding.rule}: {finding.about or finding.file} [{entry.fingerprint[:8]}]")
            case = ElementTree.SubElement(suite, "testcase", name=title, classname=name, file=one_line(entry.path))
            if finding.severity == "error" or (strict and finding.severity == "warning"):
                body = ElementTree.SubElement(case, "failure", message=one_line(finding.message), type=finding.rule)
            else:
                body = ElementTree.SubElement(case, "system-out")
            body.text = f"{one_line(entry.path)}:{finding.line}:{finding.column}: {finding.severity}: {entry.details}"
        if not report.findings:
            ElementTree.SubElement(suite, "testcase", name="validate", classname=name)
    for element in (root, *root):
        counts = {
            "tests": len(element.findall(".//testcase")),
            "failures": len(element.findall(".//failure")),
            "errors": 0,
        }
        element.attrib |= {key: str(count) for key, count in counts.items()}
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="us-ascii")
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + xml.decode()


def markdown_summary(reports: list[Report]) -> str:
    """The full list for a GitHub step summary, since only ten annotations of each level are shown."""
    size = 0
    lines: list[str] = []
    for line in _summary_lines(reports):
        size += len(line.encode())
        if size > _SUMMARY_BYTES:
            return "\n".join([*lines, "", "The list is cut here. Run `storydeck validate --all` for the rest.", ""])
        lines.append(line)
    return "\n".join([*lines, ""])


def _summary_lines(reports: list[Report]) -> Iterator[str]:
    def literal(text: str) -> str:
        return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", one_line(text))

    for report in reports:
        counts = ", ".join(counted(report.count(severity), severity) for severity in SEVERITIES)
        yield from (f"## {literal(report.title or game_path(report.path))}: {counts}", "")
        if report.proved:
            yield from (f"Proved: {'; '.join(report.proved)}.", "")
        if report.findings:
            yield from ("| Severity | Rule | Where | Finding |", "|---|---|---|---|")
        for entry in _entries([report]):
            finding, details = entry.finding, "<br>".join(map(literal, entry.details.split("\n")))
            yield f"| {finding.severity} | `{finding.rule}` | {literal(f'{entry.path}:{finding.line}')} | {details} |"
        yield ""


WRITERS = {"github": github, "gitlab": gitlab, "sarif": sarif, "junit": junit}
