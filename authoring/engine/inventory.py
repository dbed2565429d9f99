"""Holding, gaining, losing and counting clues. Nothing else knows how the inventory is kept."""

from collections.abc import Callable

from authoring.language.game import Card, Game
from authoring.language.logic import Addend, Effects, Guard, Put, Sum, flag


class Inventory:
    """A variable for each clue that the program mentions: how many of it are held, which is 0 or 1."""

    def __init__(self, game: Game, declare: Callable[[Card, int, int], int]) -> None:
        """`declare` makes a variable for a clue, from the most that can be held and how many are at the start."""
        self._game, self._declare = game, declare
        self._variables: dict[Card, int] = {}
        for item in game.starter_kit:
            self.variable(game.clues[item.id])

    def variable(self, clue: Card) -> int:
        if clue not in self._variables:
            at_start = 1 if clue.chapter == 0 else 0
            self._variables[clue] = self._declare(clue, 1, at_start)
        return self._variables[clue]

    @property
    def variables(self) -> dict[Card, int]:
        """Each clue that has a variable, in the order of the files. Any other is never held."""
        return {clue: self._variables[clue] for clue in self._game.clues.values() if clue in self._variables}

    def holds(self, clue: Card) -> Guard:
        return flag(self.variable(clue))

    def count(self, tag: str) -> Sum:
        return Sum(0, tuple(Addend(self.variable(clue)) for clue in self._game.tags[tag]))

    def gain(self, clue: Card) -> Effects:
        return (Put(self.variable(clue), 1),)

    def lose(self, clue: Card) -> Effects:
        """By a use, a discard, or a 1 rolled with it. Losing what isn't held does nothing."""
        return (Put(self.variable(clue), 0),)

    def lose_all(self, tag: str) -> Effects:
        return tuple(Put(self.variable(clue), 0) for clue in self._game.tags[tag])
