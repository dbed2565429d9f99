"""Rules of play 1, 2 and 7 to 9: how reading flows through cards, clues and chapters.

A clue is compiled anew at each `draw`, so that a place alone says what is still to be done.
"""

from collections.abc import Sequence
from typing import NamedTuple

from authoring.base import limits
from authoring.base.spans import Written
from authoring.engine.logic import Effects, Guard, all_of, any_of, flag, negated
from authoring.engine.mechanics import Mechanics
from authoring.engine.program import Edge, Location, Program
from authoring.engine.variables import LAST, PSYCHIC, RETURNED, TOTAL, Variables
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Chapter, Death, Game
from authoring.language.steps import (
    Challenge,
    ChangeCounters,
    Discard,
    Draw,
    Goto,
    If,
    May,
    MoveTrack,
    Option,
    Pick,
    Step,
)


def compile_game(game: Game) -> Program:
    """The game must have been through the reference checks, which mark what is damaged."""
    program = Program(game, Variables(game), [], [])
    mechanics = Mechanics(game, program.variables)
    compilers = [_ChapterCompiler(program, mechanics, chapter) for chapter in game.chapters]
    program.starts += [compiler.start for compiler in compilers]
    for compiler in compilers:
        compiler.compile()
    return program


class _Reading(NamedTuple):
    """What is being read, and when its rewards are spent."""

    card: Card
    owner: Card
    spent: Guard


class _ChapterCompiler:
    def __init__(self, program: Program, mechanics: Mechanics, chapter: Chapter) -> None:
        self.program, self.mechanics, self.chapter = program, mechanics, chapter
        self.game, self.variables = program.game, program.variables
        self.unknown = self.add(Location("unknown", chapter.number, None, None))
        self.cards = [card for card in chapter.cards if self.game.cards[card.id] is card]
        self.entries = {card.id: self.add(Location("card", chapter.number, card, card)) for card in self.cards}
        self.start = self.unknown if chapter.damaged else self.entries.get(chapter.start_id, self.unknown)
        self.positions = {card.id: position for position, card in enumerate(self.cards)}
        self.asked = {(fact.verb, fact.id) for card in chapter.everything for fact in card.facts()}
        has_returns = any(card.returns for card in self.cards)
        self.no_repeat: Guard = self.game.rules.no_repeat_rewards == "always" or (has_returns and flag(RETURNED))
        # Lists of steps wait here with their first and next place, so that long chains of draws need no recursion.
        self.todo: list[tuple[Sequence[Step], int, int, _Reading]] = []
        self.going_back: dict[Card, int] = {}
        self.comes_from: dict[Card, list[Card]] = {}

    def add(self, node: Location) -> int:
        self.program.locations.append(node)
        if len(self.program.locations) > limits.LOCATIONS:
            message = f"Counting each clue anew wherever it is drawn, the game has over {limits.LOCATIONS:,} steps"
            span = node.owner.span if node.owner else self.chapter.span
            fix = "Have fewer clues draw the same further clues."
            raise FaultsError([Finding("limit", message, span, fix, node.owner)])
        return len(self.program.locations) - 1

    def node(self, reading: _Reading, role: str = "step", part: Step | None = None) -> int:
        return self.add(Location(role, self.chapter.number, reading.card, reading.owner, part))

    def link(self, edge: Edge) -> None:
        self.program.locations[edge.source].edges.append(edge)

    def wait(self, at: int, role: str, part: Step | None = None) -> None:
        self.program.locations[at].role, self.program.locations[at].part = role, part
        menu = self.mechanics.menu(None, self.chapter.number)
        if menu.actions:
            self.link(Edge(at, at, "use", menu=menu))

    def compile(self) -> None:
        for card in self.cards:
            self.story_card(card)
            while self.todo:
                self.steps(*self.todo.pop())
        self.deaths_that_go_back()

    def later(self, steps: Sequence[Step], after: int, reading: _Reading) -> int:
        """The place at which these steps start; they go on to `after`."""
        if not steps:
            return after
        first = self.node(reading)
        self.todo.append((steps, first, after, reading))
        return first

    def spent(self, owner: Card, kind: str) -> Guard:
        rewards = any(isinstance(part, MoveTrack) and part.is_reward for part in owner.parts)
        if not rewards or self.no_repeat is False:
            return False
        return all_of([self.no_repeat, flag(self.variables.flag(kind, owner.id))])

    def story_card(self, card: Card) -> None:
        entry = self.entries[card.id]
        if card.damaged:
            self.link(Edge(entry, self.unknown, "step"))
            return
        reading = _Reading(card, card, self.spent(card, "seen"))
        end = self.node(reading)
        self.link(Edge(entry, self.later(card.steps, end, reading), "step"))
        if card.death:
            self.death(card.death, end, reading)
            return
        self.options(card.choices, end, None, reading)
        self.options(card.returns, end, None, reading)
        if card.finishes:
            goes_on = card.goal and self.chapter.number < len(self.game.chapters)
            target = self.program.starts[self.chapter.number] if goes_on else self.node(reading, "over")
            self.link(Edge(end, target, "finish", card, effects=(("set", RETURNED, 0),), move="finish"))
        self.wait(end, "choose")

    def options(self, options: list[Option], at: int, after: int | None, reading: _Reading) -> None:
        guards = {option: self.variables.guard(option.condition and option.condition.expression) for option in options}
        fallbacks = [option for option in options if option.condition and option.condition.expression is None]
        if fallbacks:
            none_open = negated(any_of(guard for option, guard in guards.items() if option not in fallbacks))
            guards |= dict.fromkeys(fallbacks, none_open)
        for option in options:
            if option.to:
                onward = self.node(reading)
                self.leave(onward, option.to, reading.card)
            else:
                onward = self.node(reading, "stop") if after is None else after
            effects = (("set", RETURNED, 1),) if option.kind == "return" else ()
            first = self.later(option.steps, onward, reading)
            self.link(Edge(at, first, "option", option, guards[option], effects, option.move))

    def leave(self, at: int, to: Written | Card, card: Card, guard: Guard = True) -> None:
        id = to.id if isinstance(to, Card) else to.value
        effects: Effects = ()
        if ("seen", card.id) in self.asked or ("seen", card.id) in self.variables.index:
            effects += (("set", self.variables.flag("seen", card.id), 1),)
        target = self.game.cards[id] if id in self.entries else None
        if target and target.death and target.death.to is None:
            effects += (("set", LAST, self.positions[card.id]),)
            if card not in self.comes_from.setdefault(target, []):
                self.comes_from[target].append(card)
        self.link(Edge(at, self.entries.get(id, self.unknown), "leave", None, guard, effects))

    def death(self, death: Death, at: int, reading: _Reading) -> None:
        leaving = self.node(reading)
        self.link(Edge(at, leaving, "death", death, effects=(("add", PSYCHIC, death.psychic),)))
        if death.to or reading.owner is not reading.card:
            self.leave(leaving, death.to or reading.card, reading.card)
        else:
            self.going_back[reading.card] = leaving

    def deaths_that_go_back(self) -> None:
        """Going back can land on another such death, which then has one more card to go back to."""
        linked = dict.fromkeys(self.going_back, 0)
        while waiting := [card for card in linked if linked[card] < len(self.comes_from.get(card, ()))]:
            for card in waiting:
                for earlier in self.comes_from[card][linked[card] :]:
                    position = self.positions[earlier.id]
                    self.leave(self.going_back[card], earlier, card, ("in", LAST, position, position))
                    linked[card] += 1

    def steps(self, steps: Sequence[Step], at: int, after: int, reading: _Reading) -> None:
        for count, step in enumerate(steps, 1):
            following = after if count == len(steps) else self.node(reading)
            self.step(step, at, following, reading)
            at = following

    def step(self, step: Step, at: int, after: int, reading: _Reading) -> None:
        if isinstance(step, Draw):
            self.draw(step, at, after, reading.card)
        elif isinstance(step, Challenge):
            self.challenge(step, at, after, reading)
        elif isinstance(step, Goto):
            self.leave(at, step.card, reading.card)
        elif isinstance(step, If):
            guard = self.variables.guard(step.condition.expression)
            self.link(Edge(at, self.later(step.then, after, reading), "then", step, guard))
            self.link(Edge(at, self.later(step.otherwise, after, reading), "else", step, negated(guard)))
        elif isinstance(step, May):
            self.ask(at, "ask", step, self.later(step.then, after, reading), after)
        elif isinstance(step, Pick):
            self.options(step.options, at, after, reading)
            self.wait(at, "choose", step)
        else:
            self.link(Edge(at, after, "step", step, effects=self.effects(step, reading)))

    def effects(self, step: Step, reading: _Reading) -> Effects:
        if isinstance(step, Discard):
            return (("set", self.variables.flag("has", step.clue.value), 0),)
        if not isinstance(step, MoveTrack | ChangeCounters):
            return ()
        effects = self.mechanics.change(step)
        if isinstance(step, MoveTrack) and step.is_reward and reading.spent is not False:
            return (("if", reading.spent, (("note", "no-repeat"),), effects),)
        return effects

    def ask(self, at: int, role: str, step: Step, yes: int, no: int) -> None:
        self.link(Edge(at, yes, "yes", step, move="yes"))
        self.link(Edge(at, no, "no", step, move="no"))
        self.wait(at, role, step)

    def challenge(self, step: Challenge, at: int, after: int, reading: _Reading) -> None:
        roll = self.node(reading) if step.optional else at
        if step.optional:
            self.ask(at, "ask", step, roll, after)
        result = self.node(reading, "result", step)
        self.link(Edge(roll, result, "roll", step, menu=self.mechanics.menu(step.type.value, self.chapter.number)))
        self.wait(roll, "roll", step)
        after_loss = roll if step.retry == "must" else after
        if step.retry == "may":
            after_loss = self.node(reading)
            self.ask(after_loss, "retry", step, roll, after)
        wins, forget = self.mechanics.wins(step), (("set", TOTAL, self.mechanics.a_one),)
        self.link(Edge(result, self.later(step.win, after, reading), "win", step, wins, forget))
        self.link(Edge(result, self.later(step.lose, after_loss, reading), "lose", step, negated(wins), forget))

    def draw(self, step: Draw, at: int, after: int, card: Card) -> None:
        clue = self.game.clues.get(step.clue.value)
        if clue is None or clue.damaged or clue.chapter != self.chapter.number:
            self.link(Edge(at, self.unknown, "step"))
            return
        reading = _Reading(card, clue, self.spent(clue, "again"))
        entry = self.node(reading, "clue")
        self.link(Edge(at, entry, "step", step))
        end = self.node(reading) if clue.choices or clue.death else after
        self.link(Edge(entry, self.later(clue.steps, end, reading), "step", effects=self.drawing(clue, reading)))
        if clue.death:
            self.death(clue.death, end, reading)
        elif clue.choices:
            self.options(clue.choices, end, after, reading)
            self.wait(end, "choose")

    def drawing(self, clue: Card, reading: _Reading) -> Effects:
        first: Effects = (("set", self.variables.flag("has", clue.id), 1),) if clue.is_kept else ()
        again: Effects = () if reading.spent is False else (("set", self.variables.flag("again", clue.id), 1),)
        if not (first or again or ("drew", clue.id) in self.asked):
            return ()
        drew = self.variables.flag("drew", clue.id)
        return ("if", flag(drew), again, first), ("set", drew, 1)
