"""When a thoughtful player takes an offer, combines two clues or guesses, rather than go on with the story."""

from collections import defaultdict
from functools import cache

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.policies.base import Table
from authoring.analysis.simulation.policies.forecast import FATAL
from authoring.analysis.simulation.policies.item_policy import DESPAIR, PATIENCE, ItemPolicy
from authoring.analysis.simulation.policies.pursuit import regions
from authoring.analysis.simulation.policies.valuation import ASKED_FOR, Scores
from authoring.analysis.simulation.vector_state import Group, Mask, Test
from authoring.engine.program import Edge
from authoring.language.conditions import Condition
from authoring.language.parts import Option
from authoring.language.pieces import Combination

Counts = NDArray[np.int32]
DEADLY, WORN_OUT, DEADLY_WAY_OUT, UNTRIED_GUESS, UNTRIED, WAY_OUT, WANTED = range(7)
"""The ranks of the moves at the end of a card. Only those of the highest rank that is open are chosen among."""
# In a chapter: how often one side move is made in the hope of something new, and how often for a gain.
_TRIES, _GAINS = 3, 20


class SideMoves:
    """Ranks side moves against a card's own ways out.

    One that gives nothing waits until no good way out is open, or the play keeps coming back to the card. Every move
    gets its turn in the end, so no play circles for want of trying one.
    """

    def __init__(self, table: Table, items: ItemPolicy, tries_everything: bool, for_a_win: set[Combination]) -> None:
        self.program, self.state, self.items = table.program, table.state, items
        self.tries_everything, self._for_a_win = tries_everything, for_a_win
        self._taken: dict[object, Counts] = defaultdict(self._zeros)
        """By offer, combination or card, wherever it was taken."""
        self._taken_here: dict[Edge, Counts] = defaultdict(self._zeros)
        self._idle_visits: dict[int, Counts] = defaultdict(self._zeros)
        """By location, how often no side move was wanted there."""
        self._has_held: dict[Test, Mask] = defaultdict(lambda: np.zeros(self.state.size, np.bool_))
        self._conditions_ahead = cache(self._conditions_ahead_of)
        self._region = regions(self.program)

    def start_chapter(self) -> None:
        for marks in (self._taken, self._taken_here, self._idle_visits, self._has_held):
            marks.clear()

    def took(self, edge: Edge, group: Group) -> None:
        self._taken[edge.origin][group] += 1
        self._taken_here[edge][group] += 1
        for holds in self._conditions_ahead(edge.origin):
            self._has_held[holds][group] |= holds(group)

    def is_at_a_loss(self, location: int, group: Group) -> Mask:
        """Whether the side moves there have had their turns, and the play is still there."""
        return self._idle_visits[location].take(group) > 2 * PATIENCE

    def ranks(self, edges: list[Edge], group: Group, open: list[Mask]) -> list[Scores]:
        """One for each edge. It means nothing for the plays to which that is closed."""
        visits = self._idle_visits[edges[0].source]
        ranks = [np.zeros(len(group)) for _ in edges]
        for edge, is_open, rank in zip(edges, open, ranks, strict=True):
            if len(plays := group.compress(is_open)):
                rank[is_open] = self._rank(edge, plays, visits.take(plays))
        visits[group] += np.maximum.reduce(ranks) < WANTED
        return ranks

    def _rank(self, edge: Edge, group: Group, visits: Counts) -> Scores:
        gain, is_new = self.items.outlook(edge, group)
        survives = gain > FATAL / 2
        if not edge.is_side_move:
            return np.where(survives | (visits > DESPAIR), WAY_OUT, DEADLY_WAY_OUT)
        taken = self._taken_here[edge].take(group) if edge in self._taken_here else np.zeros(len(group), np.int32)
        untried, tries = (UNTRIED_GUESS, 1) if edge.kind == "guess" else (UNTRIED, _TRIES)
        rank: Scores = np.where(taken < tries, untried, WORN_OUT) + 1 / (taken + 2)  # The least tried first.
        rank[~survives] = DEADLY
        rank[taken < visits // DESPAIR] = WAY_OUT
        if edge.kind != "guess":
            rank[survives & (taken < visits // PATIENCE)] = WAY_OUT
        is_wanted = survives & self._is_wanted(edge, group, gain, is_new)
        rank[is_wanted] = WAY_OUT if self._is_one_way(edge) else WANTED
        return rank

    def _is_wanted(self, edge: Edge, group: Group, gain: Scores, is_new: Mask) -> Mask:
        taken = self._taken[edge.origin].take(group)
        pays = (gain > 0) & (taken < _GAINS)
        if isinstance(edge.origin, Combination):
            return pays | (self._is_worth_making(edge.origin, group, is_new) & (taken < _TRIES))
        if edge.kind == "guess":
            is_tempting = is_new & (taken == 0) & self.tries_everything
        else:
            gain = gain + self._own_worth(edge, group)
            for holds in self._conditions_ahead(edge.origin):
                is_new = is_new | (holds(group) & ~self._has_held[holds].take(group))
            is_tempting = is_new & (taken < _TRIES) & (self.tries_everything | (gain > -ASKED_FOR))
            is_tempting |= (taken == 0) & (self.tries_everything | (gain >= 0))
        if is_tempting.any():
            is_tempting &= ~self.items.valuation.is_frail(self.state, group)
        is_wanted: Mask = pays | is_tempting
        return is_wanted

    def _is_worth_making(self, combination: Combination, group: Group, is_new: Mask) -> Mask:
        """What an option asks for is made whenever it is lacking, and isn't used up for anything less."""
        clues, inventory, asked_for = self.program.game.clues, self.program.inventory, self.items.valuation.asked_for
        made = clues[combination.makes.value]
        if made.is_kept and inventory.variable(made) in asked_for:
            return ~self.state.test(inventory.holds(made))(group)
        is_wasteful = any(inventory.variable(clues[id]) in asked_for for id in combination.used_up)
        return is_new & (self.tries_everything or combination in self._for_a_win or not is_wasteful)

    def _own_worth(self, edge: Edge, group: Group) -> Scores:
        """That of an offer's clue, where the move just tried used it up. It is there for that, so this is no loss."""
        assert isinstance(edge.origin, Option) and edge.origin.clue_id
        held = self.program.inventory.variable(self.program.game.clues[edge.origin.clue_id])
        is_spent = self.items.forecast.trial.values[held].take(group) < self.state.values[held].take(group)
        return np.where(is_spent, self.items.valuation.weights[held], 0.0)

    def _is_one_way(self, edge: Edge) -> bool:
        """Whether it is an offer that leaves the card with no way back to it, and so is one more choice."""
        offer = edge.origin
        if not isinstance(offer, Option):
            return False
        return offer.back or self._region[edge.target] != self._region[edge.source]

    def _conditions_ahead_of(self, offer: object) -> list[Test]:
        """Those on the card that it leads to. When one holds for the first time, the card is worth another visit."""
        if not (isinstance(offer, Option) and offer.to):
            return []
        parts = self.program.game.cards[offer.to.value].own_parts
        conditions = (each for part in parts for each in part.mentions() if isinstance(each, Condition))
        return [self.state.test(self.program.variables.guard(each.expression)) for each in conditions]

    def _zeros(self) -> Counts:
        return np.zeros(self.state.size, np.int32)
