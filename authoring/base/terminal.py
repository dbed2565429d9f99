"""Makes text safe for a terminal or a CI log."""

import re
import unicodedata

from authoring.base.words import printable

_WORKFLOW_COMMAND = re.compile(r"(?m)^((?:\s|\x1b\[[0-9;]*m)*):(?=:)")


def for_log(text: str) -> str:
    """Breaks up what a CI runner would take for a command: `::` at the start of a line, and `##[` or `##vso[`."""
    return re.sub(r"##(?=(vso)?\[)", "# #", _WORKFLOW_COMMAND.sub(r"\1: ", text))


def one_line(text: str) -> str:
    return printable(text.replace("\t", " ").replace("\r", " ").replace("\n", " "))


def width_of(text: str) -> int:
    """Terminal columns: East Asian letters take two, and accents none."""
    letters = (each for each in text if not unicodedata.combining(each))
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in letters)
