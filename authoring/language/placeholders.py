"""Braces that only some texts take: a story's `{if has lamp}…{end}`, and the `{lose gold}` of a step's `prose`."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from authoring.base.ids import canonical, is_id
from authoring.language.text import PARAGRAPH_BREAK, braces

_MARK = re.compile(r"\{\s*(?:(?P<else>else\s+)?if\s+(?P<condition>[^\s}](?:[^}]*[^\s}])?)|(?P<word>else|end))\s*\}")
_PLACEHOLDER = re.compile(
    r"\{\s*(?:(?P<place>[1-9][0-9]{0,3})(?:st|nd|rd|th)\s+)?(?P<verb>\S+?)(?:\s+(?P<name>\S+?))?\s*\}"
)
OF_A_COUNTER = ("gain", "lose", "set", "needs")
"""The verbs that a counter's name may follow."""


class Mark(NamedTuple):
    """A mark of a conditional sentence. `within` is where its condition stands in the braces."""

    word: Literal["if", "else if", "else", "end"]
    condition: str = ""
    within: tuple[int, int] = (0, 0)


def mark(braces: str) -> Mark | None:
    found = _MARK.fullmatch(braces)
    if found is None:
        return None
    if found["word"]:
        return Mark("else" if found["word"] == "else" else "end")
    return Mark("else if" if found["else"] else "if", " ".join(found["condition"].split()), found.span("condition"))


def conditions_in(text: str) -> Iterator[tuple[int, int]]:
    """Where the condition of each `{if …}` starts and ends."""
    for found in braces(text):
        if (each := mark(found[0])) and each.condition:
            yield found.start() + each.within[0], found.start() + each.within[1]


class Misplaced(NamedTuple):
    braces: re.Match[str]
    message: str
    fix: str


def misplaced_mark(text: str) -> Misplaced | None:
    """The first mark that is out of order."""
    opening: re.Match[str] | None = None
    has_else = False
    for found in braces(text):
        if (each := mark(found[0])) is None:
            continue
        if opening and PARAGRAPH_BREAK.search(text, opening.end(), found.start()):
            break
        if each.word == "if":
            if opening:
                fix = (
                    "Close the first with `{end}`, or write `{else if …}`. To ask for two things, join them with `and`."
                )
                return Misplaced(found, "This `{if …}` stands inside another", fix)
            opening, has_else = found, False
        elif opening is None:
            fix = "Start the sentence with something like `{if has 4}`. For the brace itself, write `\\{`."
            return Misplaced(found, f"This `{{{each.word}}}` has no `{{if …}}` before it", fix)
        elif each.word == "end":
            opening = None
        elif has_else:
            return Misplaced(found, "Nothing is left for this after `{else}`", "Put `{else}` last, before `{end}`.")
        else:
            has_else = each.word == "else"
    if opening:
        fix = "Put `{end}` after the words that depend on it. For several paragraphs, use an `if` step with a `say`."
        return Misplaced(opening, "This `{if …}` has no `{end}` in its paragraph", fix)
    return None


class Placeholder(NamedTuple):
    """`{2nd lose gold}`. Its `place` is 0 if it has none, and `name_at` is where the name stands in the braces."""

    verb: str
    name: str
    place: int
    name_at: tuple[int, int]


def placeholder(braces: str) -> Placeholder | None:
    found = _PLACEHOLDER.fullmatch(braces)
    if found is None or not all(is_id(word) for word in (found["verb"], found["name"]) if word):
        return None
    name = canonical(found["name"] or "")
    return Placeholder(canonical(found["verb"]), name, int(found["place"] or 0), found.span("name"))
