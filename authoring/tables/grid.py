"""Fills a table's cells from the selector file, or from a grid saved by a spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from authoring.base.ids import canonical
from authoring.base.spans import Span, Written
from authoring.base.words import brief, closest, counted, did_you_mean, listed, listed_as_code
from authoring.language.findings import Finding
from authoring.language.reading.sheets import Row, Sheet, read_sheets, whole_number_text
from authoring.language.syntax.files import fault, inside
from authoring.language.syntax.node import Node
from authoring.tables.selector import Selector, Table, by_folded, folded


class GridReader:
    def __init__(self, selector: Selector, table: Table) -> None:
        self.selector, self.table = selector, table
        self.findings: list[Finding] = []
        self._ids = by_folded(selector.scenarios)

    def read(self, node: Node) -> None:
        if file := node["cells"].text():
            sheets = read_sheets(inside(self.selector.path.parent, file), file.value, file.span)
            self.selector.sources += [sheet.source for sheet in sheets]
            self._read_sheet(self._chosen(sheets, node["sheet"].text(), file), file.span)
        else:
            self._read_inline(node["cells"])

    def _gap(self, message: str, span: Span, fix: str, room: str | None = None, omen: str | None = None) -> None:
        self.findings.append(Finding("table-gap", message, span, fix, room=room, omen=omen))

    def _matched(self, labels: list[Written], noun: Literal["room", "omen"], anchor: Span) -> Iterator[tuple[int, str]]:
        """Which label is which room or omen. A misspelt one is reported, then taken for the name that it is near."""
        known = self.selector.rooms if noun == "room" else self.selector.omens
        lookup = by_folded(known)
        written = {lookup.get(folded(label.value)) for label in labels}
        absent, met = [name for name in known if name not in written], set()
        line = "row" if noun == "room" else "column"

        def about(name: str) -> tuple[str | None, str | None]:
            return (name, None) if noun == "room" else (None, name)

        for index, label in enumerate(labels):
            name = lookup.get(folded(label.value))
            if name is None:
                fix = did_you_mean(label.value, absent or known, f"Declare it under `{noun}s`, or delete the {line}.")
                message = (
                    f"There is no {noun} `{brief(label.value)}`"
                    if label.value.strip()
                    else f"This {line} names no {noun}"
                )
                room, omen = about(label.value.strip())
                self.findings.append(Finding("table-unknown", message, label.span, fix, room=room, omen=omen))
                if name := closest(label.value, absent):
                    absent.remove(name)
            if name is None:
                continue
            if name in met:
                self._gap(f"{name} has a second {line}", label.span, "Delete one of the two.", *about(name))
            elif name:
                met.add(name)
                yield index, name
        for name in absent:
            self._gap(
                f"The table “{self.table.name}” has no {line} for {name}", anchor, f"Add the {line}.", *about(name)
            )

    def _fill(self, room: str, omen: str, entries: list[Written], span: Span) -> None:
        parts = [
            Written(part.strip(), entry.span.narrowed(part.strip()))
            for entry in entries
            for part in (
                [entry.value] if "n/a" in entry.value.lower() or "#" in entry.value else entry.value.split("/")
            )
        ]
        if not parts or not parts[0].value:
            self._gap(f"The cell for {omen} in {room} is empty", span, "Put a scenario in it.", room, omen)
            return
        ids = [Written(self._id(part.value), part.span) for part in parts if part.value]
        if len(ids) > 2:
            message = f"The cell for {omen} in {room} has {len(ids)} numbers, but room for a first and one fallback"
            self._gap(
                message,
                span,
                "Remove the rest. If a spreadsheet made a date of it, format the cells as text.",
                room,
                omen,
            )
        else:
            self.table.cells[room, omen] = ids

    def _id(self, text: str) -> str:
        id = canonical(whole_number_text(text))
        return id if id in self.selector.scenarios else self._ids.get(folded(id), id)

    def _read_inline(self, cells: Node) -> None:
        rows, omens = list(cells.entries()), self.selector.omens
        for index, room in self._matched([label for label, _ in rows], "room", cells.key_span):
            entries = list(rows[index][1])
            if len(entries) != len(omens):
                given, wanted = counted(len(entries), "entry", "entries"), counted(len(omens), "omen")
                message = f"{room} has {given}, but there are {wanted}"
                span = entries[len(omens)].span if len(entries) > len(omens) else rows[index][1].span
                lacking = omens[len(entries)] if len(entries) < len(omens) else None
                self._gap(message, span, f"Give one entry for each of {listed(omens)}, in that order.", room, lacking)
            for omen, entry in zip(omens, entries, strict=False):
                self._fill(room, omen, [text] if (text := entry.text()) else entry.texts(), entry.span)

    def _header(self, sheet: Sheet, names: list[str]) -> tuple[int, int]:
        """How many of the names the likeliest header row has, and its index."""
        lookup = by_folded(names)
        counts = [len({folded(cell.value) for cell in row} & lookup.keys()) for row in sheet.rows]
        return (max(counts), counts.index(max(counts))) if counts else (0, 0)

    def _chosen(self, sheets: list[Sheet], wanted: Written | None, file: Written) -> Sheet:
        by_name = {folded(sheet.name): sheet for sheet in sheets}
        if wanted:
            if folded(wanted.value) not in by_name:
                fix = f"It has {listed_as_code(sheet.name for sheet in sheets)}."
                raise fault("schema", f"{file.value} has no worksheet `{brief(wanted.value)}`", wanted.span, fix)
            return by_name[folded(wanted.value)]
        grids = [sheet for sheet in sheets if self._header(sheet, self.selector.omens)[0]]
        if len(grids) > 1 and folded(self.table.name) not in by_name:
            message = f"{file.value} has several grids: {listed_as_code(sheet.name for sheet in grids)}"
            raise fault("schema", message, file.span, "Name one with `sheet:`.")
        if not grids:
            omens = listed(self.selector.omens, most=3)
            fix = f"Put the omens across a row ({omens}), and the rooms down the first column."
            raise fault("table-gap", f"No row of {file.value} names the omens", file.span, fix)
        return grids[0] if len(grids) == 1 else by_name[folded(self.table.name)]

    def _read_sheet(self, sheet: Sheet, named_at: Span) -> None:
        across, top = self._header(sheet, self.selector.omens)
        if self._header(sheet, self.selector.rooms)[0] > max(across, 1):
            raise fault(
                "table-gap",
                f"{sheet.source.name} has its rooms across the top",
                named_at,
                "Turn it: omens across, rooms down.",
            )
        header, body = sheet.rows[top], [row for row in sheet.rows[top + 1 :] if row]
        rooms, omens = by_folded(self.selector.rooms), by_folded(self.selector.omens)
        found = Counter(index for row in body for index, cell in enumerate(row) if folded(cell.value) in rooms)
        side = found.most_common(1)[0][0] if found else 0
        # Some programs leave out the corner cell, which puts the header one place to the left.
        shift = int(side < len(header) and folded(header[side].value) in omens)
        headed = [
            (index + shift, cell) for index, cell in enumerate(header) if index + shift != side and cell.value.strip()
        ]
        labelled = [
            (index, cell)
            for index, cell in headed
            if folded(cell.value) in omens or (index > side and self._has_scenarios(body, index))
        ]
        anchor = labelled[0][1].span if labelled else header[0].span
        columns = {
            labelled[index][0]: omen for index, omen in self._matched([cell for _, cell in labelled], "omen", anchor)
        }
        # A row with nothing under the omens is a heading or a footnote, and a long table may repeat its header.
        headings = [cell.value for cell in header]
        rows = []
        for row in body:
            names_a_room = len(row) > side and folded(row[side].value) in rooms
            has_entries = len(row) > max(side, 1) and [cell.value for cell in row] != headings
            if names_a_room or has_entries:
                rows.append(row)
        for index, room in self._matched([row[side] for row in rows], "room", anchor):
            self._read_row(room, rows[index], columns, {index for index, _ in headed}, side)

    def _has_scenarios(self, rows: list[Row], index: int) -> bool:
        """A column of remarks has none, and is passed over."""
        cells = [row[index].value for row in rows if index < len(row)]
        return any(self._id(cell.split("/")[0].strip()) in self.selector.scenarios for cell in cells)

    def _read_row(self, room: str, row: Row, columns: dict[int, str], labelled: set[int], side: int) -> None:
        for index, omen in columns.items():
            cell = row[index] if index < len(row) else Written("", row[-1].span)
            self._fill(room, omen, [cell], cell.span)
        for index, cell in enumerate(row):
            if index > side and index not in labelled and cell.value.strip():
                self._gap(f"{room} has a cell under no omen", cell.span, "Delete it, or move it under its omen.", room)


def looks_like_a_date(text: str) -> bool:
    """As a spreadsheet rewrites `5/12`."""
    month = r"[^\W\d_]{3,4}\.?"
    return bool(
        re.fullmatch(rf"\d{{4}}-\d\d-\d\d.*|(\d\d?[.-]){{2}}\d{{2,4}}|\d\d?[-. ]+{month}|{month}[- ]\d\d?", text)
    )
