"""How many more story cards a play can come to, found by listing states."""

from math import inf
from typing import NamedTuple

from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.dataflow import Dataflow
from authoring.base.graph_order import strong_components
from authoring.engine.machine import Trace
from authoring.engine.program import Program


class Length(NamedTuple):
    """A count of arrivals at story cards, infinite if there is no end to them. If not exact, there may be more."""

    cards: float
    is_exact: bool


def most_cards(program: Program) -> list[float]:
    """For each location, the most story cards on a way from it, its own included, if every condition were met."""
    locations = program.locations
    onward = {at: [edge.target for edge in each.edges if edge.guard is not False] for at, each in enumerate(locations)}
    most = [0.0] * len(locations)
    for group in reversed(strong_components(onward)):
        own: float = any(locations[at].role == "card" for at in group)
        if own and len(group) > 1:
            own = inf
        cards = own + max((most[target] for at in group for target in onward[at]), default=0)
        for at in group:
            most[at] = cards
    return most


class LongestPlay:
    """A depth-first search, by branch and bound. `passed` has the locations that the last one went on from."""

    def __init__(self, dataflow: Dataflow, budget: Budget) -> None:
        self.dataflow, self.budget, self.machine = dataflow, budget, dataflow.machine
        self.bounds = most_cards(dataflow.program)
        self.passed: set[int] = set()
        self._longest: float = 0

    def lasts(self, start: Trace, cards: int) -> bool:
        self._search(start, to_beat=cards - 1, enough=cards)
        return self._longest >= cards

    def length(self, start: Trace, steps: int) -> Length:
        """The longest that is found in so many steps."""
        with self.budget.attempt(steps):
            self._search(start, to_beat=0, enough=inf)
            return Length(self._longest, is_exact=True)
        return Length(self._longest, is_exact=False)

    def _search(self, start: Trace, to_beat: int, enough: float) -> None:
        self._longest, self.passed = to_beat, set()
        stack = [(start, 0)]
        most_before: dict[tuple[int, int], int] = {}
        arrivals: dict[tuple[int, int], None] = {}  # Those of the play at hand, in order.
        while stack and self._longest < enough:
            trace, cards = stack.pop()
            key = (trace.node, trace.state & self.dataflow.live_bits(trace.node))
            if cards + self.bounds[trace.node] <= self._longest or cards <= most_before.get(key, -1):
                continue
            self.budget.spend(2)
            most_before[key] = cards
            self.passed.add(trace.node)
            while len(arrivals) > cards:
                arrivals.popitem()
            if self.dataflow.program.locations[trace.node].role == "card":
                cards += 1
                self._longest = inf if key in arrivals else max(self._longest, cards)
                arrivals[key] = None
            onward = sorted(self.machine.successors(trace), key=lambda each: self.bounds[each.node])
            stack += ((each, cards) for each in onward)
