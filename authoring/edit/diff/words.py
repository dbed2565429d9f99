"""Two wordings of a text, word by word."""

import re
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from authoring.base.words import brief

Mark = Literal["kept", "removed", "added"]
_CONTEXT_WORDS = 4
_LONGEST_PASSAGE = 240
# Each Chinese or Japanese character counts as a word, since no spaces part them.
_WORD = re.compile(
    r"(?:\{[^{}]*\}|[\u2e80-\u9fff]|[^\s\u2e80-\u9fff])+?(?:\s+|$|(?<=[\u2e80-\u9fff])|(?=[\u2e80-\u9fff]))"
)


class Stretch(NamedTuple):
    """A run of words that were all kept, removed or added."""

    mark: Mark
    text: str


def compared_words(old: str, new: str) -> list[Stretch]:
    """What was removed and added, with a few words around it. `¶` stands for a new paragraph."""
    before, after = (_WORD.findall(text.replace("\n\n", " ¶ ") + " ") if text else [] for text in (old, new))
    matcher = SequenceMatcher(None, before, after, autojunk=len(after) > 2000)
    changes = _joined([code[1:] for code in matcher.get_opcodes() if code[0] != "equal"])
    stretches, done = list[Stretch](), 0
    for start, end, new_start, new_end in changes:
        stretches.append(_kept(before[done:start], is_first=not stretches, is_last=False))
        removed, added = "".join(before[start:end]), "".join(after[new_start:new_end])
        stretches.append(Stretch("removed", brief(removed, _LONGEST_PASSAGE)))
        stretches.append(Stretch("added", brief(added, _LONGEST_PASSAGE)))
        if (added or removed).endswith(" "):
            stretches.append(Stretch("kept", " "))
        done = end
    stretches.append(_kept(before[done:], is_first=not stretches, is_last=True))
    stretches = [each for each in stretches if each.text]
    while stretches and not stretches[-1].text.strip():
        stretches.pop()
    if stretches:
        stretches[-1] = stretches[-1]._replace(text=stretches[-1].text.rstrip())
    return stretches


def _joined(changes: list[tuple[int, int, int, int]]) -> list[tuple[int, int, int, int]]:
    """A lone `the` that two wordings share would only chop up a rewritten sentence."""
    joined: list[tuple[int, int, int, int]] = []
    for start, end, new_start, new_end in changes:
        if joined and start - joined[-1][1] <= 1:
            start, _, new_start, _ = joined.pop()
        joined.append((start, end, new_start, new_end))
    return joined


def _kept(words: list[str], is_first: bool, is_last: bool) -> Stretch:
    head, tail = 0 if is_first else _CONTEXT_WORDS, 0 if is_last else _CONTEXT_WORDS
    if len(words) > head + tail + 2:
        words = [*words[:head], "… ", *words[len(words) - tail :]]
    return Stretch("kept", "".join(words))
