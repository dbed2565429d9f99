"""What is true of every play that comes to a card."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple

from authoring.analysis.prover.prover import Decide, Prover
from authoring.analysis.prover.questions import Question
from authoring.analysis.prover.search import Searcher
from authoring.base.progress import Progress
from authoring.language.game import Card
from authoring.language.index import Index
from authoring.language.logic import Guard, Sum, all_of, value_of
from authoring.lint.proof import Proof
from authoring.queries.asking import ready_to_ask

Range = tuple[int, int] | None
Holding = Literal["always", "sometimes"] | None
_SHARE_FOR_A_CHECKED_GAME = 10


class HeroFacts(NamedTuple):
    """`counters` are their own, in the plays in which they are in the party."""

    in_party: Holding | Literal["never"]
    counters: dict[str, Range]


@dataclass
class Inspection:
    """Whatever the budget left open is None. Clues that are never held are left out of `items`.

    `endings` says of each goal and ending whether some play that comes here can go on to it.
    `counters` are the shared ones, and `copies` has those of `items` of which the game has several.
    """

    card: Card
    reachable: bool | None
    items: dict[str, Holding] = field(default_factory=dict)
    counters: dict[str, Range] = field(default_factory=dict)
    psychic: Range = None
    danger_position: Range = None
    endings: dict[str, bool | None] = field(default_factory=dict)
    copies: dict[str, Range] = field(default_factory=dict)
    heroes: dict[str, HeroFacts] = field(default_factory=dict)

    @property
    def is_whole(self) -> bool:
        """Whether the budget left nothing open."""
        if not self.reachable:
            return self.reachable is False
        facts: list[object] = [self.psychic, self.danger_position]
        for found in (self.items, self.counters, self.endings, self.copies):
            facts += found.values()
        for hero in self.heroes.values():
            facts += [hero.in_party, *hero.counters.values()]
        return None not in facts

    def as_json(self) -> dict[str, Any]:
        def pair(values: Range) -> list[int] | None:
            return list(values) if values else None

        def pairs(ranges: dict[str, Range]) -> dict[str, list[int] | None]:
            return {name: pair(values) for name, values in ranges.items()}

        found: dict[str, object] = {
            "items": self.items,
            "counters": pairs(self.counters),
            "psychic": pair(self.psychic),
            "danger_position": pair(self.danger_position),
            "endings": self.endings,
        }
        if self.copies:
            found["copies"] = pairs(self.copies)
        if self.heroes:
            found["heroes"] = {
                id: {"in_party": hero.in_party, "counters": pairs(hero.counters)} for id, hero in self.heroes.items()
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
    party = variables.party
    only_if = {index: party.has(hero) for own in party.own.values() for hero, index in own.items()}
    bounds = {
        (index, sign): _Bound(prover, entry, index, sign, only_if.get(index, True))
        for index in shown
        for sign in (-1, 1)
    }
    endings = _endings(prover) if with_endings else {}
    asked: dict[object, Decide] = {key: bound.find for key, bound in bounds.items()}
    asked |= {name: partial(_leads_on, prover, entry, places) for name, places in endings.items()}
    known: dict[object, bool] = {}
    prover.settle(asked, known, {})

    def range_of(index: int) -> Range:
        is_known = (index, -1) in known and (index, 1) in known
        return (-bounds[index, -1].shown, bounds[index, 1].shown) if is_known else None

    ranges = {clue: range_of(variable) for clue, variable in variables.inventory.variables.items()}
    held = {clue: each for clue, each in ranges.items() if each != (0, 0)}
    heroes = {}
    for hero, member in party.members.items():
        if range_of(member) == (0, 0):
            heroes[hero.id] = HeroFacts("never", {})
        else:
            # A range means nothing until some play is known to bring the hero here.
            in_party = _holding(range_of(member))
            counters = {name: range_of(own[hero]) if in_party else None for name, own in party.own.items()}
            heroes[hero.id] = HeroFacts(in_party, counters)
    return Inspection(
        card,
        True,
        {clue.id: _holding(each) for clue, each in held.items()},
        {name: range_of(variables.counter(name)) for name in proof.game.counters if name not in party.own},
        range_of(variables.psychic),
        range_of(variables.danger),
        {name: known.get(name) for name in endings},
        {clue.id: each for clue, each in held.items() if clue.copies > 1},
        heroes,
    )


def _holding(copies: Range) -> Holding:
    if copies is None:
        return None
    return "always" if copies[0] > 0 else "sometimes"


class _Bound:
    """The greatest value of `sign` times a variable at a location, by a bisection that can stop and go on later.

    Only plays in which `only_if` holds there count.
    """

    def __init__(self, prover: Prover, at: int, variable: int, sign: int, only_if: Guard) -> None:
        self.prover, self.at, self.total = prover, at, Sum().plus(value_of(variable), sign)
        self.shown, self.most = prover.program.variables.bounds(self.total)
        self.only_if, self.has_tried_the_next = only_if, False

    def find(self, searcher: Searcher) -> bool:
        prover, value = self.prover, self.prover.machine.adder(self.total)
        counts = prover.machine.test(self.only_if)
        while True:
            states = (each.state for each in prover.survey.plays.get(self.at, ()))
            self.shown = max([self.shown, *(value(state) for state in states if counts(state))])
            if self.shown == self.most:
                return True
            # Known plays have often shown the bound already.
            wanted = (self.shown + self.most + 1) // 2 if self.has_tried_the_next else self.shown + 1
            is_enough = prover.program.variables.within(self.total, wanted, None)
            if prover.can_come({self.at: all_of([self.only_if, is_enough])}, searcher):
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
