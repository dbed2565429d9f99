"""The file that a playtester saves from the playable page: their plays, and their notes on cards."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from authoring.base import limits
from authoring.base.decoding import decoded
from authoring.base.errors import StorydeckError
from authoring.base.records import digest
from authoring.base.system import cause
from authoring.base.words import printable
from authoring.language.game import Card, Game

FEEDBACK_FORMAT, FEEDBACK_KIND = 1, "storydeck feedback"
SAVE_FORMAT, SAVE_KIND = 1, "storydeck play"
Field = TypeVar("Field")


class Sighting(NamedTuple):
    """A story card as a playtester's version of the game had it."""

    id: str
    mark: str


class KeptPlay(NamedTuple):
    """`cards` has the one being read before each move, and after the last. A play from the terminal has none."""

    id: str
    moves: list[str]
    cards: list[Sighting]


class Note(NamedTuple):
    """`moves` led to where it was written. They may have been undone since."""

    id: str
    card: Sighting
    text: str
    moves: list[str]


class Feedback(NamedTuple):
    """The last of `plays` was under way when the file was saved. `saved` is in UTC, so it sorts as text."""

    path: Path
    title: str
    tester: str
    saved: str
    plays: list[KeptPlay]
    notes: list[Note]


def mark_of(card: Card) -> str:
    """A digest of its text but for the numbers in it, by which it is known again after `renumber`."""
    words = re.sub(r"\{(card|clue) [^}]*\}", "", card.text.value if card.text else "").split()
    return digest(" ".join(words).encode(errors="replace"))[:8]


class Recogniser:
    """Finds the card that was sighted: by its text if only one card has that, and otherwise by its id."""

    def __init__(self, game: Game) -> None:
        self.game, self.marks = game, {id: mark_of(card) for id, card in game.cards.items()}
        counts = Counter(self.marks.values())
        self.by_mark = {mark: game.cards[id] for id, mark in self.marks.items() if counts[mark] == 1}

    def __call__(self, sighting: Sighting) -> Card | None:
        return self.by_mark.get(sighting.mark) or self.game.cards.get(sighting.id)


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
            moves = _moves(record)
            return Feedback(path, title, "", "", [KeptPlay(repr((record.get("seed"), moves)), moves, [])], [])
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
        raise _Malformed(f"`{key}` is missing, or isn't {'a list' if kind is list else 'text'}")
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
    play = KeptPlay(_text(record, "id"), _moves(record), list(map(_sighting, _field(record, "cards", list))))
    if play.cards and len(play.cards) != len(play.moves) + 1:
        raise _Malformed("a play's `cards` don't go with its `moves`")
    return play


def _note(record: object) -> Note:
    return Note(_text(record, "id"), _sighting(_field(record, "card", list)), _text(record, "text"), _moves(record))
