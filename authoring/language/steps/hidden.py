"""`hidden` on an option."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from authoring.base.ids import canonical, is_id
from authoring.base.spans import Span, Written
from authoring.language.mentions import Reference, Use

if TYPE_CHECKING:
    from authoring.language.reading.node import Node

_TERM = re.compile(
    r"\s*(?P<sign>[-+]?)\s*(?:(?P<series>card|clue)\s+(?P<id>[0-9]+(?!\w)|[^\s+]+)|(?P<number>[0-9]{1,9})(?!\w))\s*",
    re.IGNORECASE,
)


@dataclass(eq=False, slots=True)
class Hidden:
    """`terms` say how printed numbers give the target's: each is a sign, and a number or a card. It may be empty."""

    span: Span
    terms: list[tuple[int, int | Reference]]

    def references(self) -> list[Reference]:
        return [term for _, term in self.terms if isinstance(term, Reference)]


def read_hidden(node: Node) -> Hidden | None:
    written = node.text()
    if written is None or node.value is False:
        return None
    hidden, at = Hidden(node.span, []), 0
    while node.value is not True and (at < len(written.value) or not hidden.terms):
        found = _TERM.match(written.value, at)
        if not found or (hidden.terms and not found["sign"]) or (found["id"] and not is_id(found["id"])):
            fix = "Write `true`, or a sum of printed numbers such as `clue 11 + card 35 - 2`."
            node.report("bad-amount", "This sum can't be read", fix)
            return Hidden(node.span, [])
        sign, at = -1 if found["sign"] == "-" else 1, found.end()
        if found["number"]:
            hidden.terms.append((sign, int(found["number"])))
        else:
            use = Use.SUM_CARD if found["series"].lower() == "card" else Use.SUM_CLUE
            hidden.terms.append(
                (sign, Reference(use, Written(canonical(found["id"]), written.part(*found.span("id")))))
            )
    return hidden
