"""What players keep track of: counters with their ends, flags to tick, and what to note between chapters."""

from dataclasses import replace
from functools import cached_property
from math import ceil
from typing import TypedDict

from authoring.language.game import Card, Chapter, Counter
from authoring.language.mentions import Use
from authoring.language.pieces import Hero
from authoring.language.scripts import BOUNDS, Bound, CounterEnd
from authoring.language.steps.say import Say
from authoring.language.text import Run
from authoring.language.wording.blocks import Block, Rich, spaced
from authoring.language.wording.instructions import Instructions

_SPACES_IN_A_COUNTER = 11
# The board has a column this high for counters.
_ROWS_FOR_COUNTERS, _ROWS_FOR_A_LABEL, _SPACES_IN_A_ROW = 6.5, 0.7, 5
_MOST_SLOTS = 12
_BLANK = "_" * 16


class Gauge(TypedDict):
    """A counter: a track, or with too many values a box to write in. `ends` are values where something happens."""

    label: str
    start: int
    min: int
    max: int
    has_track: bool
    is_fixed: bool
    range: Rich
    ends: list[int]
    notes: list[Block]


class Group(TypedDict):
    """The player's own counters, or those of the routine `name`.

    A flag is its label, and whether it starts ticked. A secret flag's label is a blank, for players to write in.
    """

    name: str
    counters: list[Gauge]
    flags: list[tuple[str, bool]]
    notes: list[Block]


class Lines(TypedDict):
    """Room to write a list."""

    label: Rich
    filled: list[Rich]
    count: int


class RecordSheet:
    """A game's counters and flags, in `groups` on the sheet, but for those `on_board` and the heroes' own.

    `movers` are the labels of the counters that need one, and `moved` of those that are lost when the table is cleared.
    """

    def __init__(self, words: Instructions) -> None:
        self.words, self.game, usage = words, words.game, words.usage
        words.here = None
        self.keeps_clues = any(clue.is_kept for clue in self.game.clues.values())
        self._secret = {each.name for each in usage.secret_flags}
        self.each = [each for each in usage.all_counters if each.is_each]
        shared = [each for each in usage.counters if not each.is_each and each not in usage.off_sheet]
        own = self._group("", shared, may_have_track=not words.in_book)
        self.on_board = _for_the_board(own["counters"]) if usage.board and not words.in_book else []
        self.movers = [each["label"] for each in own["counters"] if each["has_track"]]
        self.moved = [each["label"] for each in own["counters"] if each["has_track"] or each in self.on_board]
        own["counters"] = [each for each in own["counters"] if all(each is not other for other in self.on_board)]
        groups, shown = [own], {*self.each, *usage.off_sheet}
        for routine in usage.routines:
            counters = [each for each in usage.routine_counters[routine] if each not in shown]
            groups.append(self._group(routine.name, counters, may_have_track=False))
            shown.update(counters)
        self.groups = [group for group in groups if group["counters"] or group["flags"]]

    @property
    def is_printed(self) -> bool:
        """A game that has nothing to keep track of gets no sheet."""
        if self.words.in_book:
            return bool(self.groups or self.lists() or self.words.usage.board or self.game.heroes or self.game.decks)
        return bool(self.groups or self.chapters_to_note())

    @property
    def changes_heroes(self) -> bool:
        return any(counter.name in self._changed for counter in self.each)

    def of_hero(self, hero: Hero) -> Group:
        """Without the `hero_notes`, which are the same for all."""
        own = [replace(each, start=hero.start_of(each.name, each.start)) for each in self.each]
        group = self._group(hero.name, own, may_have_track=True)
        return {**group, "counters": [{**each, "notes": []} for each in group["counters"]], "notes": []}

    @cached_property
    def hero_notes(self) -> list[Block]:
        """The caps and ends of the counters that every hero has."""
        self.words.here = None
        return [block for counter in self.each for block in self._notes(counter)]

    def chapters_to_note(self) -> list[Chapter]:
        """Those after which players write down what they have, so that the game can be put away."""
        has_something = self.between_chapters() or self.keeps_clues
        return self.game.chapters[:-1] if has_something else []

    def between_chapters(self) -> list[Rich]:
        """What movers show, and so is lost when the game is put away."""
        usage, rules = self.words.usage, self.game.rules
        rows = []
        if usage.danger:
            rows.append(self.words.phrase("record-danger", name=rules.danger.name))
        if usage.psychic:
            rows.append([Run(rules.psychic.name)])
        return rows + [[Run(name)] for name in self.moved]

    def lists(self) -> list[Lines]:
        """What a book's reader writes down, where a player with cards would keep them in piles."""
        words, game, usage = self.words, self.game, self.words.usage
        found: list[Lines] = []
        rest = [clue for clue in game.clues.values() if clue.is_kept]
        for tag, most in game.rules.carry:
            tagged = game.tags.get(tag.value, [])
            label = words.phrase("sheet-limit", items=words.tagged(tag.value, many=True), n=most)
            kit = self._kit(tagged)
            count = min(most, _copies(tagged), 2 * _MOST_SLOTS)
            found.append({"label": label, "filled": kit, "count": max(count, len(kit))})
            rest = [clue for clue in rest if clue not in tagged]
        for name, clues in self._by_own_kind(rest).items():
            kit = self._kit(clues)
            label = [Run(name)] if name else words.phrase("sheet-other-items" if found else "sheet-items")
            found.append({"label": label, "filled": kit, "count": min(_copies(clues), len(kit) + _MOST_SLOTS)})
        if usage.visits or usage.withholds_rewards:
            found.append({"label": words.phrase("sheet-visits"), "filled": [], "count": 8})
        if usage.draws:
            found.append({"label": words.phrase("sheet-drawn"), "filled": [], "count": 4})
        return [each for each in found if each["count"]]

    def kept_rows(self) -> list[Rich]:
        """The headings under which to note the clues that are kept between chapters."""
        names = self._by_own_kind([clue for clue in self.game.clues.values() if clue.is_kept])
        ours = self.words.phrase("record-items")
        return [self.words.phrase.labelled(ours, name) if name else ours for name in names]

    def _by_own_kind(self, clues: list[Card]) -> dict[str, list[Card]]:
        """By its label. Those that have none come last, under an empty one."""
        groups: dict[str, list[Card]] = {}
        for clue in sorted(clues, key=lambda clue: self.game.own_kind(clue) is None):
            own = self.game.own_kind(clue)
            groups.setdefault(own.label.value if own else "", []).append(clue)
        return groups

    def _kit(self, clues: list[Card]) -> list[Rich]:
        """A line for each copy, so that each can be rubbed out."""
        return [self.words.reference("clue", each.id) for each in clues if each.is_in_kit for _ in range(each.copies)]

    def _group(self, name: str, counters: list[Counter], may_have_track: bool) -> Group:
        flags = sorted((each for each in counters if each.is_flag), key=lambda each: each.label.casefold())
        named = [each for each in flags if each.start or each.name not in self._secret]
        blanks = [(_BLANK, False)] * (len(flags) - len(named))
        return {
            "name": name,
            "counters": [self._gauge(each, may_have_track) for each in counters if not each.is_flag],
            "flags": [(self.words.label(each), each.start == 1) for each in named] + blanks,
            "notes": [block for each in flags for block in self._notes(each)],
        }

    @cached_property
    def _changed(self) -> set[str]:
        """The counters that players may have to change. A `rule`, in the author's own words, may name any."""
        if any(isinstance(part, Say) and part.is_rule for owner in self.game.owners for part in owner.parts):
            return set(self.game.counters)
        return self.game.all_named(Use.CHANGE, Use.MARK)

    def _gauge(self, counter: Counter, may_have_track: bool) -> Gauge:
        start, low, high = (str(each).replace("-", "−") for each in (counter.start, counter.min, counter.max))
        return {
            "label": counter.label,
            "start": counter.start,
            "min": counter.min,
            "max": counter.max,
            "has_track": may_have_track and counter.max - counter.min < _SPACES_IN_A_COUNTER,
            "is_fixed": counter.name not in self._changed,
            "range": self.words.phrase(
                "counter-range", label=self.words.phrase("start"), start=start, min=low, max=high
            ),
            "ends": [counter.value_at(bound) for bound in BOUNDS if self._ends(counter, bound)],
            "notes": self._notes(counter),
        }

    def _ends(self, counter: Counter, bound: Bound) -> list[CounterEnd]:
        """Those that hold in some chapter, the game's first."""
        ends = dict.fromkeys(self.game.end_of(counter.name, bound, each.number) for each in self.game.chapters)
        return sorted(filter(None, ends), key=lambda end: end.chapter)

    def _notes(self, counter: Counter) -> list[Block]:
        words, phrase, name = self.words, self.words.phrase, self.words.label(counter)
        notes: list[Block] = []
        if counter.cap and (cap := self.game.counter(counter.cap.value)):
            notes.append(words.text(phrase("counter-cap", name=name, cap=words.label(cap))))
        for bound in BOUNDS:
            ends = self._ends(counter, bound)
            for end in ends:
                when = phrase("counter-at", n=str(counter.value_at(bound)).replace("-", "−"))
                if counter.is_flag:
                    when = phrase("flag-cleared" if bound == "at_min" else "flag-ticked", name=name)
                elif counter.is_each:
                    when = spaced([Run(name, bold=True)], when)
                if end.chapter and len(self.game.chapters) > 1:
                    key = "end-in-chapter" if ends[0].chapter else "end-instead"
                    when = phrase(key, when=when, number=end.chapter)
                notes += words.under("at-end", "at-end-block", end.steps, when=when)
        return notes


def _copies(clues: list[Card]) -> int:
    return sum(clue.copies for clue in clues)


def _for_the_board(counters: list[Gauge]) -> list[Gauge]:
    """As many as have room there, of those with nothing to explain."""
    plain = [each for each in counters if not each["notes"]]
    rows = 0.0
    for count, counter in enumerate(plain):
        spaces = counter["max"] - counter["min"] + 1
        rows += _ROWS_FOR_A_LABEL + (ceil(spaces / _SPACES_IN_A_ROW) if counter["has_track"] else 1)
        if rows > _ROWS_FOR_COUNTERS:
            return plain[:count]
    return plain
