"""Small helpers for the English of messages."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def listed(items: Sequence[str], word: str = "and", most: int = 8) -> str:
    if len(items) > most + 1:
        return f"{', '.join(items[:most])} {word} {len(items) - most} more"
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def listed_as_code(items: Iterable[str], word: str = "and", most: int = 8) -> str:
    return listed([f"`{item}`" for item in items], word, most)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def named(noun: str, ids: Sequence[str], most: int = 8) -> str:
    """`card 4`, or `cards 4, 5 and 6`."""
    return f"{noun}{'' if len(ids) == 1 else 's'} {listed(ids, most=most)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def brief(text: str, most: int = 60) -> str:
    line = " ".join(text[: most * 8].split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def printable(text: str) -> str:
    """The text without characters that would steer a terminal or break XML."""
    return _CONTROL.sub("\ufffd", text)


def closest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that a word may be a slip for. A number that is nearly another is no likelier to be meant."""
    if word.isdecimal():
        return None
    by_folded = {candidate.casefold(): candidate for candidate in candidates}
    folded = word[:100].casefold()
    if len(by_folded) > 300:
        # Comparing with them all would be slow.
        by_folded = {key: value for key, value in by_folded.items() if key[:2] == folded[:2]}
    swapped = (key for key in by_folded if len(key) == len(folded) and sorted(key) == sorted(folded))
    match = next(iter(get_close_matches(folded, by_folded, 1, 0.66)), None) or next(swapped, None)
    return by_folded[match] if match else None


def did_you_mean(word: str, candidates: Iterable[str], otherwise: str = "") -> str:
    match = closest(word, candidates)
    return f"Did you mean `{match}`?" if match else otherwise
