"""Which variables an abstraction should track next, judged by how real plays turn out otherwise than it supposed."""

from collections import Counter
from functools import reduce
from operator import or_

import numpy as np

from authoring.analysis.odds.flow import Kind
from authoring.analysis.odds.graph import Nodes
from authoring.analysis.odds.iteration import first_greatest
from authoring.analysis.odds.model import IMPATIENCE, LEAST, MOST, PROMISE, Model
from authoring.analysis.odds.slices import Slice
from authoring.analysis.odds.state_table import MISSING
from authoring.analysis.odds.stepper import Chances
from authoring.analysis.odds.traffic import Traffic
from authoring.analysis.prover.dataflow import VariableSet, as_set, members

CERTAIN = 1 - 1e-7
_SUSPICION = 1e-4
"""The part of a node's doubt that counts against variables which did no harm that can be seen yet."""


class Blame:
    """For the untracked variables of each test, how far the abstraction's values are out because of them.

    `false_hopes` keep its upper bound high, and `false_fears` its lower bound low.
    """

    def __init__(self, abstraction: Model, traffic: Traffic) -> None:
        self._abstraction, self._real = abstraction, traffic.model
        self.false_hopes, self.false_fears = Counter[VariableSet](), Counter[VariableSet]()
        self.unfinished = 1 - traffic.finished
        """The share of plays that went on and on, give or take the luck of the lots."""
        self._is_stuck = traffic.stuck()
        passed = traffic.passed.nonzero()[0]
        for at, places in self._real.by_point(passed):
            if at in abstraction.slice.unsure:
                self._judge(at, passed[places], traffic.passed[passed[places]])

    def _judge(self, at: int, nodes: Nodes, shares: Chances) -> None:
        real, abstraction = self._real, self._abstraction
        keys = real.states(nodes)
        abstraction.layout.make_keys(keys, at, abstraction.slice.live[at])
        supposed = abstraction.table.find(keys)
        is_there = (supposed != MISSING) & (abstraction.counts[supposed] > 0)
        nodes, shares, supposed = nodes[is_there], shares[is_there], supposed[is_there]
        if not len(nodes):
            return
        kind, ways = real.slice.points[at]
        arcs, starts = real.arcs_of(nodes)
        after, before = real.values[:, real.targets[arcs]], real.values[:, nodes]
        taken = first_greatest(after[PROMISE], starts)
        outcome = (
            after[:, taken] if kind is Kind.CHOICE else np.add.reduceat(after * real.weights[arcs], starts[:-1], 1)
        )
        loss = before[PROMISE] - outcome[PROMISE]
        # A hope that only makes the way longer does little harm, unless it sends play round and round.
        harm = np.where(self._is_stuck[nodes], before[PROMISE], loss)
        hopes = shares * harm * (loss > IMPATIENCE * before[PROMISE] / 2)
        fears = shares * (np.maximum(outcome[LEAST] - before[LEAST], 0) + _SUSPICION * (before[MOST] - before[LEAST]))
        untracked = ~abstraction.slice.tracked
        if kind is not Kind.CHOICE:
            read = 0
            for way in ways:
                read |= way.reads & untracked
            self.false_hopes[read] += hopes.sum()
            self.false_fears[read] += fears.sum()
            return
        its_arcs, its_starts = abstraction.arcs_of(supposed)
        its_best = its_arcs[first_greatest(abstraction.values[PROMISE, abstraction.targets[its_arcs]], its_starts)]
        choices = np.array([way.choice for way in abstraction.slice.points[at].arcs])
        hoped_for = choices[abstraction.arcs[its_best]]
        for number, way in enumerate(ways):
            if read := way.reads & untracked:
                self.false_hopes[read] += hopes[hoped_for == way.choice].sum()
                self.false_fears[read] += fears[real.arcs[arcs[taken]] == number].sum()


def most_blamed(blame: Counter[VariableSet], share: float) -> VariableSet:
    """The variables whose blame, for each of them, is at least this share of the greatest."""
    each = {
        variables: amount / variables.bit_count() for variables, amount in blame.items() if variables and amount > 0
    }
    found, greatest = 0, max(each.values(), default=0)
    for variables, amount in each.items():
        if amount >= share * greatest:
            found |= variables
    return found


def first_doubt(abstraction: Model, exact: Slice) -> VariableSet:
    """The untracked variables that bar a step into the states that are certain, at the earliest point where any do.

    Of several choices there, it takes the one that needs the fewest bits. Flags go first, as they often suffice.
    """
    slice, least, variables = abstraction.slice, abstraction.values[LEAST], exact.flow.program.variables.all
    doubtful = (least[: abstraction.size] <= CERTAIN).nonzero()[0]
    for at, places in sorted(abstraction.by_point(doubtful), key=lambda each: exact.flow.ranks[each[0]]):
        arcs = abstraction.arcs_of(doubtful[places])[0]
        numbers = np.unique(abstraction.arcs[arcs[least[abstraction.targets[arcs]] > CERTAIN]])
        if at not in slice.unsure or not len(numbers):
            continue
        kind, ways = exact.points[at]
        if kind is Kind.CHOICE:
            choices = {slice.points[at].arcs[number].choice for number in numbers}
            needs = [way.reads & ~slice.tracked for way in ways if way.choice in choices]
        else:
            needs = [reduce(or_, (way.reads for way in ways)) & ~slice.tracked]
        if any(needs):
            need = min(filter(None, needs), key=lambda each: sum(variables[index].bits for index in members(each)))
            return as_set(index for index in members(need) if variables[index].bits == 1) or need
    return 0
