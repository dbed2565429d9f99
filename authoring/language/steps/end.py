"""`end`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.language.mentions import Mention
from authoring.language.parts import Branch, Step, Way
from authoring.language.steps.base import Compound, Form
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Block, spaced
from authoring.language.wording.instructions import Instructions


@dataclass(eq=False, slots=True)
class End(Compound):
    name: str

    @classmethod
    def forms(cls) -> Sequence[Form]:
        return [Form("end", 55, s.name("The game is over, with the ending of this name."), "name")]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step:
        reader.needed_name(step.value)
        return cls(step.span, step.value.string())

    def mentions(self) -> Iterable[Mention]:
        return ()

    def branches(self) -> Sequence[Branch]:
        return ()

    def ways(self) -> Sequence[Way]:
        return ()

    @property
    def ending(self) -> str:
        return self.name

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.end(at, self)

    def blocks(self, words: Instructions) -> list[Block]:
        over = words.sentence(words.phrase("end", name=self.name))
        # A screen shows this beside an option, and tells of a win when it has come.
        return [{"type": "text", "text": spaced(over, [] if words.on_screen else words.win_note(self.name))}]
