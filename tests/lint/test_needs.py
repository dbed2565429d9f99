"""What a shut condition is said to need."""

import pytest

import authoring

GATE = """
cards:
  - id: 1
    text: x
    steps: [{draw: 1}, {draw: 2}]
    choices: [{text: On, to: 2}]
  - {id: 2, text: x, WAY}
  - {id: 3, text: x, goal: true, steps: [{draw: 3}, {draw: 4}]}
clues: [{id: 1, kind: item, name: A, text: t}, {id: 2, kind: item, name: B, text: t},
        {id: 3, kind: item, name: C, text: t}, {id: 4, kind: item, name: D, text: t}]
"""
A, B, C, D = (f"clue {id} ({name})" for id, name in enumerate("ABCD", 1))


def label(folder):
    return next(each.label for each in authoring.validate(folder).findings if each.rule == "soft-lock")


@pytest.mark.parametrize(
    ("condition", "needs"),
    [
        ("not (has 1 or has 2)", f"{A} to be gone and {B} to be gone"),
        ("not (has 1 and has 2)", f"{A} to be gone or {B} to be gone"),
        ("(has 3)or(has 4)", f"{C} or {D}"),
        ("(has 1 or has 3) and has 4", D),
        ("has 3 and (has 1 and has 4)", f"{C} and {D}"),
        ("has 3 and not has 1", f"{C} to be held and {A} to be gone"),
        ("has 3 and has 4 or seen 3", f"({C} and {D}) or an earlier visit to card 3"),
        ("not (has 1 or not (has 3 or not not has 4))", f"{A} to be gone and ({C} or {D})"),
        ("has 3 or has 4 or seen 3 or level > 4", f"{C}, {D}, an earlier visit to card 3 or `level > 4`"),
    ],
)
def test_needs_follow_the_expression(write, condition, needs):
    way = f"choices: [{{text: Out, to: 3, if: '{condition}'}}, {{text: Wait, to: 2}}]"
    assert label(write(GATE.replace("WAY", way))) == f"this needs {needs}"


def test_a_shut_else_needs_the_opposite(write):
    way = "steps: [{if: has 1 or has 2, then: [], else: [{goto: 3}]}], choices: [{text: Wait, to: 2}]"
    assert label(write(GATE.replace("WAY", way))) == f"this needs {A} to be gone and {B} to be gone"
