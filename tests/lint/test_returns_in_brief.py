import json

import pytest

RETURNS = ", ".join(["{text: Back, to: ID}"] * 4)
CHAPTER = f"cards: [{{id: ID, text: x, goal: true, returns: [{RETURNS}], steps: [STEP]}}]"


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        (("", ""), "8 of 8 Story Returns keep the goal in reach. "),
        (("", "{goto: 99}"), "4 of 8 Story Returns keep the goal in reach, and 4 weren't decided. "),
        (("{goto: 99}", ""), "It wasn't decided whether the 8 Story Returns keep the goal in reach. "),
    ],
)
def test_undecided_returns_are_not_counted_as_unsafe(write, run, steps, line):
    folder = write(*(CHAPTER.replace("ID", id).replace("STEP", step) for id, step in zip("12", steps, strict=True)))
    assert f"{line}`validate --all` lists them." in run("validate", folder).output.splitlines()


def test_json_says_of_each_return_whether_it_is_safe(write, run):
    chapter = """
    cards:
      - id: 1
        text: x
        steps: [{draw: 1}]
        choices: [{text: Pay, to: 2, if: has 1, steps: [{discard: 1}]}, {text: b, to: 3}]
      - {id: 2, text: x, goal: true, returns: [{text: Back, to: 1}, {text: Stay, to: 2}]}
      - {id: 3, text: x, ending: Home}
    clues: [{id: 1, kind: item, name: Penny, text: x}]
    """

    def verdicts(*options):
        said = json.loads(run("validate", write(chapter), "--format", "json", *options).stdout)
        return [each["goal_in_reach"] for each in said["returns"]]

    assert verdicts() == [False, True]
    assert verdicts("--budget", 1)[0] is None
