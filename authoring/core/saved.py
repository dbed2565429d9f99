"""The core as JSON, for programs that run it without Python."""

from collections.abc import Callable
from typing import Any

from authoring.core.program import Core, Edge, Node

CORE_FORMAT = 1


def core_as_json(
    core: Core, about_node: Callable[[Node], dict[str, Any]], about_edge: Callable[[Edge], dict[str, Any]]
) -> dict[str, Any]:
    """The two functions add what the reader wants to show. An edge's `menu` is a name and how many of its actions."""
    menus: dict[str, list[Any]] = {}
    guards: dict[Any, int] = {}

    def edge_as_json(edge: Edge) -> dict[str, Any]:
        saved: dict[str, Any] = {"to": edge.target, "kind": edge.kind}
        if edge.menu:
            menus[edge.menu.name] = max(menus.get(edge.menu.name, []), edge.menu.actions, key=len)
            saved["menu"] = (edge.menu.name, len(edge.menu.actions))
        if edge.guard is not True:
            saved["guard"] = guards.setdefault(edge.guard, len(guards))
        if edge.effects:
            saved["effects"] = edge.effects
        if edge.move:
            saved["move"] = edge.move
        return saved | about_edge(edge)

    nodes = [
        {"role": node.role, "waits": node.waits, "chapter": node.chapter, "edges": list(map(edge_as_json, node.edges))}
        | about_node(node)
        for node in core.nodes
    ]
    variables = [variable._asdict() for variable in core.variables.all]
    return {
        "format": CORE_FORMAT,
        "start": core.starts[0],
        "variables": variables,
        "guards": list(guards),
        "menus": menus,
        "nodes": nodes,
    }
