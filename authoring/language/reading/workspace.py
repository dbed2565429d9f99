"""Where a game's text comes from: its files, or unsaved text laid over them."""

from collections.abc import Mapping
from pathlib import Path

from authoring.base.spans import Source, Span
from authoring.language.reading.files import read_source


class Workspace:
    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        self._unsaved = {path.resolve(): text for path, text in (unsaved or {}).items()}

    def source(self, path: Path, name: str, blame: Span | None = None) -> Source:
        """A file that is missing is reported at `blame`, the span that names it."""
        text = self._unsaved.get(path.resolve()) if self._unsaved else None
        return read_source(path, name, blame) if text is None else Source(path, name, text)
