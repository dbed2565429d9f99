"""Splits a map that Mermaid would refuse into parts that it draws."""

from dataclasses import replace
from itertools import count

from authoring.render.maps.diagram import Arrow, Box, Diagram
from authoring.render.maps.text_formats import as_mermaid

# Mermaid's `maxEdges` and `maxTextSize`, which a diagram isn't allowed to raise.
MOST_ARROWS, MOST_CHARACTERS = 500, 50_000


def mermaid_parts(diagram: Diagram) -> list[Diagram]:
    """No parts if it fits whole. Each arrow is in one part, with the boxes at both its ends."""
    if _fits(diagram):
        return []
    leaving: dict[Box, list[Arrow]] = {box: [] for box in diagram.boxes}
    for arrow in diagram.arrows:
        leaving[arrow.source].append(arrow)
    targets = {arrow.target for arrow in diagram.arrows}
    entries: list[Box | Arrow] = []
    for box, arrows in leaving.items():
        entries += arrows
        if not arrows and box not in targets:
            entries.append(box)
    for number in count(max(len(diagram.arrows) // MOST_ARROWS, 2)):
        shares = (entries[len(entries) * at // number : len(entries) * (at + 1) // number] for at in range(number))
        parts = [_part(diagram, at, share) for at, share in enumerate(shares, 1)]
        if number >= len(entries) or all(map(_fits, parts)):
            break
    return parts


def _part(diagram: Diagram, number: int, entries: list[Box | Arrow]) -> Diagram:
    boxes: list[Box] = []
    for each in entries:
        boxes += [each.source, each.target] if isinstance(each, Arrow) else [each]
    arrows = [each for each in entries if isinstance(each, Arrow)]
    return replace(diagram, name=f"{diagram.name}-part-{number}", boxes=list(dict.fromkeys(boxes)), arrows=arrows)


def _fits(diagram: Diagram) -> bool:
    # JavaScript counts a text's length in UTF-16 units.
    return len(diagram.arrows) <= MOST_ARROWS and len(as_mermaid(diagram).encode("utf-16-le")) // 2 <= MOST_CHARACTERS
