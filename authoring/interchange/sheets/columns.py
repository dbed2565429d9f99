"""Works out which column of an author's own sheet holds what."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from authoring.base.spans import Span
from authoring.base.words import brief, did_you_mean, listed
from authoring.interchange.options import ImportOptions
from authoring.language.findings import FaultsError
from authoring.language.reading.files import fault
from authoring.language.reading.sheets import Row, Sheet, whole_number_text
from authoring.tables.selector import folded

_TEXT_WORDS = (
    "text story body content description desc narrative narration prompt message question dialogue dialog prose"
)
_WORDS = {
    "target": "target targets next goto go to path destination dest link links leads jump result",
    "choice": "option options opt choice choices answer button response decision reply action label",
    "title": "title heading headline name",
    "text": _TEXT_WORDS,
    "id": "id number no nr num # index key card part section node scene passage page step paragraph event slide state "
    "from source room location",
}
_MEDIA_WORDS = "image img art picture sound audio music video background bg icon file"
_NOTE_WORDS = "note notes comment comments type color colour speaker character if condition effect score chapter"
_OTHER = f"{_MEDIA_WORDS} {_NOTE_WORDS}"
_ANSWERS = ("yes", "no")
_HEADER_ROWS = 20
_NAME_THEM = "Name them with --id-column, --text-column, --choice-columns and --target-columns."


@dataclass
class Columns:
    """Indexes from 0. `pairs` are each choice's label and target; `top` is the first row of cards."""

    top: int
    names: list[str]
    id: int | None = None
    title: int | None = None
    text: int | None = None
    pairs: list[tuple[int | None, int]] = field(default_factory=list)

    def used(self) -> set[int | None]:
        return {self.id, self.title, self.text, *(index for pair in self.pairs for index in pair)}

    def answer(self, target: int) -> str:
        """The choice that a column of targets stands for, if its heading is one."""
        return self.name(target).capitalize() if self.name(target).lower() in _ANSWERS else ""

    def name(self, index: int) -> str:
        return self.names[index] if index < len(self.names) and self.names[index] else f"column {letter_of(index)}"


def letter_of(index: int) -> str:
    return (letter_of(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def _words_in(header: str) -> list[str]:
    """Splits `choiceText1` by its capitals and digits, and `choicetexta` by the words that are known."""
    vocabulary = "|".join(sorted(" ".join(_WORDS.values()).split(), key=len, reverse=True))
    words = []
    for written in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|#|[^\W\d_]+", header):
        word = written.lower()
        if re.fullmatch(f"(?:{vocabulary}){{1,3}}[a-f]?", word):
            words += re.findall(f"{vocabulary}|.", word)
        else:
            words.append(word)
    return words


def _is_suffix(word: str) -> bool:
    return word.isdigit() or (len(word) == 1 and word.isalpha()) or word in ("left", "right", "yes", "no")


def _role(header: str) -> tuple[str | None, str]:
    """What a heading means, and the number or letter that pairs a choice with its target."""
    words = _words_in(header)
    suffix = "".join(filter(_is_suffix, words))
    if len(words) > 5 or set(words) & set(_OTHER.split()):
        return None, ""
    role = next((role for role, known in _WORDS.items() if set(words) & set(known.split())), None)
    if role == "choice" and {"id", "result", "outcome"} & set(words) and suffix:
        return "target", suffix
    if role == "choice" and "id" in words:
        return None, ""
    if role in ("title", "text") and "id" in words:
        return "id", suffix
    # With a number or a side, `text` is a choice's and `page` is where it leads. A bare `no` is a card's number.
    if suffix and role == "text" and not suffix.isdigit():
        return "choice", suffix
    if role == "id" and suffix.isdigit():
        return "target", suffix
    return role, suffix


def _roles(headings: list[str]) -> list[tuple[str | None, str]]:
    """Some headings are clear only beside others: `yes` and `no`, or `Choice 1` and `Choice 1 Text`."""
    plain = [folded(heading) for heading in headings]
    roles = list(map(_role, headings))
    has_targets = any(role == "target" for role, _ in roles)
    for index, name in enumerate(plain):
        if not has_targets and ((name in _ANSWERS and set(_ANSWERS) <= set(plain)) or f"{name} text" in plain):
            roles[index] = ("target", roles[index][1])
    return roles


def _plainest(indexes: list[int], headings: list[str]) -> list[int]:
    """Beside `choiceText`, a heading with a word that isn't known, such as `choiceShape`, is about something else."""
    known = " ".join(_WORDS.values()).split()
    plain = [
        index for index in indexes if all(word in known or _is_suffix(word) for word in _words_in(headings[index]))
    ]
    return plain or indexes


def _paired_by_suffix(
    roles: list[tuple[str | None, str]], labels: list[int], targets: list[int]
) -> list[tuple[int | None, int]]:
    """Empty unless every label has one target with its number or letter. A target may go without a label."""
    by_suffix = {roles[index][1]: index for index in labels}
    suffixes = [roles[index][1] for index in targets]
    if len(by_suffix) < len(labels) or any(suffixes.count(suffix) != 1 for suffix in by_suffix):
        return []
    return sorted(
        ((by_suffix.get(roles[index][1]), index) for index in targets),
        key=lambda pair: int(roles[pair[1]][1][:9]) if roles[pair[1]][1].isdecimal() else 0,
    )


def find_columns(sheet: Sheet, options: ImportOptions) -> Columns:
    filled = [index for index, row in enumerate(sheet.rows) if row]
    if not filled:
        raise fault("schema", "This sheet is empty", Span(sheet.source))
    named = {folded(name) for name in options.column_names}

    def header_score(index: int) -> int:
        cells = [cell.value for cell in sheet.rows[index] if len(cell.value) < 40]
        if any(whole_number_text(cell).isdigit() for cell in cells):
            return 0
        return len({_role(cell)[0] for cell in cells} - {None}) + 2 * len(named & set(map(folded, cells)))

    header = max(filled[:_HEADER_ROWS], key=header_score)
    if header_score(header) < 2 or options.no_header:
        columns = Columns(next((index for index in filled if len(sheet.rows[index]) > 1), filled[0]), [])
        if not options.target_columns:
            _guess_without_header(columns, sheet)
    else:
        columns = Columns(header + 1, [cell.value.strip() for cell in sheet.rows[header]])
    span = sheet.rows[header if columns.names else columns.top][0].span
    _assign(columns, options, span)
    return columns


def _unclear(what: str, columns: Columns, span: Span, fix: str) -> FaultsError:
    headings = listed([f"`{brief(name, 24)}`" for name in columns.names if name], most=14)
    return fault("schema", f"{what}. The columns are {headings or 'not headed'}", span, fix)


def _assign(columns: Columns, options: ImportOptions, span: Span) -> None:
    def index_of(name: str) -> int:
        by_name = {folded(each): index for index, each in reversed(list(enumerate(columns.names)))}
        letters = {letter_of(index).lower(): index for index in range(max(len(columns.names), 52))}
        index = by_name.get(folded(name), letters.get(folded(name)))
        if index is None:
            raise _unclear(
                f"There is no column `{brief(name)}`",
                columns,
                span,
                did_you_mean(name, columns.names, "Give its heading or its letter."),
            )
        return index

    taken = set(map(index_of, options.column_names))
    roles = [(None, "") if index in taken else role for index, role in enumerate(_roles(columns.names))]
    found = {role: [index for index, each in enumerate(roles) if each[0] == role] for role in _WORDS}
    for role in ("id", "title", "text"):
        # Of `id` and `scene`, or `text` and `description`, the plain word is meant.
        exact = [index for index in found[role] if re.search(rf"(?i){role}$", columns.names[index])] or found[role]
        if given := getattr(options, f"{role}_column"):
            setattr(columns, role, index_of(given))
        elif len(exact) > 1 and role != "title":
            raise _unclear(
                f"The {role} could be {listed([f'`{columns.name(index)}`' for index in exact], 'or')}",
                columns,
                span,
                f"Say which with --{role}-column.",
            )
        elif exact:
            setattr(columns, role, exact[0])
    labels = list(map(index_of, options.choice_columns)) or found["choice"]
    targets = list(map(index_of, options.target_columns)) or found["target"]
    if not options.choice_columns and len(labels) > len(targets):
        labels = _plainest(labels, columns.names)
    if not options.target_columns and len(targets) > len(labels) > 0:
        targets = _plainest(targets, columns.names)
    if not (options.choice_columns or options.target_columns) and (pairs := _paired_by_suffix(roles, labels, targets)):
        columns.pairs, labels, targets = pairs, [], []
    if labels and targets and len(labels) != len(targets):
        message = f"There are {len(labels)} columns of choices, but {len(targets)} of targets"
        raise _unclear(message, columns, span, "Pair them with --choice-columns and --target-columns.")
    if targets:
        columns.pairs = list(zip_longest(labels, targets))
    if columns.text is None or not columns.pairs:
        raise _unclear(
            f"No column is recognised as {'the story text' if columns.text is None else 'where a choice leads'}",
            columns,
            span,
            _NAME_THEM,
        )


def _guess_without_header(columns: Columns, sheet: Sheet) -> None:
    """An id, maybe a title, the text, then labels and targets in turn. Where the ids turn up again tells which."""
    rows = [row for row in sheet.rows[columns.top :] if row]
    ids = {whole_number_text(row[0].value) for row in rows}

    def share_known(first: int) -> float:
        targets = [whole_number_text(cell.value) for row in rows for cell in row[first + 1 :: 2] if cell.value.strip()]
        return sum(target in ids for target in targets) / max(len(targets), 1)

    fitting = [first for first in (3, 2) if share_known(first) > 0.5]
    if len(fitting) != 1:
        first_row: Row = rows[0]
        seen = listed([f"`{brief(cell.value, 24)}`" for cell in first_row], most=10)
        problem = "No header is recognised, and the rows don't read as an id, a text, then choices and targets"
        raise fault(
            "schema",
            f"{problem}. The first row has {seen}",
            first_row[0].span,
            f"{_NAME_THEM} Each takes a heading or a letter.",
        )
    columns.id, columns.title, columns.text = 0, 1 if fitting[0] == 3 else None, fitting[0] - 1
    columns.pairs = [(index, index + 1) for index in range(fitting[0], max(map(len, rows)), 2)]
