"""Rules of play 2, 8 and 10 to 15: the pieces that steps are compiled from.

A clue, a routine, a counter's end and an item's use are compiled anew wherever they are done, so that a location alone
says what is still to be done, and no call stack is needed.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from authoring.base.spans import Written
from authoring.engine.chapter import ChapterProgram
from authoring.engine.counters import Change
from authoring.engine.inventory import Inventory
from authoring.engine.program import Edge, Location, Role
from authoring.engine.variables import Arguments, Variables
from authoring.language.amounts import Amount
from authoring.language.conditions import Condition
from authoring.language.game import Card, Death
from authoring.language.logic import Add, Effects, Guard, Note, Put, When, all_of, any_of, flag, negated, value_of
from authoring.language.moves import FINISH, NO, YES, Move
from authoring.language.parts import Moves, Option, Step, Track
from authoring.language.scripts import CounterEnd
from authoring.language.steps.building import ChangeVerb, Compilable, Decision, Odds, SilentKind


class PendingSteps(NamedTuple):
    """A list of steps that leads from `first` to `after`. It waits its turn, so that long chains need no recursion."""

    steps: Sequence[Step]
    first: int
    after: int
    builder: StepBuilder

    def compile(self) -> None:
        at = self.first
        for count, step in enumerate(self.steps, 1):
            following = self.after if count == len(self.steps) else self.builder.location()
            assert isinstance(step, Compilable)
            step.compile(self.builder, at, following)
            at = following


@dataclass(slots=True)
class StepBuilder:
    """The `Builder` for steps that are done while `owner`, and with it the story card `card`, is being read.

    Whatever here changes how many locations steps take must be part of their shape in `Sizer`.
    """

    chapter: ChapterProgram
    card: Card
    owner: Card
    arguments: Arguments = field(default_factory=dict)
    """The parameters of the routine that these steps stand in."""
    can_be_spent: bool = True
    """False for the steps of a use, a cost or a counter's end, whose rewards are never withheld."""
    is_using: bool = False
    """A use or a cost is under way, so no other is open."""
    ends: frozenset[CounterEnd] = frozenset()
    """The counters' ends that are being done."""
    clues: tuple[Card, ...] = ()
    """The clues being read, from the outermost."""
    pending: list[PendingSteps] = field(default_factory=list)
    """Shared by all the builders of one story card."""

    @property
    def variables(self) -> Variables:
        return self.chapter.variables

    @property
    def inventory(self) -> Inventory:
        return self.chapter.variables.inventory

    def location(self, role: Role = "step", part: Step | None = None) -> int:
        return self.chapter.add(Location(role, self.card.chapter, self.card, self.owner, part, [], self.arguments))

    def dead_end(self, step: Step) -> int:
        return self.location("stop", step)

    def steps(self, steps: Sequence[Step], after: int) -> int:
        if not steps:
            return after
        first = self.location()
        self.pending.append(PendingSteps(steps, first, after, self))
        return first

    def link(self, at: int, to: int, kind: SilentKind, step: Step, guard: Guard = True, effects: Effects = ()) -> None:
        self.chapter.link(Edge(at, to, kind, step, guard, effects))

    def branch(
        self, at: int, kind: SilentKind, step: Step, number: int, guard: Guard, after: int, effects: Effects = ()
    ) -> None:
        steps = [part for part in step.branches()[number].parts if isinstance(part, Step)]
        # What a routine's parameters rule out needs no locations.
        first = after if guard is False and self.arguments else self.steps(steps, after)
        self.chapter.link(Edge(at, first, kind, step, guard, effects, branch=number))

    def loop(self, at: int, step: Step) -> None:
        self._becomes(at, "loop", step)

    def _becomes(self, at: int, role: Role, part: Step | None) -> None:
        location = self.chapter.program.locations[at]
        location.role, location.part = role, part

    def _using(self) -> StepBuilder:
        """The builder for the steps of a use or a cost."""
        return replace(self, arguments={}, can_be_spent=False, is_using=True)

    def wait(self, at: int, role: Role, part: Step | None = None) -> None:
        """Play waits here, and items can be used."""
        self._becomes(at, role, part)
        if self.is_using:
            return
        uses = self.chapter.mechanics.uses(self.card.chapter, self._using)
        if uses.menu.choices:
            self.chapter.link(Edge(at, at, "use", menu=uses.menu))
        for item in uses.with_steps:
            first, guard = self._using().steps(item.use or (), at), self.chapter.mechanics.can_use(item)
            self.chapter.link(Edge(at, first, "use", item, guard, self.inventory.lose(item), Move("use", item=item.id)))

    def ask(self, at: int, role: Decision, step: Step, yes: int, no: int) -> None:
        self.chapter.link(Edge(at, yes, "yes", step, move=YES))
        self.chapter.link(Edge(at, no, "no", step, move=NO))
        self.wait(at, role, step)

    def pick(self, at: int, step: Step, options: Sequence[Option], after: int) -> None:
        self.options(at, options, after)
        self.wait(at, "choose", step)

    def options(self, at: int, options: Sequence[Option], after: int | None) -> None:
        """An option that doesn't leave goes on to `after` or, with none, comes to a dead end."""
        for option, guard in self._when_open(options).items():
            if option.to:
                onward = self.location()
                self.leave(onward, option.to)
            elif option.back:
                onward = self.location()
                self.chapter.go_back(onward, self.card)
            else:
                onward = self.location("stop") if after is None else after
            effects = (Put(self.variables.returned, 1),) if option.kind == "return" else ()
            first = self.steps(option.steps, onward)
            self.chapter.link(Edge(at, first, "option", option, guard, effects, option.as_move))

    def _when_open(self, options: Sequence[Option]) -> dict[Option, Guard]:
        guards = {option: self.holds(option.condition) for option in options}
        if self.card.id == self.chapter.written.start_id:
            has_left_a_card = self.variables.at_least(self.variables.last, 1)
            guards |= {option: all_of([guards[option], has_left_a_card]) for option in options if option.back}
        otherwise = [option for option in options if option.condition and option.condition.expression is None]
        if otherwise:
            none_open = negated(any_of(guard for option, guard in guards.items() if option not in otherwise))
            guards |= {option: all_of([none_open, guards[option]]) for option in otherwise}
        return guards

    def leave(self, at: int, to: Written) -> None:
        self.chapter.leave(at, to.value, self.card)

    def end(self, at: int, step: Step) -> None:
        self._becomes(at, "end", step)
        self.chapter.link(Edge(at, self.location("over", step), "finish", step, move=FINISH))

    def death(self, at: int, death: Death) -> None:
        leaving = self.location()
        self.chapter.link(Edge(at, leaving, "death", death, effects=(Add(self.variables.psychic, death.psychic),)))
        if death.to or self.owner is not self.card:
            self.chapter.leave(leaving, death.to.value if death.to else self.card.id, self.card)
        else:
            self.chapter.go_back(leaving, self.card)

    def call(self, at: int, step: Step, routine: Written, arguments: Mapping[str, Amount], after: int) -> None:
        called = self.chapter.game.routines[routine.value]
        values = {name: takes.default for name, takes in called.takes.items() if takes.default is not None}
        values |= {name: self.variables.sum(amount, self.arguments).constant for name, amount in arguments.items()}
        self.link(at, replace(self, arguments=values).steps(called.steps, after), "call", step)

    def challenge_roll(self, at: int, step: Step, odds: Odds, won: int, lost: int) -> None:
        # The parts with a power are there only if some item has one that fits.
        #
        #      ┌─ use ─┐
        #      ▼       │     roll, with or without a booster
        #   ┌► at ─────┴───────────────────────────────────► result ── win ──► won
        #   │  │                                               │                ▲
        #   │  └─ power ─► its cost ───────────────────────────│────── win ─────┘
        #   │                                                 lose
        #   │                                                  ▼
        #   └─ its cost ◄─ power ─ reroll? ◄─ one is open ── before ── none is ──► lost
        #                            └────────────────── no ────────────────────────▲
        mechanics, chapter = self.chapter.mechanics, self.card.chapter
        result = self.location("result", step)
        self.chapter.link(Edge(at, result, "roll", step, menu=mechanics.rolls(odds.types, chapter)))
        self.wait(at, "roll", step)
        if not self.is_using:
            if winning := mechanics.powers("win", odds.types, chapter):
                by_power = self.location()
                self.link(by_power, won, "win", step)
                self._powers(at, winning, by_power)
            if rerolling := mechanics.powers("reroll", odds.types, chapter):
                lost = self._rerolls(step, rerolling, at, lost)
        needed = self.variables.sum(odds.difficulty, self.arguments) if odds.difficulty else None
        wins = mechanics.wins(needed, odds.bonus, self.holds(odds.bonus_condition))
        forget = (Put(self.variables.total, mechanics.a_one),)
        self.link(result, won, "win", step, wins, forget)
        self.link(result, lost, "lose", step, negated(wins), forget)

    def _rerolls(self, step: Step, items: list[Card], roll: int, lost: int) -> int:
        before, asking = self.location(), self.location()
        is_open = any_of(map(self.chapter.mechanics.has_power, items))
        self.link(before, asking, "step", step, is_open)
        self.link(before, lost, "step", step, negated(is_open))
        self._powers(asking, items, roll)
        self.chapter.link(Edge(asking, lost, "no", step, move=NO))
        self.wait(asking, "reroll", step)
        return before

    def _powers(self, at: int, items: list[Card], after: int) -> None:
        for item in items:
            assert item.power
            first, guard = self._using().steps(item.power.cost, after), self.chapter.mechanics.has_power(item)
            self.chapter.link(Edge(at, first, "power", item, guard, move=Move("power", item=item.id)))

    def roll(self, at: int, step: Step, amount: Amount, against: Amount | None = None) -> tuple[int, Effects]:
        forget: Effects = ()
        for rolling, is_against in ((amount, False), (against, True)):
            if rolling is None or rolling.dice is None:
                continue
            rolled = self.location("result", step)
            self.chapter.link(
                Edge(at, rolled, "roll", step, menu=self.chapter.mechanics.dice(rolling.dice, is_against))
            )
            if forget:
                self._becomes(at, "roll", step)  # No item can be used between the two rolls of a test.
            else:
                self.wait(at, "roll", step)
            at = rolled
            forget += (Put(self.variables.rolled(is_against), 0),)
        return at, forget

    def total_within(self, amount: Amount, against: Amount | None, low: int | None, high: int | None) -> Guard:
        total = self.variables.sum(amount, self.arguments)
        if against:
            total = total.plus(self.variables.sum(against, self.arguments, is_against=True), -1)
        return self.variables.within(total, low, high)

    def change(self, at: int, step: Step, verb: ChangeVerb, counter: Written, amount: Amount, after: int) -> None:
        at, forget = self.roll(at, step, amount)
        effects, reaches = self._change(verb, counter, amount)
        set_off: list[Guard] = []
        for bound, guard in reaches.items():
            end = self.chapter.game.end_of(counter.value, bound, self.card.chapter)
            if guard is False or end is None or not end.steps:
                continue
            self.chapter.ends_met.add(end)
            if end not in self.ends:
                inside = replace(self, arguments={}, can_be_spent=False, ends=self.ends | {end})
                reached = self.location()
                self.link(at, reached, "step", step, guard, effects + forget)
                self.chapter.link(Edge(reached, inside.steps(end.steps, after), "bound", end))
                set_off.append(guard)
        self.link(at, after, "step", step, negated(any_of(set_off)), effects + forget)

    def changed(self, verb: ChangeVerb, counter: Written, amount: Amount) -> Effects | None:
        if amount.dice or counter.value in self.chapter.mechanics.counters_with_ends:
            return None
        return self._change(verb, counter, amount).effects

    def _change(self, verb: ChangeVerb, counter: Written, amount: Amount) -> Change:
        value = self.variables.sum(amount, self.arguments)
        if verb == "add":
            value = value_of(self.variables.counter(counter.value)).plus(value)
        return self.chapter.mechanics.change(counter.value, value)

    def draw(self, at: int, step: Step, clue: Written, after: int) -> None:
        drawn = self.chapter.game.clues.get(clue.value)
        if drawn is None or drawn in self.chapter.mechanics.damaged or drawn.chapter != self.card.chapter:
            self.chapter.link(Edge(at, self.chapter.unknown, "step"))
            return
        builder = replace(self, owner=drawn, arguments={}, can_be_spent=True, clues=(*self.clues, drawn))
        entry = builder.location("clue")
        self.link(at, entry, "step", step)
        end = builder.location() if drawn.choices or drawn.death else after
        first = builder.steps(drawn.steps, end)
        if drawn.is_kept:
            # `add_memory` makes it join the inventory.
            self.inventory.variable(drawn)
            self.variables.memory("drew", drawn)
            first = builder._within_limits(step, drawn, first)
        edge = self.chapter.link(Edge(entry, first, "step"))
        if drawn not in self.clues:
            self.chapter.note_draw(edge, drawn)
        if drawn.death:
            builder.death(end, drawn.death)
        elif drawn.choices:
            builder.options(end, drawn.choices, after)
            builder.wait(end, "choose")

    def gain(self, at: int, step: Step, clue: Written, after: int) -> None:
        gained = self.chapter.game.clues[clue.value]
        if gained in self.chapter.mechanics.damaged:
            self.chapter.link(Edge(at, self.chapter.unknown, "step"))
            return
        effects = self.inventory.gain(gained)
        self.link(at, self._within_limits(step, gained, after), "step", step, effects=effects)

    def _within_limits(self, step: Step, joined: Card, after: int) -> int:
        """Every limit held before the clue joined, so only those on its own tags can be passed."""
        for tag, most in reversed(self.chapter.game.rules.carry):
            if joined.is_tagged(tag.value):
                before = self.location()
                self._discard_above(most, before, step, tag.value, after)
                after = before
        return after

    def discard_any(self, at: int, step: Step, tag: str, after: int) -> None:
        self._discard_above(0, at, step, tag, after)

    def _discard_above(self, most: int, at: int, step: Step, tag: str, after: int) -> None:
        too_many = self.variables.within(self.inventory.count(tag), most + 1, None)
        if too_many is not False:
            choosing = self.location("discard", step)
            self.link(at, choosing, "step", step, too_many)
            self.chapter.link(Edge(choosing, after, "discard", step, menu=self.chapter.mechanics.discards(tag)))
        self.link(at, after, "step", step, negated(too_many))

    def holds(self, condition: Condition | None) -> Guard:
        return self.variables.guard(condition and condition.expression, self.arguments)

    def moved(self, track: Track, by: int) -> Effects:
        effects = self.chapter.mechanics.moved(track, by)
        if not (Moves(track, by).is_reward and self.can_be_spent and self.chapter.no_repeat):
            return effects
        if self.owner in self.clues[:-1]:
            # Through a counter's end a clue can be drawn while it is being read. That reading is never its first.
            is_repeat: Guard = True
        else:
            is_repeat = flag(self.variables.memory("again" if self.clues else "seen", self.owner))
        return (When(all_of([self.chapter.no_repeat, is_repeat]), (Note("no-repeat"),), effects),)

    def discarded(self, clue: Written) -> Effects:
        return self.inventory.lose(self.chapter.game.clues[clue.value])

    def all_discarded(self, tag: str) -> Effects:
        return self.inventory.lose_all(tag)
