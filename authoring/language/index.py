"""Every name that a game defines or mentions, resolved once, with exact spans. The model is never changed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from authoring.base.spans import Source, Span
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter, Game
from authoring.language.mentions import Namespace, Reference, Use


class Name(NamedTuple):
    namespace: Namespace
    id: str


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
    occurrences: dict[Name, list[Reference]] = field(default_factory=dict)
    """Also of names that aren't defined."""
    findings: list[Finding] = field(default_factory=list)
    damage: Damage = field(default_factory=Damage)

    def spans_of(self, name: Name) -> Iterator[Span]:
        """All that must change to rename it."""
        if name in self.definitions:
            yield self.definitions[name]
        yield from (each.name.bare for each in self.occurrences.get(name, ()))

    def defining(self, name: Name) -> list[Span]:
        """A tag is defined by each item that has it."""
        if name in self.definitions:
            return [self.definitions[name]]
        return [each.name.bare for each in self.occurrences.get(name, ()) if each.use is Use.TAG]

    def name_at(self, source: Source, offset: int) -> tuple[Name, Span] | None:
        """The name that a cursor stands in or beside. All of a `{card 12}` counts."""
        for name, span in self.definitions.items():
            if span.source is source and span.start <= offset <= span.end:
                return name, span
        for name, occurrences in self.occurrences.items():
            for each in occurrences:
                span = each.braces or each.name.span
                if span.source is source and span.start <= offset <= span.end:
                    return name, each.name.bare
        return None


def chapters_in_reach(game: Game, use: Use, chapter: int | None) -> range:
    """Whose cards or clues can be named from a chapter. None stands for a place that holds in every chapter."""
    last = len(game.chapters)
    if chapter is None:
        return range(1, 2) if use.reach == "this chapter" else range(last + 1)
    match use.reach:
        case "this chapter":
            return range(chapter, chapter + 1)
        case "so far":
            return range(chapter + 1)
        case "from here on":
            return range(chapter, last + 1)
        case "anywhere":
            return range(last + 1)
