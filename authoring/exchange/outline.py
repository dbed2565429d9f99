"""A whole game as rows, and back: one row for each card, option and step, so that every text has a cell of its own.

The first column says what a row is, after a `>` for each level that it lies within the rows above. Whatever has no
column goes in `details`, as YAML.
"""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from authoring.exchange.draft import Data, Draft, as_value
from authoring.exchange.yaml_out import PROSE_KEYS, flow
from authoring.model import limits
from authoring.model.finding import FaultsError
from authoring.model.game import Game
from authoring.model.ids import canonical, is_id
from authoring.model.place import Place, Source, Written
from authoring.model.text import unwrapped
from authoring.model.words import brief, did_you_mean
from authoring.reading.files import fault
from authoring.reading.node import Node
from authoring.reading.sheets import Row, Sheet, whole_number_text
from authoring.reading.yaml_tree import read_tree

OUTLINE_FORMAT = 1
HEADER = ["row", "id", "title", "text", "value", "if", "details"]
_OPTION = {"text": "text", "value": "to", "if": "if"}
_CLUE = {"id": "id", "title": "name", "text": "text", "value": "kind"}
# For each kind of row: the key that each column holds.
_COLUMNS: dict[str, dict[str, str]] = {
    "game": {"title": "title"},
    "opening": {"text": "text", "value": "art"},
    "counter": {"title": "label"},
    "starter item": _CLUE,
    "chapter": {"title": "chapter", "text": "goal", "value": "start"},
    "card": {"id": "id", "title": "title", "text": "text", "value": "ending"},
    "clue": _CLUE,
    **dict.fromkeys(("choice", "return", "option"), _OPTION),
    "challenge": {"text": "text", "value": "challenge"},
    "if": {"if": "if"},
    "pick": {},
    **{step: {"text": step} for step in ("may", "say", "rule")},
    **{step: {"value": step} for step in ("danger", "psychic", "add", "set", "draw", "discard", "goto")},
}
_STEPS = tuple(_COLUMNS)[tuple(_COLUMNS).index("challenge") :]
_LISTS = {
    "starter item": "starter_kit",
    "card": "cards",
    "clue": "clues",
    "choice": "choices",
    "return": "returns",
    "option": "pick",
}
_BRANCHES = {
    "challenge": ("win", "lose"),
    "if": ("then", "else"),
    "may": ("then",),
    "clue": ("use",),
    "starter item": ("use",),
}
_PARENTS = {
    "card": ("chapter",),
    "clue": ("chapter",),
    "choice": ("card", "clue", "starter item"),
    "return": ("card",),
    "option": ("pick",),
}
_HAVE_STEPS = ("card", "clue", "starter item", "choice", "return", "option")
_ID_KEYS = ("id", "to", "start", "draw", "discard", "goto")
_TEXT_KEYS = (*PROSE_KEYS, "title", "name", "chapter", "label", "ending", "if", "challenge", "type")
_VALUE_KEYS = ("danger", "psychic", "add", "set")


def _plain(node: Node, key: str = "", is_text: bool = False) -> Any:
    if isinstance(node.value, dict) and key not in ("add", "set"):
        return {each: _plain(node[each], each, key == "wording") for each in node.value}
    if isinstance(node.value, list):
        return [_plain(item, "type" if key == "challenge_types" else "") for item in node]
    if (
        key in _ID_KEYS
        and is_id(node.string())
        and type(node.value) is not bool
        and not (type(node.value) is int and node.value < 0)
    ):
        return as_value(canonical(node.string()))
    return (
        node.string()
        if node.text() and (is_text or key in _TEXT_KEYS) and not (key == "goal" and isinstance(node.value, bool))
        else node.value
    )


def outline_rows(game: Game) -> list[list[str]]:
    def data_of(source: Source) -> Data:
        data: Data = _plain(Node.root(read_tree(source)))
        return {key: value for key, value in data.items() if key not in ("format", "$schema", "chapters")}

    is_lone = game.place.source is game.chapters[0].place.source
    settings: Data = {"title": game.title} if is_lone else data_of(game.place.source)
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
        rows += _rows("chapter", data_of(chapter.place.source), 0, {"id": chapter.place.source.name})
    return rows


def _rows(kind: str, data: Data, depth: int, cells: dict[str, str] | None = None) -> Iterator[list[str]]:
    cells, rest = {"row": "> " * depth + kind, **(cells or {})}, dict(data)
    for column, key in _COLUMNS[kind].items():
        if rest.get(key, "") != "":
            value = rest.pop(key)
            cells[column] = (
                flow(value) if key in _VALUE_KEYS else unwrapped(str(value)) if column == "text" else str(value)
            )
    inner: list[list[str]] = []
    if kind in _HAVE_STEPS and rest.get("steps"):
        inner += _step_rows(rest.pop("steps"), depth + 1)
    for branch in _BRANCHES.get(kind, ()):
        if rest.get(branch):
            inner += [["> " * (depth + 1) + branch], *_step_rows(rest.pop(branch), depth + 2)]
    for child, parents in _PARENTS.items():
        if kind in parents and rest.get(_LISTS[child]):
            inner += [
                row
                for each in rest.pop(_LISTS[child])
                for row in _rows(child, each, 0 if kind == "chapter" else depth + 1)
            ]
    yield [(cells | {"details": flow(rest)[1:-1]}).get(column, "") for column in HEADER]
    yield from inner


def _step_rows(steps: list[Data], depth: int) -> Iterator[list[str]]:
    for step in steps:
        yield from _rows(next(kind for kind in _STEPS if kind in step), step, depth)


def outline_header(sheet: Sheet) -> int | None:
    """The index of the header row, if this is a sheet that `export` made."""
    return next(
        (
            index
            for index, row in enumerate(sheet.rows[:20])
            if set(HEADER) <= {cell.value.strip().lower() for cell in row}
        ),
        None,
    )


class OutlineReader:
    def __init__(self, sheet: Sheet, header: int) -> None:
        self.rows = sheet.rows[header + 1 :]
        self.columns = [cell.value.strip().lower() for cell in sheet.rows[header]]
        self.draft = Draft({"format": 1, "title": sheet.name, "chapters": []}, {})
        self.open: list[tuple[str, Any]] = []
        self.chapter: Data | None = None

    def read(self) -> Draft:
        for row in filter(None, self.rows):
            self.row(row)
        self.draft.game["chapters"] += self.draft.chapters
        return self.draft

    def row(self, row: Row) -> None:
        cells = {column: cell for column, cell in zip(self.columns, row, strict=False) if cell.value.strip()}
        label = cells.get("row", Written("", row[0].place))
        depth, kind = label.value.count(">"), " ".join(label.value.replace(">", " ").lower().split())
        known = [*_COLUMNS, "win", "lose", "then", "else", "use"]
        if kind not in known:
            raise fault(
                "schema",
                f"A row can't be a `{brief(kind)}`" if kind else "This row doesn't say what it is",
                label.place,
                did_you_mean(kind, known, "Start it with `card`, `> choice` or another kind of row."),
            )
        if depth > min(len(self.open), limits.YAML_DEPTH):
            raise fault(
                "schema",
                f"This `{kind}` has more `>` than the rows above allow",
                label.place,
                "Remove one, or add the row that it belongs under.",
            )
        del self.open[depth:]
        data = self.data(kind, cells) if kind in _COLUMNS else []
        if not (self.nest(kind, data) if depth else self.begin(kind, data, cells, label.place)):
            where = (
                f"under a `{self.open[-1][0]}`"
                if depth
                else "here without a `>`"
                if self.chapter
                else "before the first `chapter`"
            )
            raise fault(
                "schema", f"A `{kind}` can't stand {where}", label.place, "Check its number of `>`, and the rows above."
            )
        self.open.append((kind, data))
        used = {
            "row",
            "details",
            *_COLUMNS.get(kind, ()),
            *{"game": ["value"], "counter": ["id"], "chapter": ["id"]}.get(kind, ()),
        }
        owner = self.open[0][1] if self.open[0][0] in _LISTS else self.draft.game
        for column in (column for column in cells if column not in used):
            self.draft.leave_out(f"row {label.place.line}", f"{column or 'Note'}: {cells[column].value}", owner)

    def data(self, kind: str, cells: dict[str, Written]) -> Data:
        data: Data = {}
        for column, key in sorted(_COLUMNS[kind].items(), key=lambda pair: pair[1] not in ("id", "kind", kind)):
            if cell := cells.get(column):
                if key in _VALUE_KEYS:
                    data[key] = _parsed(whole_number_text(cell.value), cell.place, key)
                else:
                    data[key] = as_value(canonical(whole_number_text(cell.value))) if key in _ID_KEYS else cell.value
        return data | (_parsed(f"{{{cells['details'].value}}}", cells["details"].place) if "details" in cells else {})

    def begin(self, kind: str, data: Any, cells: dict[str, Written], place: Place) -> bool:
        game, name = self.draft.game, cells["id"].value.strip() if "id" in cells else ""
        if kind == "game":
            if (version := re.search(r"\d{1,9}", cells["value"].value) if "value" in cells else None) and int(
                version[0]
            ) > OUTLINE_FORMAT:
                raise fault("schema", "This workbook was made by a newer Storydeck", place, "Upgrade to read it.")
            game |= {key: value for key, value in data.items() if key not in ("chapters", "counters", "starter_kit")}
        elif kind == "opening":
            game[kind] = data
        elif kind == "counter":
            game.setdefault("counters", {})[name] = data
        elif kind == "chapter":
            self.chapter = self.draft.chapters[self.file_name(name)] = {"format": 1, **data}
        elif kind == "starter item" or (kind in ("card", "clue") and self.chapter is not None):
            _extend(game if kind == "starter item" else self.chapter, _LISTS[kind], data, place)
        else:
            return False
        return True

    def file_name(self, name: str) -> str:
        """The chapter's own, if that is a plain name inside the folder."""
        is_plain = (
            re.fullmatch(r"(\w[\w .-]{0,80}/){0,3}\w[\w .-]{0,80}\.ya?ml", name)
            and PurePosixPath(name).stem.lower() != "game"
        )
        count = len(self.draft.chapters)
        while not is_plain or name in self.draft.chapters:
            count += 1
            name, is_plain = f"chapter-{count}.yaml", True
        return name

    def nest(self, kind: str, data: Any) -> bool:
        parent_kind, parent = self.open[-1]
        if kind in _BRANCHES.get(parent_kind, ()) and not parent.get(kind):
            parent[kind] = data
        elif kind in _STEPS and isinstance(parent, list):
            parent.append(data)
        elif (kind in _STEPS and parent_kind in _HAVE_STEPS) or (
            parent_kind in _PARENTS.get(kind, ()) and parent_kind != "chapter"
        ):
            _extend(parent, _LISTS.get(kind, "steps"), data, self.rows[0][0].place)
        else:
            return False
        return True


def _extend(parent: Any, key: str, item: Data, place: Place) -> None:
    if not isinstance(parent.setdefault(key, []), list):
        raise fault(
            "schema", f"`{key}` is in a `details` cell, and has rows as well", place, "Remove it from that cell."
        )
    parent[key].append(item)


def _parsed(text: str, place: Place, key: str = "") -> Any:
    try:
        root = Node.root(read_tree(Source(place.source.path, place.source.name, text)))
    except FaultsError as error:
        raise fault(
            "syntax",
            f"This cell can't be read: {error.findings[0].message}",
            place,
            "Write it like `optional: true, retry: may`.",
        ) from None
    return _plain(root, key)
