"""`draw`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.base.spans import Written
from authoring.language.mentions import Mention, Reference, Use
from authoring.language.parts import Reads, Step, Way
from authoring.language.steps.base import Form, Simple
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Rich
from authoring.language.wording.held import Held
from authoring.language.wording.instructions import Instructions


@dataclass(eq=False, slots=True)
class Draw(Simple):
    clue: Written

    @classmethod
    def forms(cls) -> Sequence[Form]:
        return [Form("draw", 30, s.name("Reads this clue of the same chapter."), "id")]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        clue = step.value.id()
        return clue and cls(step.span, clue)

    def mentions(self) -> Iterable[Mention]:
        return (Reference(Use.DRAW, self.clue),)

    def ways(self) -> Sequence[Way]:
        return ([Reads(self.clue)],)

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.draw(at, self, self.clue, after)

    def clauses(self, words: Instructions, held: Held) -> list[Rich]:
        return [words.phrase("draw", clue=words.reference("clue", self.clue.value, may_name=False))]

    def still_held(self, held: Held) -> Held:
        return frozenset()
