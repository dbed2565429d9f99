"""Invisible marks that tell typst where a word may break that is wider than its line."""

import re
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
_WIDE_LETTERS = dict.fromkeys("MWmw@", 0.95)


def breakable(data: dict[str, Any], width: float, language: str) -> dict[str, Any]:
    """A card's data, in which a word that is wider than its line may break. Typst would run it over the edge."""

    def within(value: Any, ems: float) -> Any:
        if isinstance(value, Run):
            return value if _surely_fits(value.text, ems) else value._replace(text=within(value.text, ems))
        if isinstance(value, str) and not _surely_fits(value, ems):
            return _LONG_WORD.sub(lambda word: _broken(word[0], ems, language), value)
        if isinstance(value, dict):
            return {key: each if key in _NOT_PRINTED else within(each, ems) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [within(each, ems) for each in value]
        return value

    line = width - _FRAME
    ems = {"title": line / _TITLE_SIZE, "story": line / _TEXT_SIZE}
    in_a_step = max(line - _BESIDE_A_STEP, 20) / _TEXT_SIZE
    return {key: each if key in _NOT_PRINTED else within(each, ems.get(key, in_a_step)) for key, each in data.items()}


def _surely_fits(text: str, ems: float) -> bool:
    """No letter is as wide as an em."""
    return len(text) < ems or max(map(len, text.split()), default=0) < ems


def _ems(word: str) -> float:
    return sum(_WIDE_LETTERS.get(letter, 0.7 if letter.isupper() else 0.5) for letter in word)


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
    if not (patterns := _patterns(language)):
        return letters
    # A few patterns would also change the spelling at the break, which a soft hyphen can't.
    places = [at for at in patterns.positions(letters) if not at.data]
    # The patterns can cut off consonants alone, as in Schrauben-sch-lüssel, and then either break may be the wrong one.
    doubtful = {at for ends in pairwise(places) if _CONSONANTS.fullmatch(letters[slice(*ends)]) for at in ends}
    places = [at for at in places if at not in doubtful]
    return _SOFT_HYPHEN.join(letters[start:end] for start, end in pairwise([0, *places, len(letters)]))


@cache
def _patterns(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=3, right=3) if known else None
