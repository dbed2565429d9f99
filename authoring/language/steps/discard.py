"""`discard`: one clue, any one with a tag, or all with a tag."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from authoring.base.spans import Written
from authoring.language.logic import Effects
from authoring.language.mentions import Mention, Reference, Use
from authoring.language.parts import Step, Way
from authoring.language.steps.base import Form, Simple
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Rich
from authoring.language.wording.held import Held
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.questions import Asking, Gaps, Question


@dataclass(eq=False, slots=True)
class Discard(Simple, Asking):
    """`what` is a clue's id, or with `which` a tag."""

    what: Written
    which: Literal["any", "all"] | None = None

    @classmethod
    def forms(cls) -> Sequence[Form]:
        tags = {
            "any": s.name("The player discards one held clue with this tag."),
            "all": s.name("Discards every held clue with this tag."),
        }
        not_one = {"anyOf": [s.having(*tags), {"maxProperties": 0}]}
        by_tag = s.record(
            "`discard`",
            tags,
            refusals=[s.refusal("A `discard` takes either `any` or `all`. Write one of the two, with a tag.", not_one)],
        )
        description = "Removes this clue from the inventory, if it is there. Or {any: TAG}, or {all: TAG}."
        return [Form("discard", 40, s.either(description, "object", by_tag, s.name(), {"any": "food"}), "id")]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        if "any" in step.value or "all" in step.value:
            which: Literal["any", "all"] = "any" if "any" in step.value else "all"
            tag = reader.needed_name(step.value[which])
            return tag and cls(step.span, tag, which)
        clue = step.value.id()
        return clue and cls(step.span, clue)

    def mentions(self) -> Iterable[Mention]:
        return (Reference(Use.DISCARD_TAGGED if self.which else Use.DISCARD, self.what),)

    def ways(self) -> Sequence[Way]:
        return ((),)

    def as_effects(self, builder: Builder) -> Effects | None:
        if self.which is None:
            return builder.discarded(self.what)
        return builder.all_discarded(self.what.value) if self.which == "all" else None

    def question(self, words: Instructions, gaps: Gaps) -> Question:
        return Question(text=words.phrase("play-discard-one"), asks_for_discard=True)

    def compile(self, builder: Builder, at: int, after: int) -> None:
        if (effects := self.as_effects(builder)) is None:
            builder.discard_any(at, self, self.what.value, after)
        else:
            builder.link(at, after, "step", self, effects=effects)

    def clauses(self, words: Instructions, held: Held) -> list[Rich]:
        if self.which:
            return [words.phrase(f"discard-{self.which}", item=words.tagged(self.what.value))]
        key = "discard-held" if self.what.value in held else "discard"
        return [words.phrase(key, clue=words.reference("clue", self.what.value))]

    def still_held(self, held: Held) -> Held:
        return frozenset() if self.which else held - {self.what.value}
