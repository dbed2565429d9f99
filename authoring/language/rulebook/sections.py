"""The rules of this game alone, and its routines."""

from collections.abc import Iterator
from typing import TypedDict

from authoring.language.amounts import Amount, Dice
from authoring.language.game import Card, Counter
from authoring.language.mentions import Use
from authoring.language.pieces import Deck
from authoring.language.rulebook.deck_tables import TABLE_DIE
from authoring.language.rulebook.record_sheet import RecordSheet
from authoring.language.scripts import Routine
from authoring.language.steps import Everyone, If, Retire, Who
from authoring.language.text import Run
from authoring.language.wording.blocks import PARAGRAPH_BREAK, Block, Rich, spaced
from authoring.language.wording.icons import icon_for
from authoring.language.wording.instructions import Instructions

_SIDES_OF_COMMON_DICE = (6, 4, 8, 10, 12, 20)
_MOST_LISTED_ASIDE = 6
# Sentences that only tell how to handle cards, which a screen does itself.
_ONLY_ON_PAPER = {
    *("rules-clues-premonitions", "rules-clues-own-premonitions", "rules-clues-story", "rules-clues-drawn"),
    *("rules-decks-kept", "rules-decks-in", "rules-decks-aside", "rules-decks-drawn", "rules-decks-lasting"),
    *("rules-gain", "rules-lasting", "rules-offers-hidden", "rules-flags-secret"),
}


class Section(TypedDict):
    """An author's own rulebook places it by its `name`."""

    name: str
    icon: str
    title: Rich
    text: Rich
    types: list[tuple[str, str]]


class Explained(TypedDict):
    """A routine, as the rules and its reference card give it."""

    key: str
    name: str
    notes: list[Rich]
    steps: list[Block]


def challenge_types(words: Instructions) -> list[tuple[str, str]]:
    own = words.game.look.icons
    return [(icon_for(each, own), words.phrase.type_name(each)) for each in words.usage.challenge_types]


def explained(words: Instructions, routine: Routine) -> Explained:
    phrase = words.phrase
    usual = words.usual_numbers.get(routine, {})
    takes = [
        phrase("routine-number" if each.default is None else "routine-default", name=each.label, n=each.default or 0)
        for name, each in routine.takes.items()
        if name not in usual
    ]
    counters = [_named(words, each) for each in words.usage.routine_counters[routine] if not each.is_each]
    notes = []
    if takes and not routine.prose:
        notes.append(phrase("routine-takes", names=words.commas(takes)))
    if usual:
        numbers = [
            words.argument(routine.takes[name].label, words.amount(Amount.of(n, routine.span)))
            for name, n in usual.items()
        ]
        notes.append(phrase("routine-usual", names=words.commas(numbers)))
    if counters and not routine.prose and not words.on_screen:
        notes.append(phrase("routine-counters", names=words.commas(counters)))
    return {"key": f"routine:{routine.id}", "name": routine.name, "notes": notes, "steps": words.routine_steps(routine)}


def deck_setup(words: Instructions, decks: list[Deck]) -> Rich:
    """By number alone, since a name might spoil. A book's tables are printed ready to use."""
    if words.in_book:
        return []
    sentences = []
    for deck in decks:
        clues, name = words.game.clues_of(deck), words.deck_name(deck.id)
        aside = words.numbers.in_order(clue for clue in clues if clue.starts_aside)
        if len(aside) > _MOST_LISTED_ASIDE or any(clue.copies > 1 for clue in aside):
            sentences.append(words.phrase("deck-shuffle-without", deck=name, clues=words.phrase("deck-marked-aside")))
        elif aside:
            listed = words.all_of([words.reference("clue", clue.id, may_name=False) for clue in aside])
            sentences.append(words.phrase("deck-shuffle-without", deck=name, clues=listed))
        elif clues:
            sentences.append(words.phrase("deck-shuffle", deck=name))
    return spaced(*sentences)


def _named(words: Instructions, counter: Counter) -> Rich:
    return [Run(words.label(counter), bold=not counter.is_flag, italic=counter.is_flag)]


class Rulebook:
    """Each section is the phrase `rules-NAME`, and those of its further sentences, `rules-NAME-PART`, that apply."""

    def __init__(self, words: Instructions) -> None:
        self.words, self.phrase, self.usage, self.game = words, words.phrase, words.usage, words.game
        rules = self.game.rules
        danger, psychic = rules.danger, rules.psychic
        self.values: dict[str, str | int] = {"die": rules.die, "danger": danger.name, "psychic": psychic.name}
        self.values |= {"start": psychic.start, "min": psychic.min, "max": psychic.max}
        self.values |= {"penalty": danger.penalty, "reset": danger.reset}

    def sections(self, on_paper: bool = True) -> list[Section]:
        """For a screen, what only tells how to handle the cards is left out."""
        return [section for section in self._sections(on_paper) if section["text"]]

    def names(self) -> list[str]:
        """Of all sections, also those that this game has no use for."""
        return [section["name"] for section in self._sections(on_paper=True)]

    def _sections(self, on_paper: bool) -> Iterator[Section]:
        """Every section is yielded, with no text where it isn't needed, so that its name is known in any game."""
        game, usage, text, section = self.game, self.usage, self._text, self._section
        counters = [each for each in usage.all_counters if not each.is_flag]
        has_flags = len(counters) < len(usage.all_counters)
        yield section("setup", "goal", self._setup(bool(counters)) if on_paper else [])
        reading = text(
            "reading",
            on_paper,
            free=usage.free_actions,
            visits=usage.visits or usage.withholds_rewards,
            back=usage.back,
        )
        hidden = text("hidden", usage.hidden, clues=usage.hidden_clues)
        guesses = text("guesses", any(card.wrong is not None for card in game.cards.values()))
        yield section("reading", "story", spaced(reading, hidden, guesses))
        yield section("secrets", "secret", self._secrets() if on_paper else [])
        yield section("heroes", "hero", self._heroes(on_paper))
        kinds = {clue.kind for clue in game.clues.values() if clue.kind == "item" or not game.own_kind(clue)}
        loose = [clue for clue in game.clues.values() if not clue.deck]
        clues = text(
            "clues",
            usage.draws,
            items="item" in kinds,
            premonitions="premonition" in kinds,
            story=any(not clue.is_kept for clue in loose),
            again=any(clue.is_kept and not clue.is_in_kit and clue.copies == 1 for clue in loose),
            drawn=usage.remembers_draws or usage.withholds_rewards,
        )
        lasting = text("lasting", len(game.chapters) > 1 and any(clue.is_shared for clue in loose))
        yield section("clues", "item", spaced(clues, self._own_kinds(), text("gain", usage.gains), lasting))
        yield section("decks", "deck", self._decks())
        has_copies = any(clue.is_kept and clue.copies > 1 for clue in game.clues.values())
        yield section("copies", "item", text("copies", has_copies, more=any(clue.copies > 1 for clue in loose)))
        offers = [offer for clue in game.clues.values() for offer in clue.offers]
        is_hidden = any(offer.hidden for offer in offers)
        yield section(
            "offers", "onward", text("offers", bool(offers), hidden=is_hidden, rewards=usage.withholds_rewards)
        )
        yield section("combining", "item", text("combining", bool(game.combinations)))
        yield section("carrying", "item", self._carrying())
        ends = bool(game.all_ends)
        # A game's own words for the psychic paragraph cover plain counters too.
        explains = ends or (bool(counters) and not self.phrase.avoids("rules-counters"))
        flags = text("flags", has_flags, secret=bool(usage.secret_flags))
        yield section("counters", "pencil", spaced(text("counters", explains, ends=ends), flags))
        challenges = text(
            "challenges",
            usage.challenges,
            optional=usage.optional_challenges,
            boosters=usage.boosters,
            danger=usage.danger_challenges,
            difficulty=usage.difficulties,
            one=True,
            lost=usage.boosters,
        )
        powers = text("powers", usage.challenges and any(clue.power for clue in game.clues.values()))
        yield {**section("challenges", "challenge", spaced(challenges, powers)), "types": challenge_types(self.words)}
        penalised = usage.psychic and game.rules.danger.penalty > 0
        danger = text("danger", usage.danger, penalty=penalised, reset=not penalised)
        yield section("danger", "danger", danger, game.rules.danger.name)
        psychic = text("psychic", usage.psychic, levels=usage.levels)
        yield section("psychic", "premonition", psychic, game.rules.psychic.name)
        has_uses = any(clue.use is not None for clue in game.clues.values())
        yield section("items", "use", text("items", has_uses, heroes=bool(game.heroes), decks=Use.DEAL in usage.uses))
        yield section("routines", "routine", text("routines", usage.routine_lines))
        yield section("death", "death", text("death", usage.deaths))
        yield self._returns()
        yield section("finishing", "ending", self._finishing())

    def _section(self, name: str, icon: str, text: Rich, title: str | None = None) -> Section:
        heading = self.phrase(f"rules-{name}-title") if title is None else [Run(title)]
        return {"name": name, "icon": icon, "title": heading, "text": text, "types": []}

    def _text(self, name: str, is_used: bool, **parts: bool) -> Rich:
        """A paragraph, with those of its further sentences that the game needs."""
        return spaced(self._sentence(f"rules-{name}"), self._parts(name, parts)) if is_used else []

    def _parts(self, name: str, parts: dict[str, bool]) -> Rich:
        return spaced(*(self._part(name, part) for part, is_needed in parts.items() if is_needed))

    def _part(self, name: str, part: str, **values: Rich | str | int) -> Rich:
        return self._sentence(f"rules-{name}-{part}", **values)

    def _sentence(self, key: str, **values: Rich | str | int) -> Rich:
        if self.words.on_screen and key in _ONLY_ON_PAPER and not self.phrase.is_replaced(key):
            return []
        return self.phrase(key, **self.values, **values)

    def _setup(self, has_counters: bool) -> Rich:
        usage, game = self.usage, self.game
        kit = [self._item(each) for each in game.starter_kit]
        in_book = self.words.in_book
        numbered = [clue for clue in game.clues.values() if not clue.is_in_kit and (in_book or not clue.deck)]
        has_shared = not in_book and any(clue.is_shared for clue in numbered)
        has_own_decks = not in_book and any(chapter.decks for chapter in game.chapters)
        return spaced(
            self._text("setup", True, clues=any(in_book or clue.chapter for clue in numbered)),
            self._text("shared", has_shared),
            deck_setup(self.words, game.shared_decks),
            self._text("shuffle", has_own_decks),
            self._party(),
            self._pencil(),
            *self._dice(),
            self._part("setup", "danger") if usage.danger else [],
            self._part("setup", "psychic") if usage.psychic else [],
            self._part("setup", "counters") if has_counters else [],
            self._part("setup", "kit", items=self.words.commas(kit)) if kit else [],
            self._opening(),
        )

    def _own_kinds(self) -> Rich:
        """What to do with the clues that don't say “Item” or “Premonition”."""
        sentences = []
        for kind in ("item", "premonition"):
            owns = (self.game.own_kind(clue) for clue in self.game.clues.values() if clue.kind == kind)
            if labels := dict.fromkeys(own.label.value for own in owns if own):
                names = self.words.any_of([[Run(label, italic=True)] for label in labels])
                sentences.append(self._part("clues", f"own-{kind}s", kinds=names))
        return spaced(*sentences)

    def _party(self) -> Rich:
        sizes = self.game.party_sizes
        if not self.game.heroes:
            return []
        if len(sizes) > 1:
            choice = self.words.party_range("rules-party-range", "rules-party", min=sizes[0], max=sizes[-1])
        elif sizes[0] < len(self.game.heroes):
            choice = self.phrase("rules-party", n=sizes[0])
        else:
            choice = self.phrase("rules-party-all")
        return spaced(choice, self.phrase("rules-party-cards"))

    def _secrets(self) -> Rich:
        entries = self.words.numbers.entries
        kinds = {entry.kind for entry in entries}
        place = "booklet" if self.game.look.secrets == "booklet" and not self.words.in_book else "place"
        is_chosen = any(entry.kind == "steps" and not isinstance(entry.part, If) for entry in entries)
        return spaced(
            self._text("secrets", bool(kinds - {"hint"}), **{place: True}, chosen=is_chosen),
            self._text("answers", "answer" in kinds, combining=bool(self.game.combinations)),
            self._text("hints", "hint" in kinds, **{place: True}),
            by=PARAGRAPH_BREAK,
        )

    def _heroes(self, on_paper: bool) -> Rich:
        if not self.game.heroes:
            return []
        kinds = {type(part) for part in self.game.all_parts}
        own = [each for each in self.usage.all_counters if each.is_each]
        has_ends = any(self.game.counters[end.counter.value].is_each for end in self.game.all_ends)
        names = [_named(self.words, each) for each in own]
        party = spaced(
            self._text("heroes", True),
            self._part("heroes", "own", names=self.words.all_of(names)) if own and on_paper else [],
            self._part("heroes", "pencil") if on_paper and RecordSheet(self.words).changes_heroes else [],
            self._part("heroes", "items") if any(clue.is_kept for clue in self.game.clues.values()) else [],
        )
        turns = {"who": Who in kinds, "everyone": Everyone in kinds, "ends": has_ends}
        active = self._parts("heroes", turns | {"stays": any(turns.values())})
        return spaced(party, active, self._parts("heroes", {"retire": Retire in kinds}), by=PARAGRAPH_BREAK)

    def _decks(self) -> Rich:
        game, uses, in_book = self.game, self.usage.uses, self.words.in_book
        if not game.decks:
            return []
        dealt = [clue for clue in game.clues.values() if clue.deck]
        asked = game.all_named(Use.DREW)
        reshuffled = [self.words.deck_name(deck.id) for deck in game.decks.values() if deck.reshuffles]
        drawing = spaced(
            self._text("decks", True, kept=any(clue.is_kept for clue in dealt)),
            self._part("decks", "reshuffle", decks=self.words.any_of(reshuffled)) if reshuffled else [],
            self._part("decks", "empty"),
        )
        back = self.phrase("book-rules-decks-back") if in_book and (reshuffled or Use.RESHUFFLE in uses) else []
        changes = {
            "in": Use.SHUFFLE_IN in uses,
            "aside": Use.SET_ASIDE in uses,
            "left": Use.LEFT in uses,
            "drawn": self.usage.withholds_rewards or any(clue.id in asked for clue in dealt),
            "lasting": len(game.chapters) > 1 and bool(game.shared_decks),
        }
        return spaced(drawing, spaced(back, self._parts("decks", changes)), by=PARAGRAPH_BREAK)

    def _pencil(self) -> Rich:
        """It names the sheet only if there is one."""
        if not (self.usage.all_counters or self.words.in_book):
            return []
        sheet = RecordSheet(self.words)
        if sheet.is_printed:
            return self._part("setup", "pencil")
        if sheet.changes_heroes or any(not counter["has_track"] for counter in sheet.on_board):
            return self._part("setup", "pencil-alone")
        return []

    def _opening(self) -> Rich:
        """Where there is no board to turn over, the opening stands before the rules."""
        if self.words.in_book or not self.usage.board:
            return []
        if self.game.opening_art:
            return self.phrase("rules-opening")
        if self.game.opening_text:
            return self.phrase("rules-opening-text")
        return []

    def _item(self, item: Card) -> Rich:
        name = self.words.reference("clue", item.id) if self.words.in_book else [Run(item.name)]
        return self.phrase("times", n=item.copies, value=name) if item.copies > 1 else name

    def _dice(self) -> Iterator[Rich]:
        dice = self.usage.dice
        if self.words.in_book and self.game.decks and all(each.sides != TABLE_DIE for each in dice):
            dice = [*dice, Dice(1, TABLE_DIE)]
        needed = [self.words.dice(each, with_sides=True) for each in dice]
        if needed:
            yield self._part("setup", "dice", dice=self.words.all_of(needed))
        if len(dice) > 1 and any(each.sides == self.game.rules.die for each in dice):
            yield self._part("setup", "die")
        for sides in (each.sides for each in dice if each.sides not in _SIDES_OF_COMMON_DICE):
            if larger := next((each for each in _SIDES_OF_COMMON_DICE if each > sides), None):
                yield self._part("setup", "odd-die", sides=sides, larger=larger)

    def _carrying(self) -> Rich:
        carry = self.game.rules.carry
        limits = [self.phrase("limit", n=most, items=self.words.counted(tag.value, most)) for tag, most in carry]
        return spaced(
            self.phrase("rules-tags", tag=self.phrase.tag_name(self.usage.tags[0])) if self.usage.tags else [],
            self.phrase("rules-carrying", limits=self.words.all_of(limits)) if limits else [],
        )

    def _returns(self) -> Section:
        usage = self.usage
        whole = "returns-always" if self.game.rules.never_repeats_rewards else "returns"
        text = self._text(
            whole, usage.returns or (usage.withholds_rewards and self.phrase.is_replaced(f"rules-{whole}"))
        )
        if usage.withholds_rewards:
            rewards = [self.phrase(f"rules-reward-{track}", **self.values) for track in usage.rewards]
            text = spaced(text, self._part(whole, "rewards", rewards=self.words.any_of(rewards)))
        return {**self._section("returns" if usage.returns else "rewards", "return", text), "name": "returns"}

    def _finishing(self) -> Rich:
        has_goal = any(card.goal for card in self.game.chapters[-1].cards)
        return self._text("finishing", True, goal=has_goal, chapters=len(self.game.chapters) > 1)
