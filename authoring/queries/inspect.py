"""What is true of every play that comes to a card."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from authoring.analysis.prover.prover import Decide, Prover
from authoring.analysis.prover.questions import Question
from authoring.analysis.prover.search import Searcher
from authoring.base.progress import Progress
from authoring.language.game import Card
from authoring.language.index import Index
from authoring.language.logic import Sum, value_of
from authoring.lint.proof import Proof
from authoring.queries.asking import ready_to_ask

Range = tuple[int, int] | None
Holding = Literal["always", "sometimes"] | None
_SHARE_FOR_A_CHECKED_GAME = 10


@dataclass
class Inspection:
    """Whatever the budget left open is None. Clues that are never held are left out of `items`.

    `endings` says of each goal and ending whether some play that comes here can go on to it.
    """

    card: Card
    reachable: bool | None
    items: dict[str, Holding] = field(default_factory=dict)
    counters: dict[str, Range] = field(default_factory=dict)
    psychic: Range = None
    danger_position: Range = None
    endings: dict[str, bool | None] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        def pair(values: Range) -> list[int] | None:
            return list(values) if values else None

        found = {
            "items": self.items,
            "counters": {name: pair(values) for name, values in self.counters.items()},
            "psychic": pair(self.psychic),
            "danger_position": pair(self.danger_position),
            "endings": self.endings,
        }
        return {"reachable": self.reachable} | (found if self.reachable else dict.fromkeys(found))


def inspect_with_endings(index: Index, card: Card, budget: int, progress: Progress | None) -> Inspection:
    """With a prover of its own, and so the whole budget."""
    return inspect_card(ready_to_ask(index, budget, progress, card), card, with_endings=True)


def inspect_card(proof: Proof, card: Card, with_endings: bool = False) -> Inspection:
    prover = proof.prover
    if prover.budget.spent:
        prover.budget.allow(prover.budget.total // _SHARE_FOR_A_CHECKED_GAME)
    (entry,) = prover.questions.locations("meet", card)
    reachable = prover.play_to({entry: True})[0]
    if not reachable:
        return Inspection(card, reachable)
    variables = prover.program.variables
    shown = [index for index, each in enumerate(variables.all) if each.is_shown]
    bounds = {(index, sign): _Bound(prover, entry, index, sign) for index in shown for sign in (-1, 1)}
    endings = _endings(prover) if with_endings else {}
    asked: dict[object, Decide] = {key: bound.find for key, bound in bounds.items()}
    asked |= {name: partial(_leads_on, prover, entry, places) for name, places in endings.items()}
    known: dict[object, bool] = {}
    prover.settle(asked, known, {})

    def range_of(index: int) -> Range:
        is_known = (index, -1) in known and (index, 1) in known
        return (-bounds[index, -1].shown, bounds[index, 1].shown) if is_known else None

    holdings: dict[Range, Holding] = {(1, 1): "always", (0, 1): "sometimes", None: None}
    held = {clue.id: range_of(variable) for clue, variable in variables.inventory.variables.items()}
    return Inspection(
        card,
        True,
        {id: holdings[each] for id, each in held.items() if each != (0, 0)},
        {name: range_of(variables.counter(name)) for name in proof.game.counters},
        range_of(variables.psychic),
        range_of(variables.danger),
        {name: known.get(name) for name in endings},
    )


class _Bound:
    """The greatest value of `sign` times a variable at a location, by a bisection that can stop and go on later."""

    def __init__(self, prover: Prover, at: int, variable: int, sign: int) -> None:
        self.prover, self.at, self.total = prover, at, Sum().plus(value_of(variable), sign)
        self.shown, self.most = prover.program.variables.bounds(self.total)
        self.has_tried_the_next = False

    def find(self, searcher: Searcher) -> bool:
        prover, value = self.prover, self.prover.machine.adder(self.total)
        while True:
            self.shown = max([self.shown, *(value(each.state) for each in prover.survey.plays.get(self.at, ()))])
            if self.shown == self.most:
                return True
            # Known plays have often shown the bound already.
            wanted = (self.shown + self.most + 1) // 2 if self.has_tried_the_next else self.shown + 1
            if prover.can_come({self.at: prover.program.variables.within(self.total, wanted, None)}, searcher):
                self.shown = wanted
            else:
                self.most = wanted - 1
            self.has_tried_the_next = True


def _endings(prover: Prover) -> dict[str, list[int]]:
    """By name, where a play can end the game."""
    game, endings = prover.program.game, prover.questions.endings()
    for last in game.cards.values():
        if last.ending or (last.goal and last.chapter == len(game.chapters)):
            name = last.ending.value if last.ending else f"The goal at {last}"
            endings.setdefault(name, []).extend(prover.questions.asked_at(Question("finish", last)))
    return endings


def _leads_on(prover: Prover, entry: int, places: list[int], searcher: Searcher) -> bool:
    """Each play that can't go on rules out others like it."""
    could, aims, tracked = prover.sets.all, dict.fromkeys(places, prover.sets.all), frozenset[int]()
    while trace := searcher.find(prover.survey.plays, {entry: could}).trace:
        onward = searcher.from_trace(trace, aims, known=tracked)
        if onward.trace:
            return True
        could, tracked = could & searcher.may_lead(onward, entry), onward.tracked
    return False
