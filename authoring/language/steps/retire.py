"""`retire`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.language.mentions import Mention
from authoring.language.parts import Branch, Feature, Step, Way
from authoring.language.steps.base import Compound, Form
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Block
from authoring.language.wording.instructions import Instructions


@dataclass(eq=False, slots=True)
class Retire(Compound):
    """`name` is the ending, if the hero is the last."""

    name: str

    @classmethod
    def forms(cls) -> Sequence[Form]:
        value = s.name("The hero leaves the party. If they are the last, the game is over, with this ending.")
        return [Form("retire", 142, value, "name")]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step:
        reader.needed_name(step.value)
        return cls(step.span, step.value.string())

    def mentions(self) -> Iterable[Mention]:
        return ()

    def branches(self) -> Sequence[Branch]:
        return ()

    def ways(self) -> Sequence[Way]:
        return ((),)

    def features(self) -> Iterable[Feature]:
        return (Feature.HEROES,)

    @property
    def ending(self) -> str:
        return self.name

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.retire(at, self, after)

    def blocks(self, words: Instructions) -> list[Block]:
        return [words.text(words.phrase("retire", hero=words.hero(), name=self.name))]
