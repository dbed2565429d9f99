import json

import pytest
import yaml

import authoring
from authoring.base.edits import applied
from authoring.edit.fixes import corrections, ignoring
from authoring.lint.checking import check_game
from tests.support.faults import contents
from tests.support.games import found

RIGHT = """\
chapter: One  # a comment
cards:
  - id: shed
    title: Shed
    text: See {card cellar}.
    steps: [{challenge: strength, text: Heave, optional: true, win: [{draw: 1}], lose: [{danger: 2}]}]
    choices:
      - {text: Down, to: cellar}
      - {text: Pry, to: cellar, if: has 1}
  - {id: cellar, text: Dark., goal: true}
clues:
  - {id: 1, kind: item, name: Bar, text: Heavy.}
"""


def slipped(write, *slips):
    text = RIGHT
    for old, new in slips:
        assert old in text
        text = text.replace(old, new, 1)
    return write(text) / "chapter-1.yaml", text


SAFE = [
    ("choices", "choises"),
    ("title", "titel"),
    ("text: Down", "Text: Down"),
    ("lose", "loose"),
    ("challenge", "chalenge"),
    ("to: cellar", "to: Cellar"),
    ("{card cellar}", "{card CELLAR}"),
    ("danger: 2", "danger: '2'"),
    ("optional: true", "optional: yes"),
    ("kind: item", "kind: Item"),
    ("draw", "darw"),
    ("text: Dark", "txt: Dark"),
]


@pytest.mark.parametrize("slips", [*([slip] for slip in SAFE), SAFE], ids=str)
def test_fix_mends_slips_that_leave_no_doubt(write, run, slips):
    chapter, _ = slipped(write, *slips)
    result = run("validate", "game", "--fix")
    assert (result.exit_code, chapter.read_text(), result.stdout.count("Fixed ")) == (0, RIGHT, len(slips))


@pytest.mark.parametrize(
    "slip",
    [
        ("to: cellar", "to: celar"),
        ("to: cellar", "to: 15"),
        ("to: cellar", "do: cellar"),
        ("if: has", "of: has"),
        ("choices", "options"),
        ("strength", "strenght"),
        ("title: Shed", "titel: Shed\n    titl: Hut"),
        ("title: Shed", "title: Shed\n    titel: Hut"),
        ("title: Shed", "tile: 4"),
        ("title: Shed", "pending: a picture"),
        ("title: Shed", "coal: true"),
        ("title: Shed", "stops: [Leeds, York]"),
        ("danger: 2", "ranger: 2"),
        ("draw: 1", "discord: 1"),
        ("danger: 2", "toll: 2, text: Pay"),
    ],
    ids=str,
)
def test_fix_leaves_guesses_to_the_author(write, run, slip):
    chapter, text = slipped(write, slip)
    result = run("validate", "game", "--fix")
    assert (result.exit_code, chapter.read_text(), "Fixed" in result.output) == (1, text, False)


@pytest.mark.parametrize("name", ["ranger", "grain", "Draw", "wood"])
@pytest.mark.parametrize("place", ["chapter", "routine"])
def test_a_counter_written_as_a_step_is_no_misspelt_key(write, run, name, place):
    steps = {"chapter": "[{do: rest}]", "routine": "[{danger: 1}]", place: f"[{{{name}: 1}}]"}
    folder = write(
        f"cards: [{{id: 1, text: a, steps: {steps['chapter']}, goal: true}}]",
        game=f"counters: {{{name}: {{max: 3}}}}\nroutines: {{rest: {{steps: {steps['routine']}}}}}",
    )
    before = contents(folder)
    assert f"write `add: {{{name}: 1}}`" in " ".join(run("validate", "game", "--fix").output.split())
    assert contents(folder) == before
    take(folder, f"Change `{name}: 1` to `add: {{{name}: 1}}`")
    assert authoring.validate(folder).ok


@pytest.mark.parametrize(
    ("step", "advice"), [("mask: true", "write `mark: mask`"), ("rain: 1", "declare it. To change it, write `add:")]
)
def test_advice_for_a_flag_and_for_what_may_be_a_counter(write, step, advice):
    folder = write(f"cards: [{{id: 1, text: a, steps: [{{{step}}}], goal: true}}]", game="flags: [mask]")
    (finding,) = authoring.validate(folder).findings
    assert advice in " ".join([finding.fix, *finding.notes])


@pytest.mark.parametrize(
    "slips",
    [
        [("to: cellar", "to: Cellar"), ("clues:", "clues:\n  - {id: Cellar, kind: story, name: Map, text: Old.}")],
        [("to: cellar", "to: Cellar"), ("clues:", "  - {id: Shed, text: Another., goal: true}\nclues:")],
        [("to: cellar", "to: maße"), ("clues:", "  - {id: masse, text: Teig., goal: true}\nclues:")],
    ],
    ids=["a clue has that name", "case tells cards apart", "another word"],
)
def test_fix_leaves_a_name_that_has_another_reading(write, run, slips):
    chapter, text = slipped(write, *slips)
    assert (run("validate", "game", "--fix").exit_code, chapter.read_text()) == (1, text)


def test_fix_keeps_the_encoding_and_a_report_for_programs(write, run):
    chapter, text = slipped(write, SAFE[0])
    chapter.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    result = run("validate", "game", "--fix", "--format", "json")
    assert json.loads(result.stdout)["ok"]
    assert result.stderr.strip() == "Fixed game/chapter-1.yaml:7: `choises` is now `choices`."
    assert chapter.read_bytes() == RIGHT.replace("\n", "\r\n").encode("utf-16")


def test_fix_leaves_a_name_that_an_alias_shares_with_a_title(write, run):
    chapter, text = slipped(write, ("to: cellar", "to: &name Cellar"), ("text: Dark.", "title: *name, text: Dark."))
    assert (run("validate", "game", "--fix").exit_code, chapter.read_text()) == (1, text)


def take(folder, title):
    """Makes the fix of that title, and returns the changed file's text."""
    checked = check_game(folder / "game.yaml")
    fixes = [fix for each in checked.report.findings for fix in corrections(checked.game, each) + ignoring(each)]
    ((source, text),) = applied(next(fix for fix in fixes if fix.title == title).edits).items()
    source.path.write_bytes(text.encode())
    return text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "flags: [wet]\n"),
        ("flags: []  # none\n", "flags: [wet]  # none\n"),
        ("flags: [dry,]\n", "flags: [dry, wet,]\n"),
        ("flags:\n- dry  # so far\n# end\n", "flags:\n- dry  # so far\n- wet\n# end\n"),
        ("flags:\n    dry: Dry", "flags:\n    dry: Dry\n    wet: wet"),
    ],
)
def test_a_flag_is_declared_in_the_files_own_style(write, before, after):
    folder = write("cards: [{id: 1, text: a, steps: [{mark: wet}], goal: true}]", game=before)
    assert take(folder, "Declare the flag `wet`") == f"title: Test\nchapters: [chapter-1.yaml]\n{after}"


def test_a_new_card_follows_the_last_one_and_its_prose(write):
    start = "chapter: One\r\ncards:\r\n- id: 1\r\n  choices: [{text: a, to: 15}]\r\n  text: |\r\n    # b\r\n"
    folder = write("")
    (folder / "chapter-1.yaml").write_bytes(f"{start}\r\n# Clues\r\nclues: []\r\n".encode())
    assert (
        take(folder, "Create card 15") == f"{start}- id: 15\r\n  text: To be written.\r\n\r\n# Clues\r\nclues: []\r\n"
    )


@pytest.mark.parametrize("ending", ["|\n    Last", ">\n    Last", "|+\n    Last\n\n"])
def test_a_new_card_can_follow_a_block_of_text_that_ends_the_file(write, ending):
    folder = write(f"cards:\n- id: 1\n  choices: [{{text: a, to: 15}}]\n  text: {ending}")
    cards = yaml.safe_load(take(folder, "Create card 15"))["cards"]
    assert [(card["id"], card["text"].strip()) for card in cards] == [(1, "Last"), (15, "To be written.")]


@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump], ids=["json", "yaml"])
def test_clues_counters_and_ignore_are_added(write, dump):
    steps = [{"draw": "key"}, {"add": {"gold": 1}}]
    cards = [{"id": 1, "text": "a", "steps": steps, "goal": True}, {"id": 2, "text": "b", "goal": True}]
    folder, name = write(""), "one.json" if dump is json.dumps else "one.yaml"
    (folder / "chapter-1.yaml").unlink()
    (folder / "game.yaml").write_text(f"title: T\nchapters: [{name}]\n")
    (folder / name).write_text(dump({"chapter": "One", "cards": cards}))
    take(folder, "Create clue key, as a story clue")
    take(folder, "Declare the counter `gold`, from 0 to 10")
    text = take(folder, "Ignore `unreachable-goal` on card 2")
    assert found(folder) == []
    assert (json.loads if dump is json.dumps else yaml.safe_load)(text)["cards"][1]["ignore"] == ["unreachable-goal"]
