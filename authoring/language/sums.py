"""Finds numbers for clues with words for ids, such that every combination adds up and no other two clues do.

Each combination is an equation. Those that share clues are solved together: some clues' numbers are free, and the
others follow from them. The free ones are tried from 1 up, after the number that a clue was last printed under.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, count
from random import Random
from typing import NamedTuple

from authoring.language.game import Card, Game
from authoring.language.pieces import Combination

_TRIES = 30_000
_HIGHEST = 999_999
Linear = dict[Card | None, Fraction]
"""A sum of multiples of clues' numbers. The constant stands under None."""


class Equation(NamedTuple):
    first: Card
    second: Card
    total: Card
    combination: Combination


class Solution(NamedTuple):
    """`conflicts` has each group of combinations for which no numbers were found."""

    numbers: dict[Card, int]
    conflicts: list[list[Combination]]
    is_perfect: bool


def equations_of(game: Game) -> list[Equation]:
    """Those that name only clues that exist."""
    found = []
    for combination in game.combinations:
        first, second, total = (game.clues.get(name.value) for name in (*combination.of, combination.makes))
        if first and second and total:
            found.append(Equation(first, second, total, combination))
    return found


def numbers_that_add_up(game: Game, own: Mapping[Card, int], kept: Mapping[Card, int]) -> Solution:
    """`own` are the author's numbers. Of the `kept` ones, as many stay as readily can."""
    solution = _Solver(game, own, kept).solve(holds_others_first=True)
    if solution.is_perfect or not kept:
        return solution
    return _Solver(game, own, kept).solve(holds_others_first=False)


class _Solver:
    def __init__(self, game: Game, own: Mapping[Card, int], kept: Mapping[Card, int]) -> None:
        self.own, self.kept = own, kept
        equations = equations_of(game)
        self.made = {(frozenset(each[:2]), each.total) for each in equations}
        self.equations = [each for each in equations if not all(clue in own for clue in each[:3])]
        self.words = [clue for clue in game.clues.values() if clue not in own]
        self.numbers: dict[Card, int] = {}
        self.clues: dict[int, Card] = {}
        self.held: dict[int, Card] = {}
        """The clues that can be held, and so be added up."""
        self.tries = 0
        for clue, number in own.items():
            self._give(clue, number)

    def solve(self, holds_others_first: bool) -> Solution:
        in_sums = {clue for each in self.equations for clue in each[:3]}
        if holds_others_first:
            self._keep([clue for clue in self.words if clue not in in_sums])
        conflicts, is_perfect = [], True
        # A group with a number of the author's has few solutions, so it picks first.
        for group in sorted(self._groups(), key=lambda group: not self._has_own_number(group)):
            if self._place_group(group, is_strict=True):
                continue
            is_perfect = False
            if not self._place_group(group, is_strict=False):
                conflicts.append([each.combination for each in self._fewest_in_conflict(group)])
        self._keep(self.words)
        # A number that doesn't fit one clue won't fit a later one of its kind.
        untried = {True: count(1), False: count(1)}
        for clue in self.words:
            if clue not in self.numbers:
                self._give(clue, next(number for number in untried[clue.is_kept] if self._fits(clue, number)))
        return Solution({clue: self.numbers[clue] for clue in self.words}, conflicts, is_perfect)

    def _has_own_number(self, group: Sequence[Equation]) -> bool:
        return any(clue in self.own for each in group for clue in each[:3])

    def _keep(self, clues: Sequence[Card]) -> None:
        for clue in clues:
            if clue not in self.numbers and clue in self.kept and self._fits(clue, self.kept[clue]):
                self._give(clue, self.kept[clue])

    def _give(self, clue: Card, number: int) -> None:
        self.numbers[clue], self.clues[number] = number, clue
        if clue.is_kept:
            self.held[number] = clue

    def _take_back(self, clue: Card) -> None:
        number = self.numbers.pop(clue)
        del self.clues[number]
        self.held.pop(number, None)

    def _fits(self, clue: Card, number: int, is_strict: bool = True) -> bool:
        """It is free and, if strict, it is in no sum but a combination's."""
        if number in self.clues:
            return False
        if not is_strict:
            return True
        for other_number, other in self.held.items():
            partner = self.held.get(number - other_number)
            if partner and partner is not other and (frozenset((other, partner)), clue) not in self.made:
                return False
            total = self.clues.get(number + other_number) if clue.is_kept else None
            if total and (frozenset((clue, other)), total) not in self.made:
                return False
        return True

    def _groups(self) -> list[list[Equation]]:
        """The equations, by the word ids that they share."""
        import networkx as nx

        graph = nx.Graph((each, clue) for each in self.equations for clue in each[:3] if clue not in self.own)
        return [[each for each in self.equations if each in group] for group in nx.connected_components(graph)]

    def _place_group(self, group: Sequence[Equation], is_strict: bool) -> bool:
        values = self._eliminated(group)
        if values is None:
            return False
        self.made.update(self._unavoidable(group, values))
        free = [clue for clue in values if clue in values[clue]]
        free.sort(key=lambda clue: clue not in self.kept)
        # Each clue is placed as soon as all that it follows from is.
        stages: list[list[Card]] = [[] for _ in range(len(free) + 1)]
        for clue, value in values.items():
            stages[max((free.index(each) + 1 for each in value if each), default=0)].append(clue)
        self.tries = 0
        return self._place(stages, [None, *free], values, is_strict, {None: 1})

    def _unavoidable(
        self, group: Sequence[Equation], values: Mapping[Card, Linear]
    ) -> Iterator[tuple[frozenset[Card], Card]]:
        """The sums that follow from the equations whatever the numbers, as `a + (b + c)` does from `(a + b) + c`.

        They are those that still hold when the free numbers are huge and unrelated.
        """
        generic = Random(0)
        free: dict[Card | None, int] = {None: 1} | {clue: generic.getrandbits(64) for clue in values}
        clues = {Fraction(self.own[clue]): clue for each in group for clue in each[:3] if clue in self.own}
        for clue, value in values.items():
            clues[sum((factor * free[each] for each, factor in value.items()), Fraction(0))] = clue
        for (one, first), (other, second) in combinations(clues.items(), 2):
            if total := clues.get(one + other):
                yield frozenset((first, second)), total

    def _place(
        self,
        stages: list[list[Card]],
        free: Sequence[Card | None],
        values: Mapping[Card, Linear],
        is_strict: bool,
        chosen: dict[Card | None, int],
    ) -> bool:
        if not stages:
            return True
        for candidate in self._candidates(free[0]):
            self.tries += 1
            if self.tries > _TRIES:
                return False
            chosen[free[0]], placed = candidate, []
            for clue in stages[0]:
                number = sum(factor * chosen[each] for each, factor in values[clue].items())
                if number != int(number) or not 0 < number <= _HIGHEST or not self._fits(clue, int(number), is_strict):
                    break
                self._give(clue, int(number))
                placed.append(clue)
            if len(placed) == len(stages[0]) and self._place(stages[1:], free[1:], values, is_strict, chosen):
                return True
            for clue in placed:
                self._take_back(clue)
        return False

    def _candidates(self, clue: Card | None) -> Iterator[int]:
        if clue is None:
            yield 1
            return
        if clue in self.kept:
            yield self.kept[clue]
        # Past twice the highest number in use, one number is much like another.
        yield from range(1, 2 * max(self.clues, default=0) + 20)

    def _eliminated(self, group: Sequence[Equation]) -> dict[Card, Linear] | None:
        """Each word id's number in terms of the free ones. None if no different, positive numbers can satisfy them."""
        values: dict[Card, Linear] = {}
        for first, second, total, _ in group:
            balance: Linear = {}
            for clue, sign in ((total, -1), (second, 1), (first, 1)):
                if clue in self.own:
                    balance = _plus(balance, {None: Fraction(self.own[clue])}, sign)
                else:
                    balance = _plus(balance, values.setdefault(clue, {clue: Fraction(1)}), sign)
            unknowns = [clue for clue in balance if clue]
            if not unknowns:
                if balance:
                    return None
                continue
            pivot = min(unknowns, key=lambda clue: clue in self.kept)
            for clue, value in values.items():
                values[clue] = _plus(value, balance, -value.get(pivot, Fraction(0)) / balance[pivot])
        are_different = len({frozenset(value.items()) for value in values.values()}) == len(values)
        can_be_positive = all(any(factor > 0 for factor in value.values()) for value in values.values())
        return values if are_different and can_be_positive else None

    def _fewest_in_conflict(self, group: list[Equation]) -> list[Equation]:
        for equation in group[::-1]:
            rest = [each for each in group if each is not equation]
            if self._eliminated(rest) is None:
                group = rest
        return group


def _plus(first: Linear, second: Linear, times: Fraction | int) -> Linear:
    if not times:
        return first
    total = {clue: first.get(clue, 0) + times * second.get(clue, Fraction(0)) for clue in (*first, *second)}
    return {clue: factor for clue, factor in total.items() if factor}
