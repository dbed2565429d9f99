"""Drives one play through a `while`, as a lucky and careful player would: a heuristic, which proves nothing.

Each round tries all ways through the body, and goes on with the one that brings the loop's end nearer at least risk.
This is hill climbing on branch distance, so a fight costs some hundreds of steps and no decision diagram.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from operator import lt

from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.distance import Distance, distance_to
from authoring.engine.machine import Machine, Trace
from authoring.language.logic import Addend, Sum, Within, tests_in

_ROUNDS, _WIDE_ROUNDS = 200, 6
_STEPS_IN_A_ROUND = 2_000


class LoopDriver:
    def __init__(self, machine: Machine, budget: Budget) -> None:
        self.machine, self.budget, self.locations = machine, budget, machine.program.locations
        game, variables = machine.program.game, machine.program.variables
        # What happens at a counter's end is more often a death than a prize.
        signs = {"at_min": -1, "at_max": 1}
        risks = set()
        for end in game.all_ends:
            of_heroes = variables.party.own.get(end.counter.value, {}).values()
            risks |= {Addend(index, signs[end.bound]) for index in (variables.counter(end.counter.value), *of_heroes)}
        self.at_risk = {each.variable for each in risks}
        self.risk = machine.adder(Sum(0, tuple(risks)))
        """Higher for a state whose counters are nearer their ends."""
        self._distances: dict[int, list[Distance]] = {}
        self._turn = count()

    def through(
        self, start: Trace, allows: Callable[[Trace], bool], on_step: Callable[[Trace], None] | None = None
    ) -> list[Trace]:
        """Plays from the head of a loop to just past it, or to wherever its body leaves for; the safest first."""
        distances, leaving = self._distances_at(start.node), self.locations[start.node].edge_of("else")
        exits = list(self.machine.along(start, leaving))
        if exits:
            return exits
        # For each test that keeps the loop going, the nearest that any round has come to failing it.
        current, nearest = start, [distance(start.state) for distance in distances]
        for _ in range(_ROUNDS):
            going_on = []
            for arrival in filter(allows, self._round(current, exits, on_step)):
                now = [distance(arrival.state) for distance in distances]
                if left := next(self.machine.along(arrival, leaving), None):
                    exits.append(left)
                    nearest = [0 if each == 0 else best for best, each in zip(nearest, now, strict=True)]
                else:
                    going_on.append((arrival, now))
            nearer = [(arrival, now) for arrival, now in going_on if any(map(lt, now, nearest))]
            if not nearer:
                break
            # Among equals each loop takes another, so that plays differ.
            turn = next(self._turn) % len(nearer)
            current, now = min(nearer[turn:] + nearer[:turn], key=lambda each: (self.risk(each[0].state), sum(each[1])))
            nearest = list(map(min, nearest, now))
        return sorted(exits, key=lambda trace: self.risk(trace.state))

    def widely_through(self, start: Trace, allows: Callable[[Trace], bool], variables: Iterable[int]) -> list[Trace]:
        """For when it matters how the loop ends: after each round, goes on with a play for each value of these."""
        masks, leaving = list(map(self.machine.mask, variables)), self.locations[start.node].edge_of("else")
        exits: list[Trace] = []
        layer = [] if self.machine.holds(leaving.guard, start.state) else [start]
        for _ in range(_WIDE_ROUNDS):
            arrivals = {arrival.state: arrival for trace in layer for arrival in self._round(trace, exits, None)}
            layer, values = [], set[tuple[int, int]]()
            for arrival in filter(allows, sorted(arrivals.values(), key=lambda trace: self.risk(trace.state))):
                shown = {(mask, arrival.state & mask) for mask in masks}
                if left := next(self.machine.along(arrival, leaving), None):
                    exits.append(left)
                elif not shown <= values:
                    values |= shown
                    layer.append(arrival)
        return exits

    def _round(self, start: Trace, exits: list[Trace], on_step: Callable[[Trace], None] | None) -> Iterator[Trace]:
        """Each way through the body that comes back to the head. Those that leave it are added to `exits`."""
        stack = list(self.machine.along(start, self.locations[start.node].edge_of("then")))
        if on_step:
            on_step(stack[0])
        met: set[tuple[int, int]] = set()
        successors, steps = self.machine.successors, 0
        while stack and steps < _STEPS_IN_A_ROUND:
            trace = stack.pop()
            while (role := self.locations[trace.node].role) in ("step", "result") and (onward := successors(trace)):
                trace, steps = onward[0], steps + 1
                if on_step:
                    on_step(trace)
            if trace[:2] in met:
                continue
            met.add(trace[:2])
            if trace.node == start.node:
                yield trace
            elif role in ("card", "end", "stop", "unknown"):
                exits.append(trace)
            else:
                following = self.through(trace, lambda _: True, on_step)[:2] if role == "loop" else successors(trace)
                for each in following:
                    if each.edge and each.edge.kind != "use":
                        stack.append(each)
                        if on_step:
                            on_step(each)
        self.budget.spend(1 + len(met) + steps // 3)

    def _distances_at(self, head: int) -> list[Distance]:
        """For each test in the loop's condition, how far a state is from failing it."""
        if head not in self._distances:
            tests = list(tests_in(self.locations[head].edge_of("then").guard))
            safe = [each for each in tests if not (isinstance(each[0], Within) and each[0].variable in self.at_risk)]
            self._distances[head] = [distance_to(self.machine, test, not wanted) for test, wanted in safe or tests]
        return self._distances[head]
