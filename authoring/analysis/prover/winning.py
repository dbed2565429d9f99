"""For a game with `wins`: whether a win is possible, and at which cards and clues a play can be lost early."""

from collections.abc import Callable, Container
from functools import cache, cached_property, partial
from typing import NamedTuple

from authoring.analysis.prover.longest_play import Length, LongestPlay
from authoring.analysis.prover.losing_moves import CARDS_AFTER, LosingMoves
from authoring.analysis.prover.near_misses import NearMisses
from authoring.analysis.prover.prover import Prover
from authoring.analysis.prover.search import Searcher, Targets
from authoring.analysis.prover.shortfall import Shortfall, shortfall
from authoring.base.graph_order import reached
from authoring.engine.machine import Trace
from authoring.engine.play import Play
from authoring.engine.program import Edge
from authoring.language.game import Card, Chapter
from authoring.language.logic import read_by_guard

_WORK_PER_LOCATION = 1200
"""With a smaller budget, to track many variables would only waste time."""
_BRIEF_WORK, _BRIEF_WORK_PER_LOCATION = 15_000, 2
_WORK_TO_EXPLAIN, _WORK_FOR_LENGTH = 2_000_000, 40_000


class Loss(NamedTuple):
    """A play that is lost by its last move, which is `move`'s. There is no `shortfall` if the work ran out."""

    play: Play
    move: Trace
    length: Length
    shortfall: Shortfall | None


class Winning:
    """Asked once the proof is done, with work of its own, in shares of the proof's budget.

    It spends none on the cards and clues that are `ignored`.
    """

    def __init__(self, prover: Prover, ignored: Container[Card] = ()) -> None:
        self.ignored = ignored
        self.prover, self.program, self.budget = prover, prover.program, prover.budget
        self.wins = {edge.source: prover.sets.all for edge in self.program.winning_finishes}
        self._losing_moves = cache(lambda searcher: LosingMoves(searcher, self.wins, self._longest))
        self._known: dict[Card, bool] = {}
        self._plays: dict[Card, Trace] = {}
        # The prover's own searcher passes over edges that no play takes, and those may be just what is to blame.
        self._unpruned = Searcher(prover.sets, prover.dataflow, self.budget)
        self._left_to_explain = _WORK_TO_EXPLAIN

    @cached_property
    def is_possible(self) -> bool | None:
        with self.budget.apart(self.budget.total // 4):
            return self.prover.play_to(dict.fromkeys(self.wins, True))[0] if self.wins else False
        return None

    @cached_property
    def is_lost_at(self) -> dict[Card, bool | None]:
        """For each card and clue with a move that needed a look; None where the work ran out."""
        if self.is_possible is False:
            return {}
        stages = [(self._refine_briefly, 8), (self._solve, 4), (self._find_plays, 1)]
        stages += [(self._find_plain_losses, 20), (self._settle, 8)]
        for stage, share in stages:
            if self.is_possible and self._open:
                with self.budget.apart(self.budget.total // share):
                    stage()
        return {place: self._known.get(place) for place in self._moves}

    def loss(self, place: Card) -> Loss:
        """Each takes a share of the work that is left. If that runs out, it only explains less."""
        move, lacking, losing = self._plays[place], None, self._losing_moves(self._searcher)
        start, spent = self.prover.machine.start, self.budget.spent
        with self.budget.apart(self._left_to_explain // 10):
            move = losing.without_detours(move)
        with self.budget.apart(self._left_to_explain // 20):
            move = losing.plain({start.node: [start]}, self._moves[place], shortest=True) or move
        play = Play(self.prover.machine, move.moves())
        steps = play.trace.unwound(since=play.rests[-2])
        if steps[0][:2] != move[:2]:
            raise AssertionError(f"the moves {play.moves} don't lead where the search said")
        with self.budget.apart(self._left_to_explain // 4):
            arrivals = [step for step in steps if self.program.locations[step.node].role == "card"]
            points = [play.trace, *reversed(arrivals[:CARDS_AFTER]), steps[0]]
            lacking = shortfall(self._unpruned, losing, play.rests[-2], points)
        length = Length(0, is_exact=False)
        with self.budget.apart(_WORK_FOR_LENGTH):
            length = self._longest.length(move, min(_WORK_FOR_LENGTH, self._left_to_explain // 8))
        self._left_to_explain = max(self._left_to_explain - (self.budget.spent - spent), 0)
        return Loss(play, steps[0], length._replace(cards=max(length.cards, CARDS_AFTER)), lacking)

    @cached_property
    def _longest(self) -> LongestPlay:
        return LongestPlay(self.prover.dataflow, self.budget)

    @cached_property
    def _moves(self) -> dict[Card, list[Edge]]:
        """By what is being read, the latest in the story first. A move that is the only one loses nothing."""
        moves: dict[Card, list[Edge]] = {}
        for at in sorted(range(len(self.program.locations)), key=self.program.order.__getitem__, reverse=True):
            location = self.program.locations[at]
            edges = [edge for edge in location.edges if edge.guard is not False and edge not in self.prover.closed]
            if location.waits and location.owner and sum(len(edge.actions) for edge in edges) > 1:
                for edge in edges:
                    if edge.target in self._at_risk and self._longest.bounds[edge.target] >= CARDS_AFTER:
                        moves.setdefault(location.owner, []).append(edge)
        return {place: edges for place, edges in moves.items() if place not in self.ignored}

    @cached_property
    def _at_risk(self) -> set[int]:
        """The locations that lead to a losing ending, a dead end or a soft lock. From any other, all plays can win."""
        program, prover, wins = self.program, self.prover, set(self.program.winning_finishes)
        ends = (at for at, location in enumerate(program.locations) if location.role == "over")
        risks = [edge.source for at in ends for edge in program.incoming[at] if edge not in wins]
        for question in prover.asked:
            if prover.answers.known.get(question) is not False:
                if question.kind == "dead-end":
                    risks += prover.questions.asked_at(question)
                elif question.kind == "soft-lock" and isinstance(question.subject, Chapter):
                    risks += program.by_chapter[question.subject.number]
        return set(reached(risks, lambda at: (edge.source for edge in program.incoming[at])))

    @property
    def _open(self) -> dict[Card, list[Edge]]:
        return {place: moves for place, moves in self._moves.items() if place not in self._known}

    @property
    def _searcher(self) -> Searcher:
        exact = self.prover.exact
        return exact if exact and exact.reachable and exact.reachable.is_exact else self.prover.abstract

    @property
    def _is_too_large(self) -> bool:
        return self.budget.total < _WORK_PER_LOCATION * len(self.program.locations)

    def _in_turn(self, steps: int, decide: Callable[[Card], bool]) -> None:
        """With so many steps for each place. It gives up at the first that needs more, as those before it would."""
        for place in self._open:
            with self.budget.attempt(steps):
                self._known[place] = decide(place)
            if place not in self._known:
                return

    def _refine_briefly(self) -> None:
        """That is enough where a win turns on few variables."""
        steps = _BRIEF_WORK + _BRIEF_WORK_PER_LOCATION * len(self.program.locations)
        self._in_turn(steps, partial(self._decide, searcher=self._searcher))

    def _solve(self) -> None:
        """With the states that can win known, most places are cleared at once, and the rest only need a play."""
        if not self._is_too_large:
            self._losing_moves(self._searcher).solve()

    def _find_plays(self) -> None:
        """Random plays come to most suspects. A search back from each of the rest need only meet one of those plays."""
        losing, budget = self._losing_moves(self._searcher), self.budget
        if not losing.is_solved:
            return
        losing.keep_within_reach(budget.total // 120)
        suspects = {place: losing.suspects(moves) for place, moves in self._open.items()}
        self._known |= {place: False for place in suspects if not suspects[place]}
        near_misses = NearMisses(losing.searcher, losing.sure, self.prover.survey.plays)

        def search(place: Card, shortest: bool = False) -> bool:
            return self._note(place, losing.find(near_misses.plays, self._moves[place], shortest))

        for steps, shortest in ((budget.total // 400, False), (budget.total // 60, True)):
            with budget.attempt(steps):
                self._play_at_random(losing, near_misses, suspects)
            for place in self._open:
                with budget.attempt(min(steps, budget.left // len(self._open) // 4)):
                    self._known[place] = search(place, shortest)
        self._in_turn(budget.total // 5, search)

    def _play_at_random(self, losing: LosingMoves, near_misses: NearMisses, suspects: dict[Card, Targets]) -> None:
        while self._open:
            for before in near_misses.among({at: each for place in self._open for at, each in suspects[place].items()}):
                place = self.program.locations[before.node].owner
                assert place
                if self._note(place, losing.lost_from(before, self._moves[place])):
                    self._known[place] = True
                    break

    def _find_plain_losses(self) -> None:
        """Those that the links show, or the items and flags that options ask for.

        To be sure of a win takes far more than to be sure of none, so these are found even where that fails.
        """
        losing, budget = self._losing_moves(self._searcher), self.budget
        if losing.is_solved:
            return
        options = (edge for location in self.program.locations for edge in location.edges if edge.kind == "option")
        asked_for = frozenset().union(*(read_by_guard(edge.guard) for edge in options))
        flags = frozenset(index for index in asked_for if self.program.variables.all[index].bits == 1)
        tries = [flags] if self._is_too_large else [frozenset[int](), flags, flags | self._searcher.loops.at_risk]
        for tracked in tries:
            with budget.attempt(budget.left // 5):
                losing.bound_hope(tracked)
            for place, moves in self._open.items():
                with budget.attempt(budget.left // 10):
                    if self._note(place, losing.plain(self.prover.survey.plays, moves)):
                        self._known[place] = True

    def _settle(self) -> None:
        if not self._is_too_large and not self._losing_moves(self._searcher).is_solved:
            self.prover.settle({place: partial(self._decide, place) for place in self._open}, self._known, {})

    def _decide(self, place: Card, searcher: Searcher) -> bool:
        return self._note(place, self._losing_moves(searcher).find(self.prover.survey.plays, self._moves[place]))

    def _note(self, place: Card, lost: Trace | None) -> bool:
        if lost:
            self._plays[place] = lost
        return lost is not None
