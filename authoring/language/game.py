"""A game, its chapters and its cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from authoring.base.spans import Source, Span, Written
from authoring.base.words import brief
from authoring.language.conditions import Condition, Fact, atoms
from authoring.language.mentions import Mention, Prose, Reference, Series, Use, references_in
from authoring.language.steps import Option, Part, Step, walk
from authoring.language.wording.icons import STANDARD_CHALLENGE_TYPES

CardKind = Literal["card", "item", "premonition", "story"]


@dataclass(eq=False)
class Death:
    span: Span
    psychic: int
    to: Written | None


@dataclass(eq=False)
class Booster:
    type: Written
    bonus: int


@dataclass(eq=False)
class Card:
    """A story card (`kind` is `card`) or a clue (`item`, `premonition` or `story`).

    The starter kit is chapter 0. A misread card has a reading error.
    """

    id: str
    span: Span
    kind: CardKind
    chapter: int
    title: Written | None = None
    text: Written | None = None
    art: Written | None = None
    number: int | None = None
    steps: list[Step] = field(default_factory=list)
    choices: list[Option] = field(default_factory=list)
    returns: list[Option] = field(default_factory=list)
    death: Death | None = None
    goal: bool = False
    ending: Written | None = None
    booster: Booster | None = None
    use: list[Step] | None = None
    ignore: list[Written] = field(default_factory=list)
    misread: bool = False

    @property
    def series(self) -> Series:
        return "card" if self.kind == "card" else "clue"

    @property
    def key(self) -> str:
        """Its name in the story graph."""
        return f"{self.series}:{self.id}"

    @property
    def name(self) -> str:
        return self.title.value if self.title else ""

    @property
    def is_kept(self) -> bool:
        return self.kind in ("item", "premonition")

    @property
    def finishes(self) -> bool:
        return self.goal or self.ending is not None

    @cached_property
    def parts(self) -> list[Part]:
        """Every step and option on it, at any depth."""
        return list(walk([*self.steps, *self.choices, *self.returns, *(self.use or ())]))

    def id_by_series(self) -> dict[str, str | None]:
        """How JSON output names it: one of `card` and `clue` is its id, and the other is None."""
        return {"card": None, "clue": None, self.series: self.id}

    @cached_property
    def mentions(self) -> list[Mention]:
        mentions: list[Mention] = [Prose(self.text)] if self.text else []
        mentions += (mention for part in self.parts for mention in part.mentions())
        if self.death and self.death.to:
            mentions.append(Reference(Use.LEAD_TO, self.death.to))
        if self.booster:
            mentions.append(Reference(Use.CHALLENGE, self.booster.type))
        return mentions

    @cached_property
    def references(self) -> list[Reference]:
        return list(references_in(self.mentions))

    def named(self, use: Use) -> Iterator[Written]:
        return (each.name for each in self.references if each.use is use)

    def draws(self) -> Iterator[Written]:
        return self.named(Use.DRAW)

    def links(self) -> Iterator[Written]:
        """Every story card that it names as a way out."""
        return self.named(Use.LEAD_TO)

    def facts(self) -> Iterator[Fact]:
        """Every `has`, `drew` and `seen` in its conditions."""
        for condition in (each for each in self.mentions if isinstance(each, Condition)):
            yield from (atom for atom, _ in atoms(condition.expression) if isinstance(atom, Fact))

    def texts(self) -> Iterator[Written]:
        return (each.text for each in self.mentions if isinstance(each, Prose))

    def __str__(self) -> str:
        return f"{self.series} {self.id}"


def titled(card: Card) -> str:
    """`clue 22 (Crowbar)`."""
    return f"{card} ({brief(card.name, 40)})" if card.name.lower() not in ("", str(card), card.id) else str(card)


@dataclass(eq=False)
class Chapter:
    """A misread chapter's file, start or list of cards could not be read in full."""

    number: int
    span: Span
    title: str = ""
    goal: Written | None = None
    start: Written | None = None
    cards: list[Card] = field(default_factory=list)
    clues: list[Card] = field(default_factory=list)
    misread: bool = False

    @property
    def start_id(self) -> str:
        if self.start:
            return self.start.value
        return self.cards[0].id if self.cards else ""

    @property
    def everything(self) -> list[Card]:
        return [*self.cards, *self.clues]

    @property
    def mentions(self) -> list[Mention]:
        """Its own, not those of its cards."""
        goal: list[Mention] = [Prose(self.goal)] if self.goal else []
        return [*goal, Reference(Use.LEAD_TO, self.start)] if self.start else goal

    @property
    def aims(self) -> list[Card]:
        """Its goal cards or, with none, its endings."""
        return [card for card in self.cards if card.goal] or [card for card in self.cards if card.ending]


@dataclass(frozen=True)
class Danger:
    name: str = "Danger Meter"
    track: tuple[int, ...] = (3, 3, 3, 4, 4, 4, 5, 5, 5, 6)
    start: int = 1
    reset: int = 3
    penalty: int = 2


@dataclass(frozen=True)
class Psychic:
    name: str = "Psychic Scale"
    min: int = 1
    max: int = 25
    start: int = 3
    levels: tuple[int, ...] = (1, 6, 11, 16, 21)

    def level(self, space: int) -> int:
        return sum(space >= first for first in self.levels)


@dataclass(frozen=True)
class Rules:
    die: int = 6
    danger: Danger = Danger()
    psychic: Psychic = Psychic()
    challenge_types: tuple[str, ...] = STANDARD_CHALLENGE_TYPES
    no_repeat_rewards: str = "after_return"


@dataclass(frozen=True)
class Counter:
    name: str
    min: int
    max: int
    start: int
    label: str
    span: Span


@dataclass(eq=False)
class Look:
    """What `print:` in game.yaml sets."""

    story_size: str | tuple[float, float] = "tarot"
    clue_size: str | tuple[float, float] = "poker"
    colours: Mapping[str, str] = field(default_factory=dict)
    chapter_colours: list[str] = field(default_factory=list)
    text_fonts: list[Written] = field(default_factory=list)
    heading_fonts: list[Written] = field(default_factory=list)
    wording: Mapping[str, Written] = field(default_factory=dict)


@dataclass(eq=False)
class Game:
    """A misread game has an error in game.yaml, so its rules aren't known for sure."""

    path: Path
    span: Span
    title: str = ""
    language: str = "en"
    rules: Rules = field(default_factory=Rules)
    counters: dict[str, Counter] = field(default_factory=dict)
    starter_kit: list[Card] = field(default_factory=list)
    chapters: list[Chapter] = field(default_factory=list)
    opening_art: Written | None = None
    opening_text: Written | None = None
    lint: list[tuple[Written, str]] = field(default_factory=list)
    look: Look = field(default_factory=Look)
    misread: bool = False

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def sources(self) -> list[Source]:
        return list(dict.fromkeys([self.span.source, *(chapter.span.source for chapter in self.chapters)]))

    @property
    def art_files(self) -> list[Written]:
        named = (self.opening_art, *(card.art for card in self.everything))
        return [art for art in named if art]

    @property
    def mentions(self) -> list[Mention]:
        """Its own, not those of its chapters and cards."""
        return [Prose(self.opening_text)] if self.opening_text else []

    @property
    def all_mentions(self) -> list[Mention]:
        owners: list[Game | Chapter | Card] = [self, *self.chapters, *self.everything]
        return [mention for owner in owners for mention in owner.mentions]

    @property
    def lint_levels(self) -> dict[str, str]:
        return {name.value: level for name, level in self.lint}

    @cached_property
    def everything(self) -> list[Card]:
        """All story cards and clues in the order of the files, repeated ids too."""
        return [*self.starter_kit, *(card for chapter in self.chapters for card in chapter.everything)]

    @cached_property
    def cards(self) -> dict[str, Card]:
        return self._by_id("card")

    @cached_property
    def clues(self) -> dict[str, Card]:
        return self._by_id("clue")

    def series(self, name: Series) -> dict[str, Card]:
        return self.cards if name == "card" else self.clues

    def counter(self, name: str) -> Counter | None:
        """The counter of this name; conditions may spell it in any letter case."""
        alike = [counter for counter in self.counters.values() if counter.name.casefold() == name.casefold()]
        return self.counters.get(name) or (alike[0] if len(alike) == 1 else None)

    def _by_id(self, series: Series) -> dict[str, Card]:
        found: dict[str, Card] = {}
        for card in self.everything:
            if card.series == series:
                found.setdefault(card.id, card)
        return found
