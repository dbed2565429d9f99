"""What the report is told, where no browser is needed to see that it is right."""

import json

import pytest

from authoring.render.web.report import losses
from tests.support.games import SOUND, on_disk
from tests.support.report import report_of
from tests.support.small_games import games_with_mechanics


def test_going_back_leads_to_the_cards_that_may_have_been_left_last(write):
    chapter = """
    cards:
      - {id: 1, text: x, steps: [{draw: 1}], choices: [{text: a, to: 2}, {text: b, to: 3}]}
      - {id: 2, text: x, steps: [{draw: 3}], choices: [{text: a, to: 4}, {text: b, back: true}]}
      - {id: 3, text: x, death: {}}
      - {id: 4, text: x, goal: true}
    clues:
      - {id: 1, kind: story, name: A, text: x, steps: [{may: Look, then: [{draw: 2}]}]}
      - {id: 2, kind: story, name: B, text: x, death: {}}
      - {id: 3, kind: story, name: C, text: x, choices: [{text: a, to: 3}, {text: b, to: 4}]}
    """
    cards = report_of(write(chapter), plays=False)["cards"]
    back = {key: way["back"] for key, card in cards.items() for way in card["ways"] if "back" in way}
    assert back == {"card:2": ["card:1"], "card:3": ["card:1", "card:2"], "clue:2": ["card:1"]}


@pytest.mark.parametrize(
    ("condition", "role"),
    [
        ("has rope", "needed"),
        ("not has rope", "unwanted"),
        ("not (seen 1 and not has rope)", "needed"),
        ("count pack >= 1", "needed"),
        ("count pack < 1", "unwanted"),
        ("count pack == 0", "unwanted"),
        ("not 1 > count pack", "needed"),
    ],
)
def test_an_item_is_needed_only_where_having_it_helps(write, condition, role):
    chapter = SOUND.replace("to: 2}", f"to: 2, if: {condition}}}").replace(
        "goal: true", "goal: true, expect: [{always: has rope}]"
    )
    data = report_of(write(chapter, game="starter_kit: [{id: rope, name: Rope, tags: [pack]}]"), plays=False)
    assert not [each for each in data["findings"] if each["rule"].startswith("bad-")]
    (item,) = data["items"]
    assert {key: item[key][0]["key"] for key in ("needed", "unwanted") if item[key]} == {role: "card:1"}


@pytest.mark.parametrize("budget", [10**5, 0])
def test_an_item_is_lost_only_where_a_play_may_bring_it(write, monkeypatch, budget):
    monkeypatch.setattr(losses, "_BUDGET", budget)
    chapter = """
    cards:
      - {id: 1, text: x, steps: [{discard: 7}], choices: [{text: a, to: 2, steps: [{gain: 7}]}, {text: b, to: 3}]}
      - {id: 2, text: x, steps: [{discard: {all: pack}}], choices: [{text: a, to: 3}]}
      - {id: 3, text: x, steps: [{discard: {any: pack}}], choices: [{text: a, to: 4}]}
      - {id: 4, text: x, steps: [{gain: 7}, {discard: 7}], goal: true}
    clues: [{id: 7, kind: item, name: Sack, text: x, tags: [pack]}]
    """
    (item,) = report_of(write(chapter), plays=False)["items"]
    found = {site["key"]: site["isUnproved"] for site in item["lost"]}
    assert found == {"card:2": False, "card:4": False} | ({} if budget else {"card:1": True, "card:3": True})


@pytest.mark.parametrize(("way", "verdicts"), [(2, ["holds", "broken", "broken"]), (9, ["open", "broken", "open"])])
def test_a_claim_isnt_said_to_hold_where_an_error_hides_plays(write, way, verdicts):
    chapter = f"""
    cards:
      - {{id: 1, text: x, choices: [{{text: a, to: 2}}, {{text: b, to: {way}}}]}}
      - {{id: 2, text: x, goal: true, expect: [{{always: seen 1}}, {{never: seen 1}}, {{sometimes: not seen 1}}]}}
    """
    claims = report_of(write(chapter), plays=False)["cards"]["card:2"]["claims"]
    assert [claim["verdict"] for claim in claims] == verdicts


@pytest.mark.parametrize(
    "step", ["{roll: 3, results: {3: []}}", "{do: nothing}", "{add: {luck: 1}}", "{if: seen 9, then: [{danger: 1}]}"]
)
def test_a_card_with_an_error_leaves_the_others_whole(write, step):
    cards = report_of(write(SOUND.replace("    choices:", f"    steps: [{step}]\n    choices:")), plays=False)["cards"]
    assert "A fork." in json.dumps(cards["card:1"]["text"])
    assert cards["card:2"]["isWorded"] and cards["card:2"]["instructions"]


@pytest.mark.parametrize("seed", range(3))
def test_every_card_of_any_game_is_worded(seed):
    with on_disk(games_with_mechanics()[seed][0]) as folder:
        assert all(card["isWorded"] for card in report_of(folder, plays=False)["cards"].values())
