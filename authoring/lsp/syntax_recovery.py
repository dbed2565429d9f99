"""Reads past half-typed lines, by blanking them. Every other character stays where it is."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from authoring.base.spans import Source, Span
from authoring.language.findings import FaultsError
from authoring.language.syntax.node import Node

_MOST_FAULTS = 12
_LINES_BACK = 3
_ID = re.compile(r"""( *- +\{? *id: +(?:[\w-]+|"[\w-]+"|'[\w-]+'))(?=[\s,}])""")
_CARD = re.compile(r"(?m)^ *- +\{? *id:")
_ENTRY = re.compile(rf"{_CARD.pattern}|^[^\s#-]")


class Recovered(NamedTuple):
    """A text that can be read. `skipped` are its blanked places, in the text as it was typed."""

    text: str
    skipped: list[Span]


class _Reading(NamedTuple):
    """How well a text reads. The greater is the better."""

    is_whole: bool
    extent: int
    """The cards and clues in a whole one, and otherwise where its first fault is."""


def recovered(source: Source) -> Recovered | None:
    """None if the text can be read as it is, or if no blanking helps."""
    text, reading = source.text, _reading(source, source.text)
    skipped: list[Span] = []
    while not reading.is_whole and len(skipped) < _MOST_FAULTS:
        best = _best_blanking(source, text, reading)
        if best is None:
            return None
        span, text, reading = best
        skipped.append(span)
    return Recovered(text, skipped) if skipped and reading.is_whole else None


def _best_blanking(source: Source, text: str, reading: _Reading) -> tuple[Span, str, _Reading] | None:
    """The place near the first fault without which the text reads best, with that text and how well it reads."""
    best, perfect = None, _Reading(True, len(_CARD.findall(source.text)))
    for span in _suspects(source, reading.extent):
        for blanked in dict.fromkeys(_blanked(text, span, keep_id) for keep_id in (True, False)):
            if (now := _reading(source, blanked)) > reading:
                best, reading = (span, blanked, now), now
        if reading >= perfect:
            break
    return best


def _reading(source: Source, text: str) -> _Reading:
    try:
        root = Node.read(source.with_text(text))
    except FaultsError as error:
        return _Reading(False, error.findings[0].span.start)
    return _Reading(True, sum("id" in card for key in ("cards", "clues", "starter_kit") for card in root[key]))


def _suspects(source: Source, fault: int) -> Iterator[Span]:
    """The places that may hold the fault: its line and those before, an open quote's line, and at last whole cards.

    A parser often notices late: on the next line, or after an open quote, at the next quote.
    """
    starts, line = [*source.line_starts, len(source.text)], source.locate(fault)[0]
    written = (each for each in range(line, 0, -1) if source.line_text(each).strip())
    for each in islice(written, _LINES_BACK + 1):
        yield Span(source, starts[each - 1], starts[each])
    before = source.text[: starts[line]]
    if open_quotes := list(re.finditer(r"""(?m)^.*?[:,\[-] +(["'])(?!.*\1).*$""", before)):
        yield Span(source, *open_quotes[-1].span())
    entries = [0, *(found.start() for found in _ENTRY.finditer(source.text)), len(source.text)]
    own = max(index for index, start in enumerate(entries[:-1]) if start <= fault)
    for index in range(own, max(own - 2, -1), -1):
        start, end = entries[index : index + 2]
        yield Span(source, min(starts[source.locate(start)[0]], end), end)
        yield Span(source, start, end)


def _blanked(text: str, span: Span, keep_id: bool) -> str:
    """Where a card keeps its id, the ways to it still lead somewhere."""
    part = text[span.start : span.end]
    id = _ID.match(part)
    kept = id[1] if id and keep_id else ""
    if "{" in kept:
        kept = "" if part[len(kept)] in "\r\n" else f"{kept}}}"
    return text[: span.start] + kept + re.sub(r"[^\r\n]", " ", part[len(kept) :]) + text[span.end :]
