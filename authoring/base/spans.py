"""Where in an author's file something stands."""

import re
from bisect import bisect_right
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from authoring.base.scalars import offsets

LINE_END = re.compile(r"\r\n?|\n")


class Source:
    """A file's text. `name` is its path within the game's folder. `guess` is the encoding that it was taken to
    be in, if it isn't Unicode and nothing named one.
    """

    def __init__(self, path: Path, name: str, text: str = "", guess: str | None = None) -> None:
        self.path = path
        self.name = name
        self.text = text
        self.guess = guess

    def with_text(self, text: str) -> "Source":
        return Source(self.path, self.name, text)

    @cached_property
    def line_starts(self) -> list[int]:
        # Only CR and LF end a line for an editor, though libyaml also counts U+0085 and U+2028.
        return [0, *(match.end() for match in LINE_END.finditer(self.text))]

    @property
    def line_end(self) -> str:
        """The one that its first line has, for new lines to match."""
        found = LINE_END.search(self.text)
        return found[0] if found else "\n"

    def locate(self, index: int) -> tuple[int, int]:
        """The line and the column, both from 1."""
        line = bisect_right(self.line_starts, index)
        return line, index - self.line_starts[line - 1] + 1

    def line_text(self, line: int) -> str:
        starts = self.line_starts
        end = starts[line] if line < len(starts) else len(self.text)
        return self.text[starts[line - 1] : end].rstrip("\r\n")


class Span(NamedTuple):
    """The characters of a file from `start` up to `end`."""

    source: Source
    start: int = 0
    end: int = 0

    @property
    def line(self) -> int:
        return self.source.locate(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.locate(self.start)[1]

    @property
    def written(self) -> str:
        return self.source.text[self.start : self.end]

    def narrowed(self, part: str, skip: int = 0) -> "Span":
        """The first `part` in this place from `skip` on, or all of it where quoting or folding has changed it."""
        found = self.source.text.find(part, self.start + skip, self.end) if part else -1
        return self if found < 0 else Span(self.source, found, found + len(part))

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}"


class Written(NamedTuple):
    """An id, a name or a piece of text, with its span."""

    value: str
    span: Span

    def part(self, start: int, end: int) -> Span:
        """Where `value[start:end]`, which neither starts nor ends with a space, is written."""
        source, first, last = self.span
        if last - first == len(self.value) and source.text.startswith(self.value, first):
            return Span(source, first + start, first + end)
        found = offsets(source.text, first, self.value)
        return Span(source, found[start][0], found[end - 1][1]) if start in found and end - 1 in found else self.span

    @property
    def bare(self) -> Span:
        """A name without its anchor and quotes."""
        found = re.fullmatch(r"""(?:&\S+\s+)?(["']?)(.*?)\1""", self.span.written, re.DOTALL)
        assert found
        return Span(self.span.source, self.span.start + found.start(2), self.span.start + found.end(2))
