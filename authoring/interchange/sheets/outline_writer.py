"""Writes a game as the rows that `outline` describes."""

import re
from collections.abc import Iterator
from copy import copy
from typing import Any, NamedTuple

from authoring.base.spans import Source
from authoring.interchange.common.yaml_out import Data, flow
from authoring.interchange.sheets.outline import (
    BARE,
    BRANCHES,
    CLUES,
    COLUMNS,
    HEADER,
    LISTS,
    NAMED,
    OUTLINE_FORMAT,
    OWN_STEPS,
    PARENTS,
    PIECES,
    STEPS,
    TABLES,
    VALUE_KEYS,
    WITH_PROSE,
    plain_data,
)
from authoring.interchange.sheets.stamps import STAMP_COLUMN, Stamp, digests, kind_of
from authoring.language.claims import CLAIM_KINDS
from authoring.language.game import Game
from authoring.language.syntax.node import Node
from authoring.language.text import unwrapped


class Place(NamedTuple):
    """A value in a file, by the keys and positions that lead to it."""

    source: Source
    path: tuple[str | int, ...] = ()

    def at(self, *keys: str | int) -> "Place":
        return Place(self.source, (*self.path, *keys))


class OutlineRow(NamedTuple):
    """`place` is what the row was made of, if that is one value."""

    cells: dict[str, str]
    place: Place | None = None


class _Placed(dict[str, Any]):
    """A mapping that knows where in its file it stands."""

    def __init__(self, data: Data, place: Place) -> None:
        super().__init__(data)
        self.place = place


def _placed(value: Any, place: Place) -> Any:
    if isinstance(value, dict):
        return _Placed({key: _placed(each, place.at(key)) for key, each in value.items()}, place)
    return [_placed(each, place.at(index)) for index, each in enumerate(value)] if isinstance(value, list) else value


def outline_rows(game: Game) -> list[list[str]]:
    """The header and every row, each with its stamp."""
    rows = [row.cells for row in outline_of(game)]
    return [[*HEADER, STAMP_COLUMN]] + [
        [*(cells.get(column, "") for column in HEADER), str(Stamp(number, len(rows), digests(cells)))]
        for number, cells in enumerate(rows, 1)
    ]


def outline_of(game: Game) -> list[OutlineRow]:
    def data_of(source: Source) -> Any:
        data: Data = plain_data(Node.read(source))
        kept = {key: value for key, value in data.items() if key not in ("format", "$schema", "chapters")}
        return _placed(kept, Place(source))

    is_lone = game.span.source is game.chapters[0].span.source
    settings: Data = {"title": game.title} if is_lone else data_of(game.span.source)
    own_rows = ("opening", "counters", "flags", "routines", "heroes", "decks")
    opening, counters, flags, routines, heroes, decks = (settings.pop(key, None) for key in own_rows)
    wins = _take_listed_rows("winning ending", settings, 0)
    clues = [*_take_listed_rows("starter item", settings, 0), *_take_listed_rows("shared clue", settings, 0)]
    for key in ("starter_kit", "clues"):
        settings.pop(key, None)
    rows = [*_rows("game", settings, 0), *wins]
    if opening:
        rows += _rows("opening", opening, 0)
    rows += _named_rows("counter", counters, 0)
    if isinstance(flags, list):
        rows += (row for name in flags for row in _rows("flag", {}, 0, {"id": name}))
    else:
        rows += _named_rows("flag", flags, 0)
    rows += _named_rows("routine", routines, 0)
    rows += [*_named_rows("hero", heroes, 0), *_named_rows("deck", decks, 0), *clues]
    for chapter in game.chapters:
        rows += _rows("chapter", data_of(chapter.span.source), 0, {"id": chapter.span.source.name})
    has_pieces = any(kind_of(row.cells) in PIECES for row in rows)
    rows[0].cells["value"] = f"format {OUTLINE_FORMAT if has_pieces else 2}"
    return rows


def _named_rows(kind: str, entries: Any, depth: int) -> Iterator[OutlineRow]:
    for name, entry in _entries(entries or {}):
        data = entry if isinstance(entry, dict) else _Placed({"label": entry}, entries.place.at(name))
        yield from _rows(kind, data, depth, {"id": name})


def _entries(mapping: Data) -> list[tuple[str, Any]]:
    return [(key, value) for key, value in mapping.items() if not key.startswith("x-") and key != "$schema"]


def _rows(kind: str, data: Data, depth: int, cells: dict[str, str] | None = None) -> Iterator[OutlineRow]:
    cells, rest = {"row": "> " * depth + kind, **(cells or {})}, copy(data)
    for column, key in COLUMNS[kind].items():
        # A list of types, or a `discard` by tag, is no single name, and so goes in `details`.
        if rest.get(key, "") != "" and (key in VALUE_KEYS or not isinstance(rest[key], dict | list)):
            cells[column] = _cell(column, key, rest.pop(key))
    inner = _take_inner_rows(kind, rest, depth)
    cells["details"] = flow(rest)[1:-1]
    yield OutlineRow(cells, data.place if isinstance(data, _Placed) else None)
    yield from inner


def _take_inner_rows(kind: str, rest: Data, depth: int) -> list[OutlineRow]:
    """The rows under one of this kind. The keys that they hold are taken out of `rest`."""
    inner: list[OutlineRow] = []
    if kind in WITH_PROSE and "prose" in rest:
        assert isinstance(rest, _Placed)
        inner += _rows("prose", _Placed({"text": rest.pop("prose")}, rest.place.at("prose")), depth + 1)
    for child, (parent, key) in NAMED.items():
        if kind == parent:
            inner += _named_rows(child, rest.pop(key, None), depth + 1)
    if kind == "card":
        for claim in rest.pop("expect", ()):
            inner += _rows(next(each for each in CLAIM_KINDS if each in claim), claim, depth + 1)
    if kind in OWN_STEPS and rest.get(OWN_STEPS[kind]):
        inner += _step_rows(rest.pop(OWN_STEPS[kind]), depth + 1)
    for branch in BRANCHES.get(kind, ()):
        if rest.get(branch):
            inner += [OutlineRow({"row": "> " * (depth + 1) + branch}), *_step_rows(rest.pop(branch), depth + 2)]
    for table in TABLES.get(kind, ()):
        if not rest.get(table):
            continue
        for name, steps in _entries(rest.pop(table)):
            # A spreadsheet that opens a CSV would make a date of `1-3`.
            own = {"row": "> " * (depth + 1) + table, "value": re.sub(r"\s*[-–]\s*", " to ", name)}
            inner += [OutlineRow(own), *_step_rows(steps, depth + 2)]
    if kind in CLUES and "power" in rest:
        inner += _rows("power", rest.pop("power"), depth + 1)
    for child, parents in PARENTS.items():
        if kind in parents:
            inner += _take_listed_rows(child, rest, 0 if kind == "chapter" else depth + 1)
    return inner


def _take_listed_rows(kind: str, parent: Data, depth: int) -> list[OutlineRow]:
    """The rows of one list, which is taken out of `parent` unless it is empty."""
    key = LISTS[kind]
    if not parent.get(key):
        return []
    entries = parent.pop(key)
    if kind in BARE:
        assert isinstance(parent, _Placed)
        (own_key,), place = COLUMNS[kind].values(), parent.place.at(key)
        if isinstance(entries, list):
            entries = [_Placed({own_key: text}, place.at(index)) for index, text in enumerate(entries)]
        else:
            entries = [_Placed({own_key: entries}, place)]
    return [row for each in entries for row in _rows(kind, each, depth)]


def _cell(column: str, key: str, value: object) -> str:
    if key in VALUE_KEYS:
        return flow(value)
    return unwrapped(str(value)) if column == "text" else str(value)


def _step_rows(steps: list[Data], depth: int) -> Iterator[OutlineRow]:
    for step in steps:
        yield from _rows(next(kind for kind in STEPS if kind in step), step, depth)
