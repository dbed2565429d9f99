"""The compiled form of a game."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from authoring.base.ordering import reverse_postorder
from authoring.engine.logic import Effects, Guard
from authoring.engine.variables import Variables
from authoring.language.game import Card, Death, Game
from authoring.language.steps import Option, Step

WAITING_ROLES = frozenset(("choose", "ask", "retry", "roll", "stop"))


class Action(NamedTuple):
    move: str | None
    guard: Guard
    effects: Effects


@dataclass(eq=False, slots=True)
class Menu:
    """Moves that many places share: the rolls of one challenge type, or using an item."""

    name: str
    actions: list[Action]


@dataclass(eq=False, slots=True)
class Edge:
    """A way from one place to another, made by `origin`. With a menu, it is one way for each of the menu's actions.

    `kind` is `step`, `then`, `else`, `option`, `yes`, `no`, `roll`, `win`, `lose`, `use`, `death`, `leave` or `finish`.
    """

    source: int
    target: int
    kind: str
    origin: Step | Option | Death | Card | None = None
    guard: Guard = True
    effects: Effects = ()
    move: str | None = None
    menu: Menu | None = None

    @property
    def is_return(self) -> bool:
        return isinstance(self.origin, Option) and self.origin.kind == "return"

    @property
    def actions(self) -> list[Action]:
        return self.menu.actions if self.menu else [Action(self.move, self.guard, self.effects)]


@dataclass(eq=False, slots=True)
class Location:
    """A place in play: at `owner` (a card or clue), while the story card `card` is being read.

    Play waits for a move at `choose`, `ask`, `retry`, `roll` and `stop`, which has none. It passes through `card`,
    `clue`, `step` and `result`, where exactly one edge is open. It ends at `over`, and at `unknown`, which stands for
    whatever an error has made unreadable.
    """

    role: str
    chapter: int
    card: Card | None
    owner: Card | None
    part: Step | None = None
    edges: list[Edge] = field(default_factory=list)

    @property
    def waits(self) -> bool:
        return self.role in WAITING_ROLES


@dataclass(eq=False)
class Program:
    game: Game
    variables: Variables
    locations: list[Location]
    starts: list[int]
    """The first place of each chapter."""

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
        """Each place's rank in story order (reverse postorder), in which sweeps converge fastest."""
        reached = reverse_postorder(
            self.starts[:1], lambda index: (edge.target for edge in self.locations[index].edges)
        )
        everything = dict.fromkeys([*reached, *range(len(self.locations))])
        ranks = [0] * len(self.locations)
        for rank, index in enumerate(sorted(everything, key=lambda index: self.locations[index].chapter)):
            ranks[index] = rank
        return ranks
