import json
import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.edit import renumber as renumbering
from authoring.edit.fixed_numbers import fixed_numbers
from authoring.language.numbers import Numbers
from tests.support.games import SAMPLE, on_disk
from tests.support.small_games import stories
from tests.support.wild_games import wild_games

BEFORE = """\
chapter: Café 10   # card 10 is the start
start: "10"
x-asks: &asks seen 30
cards:
  - id: &first 010
    text: |
      See {card 30} and {clue 10}, not \\{30} or 30.
    steps: [{draw: '10'}, {danger: 10}]
    choices:
      - {text: "To {card  30}", to: 30, if: HAS 10 and (psychic<10 or seen 10)}
      - {text: Porch, to: porch, if: *asks}
  - id: porch  # no number yet
    text: x
    death: {to: *first}
  - {id: 30, text: x, goal: true, steps: [{discard: 10}], returns: [{text: r, to: 10}]}
clues:
  - {id: 10, kind: item, name: n, text: t}
  - {id: map, kind: story, name: n, text: t}
"""
AFTER = """\
chapter: Café 10   # card 10 is the start
start: "1"
x-asks: &asks seen 3
cards:
  - id: &first 1
    text: |
      See {card 3} and {clue 1}, not \\{30} or 30.
    steps: [{draw: '1'}, {danger: 10}]
    choices:
      - {text: "To {card  3}", to: 3, if: HAS 1 and (psychic<10 or seen 1)}
      - {text: Porch, to: porch, if: *asks}
  - id: porch  # no number yet
    number: 2
    text: x
    death: {to: 1}
  - {id: 3, text: x, goal: true, steps: [{discard: 1}], returns: [{text: r, to: 1}]}
clues:
  - {id: 1, kind: item, name: n, text: t}
  - {id: map, number: 2, kind: story, name: n, text: t}
"""


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")]
)
def test_only_the_numbers_change_byte_for_byte(tmp_path, run, encoding, line_end):
    before, after = (text.replace("\n", line_end).encode(encoding) for text in (BEFORE, AFTER))
    (tmp_path / "story.yaml").write_bytes(before)
    assert "card 30 → 3" in run("renumber", "story.yaml", "--dry-run").stdout
    assert (tmp_path / "story.yaml").read_bytes() == before
    run("renumber", "story.yaml")
    assert (tmp_path / "story.yaml").read_bytes() == after
    assert authoring.renumber(tmp_path / "story.yaml").files == []


def test_json_stays_json(tmp_path):
    (tmp_path / "story.json").write_text(
        json.dumps({"chapter": "A", "cards": [{"id": "a", "text": "x", "goal": True}]}, indent=1)
    )
    authoring.renumber(tmp_path / "story.json")
    assert json.loads((tmp_path / "story.json").read_text())["cards"][0]["number"] == 1


def test_a_shuffle_parts_linked_cards_and_keeps_start_goal_and_pins(tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "game")
    before = authoring.load(folder)
    result = authoring.renumber(folder, shuffle=True, seed=3, pins=["13"])
    after = authoring.load(folder)
    assert (result.adjacent, after.cards["13"].name) == (0, before.cards["13"].name)
    assert len(result.numbers) > len(before.cards) / 2
    for old, new in zip(before.chapters, after.chapters, strict=True):
        ids = sorted((card.id for card in new.cards), key=int)
        assert (set(ids), ids[0]) == ({card.id for card in old.cards}, new.start_id)
        assert after.cards[ids[-1]].finishes


def test_nothing_is_written_unless_the_result_is_the_same_game(write):
    chapter = "cards: [{id: &n 5, text: x, goal: true, steps: [{psychic: *n}]}]"
    folder = write(chapter, "cards: [{id: 9, text: x, goal: true}]")
    files = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(authoring.StorydeckError, match="Nothing was changed"):
        authoring.renumber(folder)
    assert {path: path.read_bytes() for path in folder.iterdir()} == files


def test_the_check_sees_a_link_that_moved_to_another_card(write, monkeypatch):
    patched = renumbering.applied
    monkeypatch.setattr(
        renumbering,
        "applied",
        lambda *both: {source: text.replace("to: 2", "to: 1") for source, text in patched(*both).items()},
    )
    with pytest.raises(authoring.StorydeckError, match="card 5"):
        authoring.renumber(
            write("cards: [{id: 5, text: x, choices: [{text: a, to: 7}]}, {id: 7, text: x, goal: true}]")
        )


@pytest.mark.parametrize("number", range(25))
def test_renumbering_changes_no_finding(number):
    wild, shuffle = stories()[number][0], number % 2 == 1

    def findings(folder):
        """Cards are known by their place in the files, which doesn't change."""
        places = {card.key: index for index, card in enumerate(authoring.load(folder).everything)}
        return Counter(
            (each.rule, each.chapter, each.about and places[each.about.key], each.move)
            for each in authoring.validate(folder).findings
        )

    with on_disk(wild) as folder:
        before = findings(folder)
        authoring.renumber(folder, shuffle=shuffle)
        assert findings(folder) == before
        game = authoring.load(folder)
        free = [card for card in game.cards.values() if card not in fixed_numbers(game)]
        assert shuffle or all(int(Numbers(game).of(card)) <= len(game.cards) for card in free)


@settings(max_examples=20)
@given(wild_games(mechanics=True, claims=True), st.booleans())
def test_any_game_with_mechanics_is_renumbered_around_its_hidden_options(wild, shuffle):
    """`renumber` itself refuses a result that isn't the same game."""

    def fixed(folder):
        game = authoring.load(folder)
        return list(map(Numbers(game).of, fixed_numbers(game)))

    with on_disk(wild) as folder:
        before = fixed(folder)
        authoring.renumber(folder, shuffle=shuffle)
        assert fixed(folder) == before


@pytest.mark.parametrize("shuffle", [False, True])
def test_hidden_options_keep_their_numbers_and_routines_follow(write, shuffle):
    folder = write(
        """
        cards:
          - id: 10
            text: x
            expect: [{can_reach: 50}, {never: seen 40}]
            steps: [{draw: 7}, {do: flee}]
            choices: [{text: a, to: 37, hidden: clue 7 + card 30}, {text: b, to: porch, hidden: true}]
          - {id: 30, text: x, goal: true}
          - {id: 37, text: x, goal: true}
          - {id: 40, text: x, goal: true}
          - {id: 50, text: x, goal: true}
          - {id: porch, text: x, goal: true}
        clues:
          - {id: 7, kind: item, name: A, text: t, use: [{gain: 9}], power: {effect: win, if: has 9}}
          - {id: 9, kind: item, name: B, text: t}
        """,
        game="counters: {hp: {max: 1, at_max: [{goto: 50}]}}\nroutines: {flee: {steps: [{goto: 40}]}}",
    )
    result = authoring.renumber(folder, shuffle=shuffle)
    game = authoring.load(folder)
    first, *others = game.cards.values()
    assert [Numbers(game).of(card) for card in (others[0], others[1], others[4], game.clues["7"])] == [
        "30",
        "37",
        "1",
        "7",
    ]
    assert result.remarks == ["Kept for the sake of hidden options: card 37, clue 7, card 30, card porch and card 10."]
    assert [next(script.links()).value for script in game.scripts] == [others[2].id, others[3].id]
    assert list(map(str, first.expect)) == [f"can_reach: {others[3].id}", f"never: seen {others[2].id}"]
    assert game.clues["7"].power.condition.text == ("has 9" if shuffle else "has 1")
