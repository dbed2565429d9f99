"""`discard`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from authoring.base.spans import Written
from authoring.language.logic import Effects
from authoring.language.mentions import Mention, Reference, Use
from authoring.language.schemas import parts as s
from authoring.language.steps.base import (
    Form,
    Held,
    Simple,
    Step,
    Way,
)

if TYPE_CHECKING:
    from authoring.language.reading.steps import StepReader, WrittenStep
    from authoring.language.steps.building import Builder
    from authoring.language.wording.instructions import Instructions
    from authoring.language.wording.phrases import Rich


@dataclass(eq=False, slots=True)
class Discard(Simple):
    clue: Written

    @classmethod
    def forms(cls) -> Sequence[Form]:
        return [Form("discard", 40, s.name("Removes this clue from the inventory for good, if it is there."), "id")]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        clue = step.value.id()
        return clue and cls(step.span, clue)

    def mentions(self) -> Iterable[Mention]:
        return (Reference(Use.DISCARD, self.clue),)

    def ways(self) -> Sequence[Way]:
        return ((),)

    def as_effects(self, builder: Builder) -> Effects:
        return builder.discarded(self.clue)

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.link(at, after, "step", self, effects=self.as_effects(builder))

    def clauses(self, words: Instructions, held: Held) -> list[Rich]:
        key = "discard-held" if self.clue.value in held else "discard"
        return [words.phrase(key, clue=words.reference("clue", self.clue.value))]

    def still_held(self, held: Held) -> Held:
        return held - {self.clue.value}
