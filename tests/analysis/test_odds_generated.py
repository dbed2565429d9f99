"""Holds the odds to an independent solution of generated games, at many budgets and by each method."""

import random
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cache
from typing import NamedTuple
from unittest import mock

import pytest

import authoring
from authoring.analysis.odds import solver
from authoring.analysis.prover.budget import Budget
from authoring.analysis.simulation.playtest import playtest
from authoring.engine.compile import compile_game, compiled_size
from authoring.queries.balance import mistakes_in, opening_odds
from authoring.queries.odds import OddsQuestion, find_odds
from bench.storm import greatest_chance
from tests.support import plain_checker
from tests.support.games import THOROUGH, on_disk
from tests.support.plain_best import best_chances, comes_to, finishes_at
from tests.support.prism import PrismWriter
from tests.support.risky_games import risky_game
from tests.support.wild_games import wild_game

GAMES = 600 if THOROUGH else 10
SLACK = 1e-11
"""For the plain solution's own error."""


class Case(NamedTuple):
    question: OddsQuestion
    state: object
    by_move: dict
    chances: dict
    """As `best_chances` gives them."""

    def pairs(self, odds):
        after = self.by_move[self.state]
        assert odds.next.keys() == after.keys()
        return [(odds.bounds, self.chances[self.state]), *((odds.next[move], after[move]) for move in after)]


@cache
def case(number):
    """Every other one is a wild game, which uses any rule but whose odds are mostly 0 or 1."""
    for attempt in range(1000):
        rng = random.Random(f"{number} {attempt}")
        kinds = {"mechanics": True, "pieces": number % 6 == 1, "words": number % 6 == 3}
        written = wild_game(rng, **kinds) if number % 2 else risky_game(rng)
        with on_disk(written) as folder, suppress(authoring.FaultsError, plain_checker.TooManyStates):
            game = authoring.load(folder)
            if compiled_size(game) <= 800:
                for found in cases_of(game, plain_checker.check(*written, limit=600 if number % 2 else 2500), rng):
                    if 0 < found.chances[found.state] < 1 - 1e-6 or (number % 2 and found.chances[found.state]):
                        return found
    raise AssertionError("No game was fit for the test")


def cases_of(game, verdict, rng):
    rules = verdict.rules
    aims = [([ending], finishes_at(rules, {ending})) for ending in game.endings]
    aims += [([card], comes_to(card)) for card in game.cards]
    rng.shuffle(aims)
    if game.wins and rng.random() < 0.7:
        aims.insert(0, ([], finishes_at(rules, {win.value for win in game.wins}, goal=True)))
    moves, outcome = [], rules.opening()
    passed = {arrival.card for arrival in outcome.arrivals}
    while rng.random() < 0.5 and (legal := rules.outcomes(outcome.state)):
        moves.append(rng.choice(sorted(legal)))
        outcome = legal[moves[-1]]
    for to, succeeds in aims[:3]:
        if not outcome.state.halt and not set(to) & {*passed, outcome.state.card}:
            yield Case(OddsQuestion.asked(game, to, moves, [], None), outcome.state, *best_chances(verdict, succeeds))


@contextmanager
def not_simply_listed(*idle):
    """States aren't simply listed, and these other lines of work do nothing either."""
    with ExitStack() as stack:
        for line in ("_exact_line", *idle):
            stack.enter_context(mock.patch.object(solver.Solver, line, lambda self, *_: iter(())))
        yield


@pytest.mark.parametrize("number", range(GAMES))
def test_each_method_is_exact_in_the_end(number):
    for method in (nullcontext(), not_simply_listed("_search_line"), not_simply_listed("_lean_line", "_rich_line")):
        with method:
            odds = find_odds(case(number).question, 20_000_000)
        for bounds, true in case(number).pairs(odds):
            assert bounds.least - SLACK <= true <= bounds.most + SLACK
            assert bounds.is_exact


@pytest.mark.parametrize("number", range(GAMES))
def test_the_bounds_hold_at_every_budget_and_only_narrow(number):
    widest = None
    for budget in (1, 300, 5_000, 20_000, 80_000):
        with not_simply_listed():
            found = case(number).pairs(find_odds(case(number).question, budget))
        for (bounds, true), (earlier, _) in zip(found, widest or found, strict=True):
            assert 0 <= earlier.least <= bounds.least <= true + SLACK
            assert true - SLACK <= bounds.most <= earlier.most <= 1
        widest = found


@pytest.mark.parametrize("number", range(GAMES))
def test_working_back_from_the_target_claims_only_what_is_certain(number):
    with not_simply_listed("_lean_line", "_rich_line", "_search_line"):
        odds = find_odds(case(number).question, 20_000_000)
    for bounds, true in case(number).pairs(odds):
        assert bounds.least - SLACK <= true <= bounds.most + SLACK


@pytest.mark.parametrize("number", range(0, GAMES, 2))
@pytest.mark.parametrize("budget", [40_000, 20_000_000])
def test_the_best_player_does_as_well_as_the_lower_bound(number, budget):
    question, plays = case(number).question, 2000
    to = [*question.aim.endings, *(card.id for card in question.aim.cards)] or ["Home"]
    if question.aim.cards and question.moves:
        to = ["Home"]
    with not_simply_listed():
        program = compile_game(question.game)
        figures = playtest(program, plays, 0, "best", 300, None, moves=question.moves, to=to, budget=budget)
    by_name = {"Home": sum(figures["endings"].values()), **figures["ends"], **figures["cards"]}
    margin = 4 * (0.25 / plays) ** 0.5
    assert figures["odds"]["least"] - margin <= by_name[to[0]] <= figures["odds"]["most"] + margin


def test_the_mistakes_are_the_choices_that_are_always_worse():
    count = 0
    for number in range(0, GAMES, 2):
        question, _, by_move, chances = case(number)
        if question.aim.cards:
            continue
        is_worse, is_fatal = {}, {}
        for state, after in by_move.items():
            if chances[state] > 0 and state.todo and state.todo[0].kind == "ways out":
                for move in (move for move in after if move.startswith("choose")):
                    key = state.card, move
                    is_worse[key] = is_worse.get(key, True) and after[move] < chances[state] - 1e-6
                    is_fatal[key] = is_fatal.get(key, True) and after[move] == 0
        odds = find_odds(question._replace(moves=()), 20_000_000)
        mistakes = mistakes_in(odds, Budget(20_000_000))
        found = {(each.choice.card.id, str(each.choice.move)): each.is_fatal for each in mistakes}
        assert {key: found[key] for key in found if key[1].startswith("choose")} == {
            key: is_fatal[key] for key in is_worse if is_worse[key]
        }
        count += len(found)
    assert count


@pytest.mark.parametrize("number", range(0, GAMES, 5))
def test_storm_agrees(number, tmp_path):
    pytest.importorskip("stormpy")
    question = case(number).question._replace(moves=())
    odds = find_odds(question, 20_000_000)
    (tmp_path / "game.prism").write_text(
        PrismWriter(odds.play.machine, question.aim.locations(odds.play.program)).text()
    )
    assert greatest_chance(tmp_path / "game.prism") == pytest.approx(odds.least, abs=2e-6)


SECOND_CHANCES = """
cards:
  - id: 1
    text: x
    steps: [{challenge: strength, text: Lift it, retry: may, win: [{draw: key}], lose: [{danger: 1}]}]
    choices: [{text: On, to: 2}]
  - id: 2
    text: x
    choices: [{text: Force it, steps: [{roll: 1d6, at_least: 4, win: [{end: Won}], lose: [{end: Lost}]}]},
              {text: Unlock it, to: 3, if: has key}]
  - {id: 3, text: x, ending: Won}
clues: [{id: key, kind: item, name: Key, text: x}]
"""


def test_a_certain_win_is_found_without_the_danger_track_and_the_best_player_takes_it(write):
    game = authoring.load(write(SECOND_CHANCES, game="wins: [Won]"))
    with not_simply_listed("_lean_line", "_rich_line", "_search_line"):
        odds = find_odds(OddsQuestion(game), 100_000)
        figures = playtest(compile_game(game), 200, 0, "best", 300, None, budget=100_000)
    assert (str(odds.bounds), figures["wins"]["share"]) == ("100%", 1)
    assert not odds.solver.finest.slice.tracked >> odds.play.program.variables.danger & 1


@pytest.mark.parametrize(("at_first", "goes_on"), [((0.3, 0.9), True), ((0.6, 0.65), False), ((0, 1), False)])
def test_more_than_the_usual_work_goes_only_on_a_wide_range_that_has_begun_to_narrow(write, at_first, goes_on):
    def work(self):
        self.bounds[0], self.bounds[1] = at_first
        yield from [10] * 50

    budget = Budget(1000)
    with mock.patch.object(solver.Solver, "_work", work):
        opening_odds(compile_game(authoring.load(write(SECOND_CHANCES, game="wins: [Won]"))), budget, usual=100)
    assert budget.spent == (500 if goes_on else 110)
