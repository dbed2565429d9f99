"""`odds`, on games whose answers can be worked out by hand."""

import json

import pytest

import authoring
from authoring.analysis.odds.bounds import Bounds
from authoring.analysis.prover.budget import Budget
from authoring.queries.balance import each_ending, estimate_of, items_that_can_matter, without_each_item

RULES = """
wins: [Home]
counters:
  grit: {max: 3, start: 1, label: Grit}
starter_kit: [{id: rope, name: Rope, text: Long.}]
"""
FORK = """
cards:
  - id: 1
    text: A fork.
    choices:
      - {text: Jump, to: 2, steps: [{roll: 1d6 + grit, at_least: 5, text: The gap, lose: [{end: Fallen}]}]}
      - {text: Swing, to: 2, if: has rope, steps: [{roll: 1d6, at_least: 2, text: The swing, lose: [{goto: 3}]}]}
      - {text: Wait, to: 1}
      - {text: Give up, to: 3}
  - {id: 2, text: Across., choices: [{text: On, to: 4}]}
  - {id: 3, text: Night., ending: Lost}
  - {id: 4, text: Lights., ending: Home}
"""


@pytest.fixture
def fork(write):
    return write(FORK, game=RULES)


def exactly(bounds):
    assert bounds.most - bounds.least <= 1e-6
    return pytest.approx(bounds.least, abs=2e-6)


def test_the_json_has_the_chance_now_and_after_each_move(fork, run):
    found = json.loads(run("odds", fork, "--format", "json").stdout)
    assert list(found) == ["format", "least", "most", "next", "varied"]
    assert found["least"] <= 5 / 6 <= found["most"] <= found["least"] + 1e-6
    assert {each["move"]: each["most"] for each in found["next"]} == pytest.approx(
        {"choose 1": 1 / 2, "choose 2": 5 / 6, "choose 3": 5 / 6, "choose 4": 0}
    )
    assert (found["format"], found["varied"]) == (1, None)


@pytest.mark.parametrize(
    ("asked", "chance"),
    [
        ({"without": ["rope"]}, 1 / 2),
        ({"to": "fallen"}, 1 / 2),
        ({"to": ["Fallen", "Home"]}, 1),
        ({"to": [2]}, 5 / 6),
        ({"to": 1, "moves": "choose 1"}, 1),
        ({"to": 1, "moves": ["choose 1", "roll 6"]}, 0),
        ({"moves": "choose 1"}, 1 / 2),
        ({"moves": "choose 1, roll 6, choose 1, finish"}, 1),
        ({"moves": "choose 4, finish"}, 0),
    ],
)
def test_each_way_of_asking(fork, asked, chance):
    assert exactly(authoring.odds(fork, **asked)) == chance


def test_a_card_that_play_only_passes_is_come_to(write):
    folder = write("cards: [{id: 1, text: a, steps: [{goto: 2}]}, {id: 2, text: b, ending: Done}]")
    assert exactly(authoring.odds(folder, to=["1"])) == 1


def test_each_starting_value_is_tried(fork):
    varied = authoring.odds(fork, without="rope", vary=("Grit", range(4))).varied
    assert {value: exactly(bounds) for value, bounds in varied.items()} == {0: 2 / 6, 1: 3 / 6, 2: 4 / 6, 3: 5 / 6}


def test_a_dealt_copy_that_is_never_held_goes_aside(write):
    chapter = """
chapter: The bag
decks: {bag: {name: Bag, reshuffle: true}}
cards:
  - id: 1
    text: Reach in twice.
    steps: [{deal: bag}, {deal: bag}]
    choices: [{text: Open, to: 2, if: drew pebble}, {text: Leave, to: 3}]
  - {id: 2, text: Yes., ending: Pebble}
  - {id: 3, text: No., ending: None}
clues:
  - {id: gem, kind: item, deck: bag, copies: 2, name: Gem, text: Red.}
  - {id: pebble, kind: story, deck: bag, name: Pebble, text: Grey.}
"""
    assert exactly(authoring.odds(write(chapter), to="Pebble", without="gem")) == 2 / 3


def test_a_loop_that_is_very_slow_to_settle_is_exact(write):
    """Only 18 like throws in a row end it, so a sweep changes the values by less than a millionth."""
    rules = "wins: [Heads]\ncounters: {run: {max: 18}}\nflags: [heads]"
    chapter = """
cards:
  - id: 1
    text: Toss.
    steps:
      - while: run < 18
        then:
          - if: run == 0
            then: [{roll: 1d10, at_most: 7, win: [{mark: heads}], lose: [{unmark: heads}]}, {add: {run: 1}}]
            else: [{roll: 1d2, at_least: 2, win: [{add: {run: 1}}], lose: [{set: {run: 0}}]}]
      - {if: heads, then: [{end: Heads}], else: [{end: Tails}]}
"""
    odds = authoring.odds(write(chapter, game=rules))
    assert odds.least <= 0.7 <= odds.most <= odds.least + 1e-6


def test_a_play_that_never_finishes_doesnt_win(write):
    chapter = """
cards:
  - {id: 1, text: a, steps: [{roll: 1d4, at_least: 4, win: [{goto: 3}]}], choices: [{text: On, to: 2}]}
  - {id: 2, text: b, choices: [{text: Round, to: 2}, {text: And round, to: 4}]}
  - {id: 3, text: c, ending: Out}
  - {id: 4, text: d, steps: [{goto: 4}]}
"""
    assert exactly(authoring.odds(write(chapter))) == 1 / 4


def test_a_budget_that_runs_out_gives_a_range_and_says_so(fork, run):
    shown = " ".join(run("odds", fork, "--budget", 1).stdout.split())
    assert "the chance of a win is 0% to 100%. The work allowed ran out." in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--to", "Hom"], "Did you mean `Home`? Its endings are `Lost`, `Home` and `Fallen`."),
        (["--to", "clue:rope"], "is a clue, and this needs a story card"),
        (["--without", "roep"], "The game has no clue `roep`. Did you mean `rope`?"),
        (["--vary", "grot=1..2"], "The game has no counter `grot`. Did you mean `grit`?"),
        (["--vary", "grit=0..999999999"], "`grit` goes from 0 to 3, so it can't start at 4."),
        (["--vary", "grit=3..1"], "Put the lower first"),
        (["--vary", "grit"], "Give a counter and its values"),
        (["--moves", "choose 2", "--without", "rope"], "Move 1, `choose 2`, isn't legal"),
    ],
)
def test_a_bad_request_is_explained(fork, run, arguments, message):
    result = run("odds", fork, *arguments)
    assert result.exit_code == 2
    assert message in " ".join(result.stderr.split())


def test_endings_and_items_are_weighed(fork):
    odds = authoring.odds(fork)
    endings = each_ending(odds, odds.question.game.endings, 10**6, None)
    assert {name: exactly(bounds) for name, bounds in endings.items()} == {"Lost": 1, "Home": 5 / 6, "Fallen": 1 / 2}
    without = without_each_item(odds.question, items_that_can_matter(odds), 10**6, None)
    assert {item.id: exactly(bounds) for item, bounds in without.items()} == {"rope": 1 / 2}


def test_the_sample_shows_where_the_chance_is_lost(fork):
    estimate = estimate_of(authoring.odds(fork), Budget(10**6))
    (hazard,) = estimate.hazards
    assert (hazard.card.id, hazard.step.text.value, hazard.rolls) == ("1", "The swing", 1)
    assert (hazard.fatal, hazard.setback) == pytest.approx((1 / 6, 5 / 36), abs=0.03)
    assert estimate.wins == round(estimate.plays * (1 - hazard.fatal))
    (options,) = estimate.choices
    assert [(each.choice.part.text.value, each.taken) for each in options] == [
        ("Jump", 0),
        ("Swing", 1),
        ("Give up", 0),
    ]


def test_the_text_keeps_estimates_apart_from_what_is_proved(fork, run):
    proved, estimated = " ".join(run("odds", fork).stdout.split()).split("estimates, from 2,000 plays")
    assert "Card 1 choose 1 Jump lowers the chance Card 1 choose 4 Give up leaves no chance" in proved
    assert "Wait" not in proved.split("Never worth taking")[1]
    assert "Card 1 The swing" in estimated


@pytest.mark.parametrize(
    ("least", "most", "words"),
    [
        (0, 0, "0%"),
        (0, 1e-9, "<0.1%"),
        (0.9999, 0.9999, ">99.9%"),
        (0.999999999, 1, "100%"),
        (0.1239, 0.1241, "12.3% to 12.5%"),
    ],
)
def test_a_chance_in_words_claims_no_more_than_its_bounds(least, most, words):
    assert str(Bounds(least, most)) == words


def test_the_best_player_wins_as_often_as_the_odds_say(fork):
    figures = authoring.playtest(fork, player="best", plays=4000)
    assert figures["endings"]["4"] == pytest.approx(5 / 6, abs=0.025)
    assert figures["odds"]["least"] == pytest.approx(5 / 6)
    assert authoring.playtest(fork, player="best", to="Lost", plays=50)["endings"]["3"] == 1
    assert authoring.playtest(fork, moves="choose 1, roll 6", plays=50)["endings"]["4"] == 1


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("hint", "Best move: 2 (Swing). Chance of winning with best play: 83.3%."),
        ("1\nhint", "> Chance of winning with best play: 50.0%."),
        ("4\nhint", "No way to win is left from here."),
    ],
)
def test_hint_gives_the_best_move(fork, run, typed, shown):
    assert shown in " ".join(run("play", fork, input=typed).stdout.split())


def test_hint_doesnt_give_a_hidden_option_away(write, run):
    folder = write(FORK.replace("text: Swing,", "text: Swing, hidden: true,"), game=RULES)
    shown = run("play", folder, input="hint").stdout
    assert "The best move here is one that you must find." in shown
    assert "Swing" not in shown


PAIR = """
heroes: {ada: {name: Ada, start: {wits: 1}}, bo: {name: Bo, start: {wits: 2}}}
counters: {wits: {max: 4, each: true}, oil: {max: 2}}
wins: [Home]
"""
TEST = "{roll: 1d6 + wits + oil, at_least: 7, lose: [{end: Lost}]}"


@pytest.mark.parametrize(
    ("step", "vary", "sixths"),
    [
        (TEST, "oil", [[1, 2, 1], [3, 4, 3]]),
        (TEST, "bo.wits", [[1, 0, 1], [1, 2, 1]]),
        (f"{{who: Who, then: [{TEST}]}}", "Bo.wits", [[1, 0, 1], [1, 2, 2]]),
    ],
)
def test_each_starting_value_is_weighed_for_each_party(write, step, vary, sixths):
    folder = write(f"cards: [{{id: 1, text: x, steps: [{step}], ending: Home}}]", game=PAIR)
    by_value = authoring.odds(folder, vary=(vary, [0, 2])).varied_by_party
    assert list(by_value[0]) == ["party ada", "party bo", "party ada bo"]
    assert [[round(bounds.least * 6, 4) for bounds in each.values()] for each in by_value.values()] == sixths


def test_the_odds_of_heroes_as_text(write, run):
    folder = write(f"cards: [{{id: 1, text: x, steps: [{TEST}], ending: Home}}]", game=PAIR)
    shown = " ".join(run("odds", folder, "--vary", "bo.wits=2-3").stdout.split())
    assert "only the first hero's own counters ever count" in shown
    assert "By starting wits of Bo" in shown and "Bo 2 (as written) 33.3%" in shown
    assert "say whose to vary: `ada.wits` or `bo.wits`." in run("odds", folder, "--vary", "wits=1..2").stderr
    assert "shared by all heroes" in run("odds", folder, "--vary", "bo.oil=1..2").stderr
    write(f"cards: [{{id: 1, text: x, steps: [{{who: Who, then: [{TEST}]}}], ending: Home}}]", game=PAIR)
    assert "only the first hero" not in run("odds", folder).stdout
