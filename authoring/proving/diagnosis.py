"""Turns a proved fault into what an author needs: a short play, its point of no return, and what bars the way."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import networkx as nx

from authoring.core.logic import Guard, read_by_guard
from authoring.core.machine import Trail
from authoring.core.play import Play
from authoring.core.program import Edge
from authoring.core.variables import PSYCHIC
from authoring.model.game import Card, Chapter
from authoring.model.steps import Option
from authoring.proving.budget import DEFAULT_BUDGET, Budget
from authoring.proving.escape import Escape
from authoring.proving.prover import Prover, Question
from authoring.proving.search import Outcome, Searcher, Targets

_LOCKS_PER_CHAPTER = 5
_STATES_EXPLORED = 20_000
_SHUTTABLE = ("option", "then", "else", "win")


class Shut(NamedTuple):
    """An edge that might lead on, and a play that finds it shut."""

    edge: Edge
    trail: Trail


@dataclass
class Diagnosis:
    play: Play
    shut: Shut | None = None
    circle: list[Trail] = field(default_factory=list)
    """A play to each place of the loop that holds the player."""
    no_return: int | None = None
    """The move, from 1, after which `lost` can't be finished; 0 if it never could."""
    lost: str = "game"


class Diagnoser:
    """Has a budget of its own: when that runs out, a fault is still reported, only less well explained."""

    def __init__(self, prover: Prover) -> None:
        self.prover, self.core, self.machine, self.sets = prover, prover.core, prover.machine, prover.sets
        self.budget = Budget(max(prover.budget.total, DEFAULT_BUDGET) // 2)
        self.searcher = Searcher(self.sets, self.budget)
        self.from_start = {self.machine.start.node: [self.machine.start]}
        self.ends = {
            index: self.sets.all for index, node in enumerate(self.core.nodes) if node.role in ("over", "unknown")
        }

    def dead_end(self, card: Card) -> Diagnosis:
        trail = self.prover.answers.dead_ends[card]
        targets = self.prover.stuck(card)
        diagnosis = Diagnosis(self.replayed(self._telling(trail, targets)))
        self._find_no_return(diagnosis)
        return diagnosis

    def soft_locks(self, chapter: Chapter) -> Iterator[Diagnosis]:
        """The lock that was proved, then others that can't lead into one already told."""
        trapped = self.prover.answers.traps.get(chapter)
        if trapped is None:
            return
        exits = self.prover.exits(chapter.number) | self.prover.unknown(chapter.number)
        places = [node for node in self.core.by_chapter[chapter.number] if self.core.nodes[node].role != "over"]
        for _ in range(_LOCKS_PER_CHAPTER):
            if trapped is None:
                return
            proof = self._unpruned(trapped.trail, exits, trapped.proof)
            trail = self._telling(trapped.trail, {node: ~proof.sets.get(node, self.sets.none) for node in places})
            shut, circle = self._explore(trail, proof)
            diagnosis = Diagnosis(self.replayed(shut.trail if shut else circle[0] if circle else trail), shut, circle)
            self._find_no_return(diagnosis)
            yield diagnosis
            exits = exits | {each.node: self.sets.all for each in circle}
            trapped = None
            with self.budget.attempt(self.budget.left // 20 if circle else 0):
                trapped = Escape(self.searcher, chapter.number, exits).find_trapped(self.prover.survey.plays)

    def stranded(self, chapter: Chapter, option: Option) -> Diagnosis:
        trapped = self.prover.answers.traps[option]
        aims = self.prover.exits(chapter.number, chapter.aims)
        exits = aims | self.prover.unknown(chapter.number)
        with self.budget.attempt(self.budget.left // 4):
            assert trapped.trail.edge
            escape = Escape(self.searcher, chapter.number, exits)
            trapped = escape.find_stranded(self.from_start, trapped.trail.edge, aims, shortest=True) or trapped
        play = self.replayed(trapped.trail)
        shut, _ = self._explore(trapped.trail, self._unpruned(trapped.trail, exits, trapped.proof))
        return Diagnosis(play, shut, no_return=len(play.moves), lost="chapter")

    def can_hold(self, option: Option, guard: Guard) -> bool | None:
        """Whether some play comes to the option's list with this guard true."""
        with self.budget.attempt(self.budget.left // 50):
            targets = dict.fromkeys(self.prover.places[Question("list", option)], self.sets.of(guard))
            return self.searcher.find(self.prover.survey.plays, targets).trail is not None
        return None

    def highest_psychic(self, option: Option) -> int | None:
        low, high = self.machine.variables[PSYCHIC].low, self.machine.variables[PSYCHIC].high
        while low < high:
            middle = (low + high + 1) // 2
            reached = self.can_hold(option, self.core.variables.at_least(PSYCHIC, middle))
            if reached is None:
                return None
            low, high = (middle, high) if reached else (low, middle - 1)
        return low

    def shortest(self, trail: Trail, targets: Targets) -> Trail:
        with self.budget.attempt(self.budget.left // 4):
            return self.searcher.find(self.from_start, targets, shortest=True).trail or trail
        return trail

    def _telling(self, trail: Trail, targets: Targets) -> Trail:
        """A short play to the same trouble that goes wrong as early as one can, since the cause is there."""
        trail = self.shortest(trail, targets)
        with self.budget.attempt(self.budget.left // 8):
            hope = self.searcher.find({self.machine.start.node: [], trail.node: [trail]}, self.ends).sets
            hopeless = {node: ~hope.get(node, self.sets.none) for node in range(len(self.core.nodes))}
            doomed = self.searcher.find(self.from_start, hopeless, shortest=True).trail
            if doomed and self.core.nodes[doomed.node].chapter < self.core.nodes[trail.node].chapter:
                return self.searcher.from_trail(doomed, targets, shortest=True).trail or trail
        return trail

    def replayed(self, trail: Trail) -> Play:
        """Plays the moves afresh, so that no play is ever reported on the search's word alone."""
        play = Play(self.machine, trail.moves())
        since = play.rests[-2] if play.moves else None
        if not play.is_looping and all(step[:2] != trail[:2] for step in play.trail.unwound(since)):
            raise AssertionError(f"the moves {play.moves} don't lead where the search said")
        return play

    def _unpruned(self, trail: Trail, exits: Targets, proof: Outcome) -> Outcome:
        """The proof again, now made to track the conditions that are shut in every play, since they are the cause."""
        with self.budget.attempt(self.budget.left // 4):
            return self.searcher.from_trail(trail, exits, known=proof.tracked)
        return proof

    def _find_no_return(self, diagnosis: Diagnosis) -> None:
        chapter = diagnosis.play.node.chapter
        goals = self.prover.exits(chapter, self.core.game.chapters[chapter - 1].cards) | self.prover.unknown(chapter)
        with self.budget.attempt(self.budget.left // 4):
            diagnosis.no_return = self._first_doomed(diagnosis.play.rests, self.ends)
            if diagnosis.no_return == 0 and (move := self._first_doomed(diagnosis.play.rests, goals)):
                diagnosis.no_return, diagnosis.lost = move, "chapter"

    def _first_doomed(self, rests: list[Trail], targets: Targets) -> int:
        """Once doomed, always doomed; so each failed search rules out the rests before it that it can."""
        first = len(rests) - 1
        known: frozenset[int] = frozenset()
        while first > 0:
            outcome = self.searcher.from_trail(rests[first - 1], targets, known=known)
            if outcome.trail:
                break
            first, known = first - 1, outcome.tracked
            chapter = self.core.nodes[rests[first].node].chapter
            while first > 0 and self.core.nodes[rests[first - 1].node].chapter == chapter:
                if self.sets.contains(outcome.sets.get(rests[first - 1].node, self.sets.none), rests[first - 1].state):
                    break
                first -= 1
        return first

    def _explore(self, start: Trail, proof: Outcome) -> tuple[Shut | None, list[Trail]]:
        """Walks the trap, telling states apart only by what the proof tracks, to find where it closes."""
        nodes, mask = self.core.nodes, sum(map(self.machine.mask, proof.tracked))
        trails = {(start.node, start.state & mask): start}
        graph, queue = nx.DiGraph(), deque(trails)
        graph.add_nodes_from(trails)
        taken: set[Edge | None] = set()
        while queue and len(trails) < _STATES_EXPLORED:
            key = queue.popleft()
            for onward in self.machine.successors(trails[key]):
                if onward.edge and onward.edge.kind != "finish":
                    taken.add(onward.edge)
                    onward_key = (onward.node, onward.state & mask)
                    graph.add_edge(key, onward_key)
                    if trails.setdefault(onward_key, onward) is onward:
                        queue.append(onward_key)
        rank = {key: index for index, key in enumerate(trails)}
        pits = (sorted(pit, key=rank.__getitem__) for pit in nx.attracting_components(graph) if len(pit) > 1)
        circle = [trails[key] for key in min(pits, key=lambda pit: rank[pit[0]], default=[])]
        latest_first = list(trails.values())[::-1]
        for trail in circle or latest_first:
            for edge in nodes[trail.node].edges:
                could_help = edge.target in proof.sets and read_by_guard(edge.guard) & proof.tracked
                if edge.kind in _SHUTTABLE and edge not in taken and (could_help or edge.guard is False):
                    return Shut(edge, trail), circle
        return None, circle
