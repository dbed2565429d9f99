"""Invisible marks that tell typst which way a sentence runs, where that is against the page."""

import re
import unicodedata
from typing import Any

from authoring.language.text import Run

# Embeddings, since isolates would put a paragraph's sentences in the page's order.
_FROM_THE_LEFT, _FROM_THE_RIGHT, _AS_BEFORE = "\u202a", "\u202b", "\u202c"
_SIGNED = re.compile(r"[+−]\d+")
_MAYBE_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def directed(value: Any, right_to_left: bool) -> Any:
    """A job's data, with marks round each sentence in another script, and each signed number, which "+1" must stay."""
    if isinstance(value, dict):
        return {key: directed(each, right_to_left) for key, each in value.items()}
    if isinstance(value, str) and right_to_left and _SIGNED.fullmatch(value):
        return _FROM_THE_LEFT + value + _AS_BEFORE
    if isinstance(value, Run) or not isinstance(value, list | tuple):
        return value
    if not (value and all(isinstance(each, Run) for each in value)):
        return [directed(each, right_to_left) for each in value]
    if _runs_against("".join(run.text for run in value), right_to_left):
        return [Run(_FROM_THE_LEFT if right_to_left else _FROM_THE_RIGHT), *value, Run(_AS_BEFORE)]
    return value


def _runs_against(text: str, right_to_left: bool) -> bool:
    """Whether its first letter, and most of them, run the other way than the page."""
    if not right_to_left and not _MAYBE_RIGHT_TO_LEFT.search(text):
        return False
    if _SIGNED.fullmatch(text):
        return True
    letters = [way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL")]
    against = [(way == "L") == right_to_left for way in letters]
    return bool(against) and against[0] and 2 * sum(against) > len(against)
