"""Notices when a file that a game reads, or looks for, is saved."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from authoring.base.spans import Source, Span
from authoring.engine.feedback import feedback_files
from authoring.language.game import Game
from authoring.language.reading.workspace import Workspace

Stamp = tuple[int, int, int] | None
# A chapter that isn't listed yet is a finding too.
_BESIDE = ("*.y*ml", "*/*.y*ml", "*.json", "themes/*/**/*", "translations/*.po")


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watch(Workspace):
    """One reading of a game. Each file is stamped before it is read, so a save in the middle isn't missed."""

    def __init__(self, path: Path, feedback: Sequence[Path]) -> None:
        super().__init__()
        self._folder, self._feedback = path.parent, feedback
        self._stamps: dict[Path, Stamp] = {}
        self._add([path, *self._beside()])

    def source(self, path: Path, name: str, blame: Span | None = None) -> Source:
        self._add([path])
        return super().source(path, name, blame)

    def add_assets(self, game: Game) -> None:
        self._add(game.folder / each.value.replace("\\", "/") for each in (*game.art_files, *game.look.files))

    def has_changed(self) -> bool:
        stamps = self._stamps
        return any(_stamp(path) != stamps.get(path) for path in {*stamps, *self._beside()})

    def _add(self, paths: Iterable[Path]) -> None:
        self._stamps = {path: _stamp(path) for path in paths} | self._stamps

    def _beside(self) -> list[Path]:
        try:
            return [
                *(each for pattern in _BESIDE for each in self._folder.glob(pattern)),
                *feedback_files(self._feedback),
            ]
        except OSError:
            return []
