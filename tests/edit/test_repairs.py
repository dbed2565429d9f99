import json
import random
from contextlib import suppress
from pathlib import Path

import pytest
from ruamel.yaml import YAML

import authoring
from authoring.base.edits import applied
from authoring.base.spans import Source
from authoring.edit.removals import emptied, without_entry
from authoring.language.syntax.node import Node
from tests.analysis.test_prover import where
from tests.support import plain_checker
from tests.support.games import CELLAR, THOROUGH, on_disk
from tests.support.wild_games import wild_game

TOLL = """
cards:
  - id: 1
    text: x
    choices:
      - text: Buy a bun
        to: 1
        if: coins > 0
        steps:
          # Buns are dear.
          - add: {coins: -1}  # each
      - {text: Wait, to: 1}
      - {text: Pay the toll, to: 2, if: coins >= 2 and psychic > 1}  # the bridge
  - {id: 2, text: x, goal: true}
"""
COINS = "counters: {coins: {max: 3, start: 2}}"


def repairs(folder, **options):
    (trap,) = (
        each for each in authoring.validate(folder, repairs=True, **options).findings if each.repairs is not None
    )
    return trap.repairs


def texts_after(repair):
    return {source.path: text for source, text in applied(repair.edits).items()}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_kind_of_repair_mends_the_game_and_keeps_its_comments(write, line_end):
    chapter = write(TOLL, game=COINS) / "chapter-1.yaml"
    chapter.write_bytes(chapter.read_text(encoding="utf-8").replace("\n", line_end).encode())
    found = repairs(chapter.parent)
    assert [each.title for each in found] == [
        "Leave `coins` as it is on card 1",
        "Add `add: {coins: 2}` to the steps of card 1",
        "Stop asking for `coins >= 2` on card 1",
    ]
    for repair in found:
        text = texts_after(repair)[chapter]
        assert all(comment in text for comment in ("# Buns are dear.", "# each", "# the bridge"))
        assert text.count("\n") == text.count(line_end)
        chapter.write_bytes(text.encode())
        assert authoring.validate(chapter.parent).ok


def test_an_edit_that_brings_a_new_error_is_not_offered(write):
    claim = "  - {id: 4, text: Air., ending: Free, expect: [{always: has 1}]}"
    titles = [each.title for each in repairs(write(CELLAR.replace("  - {id: 4, text: Air., ending: Free}", claim)))]
    assert "Stop clue 1 (Crowbar) from being a booster" in titles
    assert not any("without `has 1`" in title for title in titles)
    assert any("without `has 1`" in each.title for each in repairs(write(CELLAR)))


def test_an_edit_that_leaves_the_finding_undecided_is_not_offered(write):
    folder = write(TOLL.replace("      - {text: Wait, to: 1}\n", ""), game=COINS)
    title = "Leave `coins` as it is on card 1"
    assert title in [each.title for each in repairs(folder)]
    assert title not in [each.title for each in repairs(folder, budget=1)]


def test_one_of_two_locks_in_a_chapter_can_be_mended(write):
    chapter = """
    cards:
      - {id: 1, text: x, choices: [{text: Left, to: 2}, {text: Right, to: 3}, {text: Home, to: 4}]}
      - {id: 2, text: x, choices: [{text: Wait, to: 2}]}
      - {id: 3, text: x, choices: [{text: Wait, to: 3}]}
      - {id: 4, text: x, goal: true}
    """
    findings = authoring.validate(write(chapter), repairs=True).findings
    assert [[repair.title for repair in each.repairs] for each in findings] == [
        [f"Add an option on card {card} that goes back to card 1"] for card in (2, 3)
    ]


def test_the_command_shows_the_lines_and_changes_nothing(write, run):
    chapter = write(TOLL, game=COINS) / "chapter-1.yaml"
    before = chapter.read_bytes()
    result = run("validate", "game", "--repairs", "--fix")
    assert (result.exit_code, result.stdout.count("error[soft-lock]"), chapter.read_bytes()) == (1, 1, before)
    assert "13 +       - {text: Pay the toll, to: 2, if: psychic > 1}  # the bridge" in result.stdout
    (lock,) = json.loads(run("validate", "game", "--repairs", "--format", "json").stdout)["findings"]
    (edit,) = lock["repairs"][2]["edits"]
    place = [edit[key] for key in ("file", "line", "column", "end_line", "end_column", "old", "new")]
    assert place == ["chapter-1.yaml", 13, 41, 13, 67, "coins >= 2 and psychic > 1", "psychic > 1"]
    assert json.loads(run("validate", "game", "--format", "json").stdout)["findings"][0]["repairs"] is None
    assert run("validate", "game", "--repairs", "--format", "sarif").exit_code == 2


def test_it_says_when_none_was_found(write, run):
    write("cards: [{id: 1, text: x, steps: [{goto: 1}]}, {id: 2, text: x, goal: true}]")
    assert "None was found" in run("validate", "game", "--repairs").stdout


@pytest.mark.parametrize(
    ("text", "path", "after"),
    [
        ("a: [1, 2, 3]", ("a", 1), "a: [1, 3]"),
        ("a: [1, 2]  # c", ("a", 1), "a: [1]  # c"),
        ("a: {b: 1, # one\n  c: 'x #y'}", ("a", "c"), "a: {b: 1 # one\n        }"),
        ('{"a": 1, "b": [2]}', ("a",), '{"b": [2]}'),
        ("a:\n- b: 1\n  c: 2\n", ("a", 0, "b"), "a:\n- c: 2\n"),
        ("a:\n- 1\n- b: |\n    x # y\n- 3\n", ("a", 1), "a:\n- 1\n- 3\n"),
        ("a: 1  # one\nb: 2\n", ("a",), "# one\nb: 2\n"),
        ("a:\n  # two\n  - 1\nb: 2\n", ("a",), "# two\nb: 2\n"),
        ("a: &x [1]\nb: *x\n", ("a",), None),
        ("a:\n  - 1\n", ("a", 0), None),
    ],
)
def test_an_entry_is_taken_out_and_nothing_else(text, path, after):
    source = Source(Path("x.yaml"), "x.yaml", text)
    parent = Node.read(source)
    for key in path[:-1]:
        parent = parent[key]
    assert applied(without_entry(parent, path[-1])).get(source) == after


def test_a_list_that_must_stay_is_emptied():
    source = Source(Path("x.yaml"), "x.yaml", "then:  # why\n- a: 1\nelse: 2\n")
    assert applied(emptied(Node.read(source), "then"))[source] == "then: # why\n  []\nelse: 2\n"


def test_the_plain_checker_agrees_with_each_repair_of_a_generated_game():
    offered = 0
    for seed in range(300) if THOROUGH else range(9, 15):
        wild = wild_game(random.Random(seed), mechanics=seed % 3 > 0, claims=True, pieces=seed % 3 == 2)
        with on_disk(wild) as folder, suppress(plain_checker.TooManyStates):
            before = plain_checker.check(*wild, limit=400).findings
            for finding in authoring.validate(folder, repairs=True).findings:
                for repair in finding.repairs or ():
                    files = [folder / "game.yaml", *(folder / name for name in wild[0]["chapters"])]
                    texts = {path: path.read_text(encoding="utf-8") for path in files} | texts_after(repair)
                    game, *chapters = map(YAML(typ="safe").load, texts.values())
                    after = plain_checker.check(game, chapters, limit=3000).findings
                    assert {
                        each for each in after - before if each[0] in ("dead-end", "soft-lock", "broken-claim")
                    } == set()
                    assert finding.rule == "soft-lock" or (finding.rule, where(finding)) not in after
                    offered += 1
    assert offered
