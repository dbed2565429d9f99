"""The variables of a game, and authors' amounts and conditions as sums and guards over them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, assert_never

from authoring.language.amounts import Amount, Count, Dice, Parameter, Quantity, Term
from authoring.language.conditions import Comparison, Expression, Fact, Joined, Marked, Not
from authoring.language.game import Game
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

PSYCHIC, DANGER, TOTAL, LAST, RETURNED, DICE, OTHER_DICE = range(7)
FlagKind = Literal["has", "drew", "seen", "again"]
Kind = Literal["psychic", "danger", "total", "last", "returned", "dice", "counter", FlagKind]
Arguments = Mapping[str, int]
NO_ARGUMENTS: Arguments = {}


class Variable(NamedTuple):
    """`kind` and `name` are one of:

    psychic, danger: the movers. total: a challenge's roll plus its booster, or the lowest value for a 1. last: which
    card was left last, from 1. returned: a Story Return was taken in this chapter. dice: the sum just rolled, the
    player's or the other side's. counter NAME. has, drew and seen ID: as in conditions. again ID: this reading of the
    clue is not its first.
    """

    kind: Kind
    name: str
    low: int
    high: int
    start: int

    @property
    def is_shown(self) -> bool:
        return self.kind in ("psychic", "danger", "counter", "has")

    @property
    def bits(self) -> int:
        return max((self.high - self.low).bit_length(), 1)


class Variables:
    """Flags are made when first asked for. Each belongs to one chapter's card, so none needs resetting."""

    def __init__(self, game: Game) -> None:
        self.game = game
        psychic, danger = game.rules.psychic, game.rules.danger
        bonuses = [0, *(clue.booster.bonus for clue in game.clues.values() if clue.booster)]
        amounts = (each for each in game.all_mentions if isinstance(each, Amount))
        most_rolled = max((each.dice.most for each in amounts if each.dice), default=0)
        self.all = [
            Variable("psychic", "", psychic.min, psychic.max, psychic.start),
            Variable("danger", "", 1, len(danger.track), danger.start),
            Variable("total", "", 1 + min(bonuses), game.rules.die + max(bonuses), 1 + min(bonuses)),
            Variable("last", "", 0, max((len(chapter.cards) for chapter in game.chapters), default=0), 0),
            Variable("returned", "", 0, 1, 0),
            Variable("dice", "own", 0, most_rolled, 0),
            Variable("dice", "other", 0, most_rolled, 0),
            *(Variable("counter", each.name, each.min, each.max, each.start) for each in game.counters.values()),
        ]
        self.index: dict[tuple[Kind, str], int] = {(each.kind, each.name): at for at, each in enumerate(self.all)}
        self.danger_number = Sum(0, (Addend(DANGER, 1, danger.track),))
        self.level = Sum(0, (Addend(PSYCHIC, 1, tuple(map(psychic.level, range(psychic.min, psychic.max + 1)))),))
        for item in game.starter_kit:
            self.flag("has", item.id)

    def flag(self, kind: FlagKind, id: str) -> int:
        if (kind, id) not in self.index:
            self.index[kind, id] = len(self.all)
            self.all.append(Variable(kind, id, 0, 1, int(kind == "has" and self.game.clues[id].chapter == 0)))
        return self.index[kind, id]

    def counter(self, name: str) -> int:
        counter = None if ("counter", name) in self.index else self.game.counter(name)
        return self.index["counter", counter.name if counter else name]

    def of_kind(self, *kinds: Kind) -> list[int]:
        return [index for index, variable in enumerate(self.all) if variable.kind in kinds]

    def guard(self, expression: Expression | None, arguments: Arguments = NO_ARGUMENTS) -> Guard:
        match expression:
            case None:
                return True
            case Fact():
                never_held = expression.verb == "has" and not self.game.clues[expression.id].is_kept
                return False if never_held else flag(self.flag(expression.verb, expression.id))
            case Marked():
                return flag(self.counter(expression.flag.value))
            case Comparison():
                return self._comparison(expression, arguments)
            case Not():
                return negated(self.guard(expression.part, arguments))
            case Joined():
                parts = (self.guard(part, arguments) for part in expression.parts)
                return (all_of if expression.word == "and" else any_of)(parts)
            case _:
                assert_never(expression)

    def sum(self, amount: Amount, arguments: Arguments = NO_ARGUMENTS, dice: int = DICE) -> Sum:
        """`dice` is the variable that holds what its dice came to."""
        total = Sum()
        for term in amount.terms:
            total = total.plus(self._term(term, arguments, dice), term.sign)
        return total

    def count(self, tag: str) -> Sum:
        return Sum(0, tuple(Addend(self.flag("has", clue.id)) for clue in self.game.tags[tag]))

    def _term(self, term: Term, arguments: Arguments, dice: int) -> Sum:
        match term.value:
            case int():
                return Sum(term.value)
            case Dice():
                return value_of(dice)
            case Parameter(name):
                return Sum(arguments[name.value])
            case Count(tag):
                return self.count(tag.value)
            case Quantity(name):
                return self._quantity(name.value)
            case _:
                assert_never(term.value)

    def _quantity(self, name: str) -> Sum:
        if name == "level":
            return self.level
        if name == "danger":
            return self.danger_number
        return value_of(PSYCHIC if name == "psychic" else self.counter(name))

    def _comparison(self, comparison: Comparison, arguments: Arguments) -> Guard:
        difference = self.sum(comparison.left, arguments).plus(self.sum(comparison.right, arguments), -1)
        ranges = {">=": (0, None), ">": (1, None), "<=": (None, 0), "<": (None, -1), "==": (0, 0), "!=": (0, 0)}
        within = self.within(difference, *ranges[comparison.operator])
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
        low, high = least if low is None else max(low, least), most if high is None else min(high, most)
        if low > high or (low, high) == (least, most):
            return low <= high
        if len(total.addends) > 1:
            above = NotNegative(total.plus(Sum(-low))) if low > least else True
            return all_of([above, NotNegative(Sum(high).plus(total, -1)) if high < most else True])
        (variable, factor, table), low, high = total.addends[0], low - total.constant, high - total.constant
        if table:
            entries = enumerate(table, self.all[variable].low)
            return among(variable, (value for value, entry in entries if low <= factor * entry <= high))
        low, high = (low, high) if factor > 0 else (-high, -low)
        first, last = -(-low // abs(factor)), high // abs(factor)
        return Within(variable, first, last) if first <= last else False
