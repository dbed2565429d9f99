"""What a writer types before they know the format, and what they are told."""

import pytest

import authoring

PIECES = """
heroes: {ada: {name: Ada}}
counters: {oil: {max: 3}, wits: {max: 3, each: true}}
decks: {storm: {name: Storm}}
clues: [{id: gust, kind: story, deck: storm, name: Gust, text: x}]
"""


@pytest.mark.parametrize(
    ("game", "card", "fix"),
    [
        ("author: Jo", "", "as in `print: {author: Jo}`."),
        ("die: 8", "", "as in `rules: {die: 8}`."),
        ("heroes: {ada: {name: Ada, wits: 3}}", "", "as in `start: {wits: 3}`."),
        ("heroes: {ada: {name: Ada, description: Tall}}", "", "Did you mean `text`?"),
        ("decks: {storm: {cards: []}}", "", "List them under `clues`"),
        ("clues: [{id: key, name: Key, text: x}]", "", "with `item`, `premonition` or `story`."),
        ("", "next: 1", "as in `choices: [{text: Go on, to: 1}]`."),
        (PIECES, "steps: [{lose: {oil: 2}}]", "write `add: {oil: -2}`."),
        (PIECES, "steps: [{add: oil -1}]", "as in `add: {gold: 2}`."),
        (PIECES, "steps: [{draw: storm}]", "write `deal: storm`."),
        (PIECES, "steps: [{roll: d6, at_least: 3, fail: []}]", "Did you mean `lose`?"),
        (PIECES, "choices: [{text: x, to: 1, if: have key}]", "Write `has key`."),
        (PIECES, "choices: [{text: x, to: 1, if: hero is ada}]", "Write `with ada` for a hero who is in the party"),
    ],
)
def test_the_fix_says_what_to_write(write, game, card, fix):
    report = authoring.validate(write(f"cards: [{{id: 1, text: x, goal: true, {card}}}]", game=game))
    assert fix in " ".join(finding.fix for finding in report.findings if finding.severity == "error")


@pytest.mark.parametrize("typed", ["check", "valdate"])
def test_a_command_that_is_not_there_names_the_one_that_was_meant(run, typed):
    result = run(typed, ".")
    assert (result.exit_code, "Did you mean `validate`?" in result.stderr) == (2, True)


def test_a_cause_in_another_file_names_that_file(write):
    rules = "counters: {oil: {max: 1, start: 1}}\ndecks: {storm: {}}\n"
    rules += "clues: [{id: gust, kind: story, deck: storm, name: Gust, text: x, steps: [{add: {oil: -1}}]}]"
    first = "{id: 1, text: x, steps: [{deal: storm}], choices: [{text: x, to: 2, if: oil >= 1}]}"
    findings = authoring.validate(write(f"cards: [{first}, {{id: 2, text: x, goal: true}}]", game=rules)).findings
    assert "clue gust (game.yaml:5)" in " ".join(note for finding in findings for note in finding.notes)
