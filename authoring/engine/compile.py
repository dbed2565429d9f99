"""Rules of play 1, 7 and 9: how play goes from card to card, and from chapter to chapter."""

from collections.abc import Collection, Iterable, Sequence

from authoring.base.collecting import no_garbage_collection
from authoring.engine.builder import Reading
from authoring.engine.mechanics import Mechanics
from authoring.engine.program import Edge, Location, Program
from authoring.engine.size import KnownSizes, Measuring, Size
from authoring.engine.variables import LAST, RETURNED, Variables
from authoring.language.conditions import Condition
from authoring.language.game import Card, Chapter, Game
from authoring.language.logic import Effects, Guard, Put, When, Within, flag
from authoring.language.moves import FINISH
from authoring.language.scripts import CounterEnd
from authoring.language.steps import Step


@no_garbage_collection()
def compile_game(game: Game, damaged: Collection[Card] = (), asked: Iterable[Condition] = ()) -> Program:
    """A game with reading or reference errors needs its index's damaged cards, which are left uncompiled.

    Play remembers only what some condition asks about, so any that will be `asked` later must be given now.
    """
    compiled_size(game, damaged)
    program = Program(game, Variables(game), [], [])
    compilers = _compilers(program, damaged, Size())
    for compiler in compilers:
        compiler.compile()
    claims = (claim.about for card in game.cards.values() if card not in damaged for claim in card.expect)
    for condition in (*asked, *(each for each in claims if isinstance(each, Condition))):
        program.variables.guard(condition.expression)
    for compiler in compilers:
        compiler.add_memory()
    return program


def compiled_size(game: Game, damaged: Collection[Card] = ()) -> int:
    """How many locations its program has. A game that is over the limit is refused, without being written out."""
    size = Size()
    for compiler in _compilers(Program(game, Variables(game), [], []), damaged, size):
        compiler.measure()
    return size.locations


def _compilers(program: Program, damaged: Collection[Card], size: Size) -> list["ChapterCompiler"]:
    mechanics = Mechanics(program.game, program.variables, damaged)
    compilers = [ChapterCompiler(program, mechanics, chapter, size) for chapter in program.game.chapters]
    program.starts += [compiler.start for compiler in compilers]
    return compilers


class ChapterCompiler:
    def __init__(self, program: Program, mechanics: Mechanics, chapter: Chapter, size: Size) -> None:
        self.program, self.mechanics, self.chapter, self.size = program, mechanics, chapter, size
        self.game, self.variables = program.game, program.variables
        self.unknown = self.add(Location("unknown", chapter.number, None, None))
        # By id, so that moving a card in its file changes nothing in the proof.
        cards = (card for card in chapter.cards if not self.game.is_repeat(card))
        self.cards = sorted(cards, key=lambda card: (len(card.id), card.id))
        self.entries = {card.id: self.add(Location("card", chapter.number, card, card)) for card in self.cards}
        self.start = self.unknown if chapter.misread else self.entries.get(chapter.start_id, self.unknown)
        has_returns = any(card.returns for card in self.cards)
        self.no_repeat: Guard = self.game.rules.never_repeats_rewards or (has_returns and flag(RETURNED))
        # Lists of steps wait here with their first and next location, so that long chains of draws need no recursion.
        self.todo: list[tuple[Sequence[Step], int, int, Reading]] = []
        self.ends_met: set[CounterEnd] = set()
        self.draws: list[tuple[Edge, Card]] = []
        self._leavings: list[tuple[Edge, Card]] = []
        self._going_back: dict[Card, list[int]] = {}

    def add(self, location: Location) -> int:
        self.program.locations.append(location)
        self.size.grow(1, self.chapter, location.owner)
        return len(self.program.locations) - 1

    def link(self, edge: Edge) -> Edge:
        self.program.locations[edge.source].edges.append(edge)
        return edge

    def compile(self) -> None:
        for card in self.cards:
            self._story_card(card)
            while self.todo:
                self._steps(*self.todo.pop())
        self._link_ways_back()

    def measure(self) -> None:
        """Compiles each list of steps once, and adds what it came to wherever it is done again in the same way."""
        known = KnownSizes()
        for card in self.cards:
            self._story_card(card)
            under_way: list[Measuring] = []
            while self.todo:
                steps, at, after, reading = self.todo.pop()
                shape = (steps[0], *reading.arguments.items(), reading.is_using)
                if found := known.find(shape, reading.ends):
                    self.size.grow(found[0], self.chapter, reading.owner)
                    self.ends_met |= found[1]
                else:
                    under_way.append(Measuring(shape, reading.ends, len(self.todo), self.size.locations, self.ends_met))
                    self.ends_met = set()
                    self._steps(steps, at, after, reading)
                while under_way and under_way[-1].others_waiting == len(self.todo):
                    done = under_way.pop()
                    known.add(done.shape, done.ends, frozenset(self.ends_met), self.size.locations - done.size_before)
                    self.ends_met |= done.ends_met_before

    def _steps(self, steps: Sequence[Step], at: int, after: int, reading: Reading) -> None:
        for count, step in enumerate(steps, 1):
            following = after if count == len(steps) else reading.location()
            step.compile(reading, at, following)
            at = following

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
            effects = (Put(RETURNED, 0), Put(LAST, 0))
            self._leavings.append((self.link(Edge(end, target, "finish", card, effects=effects, move=FINISH)), card))
        reading.wait(end, "choose")

    def leave(self, at: int, id: str, card: Card, guard: Guard = True) -> None:
        self._leavings.append((self.link(Edge(at, self.entries.get(id, self.unknown), "leave", None, guard)), card))

    def go_back(self, at: int, card: Card) -> None:
        self._going_back.setdefault(card, []).append(at)

    def _link_ways_back(self) -> None:
        """Only a card that goes back is told which was left last. Going back to one gives it one more to go back to."""
        positions = {card: position for position, card in enumerate(self.cards, 1)}
        linked: set[tuple[Card, Card]] = set()
        for edge, earlier in self._leavings:
            card = self.program.locations[edge.target].card
            if edge.kind == "leave" and card in self._going_back:
                position = positions[earlier]
                edge.effects += (Put(LAST, position),)
                for at in () if (card, earlier) in linked else self._going_back[card]:
                    self.leave(at, earlier.id, card, Within(LAST, position, position))
                linked.add((card, earlier))

    def add_memory(self) -> None:
        """Sets `seen` and `drew`, now that it is known which of them anything asks for."""
        index = self.variables.index
        for edge, card in self._leavings:
            if ("seen", card.id) in index:
                edge.effects = (Put(index["seen", card.id], 1), *edge.effects)
        for edge, clue in self.draws:
            first: Effects = (Put(index["has", clue.id], 1),) if clue.is_kept else ()
            again: Effects = (Put(index["again", clue.id], 1),) if ("again", clue.id) in index else ()
            if first or again or ("drew", clue.id) in index:
                drew = self.variables.flag("drew", clue.id)
                edge.effects = (When(flag(drew), again, first), Put(drew, 1))
