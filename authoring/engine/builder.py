"""Rules of play 2 and 8, and the pieces that steps are compiled from.

A clue is compiled anew at each `draw`, so that a location alone says what is still to be done.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from authoring.base.spans import Written
from authoring.engine.program import Edge, Location, Role
from authoring.engine.variables import PSYCHIC, RETURNED, TOTAL
from authoring.language.conditions import Condition
from authoring.language.game import Card, Death
from authoring.language.logic import Add, Effects, Guard, Note, Put, When, all_of, any_of, flag, negated
from authoring.language.moves import NO, YES
from authoring.language.steps import Option, Step
from authoring.language.steps.base import Moves, Track
from authoring.language.steps.building import Bonus, Decision, SilentKind

if TYPE_CHECKING:
    from authoring.engine.compile import ChapterCompiler


class Reading:
    """The builder for the steps of `owner`, while the story card `card` is being read."""

    def __init__(self, chapter: ChapterCompiler, card: Card, owner: Card, can_be_spent: bool = True) -> None:
        self.chapter, self.card, self.owner = chapter, card, owner
        self.variables, self.mechanics = chapter.variables, chapter.mechanics
        self.spent: Guard = False
        legs = (leg for part in owner.parts for way in part.ways() for leg in way)
        if can_be_spent and chapter.no_repeat and any(isinstance(leg, Moves) and leg.is_reward for leg in legs):
            repeated = self.variables.flag("seen" if owner is card else "again", owner.id)
            self.spent = all_of([chapter.no_repeat, flag(repeated)])

    def location(self, role: Role = "step", part: Step | None = None) -> int:
        return self.chapter.add(Location(role, self.card.chapter, self.card, self.owner, part))

    def steps(self, steps: Sequence[Step], after: int) -> int:
        if not steps:
            return after
        first = self.location()
        self.chapter.todo.append((steps, first, after, self))
        return first

    def link(self, at: int, to: int, kind: SilentKind, step: Step, guard: Guard = True, effects: Effects = ()) -> None:
        self.chapter.link(Edge(at, to, kind, step, guard, effects))

    def wait(self, at: int, role: Role, part: Step | None = None) -> None:
        location = self.chapter.program.locations[at]
        location.role, location.part = role, part
        menu = self.mechanics.uses(self.card.chapter, lambda item: Reading(self.chapter, self.card, item, False))
        if menu.actions:
            self.chapter.link(Edge(at, at, "use", menu=menu))

    def ask(self, at: int, role: Decision, step: Step, yes: int, no: int) -> None:
        self.chapter.link(Edge(at, yes, "yes", step, move=YES))
        self.chapter.link(Edge(at, no, "no", step, move=NO))
        self.wait(at, role, step)

    def pick(self, at: int, step: Step, options: Sequence[Option], after: int) -> None:
        self.options(at, options, after)
        self.wait(at, "choose", step)

    def options(self, at: int, options: Sequence[Option], after: int | None) -> None:
        guards = {option: self.holds(option.condition) for option in options}
        fallbacks = [option for option in options if option.condition and option.condition.expression is None]
        if fallbacks:
            none_open = negated(any_of(guard for option, guard in guards.items() if option not in fallbacks))
            guards |= dict.fromkeys(fallbacks, none_open)
        for option in options:
            if option.to:
                onward = self.location()
                self.leave(onward, option.to)
            else:
                onward = self.location("stop") if after is None else after
            effects = (Put(RETURNED, 1),) if option.kind == "return" else ()
            first = self.steps(option.steps, onward)
            self.chapter.link(Edge(at, first, "option", option, guards[option], effects, option.as_move))

    def leave(self, at: int, to: Written) -> None:
        self.chapter.leave(at, to.value, self.card)

    def death(self, at: int, death: Death) -> None:
        leaving = self.location()
        self.chapter.link(Edge(at, leaving, "death", death, effects=(Add(PSYCHIC, death.psychic),)))
        if death.to or self.owner is not self.card:
            self.chapter.leave(leaving, death.to.value if death.to else self.card.id, self.card)
        else:
            self.chapter.going_back[self.card] = leaving

    def challenge_roll(self, at: int, step: Step, type: Written, bonus: Bonus, won: int, lost: int) -> None:
        result = self.location("result", step)
        self.chapter.link(Edge(at, result, "roll", step, menu=self.mechanics.rolls(type.value, self.card.chapter)))
        self.wait(at, "roll", step)
        wins, forget = self.mechanics.wins(*bonus), (Put(TOTAL, self.mechanics.a_one),)
        self.link(result, won, "win", step, wins, forget)
        self.link(result, lost, "lose", step, negated(wins), forget)

    def draw(self, at: int, step: Step, clue: Written, after: int) -> None:
        drawn = self.chapter.game.clues.get(clue.value)
        if drawn is None or drawn in self.mechanics.damaged or drawn.chapter != self.card.chapter:
            self.chapter.link(Edge(at, self.chapter.unknown, "step"))
            return
        reading = Reading(self.chapter, self.card, drawn)
        entry = reading.location("clue")
        self.link(at, entry, "step", step)
        end = reading.location() if drawn.choices or drawn.death else after
        self.chapter.link(Edge(entry, reading.steps(drawn.steps, end), "step", effects=reading.drawing()))
        if drawn.death:
            reading.death(end, drawn.death)
        elif drawn.choices:
            reading.options(end, drawn.choices, after)
            reading.wait(end, "choose")

    def drawing(self) -> Effects:
        clue = self.owner
        first: Effects = (Put(self.variables.flag("has", clue.id), 1),) if clue.is_kept else ()
        again: Effects = () if self.spent is False else (Put(self.variables.flag("again", clue.id), 1),)
        if not (first or again or ("drew", clue.id) in self.chapter.asked):
            return ()
        drew = self.variables.flag("drew", clue.id)
        return When(flag(drew), again, first), Put(drew, 1)

    def holds(self, condition: Condition | None) -> Guard:
        return self.variables.guard(condition and condition.expression)

    def moved(self, track: Track, by: int) -> Effects:
        effects = self.mechanics.moved(track, by)
        if Moves(track, by).is_reward and self.spent is not False:
            return (When(self.spent, (Note("no-repeat"),), effects),)
        return effects

    def added(self, counter: Written, amount: int) -> Effects:
        return (Add(self.variables.counter(counter.value), amount),)

    def set_to(self, counter: Written, amount: int) -> Effects:
        index = self.variables.counter(counter.value)
        variable = self.variables.all[index]
        return (Put(index, min(max(amount, variable.low), variable.high)),)

    def discarded(self, clue: Written) -> Effects:
        return (Put(self.variables.flag("has", clue.value), 0),)
