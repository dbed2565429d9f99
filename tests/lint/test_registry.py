"""Rules are registered, and “Proved” rests on their obligations."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import authoring
from authoring.analysis.prover.prover import Prover
from authoring.base.edits import applied
from authoring.base.spans import Source, Span
from authoring.language.findings import Finding, Severity
from authoring.lint.report import Report
from authoring.lint.rule import PAGES, found
from authoring.lint.rules import all_rules, rule, rule_names
from authoring.lint.severity import graded
from tests.support.games import SOUND

STUCK, RETURNS = "no play can get stuck", "every Story Return keeps the goal in reach"
REACHED = "every card and clue can be reached, and every option is open in some play"
WON = "every challenge that is rolled can be won"
EVERY_QUESTION = """
cards:
  - id: 1
    text: x
    steps: [{challenge: strength, text: Lift, win: [{draw: 1}]}]
    choices: [{text: a, to: 2, if: has 1}, {text: b, to: 2}]
  - {id: 2, text: x, goal: true, returns: [{text: Back, to: 1}]}
clues: [{id: 1, kind: item, name: Key, text: x}]
"""


def test_modules_and_pages_come_in_pairs():
    assert sorted(page.stem for page in PAGES.glob("*.md")) == rule_names()
    for name in rule_names():
        assert rule(name).name == name
        assert rule(name).page.startswith(f"# {name}\n\nDefault: {rule(name).severity}\n\n")
        assert rule(name).page.count("\nDefault:") == 1


def test_each_kind_of_card_belongs_to_one_rule_of_reach(write):
    game = authoring.load(write(EVERY_QUESTION.replace("clues:", "  - {id: 3, text: x, ending: End}\nclues:")))
    modules = [sys.modules[each.module] for each in all_rules() if each.is_about_missed_card]
    assert [[each.RULE.name for each in modules if each.concerns(card)] for card in game.everything] == [
        ["unreachable-card"],
        ["unreachable-goal"],
        ["unreachable-ending"],
        ["undrawn-clue"],
    ]


def test_a_finding_of_no_registered_rule_fails_even_if_silenced():
    span = Span(Source(Path("game.yaml"), "game.yaml"))
    for finding in (Finding("soft_lock", "x", span), found("never stamped", span)):
        with pytest.raises(LookupError, match="No rule named"):
            graded([finding], {finding.rule: "off"})
        with pytest.raises(LookupError, match="No rule named"):
            Report(Path(), "", findings=[finding])


def test_a_severity_is_still_a_string(write):
    (finding,) = authoring.validate(write(SOUND + "  - {id: 3, text: x, choices: [{text: a, to: 2}]}")).findings
    assert finding.severity is Severity.WARNING
    assert (finding.severity, f"{finding.severity}", json.dumps(finding.severity)) == (
        "warning",
        "warning",
        '"warning"',
    )


@pytest.mark.parametrize(
    ("kinds", "claims"),
    [
        ((), [STUCK, RETURNS, REACHED, WON]),
        (("soft-lock",), [REACHED, WON]),
        (("strand",), [REACHED, WON]),
        (("finish",), [STUCK, RETURNS, WON]),
        (("list", "take"), [STUCK, RETURNS, WON]),
        (("roll", "win"), [STUCK, RETURNS, REACHED]),
    ],
)
def test_a_question_that_was_never_asked_proves_nothing(write, monkeypatch, kinds, claims):
    questions = Prover._questions
    monkeypatch.setattr(
        Prover, "_questions", lambda self: (each for each in questions(self) if each[0].kind not in kinds)
    )
    assert authoring.validate(write(EVERY_QUESTION)).proved == claims


def test_loading_a_game_loads_no_prover(write):
    code = "import authoring, sys; authoring.load(sys.argv[1]); print('authoring.lint.proof' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code, write(SOUND)], text=True).strip() == "False"


STORY_CLUE = """
cards:
  - {id: 1, text: x, steps: [{draw: 9}], choices: [{text: a, to: 2, if: "psychic > 0 and HAS  9"}, {text: b, to: TO}]}
  - {id: 2, text: x, goal: true}
clues: [{id: 9, kind: story, name: Note, text: x}]
"""


@pytest.mark.parametrize(
    ("chapter", "settings", "name", "mended"),
    [
        (SOUND, "lint: {'soft-lok': note}", "unknown-name", "lint: {'soft-lock': note}"),
        (SOUND.replace("goal:", "ignore: [dead-ned], goal:"), "", "unknown-name", "ignore: [dead-end], goal:"),
        (STORY_CLUE.replace("TO", "2"), "", "closed-choice", '"psychic > 0 and drew  9"'),
        (STORY_CLUE.replace("TO", "1"), "", "soft-lock", '"psychic > 0 and drew  9"'),
    ],
)
def test_a_mechanical_fix_comes_as_edits_that_mend_the_game(write, chapter, settings, name, mended):
    folder = write(chapter, game=settings)
    finding = next(each for each in authoring.validate(folder).findings if each.rule == name)
    ((source, text),) = applied(finding.edits).items()
    assert mended in text
    source.path.write_text(text, encoding="utf-8")
    assert {each.rule for each in authoring.validate(folder).findings} <= {"always-open"}
