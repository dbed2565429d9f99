"""The program as JSON, for programs that run it without Python."""

from collections.abc import Callable
from typing import Any, assert_never

from authoring.engine.program import Action, Edge, Location, Program
from authoring.language.logic import (
    Add,
    AllOf,
    AnyOf,
    Assign,
    Effect,
    Guard,
    Negation,
    Note,
    NotNegative,
    Put,
    When,
    Within,
)

PROGRAM_FORMAT = 1


def program_as_json(
    program: Program, about_node: Callable[[Location], dict[str, Any]], about_edge: Callable[[Edge], dict[str, Any]]
) -> dict[str, Any]:
    """The two functions add what the reader wants to show. An edge's `menu` is a name and how many of its actions."""
    menus: dict[str, list[Action]] = {}
    guards: dict[Guard, int] = {}

    def edge_as_json(edge: Edge) -> dict[str, Any]:
        saved: dict[str, Any] = {"to": edge.target, "kind": edge.kind}
        if edge.menu:
            menus[edge.menu.name] = max(menus.get(edge.menu.name, []), edge.menu.actions, key=len)
            saved["menu"] = (edge.menu.name, len(edge.menu.actions))
        if edge.guard is not True:
            saved["guard"] = guards.setdefault(edge.guard, len(guards))
        if edge.effects:
            saved["effects"] = list(map(_effect, edge.effects))
        if edge.move:
            saved["move"] = str(edge.move)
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
        "guards": list(map(_guard, guards)),
        "menus": {name: list(map(_action, actions)) for name, actions in menus.items()},
        "nodes": nodes,
    }


def _action(action: Action) -> Any:
    return str(action.move), _guard(action.guard), list(map(_effect, action.effects)), action.weight


def _guard(guard: Guard) -> Any:
    match guard:
        case bool():
            return guard
        case Within():
            return guard.tag, guard.variable, guard.low, guard.high
        case NotNegative():
            return guard.tag, guard.sum
        case Negation():
            return guard.tag, _guard(guard.part)
        case AllOf() | AnyOf():
            return guard.tag, *map(_guard, guard.parts)
        case _:
            assert_never(guard)


def _effect(effect: Effect) -> Any:
    match effect:
        case Put() | Add() | Assign() | Note():
            return effect.tag, *effect[:-1]
        case When():
            return (
                effect.tag,
                _guard(effect.guard),
                list(map(_effect, effect.then)),
                list(map(_effect, effect.otherwise)),
            )
        case _:
            assert_never(effect)
