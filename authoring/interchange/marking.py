"""Writes styled words as a game's text."""

import re
from collections.abc import Iterable

from authoring.language.text import Run, escape, merged

_UNPRINTED = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u2060\ufeff\ufffc\ufffe\uffff]")


def visible(text: str) -> str:
    return _UNPRINTED.sub("", text)


def stars(bold: bool, italic: bool) -> str:
    return ("**" if bold else "") + ("*" if italic else "")


def marked(runs: Iterable[Run]) -> str:
    """One paragraph. A run with a `link` is a reference such as `card:12`, and its own text is dropped."""
    written: list[str] = []
    gap, bold, italic = "", False, False
    for run in merged(run._replace(text=visible(run.text)) for run in runs):
        words = re.sub(r"[^\S\xa0\u202f]+", " ", run.text.strip())
        gap = gap or _space(run.text[:1])
        if not words:
            continue
        # A star closes only straight after a word, and opens only straight before one.
        written.append(stars(bold and not run.bold, italic and not run.italic))
        written.append(gap + stars(run.bold and not bold, run.italic and not italic))
        written.append(f"{{{run.link.replace(':', ' ')}}}" if run.link else escape(words))
        gap, bold, italic = _space(run.text[-1]), run.bold, run.italic
    return ("".join(written) + stars(bold, italic)).strip()


def _space(character: str) -> str:
    if character in "\xa0\u202f":
        return character
    return " " if character.isspace() else ""
