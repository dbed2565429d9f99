"""Story order for a graph with loops."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Vertex = TypeVar("Vertex")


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
