"""A saved play is its seed and its moves, so it still opens after the game's text is edited."""

from pathlib import Path
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.records import read_record, record_bytes
from authoring.base.writing.disk import replace_file

SAVE_FORMAT = 1
_KIND = "storydeck play"


class Save(NamedTuple):
    title: str
    seed: int
    moves: list[str]


def read_save(path: Path) -> Save:
    if not path.is_file():
        raise StorydeckError(f"There is no saved play {path}.")
    record = read_record(path, SAVE_FORMAT)
    seed, moves = record.get("seed"), record.get("moves")
    is_whole = isinstance(seed, int) and isinstance(moves, list) and all(isinstance(move, str) for move in moves)
    if record.get("kind") != _KIND or not is_whole:
        raise StorydeckError(f"{path} isn't a saved play.")
    return Save(str(record.get("title", "")), record["seed"], record["moves"])


def write_save(path: Path, save: Save) -> None:
    """Replaces only an earlier saved play."""
    if path.exists() or path.is_symlink():
        try:
            read_save(path)
        except StorydeckError:
            raise StorydeckError(f"{path} already exists and isn't a saved play, so it was left alone.") from None
    replace_file(path, record_bytes({"format": SAVE_FORMAT, "kind": _KIND, **save._asdict()}))
