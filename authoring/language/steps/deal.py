"""`deal`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.base.spans import Written
from authoring.language.mentions import Mention, Reference, Use
from authoring.language.parts import Branch, Deals, Step, Way
from authoring.language.steps.base import Compound, Form
from authoring.language.steps.building import Builder
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.wording.blocks import Block
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.questions import Asking, Gaps, Question


@dataclass(eq=False, slots=True)
class Deal(Compound, Asking):
    deck: Written
    if_empty: list[Step]

    @classmethod
    def forms(cls) -> Sequence[Form]:
        value = s.name("Draws the top card of this deck.")
        return [Form("deal", 130, value, "name", {"else": s.steps("Done if the deck has run out.")})]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        deck = reader.needed_name(step.value)
        return deck and cls(step.span, deck, reader.steps(step.node["else"]))

    def mentions(self) -> Iterable[Mention]:
        return (Reference(Use.DEAL, self.deck),)

    def branches(self) -> Sequence[Branch]:
        return (Branch(self.if_empty, name="else"),)

    def ways(self) -> Sequence[Way]:
        return [Deals(self.deck)], self.if_empty

    def question(self, words: Instructions, gaps: Gaps) -> Question:
        deck = words.game.decks[self.deck.value]
        return Question(deck.name, notes=[words.phrase("play-cards-left", n=gaps.cards_left(deck))])

    def compile(self, builder: Builder, at: int, after: int) -> None:
        builder.deal(at, self, self.deck, builder.steps(self.if_empty, after), after)

    def blocks(self, words: Instructions) -> list[Block]:
        deal = words.phrase("deal", deck=words.deck_name(self.deck.value))
        if self.if_empty:
            return words.under("deal-else", "deal-else-block", self.if_empty, deal=deal)
        return [words.text(deal)]
