"""How a thoughtful player weighs a game's own mechanics: its shops, potions and powers."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.policies.forecast import BEST, FATAL, Forecast, hopeless
from authoring.analysis.simulation.policies.valuation import DOUBLED_LIFE, TRINKET, Scores, Valuation
from authoring.analysis.simulation.vector_state import Group, Mask, VectorState
from authoring.engine.program import Action, Edge, Program
from authoring.language.game import Card

# What looks best may lead in a circle. After so many times at one decision it only avoids what is fatal, then nothing.
_PATIENCE, _DESPAIR = 8, 40
_WORTH_A_POTION = DOUBLED_LIFE / 5
_NOTHING = 1e-6


class Prospect(NamedTuple):
    """Which plays would survive a move, and what each would gain by it."""

    survives: Mask
    gain: Scores


class ItemPolicy:
    """Judges options, uses and powers by trying them in a `Forecast`, and scoring the result by a `Valuation`."""

    def __init__(self, program: Program, state: VectorState, knows_the_map: bool) -> None:
        lost = hopeless(program) if knows_the_map else set()
        self.program, self.state, self.valuation = program, state, Valuation(program, lost)
        self.forecast = Forecast(program, state, self.valuation, lost)
        self._visits: dict[int, NDArray[np.uint8]] = defaultdict(lambda: np.zeros(state.size, np.uint8))
        self._rewards_having = cache(self.valuation.rewards_having)

    def start_chapter(self) -> None:
        self._visits.clear()

    def prospects(self, edges: list[Edge], group: Group, open: list[Mask]) -> list[Prospect]:
        """One for each edge, or none once all these plays have despaired here."""
        visits = self._visit(edges[0].source, group)
        if visits.min() > _DESPAIR:
            return []
        now = self.valuation.score(self.state, group)
        prospects = []
        for edge, is_open in zip(edges, open, strict=True):
            gain = np.full(len(group), TRINKET if self._rewards_having(edge) else 0.0)
            if self.forecast.is_lost_after(edge):
                gain += FATAL
            elif not self.forecast.changes_nothing(edge) and is_open.any():
                gain[is_open] += self.forecast.after(edge, edge.effects, group[is_open]) - now[is_open]
            survives = (gain > FATAL / 2) | (visits > _DESPAIR)
            prospects.append(Prospect(survives, np.where(visits <= _PATIENCE, gain.round(6), 0)))
        return prospects

    def wants_power(self, edge: Edge, group: Group) -> Mask:
        """One that wins, if that is as good as a middling roll; a reroll, if a good one would pay for it."""
        node = self.program.locations[edge.source]
        instead = node.edge_of("roll" if node.role == "roll" else "no")
        without = self.forecast.after(instead, instead.effects, group)
        if node.role == "roll":
            is_better = self.forecast.after(edge, edge.effects, group) > without - _NOTHING
        else:
            is_better = self.forecast.after(edge, edge.effects, group, BEST) > without + _NOTHING
        return is_better & (self._visit(edge.source, group) <= _DESPAIR)

    def wants_item(self, item: Card, edge: Edge, action: Action, group: Group, is_stuck: Mask) -> Mask:
        """When it frees a stuck play, heals well, or opens an option; before a roll, when it does any other good."""
        valuation, trial, node = self.valuation, self.forecast.trial, self.program.locations[edge.source]
        held = self.program.inventory.variable(item)
        gain = self.forecast.after(edge, action.effects, group) - valuation.score(self.state, group)
        is_spent = trial.values[held].take(group) < self.state.values[held].take(group)
        gain[is_spent] += valuation.weights[held]  # An item is there to be used, so its own loss doesn't count.
        healing = valuation.safety(trial, group) - valuation.safety(self.state, group)
        is_urgent = healing >= DOUBLED_LIFE
        wanted = (healing >= _WORTH_A_POTION) & ~self._is_full(group)
        if node.role == "roll":
            wanted |= (gain > _NOTHING) & (np.abs(healing) < _NOTHING)
        for option in node.edges:
            if option.kind == "option" and option.guard is not True:
                opens = trial.test(option.guard)(group) & ~self.state.test(option.guard)(group)
                wanted |= opens & is_spent & (healing > -_NOTHING)
        if held in valuation.asked_for:
            wanted.fill(False)
        return is_stuck | ((wanted | is_urgent) & (gain > FATAL / 2))

    def _is_full(self, group: Group) -> Mask:
        """Whether the move just tried filled a vital counter, so that some of it may have been wasted."""
        is_full = np.zeros(len(group), np.bool_)
        for index, ends in self.valuation.vital.items():
            variable, after = self.valuation.variables[index], self.forecast.trial.values[index].take(group)
            full = variable.high if variable.low in ends else variable.low
            is_full |= (after == full) & (self.state.values[index].take(group) != full)
        return is_full

    def _visit(self, node: int, group: Group) -> NDArray[np.uint8]:
        visits: NDArray[np.uint8] = np.minimum(self._visits[node].take(group), _DESPAIR) + 1
        self._visits[node][group] = visits
        return visits
