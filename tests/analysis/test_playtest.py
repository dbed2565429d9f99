import json
import random
from collections import Counter

import pytest
from hypothesis import given, settings

import authoring
from authoring.analysis.simulation import runner
from authoring.analysis.simulation.options import PLAYERS
from tests.support import plain_checker
from tests.support.games import CELLAR, on_disk
from tests.support.wild_games import listed_states, wild_games

WELL = """
cards:
  - id: 1
    text: one two three four
    steps: [{danger: 3}, {challenge: climbing, text: x, win: [{draw: 1}, {psychic: 3}]}]
    choices: [{text: a, to: 2}, {text: b, to: 3}, {text: c, to: 4, if: level >= 2}]
  - {id: 2, text: x, ending: Home}
  - {id: 3, text: x, ending: Away}
  - {id: 4, text: x, ending: Beyond}
clues: [{id: 1, kind: story, name: n, text: t}]
"""
KIT = """
starter_kit:
  - {id: small, name: n, booster: {type: climbing, bonus: 0}}
  - {id: large, name: n, booster: {type: climbing, bonus: 1}}
  - {id: flask, name: n, use: [{danger: -3}]}
"""


def near(share):
    return pytest.approx(share, abs=0.015)


def test_the_random_player_meets_things_as_often_as_the_odds_say(write, run):
    answer = json.loads(run("playtest", write(WELL, game=KIT), "--plays", 20000, "--format", "json").stdout)
    assert (answer["plays"], answer["stuck"], answer["clues"]) == (20000, 0, {"1": near(2 / 3)})
    assert answer["cards"] == {"1": 1, "2": near(7 / 18), "3": near(7 / 18), "4": near(2 / 9)}
    (chapter,) = answer["chapters"]
    assert (chapter["challenges"][0]["share"], chapter["gates"][0]["share"]) == (near(2 / 3), near(2 / 3))
    assert (chapter["finishes"][2]["psychic"], chapter["cards_read"]["mean"]) == ({"6": 1}, 2)
    assert answer["margins"]["clues"]["1"] == pytest.approx(0.0065, abs=0.0003)


def test_a_seed_fixes_the_figures_and_batches_add_up(write, monkeypatch):
    folder = write(WELL)
    monkeypatch.setattr(runner, "_BATCH_PLAYS", 300)
    first, again, other = (authoring.playtest(folder, plays=1000, seed=seed) for seed in (1, 1, -1))
    assert first == again != other | {"seed": 1}
    assert (first["plays"], sum(first["endings"].values())) == (1000, pytest.approx(1))


def test_the_careful_player_uses_items_and_learns_from_deaths(write):
    assert authoring.playtest(write(WELL, game=KIT), player="careful")["clues"]["1"] == near(5 / 6)
    folder = write("cards: [{id: 1, text: x, goal: true, choices: [{text: a, to: 2}]}, {id: 2, text: x, death: {}}]")
    deaths = [authoring.playtest(folder, player=player)["deaths"]["mean"] for player in ("random", "careful")]
    assert deaths == [pytest.approx(1, abs=0.05), near(0.5)]


def test_the_completionist_returns_for_what_it_missed(write):
    folder = write("""
    cards:
      - {id: 1, text: x, choices: [{text: a, to: 2}, {text: b, to: 3}]}
      - {id: 2, text: x, steps: [{draw: 1}, {goto: 4}]}
      - {id: 3, text: x, steps: [{draw: 2}, {goto: 4}]}
      - {id: 4, text: x, goal: true, returns: [{text: r, to: 1}, {text: idle, to: 4}]}
    clues: [{id: 1, kind: story, name: n, text: t}, {id: 2, kind: story, name: n, text: t}]
    """)
    answer = authoring.playtest(folder, player="completionist")
    assert (answer["clues"], answer["cards_read"]["mean"]) == ({"1": 1, "2": 1}, 6)
    assert [each["kind"] for each in authoring.playtest(folder)["advice"]] == ["empty-return"]


def test_plays_that_never_end_are_cut_off_and_counted(write, run):
    answer = authoring.playtest(write(CELLAR), cut_off=100)
    assert (answer["stuck"], answer["dead_ends"]) == (near(1 / 12), 0)
    assert (
        authoring.playtest(write("cards: [{id: 1, text: x, steps: [{goto: 1}]}]"), cut_off=7)["cards_read"]["mean"] == 7
    )
    assert "cut off after 100" in " ".join(run("playtest", "game", "--cut-off", 100).stdout.split())
    endless = (
        "cards: [{id: 1, text: x, goal: true, steps: [{challenge: climbing, text: x, retry: must, bonus: {add: -9}}]}]"
    )
    assert authoring.playtest(write(endless), plays=5, cut_off=100)["stuck"] == 1


def test_what_nobody_sees_is_pointed_out(write):
    advice = authoring.playtest(write(WELL.replace("level >= 2", "level >= 3")))["advice"]
    assert [(each["kind"], each["card"]) for each in advice] == [("rarely-met", "4"), ("shut-gate", "1")]


def play_at_random(rules, bonuses, dice):
    """The contract's random player, on the independent rules."""
    state = rules.start()
    for _ in range(150):
        moves = {move: after for move, after in rules.moves(state).items() if not move.startswith("use")}
        if not moves:
            return rules.describe(state)["card"] if state.halt == "over" else "stuck"
        if "roll 1" in moves:
            best = max((id for id in bonuses if f"roll 1 with {id}" in moves), key=bonuses.get, default=None)
            moves = {move: after for move, after in moves.items() if move.split()[3:] == [best] * bool(best)}
        state = dice.choice(list(moves.values()))
    return "long"


@settings(max_examples=12)
@given(wild_games())
def test_any_game_ends_as_it_does_by_the_contract(wild):
    verdict, dice = listed_states(wild), random.Random(1)
    with on_disk(wild) as folder:
        bonuses = {id: clue.booster.bonus for id, clue in authoring.load(folder).clues.items() if clue.booster}
        answers = [authoring.playtest(folder, plays=2000, player=player, cut_off=150) for player in PLAYERS]
    ends = Counter(play_at_random(plain_checker.Rules(*wild), bonuses, dice) for _ in range(150))
    for id, share in (*answers[0]["endings"].items(), ("stuck", answers[0]["stuck"])):
        assert ends[id] / 150 - 0.17 <= share <= (ends[id] + ends["long"]) / 150 + 0.17
    for answer in answers:
        assert not any(
            share and ("unreachable-card", f"card {id}") in verdict.findings for id, share in answer["cards"].items()
        )
