"""CSV files and workbooks as rows of text, each cell with its place."""

import datetime
import re
from bisect import bisect_right
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from authoring.base import limits
from authoring.base.cells import HEADER_COLOUR, unguarded
from authoring.base.decoding import is_misread_utf8, reread_as_utf8
from authoring.base.spans import Source, Span, Written
from authoring.language.reading.cell_looks import CellLooks, Look, column_number
from authoring.language.reading.csv_rows import Row as Row
from authoring.language.reading.csv_rows import csv_rows, trimmed
from authoring.language.reading.office import DAMAGE, OLD_OFFICE_MARK, ZIP_MARK, Package
from authoring.language.syntax.files import fault, read_bytes, source_of

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")

# A row or a cell that says where it stands, or else the start of a cell's content.
_PLACE_OR_CONTENT = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,3})([0-9]{1,9})["']|[<:](?:v|is|f)[\s/>]""")


class Sheet(NamedTuple):
    """Blank rows are kept, as empty lists, so that rows keep their numbers."""

    name: str
    source: Source
    rows: list[Row]
    looks: Mapping[Span, Look] = MappingProxyType({})
    """Of the cells that show something other than their bare value."""
    is_hidden: bool = False


class _WorkbookSource(Source):
    """A worksheet shown as text, a row to a line. Its columns count cells, as the spreadsheet's do."""

    def __init__(self, path: Path, name: str) -> None:
        super().__init__(path, name)
        self.cell_starts: list[list[int]] = []

    def locate(self, index: int) -> tuple[int, int]:
        line = super().locate(index)[0]
        return line, max(bisect_right(self.cell_starts[line - 1], index), 1) if line <= len(self.cell_starts) else 1


def whole_number_text(text: str) -> str:
    """`12` for the `12.0`, `12,00` or `1.2E+01` that a spreadsheet makes of it."""
    if re.fullmatch(r"[0-9](\.[0-9]{1,12})?E\+0[0-9]", text.strip()) and float(text).is_integer():
        return str(int(float(text)))
    return re.sub(r"^([0-9]+)[.,]0{1,2}$", r"\1", text.strip())


def read_sheets(
    path: Path, name: str, blame: Span | None = None, separator: str | None = None, encoding: str | None = None
) -> list[Sheet]:
    blame = blame or Span(Source(path, name))
    data = read_bytes(path, blame)
    if data.startswith(OLD_OFFICE_MARK):
        raise fault(
            "syntax", f"{name} is an old or a locked Excel file", blame, "Save it as XLSX or CSV, with no password."
        )
    if path.suffix.lower() in WORKBOOK_SUFFIXES or data.startswith(ZIP_MARK):
        return _read_workbook(data, path, name, blame)
    source = source_of(data, path, name, encoding)
    return [Sheet(path.stem, source, csv_rows(source, separator))]


def _read_workbook(data: bytes, path: Path, name: str, blame: Span) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        package = Package(data)
        _check_size(package, blame)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        is_ours = _is_exported_workbook(package)
        grids = {
            title: book.get_sheet_by_name(title, load_merged_cells=False).to_python(skip_empty_area=False)
            for title in book.sheet_names
        }
        cell_looks = CellLooks(package)
        looks = {title: dict(cell_looks.of_sheet(title)) for title in grids}
    except (CalamineError, *DAMAGE):
        raise fault(
            "syntax", f"{name} can't be read as a workbook", blame, "Open it, and save it again as XLSX."
        ) from None
    sheets = [
        _as_sheet(title, grid, looks[title], _WorkbookSource(path, name), not is_ours) for title, grid in grids.items()
    ]
    return [sheet._replace(is_hidden=sheet.name in cell_looks.hidden) for sheet in sheets]


def _is_exported_workbook(package: Package) -> bool:
    """Ours has no guard apostrophes. Any other may be a CSV saved anew. The colour outlasts renaming and saving."""
    return HEADER_COLOUR.encode() in package.bytes("xl/styles.xml").upper()


def _check_size(package: Package, blame: Span) -> None:
    """The reader makes room for the whole rectangle up to the farthest cell, so one stray cell could fill memory."""
    # Other kinds of archive that the reader knows can't be measured this way.
    package.archive.getinfo("xl/workbook.xml")
    if package.is_too_large:
        raise fault("limit", f"This workbook unpacks to more than {limits.UNPACKED_BYTES // 10**6} MB", blame)
    cells = sum(_cells_spanned(package.archive.read(member)) for member in package.archive.namelist())
    if cells > limits.SHEET_CELLS:
        message = f"This workbook spans more than {limits.SHEET_CELLS:,} cells"
        raise fault("limit", message, blame, "Delete the rows and columns far beyond the data.")


def _cells_spanned(xml: bytes) -> int:
    """Empty rows and cells don't count: a spreadsheet leaves them at the far edge for a deleted row or a colour."""
    rows = columns = row = column = 0
    for found in _PLACE_OR_CONTENT.finditer(xml):
        if found[2]:
            row, column = int(found[2]), column_number(found[1].decode())
        else:
            rows, columns = max(rows, row), max(columns, column, 1)
    return rows * columns


def _cell_text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value).replace("\r\n", "\n")


def _put_errors(grid: list[list[Any]], looks: dict[tuple[int, int], Look]) -> None:
    """calamine leaves out a cell that shows an error such as `#REF!`."""
    for (number, column), look in looks.items():
        if look.is_error and number >= 0:
            grid += [[] for _ in range(number + 1 - len(grid))]
            grid[number] += [""] * (column + 1 - len(grid[number]))
            grid[number][column] = look.text


def _as_sheet(
    title: str, grid: list[list[Any]], looks: dict[tuple[int, int], Look], source: _WorkbookSource, may_be_guarded: bool
) -> Sheet:
    """A worksheet's rows. It also gives `source` its text, in which findings show their line."""
    lines, rows, at = [], [], 0
    is_misread = bool(grid and grid[0]) and is_misread_utf8(str(grid[0][0]))
    _put_errors(grid, looks)
    for values in grid:
        row, shown = [], []
        for text in map(_cell_text, values):
            if is_misread:
                text = reread_as_utf8(text)
            shown.append(" ".join(text.split()))
            row.append(Written(unguarded(text) if may_be_guarded else text, Span(source, at, at + len(shown[-1]))))
            at += len(shown[-1]) + len(" | ")
        lines.append("".join(f"{text} | " for text in shown) + "\n")
        at += 1
        source.cell_starts.append([cell.span.start for cell in row])
        rows.append(trimmed(row))
    source.text = "".join(lines)
    placed = {
        rows[number][column].span: look
        for (number, column), look in looks.items()
        if 0 <= number < len(rows) and 0 <= column < len(rows[number])
    }
    return Sheet(title, source, rows, placed)
