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
from authoring.language.moves import Move
from authoring.language.steps import Challenge

PROGRAM_FORMAT = 2
Json = dict[str, Any]


class Table:
    """Holds each value once, however often it is needed. A routine's steps are much the same wherever it is done."""

    def __init__(self) -> None:
        self.rows: list[Any] = []
        self._numbers: dict[str, int] = {}

    def number(self, value: Any) -> int:
        number = self._numbers.setdefault(repr(value), len(self.rows))
        if number == len(self.rows):
            self.rows.append(value)
        return number


def program_as_json(
    program: Program, about_place: Callable[[Location], Json], about_action: Callable[[Edge, Move | None], Json]
) -> Json:
    """A node is the number of its place, then for each edge how far on its target is, and the number of its menu.

    A menu is the numbers of its actions. The two functions add what the reader wants to show.
    """
    places, menus, actions, guards = Table(), Table(), Table(), Table()
    shared: dict[tuple[object, ...], int] = {}

    def action_number(edge: Edge, action: Action) -> int:
        saved: Json = {"move": str(action.move)} if action.move else {}
        if action.guard is not True:
            saved["guard"] = guards.number(guard_as_json(action.guard))
        if action.effects:
            saved["effects"] = list(map(_effect, action.effects))
        return actions.number(saved | about_action(edge, action.move))

    def menu_number(edge: Edge) -> int:
        if edge.menu is None:
            return menus.number([action_number(edge, action) for action in edge.actions])
        step, arguments = edge.origin, program.locations[edge.source].arguments
        # A challenge's rolls are told with their sums, so only those with the same odds can share them.
        odds = (step.bonus, str(step.difficulty), step.bonus_condition) if isinstance(step, Challenge) else None
        alike = type(step), odds and (*odds, *arguments.items())
        if (edge.menu, alike) not in shared:
            for action in edge.actions:
                if (action, edge.menu.dice, alike) not in shared:
                    shared[action, edge.menu.dice, alike] = action_number(edge, action)
            shared[edge.menu, alike] = menus.number([shared[each, edge.menu.dice, alike] for each in edge.actions])
        return shared[edge.menu, alike]

    def node(index: int, location: Location) -> list[int]:
        place: Json = {"waits": location.waits, "canRecur": location.can_recur, "role": location.role}
        # Play never rests where it only passes, so there it needn't know the card.
        if location.waits or location.can_recur or not location.edges:
            place |= {"chapter": location.chapter, "card": location.card and location.card.id} | about_place(location)
        edges = (number for edge in location.edges for number in (edge.target - index, menu_number(edge)))
        return [places.number(place), *edges]

    nodes = [node(index, location) for index, location in enumerate(program.locations)]
    return {
        "format": PROGRAM_FORMAT,
        "start": program.starts[0],
        "variables": [variable._asdict() for variable in program.variables.all],
        "guards": guards.rows,
        "actions": actions.rows,
        "menus": menus.rows,
        "places": places.rows,
        "nodes": nodes,
    }


def guard_as_json(guard: Guard) -> Any:
    match guard:
        case bool():
            return guard
        case Within():
            return guard.tag, guard.variable, guard.low, guard.high
        case NotNegative():
            return guard.tag, guard.sum
        case Negation():
            return guard.tag, guard_as_json(guard.part)
        case AllOf() | AnyOf():
            return guard.tag, *map(guard_as_json, guard.parts)
        case _:
            assert_never(guard)


def _effect(effect: Effect) -> Any:
    match effect:
        case Put() | Add() | Assign() | Note():
            return effect.tag, *effect[:-1]
        case When():
            return (
                effect.tag,
                guard_as_json(effect.guard),
                list(map(_effect, effect.then)),
                list(map(_effect, effect.otherwise)),
            )
        case _:
            assert_never(effect)
