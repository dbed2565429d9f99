"""`while`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.language.conditions import Condition
from authoring.language.logic import negated
from authoring.language.mentions import Mention
from authoring.language.parts import Branch, Step, Way
from authoring.language.steps.base import Compound, Form
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Block
from authoring.language.wording.instructions import Instructions


@dataclass(eq=False, slots=True)
class While(Compound):
    condition: Condition
    then: list[Step]

    @classmethod
    def forms(cls) -> Sequence[Form]:
        value = s.condition("Does the steps under `then` again and again while this holds.")
        return [Form("while", 75, value, "condition", {"then": s.steps("Done each time round.")}, ("then",))]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step:
        return cls(step.span, reader.needed_condition(step.value), reader.steps(step.node["then"]))

    def mentions(self) -> Iterable[Mention]:
        return (self.condition,)

    def branches(self) -> Sequence[Branch]:
        return (Branch(self.then, self.condition, name="then"),)

    def ways(self) -> Sequence[Way]:
        return self.then, ()

    def compile(self, builder: Builder, at: int, after: int) -> None:
        guard = builder.holds(self.condition)
        builder.loop(at, self)
        builder.branch(at, "then", self, 0, guard, at)
        builder.link(at, after, "else", self, negated(guard))

    def blocks(self, words: Instructions) -> list[Block]:
        return words.under("while", "while-block", self.then, condition=words.condition(self.condition.expression))
