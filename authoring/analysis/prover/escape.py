"""Whether every play keeps a way to some exits, such as its chapter's goal."""

from collections.abc import Callable, Container
from heapq import heappop, heappush
from typing import NamedTuple

from authoring.analysis.prover.abstraction import Abstraction, SpuriousCounterexample
from authoring.analysis.prover.budget import OutOfWork
from authoring.analysis.prover.dataflow import as_set, members
from authoring.analysis.prover.running_down import run_down
from authoring.analysis.prover.search import Searcher, SearchResult, Sources, Targets
from authoring.analysis.prover.sets import States
from authoring.engine.machine import Trace
from authoring.engine.program import Edge
from authoring.language.game import Card


class Trapped(NamedTuple):
    """A play from which no exit can be reached, and the failed search that proves it."""

    trace: Trace
    proof: SearchResult


class Escape:
    """A search for a play that is trapped: one that can reach none of the `exits`.

    `sure` has, for each location, states that can reach an exit whatever the untracked variables are.
    That stays true as more is tracked, so it only ever grows, and work that was cut short isn't lost.
    """

    def __init__(self, searcher: Searcher, chapters: range, exits: Targets) -> None:
        self.searcher, self.exits = searcher, exits
        self.sets, self.program, self.dataflow = searcher.sets, searcher.program, searcher.dataflow
        inside = (at for chapter in chapters for at in self.program.by_chapter[chapter])
        self.sure = dict.fromkeys(inside, self.sets.none)
        self.abstraction = self._under_approximation(searcher.always_tracked)
        self._queue: list[tuple[bool, int, int]] = []
        """Locations whose `sure` may grow: those in idle uses last, and otherwise the latest in the story first."""
        self._queued: set[tuple[bool, int]] = set()
        self._was_cut_short = self._has_looked = False
        for at in exits:
            self._enqueue(at)

    def find_trapped(self, sources: Sources) -> Trapped | None:
        """A play that goes on for ever, and can reach no exit."""
        return self._trapped_among(sources, list(filter(self._can_recur, self.sure)), is_anywhere=True)

    def find_trapped_on(self, sources: Sources, cards: Container[Card | None]) -> Trapped | None:
        """A play that can reach no exit from one of these story cards."""
        places = [at for at in self.sure if self._can_recur(at) and self.program.locations[at].card in cards]
        return self._trapped_among(sources, places)

    def find_trapped_at(self, sources: Sources, at: int) -> Trapped | None:
        """A play that can reach no exit from this location.

        To be sure of a far exit takes far more than to be sure that there is none, so what is plain is tried first.
        """
        searcher = self.searcher
        with searcher.budget.attempt(0 if searcher.reachable or self._has_looked else searcher.budget.left // 2):
            hope = searcher.find({at: []}, self.exits, known=self._flags_on_the_way(at))
            if trace := searcher.find(sources, {at: ~searcher.may_lead(hope, at)}).trace:
                return Trapped(trace, hope)
            known = frozenset[int]()
            for trace in sources.get(at, ()):
                result = searcher.from_trace(trace, self.exits, known=known)
                if result.trace is None:
                    return Trapped(trace, result)
                known = result.tracked
            self._has_looked = True
        return self._trapped_among(sources, [at])

    def _flags_on_the_way(self, start: int) -> frozenset[int]:
        """Those that the options from here on ask for, outside loops and uses."""
        locations, order, read = self.program.locations, self.program.order, 0
        for at in self.sure:
            if order[at] >= order[start] and at not in self.dataflow.heads:
                for edge in locations[at].edges:
                    if edge.kind == "option":
                        read |= self.dataflow.read(edge.guard)
        return frozenset(index for index in members(read) if self.sets.variables[index].bits == 1)

    def _trapped_among(self, sources: Sources, places: list[int], is_anywhere: bool = False) -> Trapped | None:
        def attempt() -> Trapped | None:
            possible = self.sets.of(self.program.variables.decks.conserved(self.abstraction.tracked))
            doubtful = {at: possible & ~self.sure[at] for at in places if self.sure[at] != self.sets.all}
            trace = self.searcher.find(sources, doubtful).trace
            if trace is None:
                return None
            if is_anywhere and self.program.game.decks and not self.searcher.reachable:
                trace = run_down(trace, self._is_doubtful, self.searcher.loops)
            return Trapped(trace, self._refute(trace))

        return self._refine(attempt)

    def _is_doubtful(self, trace: Trace) -> bool:
        is_inside = trace.node in self.sure and self.program.locations[trace.node].role != "over"
        return is_inside and not self.sets.contains(self.sure[trace.node], trace.state)

    def _can_recur(self, at: int) -> bool:
        """Every endless play comes to such a location again and again. A use comes back to where play waited."""
        location = self.program.locations[at]
        return location.can_recur or (location.waits and at not in self.dataflow.in_plain_uses)

    def find_stranded(self, sources: Sources, edge: Edge, aims: Targets, shortest: bool = False) -> Trapped | None:
        """A play that could reach `aims` until it took this edge, and can reach no exit afterwards."""
        could = self.sets.all

        def attempt() -> Trapped | None:
            nonlocal could
            if self.sure[edge.target] == self.sets.all:
                return None
            tracked = self.abstraction.tracked | self.abstraction.blame(edge)
            exact = Abstraction(self.sets, self.searcher.budget, tracked, is_over_approximation=True)
            doubtful = exact.preimage(edge, ~self.sure[edge.target])
            while trace := self.searcher.find(sources, {edge.source: doubtful & could}, shortest).trace:
                taken = next(self.searcher.machine.along(trace, edge))
                proof = self._refute(taken)
                before = self.searcher.from_trace(trace, aims, known=proof.tracked)
                if before.trace:
                    return Trapped(taken, proof)
                could &= self.searcher.may_lead(before, edge.source)
            return None

        return self._refine(attempt)

    def _refine(self, attempt: Callable[[], Trapped | None]) -> Trapped | None:
        """If the work runs out in a leap to many variables, the next try starts from before that leap."""
        careful, refiner = self.abstraction.tracked, self.searcher.refiner

        def with_abstraction(tracked: frozenset[int]) -> Trapped | None:
            nonlocal careful
            careful = refiner.latest
            if tracked != self.abstraction.tracked:
                self._track(tracked)
            self._grow(with_idle_cycles=False)
            return attempt()

        try:
            return refiner.refine(self.abstraction.tracked, with_abstraction)
        except (OutOfWork, MemoryError):
            if not self.abstraction.tracked <= careful:
                self._track(careful)
            raise

    def _under_approximation(self, tracked: frozenset[int]) -> Abstraction:
        return Abstraction(self.sets, self.searcher.budget, tracked, is_over_approximation=False)

    def _track(self, tracked: frozenset[int]) -> None:
        if dropped := self.abstraction.tracked - tracked:
            self.sure = {at: self.abstraction.settle(states, dropped) for at, states in self.sure.items()}
        self.abstraction = self._under_approximation(tracked)
        for at, states in self.sure.items():
            if states != self.sets.all:
                self._enqueue(at, is_idle=at in self.dataflow.in_plain_uses and not self._matters(at))

    def _matters(self, at: int) -> bool:
        cycle = self.dataflow.in_plain_uses[at]
        return not self.sets.ignores(self.sure[cycle.head], cycle.written & as_set(self.abstraction.tracked))

    def _refute(self, trace: Trace) -> SearchResult:
        """The proof that a doubtful state has no way out. If it has one, the abstraction was too coarse to see it."""
        # Once a search for a way out has run out of work, a planner gets its turn.
        was_cut_short = self._was_cut_short
        way_out = self.searcher.planned(trace, self.exits, self.searcher.budget.left) if was_cut_short else None
        if way_out is None:
            self._was_cut_short = True  # It stays so if the search runs out of work.
            result = self.searcher.from_trace(trace, self.exits)
            self._was_cut_short = was_cut_short
            if result.trace is None:
                return result
            way_out = result.trace
        steps = way_out.unwound(since=trace)
        if any(step.node in self.dataflow.in_plain_uses for step in (trace, *steps)):
            self._grow(with_idle_cycles=True)
        # The abstraction lost sight of the way out at the last step that started from a doubtful state.
        for step in steps:
            if step.edge and self.sets.contains(self.sure[step.node], step.state):
                raise SpuriousCounterexample(self.abstraction.blame(step.edge, step.move))
        raise SpuriousCounterexample(set(self.sets.read_by([self.exits[way_out.node]])))

    def _enqueue(self, at: int, is_idle: bool = False) -> None:
        if (is_idle, at) not in self._queued:
            self._queued.add((is_idle, at))
            heappush(self._queue, (is_idle, -self.program.order[at], at))

    def _grow(self, with_idle_cycles: bool) -> None:
        """The use of an item is idle where it changes nothing that matters. It can't help, so it can be left undone."""
        sets, sure, dataflow = self.sets, self.sure, self.dataflow
        if self.searcher.reachable:
            sure |= self.searcher.find({next(iter(sure)): []}, self.exits).sets
            return
        tracked = as_set(self.abstraction.tracked)
        while self._queue and (with_idle_cycles or not self._queue[0][0]):
            is_idle, _, at = self._queue[0]
            states = sure[at] if sure[at] == sets.all else sure[at] | self._one_step_back(at)
            self.searcher.budget.spend_on(states)
            heappop(self._queue)
            self._queued.remove((is_idle, at))
            if states != sure[at]:
                sure[at] = states
                for edge in self.program.incoming[at]:
                    if sure.get(edge.source, sets.all) != sets.all:
                        cycle = dataflow.in_plain_uses.get(edge.source)
                        if cycle and cycle.head == at:
                            self._enqueue(edge.source, is_idle=sets.ignores(states, cycle.written & tracked))
                        else:
                            self._enqueue(edge.source)

    def _one_step_back(self, at: int) -> States:
        everything, none, sure, abstraction = self.sets.all, self.sets.none, self.sure, self.abstraction
        edges = [edge for edge in self.program.locations[at].edges if sure.get(edge.target, none) != none]
        # Some move of a menu is always open, unless it is that of using items.
        unguarded = (edge for edge in edges if edge.guard is True and (edge.kind != "use" or not edge.menu))
        if any(sure[edge.target] == everything for edge in unguarded):
            return everything
        states = self.exits.get(at, none)
        hidden = self.sets.read_by([states]) - abstraction.tracked if at in self.exits else frozenset()
        for edge in edges:
            states |= abstraction.preimage(edge, sure[edge.target])
            if edge.kind != "roll":  # Its guards are settled already.
                for action in edge.actions:
                    hidden |= abstraction.hidden_in(action.guard)
        return abstraction.settle(states, hidden)
