"""The `random` player."""

import numpy as np

from authoring.analysis.simulation.policies.base import MenuChooser, Open, Table
from authoring.analysis.simulation.policies.menus import menu_chooser
from authoring.analysis.simulation.vector_state import Group, Indexes, Mask
from authoring.engine.program import Action, Edge


class UniformPolicy:
    """Takes each open move with equal chance, and uses no items or powers."""

    uses_items = False

    def __init__(self, table: Table) -> None:
        self.table = table

    def wants_to_use(self, edge: Edge, action: Action, group: Group, open: Open) -> Mask:
        return np.zeros(len(group), np.bool_)

    def choose(self, edges: list[Edge], group: Group, open: Open) -> Indexes:
        if all(mask is None for mask in open):
            return (self.table.random.random(len(group)) * len(edges)).astype(np.int32)
        return any_one(as_masks(open, group), group, self.table.random)

    def menu_chooser(self, edge: Edge) -> MenuChooser:
        return menu_chooser(self.table, edge, worth=lambda _: 0)

    def start_chapter(self) -> None:
        pass

    def took(self, edge: Edge, group: Group) -> None:
        pass

    def died(self, group: Group) -> None:
        pass


def as_masks(open: Open, group: Group) -> list[Mask]:
    return [np.ones(len(group), np.bool_) if mask is None else mask for mask in open]


def any_one(masks: list[Mask], group: Group, random: np.random.Generator) -> Indexes:
    """For each play, one of the masks that have it, with equal chance; or one past the last if none does."""
    if not masks:
        return np.zeros(len(group), np.int32)
    if len(masks) == 1:
        return (~masks[0]).astype(np.int32)
    counts = np.zeros(len(group), np.int32)
    for mask in masks:
        counts += mask
    # Each play takes its n-th mask, so its index is the number of masks that come before that one.
    to_pass = (random.random(len(group)) * counts).astype(np.int32)
    chosen = np.zeros(len(group), np.int32)
    for mask in masks:
        to_pass -= mask
        chosen += to_pass >= 0
    return chosen
