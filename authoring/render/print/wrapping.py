"""Tells typst where lines may break: not between a word and its number, and with a hyphen only in a long word."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from authoring.language.text import Run

_NO_BREAK = "\u00a0"
# More letters might be wider than their line, and typst would run them over its end.
_MOST_TIED = 18
_CLOSING_NUMBER = re.compile(r"\b\w{1,12}( [+−])? \d+\.$")
_ANY_NUMBER = re.compile(r"\b\w{1,12} \d+\b")
_SMALL_LETTERS = 8
_LONG_WORD = re.compile(rf"\S{{{_SMALL_LETTERS},}}")
_INSTRUCTIONS = ("text", "routine", "branch", "test", "table", "chart", "banner")
_NO_BLOCKS = ("story", "pages", "words", "book")


def for_wrapping(value: Any) -> Any:
    """A job's data, with the stories, blocks and panels in it changed."""
    if isinstance(value, list):
        return value if not value or isinstance(value[0], Run) else [for_wrapping(each) for each in value]
    if not isinstance(value, dict):
        return value
    made = value.copy()
    for key, each in value.items():
        if isinstance(each, (list, dict)) and key not in _NO_BLOCKS:
            made[key] = for_wrapping(each)
    if "story" in value:
        made["story"] = [(starts, list(_long_words_apart(runs))) for starts, runs in value["story"]]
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
        if after.link and text.endswith(" "):
            pair = text[:-1].rpartition(" ")[2] + after.text.partition(" ")[0]
            text = text[:-1] + _NO_BREAK if len(pair) < _MOST_TIED else text
        made.append(run if text == run.text else Run(text, *run[1:]))
    return made


def _unbroken(words: re.Match[str]) -> str:
    return words[0].replace(" ", _NO_BREAK)


def _long_words_apart(runs: list[Run]) -> Iterator[Run]:
    """Only a long word leaves a gap that is worth a hyphen. Typst is slow both to try every word and to find these."""
    for run in runs:
        done = 0
        # A bold run may be a counter's label, which is known by its whole text.
        for word in () if run.link or run.bold else _LONG_WORD.finditer(run.text):
            if any(small and len([*letters]) >= _SMALL_LETTERS for small, letters in groupby(word[0], str.islower)):
                if word.start() > done:
                    yield Run(run.text[done : word.start()], *run[1:])
                yield Run(word[0], italic=run.italic, link="long-word")
                done = word.end()
        if done < len(run.text):
            yield Run(run.text[done:], *run[1:])
