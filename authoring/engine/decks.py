"""Rule of play 19: where each copy of a deck's clue is."""

from collections.abc import Container

from authoring.engine.variable import Declare, Variable
from authoring.language.game import Card, Game
from authoring.language.logic import (
    Addend,
    Assign,
    Effects,
    Guard,
    NotNegative,
    Put,
    Sum,
    When,
    Within,
    all_of,
    by_one,
    value_of,
)
from authoring.language.pieces import Deck


class Decks:
    """For each clue of a deck, how many copies are in its stack and in its discards. The rest are held, or aside."""

    def __init__(self, game: Game, declare: Declare) -> None:
        self._game = game
        self.stack: dict[Card, int] = {}
        self.discards: dict[Card, int] = {}
        self._ever_set_aside: set[Card] = set()
        for clue in game.clues.values():
            if game.deck_of(clue):
                in_stack = 0 if clue.starts_aside else clue.copies
                self.stack[clue] = declare(Variable("stack", clue.id, 0, clue.copies, in_stack, clue))
                self.discards[clue] = declare(Variable("discards", clue.id, 0, clue.copies, 0, clue))

    def clues(self, deck: Deck) -> list[Card]:
        """By id, so that moving a clue in its file changes nothing in the proof."""
        return sorted(self._game.clues_of(deck), key=lambda clue: (len(clue.id), clue.id))

    def lasting(self, deck: Deck) -> list[Card]:
        """Its clues that are always in the stack or the discards. It is known once the game is compiled."""
        clues = (clue for clue in self.clues(deck) if not clue.is_kept and not clue.starts_aside)
        return [clue for clue in clues if clue not in self._ever_set_aside]

    def conserved(self, among: Container[int]) -> Guard:
        """What is true in every play of the lasting clues whose variables are among these: no copy is missing."""
        guards: list[Guard] = []
        for deck in self._game.decks.values():
            for clue in self.lasting(deck):
                if self.stack[clue] in among and self.discards[clue] in among:
                    in_play = value_of(self.stack[clue]).plus(value_of(self.discards[clue]))
                    guards.append(NotNegative(in_play.plus(Sum(-clue.copies))))
        return all_of(guards)

    def left(self, deck: Deck) -> Sum:
        return Sum(0, tuple(Addend(self.stack[clue]) for clue in self.clues(deck)))

    def taken_from_stack(self, clue: Card) -> Effects:
        return by_one(self.stack[clue], -1, clue.copies)

    def discarded(self, clue: Card) -> Effects:
        return by_one(self.discards[clue], 1, clue.copies)

    def all_discarded(self, clue: Card, held: int) -> Effects:
        """`held` is the variable that counts its copies in the inventory."""
        return _all_moved(clue, held, self.discards[clue])

    def reshuffled(self, deck: Deck) -> Effects:
        moves = (_all_moved(clue, self.discards[clue], self.stack[clue]) for clue in self.clues(deck))
        return tuple(effect for effects in moves for effect in effects)

    def shuffled_in(self, clue: Card, held: Sum) -> Effects:
        stack, discards = self.stack[clue], self.discards[clue]
        in_play = held.plus(value_of(stack)).plus(value_of(discards))
        one_is_aside = NotNegative(Sum(clue.copies - 1).plus(in_play, -1))
        added = by_one(stack, 1, clue.copies)
        from_discards = When(_any(discards, clue), by_one(discards, -1, clue.copies) + added)
        return (When(one_is_aside, added, (from_discards,)),)

    def set_aside(self, clue: Card) -> Effects:
        self._ever_set_aside.add(clue)
        discards = self.discards[clue]
        return (When(_any(discards, clue), by_one(discards, -1, clue.copies), self.taken_from_stack(clue)),)


def _any(variable: int, clue: Card) -> Guard:
    return Within(variable, 1, clue.copies)


def _all_moved(clue: Card, source: int, target: int) -> Effects:
    if clue.copies == 1:
        return (When(_any(source, clue), (Put(target, 1), Put(source, 0))),)
    return Assign(target, value_of(target).plus(value_of(source))), Put(source, 0)
