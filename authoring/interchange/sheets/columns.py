"""Works out which column of an author's own sheet holds what."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest

from authoring.base.spans import Span
from authoring.base.words import brief, did_you_mean, listed_as_code
from authoring.interchange.options import ImportOptions
from authoring.interchange.sheets.headings import ANSWERS, Meaning, Role, has_only_known_words, meaning, meanings
from authoring.language.findings import FaultsError
from authoring.language.reading.sheets import Sheet, whole_number_text
from authoring.language.syntax.files import fault
from authoring.tables.selector import folded

Pairs = list[tuple[int | None, int]]
"""The column of each choice's label, if it has one, and that of its target."""
_HEADER_ROWS = 20
_NAME_THEM = "Name them with --id-column, --text-column, --choice-columns and --target-columns."


@dataclass
class Columns:
    """Which column holds what, counted from 0. `top` is the first row of cards, and `names` are the headings."""

    top: int
    names: list[str]
    id: int | None = None
    title: int | None = None
    text: int | None = None
    pairs: Pairs = field(default_factory=list)

    def used(self) -> set[int | None]:
        return {self.id, self.title, self.text, *(index for pair in self.pairs for index in pair)}

    def answer(self, target: int) -> str:
        """The choice that a column of targets stands for, if its heading is one."""
        return self.name(target).capitalize() if self.name(target).lower() in ANSWERS else ""

    def name(self, index: int) -> str:
        return self.names[index] if index < len(self.names) and self.names[index] else f"column {letter_of(index)}"


def letter_of(index: int) -> str:
    return (letter_of(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def find_columns(sheet: Sheet, options: ImportOptions) -> Columns:
    filled = [index for index, row in enumerate(sheet.rows) if row]
    if not filled:
        raise fault("schema", "This sheet is empty", Span(sheet.source))
    named = {folded(name) for name in options.column_names}

    def header_score(index: int) -> int:
        cells = [cell.value for cell in sheet.rows[index] if len(cell.value) < 40]
        if any(whole_number_text(cell).isdigit() for cell in cells):
            return 0
        return len({meaning(cell).role for cell in cells} - {None}) + 2 * len(named & set(map(folded, cells)))

    header = max(filled[:_HEADER_ROWS], key=header_score)
    if header_score(header) < 2 or options.no_header:
        columns = Columns(next((index for index in filled if len(sheet.rows[index]) > 1), filled[0]), [])
        if not options.target_columns:
            _guess_without_header(columns, sheet)
    else:
        columns = Columns(header + 1, [cell.value.strip() for cell in sheet.rows[header]])
    span = sheet.rows[header if columns.names else columns.top][0].span
    _Assigner(columns, options, span).assign()
    return columns


class _Assigner:
    """Fills in `columns`, by the author's options first and then by the headings. Errors stand at `span`."""

    def __init__(self, columns: Columns, options: ImportOptions, span: Span) -> None:
        self.columns, self.options, self.span = columns, options, span
        self.meanings = meanings(columns.names)
        for index in map(self.index_of, options.column_names):
            if index < len(self.meanings):
                self.meanings[index] = Meaning()

    def assign(self) -> None:
        columns, options = self.columns, self.options
        columns.id = self.single(Role.ID, options.id_column, columns.id)
        columns.title = self.single(Role.TITLE, options.title_column, columns.title)
        columns.text = self.single(Role.TEXT, options.text_column, columns.text)
        columns.pairs = self.pairs() or columns.pairs
        if columns.text is None:
            raise self.unclear("No column is recognised as the story text", _NAME_THEM)
        if not columns.pairs:
            raise self.unclear("No column is recognised as where a choice leads", _NAME_THEM)

    def unclear(self, what: str, fix: str) -> FaultsError:
        headings = listed_as_code((brief(name, 24) for name in self.columns.names if name), most=14)
        return fault("schema", f"{what}. The columns are {headings or 'not headed'}", self.span, fix)

    def index_of(self, name: str) -> int:
        """Of the column with this heading, or else with this letter."""
        headings = self.columns.names
        letters = [letter_of(index) for index in range(max(len(headings), 52))]
        for names in (headings, letters):
            if folded(name) in (known := list(map(folded, names))):
                return known.index(folded(name))
        fix = did_you_mean(name, headings, "Give its heading or its letter.")
        raise self.unclear(f"There is no column `{brief(name)}`", fix)

    def headed(self, role: Role) -> list[int]:
        return [index for index, each in enumerate(self.meanings) if each.role is role]

    def single(self, role: Role, given: str | None, guessed: int | None) -> int | None:
        if given:
            return self.index_of(given)
        found = self.headed(role)
        # Of `id` and `scene`, or `text` and `description`, the plain word is meant.
        found = [index for index in found if self.columns.names[index].lower().endswith(role)] or found
        if len(found) > 1 and role is not Role.TITLE:
            names = listed_as_code(map(self.columns.name, found), "or")
            raise self.unclear(f"The {role} could be {names}", f"Say which with --{role}-column.")
        return found[0] if found else guessed

    def pairs(self) -> Pairs:
        given_labels, given_targets = self.options.choice_columns, self.options.target_columns
        labels = list(map(self.index_of, given_labels)) or self.headed(Role.CHOICE)
        targets = list(map(self.index_of, given_targets)) or self.headed(Role.TARGET)
        if not given_labels and len(labels) > len(targets):
            labels = self.plainest(labels)
        if not given_targets and len(targets) > len(labels) > 0:
            targets = self.plainest(targets)
        if not (given_labels or given_targets) and (pairs := self.paired_by_suffix(labels, targets)):
            return pairs
        if labels and targets and len(labels) != len(targets):
            message = f"There are {len(labels)} columns of choices, but {len(targets)} of targets"
            raise self.unclear(message, "Pair them with --choice-columns and --target-columns.")
        return list(zip_longest(labels, targets)) if targets else []

    def plainest(self, indexes: list[int]) -> list[int]:
        """Beside `choiceText`, a heading with an unknown word, such as `choiceShape`, is about something else."""
        return [index for index in indexes if has_only_known_words(self.columns.names[index])] or indexes

    def paired_by_suffix(self, labels: list[int], targets: list[int]) -> Pairs:
        """Empty unless every label has one target with its number or letter. A target may go without a label."""
        label_with = {self.meanings[index].suffix: index for index in labels}
        suffixes = {index: self.meanings[index].suffix for index in targets}
        counts = Counter(suffixes.values())
        if len(label_with) < len(labels) or any(counts[suffix] != 1 for suffix in label_with):
            return []
        in_order = sorted(targets, key=lambda index: int(suffixes[index][:9]) if suffixes[index].isdecimal() else 0)
        return [(label_with.get(suffixes[index]), index) for index in in_order]


def _guess_without_header(columns: Columns, sheet: Sheet) -> None:
    """An id, maybe a title, the text, then labels and targets in turn. Where the ids turn up again tells which."""
    rows = [row for row in sheet.rows[columns.top :] if row]
    ids = {whole_number_text(row[0].value) for row in rows}

    def share_known(first: int) -> float:
        """How many of the targets are ids, if the first label is in this column."""
        targets = [whole_number_text(cell.value) for row in rows for cell in row[first + 1 :: 2] if cell.value.strip()]
        return sum(target in ids for target in targets) / max(len(targets), 1)

    fitting = [first for first in (3, 2) if share_known(first) > 0.5]
    if len(fitting) != 1:
        seen = listed_as_code((brief(cell.value, 24) for cell in rows[0]), most=10)
        problem = "No header is recognised, and the rows don't read as an id, a text, then choices and targets"
        fix = f"{_NAME_THEM} Each takes a heading or a letter."
        raise fault("schema", f"{problem}. The first row has {seen}", rows[0][0].span, fix)
    columns.id, columns.text = 0, fitting[0] - 1
    columns.title = 1 if fitting[0] == 3 else None
    columns.pairs = [(index, index + 1) for index in range(fitting[0], max(map(len, rows)), 2)]
