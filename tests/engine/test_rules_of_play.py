import pytest

from tests.support.games import played

KIT = """
starter_kit:
  - {id: knife, name: Knife, booster: {type: fighting, bonus: 1}}
  - {id: flask, name: Flask, use: [{danger: -3}]}
counters: {oil: {max: 3, start: 1}}
"""
FIGHT = "{challenge: fighting, text: x, win: [{set: {oil: 3}}], lose: [{set: {oil: 0}}]%s}"


@pytest.fixture
def after(write):
    def after(steps, moves="", more=""):
        return played(write(f"cards: [{{id: 1, text: x, goal: true, steps: [{steps}]}}]\n{more}", game=KIT), moves)

    return after


@pytest.mark.parametrize(("move", "oil"), [("roll 3", 3), ("roll 2", 0), ("roll 2 with knife", 3)])
def test_a_3_wins_on_a_3(after, move, oil):
    assert after(FIGHT % "", move)["counters"] == {"oil": oil}


def test_a_1_loses_whatever_is_added_and_discards_the_booster(after):
    state = after(FIGHT % ", bonus: {add: 9}", "roll 1 with knife")
    assert (state["counters"], state["inventory"]) == ({"oil": 0}, ["flask"])


@pytest.mark.parametrize(("by", "position", "psychic"), [(9, 10, 3), (10, 3, 1), (15, 3, 1), (-4, 1, 3)])
def test_passing_the_top_costs_two_psychic_and_resets_to_the_third_3(after, by, position, psychic):
    state = after(f"{{danger: {by}}}")
    assert (state["danger_position"], state["psychic"]) == (position, psychic)


def test_psychic_and_counters_stay_in_range(after):
    state = after("{psychic: 99}, {psychic: -1}, {add: {oil: -9}}, {add: {oil: 1}}")
    assert (state["psychic"], state["counters"]) == (24, {"oil": 1})


def test_retries(after):
    assert "roll 1" in after(FIGHT % ", retry: must", "roll 1")["next"]
    assert set(after(FIGHT % ", retry: may", "roll 1")["next"]) == {"yes", "no", "use flask"}


def test_using_an_item_can_open_an_option(after):
    steps = "{danger: 3}, {pick: [{text: a, if: danger == 3}]}"
    assert after(steps)["next"] == ["use flask"]
    assert after(steps, "use flask")["next"] == ["choose 1"]


def test_a_lost_item_never_joins_again_but_its_steps_are_done(after):
    clue = "clues: [{id: 1, kind: item, name: n, text: t, steps: [{psychic: 1}]}]"
    state = after("{draw: 1}, {discard: 1}, {draw: 1}", more=clue)
    assert (state["inventory"], state["psychic"]) == (["flask", "knife"], 5)


def test_after_a_return_only_what_is_new_rewards(write):
    folder = write("""
    cards:
      - id: 1
        text: x
        steps: [{psychic: 1}, {danger: 1}, {may: m, then: [{draw: 1}]}]
        goal: true
        returns: [{text: r, to: 1}]
    clues: [{id: 1, kind: story, name: n, text: t, steps: [{psychic: 10}]}]
    """)
    state = played(folder, "no, return 1, yes, return 1, yes")
    assert (state["psychic"], state["danger_position"]) == (14, 4)


def test_a_death_without_to_goes_to_the_card_left_last(write):
    folder = write("""
    cards:
      - {id: 1, text: x, choices: [{text: a, to: 3}, {text: b, to: 2}]}
      - {id: 2, text: x, goal: true, choices: [{text: a, to: 3}]}
      - {id: 3, text: x, death: {psychic: -1}}
    """)
    assert [played(folder, moves)["card"] for moves in ("choose 1", "choose 2, choose 1")] == ["1", "2"]


def test_a_goal_carries_everything_into_the_next_chapter(write):
    chapter = "cards: [{id: %d, text: x, steps: [{psychic: 2}, {add: {oil: 1}}], goal: true}]"
    folder = write(chapter % 1, chapter % 2, game=KIT)
    assert played(folder, "use flask, finish, finish") == {
        "chapter": 2, "card": "2", "over": True, "psychic": 7, "danger_position": 1,
        "inventory": ["knife"], "counters": {"oil": 3}, "next": [], "loop": False,
        "party": [], "heroes": {}, "decks": {},
    }  # fmt: skip
