"""What a thoughtful player takes each counter and item to be worth, judged from what the program does with it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeGuard, assert_never

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.vector_state import Group, Mask, VectorState
from authoring.engine.program import Choice, Edge, Location, Program
from authoring.language.game import Card, Game
from authoring.language.logic import (
    Add,
    Assign,
    Effect,
    Guard,
    Note,
    NotNegative,
    Put,
    When,
    Within,
    read_by_guard,
    tests_in,
)
from authoring.language.parts import Option, Step, walk
from authoring.language.scripts import CounterEnd
from authoring.language.steps import Goto

Scores = NDArray[np.float64]
# The unit is an item that has some use. A counter's worth is that of its whole range.
TRINKET, USEFUL, ASKED_FOR, COUNTER = 0.25, 1.0, 2.0, 2.0
DOUBLED_LIFE = 4.0
"""Of being twice as far from a fatal end."""
_FOR_A_WIN = 2 * ASKED_FOR
_A_HERO = 3 * DOUBLED_LIFE
_STEPS_OF_A_CONSEQUENCE, _ROUNDS = 8, 4
_COPIES = 5
# A condition on more variables than this, such as a count of all weapons, asks for none in particular.
_PLAIN_REQUEST = 3
_STEPS_TO_A_DESTINATION = 20


class Valuation:
    """A score for a play's state. `weights` has the worth of a point of each variable; the tracks have none.

    `vital` has, for each counter with a fatal end, the values at which that comes. There and in `weights` a
    counter that every hero has is the active hero's copy; `lives` and the score have each hero's own in its place.
    `for_a_win` has the variables that a win needs higher (1) or lower (-1), the most direct need first.
    """

    def __init__(self, program: Program, hopeless: set[int], for_a_win: Iterable[tuple[int, int]] = ()) -> None:
        self.program, self.variables, self.hopeless = program, program.variables.all, hopeless
        self.vital: dict[int, set[int]] = defaultdict(set)
        self.asked_for: set[int] = set()
        self.weights = [0.0] * len(self.variables)
        edges = _some_copies(program)
        guarded = [edge for edge in edges if not isinstance(edge.guard, bool)]
        for end in program.game.all_ends:
            if any(part.ending or isinstance(part, Goto) for part in end.parts):
                self._note_end(end)
        self._weigh_items(guarded)
        self._scores = self._find_scores(guarded, edges)
        for _ in range(_ROUNDS):
            self._weigh_counters(guarded, edges)
        for index, way in reversed(list(for_a_win)):
            self._weigh_for_a_win(index, way)
        party = program.variables.party
        self.lives, of_score = dict(self.vital), list(self.weights)
        for name, copy in party.each.items():
            of_score[copy], ends = 0, self.lives.pop(copy, None)
            for own in party.own[name].values():
                of_score[own] = self.weights[copy]
                if ends:
                    self.lives[own] = ends
        for member in party.members.values():
            of_score[member] = _A_HERO
        self._weigher = cache(lambda state: state.weigher(of_score))

    def score(self, state: VectorState, group: Group) -> Scores:
        total: Scores = self.safety(state, group) + self._weigher(state)(group)
        return total

    def safety(self, state: VectorState, group: Group) -> Scores:
        """A point counts for more, the nearer a fatal end is."""
        total = np.zeros(len(group))
        for index, ends in self.lives.items():
            for end in ends:
                total += DOUBLED_LIFE * np.log2(np.abs(state.values[index].take(group) - end) + 0.5)
        return total

    def is_frail(self, state: VectorState, group: Group) -> Mask:
        """Whether a counter, of the table or of someone in the party, has come within a point of a fatal end."""
        is_frail = np.zeros(len(group), np.bool_)
        for index, ends in self.lives.items():
            variable, values = self.variables[index], state.values[index].take(group).astype(np.int64)
            for end in ends:
                is_frail |= (np.abs(values - end) == 1) & (values != variable.start)
        return is_frail

    def of_clue(self, clue: Card) -> float:
        return self.weights[self.program.inventory.variable(clue)] if clue.is_kept else 0

    def of_discard(self, discard: Choice) -> float:
        move = discard.outcomes[0].move
        assert move and move.item
        return self.of_clue(self.program.game.clues[move.item])

    def wants(self, guard: Guard) -> Iterator[tuple[int, int]]:
        """Each counter or item that the guard would have higher (1) or lower (-1)."""
        for test, wanted in tests_in(guard):
            match test:
                case Within(index, low, high):
                    variable = self.variables[index]
                    leanings = [(index, _toward(high=high >= variable.high, low=low <= variable.low))]
                case NotNegative(total):
                    leanings = [(each.variable, 1 if each.factor > 0 else -1) for each in total.addends]
                case _:
                    assert_never(test)
            for index, way in leanings:
                if way and (self.variables[index].kind in ("counter", "each") or self.variables[index].is_inventory):
                    yield index, way if wanted else -way

    def rewards_having(self, edge: Edge) -> bool:
        """Whether it is an option that only those with some item or flag may take."""
        return isinstance(edge.origin, Option) and any(
            way > 0 and (self.variables[index].bits == 1 or self.variables[index].is_inventory)
            for index, way in self.wants(edge.guard)
        )

    def _note_end(self, end: CounterEnd) -> None:
        index = self.program.variables.counter(end.counter.value)
        if is_fatal(self.program.game, end):
            self.vital[index].add(self.variables[index].low if end.bound == "at_min" else self.variables[index].high)

    def _weigh_items(self, guarded: list[Edge]) -> None:
        read = {index for edge in guarded if edge.kind != "step" for index in read_by_guard(edge.guard)}
        for edge in guarded:
            if edge.kind == "option" and len(read_by_guard(edge.guard)) <= _PLAIN_REQUEST:
                self.asked_for.update(self._asked_for_by(edge))
        self._ask_for_parts()
        for clue, index in self.program.inventory.variables.items():
            if index in self.asked_for:
                self.weights[index] = ASKED_FOR
            elif index in read or clue.use or clue.booster or clue.power:
                self.weights[index] = USEFUL
            else:
                self.weights[index] = TRINKET

    def _weigh_for_a_win(self, index: int, way: int) -> None:
        variable = self.variables[index]
        if variable.is_inventory and way > 0:
            self.asked_for.add(index)
            self.weights[index] = _FOR_A_WIN
        elif variable.kind in ("counter", "each") and index not in self.vital:
            self.weights[index] = way * _FOR_A_WIN / max(variable.high - variable.low, 1)

    def _asked_for_by(self, edge: Edge) -> Iterator[int]:
        """An offer doesn't ask for the clue that it is printed on."""
        printed_on = edge.origin.clue_id if isinstance(edge.origin, Option) else None
        for index, way in self.wants(edge.guard):
            variable = self.variables[index]
            if way > 0 and not (variable.is_inventory and variable.name == printed_on):
                yield index

    def _ask_for_parts(self) -> None:
        """What makes something that is asked for is asked for too."""
        game, held = self.program.game, self.program.inventory.variables
        known = -1
        while known < len(self.asked_for):
            known = len(self.asked_for)
            for combination in game.combinations:
                if held.get(game.clues[combination.makes.value]) in self.asked_for:
                    self.asked_for.update(held[game.clues[part.value]] for part in combination.of)

    def _find_scores(self, guarded: list[Edge], edges: list[Edge]) -> set[int]:
        """The counters that are gained, and that decide which way the story goes."""
        effects = (effect for edge in edges for effect in edge.effects)
        gained = {effect.variable for effect in effects if _is_a_gain(effect)}
        forks = (edge for edge in guarded if edge.kind == "option" or self._is_a_verdict(edge))
        return gained & {index for edge in forks for index in read_by_guard(edge.guard)}

    def _is_a_verdict(self, edge: Edge) -> bool:
        """Whether it is an `if` between two endings or two ways on. One with a single ending is more often a trap."""
        if edge.kind != "then":
            return False
        then, otherwise = self._destination(edge), self._destination(self._otherwise(edge))
        if then is None or otherwise is None or then is otherwise:
            return False
        return _is_final(then) == _is_final(otherwise)

    def _otherwise(self, then: Edge) -> Edge:
        return self.program.locations[then.source].edge_of("else")

    def _destination(self, edge: Edge) -> Location | None:
        """The story card or `end` that it leads to, if there is only one way on until then."""
        for _ in range(_STEPS_TO_A_DESTINATION):
            location = self.program.locations[edge.target]
            if location.role in ("card", "end"):
                return location
            onward = [each for each in location.edges if each.kind != "use"]
            if len(onward) != 1:
                break
            edge = onward[0]
        return None

    def _is_ruinous(self, edge: Edge) -> bool:
        """Whether it leads to a death, or gives up the chapter's goal."""
        if edge.target in self.hopeless and edge.source not in self.hopeless:
            return True
        destination = self._destination(edge)
        return bool(destination and destination.role == "card" and destination.card and destination.card.death)

    def _weigh_counters(self, guarded: list[Edge], edges: list[Edge]) -> None:
        """Each option, test and consequence votes. A round passes what is known on to the counters behind it.

        What changes how things turn out is worth twice what only opens an option. Where the votes cancel, as those of
        `score >= 6` and `otherwise` do, a score is taken to be good.
        """
        opens: dict[int, float] = defaultdict(float)
        decides: dict[int, float] = defaultdict(float)
        for edge in guarded:
            good = self._good_of_passing(edge)
            for index, way in self.wants(edge.guard):
                if good:
                    decides[index] += way * good
                elif edge.kind == "option" and (way > 0 or self.variables[index].bits > 1):
                    # An option for those who lack a flag is mostly the way to get it.
                    opens[index] += way
        for effect in (effect for edge in edges for effect in edge.effects if isinstance(effect, Assign)):
            for each in effect.sum.addends:
                if each.variable != effect.variable:
                    decides[each.variable] += _sign(each.factor) * self._leaning(effect.variable)
        for index in self.program.variables.of_kind("counter", "each"):
            if index in self.vital:
                continue
            variable = self.variables[index]
            leaning = 2 * _sign(round(decides[index], 6)) or _sign(opens[index])
            if not leaning and index in self._scores:
                leaning = 1
            whole = USEFUL if variable.bits == 1 else COUNTER
            self.weights[index] = leaning * whole / max(variable.high - variable.low, 1)

    def _good_of_passing(self, edge: Edge) -> float:
        """How much better things turn out when the edge's guard holds."""
        if edge.kind == "win":
            return 1
        if edge.kind == "option":
            return -1 if self._is_forced_ruin(edge) else 0
        if edge.kind != "then":
            return 0
        otherwise = self._otherwise(edge)
        good = self._consequence(edge) - self._consequence(otherwise)
        return good or self._is_ruinous(otherwise) - self._is_ruinous(edge)

    def _is_forced_ruin(self, option: Edge) -> bool:
        """Whether a player for whom it is open may have no other. One that can always be passed over does no harm."""
        others = self.program.locations[option.source].edges
        has_a_way_round = any(each.guard is True and not each.menu and not self._is_ruinous(each) for each in others)
        return self._is_ruinous(option) and not has_a_way_round

    def _leaning(self, index: int) -> int:
        """1 if more of it is better, and -1 if less is."""
        if index in self.vital:
            variable, fatal = self.variables[index], self.vital[index]
            return -_toward(high=variable.high in fatal, low=variable.low in fatal)
        return _sign(self.weights[index])

    def _consequence(self, branch: Edge) -> float:
        """How good the steps of a branch are, on average over the first ways through them.

        What its own condition reads is left out: to spend a thing when one has it doesn't make having it bad.
        """
        assert isinstance(branch.origin, Step)
        read = read_by_guard(branch.guard).difference(self.vital)
        own = () if branch.branch is None else branch.origin.branches()[branch.branch].parts
        inside = set(walk(own))

        def good(edge: Edge, steps: int) -> float:
            node = self.program.locations[edge.target]
            here = sum(self._good_of(effect, read) for effect in edge.effects)
            if edge.kind == "retire":
                here -= 1
            if node.role == "end" and node.part and node.part in inside:
                return here + 1 if self.program.game.is_win(node.part.ending) else here - 1
            if not steps or node.role not in ("step", "roll", "result", "choose", "hero"):
                return here
            onward = [each for each in node.edges if each.guard is not False and each.origin in inside]
            left = steps // 2 if len(onward) > 1 else steps - 1
            return here + sum(good(each, left) for each in onward) / max(len(onward), 1)

        return good(branch, _STEPS_OF_A_CONSEQUENCE)

    def _good_of(self, effect: Effect, left_out: frozenset[int]) -> float:
        match effect:
            case Add(index, _) | Put(index, _) if index in left_out:
                return 0
            case Add(index, amount):
                return _sign(amount) * self._leaning(index)
            case Put(index, value):
                variable = self.variables[index]
                if variable.is_inventory:
                    return 1 if value else -1
                return self._leaning(index) * (value - variable.start) / max(variable.high - variable.low, 1)
            case Assign() | When() | Note():
                return 0
            case _:
                assert_never(effect)


def is_fatal(game: Game, end: CounterEnd) -> bool:
    """Whether it leads to a death, or to an ending that is no goal and that `wins` doesn't name."""
    cards = [game.cards[id.value] for id in end.links() if id.value in game.cards]
    endings = [part.ending for part in end.parts if part.ending]
    endings += [card.ending.value for card in cards if card.ending and not card.goal]
    return any(card.death for card in cards) or not all(game.is_win(ending) for ending in endings)


def _is_final(location: Location) -> bool:
    return location.role == "end" or bool(location.card and (location.card.ending or location.card.death))


def _is_a_gain(effect: Effect) -> TypeGuard[Add | Assign]:
    if isinstance(effect, Assign):
        others = [each for each in effect.sum.addends if each.variable != effect.variable]
        return effect.variable in effect.sum.variables and all(each.factor > 0 for each in others)
    return isinstance(effect, Add) and effect.amount > 0


def _some_copies(program: Program) -> list[Edge]:
    """A routine is compiled wherever it is done; a few copies of each of its edges say enough."""
    copies: dict[object, list[Edge]] = defaultdict(list)
    for edge in (edge for node in program.locations for edge in node.edges if edge.guard is not False):
        following = tuple(each.effects for each in program.locations[edge.target].edges[:1])
        copies[edge.origin, edge.branch, edge.kind, edge.effects, following].append(edge)
    return [edge for alike in copies.values() for edge in alike[:: math.ceil(len(alike) / _COPIES)]]


def _toward(high: bool, low: bool) -> int:
    """1 or -1 for one end of a range, and 0 for both or neither."""
    return int(high) - int(low)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
