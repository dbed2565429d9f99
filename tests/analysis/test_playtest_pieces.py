import pytest

import authoring
from authoring.analysis.simulation import cache, runner
from authoring.analysis.simulation.playtest import POLICIES, playtest
from authoring.analysis.simulation.policies import forecast
from authoring.engine.compile import compile_game
from tests.support.feedback import send
from tests.support.raft import BANK, BEN_ALONE, BOTH, RAFT_RULES, RAPIDS

THOUGHTFUL = pytest.mark.parametrize("player", list(POLICIES)[1:])
HOME = "{id: 2, text: x, ending: Home}"
PAIR = """
party: {min: 2, max: 2}
heroes: {ann: {name: Ann, start: {life: %d}}, ben: {name: Ben, start: {wits: 2}}}
counters: {wits: {max: 3, each: true}, life: {max: 5, start: 5, each: true, at_min: [{retire: Lost}]}}
"""


def near(share):
    return pytest.approx(share, abs=0.025)


def shares(entries):
    return [each["share"] for each in entries]


def item(id, more=""):
    return f"{{id: {id}, kind: item, name: n, text: t, {more}}}"


def one_card(steps, more=""):
    return f"cards: [{{id: 1, text: x, steps: {steps}, choices: [{{text: a, to: 2}}]}}, {HOME}]\n{more}"


@pytest.fixture
def raft(write):
    return write(BANK, RAPIDS, game=RAFT_RULES)


def test_figures_by_party_size_and_hero_are_the_odds(raft, monkeypatch):
    monkeypatch.setattr(runner, "_BATCH_PLAYS", 3000)
    answer = authoring.playtest(raft)
    (one, two), (ann, ben) = answer["parties"], answer["heroes"]
    assert answer["ends"] == {"Swept away": near(1 / 4)}
    assert shares([one, two, ann, ben]) == [near(2 / 3), near(1 / 3), near(2 / 3), near(2 / 3)]
    assert (shares(one["outcomes"]), shares(two["outcomes"])) == ([near(5 / 8), near(3 / 8)], [1, 0])
    assert (shares(ann["outcomes"]), shares(ben["outcomes"])) == ([1, 0], [near(5 / 8), near(3 / 8)])
    assert (one["retirements"]["mean"], two["retirements"]["mean"]) == (near(3 / 8), near(3 / 4))
    assert shares([ann["retired"], ben["retired"]]) == [0, near(3 / 4)]
    assert ann["counters"] == {"grip": {"6": 1}, "breath": {"1": 1}}
    assert ben["counters"]["breath"] == {"0": near(3 / 4), "1": near(1 / 4)}
    kinds = [(each["kind"], each["chapter"]) for each in answer["advice"]]
    assert kinds == [("uneven-parties", None), ("uneven-heroes", None), ("often-retired", None)]


def test_shared_clues_and_side_moves_are_counted_chapter_by_chapter(raft):
    answer = authoring.playtest(raft)
    first, second = answer["chapters"]
    assert (answer["clues"]["crate"], answer["clues"]["log"], answer["decks"][0]["dealt"]) == (near(1 / 2), 1, 2)
    for chapter in (first, second):
        (crate,) = (each for each in chapter["met"] if each["clue"] == "crate")
        (test,) = (each for each in chapter["tests"] if each["clue"] == "crate")
        assert (crate["share"], test["of"]) == (near(1 / 4), round(crate["share"] * crate["of"]))
    assert shares([*first["offers"], *first["combinations"], *second["guesses"]]) == [near(1 / 2)] * 3
    assert second["guesses"][0]["open"]["share"] == near(3 / 4)


def test_real_plays_get_the_same_figures(raft, tmp_path, run):
    file = send(tmp_path / "sent" / "one.json", raft, BEN_ALONE, BOTH, "party ann")
    real = authoring.playtest(raft, plays=10, feedback=[file])["real"]["figures"]
    assert [shares(each["outcomes"]) for each in real["parties"]] == [[0, 1 / 2], [1, 0]]
    assert [(each["plays"], each["retired"]["share"]) for each in real["heroes"]] == [(2, 0), (2, 1)]
    first, second = real["chapters"]
    assert shares([*first["offers"], *first["combinations"], *second["guesses"]]) == [1 / 2, 1 / 2, 1]
    text = " ".join(run("playtest", raft, "--plays", 200, "--all", "--from", file).stdout.split())
    for words in ("Ben 2 of 3 2 of 2", "Sail (10 + 20) 1 of 2", "Ann 6 / 6 / 6", "Driftwood 2.0 0%", "Ben retires in"):
        assert words in text


def test_kept_figures_are_those_of_a_fresh_playtest(raft, tmp_path):
    for words in ("Sound", "Plumb"):
        for file in raft.iterdir():
            file.write_text(
                "\n" + file.read_text().replace("Sound", words).replace("It floats", f"{words} and it floats")
            )
        program = compile_game(authoring.load(raft))
        kept = cache.PlaytestCache(tmp_path, program)
        found, fresh = kept.playtest(200, "random", None), playtest(program, 200, 0, "random", None, None)
        (tmp_path / cache.CACHE_FILE).write_bytes(kept.as_bytes())
        for part in (fresh, *fresh["chapters"]):
            part["minutes"]["margin"] = None
        assert found == fresh


def test_advice_on_a_deck_a_shared_clue_and_a_combination_is_given_once(write):
    game = """
    decks: {d: {name: D}}
    clues: [{id: s, kind: story, deck: d, aside: true, name: n, text: t}]
    """
    first = "cards: [{id: 1, text: x, goal: true, steps: [{deal: d}, {pick: [%s, %s]}]}]\n"
    first %= tuple(f"{{text: a, steps: [{{draw: {id}}}]}}" for id in (10, 20))
    first += f"clues: [{item(10)}, {item(20)}, {item(30)}]\ncombinations: [{{of: [10, 20], makes: 30}}]"
    advice = authoring.playtest(write(first, "cards: [{id: 2, text: x, ending: e, steps: [{deal: d}]}]", game=game))
    assert advice["advice"][1]["message"] == "Clue s is met in none of the plays."
    assert [(each["kind"], each["clue"]) for each in advice["advice"]] == [
        ("empty-deck", None),
        ("rarely-met", "s"),
        ("rarely-met", "30"),
        ("rare-combination", "30"),
    ]


def test_an_offer_is_a_gate_only_for_those_who_hold_its_clue(write):
    clues = f"clues: [{item(1, 'offers: [{text: o, if: level > 3}]')}]"
    (gate,) = authoring.playtest(write(one_card("[{may: m, then: [{draw: 1}]}]", clues)))["chapters"][0]["gates"]
    assert (gate["clue"], gate["share"], gate["of"] / 10_000) == ("1", 0, near(1 / 2))


@pytest.mark.parametrize("player", POLICIES)
def test_endless_deals_and_offers_are_cut_off(write, player):
    game = (
        "decks: {d: {name: D, reshuffle: true}}\nclues: [{id: s, kind: story, deck: d, again: true, name: n, text: t}]"
    )
    assert (
        authoring.playtest(write(one_card("[{deal: d}]"), game=game), plays=5, player=player, cut_off=50)["cut_off"]
        == 1
    )
    idle = f"cards: [{{id: 1, text: x, steps: [{{draw: 1}}]}}]\nclues: [{item(1, 'offers: [{text: o}]')}]"
    assert authoring.playtest(write(idle), plays=5, player=player, cut_off=50)["cut_off"] == 1


@THOUGHTFUL
def test_every_party_is_tried_and_nobody_guesses_for_nothing(raft, player):
    answer = authoring.playtest(raft, player=player)
    first, second = answer["chapters"]
    assert shares(answer["heroes"]) == [near(2 / 3)] * 2
    assert shares([*first["offers"], *first["combinations"], *second["guesses"]]) == [1, 1, 0]


@THOUGHTFUL
@pytest.mark.parametrize(
    ("life", "steps", "lives"),
    [
        (5, "{roll: 1d6 + wits, at_least: 3, lose: [{add: {life: -1}}]}", ["5", "5"]),
        (1, "{add: {life: -1}}", ["1", "4"]),
        (2, "{add: {life: 2}}", ["4", "5"]),
    ],
)
def test_the_fittest_hero_is_sent(write, player, life, steps, lives):
    folder = write(one_card(f"[{{who: w, then: [{steps}]}}]"), game=PAIR % life)
    answer = authoring.playtest(folder, plays=200, player=player)
    assert [each["counters"]["life"] for each in answer["heroes"]] == [{value: 1} for value in lives]


@pytest.mark.parametrize("room", [1, 20_000])
def test_a_potion_goes_to_the_hero_who_needs_it(write, monkeypatch, room):
    monkeypatch.setattr(forecast, "_TRIED_AT_ONCE", room)
    kit = "starter_kit: [{id: p, name: n, use: [{who: w, then: [{add: {life: 3}}]}]}]"
    steps = "[{everyone: [{if: is ben, then: [{add: {life: -4}}]}]}, {roll: 1d2, results: {otherwise: [%s]}}]"
    folder = write(one_card(steps % "{everyone: [{add: {life: -2}}]}"), game=PAIR % 5 + kit)
    assert authoring.playtest(folder, plays=50, player="careful")["heroes"][1]["counters"]["life"] == {"2": 1}


@THOUGHTFUL
def test_the_hero_who_finds_something_is_sent(write, player):
    steps = "[{who: w, then: [{if: is ben, then: [{draw: 1}]}]}]"
    folder = write(one_card(steps, "clues: [{id: 1, kind: story, name: n, text: t}]"), game=PAIR % 5)
    assert authoring.playtest(folder, plays=50, player=player)["clues"] == {"1": 1}


@THOUGHTFUL
def test_a_place_is_visited_once_and_again_when_something_there_has_opened(write, player):
    folder = write(f"""
    cards:
      - {{id: 1, text: x, steps: [{{draw: map}}], choices: [{{text: a, to: 3}}]}}
      - {{id: 3, text: x, choices: [{{text: a, to: 4}}]}}
      - {{id: 4, text: x, steps: [{{draw: key}}], choices: [{{text: a, to: 2}}]}}
      - id: 5
        text: x
        no_offers: true
        steps: [{{if: has key, then: [{{draw: gem}}]}}]
        choices: [{{text: a, back: true}}]
      - {HOME}
    clues: [{item("map", "offers: [{text: o, to: 5}]")}, {item("key")}, {item("gem")}]
    """)
    answer = authoring.playtest(folder, plays=50, player=player)
    assert (answer["clues"]["gem"], answer["cards_read"]["mean"]) == (1, 8)


@THOUGHTFUL
@pytest.mark.parametrize("idle_way", ["", "{text: b, to: 1},"])
def test_an_offer_that_seems_useless_is_taken_in_the_end_and_a_fatal_one_is_not(write, player, idle_way):
    offers = "offers: [{text: a}, {text: b, steps: [{psychic: 1}]}, {text: c, steps: [{end: Fell}]}]"
    ways = f"[{idle_way} {{text: a, to: 2, if: psychic >= 6}}]"
    cards = f"[{{id: 1, text: x, steps: [{{draw: 1}}], choices: {ways}}}, {HOME}]"
    answer = authoring.playtest(write(f"cards: {cards}\nclues: [{item(1, offers)}]"), plays=50, player=player)
    assert answer["endings"] == {"2": 1}


def test_the_careful_player_combines_in_a_chain_and_wastes_no_key(write):
    draws = ", ".join(f"{{draw: {id}}}" for id in (1, 2, 4, 8))
    folder = write(f"""
    cards: [{{id: 1, text: x, steps: [{draws}], choices: [{{text: a, to: 2, if: has 7}}]}}, {HOME}]
    clues: [{", ".join(map(item, (1, 2, 3, 4, 7, 8, 12)))}]
    combinations: [{{of: [4, 8], makes: 12}}, {{of: [1, 2], makes: 3}}, {{of: [3, 4], makes: 7}}]
    """)
    assert authoring.playtest(folder, plays=50, player="careful")["endings"] == {"2": 1}


@THOUGHTFUL
def test_places_and_evidence_that_a_win_needs_are_spent_on_it(write, player):
    places = [item(id, f"offers: [{{text: o, to: {id}, steps: [{{discard: {id}}}]}}]") for id in (10, 20)]
    folder = write(
        f"""
        cards:
          - {{id: 1, text: x, no_offers: true, steps: [{{draw: 10}}, {{draw: 20}}], choices: [{{text: a, to: 3}}]}}
          - {{id: 3, text: x, choices: [{{text: a, to: 4}}]}}
          - {{id: 4, text: x, no_offers: true, choices: [{{text: a, to: 2, if: case > 0}}, {{text: b, to: 5}}]}}
          - {{id: 10, text: x, no_offers: true, steps: [{{draw: 1}}], choices: [{{text: a, to: 11}}]}}
          - {{id: 20, text: x, no_offers: true, steps: [{{draw: 2}}], choices: [{{text: a, to: 11}}]}}
          - {{id: 11, text: x, no_offers: true, choices: [{{text: a, to: 3}}]}}
          - {{id: 5, text: x, ending: Baffled}}
          - {HOME}
        clues: [{", ".join([*places, item(1), item(2), item(3, "steps: [{add: {case: 1}}]")])}]
        combinations: [{{of: [1, 2], makes: 3}}]
        """,
        game="wins: [Home]\ncounters: {case: {max: 1}}",
    )
    assert authoring.playtest(folder, plays=50, player=player)["endings"] == {"2": 1, "5": 0}
