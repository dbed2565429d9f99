"""What stands before the story: the title, the author's name, a list of contents, and the introduction."""

import re

from authoring.interchange.manuscripts.document import Document, Line, Prose
from authoring.interchange.manuscripts.sections import Section

_BYLINE = re.compile(r"(?:written )?by\b:?\s*(.{0,60})(?<![.,])", re.IGNORECASE)
_CONTENTS = re.compile(r"(?:table of )?contents|index", re.IGNORECASE)
_LONGEST_TITLE = 80
_TITLE_PAGE_LINES = 6


def is_contents(section: Section) -> bool:
    return bool(_CONTENTS.fullmatch(section.title))


def without_contents(lines: list[Line], sections: int) -> list[Line]:
    """Lines that are only a link are a list of contents if they are headed so, or name most of the sections."""
    listed = {
        id(line) for line in lines if any(end - start > len(line.text) - 3 for start, end, _ in line.prose.links())
    }
    headings = {id(line) for line in lines if _CONTENTS.fullmatch(line.text)}
    if headings or len(listed) >= max(sections * 0.8, 3):
        return [line for line in lines if id(line) not in listed and id(line) not in headings]
    return lines


def take_title_page(lines: list[Line], document: Document) -> None:
    """Moves the title and the author's name from the lines to the document."""
    page = [line for line in lines if line.prose][:_TITLE_PAGE_LINES]
    if page and (spaced := re.fullmatch(r"(.{1,80}\S)(?:\s{2,}|, )[Bb]y (.{1,60})(?<![.,])", page[0].text)):
        page[0].prose = page[0].prose[: spaced.end(1)]
        document.author = document.author or spaced[2]
    for line, following in zip(page, [*page[1:], Line(Prose())], strict=False):
        if not document.author and (byline := _BYLINE.fullmatch(line.text)):
            named = line if byline[1] else following
            if len(named.text) <= _LONGEST_TITLE:
                document.author = byline[1] or named.text
                line.prose = named.prose = Prose()
    if page and page[0].prose and not document.title:
        _take_title(page, document)


def _take_title(page: list[Line], document: Document) -> None:
    # A title may be broken after a small word: “The Legacy of the”.
    is_broken = len(page) > 1 and (page[1].continues or re.search(r"\b(?:of|the|and)$", page[0].text))
    title = page[: 2 if is_broken else 1]
    words = " ".join(line.text for line in title).strip()
    if len(words) <= _LONGEST_TITLE and (page[0].level or not re.search(r"[.!?:,]$|www\.|://", words)):
        document.title = words
        for line in title:
            line.prose = Prose()
