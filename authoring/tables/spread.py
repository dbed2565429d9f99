"""Swaps cells so that each scenario lies in different rooms and omens. Swaps leave the counts as they are."""

from collections import Counter
from math import ceil
from random import Random

import numpy as np

from authoring.tables.even import Fits
from authoring.tables.selector import Cell

_PARTNERS, _ROUNDS, _PATIENCE = 40, 200, 25


def spread(cells: list[Cell], fits: Fits, chosen: list[int], random: Random) -> None:
    """Lowers the sum of squares of how often a scenario is in each row and column, by local search."""
    lines = [(("room", room), ("omen", omen)) for room, omen in cells]
    loads = Counter(chosen)
    axes = [np.unique([cell[axis] for cell in cells], return_inverse=True)[1] for axis in (0, 1)]
    fair = {
        each: [ceil(loads[each] / np.count_nonzero(np.bincount(axis[fits[:, each]]))) for axis in axes]
        for each in loads
    }
    counts = Counter((each, line) for each, both in zip(chosen, lines, strict=True) for line in both)

    def swap_cost(cell: int, other: int) -> int:
        mine, theirs = chosen[cell], chosen[other]
        return sum(
            counts[mine, there] - counts[mine, here] + counts[theirs, here] - counts[theirs, there] + 2
            for here, there in zip(lines[cell], lines[other], strict=True)
            if here != there
        )

    def is_crowded(cell: int) -> bool:
        return any(
            counts[chosen[cell], line] > most for line, most in zip(lines[cell], fair[chosen[cell]], strict=True)
        )

    idle, tries = 0, _ROUNDS * _PARTNERS * 40
    for _ in range(_ROUNDS):
        idle += 1
        for cell in filter(is_crowded, range(len(cells))):
            mine = chosen[cell]
            fitting = np.flatnonzero(fits[:, mine])
            others = fitting[random.sample(range(len(fitting)), min(_PARTNERS, len(fitting)))].tolist()
            tries -= len(others)
            costs = [
                (swap_cost(cell, other), other)
                for other in others
                if chosen[other] != mine and fits[cell, chosen[other]]
            ]
            # A swap that gains nothing is made too: it may open the way for one that does.
            cost, other = min(costs, key=lambda pair: pair[0], default=(1, cell))
            if cost <= 0:
                counts.subtract((chosen[each], line) for each in (cell, other) for line in lines[each])
                chosen[cell], chosen[other] = chosen[other], mine
                counts.update((chosen[each], line) for each in (cell, other) for line in lines[each])
                idle = 0 if cost else idle
        if idle > _PATIENCE or tries < 0:
            return
