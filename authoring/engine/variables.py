"""The variables of a game, and authors' conditions as guards over them."""

from typing import Literal, NamedTuple

from authoring.language.conditions import OPERATORS, Comparison, Expression, Fact, Not
from authoring.language.game import Game
from authoring.language.logic import Guard, Within, all_of, among, any_of, flag, negated

PSYCHIC, DANGER, TOTAL, LAST, RETURNED = range(5)
FlagKind = Literal["has", "drew", "seen", "again"]
Kind = Literal["psychic", "danger", "total", "last", "returned", "counter", FlagKind]


class Variable(NamedTuple):
    """`kind` and `name` are one of:

    psychic, danger: the movers. total: a roll plus its booster, or the lowest value for a 1. last: which card a death
    goes back to. returned: a Story Return was taken in this chapter. counter NAME. has, drew and seen ID: as in
    conditions. again ID: this reading of the clue is not its first.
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
        self.all = [
            Variable("psychic", "", psychic.min, psychic.max, psychic.start),
            Variable("danger", "", 1, len(danger.track), danger.start),
            Variable("total", "", 1 + min(bonuses), game.rules.die + max(bonuses), 1 + min(bonuses)),
            Variable("last", "", 0, max((len(chapter.cards) for chapter in game.chapters), default=0), 0),
            Variable("returned", "", 0, 1, 0),
            *(Variable("counter", each.name, each.min, each.max, each.start) for each in game.counters.values()),
        ]
        self.index: dict[tuple[Kind, str], int] = {
            (variable.kind, variable.name): index for index, variable in enumerate(self.all)
        }
        for item in game.starter_kit:
            self.flag("has", item.id)

    def flag(self, kind: FlagKind, id: str) -> int:
        if (kind, id) not in self.index:
            self.index[kind, id] = len(self.all)
            self.all.append(Variable(kind, id, 0, 1, int(kind == "has" and self.game.clues[id].chapter == 0)))
        return self.index[kind, id]

    def counter(self, name: str) -> int:
        counter = self.game.counter(name)
        return self.index["counter", counter.name if counter else name]

    def of_kind(self, *kinds: Kind) -> list[int]:
        return [index for index, variable in enumerate(self.all) if variable.kind in kinds]

    def guard(self, expression: Expression | None) -> Guard:
        if expression is None:
            return True
        if isinstance(expression, Fact):
            never_held = expression.verb == "has" and not self.game.clues[expression.id].is_kept
            return False if never_held else flag(self.flag(expression.verb, expression.id))
        if isinstance(expression, Comparison):
            return self._comparison(expression)
        if isinstance(expression, Not):
            return negated(self.guard(expression.part))
        return (all_of if expression.word == "and" else any_of)(map(self.guard, expression.parts))

    def at_least(self, variable: int, value: int) -> Guard:
        low, high = self.all[variable].low, self.all[variable].high
        if value <= low:
            return True
        return False if value > high else Within(variable, value, high)

    def _comparison(self, comparison: Comparison) -> Guard:
        name, sign, number = comparison.name, comparison.operator, comparison.number
        holds, rules = OPERATORS[sign], self.game.rules
        if name == "danger":
            return among(DANGER, (at for at, shown in enumerate(rules.danger.track, 1) if holds(shown, number)))
        if name == "level":
            spaces = range(rules.psychic.min, rules.psychic.max + 1)
            return among(PSYCHIC, (space for space in spaces if holds(rules.psychic.level(space), number)))
        variable = PSYCHIC if name == "psychic" else self.counter(name)
        reached, passed = self.at_least(variable, number), self.at_least(variable, number + 1)
        equal = all_of([reached, negated(passed)])
        guards = {">=": reached, ">": passed, "<": negated(reached), "<=": negated(passed), "==": equal}
        return guards.get(sign, negated(equal))
