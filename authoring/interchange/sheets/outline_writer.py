"""Writes a game as the rows that `outline` describes."""

from collections.abc import Iterator

from authoring.base.ids import canonical
from authoring.base.spans import Source
from authoring.interchange.common.draft import Data
from authoring.interchange.common.yaml_out import flow
from authoring.interchange.sheets.outline import (
    BRANCHES,
    COLUMNS,
    HAVE_STEPS,
    HEADER,
    LISTS,
    OUTLINE_FORMAT,
    PARENTS,
    STEPS,
    VALUE_KEYS,
    plain_data,
)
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
    opening, counters, kit = (settings.pop(key, None) for key in ("opening", "counters", "starter_kit"))
    rows = [HEADER, *_rows("game", settings, 0, {"value": f"format {OUTLINE_FORMAT}"})]
    if opening:
        rows += _rows("opening", opening, 0)
    for name, counter in (counters or {}).items():
        if name in game.counters or canonical(name) in game.counters:
            rows += _rows("counter", counter, 0, {"id": name})
    for item in kit or ():
        rows += _rows("starter item", item, 0)
    for chapter in game.chapters:
        rows += _rows("chapter", data_of(chapter.span.source), 0, {"id": chapter.span.source.name})
    return rows


def _rows(kind: str, data: Data, depth: int, cells: dict[str, str] | None = None) -> Iterator[list[str]]:
    cells, rest = {"row": "> " * depth + kind, **(cells or {})}, dict(data)
    for column, key in COLUMNS[kind].items():
        if rest.get(key, "") != "":
            cells[column] = _cell(column, key, rest.pop(key))
    inner: list[list[str]] = []
    if kind in HAVE_STEPS and rest.get("steps"):
        inner += _step_rows(rest.pop("steps"), depth + 1)
    for branch in BRANCHES.get(kind, ()):
        if rest.get(branch):
            inner += [["> " * (depth + 1) + branch], *_step_rows(rest.pop(branch), depth + 2)]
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
