"""Writes rows as CSV or XLSX. No cell becomes a formula."""

import csv
import datetime
from io import BytesIO, StringIO

import xlsxwriter

from authoring.base.cells import HEADER_COLOUR, guarded_for_csv
from authoring.base.errors import StorydeckError

_WIDTHS = (17, 9, 26, 80, 15, 22, 36)
_FILLS = {
    "game": "#c9dbdd",
    "chapter": "#c9dbdd",
    "routine": "#eceff2",
    "hero": "#e3f1e1",
    "deck": "#eceff2",
    "shared clue": "#ebe5f5",
    "card": "#f3eedd",
    "clue": "#ebe5f5",
    "starter item": "#dfe9f8",
}
_LONGEST_CELL = 32_767


def as_csv(rows: list[list[str]]) -> bytes:
    """With a byte-order mark, without which Excel doesn't read UTF-8."""
    text = StringIO()
    csv.writer(text).writerows(map(guarded_for_csv, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows: list[list[str]]) -> bytes:
    if long := next((row for row in rows if max(map(len, row)) > _LONGEST_CELL), None):
        raise StorydeckError(
            f"A text of `{' '.join(long[:2])}` is longer than a workbook's cell can be. Use `--format csv`."
        )
    written = BytesIO()
    with xlsxwriter.Workbook(written, {"in_memory": True}) as book:
        # A fixed date, so that the same game gives the same bytes.
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})
        sheet, text = book.add_worksheet("Game"), {"num_format": "@", "text_wrap": True, "valign": "top"}
        plain = book.add_format(text)
        head = book.add_format(text | {"bold": True, "bg_color": f"#{HEADER_COLOUR}", "font_color": "white"})
        filled = {kind: book.add_format(text | {"bg_color": fill, "top": 1}) for kind, fill in _FILLS.items()}
        for column, width in enumerate(_WIDTHS):
            sheet.set_column(column, column, width, plain)
        # The stamps are for `import --into`, not for people.
        sheet.set_column(len(_WIDTHS), len(_WIDTHS), 80, plain, {"hidden": True})
        for index, row in enumerate(rows):
            style = filled.get(row[0], plain) if index else head
            for column, cell in enumerate(row):
                if cell:
                    sheet.write_string(index, column, cell, style)
                else:
                    sheet.write_blank(index, column, None, style)
        sheet.freeze_panes(1, 0)
    return written.getvalue()
