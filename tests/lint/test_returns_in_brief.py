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
