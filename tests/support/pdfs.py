"""Reads PDFs back. Lengths are millimetres from a page's top left."""

from typing import NamedTuple

import pypdfium2

MM = 25.4 / 72


class Hit(NamedTuple):
    page: int
    x: float
    y: float


def text_of(path):
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    return " ".join(" ".join(pages).replace("\ufffe", "").split())


def hits(path, word):
    """The centre of each place where a word stands."""
    found = []
    for number, page in enumerate(pypdfium2.PdfDocument(path)):
        text = page.get_textpage()
        searcher = text.search(word, match_case=True, match_whole_word=True)
        while match := searcher.get_next():
            left, bottom, right, top = text.get_charbox(match[0] + match[1] // 2)
            found.append(Hit(number, (left + right) / 2 * MM, (page.get_height() - (top + bottom) / 2) * MM))
    return found


def page_sizes(path):
    return [tuple(round(side * MM, 1) for side in page.get_size()) for page in pypdfium2.PdfDocument(path)]


def boxes(path, page):
    """Left, top, width and height of each path drawn on a page."""
    page = pypdfium2.PdfDocument(path)[page]
    bounds = (each.get_bounds() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
    return [(a * MM, (page.get_height() - d) * MM, (c - a) * MM, (d - b) * MM) for a, b, c, d in bounds]


def picture(path, page=0, scale=1):
    return pypdfium2.PdfDocument(path)[page].render(scale=scale).to_pil()
