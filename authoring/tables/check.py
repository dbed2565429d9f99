"""Checks a selector and its tables."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from authoring.base.spans import Written
from authoring.base.words import brief, capital, counted, did_you_mean, listed
from authoring.language.findings import FaultsError, Finding
from authoring.lint.report import Report
from authoring.lint.rules import guessed_encoding
from authoring.lint.severity import graded
from authoring.tables.grid import looks_like_a_date
from authoring.tables.read import read_selector
from authoring.tables.selector import Cell, Scenario, Selector, Table


def check_selector(path: Path) -> tuple[Selector, Report]:
    selector, findings = read_selector(path)
    findings += guessed_encoding.in_sources(selector.sources)
    impossible = list(impossible_requirements(selector, list(selector.scenarios.values())))
    for table in selector.tables:
        if table.is_read:
            findings += _cells(selector, table)
            cause = next(
                (each for each in findings if each.table == table.name and each.rule in ("table-gap", "table-unknown")),
                None,
            )
            for finding in _counts(selector, table):
                finding.follows = next((each for each in impossible if each.scenario == finding.scenario), cause)
                findings.append(finding)
    report = Report(path, selector.title, findings=graded(findings + impossible))
    if selector.scenarios:
        scenarios, tables = counted(len(selector.scenarios), "scenario"), counted(len(selector.tables), "table")
        report.size = f"{scenarios}, {tables} of {len(selector.rooms)} × {len(selector.omens)}"
    if report.ok and selector.tables:
        report.proved = [
            "every cell is filled with a scenario that can start there",
            "every scenario comes first as often as it should",
        ]
    return selector, report


def load_selector(path: Path) -> Selector:
    """Only the declarations must be right, so that a broken table can still be generated anew."""
    selector, findings = read_selector(path)
    if errors := [each for each in graded(findings) if each.severity == "error" and each.table is None]:
        raise FaultsError(errors)
    return selector


def impossible_requirements(selector: Selector, scenarios: list[Scenario]) -> Iterator[Finding]:
    for scenario in scenarios:
        if not any(map(scenario.suits, selector.rooms)):
            lacks = "room"
        elif scenario.omens == []:
            lacks = "omen"
        else:
            continue
        message = f"No cell can hold {scenario}: its requirements leave it no {lacks}"
        fix = f"Allow it at least one {lacks}."
        yield Finding("impossible-requirement", message, scenario.span, fix, scenario=scenario.id)


def _cells(selector: Selector, table: Table) -> Iterator[Finding]:
    for (room, omen), entries in table.cells.items():
        for index, entry in enumerate(entries):
            if index and entry.value == entries[0].value:
                message = f"The fallback for {omen} in {room} is its first number again"
                fix = "Choose another scenario, or leave the fallback out."
                finding: Finding | None = Finding("table-fallback", message, entry.span, fix)
            else:
                finding = _misfit(selector, table, (room, omen), entry)
            if finding:
                yield replace(finding, table=table.name, scenario=entry.value, room=room, omen=omen)


def _misfit(selector: Selector, table: Table, cell: Cell, entry: Written) -> Finding | None:
    (room, omen), scenario = cell, selector.scenarios.get(entry.value)
    if scenario is None:
        fix = did_you_mean(entry.value, selector.scenarios, "Declare it under `scenarios`, or correct the cell.")
        if looks_like_a_date(entry.value):
            fix = "A spreadsheet has made a date of this. Format the cells as text, and type it again."
        message = f"There is no scenario `{brief(entry.value)}` (for {omen} in {room})"
        return Finding("table-unknown", message, entry.span, fix)
    if table.sets is not None and scenario.set not in table.sets:
        message = f"{capital(str(scenario))} (for {omen} in {room}) isn't in this table's sets: {listed(table.sets)}"
        return Finding("table-unknown", message, entry.span, "Use a scenario of those sets, or add its set to `sets`.")
    if not scenario.takes(omen):
        need = f"needs {listed(scenario.omens or ['an omen that is not listed'], 'or')}"
    elif not scenario.suits(room):
        need = (
            f"can't start in {room}"
            if room in scenario.not_rooms
            else f"starts only in {listed(scenario.rooms or ['no room'], 'or')}"
        )
    else:
        return None
    message = f"{capital(str(scenario))} stands at {omen} in {room}, but {need}"
    return Finding("table-requirement", message, entry.span, "Swap it with a cell where it can start.")


def _counts(selector: Selector, table: Table) -> Iterator[Finding]:
    firsts: dict[str, list[Cell]] = {}
    for cell, entries in table.cells.items():
        firsts.setdefault(entries[0].value, []).append(cell)
    for scenario in selector.in_sets(table.sets):
        cells = firsts.get(scenario.id, [])
        name = f"{capital(str(scenario))} ({brief(scenario.title, 40)})"
        too_often = table.most is not None and len(cells) > table.most
        if not cells:
            message = f"{name} comes first in no cell of the table “{table.name}”"
            fix = "Give it a cell, or refill the table with `storydeck table generate`."
            yield Finding("table-missing", message, scenario.span, fix, table=table.name, scenario=scenario.id)
        elif too_often or len(cells) < table.least:
            bound = f"at most {table.most}" if too_often else f"at least {table.least}"
            message = (
                f"{name} comes first in {counted(len(cells), 'cell')}, but the table “{table.name}” asks for {bound}"
            )
            fix = "Give a cell to a rarer scenario." if too_often else "Give it a cell of a more frequent scenario."
            notes = [f"It is at {listed([f'{omen} in {room}' for room, omen in cells])}."]
            yield Finding(
                "table-frequency",
                message,
                table.cells[cells[-1]][0].span,
                fix,
                notes=notes,
                table=table.name,
                scenario=scenario.id,
            )
