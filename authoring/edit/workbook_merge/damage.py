"""Tells a proofreader's edit from what a spreadsheet, or the wrong encoding, has done to a text."""

import re
from itertools import product

from authoring.edit.workbook_merge.rows import Row
from authoring.interchange.sheets.outline import HEADER

_CELL_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+!|NAME\?)|Err:5\d\d")
_ENCODINGS = ("utf-8", "ascii", "cp1250", "cp1251", "cp1252", "mac-roman", "cp850")


def damage(old: str, new: str, is_misdecoded: bool) -> str | None:
    """What to tell the author, if `new` doesn't look like anyone's wording."""
    if not new:
        return "The cell was emptied. If the text should go, delete it in the game."
    if _CELL_ERROR.fullmatch(new):
        return "The cell shows a spreadsheet's error."
    if ("\ufffd" in new and "\ufffd" not in old) or _garbled_words(old).intersection(new.split()):
        return "Letters were lost or garbled in saving. Save the workbook as XLSX, or as CSV in UTF-8."
    if is_misdecoded and not new.isascii():
        return "Its letters may be garbled. Name the workbook's encoding with --encoding."
    return None


def _garbled_words(text: str) -> set[str]:
    """An encoding that lacks a letter saves a question mark, and one that is taken for another garbles it."""
    words, garbled = set(text.split()), set()
    for word in words:
        if not word.isascii():
            garbled |= {word.encode(a, "replace").decode(b, "replace") for a, b in product(_ENCODINGS, repeat=2)}
    return garbled - words


def has_changed_letters(in_game: dict[Row, Row]) -> bool:
    """Whether some letter of the game came back as another, and nowhere as itself, as under the wrong encoding."""
    intact: set[str] = set()
    lost: set[str] = set()
    for (row, game_row), column in product(in_game.items(), HEADER):
        if row.digests[column] == row.exported[column]:
            intact.update(row[column])
        elif game_row.digests[column] == row.exported[column] and not row[column].isascii():
            lost |= set(game_row[column]) - set(row[column])
    return not "".join(lost - intact).isascii()
