"""The tracks, counters, items, heroes and decks that a game uses, and how their changes are told."""

from collections.abc import Iterator
from dataclasses import replace

from authoring.language.game import Card, Counter
from authoring.language.logic import Addend, NotNegative, Sum, value_of
from authoring.language.mentions import Use
from authoring.language.pieces import Hero
from authoring.language.scripts import BOUNDS, Routine
from authoring.language.text import Run
from authoring.language.wording.blocks import Rich, spaced
from authoring.language.wording.icons import icon_for
from authoring.language.wording.items import booster_panel, panel_in_a_line, power_panel
from authoring.language.wording.kinds import kind_icon
from authoring.render.presenter.story import booster, face
from authoring.render.presenter.views import (
    Change,
    Count,
    Fork,
    Gauge,
    HeroSheet,
    Item,
    Line,
    Pile,
    Status,
    Text,
    Tick,
    Track,
)
from authoring.render.presenter.words import ScreenWords


class Board:
    def __init__(self, words: ScreenWords) -> None:
        self.words, self.game, self.variables = words, words.game, words.variables
        self.usage = words.printed.usage
        clues, printed = self.game.clues.values(), words.printed
        self.uses = {item: words.text(printed.use(item)) for item in clues if item.use is not None}
        powers = {item: power_panel(printed, item, item.power) for item in clues if item.power}
        self.powers = {item: words.text(panel_in_a_line(panel)) for item, panel in powers.items()}
        in_order = words.numbers.in_order(self.variables.inventory.variables)
        gauges = (*self._tracks(), *(self._gauge(each) for each in self.usage.counters if not each.is_each))
        self.sheets = {hero: self._sheet(hero) for hero in self.game.heroes.values()}
        piles = (Pile(deck.name, self.variables.decks.left(deck), deck.chapter) for deck in self.game.decks.values())
        self._limits = {tag.value: most for tag, most in self.game.rules.carry}
        counted = dict.fromkeys([*self._limits, *sorted(self.game.all_named(Use.COUNT) - {"item"})])
        items, loads = tuple(map(self._item, in_order)), tuple(map(self._load, counted))
        self.status = Status(gauges, items, tuple(self.sheets.values()), tuple(piles), loads)
        self.routine_gauges = self._routine_gauges()
        of_variables = [*self._track_changes(), *self._counter_changes(), *self._item_changes(), *self._party_changes()]
        self.changes = (*sorted(of_variables, key=lambda change: change.sum), *self._deck_changes())

    def _tracks(self) -> list[Gauge]:
        danger, psychic = self.game.rules.danger, self.game.rules.psychic
        tracks: list[Gauge] = [Track(danger.name, self.variables.danger, danger.track)] if self.usage.danger else []
        if self.usage.psychic:
            level = self.words.phrase("level-number", n=self.words.value(self.variables.level))
            ends = (psychic.min - 1, psychic.max)
            tracks.append(Count(psychic.name, self.variables.psychic, self.words.text(level), ends))
        return tracks

    def _variable(self, counter: str, hero: Hero | None) -> int:
        """Of a counter that every hero has, it is this hero's, or else the active one's."""
        own = self.variables.party.own
        return own[counter][hero] if hero and counter in own else self.variables.counter(counter)

    def _sheet(self, hero: Hero) -> HeroSheet:
        words, party = self.words, self.variables.party
        gauges = tuple(self._gauge(each, hero) for each in self.usage.counters if each.is_each)
        tally: Rich = []
        for gauge in gauges:
            if isinstance(gauge, Count):
                tally += [Run(" · "), Run(f"{gauge.label} "), *words.value(value_of(gauge.variable))]
        return HeroSheet(
            hero.id,
            hero.name,
            tuple(map(words.text, words.printed.prose(hero.text))),
            hero.art.value if hero.art else "",
            party.members[hero],
            party.is_active(hero),
            gauges,
            words.text(tally[1:]),
        )

    def _gauge(self, counter: Counter, hero: Hero | None = None) -> Gauge:
        variable, label = self._variable(counter.name, hero), self.words.label(counter)
        if counter.is_flag:
            return Tick(label, variable)
        if counter.cap:
            cap = self.words.value(value_of(self._variable(counter.cap.value, hero)))
            return Count(label, variable, self.words.text(self.words.phrase("play-cap", n=cap)))
        chapters = (chapter.number for chapter in self.game.chapters)
        has_end = any(self.game.end_of(counter.name, bound, number) for number in chapters for bound in BOUNDS)
        return Count(label, variable, ends=(counter.min, counter.max) if has_end else None)

    def _item(self, clue: Card) -> Item:
        if clue.booster:
            icon = icon_for(clue.booster.kind, self.game.look.icons)
        else:
            icon = "use" if clue.use is not None else kind_icon(self.game, clue) or ""
        words = self.words
        notes = tuple(
            filter(None, (self._boost(clue), self.uses.get(clue), self.powers.get(clue), *self._offers(clue)))
        )
        number, variable = words.numbers.of(clue), self.variables.inventory.variable(clue)
        return Item(clue.id, number, variable, face(words, clue), icon, booster(words, clue), self.kinds(clue), notes)

    def kinds(self, clue: Card) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.words.phrase.tag_name(tag.value) for tag in clue.tags if tag.value != "item"))

    def _boost(self, clue: Card) -> Text:
        if clue.booster is None:
            return ()
        printed = self.words.printed
        panel = booster_panel(printed, clue.booster)
        named = spaced(panel["label"], [Run(panel["bonus"])])
        return self.words.text(printed.sentence(named), printed.sentence(panel["text"]))

    def _held(self, tag: str) -> Sum:
        variables = self.variables.inventory.variables
        return Sum(0, tuple(Addend(variables[clue]) for clue in self.game.tags.get(tag, ()) if clue in variables))

    def _load(self, tag: str) -> Text:
        """“sledge: 2 of 3”, or with no limit “post: 2”."""
        words, phrase = self.words, self.words.phrase
        name = phrase.plain("any-items") if tag == "item" else phrase.tag_name(tag)
        limit = phrase("play-cap", n=self._limits[tag]) if tag in self._limits else []
        return words.text(phrase.labelled(name, words.value(self._held(tag))), limit)

    def overloads(self) -> Text:
        """The loads that are over their limits at the moment."""
        return tuple(
            Fork(NotNegative(self._held(tag).plus(Sum(-most - 1))), (*self._load(tag), Run(" ")), ())
            for tag, most in self._limits.items()
        )

    def _offers(self, clue: Card) -> Iterator[Text]:
        printed = self.words.printed
        return (self.words.text("•", printed.line(offer.text)) for offer in printed.shown(clue.offers))

    def _routine_gauges(self) -> dict[Routine, tuple[Gauge, ...]]:
        """Its own counters and those that it changes, which stay in view in the routines that it does."""
        counters: dict[Routine, set[Counter]] = {routine: set() for routine in self.game.routines.values()}
        for routine, own in self.usage.routine_counters.items():
            changed = [self.game.counters[name.value] for name in routine.named(Use.CHANGE)]
            for inner in (routine, *self.game.routines_reached(routine.parts)):
                counters[inner].update(own, changed)
        return {
            routine: tuple(self._gauge(each) for each in self.game.counters.values() if each in shown)
            for routine, shown in counters.items()
        }

    def _told(self, total: Sum, rise: Rich, fall: Rich | None, is_gathered: bool = False) -> Change:
        fallen = Line("change", self.words.text(fall)) if fall else None
        return Change(total, Line("change", self.words.text(rise)), fallen, is_gathered)

    def _moved(self, name: Rich | str, total: Sum) -> Rich:
        value = self.words.value
        return self.words.phrase("play-change", name=name, before=value(total, True), after=value(total))

    def _track_changes(self) -> Iterator[Change]:
        words, rules = self.words, self.game.rules
        psychic, danger = value_of(self.variables.psychic), value_of(self.variables.danger)

        def space(is_earlier: bool) -> Rich:
            number, at = (words.value(each, is_earlier) for each in (self.variables.danger_number, danger))
            return [*number, Run(" ("), *at, Run(f"/{len(rules.danger.track)})")]

        text = self._moved(rules.psychic.name, psychic)
        yield self._told(psychic, text, text)
        text = words.phrase("play-change", name=rules.danger.name, before=space(True), after=space(False))
        yield self._told(danger, text, text)

    def _counter_changes(self) -> Iterator[Change]:
        phrase = self.words.phrase
        for counter in self.game.counters.values():
            owners: list[Hero | None] = list(self.sheets) if counter.is_each else [None]
            for hero in owners:
                total, name = value_of(self._variable(counter.name, hero)), self.words.owned(counter, hero)
                rise = fall = self._moved(name, total)
                if counter.is_flag:
                    rise, fall = phrase("play-marked", name=name), phrase("play-unmarked", name=name)
                yield self._told(total, rise, fall, counter not in self.usage.counters)

    def _item_changes(self) -> Iterator[Change]:
        for clue, variable in self.variables.inventory.variables.items():
            keys = ("play-gain-copy", "play-loss-copy") if clue.copies > 1 else ("play-gain", "play-loss")
            held = value_of(variable)
            rise, fall = (self.words.phrase(key, name=clue.name, n=self.words.value(held)) for key in keys)
            change = self._told(held, rise, fall)
            yield replace(change, rise=replace(change.rise, item=clue.id))

    def _party_changes(self) -> Iterator[Change]:
        words = self.words
        for sheet in self.sheets.values():
            joins, retires = (words.text(words.phrase(key, name=sheet.name)) for key in ("play-joins", "play-retires"))
            yield Change(value_of(sheet.variable), Line("change", joins), Line("notice", retires))

    def _deck_changes(self) -> Iterator[Change]:
        """A card that comes into play or leaves it, and then a stack that grows. A deal speaks for itself."""
        phrase, decks = self.words.phrase, self.variables.decks
        moved = self.game.all_named(Use.SHUFFLE_IN, Use.SET_ASIDE)
        for deck in self.game.decks.values():
            for clue in (each for each in decks.clues(deck) if each.id in moved):
                in_deck = value_of(decks.stack[clue]).plus(value_of(decks.discards[clue]))
                rise, fall = (
                    phrase(key, name=clue.name, deck=deck.name) for key in ("play-shuffled-in", "play-set-aside")
                )
                yield self._told(in_deck.plus(self.variables.inventory.copies(clue)), rise, fall)
            shuffled = phrase("play-shuffled", deck=deck.name, n=self.words.cards_left(deck))
            yield self._told(decks.left(deck), shuffled, None)
