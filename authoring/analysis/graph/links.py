"""The ways on that a card or clue names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from authoring.base.spans import Written
from authoring.language.conditions import Condition, Joined, Not, conjoined
from authoring.language.game import Card
from authoring.language.steps import Challenge, Draw, Goto, If, May, Option, Pick, Step


class Link(NamedTuple):
    """`kind` is `choice`, `goto`, `draw`, `death` or `return`; `outcome` is `win` or `lose` under a challenge."""

    kind: str
    to: Written
    condition: str | None = None
    outcome: str | None = None
    option: Option | None = None

    @property
    def series(self) -> str:
        return "clue" if self.kind == "draw" else "card"

    @property
    def key(self) -> str:
        """Its target's name in the story graph."""
        return f"{self.series}:{self.to.value}"


def links_of(card: Card) -> Iterator[Link]:
    yield from _links([*card.steps, *card.choices, *card.returns], (), None, None)
    if card.death and card.death.to:
        yield Link("death", card.death.to)


def _worded(condition: Condition, holds: bool = True) -> str:
    if holds:
        return condition.text
    if isinstance(condition.expression, Not) and condition.text.lower().startswith("not "):
        return condition.text[4:]
    return f"not ({condition.text})" if isinstance(condition.expression, Joined) else f"not {condition.text}"


def _links(
    parts: Sequence[Step | Option], conditions: tuple[str, ...], outcome: str | None, option: Option | None
) -> Iterator[Link]:
    def link(kind: str, to: Written, conditions: tuple[str, ...], option: Option | None) -> Link:
        return Link(kind, to, conjoined(conditions) or None, outcome, option)

    for part in parts:
        if isinstance(part, Option):
            inner = (*conditions, _worded(part.condition)) if part.condition else conditions
            yield from _links(part.steps, inner, outcome, part)
            if part.to:
                yield link("return" if part.kind == "return" else "choice", part.to, inner, part)
        elif isinstance(part, Draw):
            yield link("draw", part.clue, conditions, option)
        elif isinstance(part, Goto):
            yield link("goto", part.card, conditions, option)
        elif isinstance(part, If):
            yield from _links(part.then, (*conditions, _worded(part.condition)), outcome, option)
            yield from _links(part.otherwise, (*conditions, _worded(part.condition, False)), outcome, option)
        elif isinstance(part, Challenge):
            yield from _links(part.win, conditions, "win", option)
            yield from _links(part.lose, conditions, "lose", option)
        elif isinstance(part, May | Pick):
            yield from _links(part.then if isinstance(part, May) else part.options, conditions, outcome, option)
