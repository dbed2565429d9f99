"""The rows that a merge compares: an edited workbook's, and the game's."""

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
from authoring.language.reading.sheets import Sheet, read_sheets
from authoring.tables.selector import folded


@dataclass(eq=False)
class Row:
    """One row of a workbook, or of the game as it would be exported now. `row[column]` gives a tidied cell.

    A workbook's has its `number` there, the `stamp` of what it was exported with, and the proofreader's `notes`.
    A game's has its `place` in the files.
    """

    cells: dict[str, str]
    number: int = 0
    stamp: Stamp | None = None
    notes: str = ""
    place: Place | None = None

    @cached_property
    def digests(self) -> dict[str, str]:
        return digests(self.cells)

    @property
    def exported(self) -> dict[str, str]:
        """The digests that its cells had in the export."""
        assert self.stamp
        return self.stamp.digests

    @property
    def edited_columns(self) -> list[str]:
        return [column for column in HEADER if self.digests[column] != self.exported[column]]

    @property
    def is_inner(self) -> bool:
        """Whether it stands under a card or the like, as a choice or a step does."""
        return ">" in self["row"]

    @property
    def kind(self) -> str:
        return kind_of(self.cells)

    def __getitem__(self, column: str) -> str:
        return tidy(self.cells, column)


def game_rows(game: Game) -> list[Row]:
    return [Row(row.cells, place=row.place) for row in outline_of(game)]


def book_rows(file: Path, options: ImportOptions) -> tuple[list[Row], Source]:
    """An exported workbook's rows as they are now, and the file as it was read."""
    sheet, header = _exported_sheet(file, options)
    columns = [cell.value.strip().lower() for cell in sheet.rows[header]]
    known = {columns.index(column): column for column in (*HEADER, STAMP_COLUMN) if column in columns}
    rows = []
    for number, row in enumerate(sheet.rows[header + 1 :], header + 2):
        cells = {known[index]: cell.value for index, cell in enumerate(row) if index in known}
        notes = " ".join(cell.value for index, cell in enumerate(row) if index not in known).strip()
        stamp = read_stamp(cells.pop(STAMP_COLUMN, ""))
        version = re.search(r"\d{1,9}", cells.get("value", ""))
        if kind_of(cells) == "game" and version and int(version[0]) > OUTLINE_FORMAT:
            raise StorydeckError(f"{file.name} was made by a newer Storydeck. Upgrade to read it.")
        if notes or any(map(str.strip, cells.values())):
            rows.append(Row(cells, number, stamp, notes))
    return rows, sheet.source


def _exported_sheet(file: Path, options: ImportOptions) -> tuple[Sheet, int]:
    """The one worksheet that has a game, and the index of its row of headings."""
    if not file.is_file():
        raise StorydeckError(f"There is no file {file}.")
    sheets = read_sheets(file, file.name, separator=options.separator, encoding=options.encoding)
    if options.sheet:
        sheets = [sheet for sheet in sheets if folded(sheet.name) == folded(options.sheet)]
    found = [(sheet, header) for sheet in sheets if (header := outline_header(sheet)) is not None]
    if not found:
        lack = "wasn't made" if options.sheet is None else f"has no worksheet `{options.sheet}` that was made"
        raise StorydeckError(f"{file.name} {lack} by `storydeck export`, whose headings are {', '.join(HEADER)}.")
    if len(found) > 1:
        names = ", ".join(f"`{sheet.name}`" for sheet, _ in found)
        raise StorydeckError(f"{file.name} has a game on each of the worksheets {names}. Choose one with --sheet.")
    return found[0]
