"""What typst is asked to make."""

from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Any


class Sides(Enum):
    """How a PDF asks to be printed, by the names that PDF has for it."""

    ONE = "/Simplex"
    FLIPPED_ON_THE_LONG_EDGE = "/DuplexFlipLongEdge"
    FLIPPED_ON_THE_SHORT_EDGE = "/DuplexFlipShortEdge"

    @classmethod
    def flipped_on(cls, edge: str) -> "Sides":
        return cls.FLIPPED_ON_THE_LONG_EDGE if edge == "long" else cls.FLIPPED_ON_THE_SHORT_EDGE


@dataclass(eq=False)
class Job:
    """One compile. It makes a PDF, or with `dpi` a PNG for each page, under `names`."""

    template: str
    data: dict[str, Any]
    names: list[str]
    dpi: float = 0
    sides: Sides | None = None
    """For a PDF that is printed at home, which then also asks for its true size."""
    files: dict[str, Path] = field(default_factory=dict)
    overflows: list[tuple[str, float]] = field(default_factory=list)
    """What didn't fit, by key, with the share of it that would have to go."""
