"""How much room boxes and labels need. Widths are estimated, so that a layout is the same with any fonts."""

import unicodedata
from typing import Literal, NamedTuple

from authoring.render.maps.diagram import Arrow, Box

LABEL_SIZE = 11.0
LEADING = 1.2


class Line(NamedTuple):
    text: str
    role: Literal["heading", "name", "tag", "fault"]
    size: float


def _ems(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    return 0.68 if character.isupper() else 0.52


def text_width(text: str, size: float) -> float:
    return sum(map(_ems, text)) * size


def lines_of(box: Box) -> list[Line]:
    small = box.shape in ("clue", "stub", "missing", "script", "deck")
    return [
        Line(box.heading, "heading", 12 if small else 17),
        *(Line(text, "name", 11 if small else 12) for text in box.lines),
        *(Line(text, "tag", 10.5) for text in box.tags),
        *(Line(text, "fault", 10.5) for text in box.faults),
    ]


def box_size(box: Box) -> tuple[float, float]:
    lines = lines_of(box)
    padding = {"challenge": 32, "start": 36, "goal": 30, "ending": 40, "death": 24, "clue": 26}.get(box.shape, 18)
    width = max(text_width(line.text, line.size) for line in lines) + padding
    return max(width, 48), sum(line.size for line in lines) * LEADING + (20 if box.shape in ("goal", "ending") else 12)


def label_size(arrow: Arrow) -> tuple[float, float]:
    return max(text_width(line, LABEL_SIZE) for line in arrow.lines) + 8, len(arrow.lines) * LABEL_SIZE * LEADING + 2
