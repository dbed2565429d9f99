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


def with_line_breaks(value: Any) -> Any:
    """A job's data, with the stories, blocks and panels in it changed."""
    if isinstance(value, list):
        is_text = not value or isinstance(value[0], Run)
        return value if is_text else [with_line_breaks(each) for each in value]
    if not isinstance(value, dict):
        return value
    made = value.copy()
    for key, each in value.items():
        if isinstance(each, (list, dict)) and key not in _NO_BLOCKS:
            made[key] = with_line_breaks(each)
    if "story" in value:
        made["story"] = [(starts, list(_long_words_apart(runs))) for starts, runs in value["story"]]
    kind, is_panel, is_option = value.get("type"), "bonus" in value, "to" in value
    if kind in _INSTRUCTIONS or is_panel:
        made["text"] = _tied(value["text"], _ANY_NUMBER if kind == "routine" else _CLOSING_NUMBER)
    if kind == "challenge" or is_option:
        made["note"] = _tied(value["note"], _CLOSING_NUMBER)
    return made


def _tied(runs: list[Run], number: re.Pattern[str]) -> list[Run]:
    """With no break inside what `number` matches, nor before a card's or a counter's name."""
    made = []
    for run, after in zip(runs, [*runs[1:], Run("")], strict=False):
        text = number.sub(_unbroken, run.text)
        if after.link and text.endswith(" "):
            pair = text[:-1].rpartition(" ")[2] + after.text.partition(" ")[0]
            if len(pair) < _MOST_TIED:
                text = text[:-1] + _NO_BREAK
        made.append(run if text == run.text else run._replace(text=text))
    return made


def _unbroken(words: re.Match[str]) -> str:
    return words[0].replace(" ", _NO_BREAK)


def _long_words_apart(runs: list[Run]) -> Iterator[Run]:
    """Only a long word leaves a gap that is worth a hyphen. Typst is slow both to try every word and to find these."""
    for run in runs:
        done = 0
        for word in _long_words(run):
            if word.start() > done:
                yield run._replace(text=run.text[done : word.start()])
            yield Run(word[0], italic=run.italic, link="long-word")
            done = word.end()
        if done < len(run.text):
            yield run._replace(text=run.text[done:]) if done else run


def _long_words(run: Run) -> Iterator[re.Match[str]]:
    # A bold run may be a counter's label, which is known by its whole text.
    if run.link or run.bold:
        return
    for word in _LONG_WORD.finditer(run.text):
        if any(is_small and len([*letters]) >= _SMALL_LETTERS for is_small, letters in groupby(word[0], str.islower)):
            yield word
