"""Where a game's text comes from: its files, or unsaved text laid over them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from authoring.base.spans import Source, Span
from authoring.language.game import Chapter
from authoring.language.syntax.files import read_source


class ReadChapter(NamedTuple):
    """A chapter that was read without a finding. `basis` is all that reading it went by."""

    basis: tuple[object, ...]
    chapter: Chapter
    values: int


Shelf = dict[Path, ReadChapter]


class Workspace:
    """A game's text. `shelf` is a cache: readings that share it don't read an unchanged chapter again."""

    def __init__(self, unsaved: Mapping[Path, str] | None = None, shelf: Shelf | None = None) -> None:
        self.shelf = {} if shelf is None else shelf
        self._unsaved = {path.resolve(): text for path, text in (unsaved or {}).items()}

    def has(self, path: Path) -> bool:
        return os.path.lexists(path) or path.resolve() in self._unsaved

    def source(self, path: Path, name: str, blame: Span | None = None) -> Source:
        """A file that is missing is reported at `blame`, the span that names it."""
        text = self._unsaved.get(path.resolve()) if self._unsaved else None
        return read_source(path, name, blame) if text is None else Source(path, name, text)
