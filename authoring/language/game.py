"""A game, its chapters and its cards."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from authoring.base.graph_order import reached
from authoring.base.spans import Source, Span, Written
from authoring.base.words import brief
from authoring.language.claims import Expectation
from authoring.language.conditions import Condition
from authoring.language.gaps import NotImported
from authoring.language.mentions import Call, Mention, Prose, Reference, Series, Use
from authoring.language.own_rulebook import OwnRulebook
from authoring.language.parts import Option, Part, Step, Track, walk
from authoring.language.pieces import Combination, Deck, Hero
from authoring.language.scripts import Bound, CounterEnd, Mentioning, Routine, Script

CardKind = Literal["card", "item", "premonition", "story"]
EntryKind = Literal["steps", "answer", "hint"]
TermKind = Literal["tag", "type", "icon"]
STANDARD_CHALLENGE_TYPES = ("climbing", "fighting", "dexterity", "perception", "strength")


@dataclass(eq=False)
class Death:
    span: Span
    psychic: int
    to: Written | None


@dataclass(eq=False)
class Booster:
    types: list[Written]
    bonus: int

    @property
    def kind(self) -> str:
        return " or ".join(each.value for each in self.types)


@dataclass(eq=False)
class Power:
    """With no `types` it fits every challenge."""

    span: Span
    effect: Literal["win", "reroll"]
    types: list[Written]
    condition: Condition | None
    cost: list[Step]


@dataclass(eq=False)
class Card(Mentioning):
    """A story card (`kind` is `card`) or a clue (`item`, `premonition` or `story`).

    The starter kit and the shared clues are chapter 0. A misread card has a reading error.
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
    use_if: Condition | None = None
    power: Power | None = None
    tags: list[Written] = field(default_factory=list)
    expect: list[Expectation] = field(default_factory=list)
    ignore: list[Written] = field(default_factory=list)
    not_imported: list[NotImported] = field(default_factory=list)
    is_shared: bool = False
    copies: int = 1
    deck: Written | None = None
    starts_aside: bool = False
    deals_again: bool = False
    offers: list[Option] = field(default_factory=list)
    no_offers: bool = False
    wrong: list[Step] | None = None
    """The steps for a wrong guess."""
    hints: list[Written] = field(default_factory=list)
    text_conditions: list[Condition] = field(default_factory=list)
    """Those of the conditional sentences in its text."""
    misread: bool = False
    shown_as: Written | None = None
    """One of the game's own kinds."""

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

    @property
    def is_in_kit(self) -> bool:
        return self.chapter == 0 and not self.is_shared

    @property
    def takes_offers(self) -> bool:
        """Whether offers and combinations are open at the end of this story card."""
        return self.kind == "card" and not (self.no_offers or self.ending or self.death)

    def is_tagged(self, tag: str) -> bool:
        return (tag == "item" and self.kind == "item") or any(each.value == tag for each in self.tags)

    def ignores(self, rule: str) -> bool:
        return any(each.value == rule for each in self.ignore)

    @cached_property
    def own_parts(self) -> list[Part]:
        """The steps and options, at any depth, that reading it comes to."""
        return list(walk([*self.steps, *self.choices, *self.returns, *(self.wrong or ())]))

    @property
    def carried_steps(self) -> list[Step]:
        """Those of its `use` and its power's `cost`, which are done wherever it is carried."""
        return [*(self.use or ()), *(self.power.cost if self.power else ())]

    @cached_property
    def carried_parts(self) -> list[Part]:
        return list(walk(self.carried_steps))

    @cached_property
    def offer_parts(self) -> list[Part]:
        return list(walk(self.offers))

    @cached_property
    def parts(self) -> list[Part]:
        return self.own_parts + self.carried_parts + self.offer_parts

    def id_by_series(self) -> dict[str, str | None]:
        """How JSON output names it: one of `card` and `clue` is its id, and the other is None."""
        return {"card": None, "clue": None, self.series: self.id}

    @cached_property
    def own_mentions(self) -> list[Mention]:
        mentions: list[Mention] = [Prose(self.text, "story"), *self.text_conditions] if self.text else []
        mentions += map(Prose, self.hints)
        mentions += (mention for part in self.own_parts for mention in part.all_mentions())
        if self.deck:
            mentions.append(Reference(Use.BELONG, self.deck))
        if self.death and self.death.to:
            mentions.append(Reference(Use.LEAD_TO, self.death.to))
        return mentions + [mention for claim in self.expect for mention in claim.mentions()]

    @cached_property
    def carried_mentions(self) -> list[Mention]:
        mentions = [mention for part in self.carried_parts for mention in part.all_mentions()]
        for helper in (self.booster, self.power):
            mentions += (Reference(Use.CHALLENGE, each) for each in (helper.types if helper else ()))
        return mentions + [each for each in (self.use_if, self.power and self.power.condition) if each]

    @cached_property
    def offer_mentions(self) -> list[Mention]:
        return [mention for part in self.offer_parts for mention in part.all_mentions()]

    @cached_property
    def mentions(self) -> list[Mention]:  # type: ignore[override]
        return self.own_mentions + self.carried_mentions + self.offer_mentions

    def texts(self) -> Iterator[Written]:
        return (each.text for each in self.mentions if isinstance(each, Prose))

    def __str__(self) -> str:
        return f"{self.series} {self.id}"


def titled(card: Card) -> str:
    """`clue 22 (Crowbar)`."""
    return f"{card} ({brief(card.name, 40)})" if card.name.lower() not in ("", str(card), card.id) else str(card)


def home_of(card: Card) -> str:
    if card.is_shared:
        return "the shared clues"
    return f"chapter {card.chapter}" if card.chapter else "the starter kit"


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
    ends: list[CounterEnd] = field(default_factory=list)
    decks: list[Deck] = field(default_factory=list)
    combinations: list[Combination] = field(default_factory=list)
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
        mentions: list[Mention] = [Prose(self.goal)] if self.goal else []
        mentions += (Reference(Use.LIMIT_COUNTER, end.counter) for end in self.ends)
        mentions += (mention for combination in self.combinations for mention in combination.mentions())
        return [*mentions, Reference(Use.LEAD_TO, self.start)] if self.start else mentions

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
    carry: tuple[tuple[Written, int], ...] = ()

    @property
    def never_repeats_rewards(self) -> bool:
        """Whether or not a Story Return was taken."""
        return self.no_repeat_rewards == "always"

    def name_of(self, track: Track) -> str:
        return self.danger.name if track == "danger" else self.psychic.name

    def with_name(self, track: Track, name: str) -> "Rules":
        if track == "danger":
            return replace(self, danger=replace(self.danger, name=name))
        return replace(self, psychic=replace(self.psychic, name=name))


@dataclass(frozen=True)
class Counter:
    name: str
    min: int
    max: int
    start: int
    label: str
    span: Span
    cap: Written | None = None
    is_each: bool = False
    """Every hero has their own."""
    on_sheet: bool = True

    @property
    def is_flag(self) -> bool:
        return (self.min, self.max) == (0, 1)

    def value_at(self, bound: Bound) -> int:
        return self.min if bound == "at_min" else self.max


@dataclass
class Book:
    """What `print: book:` in game.yaml sets."""

    trim: str = "a5"
    paper: str = "white"
    copyright: Written | None = None
    blurb: Written | None = None


@dataclass(eq=False)
class OwnKind:
    """What players see in place of “Item” or “Premonition”. Its `icon` is the name of one, if it has any."""

    label: Written
    icon: Written | None


@dataclass(eq=False)
class Look:
    """What `print:` in game.yaml sets."""

    story_size: str | tuple[float, float] = "tarot"
    clue_size: str | tuple[float, float] = "poker"
    colours: Mapping[str, str] = field(default_factory=dict)
    chapter_colours: list[str] = field(default_factory=list)
    text_fonts: list[Written] = field(default_factory=list)
    heading_fonts: list[Written] = field(default_factory=list)
    fallback_fonts: list[Written] = field(default_factory=list, kw_only=True)
    overflow: Literal["error", "continue"] = field(default="error", kw_only=True)
    is_one_faced: bool = field(default=False, kw_only=True)
    secrets: Literal["cards", "booklet"] = field(default="cards", kw_only=True)
    wording: Mapping[str, Written] = field(default_factory=dict)
    theme: Written | None = None
    author: Written | None = None
    credits: list[Written] = field(default_factory=list)
    art: Mapping[str, Written] = field(default_factory=dict)
    full_bleed: list[Written] = field(default_factory=list)
    icons: Mapping[str, Written] = field(default_factory=dict)
    kinds: Mapping[str, OwnKind] = field(default_factory=dict)
    descriptions: dict[str, Written] = field(default_factory=dict, kw_only=True)
    """By the picture's file."""
    book: Book = field(default_factory=Book, kw_only=True)
    rulebook_file: Written | None = None
    rulebook: OwnRulebook | None = None
    """None too if its file couldn't be read."""

    @property
    def files(self) -> list[Written]:
        fonts = [*self.text_fonts, *self.heading_fonts, *self.fallback_fonts]
        return [*fonts, *self.art.values(), *self.icons.values(), *self.rulebook_pictures]

    @property
    def rulebook_pictures(self) -> list[Written]:
        return list(self.rulebook.pictures.values()) if self.rulebook else []


class KeptNumber(NamedTuple):
    """The number that a word id was printed under, and where the numbers file says so."""

    number: str
    id_span: Span
    entry: Span


class KeptEntry(NamedTuple):
    """The number that a secret or a hint was printed under, and the marks by which it is known again."""

    number: str
    kind: EntryKind
    owner: str
    lead: str
    body: str
    span: Span | None = None

    def __str__(self) -> str:
        return f"{self.number} {self.kind} of {self.owner} {self.lead} {self.body}"


@dataclass(eq=False)
class Game:
    """A misread game has an error in game.yaml, so its rules aren't known for sure."""

    path: Path
    span: Span
    title: str = ""
    language: str = "en"
    rules: Rules = field(default_factory=Rules)
    counters: dict[str, Counter] = field(default_factory=dict)
    ends: list[CounterEnd] = field(default_factory=list)
    routines: dict[str, Routine] = field(default_factory=dict)
    starter_kit: list[Card] = field(default_factory=list)
    shared_clues: list[Card] = field(default_factory=list)
    shared_decks: list[Deck] = field(default_factory=list)
    heroes: dict[str, Hero] = field(default_factory=dict)
    party_sizes: range = range(0)
    wins: list[Written] | None = None
    chapters: list[Chapter] = field(default_factory=list)
    opening_art: Written | None = None
    opening_text: Written | None = None
    lint: list[tuple[Written, str]] = field(default_factory=list)
    look: Look = field(default_factory=Look)
    terms: Mapping[tuple[TermKind, str], str] = field(default_factory=dict)
    """In a translation, what players read for a tag, a challenge type or an icon."""
    kept_numbers: Mapping[str, KeptNumber] = field(default_factory=dict)
    """By card key."""
    kept_entries: tuple[KeptEntry, ...] = ()
    original: "Game | None" = None
    """The game that this is a translation of."""
    has_rules_in_prose: bool = False
    misread: bool = False

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def sources(self) -> list[Source]:
        sources = list(dict.fromkeys([self.span.source, *(chapter.span.source for chapter in self.chapters)]))
        return [*sources, self.look.rulebook.source] if self.look.rulebook else sources

    @property
    def art_files(self) -> list[Written]:
        named = (
            self.opening_art,
            *(each.art for each in self.heroes.values()),
            *(each.art for each in self.everything),
        )
        return [art for art in named if art]

    @property
    def mentions(self) -> list[Mention]:
        """Its own, not those of its chapters and cards."""
        mentions: list[Mention] = [Prose(text) for text in (self.opening_text, self.look.book.blurb) if text]
        mentions += (Reference(Use.LIMIT_COUNTER, each.cap) for each in self.counters.values() if each.cap)
        mentions += (mention for hero in self.heroes.values() for mention in hero.mentions())
        return mentions + [Reference(Use.CARRY, tag) for tag, _ in self.rules.carry]

    @property
    def all_ends(self) -> list[CounterEnd]:
        """Its own and its chapters'."""
        return [*self.ends, *(end for chapter in self.chapters for end in chapter.ends)]

    @cached_property
    def scripts(self) -> list[Script]:
        return [*self.routines.values(), *self.all_ends]

    @property
    def owners(self) -> list[Card | Script]:
        """All that steps can stand in."""
        return [*self.everything, *self.scripts]

    def end_of(self, counter: str, bound: Bound, chapter: int) -> CounterEnd | None:
        """The chapter's own, or else the game's."""
        ends = (*self.chapters[chapter - 1].ends, *self.ends) if chapter else self.ends
        return next((end for end in ends if (end.counter.value, end.bound) == (counter, bound)), None)

    @property
    def all_decks(self) -> list[Deck]:
        """Its own and its chapters', repeated ids too."""
        return [*self.shared_decks, *(deck for chapter in self.chapters for deck in chapter.decks)]

    @cached_property
    def decks(self) -> dict[str, Deck]:
        decks: dict[str, Deck] = {}
        for deck in self.all_decks:
            decks.setdefault(deck.id, deck)
        return decks

    def deck_of(self, clue: Card) -> Deck | None:
        return self.decks.get(clue.deck.value) if clue.deck else None

    def own_kind(self, clue: Card) -> OwnKind | None:
        return self.look.kinds.get(clue.shown_as.value if clue.shown_as else clue.kind) if clue.is_kept else None

    def clues_of(self, deck: Deck) -> list[Card]:
        return self._by_deck.get(deck.id, [])

    @cached_property
    def _by_deck(self) -> dict[str, list[Card]]:
        by_deck: dict[str, list[Card]] = {}
        for clue in self.clues.values():
            if clue.deck:
                by_deck.setdefault(clue.deck.value, []).append(clue)
        return by_deck

    @property
    def combinations(self) -> list[Combination]:
        return [combination for chapter in self.chapters for combination in chapter.combinations]

    def offering_in(self, chapter: int) -> list[Card]:
        """The clues whose offers can be open in this chapter."""
        return [clue for clue in self._offering if clue.chapter in (0, chapter)]

    @cached_property
    def _offering(self) -> list[Card]:
        return [clue for clue in self.clues.values() if clue.offers and clue.is_kept]

    @property
    def endings(self) -> list[str]:
        """Their names, each once: those of cards, then those of steps."""
        of_cards = [card.ending.value for card in self.cards.values() if card.ending]
        return list(dict.fromkeys([*of_cards, *self.step_endings]))

    def is_win(self, ending: str | None) -> bool:
        return any(win.value == ending for win in self.wins or ())

    @property
    def step_endings(self) -> list[str]:
        return list(dict.fromkeys(part.ending for part in self.all_parts if part.ending))

    def routines_done(self, parts: Iterable[Part]) -> list[Routine]:
        """Those that these steps themselves call for."""
        calls = (each for part in parts for each in part.mentions() if isinstance(each, Call))
        return [self.routines[call.routine.value] for call in calls if call.routine.value in self.routines]

    def routines_reached(self, parts: Iterable[Part]) -> list[Routine]:
        """Those that these steps call for, and those that they do in their turn."""
        return reached(self.routines_done(parts), lambda routine: self.routines_done(routine.parts))

    def all_named(self, *uses: Use) -> set[str]:
        """The ids that its cards, clues, routines and counters' ends name in one of these ways."""
        return {name.value for owner in self.owners for use in uses for name in owner.named(use)}

    @cached_property
    def tags(self) -> dict[str, list[Card]]:
        """The kept clues with each tag."""
        tags = {"item": [clue for clue in self.clues.values() if clue.is_tagged("item")]}
        for clue in self.clues.values():
            for tag in dict.fromkeys(each.value for each in clue.tags if each.value != "item" and clue.is_kept):
                tags.setdefault(tag, []).append(clue)
        return tags

    @property
    def all_parts(self) -> list[Part]:
        return [part for owner in self.owners for part in owner.parts]

    @property
    def all_mentions(self) -> list[Mention]:
        owners: list[Game | Chapter | Script | Card] = [self, *self.chapters, *self.scripts, *self.everything]
        return [mention for owner in owners for mention in owner.mentions]

    @property
    def text_conditions(self) -> list[Condition]:
        """Those of all its conditional sentences."""
        holders: list[Card | Routine | Part] = [*self.everything, *self.routines.values(), *self.all_parts]
        return [condition for each in holders for condition in each.text_conditions]

    @property
    def lint_levels(self) -> dict[str, str]:
        return {name.value: level for name, level in self.lint}

    @cached_property
    def everything(self) -> list[Card]:
        """All story cards and clues in the order of the files, repeated ids too."""
        of_chapters = (card for chapter in self.chapters for card in chapter.everything)
        return [*self.starter_kit, *self.shared_clues, *of_chapters]

    @cached_property
    def cards(self) -> dict[str, Card]:
        return self._by_id("card")

    @cached_property
    def clues(self) -> dict[str, Card]:
        return self._by_id("clue")

    @property
    def cards_and_clues(self) -> list[Card]:
        """Story cards first, and each id once."""
        return [*self.cards.values(), *self.clues.values()]

    @property
    def has_misread_file(self) -> bool:
        """An error outside any one card may hide anything."""
        return self.misread or any(chapter.misread for chapter in self.chapters)

    def series(self, name: Series) -> dict[str, Card]:
        return self.cards if name == "card" else self.clues

    def is_repeat(self, card: Card) -> bool:
        """An earlier one has its id."""
        return self.series(card.series)[card.id] is not card

    def card_named(self, reference: Reference) -> Card | None:
        series = reference.use.namespace
        return self.series(series).get(reference.name.value) if series in ("card", "clue") else None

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
