"""Sorts a stamped workbook's edits into the texts to take and those to leave alone."""

from collections import Counter
from difflib import SequenceMatcher
from itertools import pairwise
from unicodedata import normalize

from authoring.base.spans import Source
from authoring.base.words import brief, counted
from authoring.edit.workbook_merge.apply import Nodes, Rewording, leaves
from authoring.edit.workbook_merge.damage import damage, has_changed_letters
from authoring.edit.workbook_merge.match_rows import is_alike, match_rows
from authoring.edit.workbook_merge.results import Difference, LeftAlone, Why
from authoring.edit.workbook_merge.rows import Row
from authoring.interchange.common.yaml_out import PROSE_KEYS
from authoring.interchange.sheets.outline import CLUES, COLUMNS
from authoring.interchange.sheets.outline_writer import Place
from authoring.interchange.sheets.stamps import holds_text
from authoring.language.findings import FaultsError
from authoring.language.syntax.node import Node
from authoring.language.text import braces, reference

_TEXTS_IN_DETAILS = {*PROSE_KEYS, "name", "label", "author", "credits", "wording"}
_TEXTS_IN_DETAILS |= {"copyright", "blurb", "descriptions"}


class Classifier:
    """Compares each cell three ways: as it was exported, as the workbook has it, and as the game has it now.

    `classify` fills `rewordings` and `left_alone`.
    """

    def __init__(self, book: list[Row], game: list[Row], nodes: Nodes, is_encoding_guessed: bool) -> None:
        self.rewordings: list[Rewording] = []
        self.left_alone: list[LeftAlone] = []
        self._book, self._nodes, self._names = book, nodes, _row_names(book)
        self._exported_numbers = _exported_numbers(book)
        self._in_game = match_rows({row: row.exported for row in self._exported_numbers}, game)
        self._is_misdecoded = is_encoding_guessed and has_changed_letters(self._in_game)
        self._exported_texts = {row.exported[column] for row in book if row.stamp for column in ("title", "text")}
        self._renamed = {
            ("clue" if row.kind in CLUES else row.kind, row["id"])
            for row, game_row in self._in_game.items()
            if row.exported["id"] != game_row.digests["id"]
        }

    @property
    def is_same_game(self) -> bool:
        """Any one sign will do, since a translator changes every text, and an author may have changed the title."""
        pairs = self._in_game.items()
        has_title = any(now.kind == "game" and row.exported["title"] == now.digests["title"] for row, now in pairs)
        texts = sum(1 for row in self._book if row["text"])
        same_texts = sum(1 for row, now in pairs if row["text"] and row["text"] == now["text"])
        same_values = sum(1 for row, now in pairs if row["value"] == now["value"])
        return has_title or same_texts > texts / 4 or same_values > 0.9 * len(self._book)

    def classify(self) -> None:
        self._list_new_and_moved_rows()
        self._list_deleted_rows()
        for row in self._exported_numbers:
            for column in row.edited_columns:
                self._classify_cell(row, column)
        for row in self._book:
            if row.notes:
                self._leave_row(row, Why.NOTE, f"It has a note: {brief(row.notes, 300)}")

    def _leave_row(self, row: Row, why: Why, message: str) -> None:
        self.left_alone.append(LeftAlone(why, message, Difference(row.number, self._names[row])))

    def _list_new_and_moved_rows(self) -> None:
        numbers = self._exported_numbers
        order = [numbers[row] for row in self._book if row in numbers]
        blocks = SequenceMatcher(None, order, sorted(order), autojunk=False).get_matching_blocks()
        unmoved = {number for block in blocks for number in order[block.a : block.a + block.size]}
        for row in self._book:
            if row not in numbers and any(row.digests.values()):
                self._leave_row(row, Why.MECHANICS, "This row is new.")
            elif row in numbers and numbers[row] not in unmoved:
                self._leave_row(row, Why.MECHANICS, "This row was moved.")

    def _list_deleted_rows(self) -> None:
        numbers = self._exported_numbers
        total = max((row.stamp.total for row in numbers if row.stamp), default=0)
        for row, (number, following) in zip(numbers, pairwise([*numbers.values(), total + 1]), strict=True):
            if (gone := following - number - 1) > 0:
                self._leave_row(row, Why.MECHANICS, f"After this, the workbook has lost {counted(gone, 'row')}.")

    def _classify_cell(self, row: Row, column: str) -> None:
        game_row, name, new = self._in_game.get(row), self._names[row], row[column]
        old = game_row[column] if game_row else ""
        # Some systems save an accent apart from its letter.
        if game_row and normalize("NFC", old) == normalize("NFC", new):
            return
        place = self._place_of(game_row, column) if game_row else None
        is_text = holds_text(row.kind, column)
        inner_texts = _texts_in_details(old, new, place) if place and column == "details" else []
        key = COLUMNS.get(row.kind, {}).get(column, column)
        what = name if is_text and row.is_inner else f"{name}, {key}"
        difference = Difference(row.number, what, self._nodes.line(place) if place else "", old, new)
        if not (is_text or inner_texts):
            why, message = Why.MECHANICS, "This changes the mechanics."
        elif not game_row:
            why, message = Why.BOTH_SIDES, "It was edited here, but has since been rewritten or removed in the game."
        elif game_row.digests[column] != row.exported[column]:
            why, message = Why.BOTH_SIDES, "It has changed on both sides since the export."
        elif not place:
            why, message = Why.UNFIT, "The game's files have no place for this text yet."
        elif not inner_texts:
            self._classify_text(row, column, Rewording(place, difference))
            return
        else:
            for inner, before, after in inner_texts:
                keys = ".".join(map(str, inner.path[len(place.path) :]))
                difference = Difference(row.number, f"{name}, {keys}", self._nodes.line(inner), before, after)
                self._classify_text(row, column, Rewording(inner, difference))
            return
        self.left_alone.append(LeftAlone(why, message, difference))

    def _place_of(self, game_row: Row, column: str) -> Place | None:
        place, key = game_row.place, COLUMNS.get(game_row.kind, {}).get(column)
        # A flag or a parameter may be written as just its label, and a hint is just its text.
        return place.at(key) if place and key and isinstance(self._nodes[place].value, dict) else place

    def _classify_text(self, row: Row, column: str, rewording: Rewording) -> None:
        """For a text that only the workbook has changed."""
        difference = rewording.difference
        old, new = difference.game, difference.book
        if self._goes_with_mechanics(row, column, old, new):
            why, message = Why.MECHANICS, "This text goes with the row's changed mechanics."
        elif harm := damage(old, new, self._is_misdecoded):
            why, message = Why.UNFIT, harm
        elif target := self._renamed_target(old, new):
            why, message = Why.BOTH_SIDES, f"It names {target}, which has had another id since the export."
        else:
            self.rewordings.append(rewording)
            return
        self.left_alone.append(LeftAlone(why, message, difference))

    def _goes_with_mechanics(self, row: Row, column: str, old: str, new: str) -> bool:
        """As when two choices were swapped by their cells: each text alone would then lead to the wrong card."""
        game_row = self._in_game[row]
        others = set(row.edited_columns) - {column, "details"}
        mechanics = {each for each in others if not holds_text(game_row.kind, each) and game_row[each] != row[each]}
        if not mechanics:
            return False
        return "row" in mechanics or row.digests[column] in self._exported_texts or not is_alike(old, new)

    def _renamed_target(self, old: str, new: str) -> str | None:
        """A card, clue or counter that the proofreader has added a mention of, under an id that it no longer has."""
        mentioned = {reference(found[0]) for found in braces(old)}
        for found in braces(new):
            target = reference(found[0])
            if target in self._renamed and target not in mentioned:
                return " ".join(target)
        return None


def _exported_numbers(book: list[Row]) -> dict[Row, int]:
    """The rows that came from the export, in its order. A copy has its original's stamp, so the less edited counts."""
    by_number: dict[int, Row] = {}
    for row in book:
        if row.stamp:
            first = by_number.setdefault(row.stamp.number, row)
            if len(row.edited_columns) < len(first.edited_columns):
                by_number[row.stamp.number] = row
    return {by_number[number]: number for number in sorted(by_number)}


def _texts_in_details(old: str, new: str, place: Place) -> list[tuple[Place, str, str]]:
    """Each text that differs between two `details` cells, before and after. Empty unless nothing else differs."""

    def values(cell: str) -> dict[Place, str]:
        return dict(leaves(Node.read(Source(place.source.path, "", f"{{{cell}}}")), place))

    try:
        before, after = values(old), values(new)
    except FaultsError:
        return []
    if before.keys() != after.keys():
        return []
    changed = [inner for inner in before if before[inner] != after[inner]]
    # Its own key tells that a value is text, or else the key of the list or mapping that it stands in.
    if any(_TEXTS_IN_DETAILS.isdisjoint(inner.path[len(place.path) :][-2:]) for inner in changed):
        return []
    return [(inner, before[inner], after[inner]) for inner in changed]


def _row_names(book: list[Row]) -> dict[Row, str]:
    """As `card 3`, and `card 3, choice 2`."""
    names, top, counts = {}, "", Counter[str]()
    for row in book:
        kind = brief(row.kind)
        if not kind:
            names[row] = top
        elif row.is_inner:
            counts[kind] += 1
            name = f"{kind} {brief(row['id']) or counts[kind]}"
            names[row] = f"{top}, {name}" if top else name
        else:
            names[row] = top = f"{kind} {brief(row['id'])}".strip()
            counts.clear()
    return names
