"""`gain`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.base.spans import Written
from authoring.language.mentions import Mention, Reference, Use
from authoring.language.parts import Step, Way
from authoring.language.steps.base import Form, Simple
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Rich
from authoring.language.wording.held import Held
from authoring.language.wording.instructions import Instructions


@dataclass(eq=False, slots=True)
class GainClue(Simple):
    clue: Written

    @classmethod
    def forms(cls) -> Sequence[Form]:
        description = "Puts this item or premonition in the inventory without reading it, even if it was lost."
        return [Form("gain", 35, s.name(description), "id")]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        clue = step.value.id()
        return clue and cls(step.span, clue)

    def mentions(self) -> Iterable[Mention]:
        return (Reference(Use.GAIN, self.clue),)

    def ways(self) -> Sequence[Way]:
        return ((),)

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.gain(at, self, self.clue, after)

    def clauses(self, words: Instructions, held: Held) -> list[Rich]:
        clue = words.game.clues[self.clue.value]
        key = "gain-unread" if clue.steps or clue.choices or clue.death else "gain"
        return [words.phrase(key, clue=words.reference("clue", self.clue.value))]

    def still_held(self, held: Held) -> Held:
        # A full pack may cost any other item.
        return frozenset()
