"""Holds the core and the prover to a checker that lists every state and shares nothing with them."""

import itertools
import json
import random

import pytest
from hypothesis import given, settings

import authoring
from authoring.analysis.prover.diagnosis import Diagnoser
from authoring.analysis.prover.prover import Prover
from authoring.engine.play import Play
from bench.games import write_campaign
from tests.support import plain_checker
from tests.support.agreement import assert_agrees, where
from tests.support.games import CELLAR, THOROUGH, found, machine_of, on_disk, only, played
from tests.support.small_games import games_with_mechanics, games_with_pieces, stories
from tests.support.sweep import SHORT_CUTS, forced, sweep
from tests.support.wild_games import listed_states, wild_games


@settings(max_examples=400 if THOROUGH else 40)
@given(wild_games())
def test_findings_and_their_plays_are_exact(wild):
    verdict = listed_states(wild)
    with on_disk(wild) as folder:
        assert_agrees(authoring.validate(folder), verdict)


@pytest.mark.parametrize("method", ["default", "reachable"])
@pytest.mark.parametrize("games", [games_with_mechanics, games_with_pieces])
def test_mechanics_claims_and_pieces_are_exact(games, method):
    for wild, verdict in games():
        with on_disk(wild) as folder, forced(method):
            assert_agrees(authoring.validate(folder), verdict)


def test_campaigns_are_exact_by_every_method_and_each_short_cut_is_taken():
    assert set(SHORT_CUTS) <= set().union(*sweep(range(0, 120, 3)))


def test_the_parties_that_a_dead_end_spares_are_exact():
    compared = 0
    for wild, verdict in games_with_pieces():
        with on_disk(wild) as folder:
            prover = Prover(machine_of(folder).program, 10**7)
        if not prover.program.game.heroes:
            continue
        prover.prove()
        for _, card in [question for question in prover.answers.plays if question.kind == "dead-end"]:
            parties = Diagnoser(prover).dead_end(card).parties
            for party in (*parties.troubled, *parties.spared):
                states = following(verdict.rules, verdict.rules.replay([f"party {' '.join(h.id for h in party)}"]))
                ends = {verdict.rules.place(state) for state in states if verdict.is_dead_end(state)}
                assert (str(card) in ends) == (party in parties.troubled)
                compared += 1
    assert compared > 5


def following(rules, start):
    states, met = [start], {start}
    for state in states:
        new = set(rules.moves(state).values()) - met
        met |= new
        states += new
    return states


def test_a_small_budget_gives_undecided_and_never_a_wrong_answer():
    for (wild, verdict), budget in zip(stories(), itertools.cycle([1, 40, 150, 400])):
        with on_disk(wild) as folder:
            findings = authoring.validate(folder, budget=budget).findings
        claimed = {(each.rule, where(each)) for each in findings if each.rule in plain_checker.RULES}
        assert claimed <= verdict.findings
        assert {rule for rule, _ in verdict.findings - claimed} <= {each.open_rule for each in findings}


@pytest.mark.parametrize("games", [stories, games_with_mechanics, games_with_pieces])
def test_the_core_plays_as_the_contract_says(games):
    for wild, _ in games():
        assert_plays_alike(wild)


def assert_plays_alike(wild):
    rules, dice = plain_checker.Rules(*wild), random.Random(1)
    state = rules.start()
    with on_disk(wild) as folder:
        play = Play(machine_of(folder))
    for _ in range(40):
        ours, theirs = play.as_json(), rules.describe(state)
        assert ours.pop("loop") == (state.halt == "loop")
        assert state.halt == "loop" or ours | {"next": sorted(ours["next"])} == theirs
        if not theirs["next"]:
            break
        move = dice.choice(theirs["next"])
        state = rules.moves(state)[move]
        play.make(move)


def test_a_soft_lock_names_the_condition_and_the_roll_that_dooms_it(write):
    finding = only(write(CELLAR))
    assert (finding.span.written, finding.point_of_no_return) == ("has 1", 2)
    assert "circle cards 2 and 3" in finding.message
    assert "clue 1 (Crowbar)" in finding.label
    assert "at card 1: rolling a 1 with it as booster" in finding.notes[0]


def test_a_boxed_game_is_decided_and_its_trap_traced_to_the_first_chapter(tmp_path):
    assert authoring.validate(write_campaign(tmp_path / "sound")).proved[0] == "no play can get stuck"
    findings = authoring.validate(write_campaign(tmp_path / "trap", trap=True)).findings
    lock = next(each for each in findings if each.rule == "soft-lock")
    assert (lock.chapter, lock.moves[lock.point_of_no_return - 1]) == (5, "roll 1 with key")
    assert "finish" not in lock.moves[: lock.point_of_no_return]
    assert played(tmp_path / "trap", ",".join(lock.moves))["card"] == lock.card
    assert "undecided" not in {each.rule for each in findings}


@pytest.mark.parametrize("has_trap", [False, True])
def test_large_decks_are_decided_with_little_work(write, has_trap):
    """Some cards deal again, and some can kill, which is a way out for as long as they last."""

    def deck(name, size):
        harm = [{"who": "Who?", "then": [{"roll": "1d6", "at_least": 3, "lose": [{"add": {"health": -1}}]}]}]
        clue = {"kind": "story", "deck": name, "name": "n", "text": "t", "steps": harm}
        return [clue | {"id": f"{name}-{n}", "again": n < 3} for n in range(size)]

    ways = [{"text": "On", "to": 2}, {"text": "Dawdle", "to": 2, "steps": [{"set_aside": "token"}] * has_trap}]
    search = [{"text": "Cross", "to": 3, "if": "has token"}, {"text": "Search", "to": 2}]
    chapter = {
        "chapter": "One",
        "decks": {"events": {"name": "Events", "reshuffle": True}, "finds": {"name": "Finds"}},
        "cards": [
            {"id": 1, "text": "x", "steps": [{"deal": "events"}], "choices": ways},
            {"id": 2, "text": "x", "steps": [{"deal": "finds"}], "choices": search},
            {"id": 3, "text": "x", "goal": True},
        ],
        "clues": [*deck("events", 30), *deck("finds", 29)],
    }
    chapter["clues"].append({"id": "token", "kind": "item", "deck": "finds", "name": "Token", "text": "t"})
    game = """
    heroes: {ada: {name: Ada}, bo: {name: Bo}, cy: {name: Cy}}
    counters: {health: {max: 4, start: 4, each: true, at_min: [{retire: Lost}]}}
    """
    assert found(write(json.dumps(chapter), game=game), budget=400_000) == [("soft-lock", "2")] * has_trap


def test_a_use_that_is_never_allowed_is_not_told_as_a_supply(write):
    chapter = """
    cards:
      - {id: 1, text: x, steps: [{draw: flask}, {add: {gold: -1}}], choices: [{text: a, to: 2, if: gold >= 1}]}
      - {id: 2, text: x, goal: true}
    clues: [{id: flask, kind: item, name: Flask, text: t, use_if: gold > 5, use: [{add: {gold: 1}}]}]
    """
    assert ("dead-end", "1") in found(write(chapter, game="counters: {gold: {max: 2, start: 1}}"))


def test_separate_locks_in_one_chapter_are_each_reported(write):
    loop = "  - {id: %d, text: x, choices: [{text: a, to: %d}]}\n"
    start = "cards:\n  - {id: 1, text: x, goal: true, choices: [{text: a, to: 2}, {text: b, to: 3}]}\n"
    assert found(write(start + loop % (2, 2) + loop % (3, 3))) == [("soft-lock", "2"), ("soft-lock", "3")]


def test_a_closed_choice_says_how_near_a_play_gets(write):
    finding = only(
        write(
            "cards: [{id: 1, text: x, steps: [{psychic: 2}], goal: true, choices: [{text: a, to: 1, if: level > 1}]}]",
            game="rules: {no_repeat_rewards: always}",
        )
    )
    assert finding.notes == ["Psychic is never above 5 (level 1) here."]


@pytest.mark.parametrize(("needed", "expected"), [(900, []), (901, [("closed-choice", "1")])])
def test_large_counters_are_exact(write, needed, expected):
    chapter = f"""
    cards:
      - id: 1
        text: x
        goal: true
        choices:
          - {{text: Dig, to: 1, if: gold < 900, steps: [{{add: {{gold: 3}}}}]}}
          - {{text: Buy, to: 1, if: gold == {needed}}}
    """
    assert found(write(chapter, game="counters: {gold: {max: 1000000}}")) == expected


def test_undecided_takes_the_severity_of_its_rule_and_claims_nothing(write, run):
    report = authoring.validate(write(CELLAR), budget=1)
    assert {(each.rule, each.open_rule, each.severity) for each in report.findings} >= {
        ("undecided", "soft-lock", "error"),
        ("undecided", "unreachable-card", "warning"),
    }
    assert report.proved == []


def test_a_condition_too_large_to_hold_is_undecided_and_takes_nothing_down(write):
    clues = ", ".join(f"{{id: {id}, kind: premonition, name: n, text: t}}" for id in range(80))
    offers = ", ".join(f"{{may: m, then: [{{draw: {id}}}]}}" for id in range(80))
    pairs = " or ".join(f"has {id} and has {id + 40}" for id in range(40))
    cards = f"{{id: 1, text: x, steps: [{offers}, {{goto: 2}}]}}, "
    cards += f"{{id: 2, text: x, choices: [{{text: a, to: 3, if: {pairs}}}]}}"
    report = authoring.validate(write(f"cards: [{cards}, {{id: 3, text: x, goal: true}}]\nclues: [{clues}]"))
    assert {each.open_rule or each.rule for each in report.findings} == {"always-open", "dead-end"}
    assert not report.ok
