"""Reads past half-typed lines, by blanking them. Every other character stays where it is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from authoring.base.spans import Source, Span
from authoring.language.findings import FaultsError
from authoring.language.reading.yaml_tree import read_tree

_MOST_FAULTS = 12
_LINES_BACK = 3
_ID = re.compile(r"""( *- +\{? *id: +(?:[\w-]+|"[\w-]+"|'[\w-]+'))(?=[\s,}])""")
# A card, or a key at the top of the file.
_ENTRY = re.compile(r"(?m)^(?: *- +\{? *id:|[^\s#-])")


class Recovered(NamedTuple):
    """`skipped` are the blanked places, in the text as it was typed."""

    text: str
    skipped: list[Span]


def recovered(source: Source) -> Recovered | None:
    """None if the text can be read as it is, or if no blanking helps."""
    text, fault = source.text, _fault(source, source.text)
    skipped: list[Span] = []
    while fault is not None and len(skipped) < _MOST_FAULTS:
        # The smallest blank that lets all be read, or else the one that lets most be.
        tries = []
        for span in _suspects(source, fault):
            blanked = _blanked(text, span)
            next_fault = _fault(source, blanked)
            if next_fault is None:
                return Recovered(blanked, [*skipped, span])
            tries.append((next_fault, span, blanked))
        furthest, span, text = max(tries, key=lambda each: each[0])
        if furthest <= fault:
            break
        fault = furthest
        skipped.append(span)
    return None


def _fault(source: Source, text: str) -> int | None:
    try:
        read_tree(Source(source.path, source.name, text))
    except FaultsError as error:
        return error.findings[0].span.start
    return None


def _suspects(source: Source, fault: int) -> Iterator[Span]:
    """A parser often notices late: on the next line, or after an open quote, at the next quote."""
    starts, line = [*source.line_starts, len(source.text)], source.locate(fault)[0]
    written = (each for each in range(line, 0, -1) if source.line_text(each).strip())
    for _, each in zip(range(_LINES_BACK + 1), written, strict=False):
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


def _blanked(text: str, span: Span) -> str:
    """A card keeps its id, so that the ways to it still lead somewhere."""
    part = text[span.start : span.end]
    id = _ID.match(part)
    kept = id[1] if id else ""
    if "{" in kept:
        kept = "" if part[len(kept)] in "\r\n" else f"{kept}}}"
    return text[: span.start] + kept + re.sub(r"[^\r\n]", " ", part[len(kept) :]) + text[span.end :]
