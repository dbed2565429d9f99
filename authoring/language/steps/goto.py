"""`goto`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.base.spans import Written
from authoring.language.mentions import Mention, Reference, Use
from authoring.language.parts import Leaves, Step, Way
from authoring.language.steps.base import Form, Simple
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Rich
from authoring.language.wording.held import Held
from authoring.language.wording.instructions import Instructions


@dataclass(eq=False, slots=True)
class Goto(Simple):
    card: Written

    @classmethod
    def forms(cls) -> Sequence[Form]:
        return [Form("goto", 50, s.name("Leaves for this story card at once."), "id")]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        card = step.value.id()
        return card and cls(step.span, card)

    def mentions(self) -> Iterable[Mention]:
        return (Reference(Use.LEAD_TO, self.card),)

    def ways(self) -> Sequence[Way]:
        return ([Leaves(self.card)],)

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.leave(at, self.card)

    def clauses(self, words: Instructions, held: Held) -> list[Rich]:
        return [words.phrase("goto", card=words.reference("card", self.card.value))]

    def still_held(self, held: Held) -> Held:
        return held
