"""Keeps a CSV cell from being run as a formula. A workbook needs no such care, since its cells have types."""

import re

HEADER_COLOUR = "1F4A4F"
"""Of an exported workbook's first row, by which it is known again."""
_FORMULA = re.compile(r"'*\s*[=+@-]|'*[\t\r]")
_NUMBER = re.compile(r"-?[0-9]+")


def guarded_for_csv(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and guarded_for_csv(text[1:]) == text else text
