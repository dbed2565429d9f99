"""Keeps a number in an instruction on the line of the word before it, with a space that doesn't break."""

import re
from typing import Any

from authoring.language.text import Run

_NO_BREAK = "\u00a0"
# After a longer word, the two might be wider than their line.
_LAST_WORD = re.compile(r"(?<!\S)\S{0,12} $")
_CLOSING_NUMBER = re.compile(r"\b\w{1,12}( [+−])? \d+\.$")
_ANY_NUMBER = re.compile(r"\b\w{1,12} \d+\b")
_INSTRUCTIONS = ("text", "routine", "branch", "test", "table", "chart", "banner")
_NO_BLOCKS = ("story", "pages", "words", "book")


def tied(value: Any) -> Any:
    """A job's data, with the blocks and panels in it changed. The author's own sentences stay as they are."""
    if isinstance(value, list):
        return value if not value or isinstance(value[0], Run) else [tied(each) for each in value]
    if not isinstance(value, dict):
        return value
    made = {key: each if key in _NO_BLOCKS else tied(each) for key, each in value.items()}
    kind = value.get("type")
    if kind in _INSTRUCTIONS or "bonus" in value:
        made["text"] = _tied(value["text"], _ANY_NUMBER if kind == "routine" else _CLOSING_NUMBER)
    if kind == "challenge" or "to" in value:
        made["note"] = _tied(value["note"], _CLOSING_NUMBER)
    return made


def _tied(runs: list[Run], number: re.Pattern[str]) -> list[Run]:
    made = []
    for run, after in zip(runs, [*runs[1:], Run("")], strict=False):
        text = number.sub(_unbroken, run.text)
        if after.link:
            text = _LAST_WORD.sub(_unbroken, text)
        made.append(run if text == run.text else Run(text, *run[1:]))
    return made


def _unbroken(words: re.Match[str]) -> str:
    return words[0].replace(" ", _NO_BREAK)
