"""The `completionist` player."""

from collections import defaultdict
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.graph.graph import story_graph, story_returns
from authoring.analysis.simulation.policies.base import Table
from authoring.analysis.simulation.policies.careful import EAGER, FRESH, PLAIN, RELUCTANT, Appeal, CarefulPolicy
from authoring.analysis.simulation.policies.valuation import DOUBLED_LIFE
from authoring.analysis.simulation.vector_state import Group
from authoring.engine.program import Edge
from authoring.language.game import Card
from authoring.language.parts import Option

_TRIES = 3
"""How often it takes one return, or says yes to one `may`."""


class CompletionistPolicy(CarefulPolicy):
    """A careful player that tries everything once, prefers new cards, and returns for the clues that it missed."""

    knows_the_map = False
    explores_at_a_loss = True
    curiosity = 2 * DOUBLED_LIFE

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._taken: dict[Edge, NDArray[np.int32]] = defaultdict(lambda: np.zeros(self.state.size, np.int32))

    def start_chapter(self) -> None:
        super().start_chapter()
        self._taken.clear()

    def appeal(self, edge: Edge, group: Group) -> Appeal:
        taken, option, met = self._taken[edge].take(group), edge.origin, self.table.met
        if not isinstance(option, Option):
            is_a_may = edge.kind == "yes" and self.program.locations[edge.source].role == "ask"
            return np.where(taken < _TRIES, FRESH, PLAIN) if is_a_may else PLAIN
        if option.kind == "return":
            has_missed = np.zeros(len(group), np.bool_)
            for clue in self._clues_ahead[option]:
                has_missed |= ~met[clue].take(group)
            return np.where(has_missed & (taken < _TRIES), EAGER, RELUCTANT)
        is_new = ~met[self.program.game.cards[option.to.value]].take(group) if option.to else taken == 0
        return np.where(is_new, FRESH, PLAIN)

    def took(self, edge: Edge, group: Group) -> None:
        super().took(edge, group)
        self._taken[edge][group] += 1

    @cached_property
    def _clues_ahead(self) -> dict[Option, list[Card]]:
        game = self.program.game
        return {each.option: each.clues for each in story_returns(game, story_graph(game))}
