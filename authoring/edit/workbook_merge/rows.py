"""The rows of a workbook that `export` made, as they are now."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.spans import Source
from authoring.interchange.options import ImportOptions
from authoring.interchange.sheets.outline import HEADER, OUTLINE_FORMAT
from authoring.interchange.sheets.outline_reader import outline_header
from authoring.interchange.sheets.outline_writer import Place, outline_of
from authoring.interchange.sheets.stamps import STAMP_COLUMN, Stamp, digests, kind_of, read_stamp, tidy
from authoring.language.game import Game
from authoring.language.reading.sheets import read_sheets
from authoring.tables.selector import folded


@dataclass(eq=False)
class Row:
    """A workbook's row has its `number` there, and may have a `stamp` and `notes`. A game's may have a `place`."""

    cells: dict[str, str]
    number: int = 0
    stamp: Stamp | None = None
    notes: str = ""
    place: Place | None = None

    @cached_property
    def digests(self) -> dict[str, str]:
        return digests(self.cells)

    @property
    def kind(self) -> str:
        return kind_of(self.cells)

    def __getitem__(self, column: str) -> str:
        return tidy(self.cells, column)


def game_rows(game: Game) -> list[Row]:
    return [Row(row.cells, place=row.place) for row in outline_of(game)]


def book_rows(file: Path, options: ImportOptions) -> tuple[list[Row], Source]:
    """With the file as it was read."""
    if not file.is_file():
        raise StorydeckError(f"There is no file {file}.")
    sheets = read_sheets(file, file.name, separator=options.separator, encoding=options.encoding)
    headed = [
        (sheet, header)
        for sheet in sheets
        if (header := outline_header(sheet)) is not None and folded(options.sheet or sheet.name) == folded(sheet.name)
    ]
    if not headed:
        where = file.name if options.sheet is None else f"{file.name} has no worksheet `{options.sheet}` that"
        made = "wasn't made" if options.sheet is None else "was made"
        raise StorydeckError(f"{where} {made} by `storydeck export`, whose headings are {', '.join(HEADER)}.")
    if len(headed) > 1:
        names = ", ".join(f"`{sheet.name}`" for sheet, _ in headed)
        raise StorydeckError(f"{file.name} has a game on each of the worksheets {names}. Choose one with --sheet.")
    ((sheet, header),) = headed
    columns = [cell.value.strip().lower() for cell in sheet.rows[header]]
    known = {columns.index(column): column for column in (*HEADER, STAMP_COLUMN) if column in columns}
    rows = []
    for number, row in enumerate(sheet.rows[header + 1 :], header + 2):
        cells = {known[index]: cell.value for index, cell in enumerate(row) if index in known}
        notes = " ".join(cell.value for index, cell in enumerate(row) if index not in known).strip()
        stamp = read_stamp(cells.pop(STAMP_COLUMN, ""))
        if notes or any(map(str.strip, cells.values())):
            rows.append(Row(cells, number, stamp, notes))
    for version in (re.search(r"\d{1,9}", row.cells.get("value", "")) for row in rows if row.kind == "game"):
        if version and int(version[0]) > OUTLINE_FORMAT:
            raise StorydeckError(f"{file.name} was made by a newer Storydeck. Upgrade to read it.")
    return rows, sheet.source
