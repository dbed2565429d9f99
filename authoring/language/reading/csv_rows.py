"""Splits CSV text into cells, each with its place."""

import re
from collections import Counter

from authoring.base import limits
from authoring.base.cells import unguarded
from authoring.base.spans import Source, Span, Written
from authoring.language.syntax.files import fault

Row = list[Written]
_SEPARATORS = ",;\t|"
_SAMPLE_ROWS = 200


def csv_rows(source: Source, separator: str | None) -> list[Row]:
    """Without a separator, it takes the one that the file declares, or else the likeliest."""
    start = 0
    if declared := re.match(r'"?sep=(.)"?[^\S\r\n]*(\r\n?|\n)', source.text, re.IGNORECASE):
        separator, start = separator or declared[1], declared.end()
    separator = separator or max(_SEPARATORS, key=lambda each: _likelihood(source, each))
    rows, open_quote = _split(source, separator, start, limits.SHEET_CELLS)
    if open_quote:
        fix = 'Close it. Inside a quoted cell, a quote is written twice: "".'
        raise fault("syntax", "This cell's opening quote is never closed", open_quote, fix)
    if sum(map(len, rows)) >= limits.SHEET_CELLS:
        raise fault("limit", f"A sheet can have at most {limits.SHEET_CELLS:,} cells", Span(source))
    return _without_separator_spaces([trimmed(row) for row in rows])


def _without_separator_spaces(rows: list[Row]) -> list[Row]:
    """If a space follows every separator of the first full row, it is part of the separator."""
    first = next((row for row in rows if len(row) > 2), [])
    if not first or not all(cell.span.written.startswith(" ") for cell in first[1:]):
        return rows

    def unspaced(cell: Written) -> Written:
        is_unquoted = cell.span.written == cell.value
        return cell._replace(value=cell.value.removeprefix(" ")) if is_unquoted else cell

    return [list(map(unspaced, row)) for row in rows]


def _likelihood(source: Source, separator: str) -> tuple[bool, float, float]:
    """A separator splits most rows, and alike. Prose has commas too, but unevenly and with a space after."""
    rows, open_quote = _split(source, separator, 0, _SAMPLE_ROWS * 20)
    filled = [row for row in rows[:_SAMPLE_ROWS] if any(cell.value.strip() for cell in row)]
    widths = Counter(len(row) for row in filled if len(row) > 1)
    if not widths:
        return False, 0, 0
    later = [cell for row in filled for cell in row[1:]]
    spaced = sum(cell.span.written.startswith(" ") for cell in later) / len(later)
    stray_quotes = sum(
        cell.span.written.strip().endswith('"') != cell.span.written.strip().startswith('"')
        for row in filled
        for cell in row
    )
    evenness = (2 * widths.total() + max(widths.values()) - stray_quotes) / len(filled)
    return open_quote is None, evenness - spaced / 2, max(widths)


def _split(source: Source, separator: str, at: int, most_cells: int) -> tuple[list[Row], Span | None]:
    """The rows, and any quote left open. The csv module can't say where a cell stands."""
    gap = re.escape(separator)
    cell = re.compile(rf'(?: *"((?:[^"]+|"")*+)" *(?=[{gap}\r\n]|\Z)|([^{gap}\r\n]*))({gap}|\r\n?|\n|\Z)')
    text = source.text
    rows: list[Row] = [[]]
    for _ in range(most_cells):
        found = cell.match(text, at)
        assert found
        quoted, bare, end = found.groups()
        span = Span(source, at, found.start(3))
        if bare and bare.startswith('"') and bare.count('"') % 2:
            return rows, span
        value = bare if quoted is None else quoted.replace('""', '"').replace("\r\n", "\n").replace("\r", "\n")
        rows[-1].append(Written(unguarded(value), span))
        at = found.end()
        if end != separator:
            if at == len(text):
                break
            rows.append([])
    return rows, None


def trimmed(row: Row) -> Row:
    while row and not row[-1].value.strip():
        row.pop()
    return row
