"""Gives each cell one of its candidates, with the least sum of squares of how often each is chosen.

A choice is that even exactly when no chain of trades takes a cell from a candidate to one with at least two fewer.
So a greedy choice is mended by such chains until there is none. Sets of candidates are the bits of an integer.
"""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

Fits = NDArray[np.bool_]
"""A row for each cell and a column for each candidate."""


def most_even(fits: Fits, random: Random) -> list[int]:
    trades = _Trades(fits)
    cells = random.sample(range(len(fits)), len(fits))
    for cell in sorted(cells, key=lambda cell: trades.fitting[cell].bit_count()):
        trades.give(cell, _any_of(trades.rarest(trades.fitting[cell]), random))
    unsettled = (1 << fits.shape[1]) - 1
    while unsettled:
        unsettled &= ~trades.relieve_busiest(unsettled)
    return trades.chosen


class Rivals:
    def __init__(self, fits: Fits, chosen: list[int]) -> None:
        holders = np.array(chosen)
        givers = np.zeros((fits.shape[1], fits.shape[1]), bool)
        for holder in set(chosen):
            givers[:, holder] = fits[holders == holder].any(axis=0)
        self.givers = _as_bits(givers)

    def of(self, candidate: int) -> set[int]:
        """The candidate and all that it could get a cell from by trades. They hold every cell that any of them fits."""
        reached = new = 1 << candidate
        while new:
            before = reached
            for each in _members(new):
                reached |= self.givers[each]
            new = reached & ~before
        return set(_members(reached))


class _Trades:
    def __init__(self, fits: Fits) -> None:
        cells, candidates = fits.shape
        self.fitting = _as_bits(fits)
        self.chosen = [-1] * cells
        self.held: list[set[int]] = [set() for _ in range(candidates)]
        self.by_load: dict[int, int] = {0: (1 << candidates) - 1}
        self._takers: dict[int, int] = {}

    def rarest(self, among: int) -> int:
        return among & self.by_load[min(load for load, group in self.by_load.items() if group & among)]

    def give(self, cell: int, candidate: int) -> None:
        if self.chosen[cell] >= 0:
            self._toggle(cell, self.chosen[cell])
        self._toggle(cell, candidate)
        self.chosen[cell] = candidate

    def _toggle(self, cell: int, candidate: int) -> None:
        before = len(self.held[candidate])
        self.held[candidate] ^= {cell}
        self._takers.pop(candidate, None)
        for load in (before, len(self.held[candidate])):
            if group := self.by_load.pop(load, 0) ^ 1 << candidate:
                self.by_load[load] = group

    def takers(self, giver: int) -> int:
        if giver not in self._takers:
            self._takers[giver] = 0
            for cell in self.held[giver]:
                self._takers[giver] |= self.fitting[cell]
        return self._takers[giver]

    def relieve_busiest(self, among: int) -> int:
        """Makes one chain of trades. If there is none, gives those that were tried: no later chain can use them."""
        most = max(load for load, group in self.by_load.items() if group & among)
        needy = among & sum(group for load, group in self.by_load.items() if load < most - 1)
        start = next(_members(self.by_load[most] & among))
        giver_to, queue, reached = {}, [start], 1 << start
        for giver in queue:
            new = self.takers(giver) & among & ~reached
            if new & needy:
                taker = next(_members(self.rarest(new & needy)))
                giver_to[taker] = giver
                while taker != start:
                    giver = giver_to[taker]
                    self.give(next(cell for cell in self.held[giver] if self.fitting[cell] >> taker & 1), taker)
                    taker = giver
                return 0
            reached |= new
            for taker in _members(new):
                giver_to[taker] = giver
                queue.append(taker)
        return reached


def _as_bits(rows: Fits) -> list[int]:
    return [int.from_bytes(row.tobytes(), "little") for row in np.packbits(rows, axis=1, bitorder="little")]


def _members(group: int) -> Iterator[int]:
    while group:
        lowest = group & -group
        yield lowest.bit_length() - 1
        group ^= lowest


def _any_of(group: int, random: Random) -> int:
    skipped = random.randrange(group.bit_length())
    return skipped + next(_members(group >> skipped))
