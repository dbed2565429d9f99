"""The cells of an author's own sheet as the author sees them."""

import re

from authoring.base.ids import canonical, is_number
from authoring.base.spans import Written
from authoring.base.words import listed
from authoring.interchange.marking import marked
from authoring.interchange.sheets.columns import letter_of
from authoring.language.reading.sheets import Row, Sheet, whole_number_text
from authoring.language.text import Run

_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)|Err:5\d\d")
_ESCAPES = {"n": "\n", "r": "\n", "t": " ", "'": "'", '"': '"', "\\": "\\"}
_ESCAPE = re.compile(r"\\(.)")


class CellTexts:
    """Reads a row's cell at an `index`. A column that the sheet or the row doesn't have gives an empty text."""

    def __init__(self, sheet: Sheet) -> None:
        self.looks = sheet.looks

    def shown(self, row: Row, index: int | None) -> str:
        return "".join(run.text for run in self._runs(row, index)).strip()

    def bare(self, row: Row, index: int | None) -> str:
        return canonical(whole_number_text(row[index].value)) if index is not None and index < len(row) else ""

    def name(self, row: Row, index: int | None) -> str:
        """An id or a target. A whole number is the same in any format, but 1.1 and 1.10 are two sections."""
        bare = self.bare(row, index)
        return bare if is_number(bare) else canonical(whole_number_text(self.shown(row, index)))

    def prose(self, row: Row, index: int | None) -> str:
        """A line break starts a paragraph. An error goes in braces, where `validate` finds it."""
        if index is not None and index < len(row) and self._is_error(row[index]):
            return f"{{{row[index].value.strip()}}}"
        lines: list[list[Run]] = [[]]
        for run in self._runs(row, index):
            first, *rest = (run._replace(text=part) for part in re.split(r"[\r\n]", run.text))
            lines[-1].append(first)
            lines += ([part] for part in rest)
        return "\n\n".join(filter(None, map(marked, lines)))

    def remarks(self, rows: dict[int, Row]) -> list[str]:
        cells = {f"{letter_of(index)}{number}": cell for number, row in rows.items() for index, cell in enumerate(row)}
        remarks = []
        if errors := [f"{name} ({cell.value.strip()})" for name, cell in cells.items() if self._is_error(cell)]:
            remarks.append(f"The sheet shows an error in {listed(errors)}. Mend it there, or in the new game.")
        if escaped := [name for name, cell in cells.items() if _has_escapes(cell.value)]:
            remarks.append(f"Took \\n for a line break, and \\' or \\\" for a quote, in {listed(escaped, most=4)}.")
        return remarks

    def _is_error(self, cell: Written) -> bool:
        look = self.looks.get(cell.span)
        return look.is_error if look else bool(_ERROR.fullmatch(cell.value.strip()))

    def _runs(self, row: Row, index: int | None) -> list[Run]:
        if index is None or index >= len(row):
            return []
        look = self.looks.get(row[index].span)
        return [run._replace(text=_unescaped(run.text)) for run in (look.runs if look else [Run(row[index].value)])]


def _has_escapes(text: str) -> bool:
    return _unescaped(text).count("\\") < text.count("\\")


def _unescaped(text: str) -> str:
    """A sheet made for a game engine holds its escapes. A path, or any other backslash, shows that these are none."""
    # Programs that copy a workbook's cells leave its code for a carriage return in them.
    text = text.replace("_x000D_", "\r")
    found = set(_ESCAPE.findall(text))
    if not found - {"\\"} or found - set(_ESCAPES) or re.search(r"\b[A-Z]:\\", text):
        return text
    return _ESCAPE.sub(lambda each: _ESCAPES[each[1]], text)
