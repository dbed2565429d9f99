"""`odds`: the chance of a win under best play, now and after each move."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from authoring.analysis.odds.bounds import Bounds
from authoring.analysis.odds.slices import EVERY_VARIABLE, Slice
from authoring.analysis.odds.solver import Solver
from authoring.analysis.odds.targets import Aim, present_root, root_of
from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.dataflow import VariableSet
from authoring.base import limits
from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.words import brief, counted, did_you_mean, listed, listed_as_code
from authoring.engine.compile import compile_game
from authoring.engine.machine import Machine, Trace
from authoring.engine.play import IllegalMoveError, Play
from authoring.language.game import Card, Counter, Game, titled
from authoring.language.lookup import find_card
from authoring.language.pieces import Hero


class OddsQuestion(NamedTuple):
    game: Game
    aim: Aim = Aim()
    moves: tuple[str, ...] = ()
    without: tuple[Card, ...] = ()
    varied: Counter | None = None
    values: tuple[int, ...] = ()
    hero: Hero | None = None
    """Whose counter is varied, if every hero has their own."""

    @classmethod
    def asked(
        cls, game: Game, to: list[str], moves: list[str], without: list[str], vary: tuple[str, Iterable[int]] | None
    ) -> "OddsQuestion":
        """From names as a user gives them."""
        question = cls(game, Aim.named(game, to), tuple(moves), tuple(_kept_clue(game, name) for name in without))
        if vary is None:
            return question
        counter, hero = _counter_to_vary(game, vary[0])
        return question._replace(varied=counter, values=_starting_values(counter, vary[1]), hero=hero)


@dataclass
class Odds:
    """`next` has the bounds after each legal move, and `varied` those for each starting value that was asked for.

    Where the party is still to be chosen, `varied_by_party` has them after each such move too.
    """

    least: float
    most: float
    next: dict[str, Bounds]
    varied: dict[int, Bounds] | None
    question: OddsQuestion = field(repr=False)
    play: Play = field(repr=False)
    solver: Solver = field(repr=False)
    varied_by_party: dict[int, dict[str, Bounds]] = field(default_factory=dict)

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.least, self.most)

    @property
    def all_bounds(self) -> list[Bounds]:
        by_party = (bounds for each in self.varied_by_party.values() for bounds in each.values())
        return [self.bounds, *self.next.values(), *(self.varied or {}).values(), *by_party]

    @cached_property
    def variables_that_can_matter(self) -> VariableSet:
        """The solver's own slice has lost what is certain in every play, such as an item that is always found."""
        flow = self.solver.slice.flow
        return Slice(flow, dict(flow.points), self.solver.slice.roots, EVERY_VARIABLE).used

    @property
    def headline(self) -> str:
        question = self.question
        lead = f"After {counted(len(question.moves), 'move')}, with best play" if question.moves else "With best play"
        if question.without:
            lead += f" and without {listed(list(map(titled, question.without)), 'or')}"
        aim = question.aim.described(question.game)
        if self.most == 0:
            return f"{lead}, there is no chance of {aim}."
        return f"{lead}, the chance of {aim} is {self.bounds}."

    def as_json(self) -> dict[str, Any]:
        varied = self.varied and [{"value": value, **bounds.as_json()} for value, bounds in self.varied.items()]
        after = [{"move": move, **bounds.as_json()} for move, bounds in self.next.items()]
        return {"format": 1, **self.bounds.as_json(), "next": after, "varied": varied}


def find_odds(question: OddsQuestion, budget: int, progress: Progress | None = None) -> Odds:
    machine = Machine(compile_game(question.game, never_held=question.without))
    return odds_in(Play(machine, question.moves), question, Budget(budget, progress))


def odds_in(
    play: Play, question: OddsQuestion, budget: Budget, each_move: bool = True, usual: int | None = None
) -> Odds:
    """For a play in which the question's moves have been made. `usual` is as for `Solver.solve`."""
    targets = question.aim.locations(play.program)
    root = present_root(play, targets)
    moves = list(map(str, play.legal())) if each_move else []
    after = [root if root.node in targets else _root_after(play, move, targets) for move in moves]
    starts = [_started_with(play, question, value) for value in question.values]
    varied = [present_root(start, targets) for start in starts]
    parties = moves if play.node.role == "party" else []
    with_party = [_root_after(start, move, targets) for start in starts for move in parties]
    solver = Solver(play.machine, [root, *after, *varied, *with_party], targets)
    solver.solve(budget, usual)
    bounds = iter(solver.rounded_bounds)
    first, by_move = next(bounds), {move: next(bounds) for move in moves}
    by_value = {value: next(bounds) for value in question.values} if question.varied else None
    by_party = {value: {move: next(bounds) for move in parties} for value in question.values if parties}
    return Odds(*first, by_move, by_value, question, play, solver, by_party)


def _root_after(play: Play, move: str, targets: frozenset[int]) -> Trace:
    before = play.trace
    play.make(move)
    root = root_of(play, targets, before)
    play.undo()
    return root


def _started_with(play: Play, question: OddsQuestion, value: int) -> Play:
    machine, variables, counter, hero = play.machine, play.program.variables, question.varied, question.hero
    assert counter
    variable = variables.party.own[counter.name][hero] if hero else variables.counter(counter.name)
    state = machine.with_value(machine.start.state, variable, value)
    try:
        return Play(machine, play.moves, Trace(machine.start.node, state))
    except IllegalMoveError as error:
        raise StorydeckError(f"The moves can't be made when `{counter.name}` starts at {value}. {error}") from None


def _kept_clue(game: Game, name: str) -> Card:
    clue = find_card(game, name if name.casefold().startswith(("clue:", "clue ")) else f"clue:{name}")
    if not clue.is_kept:
        raise StorydeckError(f"`--without` needs a clue that is kept, and {titled(clue)} is only read.")
    return clue


def _counter_to_vary(game: Game, written: str) -> tuple[Counter, Hero | None]:
    """`oil`, or `wren.nerve` for a hero's own."""
    owner, _, name = written.rpartition(".")
    counter = game.counter(name)
    if counter is None:
        raise StorydeckError(f"The game has no counter `{brief(name)}`. {did_you_mean(name, game.counters)}".strip())
    if not counter.is_each:
        if owner:
            raise StorydeckError(f"`{counter.name}` is shared by all heroes, so give its name alone.")
        return counter, None
    heroes = {id.casefold(): hero for id, hero in game.heroes.items()}
    hero = game.heroes.get(owner) or heroes.get(owner.casefold())
    if hero is None:
        choices = listed_as_code([f"{id}.{counter.name}" for id in game.heroes], "or")
        raise StorydeckError(f"Every hero has their own `{counter.name}`, so say whose to vary: {choices}.")
    return counter, hero


def _starting_values(counter: Counter, values: Iterable[int]) -> tuple[int, ...]:
    found: dict[int, None] = {}
    for value in values:
        if not counter.min <= value <= counter.max:
            raise StorydeckError(
                f"`{counter.name}` goes from {counter.min} to {counter.max}, so it can't start at {value}."
            )
        found[value] = None
        if len(found) > limits.VARIED_VALUES:
            raise StorydeckError(f"`--vary` tries at most {limits.VARIED_VALUES} values at a time.")
    if not found:
        raise StorydeckError("`--vary` needs at least one value. Put the lower first, as in `luck=7..12`.")
    return tuple(found)
