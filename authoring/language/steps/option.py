"""An option, in `choices`, `returns` or a `pick`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from authoring.base.spans import Written
from authoring.language.conditions import Condition
from authoring.language.mentions import Mention, Prose, Reference, Use
from authoring.language.moves import Move
from authoring.language.steps.base import (
    Branch,
    Leaves,
    Part,
    Step,
    Way,
)

if TYPE_CHECKING:
    pass

OptionKind = Literal["choice", "return", "pick"]


@dataclass(eq=False, slots=True)
class Option(Part):
    """`number` counts from 1 in its list."""

    kind: OptionKind
    number: int
    text: Written
    to: Written | None
    condition: Condition | None
    steps: list[Step]

    @property
    def as_move(self) -> Move:
        return Move("return" if self.kind == "return" else "choose", self.number)

    @property
    def move(self) -> str:
        return str(self.as_move)

    @property
    def card_move(self) -> str | None:
        """Its move, where that names it on its card. A pick's options are numbered apart, so theirs don't."""
        return None if self.kind == "pick" else self.move

    def mentions(self) -> Iterable[Mention]:
        yield Prose(self.text)
        if self.to:
            yield Reference(Use.LEAD_TO, self.to)
        if self.condition:
            yield self.condition

    def branches(self) -> Sequence[Branch]:
        return (Branch(self.steps, self.condition),)

    def ways(self) -> Sequence[Way]:
        return ([*self.steps, Leaves(self.to)] if self.to else self.steps,)
