"""Makes a game of an author's own sheet, with a row for each card or a row for each choice."""

import re
from pathlib import Path

from authoring.exchange.columns import Columns, find_columns
from authoring.exchange.draft import Data, Draft, Ids
from authoring.exchange.options import ImportOptions
from authoring.exchange.outline_reader import OutlineReader, outline_header
from authoring.model.finding import FaultsError, StorydeckError
from authoring.model.ids import canonical
from authoring.model.place import Place
from authoring.model.selector import folded
from authoring.model.text import escape
from authoring.model.words import listed
from authoring.reading.files import fault
from authoring.reading.sheets import Row, Sheet, read_sheets, whole_number_text

_NOTHING = ("", "-", "–", "—", "n/a", "none", "null")
_THE_END = ("end", "the end", "ending", "game over", "gameover")


def read_spreadsheet(path: Path, options: ImportOptions) -> Draft:
    sheets = read_sheets(path, path.name, separator=options.separator)
    names = listed([f"`{sheet.name}`" for sheet in sheets])
    chosen = [sheet for sheet in sheets if options.sheet is None or folded(sheet.name) == folded(options.sheet)]
    if not chosen:
        raise StorydeckError(f"{path.name} has no worksheet `{options.sheet}`. It has {names}.")
    drafts, errors = {}, []
    for sheet in [sheet for sheet in chosen if any(sheet.rows)] or chosen:
        if (header := outline_header(sheet)) is not None:
            return OutlineReader(sheet, header).read()
        try:
            drafts[sheet.name] = _StoryReader(sheet, find_columns(sheet, options), path.stem).read(options)
        except FaultsError as error:
            errors.append(error)
    if len(drafts) > 1:
        raise StorydeckError(
            f"{path.name} has a story on each of the worksheets {listed(list(drafts))}. Choose one with --sheet."
        )
    if not drafts:
        raise errors[0]
    name, draft = drafts.popitem()
    if len(sheets) > 1:
        draft.remarks.append(f"Read the worksheet `{name}`, of {names}.")
    return draft


class _StoryReader:
    def __init__(self, sheet: Sheet, columns: Columns, title: str) -> None:
        self.sheet, self.columns, self.draft, self.ids = sheet, columns, Draft.of_one_chapter(title), Ids()
        self.rows = {number: row for number, row in enumerate(sheet.rows[columns.top :], columns.top + 1) if row}
        self.rows = {
            number: row for number, row in self.rows.items() if [cell.value.strip() for cell in row] != columns.names
        }

    def cell(self, row: Row, index: int | None) -> str:
        return row[index].value.strip() if index is not None and index < len(row) else ""

    def name_in(self, row: Row, index: int | None) -> str:
        return canonical(whole_number_text(self.cell(row, index)))

    def read(self, options: ImportOptions) -> Draft:
        if not self.rows:
            raise fault("schema", "This sheet has a header, but no cards", Place(self.sheet.source))
        names = self.names(options)
        self.known = {folded(name): name for name in names.values() if name} | {name: name for name in names.values()}
        cards: list[Data] = self.draft.chapter["cards"]
        latest: dict[str, Data] = {}
        for name in filter(None, names.values()):
            self.ids(name)
        for number, row in self.rows.items():
            name, text = names[number], _prose(self.cell(row, self.columns.text))
            above = cards[-1] if cards else None
            card = latest.get(name) if name else above
            # A row that repeats a card's id, or leaves it blank, and has no other text adds a choice to that card.
            if card is None or text not in ("", card["text"]):
                card = latest[name] = {"id": self.ids.value(name or f"row {number}")}
                if title := " ".join(self.cell(row, self.columns.title).split()):
                    card["title"] = title
                card["text"] = text
                cards.append(card)
            self.add_row(card, row, f"row {number}")
        for card in cards:
            if "choices" not in card and "ending" not in card:
                self.end(card)
        self.draft.remarks.append(self.summary())
        return self.draft

    def end(self, card: Data) -> None:
        self.draft.make_ending(card, card.get("title") or f"Ending {card['id']}")

    def add_row(self, card: Data, row: Row, where: str) -> None:
        columns = self.columns
        for label_at, target_at in columns.pairs:
            label, target = self.cell(row, label_at), self.name_in(row, target_at)
            known = self.known.get(target) or self.known.get(folded(target))
            if known or target.lower() not in (*_NOTHING, *_THE_END):
                card.setdefault("choices", []).append(
                    {"text": _prose(label) or "Go on", "to": self.ids.value(known or target)}
                )
                continue
            if target.lower() in _THE_END and "ending" not in card:
                self.end(card)
            if label.lower() not in _NOTHING:
                self.draft.leave_out(where, f"A choice that leads to no card: {label}", card)
        used = {columns.id, columns.title, columns.text, *(index for pair in columns.pairs for index in pair)}
        for index, cell in enumerate(row):
            if index not in used and cell.value.strip():
                self.draft.leave_out(where, f"{columns.name(index)}: {cell.value.strip()}", card)

    def names(self, options: ImportOptions) -> dict[int, str]:
        """Each row's id. With no column for it, targets mean titles or row numbers: whichever joins up more cards."""
        if self.columns.id is not None:
            return {number: self.name_in(row, self.columns.id) for number, row in self.rows.items()}
        readings = {
            "sheet": {number: str(number) for number in self.rows},
            "count": {number: str(count) for count, number in enumerate(self.rows, 1)},
            "titles": {number: self.name_in(row, self.columns.title) for number, row in self.rows.items()},
        }
        scores = {name: self.fit(reading) for name, reading in readings.items()}
        best = options.row_numbers or max(scores, key=scores.__getitem__)
        if (
            not options.row_numbers
            and best != "titles"
            and scores["sheet"] == scores["count"]
            and readings["sheet"] != readings["count"]
        ):
            message = (
                "There is no id column, and the targets fit the sheet's row numbers as well as a count of the cards"
            )
            raise fault(
                "schema",
                message,
                next(iter(self.rows.values()))[0].place,
                "Say which with --row-numbers sheet, or --row-numbers count.",
            )
        return readings[best]

    def fit(self, names: dict[int, str]) -> tuple[int, int]:
        """How many targets name a card, and how many cards the first one leads to."""
        targets = {
            names[number]: [self.name_in(row, index) for _, index in self.columns.pairs]
            for number, row in self.rows.items()
        }
        reached = [next(iter(names.values()))]
        met = {"", *reached}
        for name in reached:
            reached += [each for each in targets[name] if each in targets and each not in met]
            met.update(targets[name])
        return sum(each in targets for row in targets.values() for each in row if each), len(reached)

    def summary(self) -> str:
        columns = self.columns
        parts = [
            f"the {role} from {columns.name(index)}"
            for role in ("id", "title", "text")
            if (index := getattr(columns, role)) is not None
        ]
        return (
            f"Took {', '.join(parts)}, and targets from {listed([columns.name(index) for _, index in columns.pairs])}."
        )


def _prose(text: str) -> str:
    """A line break in a cell starts a paragraph."""
    return "\n\n".join(escape(" ".join(line.split())) for line in re.split(r"[\r\n]+", text) if line.strip())
