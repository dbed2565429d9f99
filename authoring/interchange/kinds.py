"""Which importer a file is for."""

import re
from enum import Enum, auto
from pathlib import Path

from authoring.base.decoding import decoded
from authoring.base.errors import StorydeckError
from authoring.interchange.options import ImportOptions


class Kind(Enum):
    TWINE = auto()
    SHEET = auto()
    MANUSCRIPT = auto()


_BY_SUFFIX = {
    **dict.fromkeys((".twee", ".tw", ".twee3", ".tw3", ".html", ".htm"), Kind.TWINE),
    **dict.fromkeys((".csv", ".tsv", ".xlsx", ".xlsm", ".xls"), Kind.SHEET),
    **dict.fromkeys((".docx", ".docm", ".md", ".markdown"), Kind.MANUSCRIPT),
}
_SAVE_AS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages", ".gdoc"), ".docx"),
    **dict.fromkeys((".ods", ".numbers", ".gsheet"), ".xlsx"),
    ".pdf": "plain text",
}
_SAMPLE_BYTES = 40_000
_SAMPLE_LINES = 20
# Prose has commas and semicolons too, but with a space after them.
_CELL_BORDER = re.compile(r"(?<=\S)\t|[,;|](?![\s'’”]|\d{3}\b|\"(?:\s|$))")


def kind_of(file: Path, options: ImportOptions) -> Kind:
    if file.is_dir():
        return Kind.TWINE
    suffix = file.suffix.lower()
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    if suffix == ".txt":
        return _kind_of_text(file, options)
    kinds = ".docx, Markdown, plain text, Twee, Twine HTML, CSV or XLSX"
    advice = f" Save it as {_SAVE_AS[suffix]}." if suffix in _SAVE_AS else ""
    raise StorydeckError(f"{file.name} isn't a kind of file that can be imported: {kinds}.{advice}")


def _kind_of_text(file: Path, options: ImportOptions) -> Kind:
    with file.open("rb") as opened:
        data = opened.read(_SAMPLE_BYTES)
    text = decoded(data, "replace").lstrip()
    if text.startswith("::"):
        return Kind.TWINE
    if options.separator or options.no_header or options.column_names or options.row_numbers:
        return Kind.SHEET
    # Each quoted cell counts as one word, however many lines it has.
    text = re.sub(r'(?:^|(?<=[\t,;|])) ?"(?:[^"]|"")*+"(?=[\t,;|\r\n])', "cell", text, flags=re.MULTILINE)
    lines = [line for line in text.splitlines() if line.strip()][:_SAMPLE_LINES]
    rows = sum(len(_CELL_BORDER.findall(line)) > 1 for line in lines)
    has_header = any(re.fullmatch(r"(?i)(?=.*text)(?:[\w #]{1,25}[\t,;|]){2,}[\w #]{1,25}", line) for line in lines[:1])
    return Kind.SHEET if not options.turn_to and (has_header or rows * 2 >= len(lines) > 0) else Kind.MANUSCRIPT
