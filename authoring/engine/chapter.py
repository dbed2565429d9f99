"""One chapter's part of the program while it is being built, and what play remembers of its cards and clues."""

from typing import NamedTuple

from authoring.base import limits
from authoring.engine.mechanics import Mechanics
from authoring.engine.program import Edge, Location, Program
from authoring.engine.variable import Memory
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Chapter
from authoring.language.logic import Effects, Guard, Put, When, Within, flag
from authoring.language.pieces import Hero
from authoring.language.scripts import CounterEnd


class EndUnderWay(NamedTuple):
    """Each hero's ends count apart. `hero` is None for a shared counter, and where it makes no difference."""

    end: CounterEnd
    hero: Hero | None


class Size:
    """The count of a program's locations, which refuses a game at the limit."""

    def __init__(self) -> None:
        self.locations = 0

    def grow(self, locations: int, chapter: Chapter, owner: Card | None) -> None:
        self.locations += locations
        if self.locations > limits.LOCATIONS:
            message = (
                "Counting each clue, routine and use of an item anew wherever it is done, "
                f"the game has over {limits.LOCATIONS:,} steps"
            )
            fix = "Have fewer clues, routines or counters' ends set off further ones."
            raise FaultsError([Finding("limit", message, (owner or chapter).span, fix, owner)])


class ChapterProgram:
    def __init__(self, program: Program, mechanics: Mechanics, written: Chapter, size: Size) -> None:
        self.program, self.mechanics, self.written, self.size = program, mechanics, written, size
        self.game, self.variables, self.number = program.game, program.variables, written.number
        self.unknown = self.add(Location("unknown", self.number, None, None))
        # By id, so that moving a card in its file changes nothing in the proof.
        cards = (card for card in written.cards if not self.game.is_repeat(card))
        self.cards = sorted(cards, key=lambda card: (len(card.id), card.id))
        self.entries = {card.id: self.add(Location("card", self.number, card, card)) for card in self.cards}
        self.start = self.unknown if written.misread else self.entries.get(written.start_id, self.unknown)
        self.no_repeat: Guard = self.game.rules.never_repeats_rewards
        """When rewards aren't repeated."""
        if not self.no_repeat and any(card.returns for card in self.cards):
            self.no_repeat = flag(self.variables.returned)
        self.ends_met: set[EndUnderWay] = set()
        """The ends that steps could set off, whether or not they were under way already. For `Sizer`."""
        self._draws: list[tuple[Edge, Card, Effects]] = []
        self._departures: list[tuple[Edge, Card]] = []
        self._going_back: dict[Card, list[int]] = {}

    def add(self, location: Location) -> int:
        self.program.locations.append(location)
        self.size.grow(1, self.written, location.owner)
        return len(self.program.locations) - 1

    def link(self, edge: Edge) -> Edge:
        self.program.locations[edge.source].edges.append(edge)
        return edge

    def note_draw(self, edge: Edge, clue: Card, first_time: Effects) -> None:
        """`add_memory` gives the edge what it does on the chapter's first draw of the clue, and what it remembers."""
        self._draws.append((edge, clue, first_time))

    def depart(self, edge: Edge, card: Card) -> None:
        """Links an edge by which play leaves this story card."""
        self._departures.append((self.link(edge), card))

    def leave(self, at: int, to: str, card: Card, guard: Guard = True) -> None:
        self.depart(Edge(at, self.entries.get(to, self.unknown), "leave", None, guard), card)

    def go_back(self, at: int, card: Card) -> None:
        """`link_ways_back` makes the edges, once it is known which cards lead to this one."""
        self._going_back.setdefault(card, []).append(at)

    def link_ways_back(self) -> None:
        """Only a card that goes back is told which was left last. Going back is leaving too, so the list grows."""
        last = self.variables.last
        positions = {card: position for position, card in enumerate(self.cards, 1)}
        linked: set[tuple[Card, Card]] = set()
        for edge, earlier in self._departures:
            card = self.program.locations[edge.target].card
            if edge.kind != "leave" or card not in self._going_back:
                continue
            position = positions[earlier]
            edge.effects += (Put(last, position),)
            if (card, earlier) not in linked:
                linked.add((card, earlier))
                for at in self._going_back[card]:
                    self.leave(at, earlier.id, card, Within(last, position, position))

    def add_memory(self) -> None:
        """Sets `seen`, `drew` and `again`, now that it is known which of them anything asks for."""
        variables = self.variables
        for edge, card in self._departures:
            if variables.remembers("seen", card):
                edge.effects = (Put(variables.memory("seen", card), 1), *edge.effects)
        for edge, clue, first_time in self._draws:
            later: Effects = (Put(variables.memory("again", clue), 1),) if variables.remembers("again", clue) else ()
            if first_time or later or variables.remembers("drew", clue):
                drew = variables.memory("drew", clue)
                edge.effects += (When(flag(drew), later, first_time), Put(drew, 1))
        shared = dict.fromkeys(clue for _, clue, _ in self._draws if clue.is_shared)
        kinds: tuple[Memory, ...] = ("drew", "again")
        forget = tuple(
            Put(variables.memory(kind, clue), 0) for clue in shared for kind in kinds if variables.remembers(kind, clue)
        )
        for edge, _ in self._departures:
            if edge.kind == "finish":
                edge.effects += forget
