"""The variables of a game, and authors' amounts and conditions as sums and guards over them."""

from collections.abc import Container, Mapping
from functools import cached_property
from typing import assert_never

from authoring.engine.decks import Decks
from authoring.engine.inventory import Inventory
from authoring.engine.party import Party
from authoring.engine.variable import Kind, Memory, Owner, Variable
from authoring.language.amounts import Amount, CardsLeft, Copies, Count, Dice, Parameter, PartySize, Quantity, Term
from authoring.language.conditions import Comparison, Expression, Fact, HeroTest, Joined, Marked, Not
from authoring.language.game import Card, Game
from authoring.language.logic import (
    Addend,
    Guard,
    NotNegative,
    Sum,
    Within,
    all_of,
    among,
    any_of,
    flag,
    negated,
    value_of,
)

Arguments = Mapping[str, int]
NO_ARGUMENTS: Arguments = {}
_RANGES = {">=": (0, None), ">": (1, None), "<=": (None, 0), "<": (None, -1), "==": (0, 0), "!=": (0, 0)}
"""For each comparison, where its left side less its right lies. `!=` is the opposite of that."""


class Variables:
    """A program's variables, each known by its index in `all`.

    Those of cards and clues are made when first asked for.
    """

    def __init__(self, game: Game, never_held: Container[Card] = ()) -> None:
        self.game = game
        self.all: list[Variable] = []
        self._indexes: dict[tuple[Kind, str, Owner], int] = {}
        psychic, danger = game.rules.psychic, game.rules.danger
        bonuses = [0, *(clue.booster.bonus for clue in game.clues.values() if clue.booster)]
        amounts = (each for each in game.all_mentions if isinstance(each, Amount))
        most_rolled = max((each.dice.most for each in amounts if each.dice), default=0)
        most_cards = max((len(chapter.cards) for chapter in game.chapters), default=0)
        least_total, most_total = 1 + min(bonuses), game.rules.die + max(bonuses)

        self.psychic = self._declare(Variable("psychic", "", psychic.min, psychic.max, psychic.start))
        self.danger = self._declare(Variable("danger", "", 1, len(danger.track), danger.start))
        self.total = self._declare(Variable("total", "", least_total, most_total, least_total))
        self.last = self._declare(Variable("last", "", 0, most_cards, 0))
        self.returned = self._declare(Variable("returned", "", 0, 1, 0))
        self.dice = self._declare(Variable("dice", "own", 0, most_rolled, 0))
        self.other_dice = self._declare(Variable("dice", "other", 0, most_rolled, 0))
        self.brief = [self.last, self.dice, self.other_dice, self.total]
        """Those that only carry something from one location to the next few."""
        for counter in (each for each in game.counters.values() if not each.is_each):
            self._declare(Variable("counter", counter.name, counter.min, counter.max, counter.start))
        self.party, self.decks = Party(game, self._declare), Decks(game, self._declare)
        self.inventory = Inventory(game, self._declare, self.decks, never_held)
        if self.decks.stack:
            self.brief.append(self.dealt)

        levels = tuple(map(psychic.level, range(psychic.min, psychic.max + 1)))
        self.level = Sum(0, (Addend(self.psychic, 1, levels),))
        self.danger_number = Sum(0, (Addend(self.danger, 1, danger.track),))

    def _declare(self, variable: Variable) -> int:
        index = self._indexes.setdefault((variable.kind, variable.name, variable.owner), len(self.all))
        if index == len(self.all):
            self.all.append(variable)
        return index

    @cached_property
    def dealt(self) -> int:
        most = max(len(self.game.clues_of(deck)) for deck in self.game.decks.values())
        return self._declare(Variable("dealt", "", 0, most - 1, 0))

    def remembers(self, kind: Memory, card: Card) -> bool:
        """Whether anything has asked for this memory so far."""
        return (kind, card.id, card) in self._indexes

    def memory(self, kind: Memory, card: Card) -> int:
        return self._declare(Variable(kind, card.id, 0, 1, 0, card))

    def counter(self, name: str) -> int:
        """For one that every hero has, the active hero's. Its name may be in another letter case."""
        if name not in self.game.counters and (counter := self.game.counter(name)):
            name = counter.name
        return self.party.each[name] if name in self.party.each else self._indexes["counter", name, None]

    def rolled(self, is_against: bool) -> int:
        """The variable that holds what the player's dice came to, or the other side's."""
        return self.other_dice if is_against else self.dice

    def of_kind(self, *kinds: Kind) -> list[int]:
        return [index for index, variable in enumerate(self.all) if variable.kind in kinds]

    def guard(self, expression: Expression | None, arguments: Arguments = NO_ARGUMENTS) -> Guard:
        match expression:
            case None:
                return True
            case Fact():
                return self._fact(expression)
            case Marked():
                return flag(self.counter(expression.flag.value))
            case HeroTest():
                hero = self.game.heroes[expression.hero.value]
                return self.party.is_active(hero) if expression.verb == "is" else self.party.has(hero)
            case Comparison():
                return self._comparison(expression, arguments)
            case Not():
                return negated(self.guard(expression.part, arguments))
            case Joined():
                parts = (self.guard(part, arguments) for part in expression.parts)
                return (all_of if expression.word == "and" else any_of)(parts)
            case _:
                assert_never(expression)

    def _fact(self, fact: Fact) -> Guard:
        if fact.verb == "seen":
            return flag(self.memory("seen", self.game.cards[fact.id]))
        clue = self.game.clues[fact.id]
        if fact.verb == "drew":
            return flag(self.memory("drew", clue))
        return self.inventory.holds(clue)

    def sum(self, amount: Amount, arguments: Arguments = NO_ARGUMENTS, is_against: bool = False) -> Sum:
        """Its dice stand for what was just rolled, by the player or else by the other side."""
        total = Sum()
        for term in amount.terms:
            total = total.plus(self._term(term, arguments, self.rolled(is_against)), term.factor)
        return total

    def _term(self, term: Term, arguments: Arguments, dice: int) -> Sum:
        match term.value:
            case int():
                return Sum(term.value)
            case Dice():
                return value_of(dice)
            case Parameter(name):
                return Sum(arguments[name.value])
            case Count(tag):
                return self.inventory.count(tag.value)
            case Copies(clue):
                return self.inventory.copies(self.game.clues[clue.value])
            case CardsLeft(deck):
                return self.decks.left(self.game.decks[deck.value])
            case PartySize():
                return self.party.size
            case Quantity(name):
                return self._quantity(name.value)
            case _:
                assert_never(term.value)

    def _quantity(self, name: str) -> Sum:
        if name == "level":
            return self.level
        if name == "danger":
            return self.danger_number
        return value_of(self.psychic if name == "psychic" else self.counter(name))

    def _comparison(self, comparison: Comparison, arguments: Arguments) -> Guard:
        difference = self.sum(comparison.left, arguments).plus(self.sum(comparison.right, arguments), -1)
        within = self.within(difference, *_RANGES[comparison.operator])
        return negated(within) if comparison.operator == "!=" else within

    def bounds(self, total: Sum) -> tuple[int, int]:
        """The least and the most that it might come to."""
        low = high = total.constant
        for variable, factor, table in total.addends:
            ends = [factor * value for value in table or (self.all[variable].low, self.all[variable].high)]
            low, high = low + min(ends), high + max(ends)
        return low, high

    def at_least(self, variable: int, value: int) -> Guard:
        return self.within(value_of(variable), value, None)

    def within(self, total: Sum, low: int | None, high: int | None) -> Guard:
        """In its simplest form: a test of one variable where that will do."""
        least, most = self.bounds(total)
        low = least if low is None else max(low, least)
        high = most if high is None else min(high, most)
        if low > high:
            return False
        if (low, high) == (least, most):
            return True
        if len(total.addends) == 1:
            return self._addend_within(total.addends[0], low - total.constant, high - total.constant)
        above = NotNegative(total.plus(Sum(-low))) if low > least else True
        below = NotNegative(Sum(high).plus(total, -1)) if high < most else True
        return all_of([above, below])

    def _addend_within(self, addend: Addend, low: int, high: int) -> Guard:
        variable, factor, table = addend
        if table:
            entries = enumerate(table, self.all[variable].low)
            return among(variable, (value for value, entry in entries if low <= factor * entry <= high))
        if factor < 0:
            factor, low, high = -factor, -high, -low
        first, last = -(-low // factor), high // factor  # Rounded inward.
        return Within(variable, first, last) if first <= last else False
