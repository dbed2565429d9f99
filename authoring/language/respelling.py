"""Edits that put a misspelt word right, and when there can be no doubt which word was meant."""

from collections.abc import Iterable

from authoring.base.edits import Edit
from authoring.base.ids import canonical
from authoring.base.spans import Written


def respelling(word: Written, meant: str | None) -> list[Edit]:
    """Inside any quotes. There is none for a word that is written as an alias or with escapes."""
    place = word.bare
    return [Edit(place, meant)] if meant and canonical(place.written) == canonical(word.value) else []


def may_be_shared(word: Written) -> bool:
    """With an anchor, it may also stand where its spelling is right, as in a title."""
    return word.span.written.startswith("&")


def alike_but_for_case(word: str, candidates: Iterable[str]) -> list[str]:
    # Not `casefold`, which makes one word of `Maße` and `Masse`.
    return [each for each in candidates if each.lower() == word.lower()]


def one_slip_from(word: str, candidates: Iterable[str]) -> list[str]:
    """Short words are too near each other for a slip to tell them apart, so there only case may differ."""
    word = word.casefold()
    return [each for each in candidates if each == word or (len(each) > 3 and _is_one_slip(word, each))]


def _is_one_slip(one: str, other: str) -> bool:
    """A letter more, less or changed, or two neighbours swapped."""
    same = next((at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return abs(len(one) - len(other)) == 1
    one, other = one[same:], other[same:]
    return other in (one[1:], other[0] + one, other[0] + one[1:], one[1::-1] + one[2:])
