"""What a graph with loops leads to, and in which order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

Vertex = TypeVar("Vertex")


def reached(roots: Iterable[Vertex], onward: Callable[[Vertex], Iterable[Vertex]]) -> list[Vertex]:
    """The roots and all that they lead to, each once, the nearest first."""
    found = list(dict.fromkeys(roots))
    met = set(found)
    for vertex in found:
        for target in onward(vertex):
            if target not in met:
                met.add(target)
                found.append(target)
    return found


def reverse_postorder(roots: Iterable[Vertex], onward: Callable[[Vertex], Iterable[Vertex]]) -> list[Vertex]:
    """All that the roots lead to, each before what it leads to, except along an edge that closes a loop."""
    finished: list[Vertex] = []
    met: set[Vertex] = set()
    for root in roots:
        if root in met:
            continue
        met.add(root)
        stack = [(root, iter(onward(root)))]
        while stack:
            for target in stack[-1][1]:
                if target not in met:
                    met.add(target)
                    stack.append((target, iter(onward(target))))
                    break
            else:
                finished.append(stack.pop()[0])
    return finished[::-1]


def strong_components(onward: Mapping[Vertex, Sequence[Vertex]]) -> list[list[Vertex]]:
    """Groups that all lead to each other, each before those that it leads to."""
    earlier: dict[Vertex, list[Vertex]] = {vertex: [] for vertex in onward}
    for source, targets in onward.items():
        for target in targets:
            earlier[target].append(source)
    groups, placed = [], set[Vertex]()
    for first in reverse_postorder(onward, onward.__getitem__):
        if first not in placed:
            groups.append(reached([first], lambda vertex: (each for each in earlier[vertex] if each not in placed)))
            placed.update(groups[-1])
    return groups
