"""Tries a move on a copy of the plays, as a player does who reads the card before deciding."""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from typing import assert_never

import numpy as np

from authoring.analysis.simulation.policies.base import Table
from authoring.analysis.simulation.policies.menus import largest_booster, least_worth
from authoring.analysis.simulation.policies.valuation import USEFUL, Scores, Valuation
from authoring.analysis.simulation.sampling import Luck, Sampler
from authoring.analysis.simulation.vector_state import Group, Mask, VectorState
from authoring.base.graph_order import reached
from authoring.engine.program import Edge, Location, Program
from authoring.language.game import Card
from authoring.language.logic import Effects
from authoring.language.steps import Challenge, Deal

FATAL = -1000.0
MIDDLING, BEST = 0.499, 0.999
EVERY_LUCK = tuple((face + 0.5) / 6 for face in range(6))
_TRIED_AT_ONCE = 20_000
_A_WIN = 2 * USEFUL
_MOST_STEPS = 100


def hopeless(program: Program) -> set[int]:
    """In chapters with a goal, the locations from which no way leads to it or to a win, whatever play holds."""
    goals = {
        edge.source
        for node in program.locations
        for edge in node.edges
        if edge.kind == "finish" and isinstance(edge.origin, Card) and edge.origin.goal
    }
    chapters = {program.locations[goal].chapter for goal in goals}
    if program.game.wins:
        goals |= {at for edge in program.winning_finishes for at in (edge.source, edge.target)}
    places = {index for chapter in chapters for index in program.by_chapter[chapter]}

    def leading_to(at: int) -> list[int]:
        return [edge.source for edge in program.incoming[at] if edge.source in places and edge.guard is not False]

    return places.difference(reached(goals, leading_to))


class Forecast:
    """A look ahead, as far as the next decision. Of other cards it sees only whether they are `hopeless`."""

    def __init__(self, table: Table, valuation: Valuation, hopeless: set[int]) -> None:
        program, self.state, self._met = table.program, table.state, table.met
        self.program, self.valuation, self.hopeless = program, valuation, hopeless
        size = max(self.state.size, _TRIED_AT_ONCE) if program.game.heroes else self.state.size
        self.trial = VectorState(program, size, lambda notice, group: None)
        self.is_new = np.zeros(size, np.bool_)
        """Whether the last move that was tried came to a card or clue that the play hasn't met, or may deal one."""
        self._plays, self._luck, self._sent = np.zeros(size, np.intp), np.zeros(size), np.zeros(size, np.intp)
        """For each column of `trial`: the play that it is a copy of, its luck, and the hero that it sends."""
        self._asks_for_a_hero: set[Edge] = set()
        self._extra = np.zeros(size)
        """What each play met on the way that its variables don't show: a win, or something fatal."""
        self._sampler = cache(lambda menu: Sampler(menu.choices, self.trial))
        self._booster = cache(lambda menu: largest_booster(menu, self.trial))
        self._discard = cache(lambda menu: least_worth(menu, self.trial, valuation.of_discard))
        self._stack = cache(lambda menu: self.trial.adders([each.weight for each in menu.choices[0].outcomes]))
        self._in_party = cache(lambda menu: self.trial.tests([each.guard for each in menu.choices]))
        self._test = cache(lambda edge: self.trial.test(edge.guard))
        self._ends_are_losses = bool(program.game.wins) or any(card.finishes for card in program.game.cards.values())

    def is_lost_after(self, edge: Edge) -> bool:
        is_won = edge.kind == "finish" and isinstance(edge.origin, Card) and edge.origin.goal
        return edge.target in self.hopeless and edge.source not in self.hopeless and not is_won

    def changes_nothing(self, edge: Edge) -> bool:
        """Whether the move leads straight to another card."""
        onward = self.program.locations[edge.target].edges
        return edge.kind == "finish" or (bool(onward) and all(each.kind == "leave" for each in onward))

    def after(self, edge: Edge, effects: Effects, group: Group, luck: float = MIDDLING) -> Scores:
        """The score after the move, if every roll has this luck and the fittest hero is sent.

        `trial` is left in that state.
        """
        if edge in self._asks_for_a_hero:
            scores, is_new = self.by_hero(edge, effects, group, [luck])
            fittest = scores[:, 0].argmax(0)
            if scores.size > self.trial.size:
                self._sent[group] = fittest
                self.trial.copy(self.state, group, group)
                return self._tried(edge, effects, group, group, luck)
            columns = fittest * len(group) + np.arange(len(group))
            self.trial.copy(self.trial, columns, group)
            self.is_new[group] = is_new.take(columns)
            best: Scores = scores.take(columns)
            return best
        self.trial.copy(self.state, group, group)
        scores = self._tried(edge, effects, group, group, luck)
        return self.after(edge, effects, group, luck) if edge in self._asks_for_a_hero else scores

    def by_hero(self, edge: Edge, effects: Effects, group: Group, lucks: Sequence[float]) -> tuple[Scores, Mask]:
        """The score after the move, and whether it comes to anything new: by the hero who is sent, luck and play."""
        shape = len(self.program.game.heroes), len(lucks), len(group)
        heroes, luck, plays = np.indices(shape).reshape(3, -1)
        scores, is_new = np.zeros(len(plays)), np.zeros(len(plays), np.bool_)
        for first in range(0, len(plays), self.trial.size):
            some = slice(first, first + self.trial.size)
            columns = np.arange(len(plays[some]))
            copied, self._sent[columns] = group.take(plays[some]), heroes[some]
            self.trial.copy(self.state, copied, slice(len(columns)))
            scores[some] = self._tried(edge, effects, copied, columns, np.take(lucks, luck[some]))
            is_new[some] = self.is_new.take(columns)
        return scores.reshape(shape), is_new.reshape(shape)

    def _tried(self, edge: Edge, effects: Effects, plays: Group, group: Group, luck: Luck | float) -> Scores:
        """Makes the move on this group of `trial`, which are fresh copies of the plays."""
        self._plays[group], self._luck[group], self._extra[group], self.is_new[group] = plays, luck, 0, False
        self.trial.change(effects)(group)
        order, first = self.program.order, edge.source if edge.kind in ("roll", "hero") else edge.target
        waiting, queue = {first: [group]}, [(order[first], first)]
        for _ in range(_MOST_STEPS):
            if not queue:
                break
            at = heappop(queue)[1]
            here = np.concatenate(waiting.pop(at))
            if edge.kind == "use" and at == edge.source:
                continue
            for taken, some in self._step(self.program.locations[at], here):
                if taken.kind == "hero":
                    self._asks_for_a_hero.add(edge)
                if self.is_lost_after(taken) and self.program.locations[taken.target].role != "end":
                    self._extra[some] += FATAL
                    continue
                if taken.target not in waiting:
                    heappush(queue, (order[taken.target], taken.target))
                waiting.setdefault(taken.target, []).append(some)
        return self.valuation.score(self.trial, group) + self._extra.take(group)

    def _step(self, node: Location, group: Group) -> Iterator[tuple[Edge, Group]]:
        match node.role:
            case "step" | "result" | "loop":
                yield from self._branches(node, group)
            case "roll" | "discard":
                edge, lucks = node.edge_of(node.role), self._luck.take(group)
                if node.role == "roll":
                    chosen = self._booster(edge.menu)(group)
                else:
                    chosen = self._discard(edge.menu)(group, lucks)
                self._sampler(edge.menu).take(group, chosen, lucks)
                yield edge, group
            case "hero":
                edge, sent = node.edge_of("hero"), self._sent.take(group)
                are_in_party = self._in_party(edge.menu)(group)
                sent = np.where(are_in_party[sent, np.arange(len(group))], sent, are_in_party.argmax(0))
                self._sampler(edge.menu).take(group, sent, np.zeros(len(group)))
                yield edge, group
            case "card" | "clue":
                assert node.owner
                self.is_new[group] = ~self._met[node.owner].take(self._plays.take(group))
                if node.role == "clue":
                    self.trial.change(node.edges[0].effects)(group)
            case "deal":
                self._expect_deal(node, group)
            case "stop":
                self._extra[group] += FATAL
            case "end":
                if node.part and self.program.game.is_win(node.part.ending):
                    self._extra[group] -= FATAL
                elif self._ends_are_losses:
                    self._extra[group] += FATAL
            case "choose":
                self._extra[group[self._has_no_way_on(node, group)]] += FATAL
            case "ask" | "retry" | "reroll" | "party" | "over" | "unknown":
                pass
            case _:
                assert_never(node.role)

    def _expect_deal(self, node: Location, group: Group) -> None:
        """Nobody knows the top card, so a deal is worth the average of the items in the stack."""
        assert isinstance(node.part, Deal)
        decks, plays = self.program.variables.decks, self._plays.take(group)
        clues = decks.clues(self.program.game.decks[node.part.deck.value])
        copies = self._stack(node.edge_of("deal").menu)(group)
        are_met = np.array([self._met[clue].take(plays) for clue in clues])
        self.is_new[group] = ((copies > 0) & ~are_met).any(0)
        self._extra[group] += np.array(list(map(self.valuation.of_clue, clues))) @ copies / copies.sum(0)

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
