"""Writes a game as the rows that `outline` describes."""

import re
from collections.abc import Iterator
from typing import Any

from authoring.base.spans import Source
from authoring.interchange.common.draft import Data
from authoring.interchange.common.yaml_out import flow
from authoring.interchange.sheets.outline import (
    BRANCHES,
    COLUMNS,
    HAVE_POWER,
    HAVE_STEPS,
    HEADER,
    LISTS,
    NAMED,
    OUTLINE_FORMAT,
    PARENTS,
    STEPS,
    TABLES,
    VALUE_KEYS,
    plain_data,
)
from authoring.language.claims import CLAIM_KINDS
from authoring.language.game import Game
from authoring.language.reading.node import Node
from authoring.language.reading.yaml_tree import read_tree
from authoring.language.text import unwrapped


def outline_rows(game: Game) -> list[list[str]]:
    def data_of(source: Source) -> Data:
        data: Data = plain_data(Node.root(read_tree(source)))
        return {key: value for key, value in data.items() if key not in ("format", "$schema", "chapters")}

    is_lone = game.span.source is game.chapters[0].span.source
    settings: Data = {"title": game.title} if is_lone else data_of(game.span.source)
    own_rows = ("opening", "counters", "flags", "routines", "starter_kit")
    opening, counters, flags, routines, kit = (settings.pop(key, None) for key in own_rows)
    rows = [HEADER, *_rows("game", settings, 0, {"value": f"format {OUTLINE_FORMAT}"})]
    if opening:
        rows += _rows("opening", opening, 0)
    rows += _named_rows("counter", counters, 0)
    if isinstance(flags, list):
        rows += (row for name in flags for row in _rows("flag", {}, 0, {"id": name}))
    else:
        rows += _named_rows("flag", flags, 0)
    rows += _named_rows("routine", routines, 0)
    for item in kit or ():
        rows += _rows("starter item", item, 0)
    for chapter in game.chapters:
        rows += _rows("chapter", data_of(chapter.span.source), 0, {"id": chapter.span.source.name})
    return rows


def _named_rows(kind: str, entries: Data | None, depth: int) -> Iterator[list[str]]:
    for name, entry in _entries(entries or {}):
        yield from _rows(kind, entry if isinstance(entry, dict) else {"label": entry}, depth, {"id": name})


def _entries(mapping: Data) -> list[tuple[str, Any]]:
    return [(key, value) for key, value in mapping.items() if not key.startswith("x-") and key != "$schema"]


def _rows(kind: str, data: Data, depth: int, cells: dict[str, str] | None = None) -> Iterator[list[str]]:
    cells, rest = {"row": "> " * depth + kind, **(cells or {})}, dict(data)
    for column, key in COLUMNS[kind].items():
        # A list of types, or a `discard` by tag, is no single name, and so goes in `details`.
        if rest.get(key, "") != "" and (key in VALUE_KEYS or not isinstance(rest[key], dict | list)):
            cells[column] = _cell(column, key, rest.pop(key))
    inner: list[list[str]] = []
    for child, (parent, key) in NAMED.items():
        if kind == parent:
            inner += _named_rows(child, rest.pop(key, None), depth + 1)
    for claim in rest.pop("expect", ()) if kind == "card" else ():
        inner += _rows(next(each for each in CLAIM_KINDS if each in claim), claim, depth + 1)
    if kind in HAVE_STEPS and rest.get("steps"):
        inner += _step_rows(rest.pop("steps"), depth + 1)
    for branch in BRANCHES.get(kind, ()):
        if rest.get(branch):
            inner += [["> " * (depth + 1) + branch], *_step_rows(rest.pop(branch), depth + 2)]
    for table in TABLES.get(kind, ()):
        for name, steps in _entries(rest.pop(table)) if rest.get(table) else ():
            # A spreadsheet that opens a CSV would make a date of `1-3`.
            own = {"row": "> " * (depth + 1) + table, "value": re.sub(r"\s*[-–]\s*", " to ", name)}
            inner += [[own.get(column, "") for column in HEADER], *_step_rows(steps, depth + 2)]
    if kind in HAVE_POWER and "power" in rest:
        inner += _rows("power", rest.pop("power"), depth + 1)
    for child, parents in PARENTS.items():
        if kind in parents and rest.get(LISTS[child]):
            for each in rest.pop(LISTS[child]):
                inner += _rows(child, each, 0 if kind == "chapter" else depth + 1)
    cells["details"] = flow(rest)[1:-1]
    yield [cells.get(column, "") for column in HEADER]
    yield from inner


def _cell(column: str, key: str, value: object) -> str:
    if key in VALUE_KEYS:
        return flow(value)
    return unwrapped(str(value)) if column == "text" else str(value)


def _step_rows(steps: list[Data], depth: int) -> Iterator[list[str]]:
    for step in steps:
        yield from _rows(next(kind for kind in STEPS if kind in step), step, depth)
