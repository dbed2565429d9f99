"""What the runner asks of a simulated player. A policy only decides; the runner samples what is left to chance."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

import numpy as np

from authoring.analysis.simulation.vector_state import Group, Indexes, Mask, VectorState
from authoring.engine.program import Action, Edge, EdgeKind, Program
from authoring.language.game import Card

DECISIONS: tuple[EdgeKind, ...] = ("option", "yes", "no", "finish", "combine", "guess")
"""The kinds of edge that a policy chooses among. Items and powers are considered before that."""
Open = list[Mask | None]
"""For each edge, the plays for which it is open; None for all."""
MenuChooser = Callable[[Group], Indexes | None]
"""Gives each play's choice in a menu, or None if the menu has only one."""


class Table(NamedTuple):
    """What a policy can see: the plays' variables, and which have `met` each card and clue in this chapter."""

    program: Program
    state: VectorState
    met: Mapping[Card, Mask]
    random: np.random.Generator


class Policy(Protocol):
    uses_items: bool
    """If not, `wants_to_use` is never asked."""

    def start_chapter(self) -> None: ...

    def wants_to_use(self, edge: Edge, action: Action, group: Group, open: Open) -> Mask:
        """Which plays use this item or its power now. All of them could."""

    def choose(self, edges: list[Edge], group: Group, open: Open) -> Indexes:
        """For each play the index of the edge that it takes, or one past the last if none is open."""

    def menu_chooser(self, edge: Edge) -> MenuChooser:
        """Which booster to put up for a roll, which clue to discard, which party to form, or which hero to send."""

    def took(self, edge: Edge, group: Group) -> None:
        """These plays take the edge that they chose."""

    def died(self, group: Group) -> None: ...


PolicyMaker = Callable[[Table], Policy]
