"""What typst is asked to make."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(eq=False)
class Job:
    """One compile. It makes a PDF, or with `dpi` a PNG for each page, under `names`."""

    template: str
    data: dict[str, Any]
    names: list[str]
    dpi: float = 0
    files: dict[str, Path] = field(default_factory=dict)
    overflows: list[tuple[str, float]] = field(default_factory=list)
    """What didn't fit, by key, with the share of it that would have to go."""
