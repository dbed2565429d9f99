"""Rules of play 1, 7 and 9: how play goes from card to card, and from chapter to chapter."""

from collections.abc import Collection, Sequence

from authoring.base import limits
from authoring.engine.builder import Reading
from authoring.engine.mechanics import Mechanics
from authoring.engine.program import Edge, Location, Program
from authoring.engine.variables import LAST, RETURNED, Variables
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Chapter, Game
from authoring.language.logic import Effects, Guard, Put, Within, flag
from authoring.language.moves import FINISH
from authoring.language.steps import Step


def compile_game(game: Game, damaged: Collection[Card] = ()) -> Program:
    """A game with reading or reference errors needs its index's damaged cards, which are left uncompiled."""
    program = Program(game, Variables(game), [], [])
    mechanics = Mechanics(game, program.variables, damaged)
    compilers = [ChapterCompiler(program, mechanics, chapter) for chapter in game.chapters]
    program.starts += [compiler.start for compiler in compilers]
    for compiler in compilers:
        compiler.compile()
    return program


class ChapterCompiler:
    def __init__(self, program: Program, mechanics: Mechanics, chapter: Chapter) -> None:
        self.program, self.mechanics, self.chapter = program, mechanics, chapter
        self.game, self.variables = program.game, program.variables
        self.unknown = self.add(Location("unknown", chapter.number, None, None))
        self.cards = [card for card in chapter.cards if self.game.cards[card.id] is card]
        self.entries = {card.id: self.add(Location("card", chapter.number, card, card)) for card in self.cards}
        self.start = self.unknown if chapter.misread else self.entries.get(chapter.start_id, self.unknown)
        self.positions = {card.id: position for position, card in enumerate(self.cards)}
        self.asked = {(fact.verb, fact.id) for card in chapter.everything for fact in card.facts()}
        has_returns = any(card.returns for card in self.cards)
        self.no_repeat: Guard = self.game.rules.no_repeat_rewards == "always" or (has_returns and flag(RETURNED))
        # Lists of steps wait here with their first and next location, so that long chains of draws need no recursion.
        self.todo: list[tuple[Sequence[Step], int, int, Reading]] = []
        self.going_back: dict[Card, int] = {}
        self.comes_from: dict[Card, list[Card]] = {}

    def add(self, location: Location) -> int:
        self.program.locations.append(location)
        if len(self.program.locations) > limits.LOCATIONS:
            message = f"Counting each clue anew wherever it is drawn, the game has over {limits.LOCATIONS:,} steps"
            span = location.owner.span if location.owner else self.chapter.span
            fix = "Have fewer clues draw the same further clues."
            raise FaultsError([Finding("limit", message, span, fix, location.owner)])
        return len(self.program.locations) - 1

    def link(self, edge: Edge) -> None:
        self.program.locations[edge.source].edges.append(edge)

    def compile(self) -> None:
        for card in self.cards:
            self._story_card(card)
            while self.todo:
                steps, at, after, reading = self.todo.pop()
                for count, step in enumerate(steps, 1):
                    following = after if count == len(steps) else reading.location()
                    step.compile(reading, at, following)
                    at = following
        self._deaths_that_go_back()

    def _story_card(self, card: Card) -> None:
        entry = self.entries[card.id]
        if card in self.mechanics.damaged:
            self.link(Edge(entry, self.unknown, "step"))
            return
        reading = Reading(self, card, card)
        end = reading.location()
        self.link(Edge(entry, reading.steps(card.steps, end), "step"))
        if card.death:
            reading.death(end, card.death)
            return
        reading.options(end, card.choices, None)
        reading.options(end, card.returns, None)
        if card.finishes:
            goes_on = card.goal and self.chapter.number < len(self.game.chapters)
            target = self.program.starts[self.chapter.number] if goes_on else reading.location("over")
            self.link(Edge(end, target, "finish", card, effects=(Put(RETURNED, 0),), move=FINISH))
        reading.wait(end, "choose")

    def leave(self, at: int, id: str, card: Card, guard: Guard = True) -> None:
        effects: Effects = ()
        if ("seen", card.id) in self.asked or ("seen", card.id) in self.variables.index:
            effects += (Put(self.variables.flag("seen", card.id), 1),)
        target = self.game.cards[id] if id in self.entries else None
        if target and target.death and target.death.to is None:
            effects += (Put(LAST, self.positions[card.id]),)
            if card not in self.comes_from.setdefault(target, []):
                self.comes_from[target].append(card)
        self.link(Edge(at, self.entries.get(id, self.unknown), "leave", None, guard, effects))

    def _deaths_that_go_back(self) -> None:
        """Going back can land on another such death, which then has one more card to go back to."""
        linked = dict.fromkeys(self.going_back, 0)
        while waiting := [card for card in linked if linked[card] < len(self.comes_from.get(card, ()))]:
            for card in waiting:
                for earlier in self.comes_from[card][linked[card] :]:
                    position = self.positions[earlier.id]
                    self.leave(self.going_back[card], earlier.id, card, Within(LAST, position, position))
                    linked[card] += 1
