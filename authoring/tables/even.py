"""Gives each cell one of its candidates, with the least sum of squares of how often each is chosen.

That is a min-cost flow in which a candidate's k-th cell costs 2k - 1. A flow over every pair is slow, so it runs on a
sample of pairs, which grows until the result passes a test of optimality over all of them.
"""

from collections import Counter
from random import Random

import networkx as nx

Candidates = list[list[int]]
_FIRST_SAMPLE = 3


def cells_by_candidate(candidates: Candidates) -> dict[int, list[int]]:
    cells_of: dict[int, list[int]] = {}
    for cell, fitting in enumerate(candidates):
        for each in fitting:
            cells_of.setdefault(each, []).append(cell)
    return cells_of


def most_even(candidates: Candidates, random: Random) -> list[int]:
    sample: list[set[int]] = [set() for _ in candidates]
    cells_of = cells_by_candidate(candidates)
    loads: Counter[int] = Counter()
    width = _FIRST_SAMPLE
    while True:
        for cell, fitting in enumerate(candidates):
            shuffled = random.sample(fitting, len(fitting))
            sample[cell].update(shuffled[:1], sorted(shuffled, key=loads.__getitem__)[:width])
        for each, cells in cells_of.items():
            for cell in random.sample(cells, min(len(cells), width + 2 * len(candidates) // len(cells_of))):
                sample[cell].add(each)
        chosen = _flow(sample, random)
        loads = Counter(chosen)
        givers = _givers(candidates, chosen)
        # It is optimal exactly when no chain of trades takes a cell from a candidate to one with two fewer.
        if all(loads[other] <= loads[each] + 1 for each in cells_of for other in _reached(givers, each)):
            return chosen
        width *= 2


def rivals(candidates: Candidates, chosen: list[int], candidate: int) -> set[int]:
    """The candidate and all that it could get a cell from by trades. They hold every cell that any of them fits."""
    return _reached(_givers(candidates, chosen), candidate)


def _givers(candidates: Candidates, chosen: list[int]) -> dict[int, set[int]]:
    givers: dict[int, set[int]] = {}
    for fitting, holder in zip(candidates, chosen, strict=True):
        for each in fitting:
            givers.setdefault(each, set()).add(holder)
    return givers


def _reached(givers: dict[int, set[int]], start: int) -> set[int]:
    reached, stack = {start}, [start]
    while stack and len(reached) < len(givers):
        new = givers.get(stack.pop(), set()) - reached
        reached |= new
        stack += new
    return reached


def _flow(sample: list[set[int]], random: Random) -> list[int]:
    graph = nx.MultiDiGraph()
    graph.add_node("all", demand=len(sample))
    pairs = [(cell, each) for cell, fitting in enumerate(sample) for each in sorted(fitting)]
    random.shuffle(pairs)
    offered: Counter[int] = Counter()
    for cell, each in pairs:
        offered[each] += 1
        graph.add_node(("cell", cell), demand=-1)
        graph.add_edge(("cell", cell), each)
        graph.add_edge(each, "all", capacity=1, weight=2 * offered[each] - 1)
    flow = nx.min_cost_flow(graph)
    return [next(each for each, used in flow["cell", cell].items() if used[0]) for cell in range(len(sample))]
