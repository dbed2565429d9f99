"""What the English headings of an author's own sheet mean."""

import re
from enum import StrEnum
from typing import NamedTuple

from authoring.tables.selector import folded


class Role(StrEnum):
    """What a column holds. A heading with words for several has the first of them."""

    TARGET = "target"
    CHOICE = "choice"
    TITLE = "title"
    TEXT = "text"
    ID = "id"


class Meaning(NamedTuple):
    """A heading's role, if it has one, and the number or letter that pairs a choice with its target."""

    role: Role | None = None
    suffix: str = ""


ANSWERS = ("yes", "no")
_WORDS = {
    Role.TARGET: "target targets next goto go to path destination dest link links leads jump result",
    Role.CHOICE: "option options opt choice choices answer button response decision reply action label",
    Role.TITLE: "title heading headline name",
    Role.TEXT: "text story body content description desc narrative narration prompt message question dialogue dialog "
    "prose",
    Role.ID: "id number no nr num # index key card part section node scene passage page step paragraph event slide "
    "state from source room location",
}
_KNOWN_WORDS = " ".join(_WORDS.values()).split()
_ANY_KNOWN = "|".join(sorted(_KNOWN_WORDS, key=len, reverse=True))
_MEDIA_WORDS = "image img art picture sound audio music video background bg icon file"
_NOTE_WORDS = "note notes comment comments type color colour speaker character if condition effect score chapter"
_OTHER_WORDS = {*_MEDIA_WORDS.split(), *_NOTE_WORDS.split()}


def meanings(headings: list[str]) -> list[Meaning]:
    """Some headings are clear only beside others: `yes` and `no`, or `Choice 1` and `Choice 1 Text`."""
    found = list(map(meaning, headings))
    if any(each.role is Role.TARGET for each in found):
        return found
    plain = [folded(heading) for heading in headings]
    for index, name in enumerate(plain):
        if (name in ANSWERS and set(ANSWERS) <= set(plain)) or f"{name} text" in plain:
            found[index] = Meaning(Role.TARGET, found[index].suffix)
    return found


def meaning(heading: str) -> Meaning:
    words = _words_in(heading)
    suffix = "".join(filter(_is_suffix, words))
    if len(words) > 5 or set(words) & _OTHER_WORDS:
        return Meaning()
    role = next((role for role, known in _WORDS.items() if set(words) & set(known.split())), None)
    if role is Role.CHOICE and {"id", "result", "outcome"} & set(words) and suffix:
        return Meaning(Role.TARGET, suffix)
    if role is Role.CHOICE and "id" in words:
        return Meaning()
    if role in (Role.TITLE, Role.TEXT) and "id" in words:
        return Meaning(Role.ID, suffix)
    # With a number or a side, `text` is a choice's and `page` is where it leads. A bare `no` is a card's number.
    if role is Role.TEXT and suffix and not suffix.isdigit():
        return Meaning(Role.CHOICE, suffix)
    if role is Role.ID and suffix.isdigit():
        return Meaning(Role.TARGET, suffix)
    return Meaning(role, suffix)


def has_only_known_words(heading: str) -> bool:
    return all(word in _KNOWN_WORDS or _is_suffix(word) for word in _words_in(heading))


def _words_in(heading: str) -> list[str]:
    """Splits `choiceText1` by its capitals and digits, and `choicetexta` by the words that are known."""
    words = []
    for written in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|#|[^\W\d_]+", heading):
        word = written.lower()
        if re.fullmatch(f"(?:{_ANY_KNOWN}){{1,3}}[a-f]?", word):
            words += re.findall(f"{_ANY_KNOWN}|.", word)
        else:
            words.append(word)
    return words


def _is_suffix(word: str) -> bool:
    return word.isdigit() or (len(word) == 1 and word.isalpha()) or word in ("left", "right", *ANSWERS)
