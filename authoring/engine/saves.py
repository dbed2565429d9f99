"""A saved play is its seed and its moves, so it still opens after the game's text is edited."""

from pathlib import Path
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.records import read_record, record_bytes
from authoring.base.writing.disk import replace_file
from authoring.engine.feedback import FEEDBACK_FORMAT, FEEDBACK_KIND, SAVE_FORMAT, SAVE_KIND, read_feedback


class Save(NamedTuple):
    title: str
    seed: int
    moves: list[str]


def read_save(path: Path) -> Save:
    """Of a playtester's file, it gives the play that was under way."""
    if not path.is_file():
        raise StorydeckError(f"There is no saved play {path}.")
    record = read_record(path, max(SAVE_FORMAT, FEEDBACK_FORMAT))
    if record.get("kind") == FEEDBACK_KIND:
        feedback = read_feedback(path)
        return Save(feedback.title, 0, feedback.plays[-1].moves if feedback.plays else [])
    return _own_save(path)


def _own_save(path: Path) -> Save:
    record = read_record(path, SAVE_FORMAT)
    seed, moves = record.get("seed"), record.get("moves")
    is_whole = isinstance(seed, int) and isinstance(moves, list) and all(isinstance(move, str) for move in moves)
    if record.get("kind") != SAVE_KIND or not is_whole:
        raise StorydeckError(f"{path} isn't a saved play.")
    return Save(str(record.get("title", "")), record["seed"], record["moves"])


def write_save(path: Path, save: Save) -> None:
    """Replaces only an earlier play that was saved here, never a playtester's file with its notes."""
    if path.exists() or path.is_symlink():
        try:
            _own_save(path)
        except StorydeckError:
            raise StorydeckError(f"{path} already exists and isn't a saved play, so it was left alone.") from None
    replace_file(path, record_bytes({"format": SAVE_FORMAT, "kind": SAVE_KIND, **save._asdict()}))
