"""How a thoughtful player weighs a game's own mechanics: its shops, potions and powers."""

from collections import defaultdict
from functools import cache

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.crowd import Crowd, Group, Mask
from authoring.analysis.simulation.forecast import BEST, FATAL, Forecast, hopeless
from authoring.analysis.simulation.worth import DOUBLED_LIFE, TRINKET, Scores, Worth
from authoring.engine.program import Action, Edge, Program
from authoring.language.game import Card

# What looks best may lead in a circle. After so many times at one decision it only avoids what is fatal, then nothing.
_PATIENCE, _DESPAIR = 8, 40
_WORTH_A_POTION = DOUBLED_LIFE / 5
_NOTHING = 1e-6


class Prudence:
    def __init__(self, program: Program, crowd: Crowd, knows_the_map: bool) -> None:
        lost = hopeless(program) if knows_the_map else set()
        self.program, self.crowd, self.worth = program, crowd, Worth(program, lost)
        self.forecast = Forecast(program, crowd, self.worth, lost)
        self._visits: dict[int, NDArray[np.uint8]] = defaultdict(lambda: np.zeros(crowd.size, np.uint8))
        self._rewards_having = cache(self.worth.rewards_having)

    def start_chapter(self) -> None:
        self._visits.clear()

    def prospects(self, edges: list[Edge], group: Group, open: list[Mask]) -> list[tuple[Mask, Scores]]:
        """For each move, the plays that would survive it, and what they would gain."""
        visits = self._visit(edges[0].source, group)
        if visits.min() > _DESPAIR:
            return []
        now = self.worth.score(self.crowd, group)
        prospects = []
        for edge, is_open in zip(edges, open, strict=True):
            gain = np.full(len(group), TRINKET * self._rewards_having(edge))
            if self.forecast.is_lost_after(edge):
                gain += FATAL
            elif not self.forecast.changes_nothing(edge) and is_open.any():
                gain[is_open] += self.forecast.after(edge, edge.effects, group[is_open]) - now[is_open]
            prospects.append(((gain > FATAL / 2) | (visits > _DESPAIR), gain.round(6) * (visits <= _PATIENCE)))
        return prospects

    def wants_power(self, edge: Edge, group: Group) -> Mask:
        """One that wins, if that is as good as a middling roll; a reroll, if a good one would pay for it."""
        node = self.program.locations[edge.source]
        instead = next(each for each in node.edges if each.kind in ("roll", "no"))
        without = self.forecast.after(instead, instead.effects, group)
        if node.role == "roll":
            is_better = self.forecast.after(edge, edge.effects, group) > without - _NOTHING
        else:
            is_better = self.forecast.after(edge, edge.effects, group, BEST) > without + _NOTHING
        return is_better & (self._visit(edge.source, group) <= _DESPAIR)

    def wants_item(self, item: Card, edge: Edge, action: Action, group: Group, is_stuck: Mask) -> Mask:
        """When it frees a stuck play, heals well, or opens an option; before a roll, when it does any other good."""
        worth, trial, node = self.worth, self.forecast.trial, self.program.locations[edge.source]
        held = self.program.inventory.variable(item)
        gain = self.forecast.after(edge, action.effects, group) - worth.score(self.crowd, group)
        gain += worth.weights[held] * ~trial.flags[held].take(group)
        healing = worth.safety(trial, group) - worth.safety(self.crowd, group)
        is_urgent = healing >= DOUBLED_LIFE
        wanted = (healing >= _WORTH_A_POTION) & ~self._is_full(group)
        if node.role == "roll":
            wanted |= (gain > _NOTHING) & (np.abs(healing) < _NOTHING)
        for option in node.edges:
            if option.kind == "option" and option.guard is not True:
                opens = trial.test(option.guard)(group) & ~self.crowd.test(option.guard)(group)
                wanted |= opens & ~trial.flags[held].take(group) & (healing > -_NOTHING)
        wanted &= held not in worth.asked_for
        return is_stuck | ((wanted | is_urgent) & (gain > FATAL / 2))

    def _is_full(self, group: Group) -> Mask:
        """Whether the move just tried filled a vital counter, so that some of it may have been wasted."""
        is_full = np.zeros(len(group), np.bool_)
        for index, ends in self.worth.vital.items():
            variable, after = self.worth.variables[index], self.forecast.trial.values[index].take(group)
            full = variable.high if variable.low in ends else variable.low
            is_full |= (after == full) & (self.crowd.values[index].take(group) != full)
        return is_full

    def _visit(self, node: int, group: Group) -> NDArray[np.uint8]:
        visits: NDArray[np.uint8] = np.minimum(self._visits[node].take(group), _DESPAIR) + 1
        self._visits[node][group] = visits
        return visits
