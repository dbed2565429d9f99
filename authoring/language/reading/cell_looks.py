"""What a workbook's cells show beyond their values: formatted numbers, bold and italic, and errors."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from authoring.language.reading import number_formats
from authoring.language.reading.office import Package, is_on
from authoring.language.text import Run

_BOOK = "xl/workbook.xml"
_UNCALCULATED = "#NO VALUE"


class Look(NamedTuple):
    """What a cell shows."""

    runs: list[Run]
    is_error: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


class CellLooks:
    """Reads from a workbook's XML what calamine, which gives only values, leaves out."""

    def __init__(self, package: Package) -> None:
        self.package = package
        parts, book = package.related(_BOOK), package.xml(_BOOK)
        self.sheets = {sheet.get("name"): parts.get(sheet.get("id", ""), "") for sheet in book.iter("sheet")}
        self.hidden = {sheet.get("name") for sheet in book.iter("sheet") if sheet.get("state", "visible") != "visible"}
        self.from_1904 = any(each.get("date1904") in ("1", "true") for each in book.iter("workbookPr"))
        styles = package.xml("xl/styles.xml")
        codes = {str(id): code for id, code in number_formats.BUILT_IN.items()}
        codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iterfind("numFmts/numFmt")}
        self.codes = {
            str(index): codes.get(style.get("numFmtId", ""))
            for index, style in enumerate(styles.iterfind("cellXfs/xf"))
        }
        self.strings = {str(index): each for index, each in enumerate(package.xml("xl/sharedStrings.xml"))}

    def of_sheet(self, title: str) -> Iterator[tuple[tuple[int, int], Look]]:
        """By row and column, counted from 0. Rows and cells needn't say where they are."""
        number = 0
        for row in self.package.xml(self.sheets.get(title, "")).iter("row"):
            number, column = int(row.get("r", number + 1)), 0
            for cell in row:
                column = column_number(cell.get("r", "").rstrip("0123456789")) or column + 1
                if look := self._look(cell):
                    yield (number - 1, column - 1), look

    def _look(self, cell: Element) -> Look | None:
        kind, value = cell.get("t", "n"), cell.findtext("v", "")
        if kind == "e" or (kind == "n" and not value and cell.find("f") is not None):
            return Look([Run(value or _UNCALCULATED)], is_error=True)
        if kind == "b":
            return Look([Run("TRUE" if value in ("1", "true") else "FALSE")])
        if kind == "n" and value and (code := self.codes.get(cell.get("s", "0"))):
            text = number_formats.shown(float(value), code, self.from_1904)
            return Look([Run(text)]) if text else None
        string = self.strings.get(value) if kind == "s" else cell.find("is")
        if string is None:
            return None
        runs = [
            Run(_unescaped(run.findtext("t", "")), is_on(run.find("rPr/b")), is_on(run.find("rPr/i")))
            for run in string.iterfind("r")
        ]
        return Look(runs) if any(run.bold or run.italic for run in runs) else None


def _unescaped(text: str) -> str:
    return re.sub("_x(00[0-9A-Fa-f]{2})_", lambda found: chr(int(found[1], 16)), text)
