"""Holds `already-lost`, and whether a win is possible, to the checker that lists every state."""

import itertools
import random
import re
from contextlib import contextmanager, suppress
from functools import cache
from math import inf
from unittest import mock

import pytest

import authoring
from authoring.analysis.prover.budget import OutOfWork
from authoring.analysis.prover.losing_moves import LosingMoves
from authoring.analysis.prover.prover import Prover
from authoring.analysis.prover.reachable import Reachable
from authoring.analysis.prover.winning import Winning
from authoring.engine.compile import compiled_size
from authoring.engine.machine import Trace
from tests.support import plain_checker
from tests.support.games import THOROUGH, machine_of, on_disk
from tests.support.wild_games import wild_game
from tests.support.wild_pieces import mappings_in

GAMES, MOST_STATES = (150, 600) if THOROUGH else (9, 120)


def with_wins(rng, game, chapters):
    """Few of the generator's games can be lost early, so some cards get a way into a corridor with no win."""
    parts = list(mappings_in([game, chapters]))
    endings = sorted({part[key] for part in parts for key in ("ending", "end", "retire") if key in part})
    game["wins"] = rng.sample(endings, min(len(endings), rng.randrange(3)))
    cards = rng.choice(chapters)["cards"]
    for option in (each for each in mappings_in(cards) if {"to", "text"} <= each.keys() and "hidden" not in each):
        if rng.random() < 0.25:
            option["to"] = rng.choice(["hall-1", "hall-2", "hall-3"])
    for number in (1, 2, 3):
        cards.append({"id": f"hall-{number}", "text": "x", "choices": [{"text": "On", "to": f"hall-{number + 1}"}]})
    cards.append({"id": "hall-4", "text": "x", "ending": "Outside"})
    return game, chapters


@cache
def games_with_wins():
    """With the checker's verdicts. Two in three can be lost early."""
    games, seeds = [], itertools.count()
    while len(games) < GAMES:
        rng = random.Random(seed := next(seeds))
        wild = with_wins(rng, *wild_game(rng, mechanics=seed % 3 == 1, pieces=seed % 3 == 2))
        with suppress(authoring.FaultsError, plain_checker.TooManyStates):
            verdict = plain_checker.check(*wild, limit=MOST_STATES)
            if lost_at(verdict) or len(games) % 3 == 0:
                with on_disk(wild) as folder:
                    if compiled_size(authoring.load(folder)) <= 1000:
                        games.append((wild, verdict))
    return games


def lost_at(verdict):
    return {place for rule, place in verdict.notes if rule == "already-lost"}


def of_rule(report, rule):
    return [each for each in report.findings if each.rule == rule]


def assert_true_of_its_play(finding, verdict):
    before, after = verdict.rules.replay(finding.moves[:-1]), verdict.rules.replay(finding.moves)
    assert (verdict.can_win(before), verdict.can_win(after)) == (True, False)
    assert verdict.rules.place(before) == str(finding.about)
    cards = verdict.cards_after(before, finding.moves[-1])
    if "without end" in finding.notes[-1]:
        assert cards == inf
    else:
        at_least, figure = re.search(r"for (at least )?(\d+) more story cards", finding.notes[-1]).groups()
        assert cards >= int(figure) >= 3 if at_least else cards == int(figure)


def skipping(*stages):
    """The first stage settles so small a game before the others have a turn."""
    return mock.patch.multiple(Winning, **dict.fromkeys(["_refine_briefly", *stages], lambda self, *_: None))


@contextmanager
def within_reach():
    prove = Prover.prove

    def prove_and_grow(self):
        self._grow_reachable(self.budget.total)
        return prove(self)

    with skipping(), mock.patch.object(Prover, "prove", prove_and_grow):
        yield


@contextmanager
def within_a_loose_bound():
    """As if the variables that a win turns on were too many to follow forward."""
    grow, tries = Reachable.grow, itertools.cycle([False, True])

    def grow_at_second_try(self, budget):
        if not next(tries):
            raise OutOfWork
        grow(self, budget)

    with skipping(), mock.patch.object(Reachable, "grow", grow_at_second_try):
        yield


METHODS = {
    "refinement": lambda: skipping("_solve", "_find_plain_losses"),
    "plain losses first": lambda: skipping("_solve"),
    "solved, and searched back": lambda: skipping("_play_at_random"),
    "solved, within a loose bound": within_a_loose_bound,
    "solved, within the reachable states": within_reach,
}


@pytest.mark.parametrize("method", METHODS)
def test_each_method_finds_just_the_places_where_a_play_is_lost(method):
    for wild, verdict in games_with_wins():
        with on_disk(wild) as folder, METHODS[method]():
            report = authoring.validate(folder, budget=2_000_000)
        assert {str(each.about) for each in of_rule(report, "already-lost")} == lost_at(verdict)
        assert not of_rule(report, "undecided")
        for finding in of_rule(report, "already-lost"):
            assert_true_of_its_play(finding, verdict)
        can_win = verdict.can_win(verdict.rules.start())
        assert bool(of_rule(report, "unwinnable-game")) != can_win
        assert ("a win is possible" in report.proved) == can_win or not report.proved


def test_a_small_budget_leaves_it_undecided_and_never_wrong():
    left_open = 0
    for (wild, verdict), budget in zip(games_with_wins(), itertools.cycle([1, 300, 2000, 10_000, 40_000])):
        with on_disk(wild) as folder:
            report = authoring.validate(folder, budget=budget)
        for finding in of_rule(report, "already-lost"):
            assert_true_of_its_play(finding, verdict)
        if lost_at(verdict) != {str(each.about) for each in of_rule(report, "already-lost")}:
            assert [each.open_rule for each in report.findings].count("already-lost") == 1
            left_open += 1
    assert left_open


def can_win_with(machine, trace, values):
    state = trace.state
    for index, value in values.items():
        state += (value - machine.value(state, index)) << machine.shifts[index]
    traces, met = [Trace(trace.node, state)], set()
    for each in traces:
        if each.edge in machine.program.winning_finishes:
            return True
        new = [onward for onward in machine.successors(each) if onward[:2] not in met]
        met.update(onward[:2] for onward in new)
        traces += new
    return False


@pytest.mark.parametrize("stages", [["_solve", "_find_plain_losses"], []])
def test_what_was_missed_would_win_and_no_part_of_it_would(stages):
    explained = 0
    for wild, verdict in games_with_wins():
        with on_disk(wild) as folder, skipping(*stages):
            prover = Prover(machine_of(folder).program, 2_000_000)
            winning = Winning(prover)
            places = [place for place, is_lost in winning.is_lost_at.items() if is_lost]
        assert set(map(str, places)) == lost_at(verdict)
        for trace, values in (winning.loss(place).shortfall for place in places):
            assert can_win_with(prover.machine, trace, values) == bool(values)
            for index in (each for each in values if prover.machine.variables[each].kind not in ("each", "own")):
                assert not can_win_with(prover.machine, trace, {key: values[key] for key in values if key != index})
                explained += 1
    assert explained


ROAD = """
cards:
  - {id: 1, text: x, steps: [FIRST], choices: [{text: On, to: 2}]}
  - {id: 2, text: x, steps: [{may: Pick a daisy, then: [{draw: daisy}]}], choices: [{text: On, to: 3}]}
  - {id: 3, text: x, choices: [{text: In, to: 4, if: NEED}, {text: Home, to: 5}]}
  - {id: 4, text: x, ending: Won}
  - {id: 5, text: x, ending: Lost}
clues:
  - {id: key, kind: item, name: Key, text: x}
  - {id: daisy, kind: item, name: Daisy, text: x}
"""
SETTINGS = "wins: [Won]\nflags: {paid: Paid}\ncounters: {gold: {max: 9, start: 5}}\n"
HEROES = """wins: [Won]
party: {max: 1}
heroes: {ada: {name: Ada, start: {wits: 2}}, bo: {name: Bo}}
counters: {wits: {max: 3, each: true}}
"""


@pytest.mark.parametrize(
    ("first", "need", "settings", "move", "missed"),
    [
        ("{may: Look, then: [{draw: key}]}", "has key", SETTINGS, "no",
         ["A win would still be possible if, at card 1, clue key were held.", "Clue key can be found at card 1."]),
        ("{may: Pay, then: [{mark: paid}]}", "paid", SETTINGS, "no",
         ["A win would still be possible if, at card 1, `paid` were ticked.", "`paid` can be ticked at card 1."]),
        ("{may: Drink, then: [{add: {gold: -4}}]}", "gold >= 3", SETTINGS, "yes",
         ["A win would still be possible if, at card 1, `gold` were at 3 instead of 1.",
          "`gold` was last lowered at card 1, and can't be raised in this chapter or before."]),
        ("{say: Hello}", "wits >= 2", HEROES, "party bo",
         ["A win would still be possible if, at card 1, Bo's `wits` were at 2 instead of 0.",
          "Bo's `wits` can't be raised in this chapter or before."]),
    ],
)  # fmt: skip
def test_a_finding_blames_only_what_a_win_needs(write, first, need, settings, move, missed):
    report = authoring.validate(write(ROAD.replace("FIRST", first).replace("NEED", need), game=settings))
    (finding,) = of_rule(report, "already-lost")
    assert (finding.card, finding.moves, finding.severity) == ("1", [move], "note")
    assert finding.notes[1:-1] == missed


def test_a_game_without_wins_or_with_the_rule_off_does_none_of_the_work(write):
    chapter = ROAD.replace("FIRST", "{may: Look, then: [{draw: key}]}").replace("NEED", "has key")
    with mock.patch.object(Winning, "__init__", side_effect=AssertionError):
        assert "a win is possible" not in authoring.validate(write(chapter)).proved
    with mock.patch.object(Winning, "_moves", property(lambda self: pytest.fail("worked in vain"))):
        assert (
            "a win is possible"
            in authoring.validate(write(chapter, game=SETTINGS + "lint: {already-lost: off}")).proved
        )


@pytest.mark.parametrize(
    ("was", "now"),
    [("{id: 1,", "{id: 1, ignore: [already-lost],"), ("ending: Lost", "choices: [{text: Back, to: 1}]")],
)
def test_no_work_goes_on_a_card_that_ignores_it_or_where_the_proof_shows_that_all_plays_can_win(write, was, now):
    chapter = ROAD.replace("FIRST", "{may: Look, then: [{draw: key}]}").replace("NEED", "has key").replace(was, now)
    with mock.patch.object(LosingMoves, "__init__", side_effect=AssertionError):
        report = authoring.validate(
            write(chapter.replace("{may: Pick a daisy, then: [{draw: daisy}]}", "{draw: daisy}"), game=SETTINGS)
        )
    assert "a win is possible" in report.proved


def test_the_places_that_are_left_open_in_all_chapters_make_one_note(write):
    first = "cards: [{id: a, text: x, steps: [{may: Pay, then: [{mark: paid}]}], goal: true}]"
    second = ROAD.replace("FIRST", "{may: Look, then: [{draw: key}]}").replace("NEED", "has key and paid")
    with skipping("_solve", "_find_plain_losses", "_settle"):
        (note,) = of_rule(authoring.validate(write(first, second, game=SETTINGS)), "undecided")
    assert ("lost early at card a or card 1 (" in note.message, note.severity) == (True, "note")


def test_a_game_that_cannot_be_won_says_so_beside_what_was_proved(write):
    chapter = "cards: [{id: 1, text: x, steps: [{if: gold > 5, then: [{end: Won}]}], ending: Lost}]"
    report = authoring.validate(write(chapter, game=SETTINGS))
    assert (report.proved[-1], report.passes(strict=True)) == ("but no play can win", False)
    misspelt = authoring.validate(write(chapter, game=SETTINGS.replace("Won", "Wno")))
    assert not of_rule(misspelt, "unwinnable-game")
