"""Tries a move on a copy of the plays, as a player does who reads the card before deciding."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from typing import assert_never

import numpy as np

from authoring.analysis.simulation.policies.menus import largest_booster, least_worth
from authoring.analysis.simulation.policies.valuation import USEFUL, Scores, Valuation
from authoring.analysis.simulation.sampling import Sampler
from authoring.analysis.simulation.vector_state import Group, Mask, VectorState
from authoring.engine.program import Edge, Location, Program
from authoring.language.game import Card
from authoring.language.logic import Effects
from authoring.language.steps import Challenge

FATAL = -1000.0
MIDDLING, BEST = 0.499, 0.999
_A_WIN = 2 * USEFUL
_MOST_STEPS = 100


def hopeless(program: Program) -> set[int]:
    """In chapters with a goal, the locations from which no way leads to it, whatever a play holds and rolls."""
    goals = {
        edge.source
        for node in program.locations
        for edge in node.edges
        if edge.kind == "finish" and isinstance(edge.origin, Card) and edge.origin.goal
    }
    chapters = {program.locations[goal].chapter for goal in goals}
    lost = {index for chapter in chapters for index in program.by_chapter[chapter]} - goals
    todo = list(goals)
    while todo:
        for edge in program.incoming[todo.pop()]:
            if edge.source in lost and edge.guard is not False:
                lost.remove(edge.source)
                todo.append(edge.source)
    return lost


class Forecast:
    """A look ahead, as far as the next decision. Of other cards it sees only whether they are `hopeless`."""

    def __init__(self, program: Program, state: VectorState, valuation: Valuation, hopeless: set[int]) -> None:
        self.program, self.state, self.valuation = program, state, valuation
        self.hopeless = hopeless
        self.trial = VectorState(program, state.size, lambda notice, group: None)
        self._extra = np.zeros(state.size)
        """What each play met on the way that its variables don't show: a win, or something fatal."""
        self._sampler = cache(lambda menu: Sampler(menu.choices, self.trial))
        self._booster = cache(lambda menu: largest_booster(menu, self.trial))
        self._discard = cache(lambda menu: least_worth(menu, self.trial, valuation.of_discard))
        self._test = cache(lambda edge: self.trial.test(edge.guard))
        self._ends_are_losses = any(card.finishes for card in program.game.cards.values())

    def is_lost_after(self, edge: Edge) -> bool:
        is_won = edge.kind == "finish" and isinstance(edge.origin, Card) and edge.origin.goal
        return edge.target in self.hopeless and edge.source not in self.hopeless and not is_won

    def changes_nothing(self, edge: Edge) -> bool:
        """Whether the move leads straight to another card."""
        onward = self.program.locations[edge.target].edges
        return edge.kind == "finish" or (bool(onward) and all(each.kind == "leave" for each in onward))

    def after(self, edge: Edge, effects: Effects, group: Group, luck: float = MIDDLING) -> Scores:
        """The score after the move, if every roll has this luck. `trial` is left in that state."""
        self.trial.copy(self.state, group)
        self._extra[group] = 0
        self.trial.change(effects)(group)
        order, first = self.program.order, edge.source if edge.kind == "roll" else edge.target
        waiting, queue = {first: [group]}, [(order[first], first)]
        for _ in range(_MOST_STEPS):
            if not queue:
                break
            at = heappop(queue)[1]
            here = np.concatenate(waiting.pop(at))
            if edge.kind == "use" and at == edge.source:
                continue
            for taken, some in self._step(self.program.locations[at], here, luck):
                if self.is_lost_after(taken) and self.program.locations[taken.target].role != "end":
                    self._extra[some] += FATAL
                    continue
                if taken.target not in waiting:
                    heappush(queue, (order[taken.target], taken.target))
                waiting.setdefault(taken.target, []).append(some)
        return self.valuation.score(self.trial, group) + self._extra.take(group)

    def _step(self, node: Location, group: Group, luck: float) -> Iterator[tuple[Edge, Group]]:
        match node.role:
            case "step" | "result" | "loop":
                yield from self._branches(node, group)
            case "roll" | "discard":
                edge, lucks = node.edge_of(node.role), np.full(len(group), luck)
                if node.role == "roll":
                    chosen = self._booster(edge.menu)(group)
                else:
                    chosen = self._discard(edge.menu)(group, lucks)
                self._sampler(edge.menu).take(group, chosen, lucks)
                yield edge, group
            case "clue":
                self.trial.change(node.edges[0].effects)(group)
            case "stop":
                self._extra[group] += FATAL
            case "end":
                if self._ends_are_losses:
                    self._extra[group] += FATAL
            case "choose":
                self._extra[group[self._has_no_way_on(node, group)]] += FATAL
            case "card" | "ask" | "retry" | "reroll" | "deal" | "party" | "hero" | "over" | "unknown":
                pass
            case _:
                assert_never(node.role)

    def _has_no_way_on(self, node: Location, group: Group) -> Mask:
        """Whether every option that would be open there is hopeless."""
        if not any(map(self.is_lost_after, node.edges)):
            return np.zeros(len(group), np.bool_)
        is_lost = np.ones(len(group), np.bool_)
        for edge in node.edges:
            if edge.kind != "use" and not self.is_lost_after(edge):
                is_lost &= ~self._test(edge)(group)
        return is_lost

    def _branches(self, node: Location, group: Group) -> Iterator[tuple[Edge, Group]]:
        for edge in node.edges:
            some = group
            if edge.guard is not True:
                is_open = self._test(edge)(group)
                some, group = group[is_open], group[~is_open]
            if len(some):
                if edge.effects:
                    self.trial.change(edge.effects)(some)
                if edge.kind == "win" and isinstance(edge.origin, Challenge):
                    self._extra[some] += _A_WIN
                yield edge, some
            if edge.guard is True or not len(group):
                return
