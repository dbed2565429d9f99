"""Reports for a person at a terminal."""

import textwrap
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

from click import style

from authoring.base.edits import applied
from authoring.base.spans import LINE_END
from authoring.base.terminal import one_line, width_of
from authoring.base.words import brief, counted, listed, named
from authoring.language.findings import Finding, Repair, Visit
from authoring.lint.report import Report, ReturnVerdict
from authoring.lint.reporters.paths import replay_command, shown
from authoring.lint.rules import SEVERITIES

_COLOURS = {"error": "red", "warning": "yellow", "note": "blue"}
_IN_FULL = {"error": 10, "warning": 5, "note": 3}
_VISITS_IN_FULL = 8
_RETURNS_IN_FULL = 6


class TextReporter:
    """Lines carry ANSI styles, which click strips where they aren't wanted. `everything` folds nothing."""

    def __init__(self, width: int = 100, everything: bool = False) -> None:
        self.width, self.everything = width, everything
        self._told: dict[object, Finding] = {}
        """The findings that were shown ahead of their report, by key."""

    def early(self, report: Report) -> Iterator[str]:
        """The errors and warnings so far that haven't been shown. `lines` then leaves them out."""
        for finding in report.findings:
            is_folded = sum(each.rule == finding.rule for each in self._told.values()) >= _IN_FULL[finding.severity]
            if finding.severity != "note" and finding.key not in self._told and (self.everything or not is_folded):
                self._told[finding.key] = finding
                yield from self.finding(report, finding, [])

    def lines(self, report: Report, strict: bool = False) -> Iterator[str]:
        yield from self.findings(report)
        yield from self.returns(report)
        yield from self.repairs(report)
        yield from self.summary(report, strict)

    def findings(self, report: Report) -> Iterator[str]:
        followers: dict[Finding | None, list[Finding]] = {}
        for finding in report.findings:
            leader = None if self.everything else finding.follows
            while leader and leader.follows:
                leader = leader.follows
            followers.setdefault(leader, []).append(finding)
        # The worst come last, where the eye is when the command ends.
        for severity in reversed(SEVERITIES):
            by_rule: dict[str, list[Finding]] = {}
            for finding in (each for each in followers.get(None, []) if each.severity == severity):
                if finding.key in self._told:
                    yield from self._sequel(report, finding, followers.get(finding, []))
                    continue
                alike = by_rule.setdefault(finding.rule, [])
                alike.append(finding)
                if self.everything or len(alike) <= _IN_FULL[severity]:
                    yield from self.finding(report, finding, followers.get(finding, []))
            for alike in by_rule.values():
                if not self.everything and (rest := alike[_IN_FULL[severity] :]):
                    places = listed(list(dict.fromkeys(_subject(finding, report) for finding in rest)), most=12)
                    yield from self.wrapped(
                        f"{len(rest):,} more, at {places}. `validate --all` shows each.", self.tag(rest[0]), 0
                    )
                    yield ""

    def _sequel(self, report: Report, finding: Finding, followers: list[Finding]) -> Iterator[str]:
        """What has been found out about a finding since it was shown."""
        lines = list(self.wrapped(_consequences(followers, report))) if followers else []
        told = self._told[finding.key]
        if finding.moves and finding.point_of_no_return and not told.point_of_no_return:
            lines += (line for note in finding.notes if note not in told.notes for line in self.wrapped(note))
            lines.append(self._replay(report, finding.moves))
        if lines:
            where = one_line(f"{shown(finding.span.source.path)}:{finding.line}")
            yield from (style(f"More on the {finding.rule} at {where}", bold=True), *lines, "")

    def _replay(self, report: Report, moves: list[str]) -> str:
        return f"  {style('Replay:', bold=True)} {one_line(replay_command(report.path, moves))}"

    def tag(self, finding: Finding) -> str:
        return style(f"{finding.severity}[{finding.rule}]", fg=_COLOURS[finding.severity], bold=True) + " "

    def finding(self, report: Report, finding: Finding, followers: list[Finding]) -> Iterator[str]:
        where = one_line(f"{shown(finding.span.source.path)}:{finding.line}:{finding.column}")
        yield f"{self.tag(finding)}{where}  {style(one_line(finding.message), bold=True)}"
        yield from self.excerpt(finding)
        for note in finding.notes:
            yield from self.wrapped(note)
        if followers:
            yield from self.wrapped(_consequences(followers, report))
        if finding.moves is not None:
            yield from self.story(finding.story, finding.point_of_no_return)
            yield self._replay(report, finding.moves)
        if finding.fix:
            yield from self.wrapped(finding.fix, style("Fix:    ", fg="green", bold=True), hang=8)
        yield ""

    def wrapped(self, text: str, head: str = "", indent: int = 2, hang: int = 0) -> Iterator[str]:
        lines = textwrap.wrap(
            one_line(text), self.width - indent - hang, break_long_words=False, break_on_hyphens=False
        )
        for index, line in enumerate(lines):
            yield " " * indent + (" " * hang if index else head) + line

    def excerpt(self, finding: Finding) -> Iterator[str]:
        span = finding.span
        text = span.source.line_text(finding.line)
        if not text.strip():
            return
        start = span.start - span.source.line_starts[finding.line - 1]
        first = 0 if start < self.width - 30 else start - self.width // 3
        room = self.width - 10
        line = ("…" if first else "") + text[first : first + room] + ("…" if len(text) > first + room else "")
        before = start - first + bool(first)
        marked = one_line(line[before : before + span.end - span.start])
        carets = "^" * max(width_of(marked.rstrip()), 1)
        number = str(finding.line)
        yield style(f"  {number} | ", dim=True) + one_line(line)
        pointer = style(f"{carets} {one_line(finding.label)}".rstrip(), fg=_COLOURS[finding.severity])
        yield style(f"  {' ' * len(number)} | ", dim=True) + " " * width_of(one_line(line[:before])) + pointer

    def story(self, visits: list[Visit], no_return: int | None) -> Iterator[str]:
        """A long play is told in full only at its start, its turning point and its end."""
        turning = next((index for index, visit in enumerate(visits) if no_return in visit.moves), None)
        told = {0, len(visits) - 2, len(visits) - 1, *(() if turning is None else (turning - 1, turning))}
        is_short = self.everything or len(visits) <= _VISITS_IN_FULL
        yield style("  The play:", bold=True)
        for in_full, group in groupby(range(len(visits)), lambda index: is_short or index in told):
            indexes = list(group)
            if in_full or len(indexes) == 1:
                for index in indexes:
                    mark = style("! ", fg="red", bold=True) if index == turning else "  "
                    yield from self.wrapped(str(visits[index]), mark, hang=4)
            else:
                chapters = list(dict.fromkeys(str(visits[index].card.chapter) for index in indexes))
                yield style(f"    … {counted(len(indexes), 'card')} in {named('chapter', chapters)} …", dim=True)

    def repairs(self, report: Report) -> Iterator[str]:
        for finding in report.findings:
            if finding.repairs is None:
                continue
            where = one_line(f"{shown(finding.span.source.path)}:{finding.line}")
            yield style(f"Repairs for the {finding.rule} at {where}", bold=True)
            if not finding.repairs:
                yield from self.wrapped("None was found: no small edit could be proved to mend it.")
            for number, repair in enumerate(finding.repairs, 1):
                yield from self.wrapped(f"{repair.title}.", f"{number}. ", hang=3)
                yield from _changes(repair)
                for caveat in repair.caveats:
                    yield from self.wrapped(caveat, indent=5)
            if finding.repairs:
                yield from self.wrapped("With any one of these, the finding is proved to be gone, and no error is new.")
            yield ""

    def returns(self, report: Report) -> Iterator[str]:
        if not report.returns:
            return
        if self.everything or len(report.returns) <= _RETURNS_IN_FULL:
            yield style("Story Returns", bold=True)
            for verdict in report.returns:
                yield from self.wrapped(_return_line(verdict, self.everything), hang=2)
        else:
            yield f"{_returns_in_brief(report.returns)} `validate --all` lists them."
        yield ""

    def summary(self, report: Report, strict: bool) -> Iterator[str]:
        counts = [counted(report.count(severity), severity) for severity in SEVERITIES if report.count(severity)]
        verdict = ", ".join(counts if report.count("error") else ["no errors", *(counts or ["warnings or notes"])])
        size = f" ({report.size})" if report.size else ""
        title = one_line(brief(report.title or report.path.name))
        yield style(f"{title}{size}: {verdict}.", fg="green" if report.passes(strict) else "red", bold=True)
        if report.proved:
            yield from self.wrapped(f"Proved: {'; '.join(report.proved)}.", indent=0)
        elif report.ok and report.is_game:
            yield "Nothing was proved."


def _changes(repair: Repair) -> Iterator[str]:
    for source, text in applied(repair.edits).items():
        old, new = LINE_END.split(source.text), LINE_END.split(text)
        yield style(f"     {one_line(shown(source.path))}", dim=True)
        for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            if kind != "equal":
                yield from (style(f"     {at + 1:>4} - {one_line(old[at])}", fg="red") for at in range(start, end))
                for at in range(new_start, new_end):
                    yield style(f"     {at + 1:>4} + {one_line(new[at])}", fg="green")


def _subject(finding: Finding, report: Report) -> str:
    if finding.room and finding.omen:
        return f"{finding.omen} in {finding.room}"
    if finding.scenario:
        return f"scenario {finding.scenario}"
    if finding.about and finding.about.series == "card":
        return f"{report.card_noun} {finding.about.id}"
    return str(finding.about or finding.span)


def _consequences(findings: list[Finding], report: Report) -> str:
    cards = [finding.about for finding in findings if finding.about]
    groups = []
    for series in ("card", "clue"):
        if ids := [card.id for card in cards if card.series == series]:
            groups.append(named(report.card_noun if series == "card" else series, ids))
    if groups:
        return f"This also cuts off {'; and '.join(groups)}."
    scenarios = [finding.scenario for finding in findings if finding.scenario]
    return f"This may be why the count is off for {named('scenario', scenarios)}."


def _returns_in_brief(verdicts: list[ReturnVerdict]) -> str:
    safe, undecided = (sum(verdict.safe is value for verdict in verdicts) for value in (True, None))
    if undecided == len(verdicts):
        return f"It wasn't decided whether the {undecided:,} Story Returns keep the goal in reach."
    rest = f", and {undecided:,} {'was' if undecided == 1 else 'were'}n't decided" if undecided else ""
    return f"{safe:,} of {len(verdicts):,} Story Returns keep the goal in reach{rest}."


def _return_line(verdict: ReturnVerdict, in_full: bool) -> str:
    to = f"card {verdict.option.to.value}" if verdict.option.to else "the card before"
    reach = {True: "the goal stays in reach", False: "can put the goal out of reach", None: "not decided"}[verdict.safe]
    ahead = (
        named("clue", [clue.id for clue in verdict.clues], len(verdict.clues) if in_full else 8)
        if verdict.clues
        else "no clues"
    )
    return f"Card {verdict.card.id} back to {to}: {reach}; {ahead} ahead."
