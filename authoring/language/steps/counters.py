"""`add` and `set`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from authoring.base.ids import canonical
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
class ChangeCounters(Simple):
    verb: Literal["add", "set"]
    amounts: list[tuple[Written, int]]

    @classmethod
    def forms(cls) -> Sequence[Form]:
        return [
            Form("add", 20, s.mapping("Adds to counters, within their range: {oil: -1}.", s.integer()), "yaml"),
            Form("set", 21, s.mapping("Sets counters, within their range: {oil: 0}.", s.integer()), "yaml"),
        ]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step:
        entries = step.value.entries()
        amounts = [(Written(canonical(name.value), name.span), amount.integer()) for name, amount in entries]
        return cls(step.span, "add" if step.key == "add" else "set", amounts)

    def mentions(self) -> Iterable[Mention]:
        return (Reference(Use.CHANGE, name) for name, _ in self.amounts)

    def ways(self) -> Sequence[Way]:
        return ((),)

    def as_effects(self, builder: Builder) -> Effects:
        change = builder.added if self.verb == "add" else builder.set_to
        return tuple(effect for name, amount in self.amounts for effect in change(name, amount))

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.link(at, after, "step", self, effects=self.as_effects(builder))

    def clauses(self, words: Instructions, held: Held) -> list[Rich]:
        return [self._clause(words, name, n) for name, n in self.amounts if n or self.verb == "set"]

    def _clause(self, words: Instructions, name: Written, n: int) -> Rich:
        label = words.game.counters[name.value].label
        if self.verb == "set":
            return words.phrase("counter-set", name=label, n=n)
        return words.phrase(
            words.phrase.for_number("counter-up" if n > 0 else "counter-down", abs(n)), name=label, n=abs(n)
        )

    def still_held(self, held: Held) -> Held:
        return held
