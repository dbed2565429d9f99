"""`reshuffle`, `shuffle_in` and `set_aside`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.base.spans import Written
from authoring.language.logic import Effects
from authoring.language.mentions import Mention, Reference, Use
from authoring.language.parts import Step, Way
from authoring.language.steps.base import Form, Simple
from authoring.language.steps.building import Builder, DeckVerb
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Rich
from authoring.language.wording.held import Held
from authoring.language.wording.instructions import Instructions

_USES: dict[DeckVerb, Use] = {"reshuffle": Use.RESHUFFLE, "shuffle_in": Use.SHUFFLE_IN, "set_aside": Use.SET_ASIDE}


@dataclass(eq=False, slots=True)
class ChangeDeck(Simple):
    """`what` is a deck for `reshuffle`, and otherwise one of a deck's clues."""

    verb: DeckVerb
    what: Written

    @classmethod
    def forms(cls) -> Sequence[Form]:
        return [
            Form("reshuffle", 131, s.name("Shuffles this deck's discards into it."), "name"),
            Form("shuffle_in", 132, s.name("Shuffles this clue into its deck, from aside or from the discards."), "id"),
            Form(
                "set_aside", 133, s.name("Takes this clue out of its deck's discards, or else out of the deck."), "id"
            ),
        ]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        verb = next(verb for verb in _USES if verb == step.key)
        what = reader.needed_name(step.value) if verb == "reshuffle" else step.value.id()
        return what and cls(step.span, verb, what)

    def mentions(self) -> Iterable[Mention]:
        return (Reference(_USES[self.verb], self.what),)

    def ways(self) -> Sequence[Way]:
        return ((),)

    def as_effects(self, builder: Builder) -> Effects:
        return builder.deck_changed(self.verb, self.what)

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.link(at, after, "step", self, effects=self.as_effects(builder))

    def clauses(self, words: Instructions, held: Held) -> list[Rich]:
        if self.verb == "reshuffle":
            return [words.phrase("reshuffle", deck=words.deck_name(self.what.value))]
        clue = words.game.clues[self.what.value]
        assert clue.deck
        return [
            words.phrase(self.verb.replace("_", "-"), clue=words.named(clue), deck=words.deck_name(clue.deck.value))
        ]

    def still_held(self, held: Held) -> Held:
        return held
