"""`inspect`, `route --where` and `play --at`."""

import json
import random

import pytest

import authoring
from tests.support.dunes import DUNES, DUNES_RULES
from tests.support.games import on_disk
from tests.support.small_games import games_with_mechanics, games_with_pieces

MARKET = """
cards:
  - id: 1
    text: x
    steps: [{gain: purse}, {set: {gold: 1d4 + 1}}]
    choices:
      - {text: Buy, to: 2, if: gold >= 4, steps: [{add: {gold: -4}}, {gain: rope}]}
      - {text: Leave, to: 2}
      - {text: Give up, to: 5}
  - id: 2
    text: x
    choices: [{text: Climb, to: 3, if: has rope}, {text: Walk, to: 4}, {text: Fly, to: 6, if: has kite}]
  - {id: 3, text: x, ending: Summit}
  - {id: 4, text: x, ending: Valley}
  - {id: 5, text: x, ending: Home}
  - {id: 6, text: x, ending: Sky}
clues:
  - {id: purse, kind: item, name: Purse, text: x}
  - {id: rope, kind: item, name: Rope, text: x}
  - {id: kite, kind: item, name: Kite, text: x}
"""


@pytest.fixture
def market(write):
    return write(MARKET, game="counters: {gold: {max: 20, label: Gold}}")


def test_inspect_covers_every_play(market, run):
    said = json.loads(run("inspect", market, "--at", 2, "--format", "json").stdout)
    assert (said["items"], said["counters"]) == ({"purse": "always", "rope": "sometimes"}, {"gold": [0, 5]})
    assert said["endings"] == {"Summit": True, "Valley": True, "Home": False, "Sky": False}
    assert authoring.inspect(market, "3").counters == {"gold": (0, 1)}


def test_inspect_in_words(market, run):
    lines = run("inspect", market, "--at", 2).stdout.splitlines()
    for start, word in (("Always", "purse"), ("Sometimes", "rope"), ("Never", "kite"), ("Gold", "0 to 5")):
        assert [line for line in lines if line.strip().startswith(start) and word in line]
    assert "No play comes to card 6" in run("inspect", market, "--at", 6).stdout


def test_inspect_leaves_open_what_the_budget_does(market):
    assert authoring.inspect(market, "3", budget=1).as_json()["reachable"] is None


def test_a_route_arrives_with_its_condition_true(market):
    assert authoring.route(market, "2", where="has rope and gold == 1").moves == ["roll 4", "choose 1"]
    assert authoring.route(market, "2", where="has rope and gold == 2").reachable is False


@pytest.mark.parametrize(("where", "cause"), [("has rop", "rope"), ("gold >", "can't be read"), ("otherwise", "needs")])
def test_a_bad_condition_is_refused(market, run, where, cause):
    result = run("route", market, "--to", 2, "--where", where)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_play_starts_at_a_card_by_a_real_route(market, run):
    said = json.loads(run("play", market, "--at", 2, "--where", "has rope", "--format", "json").stdout)
    assert (said["card"], said["next"]) == ("2", ["choose 1", "choose 2"])
    assert run("play", market, "--at", 6).exit_code != 0


def test_inspect_is_exact():
    for wild, verdict in games_with_mechanics():
        card = str(random.Random(repr(wild)).choice([each["id"] for chapter in wild[1] for each in chapter["cards"]]))
        with on_disk(wild) as folder:
            said = authoring.inspect(folder, card).as_json()
        expected = verdict.inspect(card)
        assert {key: said[key] for key in expected} == expected


def test_inspect_is_exact_with_pieces():
    for wild, verdict in games_with_pieces():
        card = random.Random(repr(wild)).choice(sorted({each.card for each in verdict.arrivals}))
        with on_disk(wild) as folder:
            said = authoring.inspect(folder, card).as_json()
        del said["endings"]
        assert said == verdict.inspect(card)


def test_inspect_words_heroes_and_copies(write, run):
    said = " ".join(run("inspect", write(DUNES, game=DUNES_RULES), "--at", 3).stdout.split())
    assert "Copies of Date 0 to 3" in said
    assert "Ines Roca sometimes in the party; Nerve always 2; Water 1 to 2" in said


@pytest.mark.parametrize(
    ("target", "where", "last"),
    [
        ("clue:42", None, "deal 42"),
        ("clue:43", "with pia and party == 2 and held 7 == 1", "offer 5 1"),
        ("clue:31", "is omar", "combine 11 20"),
        ("parched", None, "finish"),
        ("Parched", "is pia and left sand == 1", "roll"),
        ("77", "left sand == 4", None),
    ],
)
def test_a_route_to_a_piece(write, target, where, last):
    route = authoring.route(write(DUNES, game=DUNES_RULES), target, where=where)
    assert route.reachable == (last is not None)
    assert last is None or route.moves[-1].startswith(last)


def test_a_route_says_why_a_shared_clue_is_never_dealt(write):
    route = authoring.route(write(DUNES.replace("{shuffle_in: 42}, ", ""), game=DUNES_RULES), "clue:42")
    assert route.reachable is False and "aside" in " ".join(route.reasons)
