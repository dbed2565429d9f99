"""The ways on that a card or clue names."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from authoring.base.spans import Written
from authoring.language.conditions import Condition, Joined, Not, conjoined
from authoring.language.game import Card
from authoring.language.mentions import Reference, Series, Use
from authoring.language.steps import Option, Part
from authoring.language.steps.base import Outcome


class Link(NamedTuple):
    """`outcome` is that of the roll that it lies under."""

    kind: Literal["choice", "goto", "draw", "death", "return"]
    to: Written
    condition: str | None = None
    outcome: Outcome | None = None
    option: Option | None = None

    @property
    def series(self) -> Series:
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
    if isinstance(condition.expression, Not) and condition.text.lower().startswith("not"):
        return condition.text[3:].lstrip()
    return f"not ({condition.text})" if isinstance(condition.expression, Joined) else f"not {condition.text}"


def _links(
    parts: Sequence[Part], conditions: tuple[str, ...], outcome: Outcome | None, within: Option | None
) -> Iterator[Link]:
    for part in parts:
        option, inner = part if isinstance(part, Option) else within, conditions
        for branch in part.branches():
            inner = (*conditions, _worded(branch.condition, branch.holds)) if branch.condition else conditions
            yield from _links(branch.parts, inner, branch.outcome or outcome, option)
        for mention in part.mentions():
            if isinstance(mention, Reference) and mention.use in (Use.LEAD_TO, Use.DRAW):
                link = Link("draw" if mention.use is Use.DRAW else "goto", mention.name, None, outcome, option)
                if part is option:
                    link = link._replace(kind="return" if option.kind == "return" else "choice")
                yield link._replace(condition=conjoined(inner if part is option else conditions) or None)
