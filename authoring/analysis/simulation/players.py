"""How simulated players decide. All roll fair dice, and a challenge with their largest matching booster."""

from collections import defaultdict
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.crowd import Crowd, Group, Mask
from authoring.analysis.simulation.options import PLAYERS
from authoring.analysis.simulation.prudence import Prudence
from authoring.analysis.simulation.roaming import Roaming
from authoring.engine.program import Action, Edge, Location, Program
from authoring.language.game import Card
from authoring.language.steps import Challenge, End, GainClue, MoveTrack, Option, Say

Open = list[Mask | None]
"""For each move, the plays for which it is open; None for all."""
DECISIONS = ("option", "yes", "no", "finish")
"""The kinds of edge that are drawn among. Items and powers are considered before that."""
_TRIES_PER_RETURN = 3


class RandomPlayer:
    """Takes each open move with equal chance, and uses no items or powers."""

    uses_items = False
    prudence: Prudence | None = None
    roaming: Roaming | None = None

    def __init__(self, program: Program, crowd: Crowd, met: dict[Card, Mask], dice: np.random.Generator) -> None:
        self.program, self.crowd, self.met, self.dice = program, crowd, met, dice

    def start_chapter(self) -> None:
        pass

    def wants_to_use(self, edge: Edge, action: Action, group: Group, open: Open) -> Mask:
        """For an item's use or its power."""
        return np.zeros(len(group), np.bool_)

    def liking(self, edge: Edge, group: Group) -> NDArray[np.int8] | int:
        """Only the open moves that it likes best are drawn among. At least 1."""
        return 1

    def took(self, edge: Edge, group: Group) -> None:
        pass

    def died(self, group: Group) -> None:
        pass

    def choose(self, edges: list[Edge], group: Group, open: Open) -> NDArray[np.int32]:
        """For each play the index of its move, or one past the last if it has none."""
        if all(mask is None for mask in open) and type(self) is RandomPlayer:
            return (self.dice.random(len(group)) * len(edges)).astype(np.int32)
        liked = self._best_liked(edges, group, open)
        if len(liked) < 2:
            return (~liked[0]).astype(np.int32) if liked else np.zeros(len(group), np.int32)
        counts = np.zeros(len(group), np.int32)
        for mask in liked:
            counts += mask
        # Each play takes its n-th liked move, so its index is the number of moves that come before that one.
        passes = (self.dice.random(len(group)) * counts).astype(np.int32)
        chosen = np.zeros(len(group), np.int32)
        for mask in liked:
            passes -= mask
            chosen += passes >= 0
        return chosen

    def _best_liked(self, edges: list[Edge], group: Group, open: Open) -> list[Mask]:
        masks = [np.ones(len(group), np.bool_) if mask is None else mask for mask in open]
        if type(self) is RandomPlayer or len(edges) < 2:
            return masks
        prospects = self.prudence.prospects(edges, group, masks) if self.prudence else []
        if prospects:
            masks = _best(masks, [survives for survives, _ in prospects])
        roaming = self.roaming if self.roaming and all(map(self.roaming.covers, edges)) else None
        if roaming:
            masks = _best(masks, [roaming.urgency(edge, group) for edge in edges])
        masks = _best(masks, [self.liking(edge, group) for edge in edges])
        if roaming and prospects and not isinstance(self, Completionist):
            masks = _best(masks, [gain >= 0 for _, gain in prospects])
        if roaming:
            masks = _best(masks, [roaming.novelty(edge, group) for edge in edges])
        return _best(masks, [gain for _, gain in prospects]) if prospects else masks


def _best(masks: list[Mask], marks: list[Any]) -> list[Mask]:
    """Of each play's moves, those with the highest mark."""
    marks = [np.where(mask, mark, -np.inf) for mask, mark in zip(masks, marks, strict=True)]
    best = np.maximum.reduce(marks)
    return [mask & (mark == best) for mask, mark in zip(masks, marks, strict=True)]


class CarefulPlayer(RandomPlayer):
    """Uses items, never repeats a decision that led to a death if it can help it, and takes no return by choice."""

    uses_items = knows_the_map = True

    def __init__(self, program: Program, crowd: Crowd, met: dict[Card, Mask], dice: np.random.Generator) -> None:
        super().__init__(program, crowd, met, dice)
        game = program.game
        has_own_rules = game.counters or game.rules.carry or any(clue.power for clue in game.clues.values())
        if has_own_rules or any(isinstance(part, End | GainClue) for part in game.all_parts):
            self.prudence = Prudence(program, crowd, self.knows_the_map)
        self.roaming = Roaming(program, crowd)

    @cached_property
    def asked_for(self) -> set[str]:
        """Items that a condition wants are used only when nothing else is open."""
        return {fact.id for card in self.program.game.everything for fact in card.facts() if fact.verb == "has"}

    def start_chapter(self) -> None:
        if self.prudence:
            self.prudence.start_chapter()
        if self.roaming:
            self.roaming.start_chapter()
        self._decisions: dict[Edge, int] = {}
        self._last_decision = np.full(self.crowd.size, -1)
        self._fatal: dict[int, Mask] = defaultdict(lambda: np.zeros(self.crowd.size, np.bool_))

    def wants_to_use(self, edge: Edge, action: Action, group: Group, open: Open) -> Mask:
        assert action.move and action.move.item
        item, node = self.program.game.clues[action.move.item], self.program.locations[edge.source]
        if self.prudence and edge.kind == "power":
            return self.prudence.wants_power(edge, group)
        if self.prudence and not all(isinstance(step, MoveTrack | Say) for step in item.use or ()):
            is_stuck = np.full(len(group), node.role != "roll")
            for mask in open:
                is_stuck &= False if mask is None else ~mask
            return self.prudence.wants_item(item, edge, action, group, is_stuck)
        if node.role == "roll" and not isinstance(node.part, Challenge):
            return np.zeros(len(group), np.bool_)
        return self._wants_for_tracks(item, node, group, open)

    def _wants_for_tracks(self, item: Card, node: Location, group: Group, open: Open) -> Mask:
        relief = -sum(step.by for step in item.use or () if isinstance(step, MoveTrack) and step.track == "danger")
        if node.role == "roll" and item.id in self.asked_for:
            return np.zeros(len(group), np.bool_)
        if node.role == "roll":
            high = min(relief, len(self.program.game.rules.danger.track) - 1)
            return (self.crowd.values[self.program.variables.danger].take(group) > high) & (relief > 0)
        any_open, all_open = np.zeros(len(group), np.bool_), np.ones(len(group), np.bool_)
        for mask in open:
            if mask is None:
                any_open.fill(True)
            else:
                any_open |= mask
                all_open &= mask
        return ~any_open if relief > 0 or item.id in self.asked_for else ~(any_open & all_open)

    def liking(self, edge: Edge, group: Group) -> NDArray[np.int8] | int:
        liking = self.appeal(edge, group)
        if self._decisions.get(edge) in self._fatal:
            return np.where(self._fatal[self._decisions[edge]].take(group), 1, liking).astype(np.int8)
        return liking

    def appeal(self, edge: Edge, group: Group) -> NDArray[np.int8] | int:
        return 2 if edge.is_return else 3

    def took(self, edge: Edge, group: Group) -> None:
        if self.roaming:
            self.roaming.took(edge, group)
        if sum(other.kind in DECISIONS for other in self.program.locations[edge.source].edges) > 1:
            self._last_decision[group] = self._decisions.setdefault(edge, len(self._decisions))

    def died(self, group: Group) -> None:
        decisions = self._last_decision[group]
        for decision in np.unique(decisions):
            self._fatal[int(decision)][group[decisions == decision]] = True


class Completionist(CarefulPlayer):
    """A careful player that tries everything once, prefers new cards, and returns for the clues that it missed."""

    knows_the_map = False

    @cached_property
    def ahead(self) -> dict[Option, list[Card]]:
        from authoring.analysis.graph.graph import story_graph, story_returns

        return {option: clues for _, option, clues in story_returns(self.program.game, story_graph(self.program.game))}

    def start_chapter(self) -> None:
        super().start_chapter()
        self._taken: dict[Edge, NDArray[np.int32]] = defaultdict(lambda: np.zeros(self.crowd.size, np.int32))

    def appeal(self, edge: Edge, group: Group) -> NDArray[np.int8] | int:
        taken, option = self._taken[edge].take(group), edge.origin
        if not isinstance(option, Option):
            is_offer = edge.kind == "yes" and self.program.locations[edge.source].role == "ask"
            return (3 + (is_offer & (taken < _TRIES_PER_RETURN))).astype(np.int8)
        if option.kind == "return":
            missed = np.zeros(len(group), np.bool_)
            for clue in self.ahead[option]:
                missed |= ~self.met[clue].take(group)
            return np.where(missed & (taken < _TRIES_PER_RETURN), 5, 2).astype(np.int8)
        target = self.program.game.cards[option.to.value] if option.to else None
        return (3 + (~self.met[target].take(group) if target else taken == 0)).astype(np.int8)

    def took(self, edge: Edge, group: Group) -> None:
        super().took(edge, group)
        self._taken[edge][group] += 1


BY_NAME = dict(zip(PLAYERS, (RandomPlayer, CarefulPlayer, Completionist), strict=True))
