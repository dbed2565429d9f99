"""Reshapes a passage's parts before a card is made of them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from authoring.interchange.twine.parts import (
    DEEPEST,
    Branch,
    Goto,
    If,
    Include,
    Link,
    Part,
    Reveal,
    Set,
    TooDeep,
    Unknown,
    bodies,
    walk,
)

_MOST_PARTS = 20_000
_SENTENCE_SO_FAR = re.compile(r"(?s)(.*(?:[.!?]\s+|\n))?(.*)")
_REST_OF_SENTENCE = re.compile(r"[^.!?\n]*[.!?]*")


def with_bodies(part: Part, change: Callable[[list[Part]], list[Part]]) -> Part:
    if isinstance(part, If):
        return If([replace(branch, body=change(branch.body)) for branch in part.branches])
    return replace(part, body=change(part.body)) if isinstance(part, Link | Reveal) else part


def with_includes(name: str, passages: dict[str, list[Part]]) -> list[Part]:
    """A passage's parts, with each included passage written out in its place."""
    room = _MOST_PARTS

    def expanded(parts: list[Part], within: tuple[str, ...], depth: int) -> list[Part]:
        nonlocal room
        room -= len(parts)
        if room < 0 or depth > DEEPEST:
            raise TooDeep
        found: list[Part] = []
        for part in parts:
            if not isinstance(part, Include):
                found.append(with_bodies(part, lambda body: expanded(body, within, depth + 1)))
            elif part.target in passages and part.target not in within:
                found += expanded(passages[part.target], (*within, part.target), depth + 1)
            else:
                found.append(Unknown(f"The passage “{part.target}”, which can't be included here", False))
        return found

    return expanded(passages[name], (name,), 0)


def writes(parts: list[Part]) -> Iterator[Set]:
    """Those done while the passage is read, in order. A link's own come after the choice."""
    for part in parts:
        if isinstance(part, Set):
            yield part
        elif not isinstance(part, Link):
            for body in bodies(part):
                yield from writes(body)


def simplified(parts: list[Part]) -> list[Part]:
    flat: list[Part] = []
    for part in (with_bodies(part, simplified) for part in parts):
        for each in _opened(part) if isinstance(part, Reveal) else [part]:
            if isinstance(each, str) and flat and isinstance(flat[-1], str):
                flat[-1] += each
            else:
                flat.append(each)
    for index, part in enumerate(flat):
        if isinstance(part, If) and _is_a_few_words(part):
            _take_in_sentence(flat, index, part)
    return flat


def _opened(reveal: Reveal) -> list[Part]:
    """A reveal that changes nothing is open to every player, so it is plain text."""
    if any(isinstance(each, Goto) for each in walk(reveal.body)) or any(writes(reveal.body)):
        return [reveal]
    words = "".join(part for part in reveal.body if isinstance(part, str)).strip()
    if not reveal.is_in_text or not words:
        return [" ", *reveal.body]
    if not words[0].isalnum():
        return [reveal.label, *reveal.body]
    return [reveal.label, ": " if words[0].isupper() and reveal.label[-1:].isalnum() else " ", *reveal.body]


def _is_a_few_words(part: If) -> bool:
    texts = [each for branch in part.branches for each in branch.body]
    return all(isinstance(each, str) and not re.search(r"[\n.!?]", each) for each in texts) and any(
        map(str.strip, map(str, texts))
    )


def _take_in_sentence(parts: list[Part], index: int, part: If) -> None:
    """A card can't vary a word in mid-sentence, so each branch gets the whole sentence."""
    head = tail = ""
    before, after = parts[index - 1] if index else None, parts[index + 1] if index + 1 < len(parts) else None
    if isinstance(before, str) and (so_far := _SENTENCE_SO_FAR.fullmatch(before)):
        parts[index - 1], head = so_far[1] or "", so_far[2]
    if isinstance(after, str) and (rest := _REST_OF_SENTENCE.match(after)):
        tail, parts[index + 1] = rest[0], after[rest.end() :]
    if part.branches[-1].condition is not None and any(map(str.isalnum, head + tail)):
        part.branches.append(Branch(None, ""))
    for branch in part.branches:
        branch.body = [head + "".join(map(str, branch.body)) + tail]
