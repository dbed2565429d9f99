"""Makes a game of the rows that `outline` describes."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from authoring.base import limits
from authoring.base.ids import canonical
from authoring.base.spans import Span, Written
from authoring.base.words import brief, did_you_mean
from authoring.interchange.common.draft import Conversion
from authoring.interchange.common.ids import as_value
from authoring.interchange.common.yaml_out import COMMENTS, Data
from authoring.interchange.sheets.outline import (
    BARE,
    BRANCHES,
    CLUES,
    COLUMNS,
    HEADER,
    ID_KEYS,
    LISTS,
    NAMED,
    OUTLINE_FORMAT,
    OWN_STEPS,
    PARENTS,
    STEPS,
    TABLES,
    VALUE_KEYS,
    WITH_PROSE,
    plain_data,
)
from authoring.interchange.sheets.stamps import STAMP_COLUMN, kind_of
from authoring.language.claims import CLAIM_KINDS
from authoring.language.findings import FaultsError
from authoring.language.reading.sheets import Row, Sheet, whole_number_text
from authoring.language.syntax.files import fault
from authoring.language.syntax.node import Node

_PLAIN_FILE_NAME = re.compile(r"(\w[\w .-]{0,80}/){0,3}\w[\w .-]{0,80}\.ya?ml")
_TABLE_ROWS = [key for keys in TABLES.values() for key in keys]
_KINDS = [*COLUMNS, *(branch for branches in BRANCHES.values() for branch in branches), *_TABLE_ROWS]
_MAPPINGS = {"routine": "routines", "hero": "heroes", "deck": "decks"}
# The column that names a row, where that isn't part of its data.
_NAME_COLUMNS = {
    **dict.fromkeys(("counter", "flag", "routine", "parameter", "chapter", "hero", "deck"), "id"),
    **dict.fromkeys(("game", *_TABLE_ROWS), "value"),
}


@dataclass
class ExportedGame(Conversion):
    """A game that comes back from its own workbook. It keeps every key, even one for `validate` to refuse."""

    game: Data
    chapters: dict[str, Data]

    def documents(self) -> tuple[Data, dict[str, Data]]:
        return self.game, self.chapters


def outline_header(sheet: Sheet) -> int | None:
    """The index of the header row, if this is a sheet that `export` made."""
    for index, row in enumerate(sheet.rows[:20]):
        headings = {cell.value.strip().lower() for cell in row}
        missing = [name for name in HEADER if name not in headings]
        if not missing:
            return index
        if len(missing) == 1:
            fix = "Put it back, with that heading, or export the game again."
            raise fault("schema", f"This exported sheet has lost its column `{missing[0]}`", row[0].span, fix)
    return None


class OutlineReader:
    """`open` holds the kind and the data of each row that the next may stand under, the outermost first."""

    def __init__(self, sheet: Sheet, header: int) -> None:
        for span, look in sheet.looks.items():
            if look.is_error:
                fix = "Mend its formula, or type the text in, and save the workbook."
                raise fault("schema", f"This cell shows the error {look.text}", span, fix)
        self.rows = sheet.rows[header + 1 :]
        if not any(self.rows):
            raise fault("schema", "This sheet has a header, but no cards", sheet.rows[header][0].span)
        self.columns = [cell.value.strip().lower() for cell in sheet.rows[header]]
        self.draft = ExportedGame({"format": 1, "title": sheet.name, "chapters": []}, {})
        self.open: list[tuple[str, Any]] = []
        self.chapter: Data | None = None

    def read(self) -> ExportedGame:
        for row in filter(None, self.rows):
            self.row(row)
        flags = self.draft.game.get("flags")
        if isinstance(flags, dict):
            labelled = {name: label or name for name, label in flags.items()}
            self.draft.game["flags"] = labelled if any(flags.values()) else list(flags)
        self.draft.game["chapters"] += self.draft.chapters
        return self.draft

    def row(self, row: Row) -> None:
        cells = {column: cell for column, cell in zip(self.columns, row, strict=False) if cell.value.strip()}
        if list(cells) == [STAMP_COLUMN]:
            return  # The row was cleared, but for its hidden cell.
        label = cells.get("row", Written("", row[0].span))
        depth, kind = self.depth_and_kind(label)
        del self.open[depth:]
        data: Any = self.data(kind, cells) if kind in COLUMNS else []
        naming = cells.get(_NAME_COLUMNS[kind]) if kind in _NAME_COLUMNS else None
        name = naming.value.strip() if naming else ""
        if depth:
            fits, where = self.nest(kind, name, data, label.span), f"under a `{self.open[-1][0]}`"
        else:
            fits = self.begin(kind, name, data, label.span)
            data = self.chapter if kind == "chapter" else data
            where = "here without a `>`" if self.chapter else "before the first `chapter`"
        if not fits:
            fix = "Check its number of `>`, and the rows above."
            raise fault("schema", f"A `{kind}` can't stand {where}", label.span, fix)
        self.open.append((kind, data))
        used = {"row", STAMP_COLUMN, *COLUMNS.get(kind, ()), _NAME_COLUMNS.get(kind)}
        if kind not in BARE:
            used.add("details")
        owner = self.open[0][1] if self.open[0][0] in ("card", *CLUES) else self.draft.game
        for column, cell in cells.items():
            if column not in used:
                note = f"{column or 'Note'}: {cell.value}"
                self.draft.leave_out(f"row {label.span.line}", note, owner.setdefault(COMMENTS, []))

    def depth_and_kind(self, label: Written) -> tuple[int, str]:
        depth, kind = label.value.count(">"), kind_of({"row": label.value})
        if kind not in _KINDS:
            message = f"A row can't be a `{brief(kind)}`" if kind else "This row doesn't say what it is"
            fix = did_you_mean(kind, _KINDS, "Start it with `card`, `> choice` or another kind of row.")
            raise fault("schema", message, label.span, fix)
        if depth > min(len(self.open), limits.YAML_DEPTH):
            fix = "Remove one, or add the row that it belongs under."
            raise fault("schema", f"This `{kind}` has more `>` than the rows above allow", label.span, fix)
        return depth, kind

    def data(self, kind: str, cells: dict[str, Written]) -> Data | str:
        if kind in BARE:
            (column,) = COLUMNS[kind]
            return cells[column].value if column in cells else ""
        data: Data = {}
        # The keys that say what a thing is are written first.
        for column, key in sorted(COLUMNS[kind].items(), key=lambda pair: pair[1] not in ("id", "kind", kind)):
            if cell := cells.get(column):
                data[key] = _value(key, cell)
        if details := cells.get("details"):
            data |= _parsed(f"{{{details.value}}}", details.span)
        return data

    def begin(self, kind: str, name: str, data: Any, span: Span) -> bool:
        """Adds a row that has no `>`. False if it can't stand so."""
        game = self.draft.game
        if kind == "game":
            version = re.search(r"\d{1,9}", name)
            if version and int(version[0]) > OUTLINE_FORMAT:
                raise fault("schema", "This workbook was made by a newer Storydeck", span, "Upgrade to read it.")
            game |= {key: value for key, value in data.items() if key not in ("chapters", "counters", "starter_kit")}
        elif kind == "opening":
            game[kind] = data
        elif kind == "counter":
            game.setdefault("counters", {})[name] = data
        elif kind == "flag":
            _enter(game, "flags", name, data if "each" in data else data.get("label", ""), kind, span)
        elif kind in _MAPPINGS:
            _enter(game, _MAPPINGS[kind], name, data, kind, span)
        elif kind == "chapter":
            self.chapter = self.draft.chapters[self.file_name(name)] = {"format": 1, **data}
        elif kind in ("starter item", "shared clue", "winning ending"):
            _extend(game, LISTS[kind], data, span)
        elif kind in ("card", "clue", "combination") and self.chapter is not None:
            _extend(self.chapter, LISTS[kind], data, span)
        else:
            return False
        return True

    def file_name(self, name: str) -> str:
        """The chapter's own, if that is a plain name inside the folder."""
        is_plain = _PLAIN_FILE_NAME.fullmatch(name) and PurePosixPath(name).stem.lower() != "game"
        if is_plain and name not in self.draft.chapters:
            return name
        names = (f"chapter-{number}.yaml" for number in count(len(self.draft.chapters) + 1))
        return next(each for each in names if each not in self.draft.chapters)

    def nest(self, kind: str, name: str, data: Any, span: Span) -> bool:
        """Adds a row to the one that it stands under. False if that can't hold it."""
        parent_kind, parent = self.open[-1]
        is_single = kind in BRANCHES.get(parent_kind, ()) or (kind == "power" and parent_kind in CLUES)
        is_single |= kind == "prose" and parent_kind in WITH_PROSE
        if is_single and not parent.get(kind):
            parent[kind] = data
        elif kind in TABLES.get(parent_kind, ()):
            _enter(parent, kind, whole_number_text(name).replace(" to ", "-"), data, kind, span)
        elif kind in NAMED and parent_kind == NAMED[kind][0]:
            _enter(parent, NAMED[kind][1], name, data, kind, span)
        elif kind in CLAIM_KINDS and parent_kind == "card":
            _extend(parent, "expect", data, span)
        elif kind in STEPS and isinstance(parent, list):
            parent.append(data)
        elif kind in STEPS and parent_kind in OWN_STEPS:
            _extend(parent, OWN_STEPS[parent_kind], data, span)
        elif parent_kind in PARENTS.get(kind, ()) and parent_kind != "chapter":
            _extend(parent, LISTS[kind], data, span)
        else:
            return False
        return True


def _value(key: str, cell: Written) -> Any:
    if key in VALUE_KEYS:
        return _parsed(whole_number_text(cell.value), cell.span, key)
    return as_value(canonical(whole_number_text(cell.value))) if key in ID_KEYS else cell.value


def _extend(parent: Any, key: str, item: Data | str, span: Span) -> None:
    _holder(parent, key, [], span).append(item)


def _enter(parent: Any, key: str, name: str, entry: Any, kind: str, span: Span) -> None:
    entries = _holder(parent, key, {}, span)
    if not name:
        raise fault("schema", f"This `{kind}` row has no `{_NAME_COLUMNS[kind]}`", span, "Fill in that cell.")
    if name in entries:
        message = f"There is already a `{kind}` row for `{brief(name)}`"
        raise fault("schema", message, span, "Merge the two, or rename one.")
    entries[name] = entry


def _holder(parent: Any, key: str, empty: object, span: Span) -> Any:
    if type(parent.setdefault(key, empty)) is not type(empty):
        message = f"`{key}` is in a `details` cell, and has rows as well"
        raise fault("schema", message, span, "Remove it from that cell.")
    return parent[key]


def _parsed(text: str, span: Span, key: str = "") -> Any:
    try:
        root = Node.read(span.source.with_text(text))
    except FaultsError as error:
        message = f"This cell can't be read: {error.findings[0].message}"
        raise fault("syntax", message, span, "Write it like `optional: true, retry: may`.") from None
    return plain_data(root, key)
