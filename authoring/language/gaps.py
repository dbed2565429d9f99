"""Marks for what an import couldn't carry over."""

import re
from dataclasses import dataclass
from enum import StrEnum

from authoring.base.spans import Written

UNNUMBERED_JUMP = re.compile(
    r"\b(?:turn|go|return)(?: back)? to (?:the|that|this|whichever) (?:\w+ ){0,2}"
    r"(?:section|paragraph|reference|entry|page|number)\b(?! \d)[^.!?;]{0,60}",
    re.IGNORECASE,
)
"""“Turn to the section with that number”: a way out that readers work out for themselves."""


class Affects(StrEnum):
    TEXT = "text"
    """Only what players read."""
    VALUE = "value"
    """A variable. Wherever it is asked for, there is another mark."""
    RANGE = "range"
    """A counter stops at an end that the original didn't have."""
    COUNTER = "counter"
    """A counter may have another value from here on."""
    STEPS = "steps"
    """What happens on the card, or which of its choices are open. All that might happen is allowed."""
    WAY_OUT = "way out"
    """The card may lead somewhere else."""
    WAY_IN = "way in"
    """Play may come to the card from somewhere else."""


@dataclass(frozen=True)
class NotImported:
    what: Written
    affects: Affects
