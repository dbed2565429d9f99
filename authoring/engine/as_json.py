"""The core as JSON, for programs that run it without Python."""

from collections.abc import Callable
from typing import Any

from authoring.engine.program import Edge, Location, Program

PROGRAM_FORMAT = 1


def program_as_json(
    program: Program, about_node: Callable[[Location], dict[str, Any]], about_edge: Callable[[Edge], dict[str, Any]]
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
        for node in program.locations
    ]
    variables = [variable._asdict() for variable in program.variables.all]
    return {
        "format": PROGRAM_FORMAT,
        "start": program.starts[0],
        "variables": variables,
        "guards": list(guards),
        "menus": menus,
        "nodes": nodes,
    }
