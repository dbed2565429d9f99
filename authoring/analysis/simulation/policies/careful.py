"""The `careful` player."""

from collections import defaultdict
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.policies.base import DECISIONS, MenuChooser, Open, Table
from authoring.analysis.simulation.policies.characters import character_choices
from authoring.analysis.simulation.policies.item_policy import ItemPolicy, Prospect
from authoring.analysis.simulation.policies.menus import menu_chooser
from authoring.analysis.simulation.policies.navigation import Navigation
from authoring.analysis.simulation.policies.pursuit import Pursuit
from authoring.analysis.simulation.policies.side_moves import SideMoves
from authoring.analysis.simulation.policies.uniform import any_one, as_masks
from authoring.analysis.simulation.policies.valuation import TRINKET
from authoring.analysis.simulation.sampling import draw_rows
from authoring.analysis.simulation.vector_state import Group, Indexes, Mask, Test
from authoring.engine.program import Action, Edge, Location
from authoring.language.game import Card, Game
from authoring.language.steps import Challenge, GainClue, MoveTrack, Say

Appeal = NDArray[np.int_] | int
FATAL, RELUCTANT, PLAIN, FRESH, EAGER = range(1, 6)
"""How much a move appeals. Only those that appeal most are drawn among."""


class CarefulPolicy:
    """Uses items, never repeats a decision that led to a death if it can help it, and takes no return by choice."""

    uses_items = True
    knows_the_map = True
    """It takes no way from which the chapter's goal can never be reached."""
    explores_at_a_loss = False
    """In a place, it would rather try something new than keep what it has."""
    curiosity = TRINKET
    """What it is worth to send a hero who comes to an unread card or clue."""

    def __init__(self, table: Table) -> None:
        self.table, self.program, self.state = table, table.program, table.state
        self.items: ItemPolicy | None = None
        self.side_moves: SideMoves | None = None
        self.pursuit = None if self.program.game.wins is None else Pursuit(self.program, self.state)
        self._characters = character_choices(self.program)
        self._has_a_character: dict[int, Mask] = defaultdict(lambda: np.zeros(self.state.size, np.bool_))
        has_side_moves = _has_side_moves(self.program.game)
        if has_side_moves or _has_own_mechanics(self.program.game):
            self.items = ItemPolicy(table, self.knows_the_map, self.pursuit.errands.meeting if self.pursuit else ())
            if has_side_moves:
                for_a_win = self.pursuit.errands.combinations if self.pursuit else set()
                self.side_moves = SideMoves(table, self.items, self.explores_at_a_loss, for_a_win)
        self.navigation = Navigation(self.program, self.state)
        self._decisions: dict[Edge, int] = {}
        """A number for each that was taken in this chapter."""
        self._last_decision = np.full(self.state.size, -1)
        self._died_after: dict[int, Mask] = defaultdict(lambda: np.zeros(self.state.size, np.bool_))

    def start_chapter(self) -> None:
        if self.items:
            self.items.start_chapter()
        if self.side_moves:
            self.side_moves.start_chapter()
        if self.pursuit:
            self.pursuit.start_chapter()
        self.navigation.start_chapter()
        self._has_a_character.clear()
        self._decisions.clear()
        self._last_decision.fill(-1)
        self._died_after.clear()

    def choose(self, edges: list[Edge], group: Group, open: Open) -> Indexes:
        masks = as_masks(open, group)
        if self.side_moves and any(edge.is_side_move for edge in edges):
            masks = self._best_ways_out(edges, group, _best(masks, self.side_moves.ranks(edges, group, masks)))
        elif len(edges) > 1:
            masks = self._best_liked(edges, group, masks)
        return any_one(masks, group, self.table.random)

    def _best_ways_out(self, edges: list[Edge], group: Group, masks: list[Mask]) -> list[Mask]:
        """Narrows down the card's own ways out, for the plays that may take one, and leaves the side moves be."""
        ways = [index for index, edge in enumerate(edges) if not edge.is_side_move]
        if len(ways) > 1 and (leaves := np.logical_or.reduce([masks[index] for index in ways])).any():
            liked = self._best_liked(
                [edges[each] for each in ways], group[leaves], [masks[each][leaves] for each in ways]
            )
            for index, mask in zip(ways, liked, strict=True):
                masks[index][leaves] = mask
        return masks

    def _best_liked(self, edges: list[Edge], group: Group, masks: list[Mask]) -> list[Mask]:
        """Each consideration decides among the moves that tie in those before it."""
        at = edges[0].source
        prospects = self.items.prospects(edges, group, masks) if self.items else []
        if prospects:
            masks = _best(masks, [each.survives for each in prospects])
        survivable = promising = masks
        if self.pursuit:
            kept, nearness = self.pursuit.marks(edges, group)
            promising = _best(masks, kept)
            masks = _best(promising, [self._appeal_after_deaths(edge, group) != FATAL for edge in edges])
            masks = _best(masks, nearness)
        masks = self._most_appealing(edges, group, masks, prospects)
        if at not in self._characters:
            return masks
        # Every character is tried as often, however poor they look.
        has_chosen = self._has_a_character[at].take(group)
        self._has_a_character[at][group] = True
        characters = survivable if self._characters[at] else promising
        return [np.where(has_chosen, liked, character) for liked, character in zip(masks, characters, strict=True)]

    def _most_appealing(
        self, edges: list[Edge], group: Group, masks: list[Mask], prospects: list[Prospect]
    ) -> list[Mask]:
        is_in_a_place = all(map(self.navigation.covers, edges))
        if is_in_a_place:
            masks = _best(masks, [self.navigation.urgency(edge, group) for edge in edges])
        masks = _best(masks, [self._appeal_after_deaths(edge, group) for edge in edges])
        if is_in_a_place:
            if prospects and not self.explores_at_a_loss:
                masks = _best(masks, [each.gain >= 0 for each in prospects])
            masks = _best(masks, [self.navigation.novelty(edge, group) for edge in edges])
        if prospects:
            masks = _best(masks, [each.gain for each in prospects])
        return masks

    def _appeal_after_deaths(self, edge: Edge, group: Group) -> Appeal:
        appeal = self.appeal(edge, group)
        if self._decisions.get(edge) in self._died_after:
            return np.where(self._died_after[self._decisions[edge]].take(group), FATAL, appeal)
        return appeal

    def appeal(self, edge: Edge, group: Group) -> Appeal:
        return RELUCTANT if edge.is_return else PLAIN

    def took(self, edge: Edge, group: Group) -> None:
        self.navigation.took(edge, group)
        if self.side_moves and edge.is_side_move:
            self.side_moves.took(edge, group)
        if sum(other.kind in DECISIONS for other in self.program.locations[edge.source].edges) > 1:
            self._last_decision[group] = self._decisions.setdefault(edge, len(self._decisions))

    def died(self, group: Group) -> None:
        decisions = self._last_decision[group]
        for decision in np.unique(decisions):
            self._died_after[int(decision)][group[decisions == decision]] = True

    def menu_chooser(self, edge: Edge) -> MenuChooser:
        if self.items and edge.kind == "discard":
            return menu_chooser(self.table, edge, self.items.valuation.of_discard)
        if edge.kind == "hero":
            return partial(self._fittest, edge, self.state.tests([choice.guard for choice in edge.choices]))
        return menu_chooser(self.table, edge, lambda _: 0)

    def _fittest(self, edge: Edge, in_party: Test, group: Group) -> Indexes:
        assert self.items
        are_in_party = in_party(group)
        fitness = np.where(are_in_party, 0, -np.inf)
        if (has_a_choice := are_in_party.sum(0) > 1).any():
            fitness[:, has_a_choice] += self.items.fitness(edge, group[has_a_choice], self.curiosity)
        return draw_rows(fitness == fitness.max(0), self.table.random.random(len(group)))

    def wants_to_use(self, edge: Edge, action: Action, group: Group, open: Open) -> Mask:
        assert action.move and action.move.item
        item, location = self.program.game.clues[action.move.item], self.program.locations[edge.source]
        if self.items and edge.kind == "power":
            return self.items.wants_power(edge, group)
        is_stuck = np.zeros(len(group), np.bool_) if location.role == "roll" else _none_is_open(open, group)
        if self.side_moves and location.role == "choose":
            moves = (each for each in location.edges if each.kind in DECISIONS)
            open = [mask for move, mask in zip(moves, open, strict=True) if not move.is_side_move]
            is_stuck |= _none_is_open(open, group) & self.side_moves.is_at_a_loss(edge.source, group)
        only_moves_tracks = all(isinstance(step, MoveTrack | Say) for step in item.use or ())
        if self.items and not only_moves_tracks:
            return self.items.wants_item(item, edge, action, group, is_stuck)
        return self._wants_for_tracks(item, location, group, open, is_stuck)

    def _wants_for_tracks(self, item: Card, location: Location, group: Group, open: Open, is_stuck: Mask) -> Mask:
        """One that lowers danger is for before a challenge, when none of it is wasted; others, for a closed option."""
        relief = -sum(step.by for step in item.use or () if isinstance(step, MoveTrack) and step.track == "danger")
        is_asked_for = item.id in self._asked_for
        if location.role == "roll":
            if relief <= 0 or is_asked_for or not isinstance(location.part, Challenge):
                return np.zeros(len(group), np.bool_)
            danger = self.state.values[self.program.variables.danger].take(group)
            return danger > min(relief, len(self.program.game.rules.danger.track) - 1)
        wanted = is_stuck
        if relief <= 0 and not is_asked_for:
            for mask in open:
                if mask is not None:
                    wanted |= ~mask
        return wanted

    @cached_property
    def _asked_for(self) -> set[str]:
        """The items that a condition wants, which are used only when nothing else is open."""
        return {fact.id for card in self.program.game.everything for fact in card.facts() if fact.verb == "has"}


def _has_own_mechanics(game: Game) -> bool:
    if (
        game.counters
        or game.heroes
        or game.decks
        or game.rules.carry
        or any(clue.power for clue in game.clues.values())
    ):
        return True
    return any(part.ending or isinstance(part, GainClue) for part in game.all_parts)


def _has_side_moves(game: Game) -> bool:
    return bool(game.combinations) or any(card.offers or card.wrong is not None for card in game.everything)


def _none_is_open(open: Open, group: Group) -> Mask:
    is_stuck = np.ones(len(group), np.bool_)
    for mask in open:
        is_stuck &= False if mask is None else ~mask
    return is_stuck


def _best(masks: list[Mask], marks: list[Any]) -> list[Mask]:
    """Of each play's moves, those with the highest mark."""
    marks = [np.where(mask, mark, -np.inf) for mask, mark in zip(masks, marks, strict=True)]
    best = np.maximum.reduce(marks)
    return [mask & (mark == best) for mask, mark in zip(masks, marks, strict=True)]
