"""Invisible marks that tell typst where a long word may break, and which way a foreign sentence runs."""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from typing import Any

from authoring.language.text import Run

_NOT_PRINTED = ("art", "icon", "kind", "tag_icons", "type")
_LONG_WORD = re.compile(r"[^\s\u2e80-\uffff\U0001f000-\U0010ffff-]{9,}")
_LETTERS = re.compile(r"[^\W\d_]{6,}")
_CONSONANTS = re.compile("[b-df-hjkmnp-tv-xz]+", re.IGNORECASE)
_SOFT_HYPHEN, _NO_WIDTH_SPACE = "\u00ad", "\u200b"
# Millimetres to the em, and those that the frame and the margins take of a card's width.
_TEXT_SIZE, _TITLE_SIZE, _FRAME = 3.7, 5.2, 20
# A choice stands beside its number, and steps are set in.
_BESIDE_A_STEP = 10
# Embeddings, since isolates would put a paragraph's sentences in the page's order.
_FROM_THE_LEFT, _FROM_THE_RIGHT, _AS_BEFORE = "\u202a", "\u202b", "\u202c"
_SIGNED = re.compile(r"[+−]\d+")
_MAYBE_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def breakable(data: dict[str, Any], width: float, language: str) -> dict[str, Any]:
    """Lets a word that is wider than its line break, since typst would run it over the edge."""

    def fits(text: str, ems: float) -> bool:
        """No letter is as wide as an em."""
        return len(text) < ems or max(map(len, text.split()), default=0) < ems

    def within(value: Any, ems: float) -> Any:
        if isinstance(value, Run):
            return value if fits(value.text, ems) else Run(within(value.text, ems), *value[1:])
        if isinstance(value, str):
            return value if fits(value, ems) else _LONG_WORD.sub(lambda word: _broken(word[0], ems, language), value)
        if isinstance(value, dict):
            return {key: each if key in _NOT_PRINTED else within(each, ems) for key, each in value.items()}
        return [within(each, ems) for each in value] if isinstance(value, list | tuple) else value

    line = width - _FRAME
    ems = {"title": line / _TITLE_SIZE, "story": line / _TEXT_SIZE}
    return {
        key: each if key in _NOT_PRINTED else within(each, ems.get(key, max(line - _BESIDE_A_STEP, 20) / _TEXT_SIZE))
        for key, each in data.items()
    }


def _ems(word: str) -> float:
    return sum(0.95 if each in "MWmw@" else 0.7 if each.isupper() else 0.5 for each in word)


def _broken(word: str, ems: float, language: str) -> str:
    """By the language's hyphenation. What that leaves too wide, such as a scream or an address, breaks anywhere."""
    if _ems(word) < ems:
        return word
    syllables = _LETTERS.sub(lambda letters: _hyphenated(letters[0], language), word).split(_SOFT_HYPHEN)
    mark = _SOFT_HYPHEN if word.strip(".,;:!?…\"'“”„‘’«»()").isalpha() else _NO_WIDTH_SPACE
    return _SOFT_HYPHEN.join(
        each if _ems(each) < ems else re.sub(r"(.{6})(?=\w{3})", rf"\1{mark}", each) for each in syllables
    )


def _hyphenated(letters: str, language: str) -> str:
    patterns = _patterns(language)
    # A few patterns would also change the spelling at the break, which a soft hyphen can't.
    places = [at for at in patterns.positions(letters) if not at.data] if patterns else []
    # The patterns can cut off consonants alone, as in Schrauben-sch-lüssel, and then either break may be the wrong one.
    doubtful = {at for ends in pairwise(places) if _CONSONANTS.fullmatch(letters[slice(*ends)]) for at in ends}
    places = [at for at in places if at not in doubtful]
    return _SOFT_HYPHEN.join(letters[start:end] for start, end in pairwise([0, *places, len(letters)]))


@cache
def _patterns(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=3, right=3) if known else None


def directed(value: Any, right_to_left: bool) -> Any:
    """Sets apart what runs against the page: a sentence in another script, or a signed number, which "+1" must stay."""
    if isinstance(value, dict):
        return {key: directed(each, right_to_left) for key, each in value.items()}
    if isinstance(value, str) and right_to_left and _SIGNED.fullmatch(value):
        return _FROM_THE_LEFT + value + _AS_BEFORE
    if isinstance(value, Run) or not isinstance(value, list | tuple):
        return value
    if not (value and all(isinstance(each, Run) for each in value)):
        return [directed(each, right_to_left) for each in value]
    text = "".join(run.text for run in value)
    if not right_to_left and not _MAYBE_RIGHT_TO_LEFT.search(text):
        return value
    against = [(way != "L") != right_to_left for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL")]
    if (against and against[0] and 2 * sum(against) > len(against)) or _SIGNED.fullmatch(text):
        return [Run(_FROM_THE_LEFT if right_to_left else _FROM_THE_RIGHT), *value, Run(_AS_BEFORE)]
    return value
