import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring import StorydeckError
from authoring.base.edits import applied
from authoring.edit.new_name import find_name, names_of
from authoring.edit.rename import rename, rename_edits
from authoring.language.index import Name
from authoring.language.reading.workspace import Workspace
from authoring.lint.load import load_index, read_and_resolve
from tests.support.games import on_disk
from tests.support.wild_games import wild_games

GAME = """\
rules: {carry: {blade: 1}}
flags: [oath]  # the oath
counters:
  gold: {max: 9, cap: purse, at_max: [{mark: oath}]}
  purse: {max: 9, start: 5, label: Purse}
routines:
  fight: {takes: {might: Might}, steps: [{roll: 1d6 + count blade, at_least: might, win: [{add: {gold: 1}}]}]}
"""
CHAPTER = """\
chapter: One
counters: {gold: {at_min: [{say: Poor.}]}}
cards:
  - id: 1  # leads to 14
    text: 'See {card 14}, {clue 14} and {counter gold}; gold, 14 and \\{card 14} stay.'
    steps: [{draw: 14}, {do: fight, with: {might: 3}}, {discard: {any: blade}}]
    expect: [{can_reach: 14}]
    choices:
      - {text: On, to: 14, if: GOLD >= 0 or oath or seen 14 and has 14}
      - {text: Count, to: 14, hidden: clue 14-2+2}
  - id: 14
    text: x
    ending: Done
  - {id: porch, number: 7, text: x, ending: Porch}
clues:
  - {id: 14, kind: item, name: Sword, text: t, tags: [blade, sharp]}
"""


def texts(folder):
    return {path.name: path.read_bytes().decode() for path in sorted(folder.glob("*.yaml"))}


def changed_words(folder, old, new):
    before = "".join(texts(folder).values())
    rename(folder / "game.yaml", old, new, dry_run=False)
    return [line.strip() for line in "".join(texts(folder).values()).splitlines() if line not in before.splitlines()]


def test_a_card_that_becomes_a_word_keeps_its_number(write):
    assert changed_words(write(CHAPTER, game=GAME), "14", "cellar") == [
        "text: 'See {card cellar}, {clue 14} and {counter gold}; gold, 14 and \\{card 14} stay.'",
        "expect: [{can_reach: cellar}]",
        "- {text: On, to: cellar, if: GOLD >= 0 or oath or seen cellar and has 14}",
        "- {text: Count, to: cellar, hidden: clue 14-2+2}",
        "- id: cellar",
        "number: 14",
    ]


@pytest.mark.parametrize(
    ("old", "places"), [("clue:14", 5), ("gold", 5), ("flag oath", 3), ("purse", 2), ("tag:blade", 4), ("fight", 2)]
)
def test_every_mention_follows(write, old, places):
    folder = write(CHAPTER, game=GAME)
    assert "\n".join(changed_words(folder, old, "née")).count("née") == places
    load_index(folder / "game.yaml")


@pytest.mark.parametrize(
    ("card", "after"),
    [
        ("{id: porch, number: 7, text: x, ending: P}", "{id: 9, text: x, ending: P}"),
        ("{id: porch, text: x, ending: P, number: 7}", "{id: 9, text: x, ending: P}"),
        ("number: 7\n    id: porch\n    text: x", "id: 9\n    text: x"),
        ("id: porch\n    number: 7  # lucky\n    text: x", "id: 9\n    # lucky\n    text: x"),
        ("id: porch\n    text: x\n    number: 7", "id: 9\n    text: x"),
    ],
)
def test_a_word_that_becomes_a_number_is_printed_under_it(write, card, after):
    folder = write(f"cards:\n  - {card}\n")
    result = rename(folder / "game.yaml", "porch", "9", dry_run=False)
    assert texts(folder)["chapter-1.yaml"] == f"chapter: One\ncards:\n  - {after}\n"
    assert result.remarks == ["Printed numbers change: card 9 as 9 (was 7)."]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("14", "1", "There is already a card 1, at chapter-1.yaml:4"),
        ("1", "7", "Card porch, at chapter-1.yaml:14, is already printed as number 7"),
        ("14", "20", "needs card 14 to be printed as number 14"),
        ("14", "two words", "Use letters"),
        ("14", "", "Use letters"),
        ("14", "true", "YAML doesn't read"),
        ("14", "014", "has that name already"),
        ("14", "clue:3", "can't become a clue"),
        ("gold", "Purse", "already a counter `purse`"),
        ("gold", "might", "has a parameter `might`"),
        ("gold", "level", "conditions use that word"),
        ("gold", "d6", "would read as dice"),
        ("gold", "x-gold", "other tools"),
        ("blade", "sharp", "already a tag `sharp`"),
        ("blade", "item", "already a tag `item`"),
        ("tag:item", "thing", "Every item"),
        ("glod", "coins", "Did you mean `gold`"),
        ("money:gold", "coins", "Write a name as"),
    ],
)
def test_refusals_change_nothing(write, old, new, message):
    folder = write(CHAPTER, game=GAME)
    before = texts(folder)
    with pytest.raises(StorydeckError, match=message):
        rename(folder / "game.yaml", old, new, dry_run=False)
    assert texts(folder) == before


def test_a_name_that_two_things_have_needs_its_kind(write):
    game = load_index(write(CHAPTER, game=GAME.replace("oath]", "oath, fight]")) / "game.yaml").game
    with pytest.raises(StorydeckError, match="`flag:fight` or `routine:fight`"):
        find_name(game, "fight")


def test_an_alias_follows_its_anchor_or_is_written_out(write):
    chapter = "cards:\n  - {id: &a 1, text: x, choices: [{text: a, to: *a}]}\n"
    assert changed_words(write(chapter), "1", "2") == ["- {id: &a 2, text: x, choices: [{text: a, to: *a}]}"]
    chapter = "cards:\n  - {title: &a 1, id: 1, text: x, choices: [{text: a, to: *a}]}\n"
    assert changed_words(write(chapter), "1", "2") == ["- {title: &a 1, id: 2, text: x, choices: [{text: a, to: 2}]}"]


def test_an_anchor_that_also_means_something_else_is_refused(write):
    folder = write("cards:\n  - {id: &a 1, text: x, steps: [{danger: *a}], goal: true}\n")
    with pytest.raises(StorydeckError, match=r"card 1 \(chapter-1.yaml:3\) wouldn't read the same.*alias"):
        rename(folder / "game.yaml", "1", "2", dry_run=False)


def test_json_stays_json(write):
    cards = [{"id": 1, "text": "{card 1}", "choices": [{"text": "a", "to": 1, "if": "seen 1"}]}]
    folder = write(json.dumps({"chapter": "One", "cards": cards}))
    rename(folder / "game.yaml", "1", "hall", dry_run=False)
    assert json.loads(texts(folder)["chapter-1.yaml"])["cards"] == [
        {"id": "hall", "number": 1, "text": "{card hall}", "choices": [{"text": "a", "to": "hall", "if": "seen hall"}]}
    ]


def test_unsaved_text_with_a_broken_link_can_be_renamed_but_not_one_that_is_misread(write):
    folder = write(CHAPTER, game=GAME)

    def renamed(text):
        index, _ = read_and_resolve(folder / "game.yaml", Workspace({folder / "chapter-1.yaml": text}))
        return list(applied(rename_edits(index, Name("card", "1"), "2")).values())

    text = "chapter: One\ncards: [{id: 1, text: x, choices: [{text: a, to: 99}]}]\n"
    assert renamed(text) == [text.replace("id: 1", "id: 2")]
    with pytest.raises(StorydeckError, match="Mend the error in card 1"):
        renamed(text.replace("to: 99", "if: seen 1 and"))


@settings(max_examples=10)
@given(wild_games(mechanics=True, claims=True), st.data())
def test_any_name_of_any_game_goes_to_a_word_and_back(wild, data):
    """`rename` itself refuses a result that isn't the same game."""
    with on_disk(wild) as folder:
        game, before = load_index(folder / "game.yaml").game, texts(folder)
        # A game may have these, but nothing may be renamed to them.
        unfit = [("tag", "item"), ("counter", "d6")]
        name = data.draw(st.sampled_from([name for name in names_of(game) if name not in unfit]))
        rename(folder / "game.yaml", ":".join(name), "fresh", dry_run=False)
        assert texts(folder) != before
        rename(folder / "game.yaml", "fresh", name.id, dry_run=False)
        assert names_of(load_index(folder / "game.yaml").game) == names_of(game)


def test_a_dry_run_shows_the_lines_and_writes_nothing(write, run):
    folder = write(CHAPTER, game=GAME)
    before = texts(folder)
    assert run("rename", folder, "routine:fight", "brawl", "--dry-run").output.splitlines()[2:4] == [
        "  +     steps: [{draw: 14}, {do: brawl, with: {might: 3}}, {discard: {any: blade}}]",
        "game.yaml:9",
    ]
    assert texts(folder) == before
    assert run("rename", folder, "fight", "brawl").output.splitlines() == [
        "Renamed the routine `fight` to `brawl`: 2 places in 2 files.",
        "It has no `name`, so players now read “brawl”.",
    ]
