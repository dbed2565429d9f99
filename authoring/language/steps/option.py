"""An option, in `choices`, `returns` or a `pick`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from authoring.base.spans import Written
from authoring.language.conditions import Condition
from authoring.language.mentions import Mention, Prose, Reference, Use
from authoring.language.moves import Move
from authoring.language.steps.base import Branch, GoesBack, Leaves, Part, Step, Way, walk
from authoring.language.steps.hidden import Hidden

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
    back: bool = False
    hidden: Hidden | None = None

    @property
    def target(self) -> Reference | None:
        """What a player must work out if it is hidden: its `to`, or else the clue of its first `draw`."""
        if self.to:
            return Reference(Use.LEAD_TO, self.to)
        mentions = (mention for part in walk(self.steps) for mention in part.mentions())
        return next((each for each in mentions if isinstance(each, Reference) and each.use is Use.DRAW), None)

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
        if self.hidden:
            yield from self.hidden.references()

    def branches(self) -> Sequence[Branch]:
        return (Branch(self.steps, self.condition),)

    def ways(self) -> Sequence[Way]:
        if self.back:
            return ([*self.steps, GoesBack()],)
        return ([*self.steps, Leaves(self.to)] if self.to else self.steps,)
