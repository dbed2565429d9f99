"""What the odds tell a designer: which rolls cost most, which choices are mistakes, and what each item is worth."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple, TypeVar

from authoring.analysis.odds.bounds import Bounds
from authoring.analysis.odds.mistakes import Decision, decision_of, find_mistakes
from authoring.analysis.odds.sample import PLAYS, ChoiceAt, Sample
from authoring.analysis.odds.targets import Aim
from authoring.analysis.prover.budget import Budget
from authoring.base.progress import Progress
from authoring.engine.compile import compile_game
from authoring.engine.machine import Machine
from authoring.engine.play import IllegalMoveError, Play
from authoring.engine.program import Edge, Program
from authoring.language.game import Card, Counter, Game
from authoring.language.moves import Move
from authoring.language.parts import Part
from authoring.queries.labels import move_label, step_of_chance
from authoring.queries.odds import Odds, OddsQuestion, odds_in

_NOTICEABLE = 0.0005
_MOST_FORCED_MOVES, _VALUES_EACH_WAY, _STEPS_FROM_LEAST_TO_START = 50, 2, 5
_OPENING_VERBS = ("party", "hero", "choose", "yes", "no")
_Item = TypeVar("_Item")


class Choice(NamedTuple):
    """An option, or an answer to a question, on a card or clue."""

    card: Card
    move: Move
    part: Part | None

    def label(self, game: Game) -> str:
        return move_label(game, self.part, self.move)


class Mistake(NamedTuple):
    """A choice that is proved never to be worth taking. A fatal one always throws the whole chance away."""

    choice: Choice
    is_fatal: bool


class SampledChoice(NamedTuple):
    """As best play meets it: its mean chance, and the share of the times that it is open in which it is taken."""

    choice: Choice
    chance: Bounds
    taken: float


class Hazard(NamedTuple):
    """A roll, a deal or a fight. Each figure is a mean over all plays.

    `setback` is how far its bad outcomes lower the chance, and `fatal` is the share of plays that it leaves none.
    """

    card: Card
    step: Part | None
    rolls: float
    setback: float
    fatal: float


class Estimate(NamedTuple):
    """From sampled plays of the best policy that was found."""

    plays: int
    wins: int
    hazards: list[Hazard]
    """The costliest first."""
    choices: list[list[SampledChoice]]
    """Those of each decision that best play meets, and whose options differ."""


class Worth(StrEnum):
    """What the bounds prove of an item's worth."""

    PROVED = "proved"
    NONE = "none"
    UNDECIDED = "undecided"


def opening_odds(program: Program, budget: Budget, usual: int) -> tuple[Odds, dict[Choice, Bounds]]:
    """The chance of a win, and that for each party or first choice. There are none where dice come before any."""
    play = Play(Machine(program))
    while len(legal := play.legal()) == 1 and len(play.moves) < _MOST_FORCED_MOVES:
        play.make(str(next(iter(legal))))
    edges = {move: after.edge for move, after in play.legal().items() if move.verb in _OPENING_VERBS and after.edge}
    has_choice = len(edges) > 1
    odds = odds_in(play, OddsQuestion(program.game, moves=tuple(play.moves)), budget, has_choice, usual)
    if not has_choice:
        return odds, {}
    return odds, {_choice(program, edge, move): odds.next[str(move)] for move, edge in edges.items()}


def mistakes_in(odds: Odds, budget: Budget) -> list[Mistake] | None:
    """None if the budget ran out. Those that merely cost something come first, being likelier to be news."""
    with budget.attempt(budget.left):
        found = find_mistakes(odds.solver, budget)
        edges = sorted(found, key=lambda edge: (found[edge], _place(odds.play.program, edge)))
        return [Mistake(_choice(odds.play.program, edge), found[edge]) for edge in edges]
    return None


def estimate_of(odds: Odds, budget: Budget) -> Estimate | None:
    """None if the budget ran out, or no policy is known to have any chance."""
    if odds.least > 0:
        with budget.attempt(budget.left):
            sample, program = Sample(odds.solver, budget), odds.play.program
            return Estimate(PLAYS, sample.wins, _hazards(program, sample), _choices(program, sample))
    return None


def each_ending(odds: Odds, endings: Sequence[str], budget: int, progress: Progress | None) -> dict[str, Bounds]:
    """For each, the chance of a player who aims at it alone. They share the budget."""
    program, found = odds.play.program, {}
    for ending, share in _with_shares(endings, budget, progress):
        question = odds.question._replace(aim=Aim((ending,)), varied=None, values=())
        if question.aim.locations(program) == odds.question.aim.locations(program):
            found[ending] = odds.bounds
        else:
            found[ending] = odds_in(odds.play, question, share, each_move=False).bounds
    return found


def items_that_can_matter(odds: Odds) -> list[Card]:
    """The kept clues that can bear on the chance, and those that are held now."""
    used, kept = odds.variables_that_can_matter, odds.play.program.inventory.variables
    held = set(odds.play.inventory())
    return [clue for clue in kept if (used >> kept[clue] & 1 or clue in held) and clue not in odds.question.without]


def without_each_item(
    question: OddsQuestion, items: Sequence[Card], budget: int, progress: Progress | None
) -> dict[Card, Bounds]:
    """The chance without each of them that the moves don't need. They share the budget."""
    found = {}
    for item, share in _with_shares(items, budget, progress):
        lacking = question._replace(without=(*question.without, item), varied=None, values=())
        machine = Machine(compile_game(question.game, never_held=lacking.without))
        with suppress(IllegalMoveError):
            found[item] = odds_in(Play(machine, question.moves), lacking, share, each_move=False).bounds
    return found


def worth(odds: Odds, without: Bounds) -> Worth:
    if without.is_no_worse_than(odds.bounds):
        return Worth.NONE
    return Worth.PROVED if without.most == 0 or without.most < odds.least else Worth.UNDECIDED


def counters_that_can_matter(odds: Odds) -> list[Counter]:
    """Shared counters, but not flags. Those that start with something to lose come first."""
    variables, used = odds.play.program.variables, odds.variables_that_can_matter
    counters = [
        counter
        for counter in odds.question.game.counters.values()
        if not counter.is_each and not counter.is_flag and used >> variables.counter(counter.name) & 1
    ]
    return sorted(counters, key=lambda counter: counter.start == counter.min)


def by_starting_value(
    odds: Odds, counters: Sequence[Counter], budget: int, progress: Progress | None
) -> dict[Counter, dict[int, Bounds]]:
    """The chance from the start of the game, for a few values about each one's own. They share the budget."""
    game, found = odds.question.game, {}
    for counter, share in _with_shares(counters, budget, progress):
        question = OddsQuestion(game, varied=counter, values=_values_about_start(game, counter))
        varied = odds_in(Play(odds.play.machine), question, share, each_move=False).varied or {}
        found[counter] = varied | {counter.start: odds.bounds}
    return found


def _values_about_start(game: Game, counter: Counter) -> tuple[int, ...]:
    """No designer would start a counter at an end that sets something off."""
    least = counter.min + bool(game.end_of(counter.name, "at_min", 1))
    most = counter.max - bool(game.end_of(counter.name, "at_max", 1))
    step = max(min(counter.start - counter.min, abs(counter.start)) // _STEPS_FROM_LEAST_TO_START, 1)
    count = 2 * _VALUES_EACH_WAY + 1
    near = sorted(
        range(counter.start - count * step, counter.start + count * step, step),
        key=lambda value: abs(value - counter.start),
    )
    return tuple(sorted([value for value in near if least <= value <= most or value == counter.start][:count]))


def _with_shares(items: Sequence[_Item], budget: int, progress: Progress | None) -> Iterator[tuple[_Item, Budget]]:
    """Each with an equal share of the budget, whose progress is that of the whole."""
    for count, item in enumerate(items):
        share = budget // len(items)

        def advance(spent: int, total: int, before: int = count * share) -> None:
            if progress:
                progress(before + spent, budget)

        advance(0, share)
        yield item, Budget(share, advance)


def next_labels(play: Play) -> dict[str, str]:
    """The words for each legal move."""
    game = play.program.game
    return {str(move): move_label(game, after.edge and after.edge.origin, move) for move, after in play.legal().items()}


def _choice(program: Program, edge: Edge, move: Move | None = None) -> Choice:
    owner, move = program.locations[edge.source].owner, move or edge.move
    assert move
    if move.verb == "offer" and move.item:
        owner = program.game.clues[move.item]
    start = program.game.cards[program.game.chapters[0].start_id]
    return Choice(owner or start, move, edge.origin if isinstance(edge.origin, Part) else None)


def _place(program: Program, edge: Edge) -> tuple[int, int]:
    assert isinstance(edge.origin, Part)
    return program.locations[edge.source].chapter, edge.origin.span.start


def _hazards(program: Program, sample: Sample) -> list[Hazard]:
    hazards: dict[tuple[Card, Part | None], Hazard] = {}
    for at, rolls in sample.rolls.items():
        location = program.locations[at]
        assert location.owner
        key = location.owner, step_of_chance(program.game, location)
        so_far = hazards.get(key, Hazard(*key, 0, 0, 0))
        hazards[key] = so_far._replace(
            rolls=so_far.rolls + rolls / PLAYS,
            setback=so_far.setback + sample.setbacks[at] / PLAYS,
            fatal=so_far.fatal + sample.fatal_rolls[at] / PLAYS,
        )
    return sorted((each for each in hazards.values() if each.setback > _NOTICEABLE), key=lambda each: -each.setback)


def _choices(program: Program, sample: Sample) -> list[list[SampledChoice]]:
    """A decision that is compiled in several places is counted once for each card or clue."""
    decisions: dict[tuple[Card | None, Part | None], dict[Decision, list[ChoiceAt]]] = {}
    for at in sorted(sample.open, key=lambda each: (program.order[each.location], each)):
        location = program.locations[at.location]
        if decision := decision_of(location.edge_by_choice[at.number]):
            decisions.setdefault((location.owner, location.part), {}).setdefault(decision, []).append(at)
    sampled = [[_pooled(program, sample, places) for places in options.values()] for options in decisions.values()]
    return [
        each
        for each in sampled
        if max(one.chance.least for one in each) - min(one.chance.most for one in each) > _NOTICEABLE
    ]


def _pooled(program: Program, sample: Sample, places: list[ChoiceAt]) -> SampledChoice:
    times_open = sum(sample.open[at] for at in places)
    least, most, taken = (
        min(sum(sums[at] for at in places) / times_open, 1) for sums in (sample.least, sample.most, sample.taken)
    )
    if most - least < _NOTICEABLE:
        least = most
    edge = program.locations[places[0].location].edge_by_choice[places[0].number]
    return SampledChoice(_choice(program, edge), Bounds.rounded(least, most), taken)
