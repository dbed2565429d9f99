"""Sorts a stamped workbook's edits into the texts to take and those to leave alone."""

import re
from difflib import SequenceMatcher
from itertools import product
from typing import NamedTuple
from unicodedata import normalize

from authoring.base.spans import Source
from authoring.base.words import brief, counted
from authoring.edit.workbook_merge.apply import Nodes, Rewording, leaves
from authoring.edit.workbook_merge.match_rows import Digests, paired
from authoring.edit.workbook_merge.original import is_alike
from authoring.edit.workbook_merge.results import Difference, LeftAlone, Why
from authoring.edit.workbook_merge.rows import Row
from authoring.interchange.common.yaml_out import PROSE_KEYS
from authoring.interchange.sheets.outline import COLUMNS, HEADER
from authoring.interchange.sheets.outline_writer import Place
from authoring.interchange.sheets.stamps import holds_text
from authoring.language.findings import FaultsError
from authoring.language.reading.node import Node
from authoring.language.reading.yaml_tree import read_tree
from authoring.language.text import braces, reference

_CELL_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+!|NAME\?)|Err:5\d\d")
_ENCODINGS = ("utf-8", "ascii", "cp1250", "cp1251", "cp1252", "mac-roman", "cp850")
_TEXTS_IN_DETAILS = (*PROSE_KEYS, "name", "label", "author", "credits", "wording")


class _Edit(NamedTuple):
    row: Row
    own: Row
    column: str


def _exported(row: Row) -> Digests:
    assert row.stamp
    return row.stamp.digests


def _edited(row: Row) -> list[str]:
    return [column for column in HEADER if row.digests[column] != _exported(row)[column]]


class Sorting:
    def __init__(self, book: list[Row], game: list[Row], nodes: Nodes, is_encoding_guessed: bool) -> None:
        self.book, self.nodes = book, nodes
        self.names = _names(book)
        self.rewordings: list[Rewording] = []
        self.left_alone: list[LeftAlone] = []
        # A copied row has its original's stamp. The one that is less edited is taken to be the original.
        stamped = sorted((row for row in book if row.stamp), key=lambda row: len(_edited(row)))
        self.by_number = dict(sorted({row.stamp.number: row for row in reversed(stamped) if row.stamp}.items()))
        self.pairs = paired(list(self.by_number.values()), game, _exported)
        self.is_misdecoded = is_encoding_guessed and _has_changed_letters(self.pairs)
        self.exported_texts = {_exported(row)[column] for row in stamped for column in ("title", "text")}
        self.renamed = {
            (row.kind.replace("starter item", "clue"), row["id"])
            for row, own in self.pairs.items()
            if _exported(row)["id"] != own.digests["id"]
        }

    @property
    def is_same_game(self) -> bool:
        """A translator changes every text, and an author may have changed the title."""
        pairs = [(_exported(row), own.digests, own.kind) for row, own in self.pairs.items()]
        if any(kind == "game" and was["title"] == now["title"] for was, now, kind in pairs):
            return True
        texts = [row for row in self.book if row["text"]]
        kept = sum(1 for row in texts if row in self.pairs and self.pairs[row]["text"] == row["text"])
        alike_in_play = sum(row["value"] == own["value"] for row, own in self.pairs.items())
        return 4 * kept > len(texts) or alike_in_play > 0.9 * len(self.book)

    def sort(self) -> None:
        self._rows()
        for row in self.by_number.values():
            for column in _edited(row):
                self._cell(row, column)
        for row in (each for each in self.book if each.notes):
            self._leave(row, Why.NOTE, f"It has a note: {brief(row.notes, 300)}")

    def _leave(self, row: Row, why: Why, message: str) -> None:
        self.left_alone.append(LeftAlone(why, message, Difference(row.number, self.names[row])))

    def _rows(self) -> None:
        """Rows that were added, deleted or moved."""
        numbers = {row: number for number, row in self.by_number.items()}
        order = [numbers[row] for row in self.book if row in numbers]
        blocks = SequenceMatcher(None, order, sorted(order), autojunk=False).get_matching_blocks()
        unmoved = {number for block in blocks for number in order[block.a : block.a + block.size]}
        for row in self.book:
            if row not in numbers and any(row.digests.values()):
                self._leave(row, Why.MECHANICS, "This row is new.")
            elif row in numbers and numbers[row] not in unmoved:
                self._leave(row, Why.MECHANICS, "This row was moved.")
        total = max((row.stamp.total for row in numbers if row.stamp), default=0)
        for (number, row), following in zip(self.by_number.items(), [*sorted(order)[1:], total + 1], strict=False):
            if (gone := following - number - 1) > 0:
                self._leave(row, Why.MECHANICS, f"After this, the workbook has lost {counted(gone, 'row')}.")

    def _cell(self, row: Row, column: str) -> None:
        own = self.pairs.get(row)
        # Some systems save an accent apart from its letter.
        if own and normalize("NFC", own[column]) == normalize("NFC", row[column]):
            return
        is_text = holds_text(row.kind, column)
        place = own and self._place(own, column)
        key = COLUMNS.get(row.kind, {}).get(column, column)
        what = self.names[row] if is_text and ">" in row["row"] else f"{self.names[row]}, {key}"
        line = self.nodes.line(place) if place else ""
        difference = Difference(row.number, what, line, own[column] if own else "", row[column])
        texts = _texts_in_details(own[column], row[column], place) if own and place and column == "details" else []
        if not (is_text or texts):
            why, message = Why.MECHANICS, "This changes the mechanics."
        elif not own:
            why, message = Why.BOTH_SIDES, "It was edited here, but has since been rewritten or removed in the game."
        elif own.digests[column] != _exported(row)[column]:
            why, message = Why.BOTH_SIDES, "It has changed on both sides since the export."
        elif not place:
            why, message = Why.UNFIT, "The game's files have no place for this text yet."
        else:
            for inner, old, new in texts or [(place, own[column], row[column])]:
                name = ".".join(map(str, inner.path[len(place.path) :]))
                what = f"{self.names[row]}, {name}" if texts else what
                self._text(_Edit(row, own, column), inner, Difference(row.number, what, "", old, new))
            return
        self.left_alone.append(LeftAlone(why, message, difference))

    def _place(self, own: Row, column: str) -> Place | None:
        key = COLUMNS.get(own.kind, {}).get(column)
        # A flag or a parameter may be written as just its label.
        return own.place.at(key) if own.place and key and isinstance(self.nodes[own.place].value, dict) else own.place

    def _text(self, edit: _Edit, place: Place, difference: Difference) -> None:
        difference = difference._replace(place=self.nodes.line(place))
        if doubt := self._doubt(edit, difference.game, difference.book):
            self.left_alone.append(LeftAlone(*doubt, difference))
        else:
            self.rewordings.append(Rewording(place, difference))

    def _doubt(self, edit: _Edit, old: str, new: str) -> tuple[Why, str] | None:
        row, own, column = edit
        mechanics = [each for each in _edited(row) if each != column and not holds_text(own.kind, each)]
        mechanics = [each for each in mechanics if own[each] != row[each] and each != "details"]
        is_another = row.digests[column] in self.exported_texts or not is_alike(old, new)
        if "row" in mechanics or (mechanics and is_another):
            return Why.MECHANICS, "This text goes with the row's changed mechanics."
        if not new:
            return Why.UNFIT, "The cell was emptied. If the text should go, delete it in the game."
        if _CELL_ERROR.fullmatch(new):
            return Why.UNFIT, "The cell shows a spreadsheet's error."
        if _has_lost_letters(old, new):
            return Why.UNFIT, "Letters were lost or garbled in saving. Save the workbook as XLSX, or as CSV in UTF-8."
        if self.is_misdecoded and not new.isascii():
            return Why.UNFIT, "Its letters may be garbled. Name the workbook's encoding with --encoding."
        for target in (reference(found[0]) for found in braces(new)):
            if target in self.renamed and target not in (reference(found[0]) for found in braces(old)):
                return Why.BOTH_SIDES, f"It names {target[0]} {target[1]}, which has had another id since the export."
        return None


def _has_lost_letters(old: str, new: str) -> bool:
    """An encoding that lacks a letter saves a question mark, and one that is taken for another garbles it."""
    spoilt = (
        word.encode(saved, "replace").decode(read, "replace")
        for word in old.split()
        if not word.isascii()
        for saved, read in product(_ENCODINGS, repeat=2)
    )
    return "\ufffd" in set(new) - set(old) or bool((set(spoilt) - set(old.split())) & set(new.split()))


def _has_changed_letters(pairs: dict[Row, Row]) -> bool:
    """Whether some letter of the game came back as another, and nowhere as itself, as under the wrong encoding."""
    intact: set[str] = set()
    lost: set[str] = set()
    for (row, own), column in product(pairs.items(), HEADER):
        if row.digests[column] == _exported(row)[column]:
            intact.update(row[column])
        elif own.digests[column] == _exported(row)[column] and not row[column].isascii():
            lost |= set(own[column]) - set(row[column])
    return not "".join(lost - intact).isascii()


def _texts_in_details(old: str, new: str, place: Place) -> list[tuple[Place, str, str]]:
    """Each text that differs. Empty unless nothing else does."""
    try:
        before, after = (
            dict(leaves(Node.root(read_tree(Source(place.source.path, "", f"{{{cell}}}"))), place))
            for cell in (old, new)
        )
    except FaultsError:
        return []
    changed = [(each, text, after.get(each, "")) for each, text in before.items() if after.get(each) != text]
    are_texts = all(set(each.path[len(place.path) :][-2:]) & set(_TEXTS_IN_DETAILS) for each, _, _ in changed)
    return changed if are_texts and before.keys() == after.keys() else []


def _names(book: list[Row]) -> dict[Row, str]:
    """As `card 3`, and `card 3, choice 2`."""
    names, head, counts = {}, "", dict[str, int]()
    for row in book:
        kind = brief(row.kind) or "a row"
        if ">" in row["row"] or not row.kind:
            counts[kind] = counts.get(kind, 0) + 1
            names[row] = ", ".join(filter(None, [head, f"{kind} {brief(row['id']) or counts[kind]}" * bool(row.kind)]))
        else:
            names[row] = head = f"{kind} {brief(row['id'])}".strip()
            counts = {}
    return names
