"""`who`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.base.spans import Written
from authoring.language.mentions import Mention, Prose
from authoring.language.parts import Branch, Feature, Step, Way
from authoring.language.steps.base import Compound, Form
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Block
from authoring.language.wording.heroes import Actor
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.questions import Asking, Gaps, Question


@dataclass(eq=False, slots=True)
class Who(Compound, Asking):
    text: Written
    then: list[Step]

    @classmethod
    def forms(cls) -> Sequence[Form]:
        value = s.prose("Asks which hero does the steps, as in “Who goes first?”.")
        return [Form("who", 140, value, "text", {"then": s.steps("Done by that hero.")}, ("then",))]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step:
        return cls(step.span, reader.text(step.value), reader.steps(step.node["then"]))

    def mentions(self) -> Iterable[Mention]:
        return (Prose(self.text),)

    def branches(self) -> Sequence[Branch]:
        return (Branch(self.then),)

    def ways(self) -> Sequence[Way]:
        return (self.then,)

    def features(self) -> Iterable[Feature]:
        return (Feature.HEROES,)

    def question(self, words: Instructions, gaps: Gaps) -> Question:
        return Question(words.phrase.plain("play-who"), words.line(self.text))

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.choose_hero(at, self, self.then, after)

    def blocks(self, words: Instructions) -> list[Block]:
        with words.acting(Actor.CHOSEN):
            body = words.blocks(self.then)
        return [{"type": "action", "label": words.phrase("who"), "text": words.line(self.text), "body": body}]
