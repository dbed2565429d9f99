"""Whether every play in a chapter keeps a way to some exits, such as its goal."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from authoring.core.machine import Trail
from authoring.core.program import Edge
from authoring.proving.search import Outcome, Searcher, Sources, Targets
from authoring.proving.sets import States
from authoring.proving.view import TooCoarse, View, refining


class Trapped(NamedTuple):
    """A play from which no exit can be reached, and the failed search that proves it."""

    trail: Trail
    proof: Outcome


class Escape:
    def __init__(self, searcher: Searcher, chapter: int, exits: Targets) -> None:
        self.searcher, self.chapter, self.exits = searcher, chapter, exits
        self.sets, self.core = searcher.sets, searcher.core
        self._tracked: frozenset[int] = frozenset()
        self._last: tuple[View, dict[int, States]] | None = None

    def find_trapped(self, sources: Sources) -> Trapped | None:
        def attempt(view: View, sure: dict[int, States]) -> Trapped | None:
            doubtful = {node: ~states for node, states in sure.items() if self.core.nodes[node].role != "over"}
            trail = self.searcher.find(sources, doubtful).trail
            return None if trail is None else Trapped(trail, self._refute(trail, view, sure))

        return self._refining(attempt)

    def find_stranded(self, sources: Sources, edge: Edge, aims: Targets, shortest: bool = False) -> Trapped | None:
        """A play that could reach `aims` until it took this edge, and can reach no exit afterwards."""
        could = self.sets.all

        def attempt(view: View, sure: dict[int, States]) -> Trapped | None:
            nonlocal could
            if sure[edge.target] == self.sets.all:
                return None
            exact = View(self.sets, view.budget, view.tracked | view.blame(edge), hopeful=True)
            doubtful = exact.before(edge, ~sure[edge.target])
            while trail := self.searcher.find(sources, {edge.source: doubtful & could}, shortest).trail:
                taken = next(self.searcher.machine.along(trail, edge))
                proof = self._refute(taken, view, sure)
                before = self.searcher.from_trail(trail, aims, known=proof.tracked)
                if before.trail:
                    return Trapped(taken, proof)
                could &= before.sets.get(edge.source, self.sets.none)
            return None

        return self._refining(attempt)

    def _refining(self, attempt: Callable[[View, dict[int, States]], Trapped | None]) -> Trapped | None:
        def with_view(tracked: frozenset[int]) -> Trapped | None:
            if self._last is None or not tracked <= self._last[0].tracked:
                view = View(self.sets, self.searcher.budget, tracked, hopeful=False)
                self._last = view, self._sure_to_escape(view)
            last, self._last = self._last, None
            answer = attempt(*last)
            self._last, self._tracked = last, last[0].tracked
            return answer

        return refining(self.core.variables, self.searcher.budget, self._tracked, with_view)

    def _refute(self, trail: Trail, view: View, sure: dict[int, States]) -> Outcome:
        """The proof that a doubtful state has no way out. If it has one, the view was too coarse to see it."""
        outcome = self.searcher.from_trail(trail, self.exits)
        if outcome.trail is None:
            return outcome
        # The view lost sight of the way out at the last step that started from a doubtful state.
        for step in outcome.trail.unwound(since=trail):
            if step.edge and self.sets.contains(sure[step.node], step.state):
                raise TooCoarse(view.blame(step.edge, step.move))
        raise TooCoarse(set(self.sets.read_by([self.exits[outcome.trail.node]])))

    def _sure_to_escape(self, view: View) -> dict[int, States]:
        """For each place, the states that can reach an exit whatever the untracked variables are."""
        core, sets = self.core, self.sets
        order, sure = core.order, dict.fromkeys(core.by_chapter[self.chapter], sets.none)
        queue = sorted((-order[node], node) for node in self.exits)
        queued = set(self.exits)
        while queue:
            node = heappop(queue)[1]
            queued.remove(node)
            states = self._one_step_back(view, node, sure)
            view.spend_on(states)
            if states != sure[node]:
                sure[node] = states
                for edge in core.incoming[node]:
                    if edge.source not in queued and sure.get(edge.source, sets.all) != sets.all:
                        queued.add(edge.source)
                        heappush(queue, (-order[edge.source], edge.source))
        return sure

    def _one_step_back(self, view: View, node: int, sure: dict[int, States]) -> States:
        everything, none = self.sets.all, self.sets.none
        edges = [edge for edge in self.core.nodes[node].edges if sure.get(edge.target, none) != none]
        if any(edge.guard is True and edge.kind != "use" and sure[edge.target] == everything for edge in edges):
            return everything
        states = self.exits.get(node, none)
        hidden = self.sets.read_by([states]) - view.tracked if node in self.exits else frozenset()
        for edge in edges:
            states |= view.before(edge, sure[edge.target])
            for action in edge.actions if edge.kind != "roll" else ():
                hidden |= view.hidden_in(action.guard)
        return view.settle(states, hidden)
