"""Reads the text layer of a PDF. It has only lines on pages, so paragraphs are told from where the lines stand."""

import ctypes
import re
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from authoring.base import limits
from authoring.base.spans import Source, Span
from authoring.base.words import named
from authoring.interchange.manuscripts.document import Document, Line, Prose, Style, legible
from authoring.language.syntax.files import fault, read_bytes

_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
_BROKEN = "\ufffe"
"""What PDFium has for a hyphen at the end of a line."""
_ROW = re.compile(rf"[^\s][^\r\n{_BROKEN}]*{_BROKEN}?")
_UNUSED_HYPHEN = re.compile("\xad(?!$)")
_WORD = re.compile(r"\S+\s*")
_BULLET = re.compile(r"[•◦▪\uf000-\uf0ff]\s*")
_ENDS_SENTENCE = re.compile(r"""[.!?:…。！？]['"’”»)]*$""")
_BEFORE_A_FIGURE = (" to", " of", " than", " at", " by")
_FEWEST_PAGES = 3
_TO_A_PAGE = re.compile(r"\bto (?:page )?\d", re.IGNORECASE)
_NUMBERS = re.compile(r"\d{1,6}")


class _Row(NamedTuple):
    """A line as it is set. Places are in points, from the foot and the left of its page."""

    prose: Prose
    page: int
    left: float
    right: float
    base: float
    height: float


def read_pdf(path: Path) -> Document:
    blame = Span(Source(path, path.name))
    try:
        with pypdfium2.PdfDocument(read_bytes(path, blame, limits.WORD_BYTES)) as pdf:
            if len(pdf) > limits.PDF_PAGES:
                raise fault(
                    "limit", f"This PDF has {len(pdf):,} pages, and at most {limits.PDF_PAGES:,} are read", blame
                )
            pages = [_rows(page.get_textpage(), number) for number, page in enumerate(pdf, 1)]
    except pypdfium2.PdfiumError:
        fix = "Save it again, with no password, or import the document that it was made from."
        raise fault("syntax", f"{path.name} can't be read as a PDF", blame, fix) from None
    if not any(pages):
        fix = "Run it through a program that recognises text (OCR), or import the document that it was made from."
        raise fault("syntax", f"{path.name} has only pictures of its pages, and no text", blame, fix)
    rows = _without_margins(pages)
    title = _title(rows)
    document = Document(_lines([row for row in rows if row not in title]), " ".join(row.prose.text for row in title))
    if blank := [str(number) for number, page in enumerate(pages, 1) if not page]:
        document.remarks.append(f"There is no text on {named('page', blank)} of the PDF, and pictures aren't read.")
    return document


def _rows(page: pypdfium2.PdfTextPage, number: int) -> list[_Row]:
    count = page.count_chars()
    text = page.get_text_range()
    if len(text) != count:  # Places are asked for by index, so each must be one character.
        codes = (raw.FPDFText_GetUnicode(page, index) for index in range(count))
        text = "".join(_BROKEN if code == 2 else chr(code) for code in codes)
    font = ctypes.create_string_buffer(128)
    rows = []
    for row in _ROW.finditer(text):
        words = []
        for word in _WORD.finditer(text, row.start(), row.end()):
            raw.FPDFText_GetFontInfo(page, word.start(), font, len(font), None)
            name = font.value.lower()
            written = _UNUSED_HYPHEN.sub("", word[0].replace(_BROKEN, "\xad"))
            written = written.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            style = Style(b"bold" in name, b"italic" in name or b"oblique" in name)
            words.append(Prose(legible(written).translate(_LIGATURES), style))
        left, base, _, top = page.get_charbox(row.start(), loose=True)
        right = page.get_charbox(row.start() + len(row[0].rstrip()) - 1, loose=True)[2]
        if prose := Prose.joined(words).stripped():
            rows.append(_Row(prose, number, left, right, base, top - base))
    return rows


def _without_margins(pages: list[list[_Row]]) -> list[_Row]:
    """Without running heads and page numbers: what stands at one height, above or below all else, on many pages."""
    page_numbers: dict[int, _Row] = {}
    for _ in range(2):
        edges = [row for rows in pages if rows for row in _outermost(rows)]
        counts = Counter(map(_sign, edges))
        many = max(_FEWEST_PAGES, sum(map(bool, pages)) * 0.4)
        dropped = {
            id(row) for row in edges if counts[_sign(row)] >= (_FEWEST_PAGES if _is_at_foot(row, pages) else many)
        }
        page_numbers |= {row.page: row for row in edges if id(row) in dropped and row.prose.text.isdigit()}
        pages = [[row for row in rows if id(row) not in dropped] for rows in pages]
    texts = [row.prose.text for rows in pages for row in rows]
    if sum(text[0].isdigit() for text in texts) * 2 < len(page_numbers) and _TO_A_PAGE.search(" ".join(texts)):
        # With no numbers of its own, the book leads from page to page.
        pages = [[page_numbers[at], *rows] if at in page_numbers else rows for at, rows in enumerate(pages, 1)]
    return [row for rows in pages for row in rows]


def _is_at_foot(row: _Row, pages: list[list[_Row]]) -> bool:
    """A number there is a page's, even if only a few pages have one."""
    return row.prose.text.isdigit() and all(row.base < other.base + 2 for other in pages[row.page - 1])


def _outermost(rows: list[_Row]) -> list[_Row]:
    """The first and last lines of a page, if they are short or stand apart."""
    top, foot = max(row.base for row in rows), min(row.base for row in rows)
    return [
        row
        for row in rows
        if (row.base > top - 2 or row.base < foot + 2)
        and (len(row.prose.text) < 20 or not any(2 < abs(row.base - other.base) < 1.5 * row.height for other in rows))
    ]


def _sign(row: _Row) -> object:
    """What a line in the margin has in common with its like on other pages.

    A lone number there is a page's only if it keeps step with the pages, since a section may start at the top too.
    """
    text, height = row.prose.text, round(row.base / 4)
    pattern = _NUMBERS.sub("#", text)
    numbers = _NUMBERS.findall(text)
    if len(numbers) == 1 and len(pattern) < 12:
        return height // 50, pattern, int(numbers[0]) - row.page  # Typed by hand, it may wander a little.
    return id(row) if re.search(r"(?i)\b(?:turn|go) to\b", text) else (height, pattern)


def _title(rows: list[_Row]) -> list[_Row]:
    """The largest words on the first page, if they stand out from the book's."""
    first = [row for row in rows if row.page == 1 and re.search(r"[^\W\d]{2}", row.prose.text)]
    if not first:
        return []
    largest, usual = max(row.height for row in first), median(row.height for row in rows)
    title = [row for row in first if row.height > 0.95 * largest]
    return title if largest > 1.4 * usual and len(title) <= 3 else []


def _lines(rows: list[_Row]) -> list[Line]:
    margins = _right_margins(rows)
    text = " ".join(row.prose.text for row in rows).lower().replace("\xad ", "\xad")
    words = {word for word in re.findall(r"[\w\xad-]+", text) if "\xad" not in word}
    lines: list[Line] = []
    for before, row in zip([None, *rows], rows, strict=False):
        if lines and lines[-1].text.endswith("\xad"):
            # The hyphen stays only in a word that the book has with one elsewhere, or that is made of words.
            head = lines[-1].prose[:-1]
            first, second = re.split(r"\W", head.text)[-1].lower(), re.split(r"\W", row.prose.text)[0].lower()
            are_words = second in words and (len(second) > 4 or first in words)
            is_compound = f"{first}-{second}" in words or (are_words and first + second not in words)
            lines[-1].prose = Prose.joined([head, row.prose], "-" if is_compound else "")
        elif bullet := _BULLET.match(row.prose.text):
            lines.append(Line(row.prose[bullet.end() :], series="bullets"))
        else:
            lines.append(Line(row.prose, continues=before is not None and _runs_on(before, row, margins)))
    return lines


def _right_margins(rows: list[_Row]) -> dict[int, float]:
    """For each place where many lines start, and so for each column, how far the long ones reach."""
    rights: dict[int, list[float]] = {}
    for row in rows:
        rights.setdefault(round(row.left / 50), []).append(row.right)
    return {left: sorted(each)[len(each) * 9 // 10] for left, each in rights.items()}


def _runs_on(before: _Row, row: _Row, margins: dict[int, float]) -> bool:
    text, last = row.prose.text, before.prose.text
    is_open = not _ENDS_SENTENCE.search(last)
    if is_open and (text[0].islower() or (text[0].isdigit() and last.endswith(_BEFORE_A_FIGURE))):
        return True
    is_below = row.page == before.page and row.base < before.base
    if is_below and (before.base - row.base > 1.6 * row.height or row.left > before.left + 2.5 * row.height):
        return False
    if text.isdigit() or last.isdigit() or (not is_open and is_below and row.left > before.left + row.height / 2):
        return False
    next_word = (row.right - row.left) * (len(text.split()[0]) + 2) / len(text)
    return len(last) > 25 and before.right + next_word > margins[round(before.left / 50)]
