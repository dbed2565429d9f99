import subprocess
import sys

import pytest

import authoring
from tests.support.games import SOUND, only


@pytest.mark.parametrize(
    ("game", "message", "fix"),
    [
        (
            "rules: {psychic: false}",
            "`psychic` should be keys with values, but is `false`",
            "`psychic` isn't a switch. Leave it out to keep the standard, or give it keys such as `name`, ",
        ),
        ("rules: {danger: off}", "but is `off`", "`danger` isn't a switch."),
        ("starter_kit: none", "should be a list", "Leave it out if you don't need it, or give it a list."),
        ("rules: {psychic: 5}", "but is `5`", "Give it keys such as `name`, "),
        ("counters: oil", "but is `oil`", "Give it names, each with a colon and its value."),
        ("rules: [{die: 6}]", "but is a list", "without `-`"),
        ("rules:\n  die:6", "but is `die:6`", "with a space after the colon"),
        ("rules: {die: 'six'}", "should be a whole number, but is `six`", ""),
        ("rules: {die: '6'}", "is in quotes", "Remove the quotes."),
    ],
)
def test_the_fix_for_a_wrong_kind_of_value_fits_what_was_written(write, game, message, fix):
    finding = only(write(SOUND, game=game))
    assert message in finding.message
    assert fix in finding.fix


def test_a_pattern_is_matched_as_json_schema_says_even_beside_another_fault(write):
    findings = authoring.validate(write(SOUND, game='language: "en\\n"\noops: 1')).findings
    assert [(each.rule, each.line) for each in findings] == [("schema", 3), ("schema", 4)]


def test_a_fault_at_the_greatest_depth_is_explained(write):
    nested = "{may: m, then: [" * 47 + "{dangr: 1}" + "]}" * 47
    assert only(write(f"cards: [{{id: 1, text: x, goal: true, steps: [{nested}]}}]")).fix == "Did you mean `danger`?"


@pytest.mark.parametrize(("game", "loaded"), [("", "[]"), ("oops: 1", "['jsonschema']")])
def test_the_slower_libraries_load_only_when_needed(write, game, loaded):
    program = """if True:
        import sys
        from authoring.cli import main
        try:
            main(["validate", sys.argv[1]])
        finally:
            print([name for name in ("jsonschema", "ruamel.yaml") if name in sys.modules])
    """
    result = subprocess.run([sys.executable, "-c", program, write(SOUND, game=game)], capture_output=True, text=True)
    assert result.stdout.splitlines()[-1] == loaded


@pytest.mark.parametrize(
    ("step", "game", "wrong", "example"),
    [
        ("{say: x}", "print: {story_size: X}", "square", "[70, 70]"),
        ("{say: x}", "print: {clue_size: X}", "70", "[70, 70]"),
        ("{say: x}", "flags: X", "oath", "{oath: Sworn to silence}"),
        ("{say: x}", "print: {wording: {malus: X}}", "[a, b]", "{one: a coin, other: '{n} coins'}"),
        ("{say: x}", "routines: {duel: {takes: {foe: X}, steps: [{say: x}]}}", "[7]", "{label: Skill, default: 7}"),
        ("{discard: X}", "", "[1, 2]", "{any: food}"),
        ("{challenge: X, text: x}", "", "{a: b}", "[climbing, strength]"),
    ],
)
def test_an_error_shows_the_other_shape_that_works(write, step, game, wrong, example):
    def schema_errors(value):
        chapter = f"cards: [{{id: 1, text: x, goal: true, steps: [{step}]}}]".replace("X", value)
        findings = authoring.validate(write(chapter, game=game.replace("X", value))).findings
        return [each for each in findings if each.rule == "schema"]

    assert f"as in `{example}`." in schema_errors(wrong)[0].fix
    assert not [each for each in schema_errors(example) if "should be" in each.message or "must be" in each.message]


@pytest.mark.parametrize(
    ("dice", "cells", "words"),
    [
        ("many", "{Hall: [1]}", "also be a whole number"),
        ("[1]", "{Hall: [1]}", "as in `per-omen`"),
        ("2", "[1]", "as in `grid.csv`"),
        ("2", "{Hall: [{a: 1}]}", "as in `[3, 1]`"),
    ],
)
def test_and_so_in_a_selector(tmp_path, dice, cells, words):
    head = "selector: S\nomens: [Drum]\nrooms: [Hall]\nscenarios: [{id: 1, title: T}]\n"
    (tmp_path / "s.yaml").write_text(f"{head}roll: {{dice: {dice}}}\ntables: [{{name: t, cells: {cells}}}]")
    assert words in only(tmp_path / "s.yaml").fix
