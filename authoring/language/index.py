"""Every name that a game defines or mentions, resolved once, with exact spans. The model is never changed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from authoring.base.spans import Span
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter, Game
from authoring.language.mentions import Namespace, Reference


class Name(NamedTuple):
    namespace: Namespace
    id: str


class Occurrence(NamedTuple):
    """A reference, and the card or clue that makes it, if any."""

    reference: Reference
    owner: Card | None


@dataclass
class Damage:
    """What a reading or reference error keeps from being compiled. Nothing is proved past it."""

    cards: set[Card] = field(default_factory=set)
    whole_game: bool = False

    def touches(self, chapter: Chapter) -> bool:
        return chapter.misread or not self.cards.isdisjoint(chapter.everything)


@dataclass
class Index:
    game: Game
    definitions: dict[Name, Span] = field(default_factory=dict)
    occurrences: dict[Name, list[Occurrence]] = field(default_factory=dict)
    """Also of names that aren't defined."""
    findings: list[Finding] = field(default_factory=list)
    damage: Damage = field(default_factory=Damage)

    def spans_of(self, name: Name) -> Iterator[Span]:
        """All that must change to rename it."""
        if name in self.definitions:
            yield self.definitions[name]
        yield from (each.reference.name.bare for each in self.occurrences.get(name, ()))
