"""The program as JSON, for programs that run it without Python."""

from collections.abc import Hashable
from typing import Any, Protocol

from authoring.engine.program import Action, Choice, Edge, Location, Menu, Program
from authoring.language.logic import AllOf, AnyOf, Guard
from authoring.language.moves import Move
from authoring.language.steps import Challenge

PROGRAM_FORMAT = 3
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


class Annotator(Protocol):
    """What a reader of the program wants to show, as fields to add to each part of it."""

    def place(self, location: Location) -> Json: ...

    def choice(self, edge: Edge, choice: Choice) -> Json: ...

    def action(self, edge: Edge, move: Move | None) -> Json: ...


def program_as_json(program: Program, annotator: Annotator | None = None) -> Json:
    """The program as tables, whose rows name each other by number.

    node    its place, then for each edge how far on its target is, and its menu
    menu    its choices, which are rows of `actions`
    action  its `move`, `guard` and `effects`, where it has them. A choice that is certain is just its action. One of
            chance has a `guard` and `outcomes`, which are actions with a `weight`.
    """
    writer = _Writer(program, annotator)
    nodes = [writer.node(index, location) for index, location in enumerate(program.locations)]
    variables = [each._asdict() | {"owner": each.owner and each.owner.key} for each in program.variables.all]
    return {
        "format": PROGRAM_FORMAT,
        "start": program.starts[0],
        "variables": variables,
        "decks": [
            {"id": id, "chapter": deck.chapter, "clues": [clue.id for clue in program.game.clues_of(deck)]}
            for id, deck in program.game.decks.items()
        ],
        "guards": writer.guards.rows,
        "actions": writer.actions.rows,
        "menus": writer.menus.rows,
        "places": writer.places.rows,
        "nodes": nodes,
    }


class _Writer:
    def __init__(self, program: Program, annotator: Annotator | None) -> None:
        self.program, self.annotator = program, annotator
        self.places, self.menus, self.actions, self.guards = Table(), Table(), Table(), Table()
        self._shared: dict[tuple[Menu | Choice, Hashable], int] = {}

    def node(self, index: int, location: Location) -> list[int]:
        place: Json = {"waits": location.waits, "canRecur": location.can_recur, "role": location.role}
        # Play never rests where it only passes, so there it needn't know the card.
        if location.waits or location.can_recur or not location.edges:
            place |= {"chapter": location.chapter, "card": location.card and location.card.id}
            if self.annotator:
                place |= self.annotator.place(location)
        node = [self.places.number(place)]
        for edge in location.edges:
            node += edge.target - index, self._menu(edge)
        return node

    def _menu(self, edge: Edge) -> int:
        if edge.menu is None:
            return self.menus.number([self._choice(edge, choice) for choice in edge.choices])
        wording = self._wording(edge)
        if (edge.menu, wording) not in self._shared:
            for choice in edge.choices:
                if (choice, wording) not in self._shared:
                    self._shared[choice, wording] = self._choice(edge, choice)
            self._shared[edge.menu, wording] = self.menus.number([self._shared[each, wording] for each in edge.choices])
        return self._shared[edge.menu, wording]

    def _wording(self, edge: Edge) -> Hashable:
        """What an edge's annotations depend on, besides its menu. A challenge's rolls are told with their sums."""
        step = edge.origin
        if not isinstance(step, Challenge):
            return type(step).__name__
        return (
            step.bonus,
            str(step.difficulty),
            step.bonus_condition,
            *self.program.locations[edge.source].arguments.items(),
        )

    def _choice(self, edge: Edge, choice: Choice) -> int:
        actions = [self._action(edge, action) for action in choice.actions]
        if choice.is_chance:
            weighed = [action | {"weight": each.weight} for action, each in zip(actions, choice.outcomes, strict=True)]
            saved = self._guard(choice.guard) | {"outcomes": list(map(self.actions.number, weighed))}
        else:
            (saved,) = actions
        if self.annotator:
            saved |= self.annotator.choice(edge, choice)
        return self.actions.number(saved)

    def _action(self, edge: Edge, action: Action) -> Json:
        saved: Json = {"move": str(action.move)} if action.move else {}
        saved |= self._guard(action.guard)
        if action.effects:
            saved["effects"] = logic_as_json(action.effects)
        if self.annotator:
            saved |= self.annotator.action(edge, action.move)
        return saved

    def _guard(self, guard: Guard) -> Json:
        return {} if guard is True else {"guard": self.guards.number(logic_as_json(guard))}


def logic_as_json(logic: Any) -> Any:
    """A guard or an effect is a list of its tag and its fields. Sums and lists of effects have no tag."""
    if isinstance(logic, AllOf | AnyOf):
        return [logic.tag, *map(logic_as_json, logic.parts)]
    if hasattr(logic, "tag"):
        return [logic.tag, *map(logic_as_json, logic[:-1])]
    return list(map(logic_as_json, logic)) if isinstance(logic, tuple) else logic
