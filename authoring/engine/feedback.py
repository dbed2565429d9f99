"""The file that a playtester saves from the playable page: their plays, and their notes on cards."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from authoring.base import limits
from authoring.base.decoding import decoded
from authoring.base.errors import StorydeckError
from authoring.base.system import cause
from authoring.base.words import printable
from authoring.engine.recognition import KeptPlay, Sighting

FEEDBACK_FORMAT, FEEDBACK_KIND = 1, "storydeck feedback"
SAVE_FORMAT, SAVE_KIND = 1, "storydeck play"
Field = TypeVar("Field")
_KINDS: dict[type, str] = {list: "a list", str: "text", int: "a number"}


class Note(NamedTuple):
    """`moves` led to where it was written. They may have been undone since."""

    id: str
    card: Sighting
    text: str
    moves: list[str]


class Feedback(NamedTuple):
    """The last of `plays` was under way when the file was saved. `saved` is in UTC, so it sorts as text.

    Only a play that was saved in the terminal has a `seed`.
    """

    path: Path
    title: str
    tester: str
    saved: str
    plays: list[KeptPlay]
    notes: list[Note]
    seed: int | None = None


def feedback_files(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the JSON files in it. Those that start with a dot are the system's own."""
    files: list[Path] = []
    for path in paths:
        inside = sorted(path.iterdir()) if path.is_dir() else None
        files += [path] if inside is None else filter(_is_listed, inside)
    return list({file.resolve(): file for file in files}.values())


def _is_listed(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not path.name.startswith(".") and path.is_file()


def read_feedback(path: Path) -> Feedback:
    """A play that was saved in the terminal is read as feedback with no notes."""
    record = _record(path)
    try:
        title = _text(record, "title", "")
        if record["kind"] == SAVE_KIND:
            seed = _field(record, "seed", int)
            play = _play({"cards": []} | record | {"id": repr((seed, _moves(record)))})
            return Feedback(path, title, "", "", [play], [], seed)
        plays, notes = (_field(record, key, list) for key in ("plays", "notes"))
        tester, saved = _text(record, "tester", ""), _text(record, "saved", "")
        return Feedback(path, title, tester, saved, list(map(_play, plays)), list(map(_note, notes)))
    except _Malformed as error:
        raise StorydeckError(f"{path} is damaged: {error}. Ask for it to be saved again.") from None


def _record(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise StorydeckError(f"There is no saved play {path}.")
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise StorydeckError(
                f"{path} is over {limits.FILE_BYTES // 10**6} MB, which is too large for a saved play."
            )
        record = json.loads(decoded(path.read_bytes()))
    except OSError as error:
        raise StorydeckError(f"{path} can't be read: {cause(error)}.") from None
    except json.JSONDecodeError as error:
        raise StorydeckError(f"{path} isn't a saved play, or is damaged at line {error.lineno}.") from None
    except (ValueError, RecursionError):
        record = None
    kind, format = (record.get("kind"), record.get("format")) if isinstance(record, dict) else (None, None)
    if kind not in (FEEDBACK_KIND, SAVE_KIND) or not isinstance(format, int):
        raise StorydeckError(f"{path} isn't a saved play.")
    if format > (FEEDBACK_FORMAT if kind == FEEDBACK_KIND else SAVE_FORMAT):
        raise StorydeckError(f"{path} was written by a newer Storydeck. Upgrade to read it.")
    return dict(record)


class _Malformed(Exception):
    pass


def _field(record: object, key: str, kind: type[Field], default: Field | None = None) -> Field:
    value = record.get(key, default) if isinstance(record, dict) else None
    if not isinstance(value, kind):
        raise _Malformed(f"`{key}` is missing, or isn't {_KINDS[kind]}")
    return value


def _text(record: object, key: str, default: str | None = None) -> str:
    return printable(_field(record, key, str, default).replace("\r\n", "\n"))


def _moves(record: object) -> list[str]:
    return [_text({"moves": move}, "moves") for move in _field(record, "moves", list)]


def _sighting(value: object) -> Sighting:
    if not (isinstance(value, list) and len(value) == 2 and all(isinstance(each, str) for each in value)):
        raise _Malformed("a card isn't given as its id and its mark")
    return Sighting(*map(printable, value))


def _play(record: object) -> KeptPlay:
    cards, marks = list(map(_sighting, _field(record, "cards", list))), _field(record, "marks", list, [])
    play = KeptPlay(_text(record, "id"), _moves(record), cards, list(map(str, marks)))
    if cards and len(cards) != len(play.moves) + 1:
        raise _Malformed("a play's `cards` don't go with its `moves`")
    if marks and len(marks) != len(play.moves):
        raise _Malformed("a play's `marks` don't go with its `moves`")
    return play


def _note(record: object) -> Note:
    return Note(_text(record, "id"), _sighting(_field(record, "card", list)), _text(record, "text"), _moves(record))
