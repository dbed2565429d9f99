"""A game, its chapters and its cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from authoring.base.spans import Source, Span, Written
from authoring.base.words import brief
from authoring.language.conditions import Condition, Fact, atoms
from authoring.language.steps import Challenge, Discard, Draw, Goto, May, Option, Say, Step, condition_of, walk

STANDARD_CHALLENGE_TYPES = ("climbing", "fighting", "dexterity", "perception", "strength")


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

    The starter kit is chapter 0. A damaged card has a reading or reference error, so nothing is proved past it.
    """

    id: str
    span: Span
    kind: str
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
    damaged: bool = False

    @property
    def series(self) -> str:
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
    def parts(self) -> list[Step | Option]:
        """Every step and option on it, at any depth."""
        return list(walk([*self.steps, *self.choices, *self.returns, *(self.use or ())]))

    def id_by_series(self) -> dict[str, str | None]:
        """How JSON output names it: one of `card` and `clue` is its id, and the other is None."""
        return {"card": None, "clue": None, self.series: self.id}

    def conditions(self) -> Iterator[Condition]:
        return (condition for part in self.parts if (condition := condition_of(part)))

    def facts(self) -> Iterator[Fact]:
        """Every `has`, `drew` and `seen` in its conditions."""
        for condition in self.conditions():
            yield from (atom for atom, _ in atoms(condition.expression) if isinstance(atom, Fact))

    def discards(self) -> Iterator[Written]:
        return (part.clue for part in self.parts if isinstance(part, Discard))

    def draws(self) -> Iterator[Written]:
        return (part.clue for part in self.parts if isinstance(part, Draw))

    def links(self) -> Iterator[Written]:
        """Every story card that it names as a way out."""
        for part in self.parts:
            if isinstance(part, Goto):
                yield part.card
            elif isinstance(part, Option) and part.to:
                yield part.to
        if self.death and self.death.to:
            yield self.death.to

    def texts(self) -> Iterator[Written]:
        """Every piece that takes bold, italic and references."""
        if self.text:
            yield self.text
        yield from (part.text for part in self.parts if isinstance(part, Say | May | Option | Challenge))

    def __str__(self) -> str:
        return f"{self.series} {self.id}"


def titled(card: Card) -> str:
    """`clue 22 (Crowbar)`."""
    return f"{card} ({brief(card.name, 40)})" if card.name.lower() not in ("", str(card), card.id) else str(card)


@dataclass(eq=False)
class Chapter:
    """A damaged chapter's file, start or list of cards could not be read in full."""

    number: int
    span: Span
    title: str = ""
    goal: Written | None = None
    start: Written | None = None
    cards: list[Card] = field(default_factory=list)
    clues: list[Card] = field(default_factory=list)
    damaged: bool = False

    @property
    def start_id(self) -> str:
        if self.start:
            return self.start.value
        return self.cards[0].id if self.cards else ""

    @property
    def everything(self) -> list[Card]:
        return [*self.cards, *self.clues]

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
    """A damaged game has an error in game.yaml, so its rules aren't known for sure."""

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
    damaged: bool = False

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

    def series(self, name: str) -> dict[str, Card]:
        return self.cards if name == "card" else self.clues

    def counter(self, name: str) -> Counter | None:
        """The counter of this name; conditions may spell it in any letter case."""
        alike = [counter for counter in self.counters.values() if counter.name.casefold() == name.casefold()]
        return self.counters.get(name) or (alike[0] if len(alike) == 1 else None)

    def _by_id(self, series: str) -> dict[str, Card]:
        found: dict[str, Card] = {}
        for card in self.everything:
            if card.series == series:
                found.setdefault(card.id, card)
        return found
