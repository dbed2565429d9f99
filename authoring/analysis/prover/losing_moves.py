"""Finds a move before which a play can win, and after which it can't but goes on; or proves that there is none."""

from collections.abc import Sequence
from contextlib import suppress

from authoring.analysis.prover.abstraction import Abstraction, SpuriousCounterexample
from authoring.analysis.prover.dataflow import as_set, members
from authoring.analysis.prover.detours import without_detours
from authoring.analysis.prover.escape import Escape
from authoring.analysis.prover.longest_play import LongestPlay
from authoring.analysis.prover.reachable import Reachable
from authoring.analysis.prover.search import Searcher, SearchResult, Sources, Targets
from authoring.analysis.prover.sets import States
from authoring.engine.machine import Trace
from authoring.engine.program import Edge

CARDS_AFTER = 3
"""To how many more story cards a lost play must be able to come."""
_NARROW = 2
"""In bits."""


class LosingMoves(Escape):
    """An `Escape` whose exits are the wins. Three bounds narrow the suspects, and each false one tightens a bound.

    The states in `sure` can win. Those outside `hope` can't, and those outside `lasting` end too soon.
    """

    def __init__(self, searcher: Searcher, wins: Targets, longest: LongestPlay) -> None:
        super().__init__(searcher, range(1, len(searcher.program.game.chapters) + 1), wins)
        self.longest, self.is_solved = longest, False
        self.covers_every_state = searcher.reachable is None
        """Whether `sure` also speaks for states that no play has."""
        self.hope = dict.fromkeys(self.sure, self.sets.all)
        self.lasting = dict.fromkeys(self.sure, self.sets.all)
        self._tracked_for_lasting = frozenset[int]()
        everything = frozenset(range(len(self.sets.variables)))
        self._exact = Abstraction(self.sets, searcher.budget, everything, is_over_approximation=True)

    def bound_hope(self, tracked: frozenset[int]) -> None:
        start = self.program.starts[0]
        self._narrow(self.hope, self.searcher.find({start: []}, self.exits, known=tracked), start)

    def solve(self) -> None:
        """Works out exactly which states can win, by tracking every variable, unless the work runs out."""
        tracked, budget = self.abstraction.tracked, self.searcher.budget
        with budget.attempt(budget.left):
            self._track(self._exact.tracked)
            self._grow(with_idle_cycles=True)
            self.hope, self.is_solved = dict(self.sure), True
        if not self.is_solved:
            self._track(tracked)

    def keep_within_reach(self, steps: int) -> None:
        """Once solved, most suspects are states that no play has. So it keeps to a bound on those that plays do have.

        That is over the variables that a win turns on or, if so many steps aren't enough, over the narrow ones.
        """
        sets, dataflow, budget = self.sets, self.dataflow, self.searcher.budget
        narrow = (index for index in members(dataflow.ever_live) if sets.variables[index].bits <= _NARROW)
        for tracked in (sets.read_by(self.sure.values()), narrow):
            if self.searcher.reachable is None:
                with budget.attempt(steps):
                    reachable = Reachable(sets, dataflow, as_set((*tracked, *self.program.variables.brief)))
                    reachable.grow(budget)
                    self.searcher = Searcher(sets, dataflow, budget, reachable=reachable)

    def suspects(self, moves: Sequence[Edge]) -> Targets:
        """The states in which one of these moves may be the losing one."""
        suspects = self._suspects(self._doubtful(moves, self.sure)).items()
        return {at: states for at, states in suspects if self.searcher.possible(at, states) != self.sets.none}

    def lost_from(self, before: Trace, moves: Sequence[Edge]) -> Trace | None:
        """The play after one of these moves that loses, if any does. It must be solved, and `before` able to win."""
        for after in self.searcher.machine.successors(before):
            is_lost = after.edge in moves and not self.sets.contains(self.sure[after.node], after.state)
            if is_lost and self.longest.lasts(after, CARDS_AFTER):
                return after
        return None

    def plain(self, sources: Sources, moves: Sequence[Edge], shortest: bool = False) -> Trace | None:
        """A play whose last move, one of these, leaves `hope`. That takes no more knowledge of `sure`."""
        return self._find(sources, moves, shortest, is_plain=True)

    def without_detours(self, after: Trace) -> Trace:
        """A play that is lost by the same move, and is no longer."""
        assert after.before and after.edge
        source, doubtful = after.edge.source, self._doubtful([after.edge], self.hope)
        machine, states = (
            self.searcher.machine,
            self.sure[source] & self._exact.preimage(after.edge, doubtful[after.edge]),
        )

        def is_target(trace: Trace) -> bool:
            return trace.node == source and self.sets.contains(states, trace.state)

        successors = machine.successors(without_detours(machine, self.searcher.budget, after.before, is_target))
        lost = (each for each in successors if self._is_among(doubtful, each))
        return next((each for each in lost if self.longest.lasts(each, CARDS_AFTER)), after)

    def find(self, sources: Sources, moves: Sequence[Edge], shortest: bool = False) -> Trace | None:
        """A play that is lost by its last move, which is one of these.

        What `sure` has so far may do, so a place that is easy doesn't wait for the growth that a hard one began.
        """
        with suppress(SpuriousCounterexample):
            return self._find(sources, moves, shortest)
        return self._refine(lambda: self._find(sources, moves, shortest))

    def _find(
        self, sources: Sources, moves: Sequence[Edge], shortest: bool = False, is_plain: bool = False
    ) -> Trace | None:
        while True:
            self.searcher.budget.spend(len(moves))
            doubtful = self._doubtful(moves, self.hope if is_plain else self.sure)
            before = self.searcher.find(sources, self._suspects(doubtful), shortest).trace
            if before is None:
                return None
            successors = self.searcher.machine.successors(before)
            after = next(each for each in successors if self._is_among(doubtful, each))
            if self._lasts(after):
                if self.sets.contains(self.hope[after.node], after.state):
                    self._narrow(self.hope, self._refute(after), after.node)
                if self._can_win(before):
                    return after

    def _doubtful(self, moves: Sequence[Edge], winnable: Targets) -> dict[Edge, States]:
        return {edge: self.lasting[edge.target] & ~winnable[edge.target] for edge in moves}

    def _is_among(self, doubtful: dict[Edge, States], after: Trace) -> bool:
        return after.edge in doubtful and self.sets.contains(doubtful[after.edge], after.state)

    def _suspects(self, doubtful: dict[Edge, States]) -> Targets:
        suspects: dict[int, States] = {}
        for edge, states in doubtful.items():
            if self.sets.none not in (states, self.hope[edge.source]):
                before = self.hope[edge.source] & self._exact.preimage(edge, states)
                self.searcher.budget.spend_on(before)
                suspects[edge.source] = suspects.get(edge.source, self.sets.none) | before
        return suspects

    def _can_win(self, trace: Trace) -> bool:
        if self.sets.contains(self.sure[trace.node], trace.state):
            return True
        result = self.searcher.from_trace(trace, self.exits)
        if result.trace is None:
            self._narrow(self.hope, result, trace.node)
        return result.trace is not None

    def _narrow(self, bound: dict[int, States], failed: SearchResult, start: int) -> None:
        """A search from `start` speaks for that location, even inside a cycle, but for no earlier chapter."""
        locations = self.program.locations
        self.searcher.budget.spend(len(bound) // 10)
        for at in bound:
            if locations[at].chapter >= locations[start].chapter:
                bound[at] &= self.searcher.may_lead(failed, at)
        bound[start] &= failed.sets.get(start, self.sets.none)

    def _lasts(self, trace: Trace) -> bool:
        if self.longest.lasts(trace, CARDS_AFTER):
            return True
        locations, searcher = self.program.locations, self.searcher
        coarse = Abstraction(self.sets, searcher.budget, self._tracked_for_lasting, is_over_approximation=True)
        edges = (edge for at in self.longest.passed for edge in locations[at].edges)
        tracked = self._tracked_for_lasting = coarse.tracked.union(*map(coarse.blame, edges))
        first_steps = {at: each.edge_of("step").target for at, each in enumerate(locations) if each.role == "card"}
        result = searcher.find({trace.node: []}, dict.fromkeys(first_steps, self.sets.all), known=tracked)
        for _ in range(CARDS_AFTER - 1):
            arrivals = {card: result.sets.get(step, self.sets.none) for card, step in first_steps.items()}
            result = searcher.find({trace.node: []}, arrivals, known=tracked)
        self._narrow(self.lasting, result, trace.node)
        return False
