"""Makes a game of an author's own sheet, with a row for each card or a row for each choice."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.ids import canonical
from authoring.base.spans import Source, Span
from authoring.base.words import capital, listed, listed_as_code
from authoring.interchange.common.draft import Conversion, Draft, DraftCard, refuse_too_many_cards
from authoring.interchange.common.draft_steps import Choice
from authoring.interchange.common.ids import Id, Ids
from authoring.interchange.options import ImportOptions
from authoring.interchange.sheets.cell_text import CellTexts
from authoring.interchange.sheets.columns import Columns, find_columns
from authoring.interchange.sheets.outline_reader import OutlineReader, outline_header
from authoring.language.findings import FaultsError
from authoring.language.reading.sheets import Row, Sheet, read_sheets, whole_number_text
from authoring.language.syntax.files import fault, guess_remarks
from authoring.tables.selector import folded

_NOTHING = ("", "-", "–", "—", "n/a", "none", "null")
_GO_ON = "Go on"
_THE_END = ("end", "the end", "ending", "game over", "gameover", "0", "-1")


def read_spreadsheet(path: Path, options: ImportOptions) -> Conversion:
    sheets = read_sheets(path, path.name, separator=options.separator, encoding=options.encoding)
    draft = _read(sheets, path, options)
    draft.remarks[:0] = guess_remarks(sheets[0].source)
    game, chapters = draft.documents()
    lists = [chapter.get(key) for chapter in chapters.values() for key in ("cards", "clues")]
    count = sum(len(each) for each in (*lists, game.get("starter_kit")) if isinstance(each, list))
    refuse_too_many_cards(count, Source(path, path.name))
    return draft


def _read(sheets: list[Sheet], path: Path, options: ImportOptions) -> Conversion:
    """The one worksheet that holds an exported game, or else a story. A hidden one counts only if it is alone."""
    names = listed_as_code(sheet.name for sheet in sheets)
    chosen = [sheet for sheet in sheets if options.sheet is None or folded(sheet.name) == folded(options.sheet)]
    if not chosen:
        raise StorydeckError(f"{path.name} has no worksheet `{options.sheet}`. It has {names}.")
    drafts, errors = {}, []
    exported = [(sheet, header) for sheet in chosen if (header := outline_header(sheet)) is not None]
    exported = [(sheet, header) for sheet, header in exported if not sheet.is_hidden] or exported
    if len(exported) > 1:
        names = listed_as_code(sheet.name for sheet, _ in exported)
        raise StorydeckError(f"{path.name} has a game on each of the worksheets {names}. Choose one with --sheet.")
    if exported:
        return OutlineReader(*exported[0]).read()
    for sheet in [sheet for sheet in chosen if any(sheet.rows)] or chosen:
        try:
            drafts[sheet.name] = _StoryReader(sheet, find_columns(sheet, options), path.stem).read(options)
        except FaultsError as error:
            errors.append(error)
    hidden = {sheet.name for sheet in sheets if sheet.is_hidden}
    drafts = {name: draft for name, draft in drafts.items() if name not in hidden} or drafts
    if len(drafts) > 1:
        names = listed(list(drafts))
        raise StorydeckError(f"{path.name} has a story on each of the worksheets {names}. Choose one with --sheet.")
    if not drafts:
        raise errors[0]
    name, draft = drafts.popitem()
    if len(sheets) > 1:
        draft.remarks.append(f"Read the worksheet `{name}`, of {names}.")
    return draft


class _StoryReader:
    """Reads one worksheet. A `name` is an id in the sheet: `known` finds it in any case, `latest` its card."""

    def __init__(self, sheet: Sheet, columns: Columns, title: str) -> None:
        self.sheet, self.columns, self.draft, self.ids = sheet, columns, Draft(title), Ids()
        self.rows: dict[int, Row] = {}
        for number, row in enumerate(sheet.rows[columns.top :], columns.top + 1):
            # A long sheet may repeat its header.
            if row and [cell.value.strip() for cell in row] != columns.names:
                self.rows[number] = row
        self.cards = self.draft.cards
        self.latest: dict[str, DraftCard] = {}
        self.first_rows: dict[Id, str] = {}
        self.texts = CellTexts(sheet)
        self.known: dict[str, str] = {}

    def read(self, options: ImportOptions) -> Draft:
        if not self.rows:
            raise fault("schema", "This sheet has a header, but no cards", Span(self.sheet.source))
        names = self.row_names(options)
        self.known = {folded(name): name for name in names.values() if name} | {name: name for name in names.values()}
        # Cards take their ids first, so that a target with no card can't take one away.
        for name in filter(None, names.values()):
            self.ids(name)
        for number, row in self.rows.items():
            self.add_row(self.card_for(row, names[number], f"row {number}"), row, f"row {number}")
        self.drop_stray_rows()
        for card in list(self.cards):
            self.settle_end(card)
        self.choose_start()
        self.draft.remarks += [self.summary(), *self.texts.remarks(self.rows)]
        return self.draft

    def card_for(self, row: Row, name: str, where: str) -> DraftCard:
        """A row that repeats a card's id, or leaves it blank, goes on with that card unless it has a new story."""
        text = self.texts.prose(row, self.columns.text)
        card = self.cards[-1] if self.cards and not name else self.latest.get(name)
        if card is not None and text in ("", card.text):
            return card
        if card is not None and not name and not card.choices:
            card.text = f"{card.text}\n\n{text}".strip()
            return card
        card = self.latest[name] = DraftCard(self.ids.value(name or where), text)
        self.first_rows[card.id] = where
        if not name and text:
            self.draft.remarks.append(f"{capital(where)} has no id, so it became the card {card.id}.")
        card.title = " ".join(self.texts.shown(row, self.columns.title).split())
        self.cards.append(card)
        return card

    def choices_in(self, row: Row) -> Iterator[tuple[str, str]]:
        """Each label and target. One cell may hold several of each."""
        for label_at, target_at in self.columns.pairs:
            label, target = self.texts.prose(row, label_at), self.texts.name(row, target_at)
            if target not in self.known and (bare := self.texts.bare(row, target_at)) in self.known:
                target = bare
            parts = [canonical(whole_number_text(part)) for part in re.split("[|;,]", target)]
            if target in self.known or len(parts) == 1 or not all(folded(part) in self.known for part in parts):
                if target and not label:
                    label = self.columns.answer(target_at)
                yield label, target
                continue
            separator = next(each for each in "|;," if each in target)
            labels = label.split(separator)
            yield from zip(labels if len(labels) == len(parts) else [label] * len(parts), parts, strict=True)

    def add_row(self, card: DraftCard, row: Row, where: str) -> None:
        for label, target in self.choices_in(row):
            known = self.known.get(target) or self.known.get(folded(target))
            has_label = label.lower() not in _NOTHING
            if known or target.lower() not in (*_NOTHING, *_THE_END):
                card.choices.append(Choice(label.strip() or _GO_ON, self.ids.value(known or target)))
            elif has_label and target.lower() in _THE_END:
                card.choices.append(Choice(label.strip()))
            elif has_label:
                self.draft.leave_out(where, f"A choice that leads to no card: {label}", card.comments)
        for index in range(len(row)):
            if index not in self.columns.used() and self.texts.shown(row, index):
                self.draft.leave_out(
                    where, f"{self.columns.name(index)}: {self.texts.shown(row, index)}", card.comments
                )

    def drop_stray_rows(self) -> None:
        """Such as one of totals or of hints under the header: it has no words, and nothing leads to it."""
        ids = {card.id for card in self.cards}
        led_to = {choice.to for card in self.cards for choice in card.choices}

        def is_stray(card: DraftCard) -> bool:
            has_words = card.text or card.title or any(choice.text != _GO_ON for choice in card.choices)
            starts_play = card is self.cards[0] and any(choice.to in ids for choice in card.choices)
            return not (has_words or starts_play or card.id in led_to)

        strays = {card.id: card for card in self.cards if is_stray(card)}
        if 0 < len(strays) < len(ids):
            self.cards[:] = [card for card in self.cards if strays.get(card.id) is not card]
            self.latest = {name: card for name, card in self.latest.items() if strays.get(card.id) is not card}
            rows = [self.first_rows[id] for id in strays]
            self.draft.remarks.append(f"Passed over {listed(rows)}, with no story text and no choice that leads there.")

    def settle_end(self, card: DraftCard) -> None:
        """A card with no choice is an ending. A choice that ends the story gets a card to do so on."""
        if not card.choices:
            self.draft.make_ending(card, card.title or f"Ending {card.id}")
        for index, choice in enumerate(card.choices):
            if choice.to is None:
                ending = DraftCard(self.ids.value(f"end of {card.id} {len(self.cards)}"), "The end.")
                card.choices[index] = replace(choice, to=ending.id)
                self.cards.append(ending)
                self.draft.make_ending(ending, " ".join(choice.text.split()))

    def choose_start(self) -> None:
        first = self.cards[0]
        named = self.latest.get(self.known["start"]) if "start" in self.known else None
        start = named or next((card for card in self.cards if card.choices), first)
        if start is not first:
            self.draft.start = start.id
            why = "is named so" if named else "is the first with a choice"
            self.draft.remarks.append(f"Play starts at card {start.id}, which {why}.")

    def row_names(self, options: ImportOptions) -> dict[int, str]:
        """Each row's id. With no heading for it, it is whichever column or numbering joins up most cards."""
        if self.columns.id is not None:
            return self.names_in(self.columns.id)
        numberings = {
            "sheet": {number: str(number) for number in self.rows},
            "count": {number: str(count) for count, number in enumerate(self.rows, 1)},
        }
        if options.row_numbers:
            return numberings[options.row_numbers]
        taken = self.columns.used() - {self.columns.title}
        free = [index for index in range(len(self.columns.names)) if index not in taken]
        column = max(free, key=lambda index: self.fit(self.names_in(index)), default=None)
        from_zero = {number: str(count) for count, number in enumerate(self.rows)}
        best = max(*numberings.values(), from_zero, key=self.fit)
        if column is not None and self.fit(self.names_in(column)) >= max(self.fit(best), (1, 0)):
            self.columns.id = column
            return self.names_in(column)
        sheet, count = numberings.values()
        if sheet != count and self.fit(sheet) == self.fit(count) == self.fit(best):
            message = "There is no id column, and the targets don't show how the rows are numbered"
            fix = "Name the column with --id-column, or use --row-numbers sheet or --row-numbers count."
            raise fault("schema", message, next(iter(self.rows.values()))[0].span, fix)
        return best

    def names_in(self, index: int) -> dict[int, str]:
        return {number: self.texts.name(row, index) for number, row in self.rows.items()}

    def fit(self, names: dict[int, str]) -> tuple[int, int]:
        """How many targets name a card, and how many cards the first one leads to."""
        targets = {
            names[number]: [self.texts.name(row, index) for _, index in self.columns.pairs]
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
        roles = {"id": columns.id, "title": columns.title, "text": columns.text}
        parts = [f"the {role} from {columns.name(index)}" for role, index in roles.items() if index is not None]
        targets = listed([columns.name(index) for _, index in columns.pairs])
        return f"Took {', '.join(parts)}, and targets from {targets}."
