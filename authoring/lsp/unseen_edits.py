"""The files that a rename has edited in the editor, where the server can't see them.

An editor reports only the kinds of file that it was set up to report. It edits any other in a buffer of its own, and
until that is saved, an edit that is worked out from the disk would land in the wrong place, or undo the one before.
"""

from collections.abc import Iterable
from pathlib import Path

from authoring.lsp.snapshot import FileStamp, file_stamp


class UnseenEdits:
    """Such files by their real paths, each as it was on disk when its edits were sent."""

    def __init__(self) -> None:
        self._offered: dict[Path, FileStamp] = {}
        self._made: dict[Path, FileStamp] = {}

    def offer(self, closed_files: Iterable[Path]) -> None:
        """The editor may yet drop these edits, as when the author cancels their preview."""
        self._offered = {path: file_stamp(path) for path in closed_files}

    def editor_changed(self, open_files: Iterable[Path]) -> None:
        """A rename always changes an open file too, so from now on the editor may have made its edits."""
        self._made |= self._offered
        self._offered = {}
        for path in open_files:
            self._made.pop(path, None)

    def are_in(self, path: Path) -> bool:
        real = path.resolve()
        return real in self._made and self._made[real] == file_stamp(real)
