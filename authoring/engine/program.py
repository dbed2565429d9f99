"""The compiled form of a game: locations, joined by edges with guards and effects."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from authoring.base.ordering import reverse_postorder
from authoring.engine.variables import NO_ARGUMENTS, Arguments, Variables
from authoring.language.amounts import Dice
from authoring.language.game import Card, Death, Game
from authoring.language.logic import Effects, Guard
from authoring.language.moves import Move
from authoring.language.scripts import CounterEnd
from authoring.language.steps import Option, Part, Step
from authoring.language.steps.building import Decision, SilentKind

Chance = Literal["roll"]
"""The dice choose, by the weights of the actions."""
Passing = Literal["card", "clue", "step", "result", "loop"]
"""Exactly one edge is open, and play takes it without a move."""
Final = Literal["over", "unknown"]
"""`unknown` stands for whatever an error has made unreadable."""
Role = Decision | Chance | Passing | Final
EdgeKind = (
    SilentKind | Literal["option", "yes", "no", "roll", "use", "power", "discard", "bound", "death", "leave", "finish"]
)
_WAITING = frozenset((*get_args(Decision), *get_args(Chance)))


class Action(NamedTuple):
    """A roll's `weight` is in how many ways the dice can fall so."""

    move: Move | None
    guard: Guard
    effects: Effects
    weight: int = 1


@dataclass(eq=False, slots=True)
class Menu:
    """Moves that many locations share: rolls of the same `dice`, using an item, or discarding one."""

    name: str
    actions: list[Action]
    dice: Dice | None = None

    @property
    def canonical_actions(self) -> list[Action]:
        """In an order that doesn't depend on that of the clues in the files."""
        return sorted(self.actions, key=lambda action: (action.move and action.move.item) or "")


@dataclass(eq=False, slots=True)
class Edge:
    """A way from one location to another, made by `origin`. With a menu, it is one way for each of its actions."""

    source: int
    target: int
    kind: EdgeKind
    origin: Part | Death | Card | CounterEnd | None = None
    guard: Guard = True
    effects: Effects = ()
    move: Move | None = None
    menu: Menu | None = None
    branch: int | None = None
    """Which of its origin's branches it leads into."""

    @property
    def is_return(self) -> bool:
        return isinstance(self.origin, Option) and self.origin.kind == "return"

    def canonical_key(self) -> str:
        """Sorts a location's edges so that the order of the clues in the files doesn't show."""
        return (self.move and self.move.item) or ""

    @property
    def actions(self) -> list[Action]:
        return self.menu.actions if self.menu else [Action(self.move, self.guard, self.effects)]


@dataclass(eq=False, slots=True)
class Location:
    """A point in play: at `owner` (a card or clue), while the story card `card` is being read."""

    role: Role
    chapter: int
    card: Card | None
    owner: Card | None
    part: Step | None = None
    edges: list[Edge] = field(default_factory=list)
    arguments: Arguments = field(default_factory=lambda: NO_ARGUMENTS)
    """What the parameters in its edges' conditions and amounts stand for."""

    @property
    def waits(self) -> bool:
        return self.role in _WAITING

    @property
    def can_recur(self) -> bool:
        """Every loop that takes no move passes such a location."""
        return self.role in ("card", "loop")


@dataclass(eq=False)
class Program:
    game: Game
    variables: Variables
    locations: list[Location]
    starts: list[int]
    """The first location of each chapter."""

    @cached_property
    def incoming(self) -> list[list[Edge]]:
        incoming: list[list[Edge]] = [[] for _ in self.locations]
        for node in self.locations:
            for edge in node.edges:
                incoming[edge.target].append(edge)
        return incoming

    @cached_property
    def by_chapter(self) -> dict[int, list[int]]:
        chapters: dict[int, list[int]] = {}
        for index, node in enumerate(self.locations):
            chapters.setdefault(node.chapter, []).append(index)
        return chapters

    @cached_property
    def order(self) -> list[int]:
        """Each location's rank in story order (reverse postorder), in which sweeps converge fastest."""

        def onward(index: int) -> Iterator[int]:
            # What is visited last comes first, so a loop's body or a use is settled before what follows it.
            location = self.locations[index]
            edges = location.edges[::-1] if location.role == "loop" else location.edges
            return (edge.target for edge in (sorted(edges, key=Edge.canonical_key) if location.waits else edges))

        reached = reverse_postorder(self.starts[:1], onward)
        everything = dict.fromkeys([*reached, *range(len(self.locations))])
        ranks = [0] * len(self.locations)
        for rank, index in enumerate(sorted(everything, key=lambda index: self.locations[index].chapter)):
            ranks[index] = rank
        return ranks
