import json

import pytest

import authoring
from tests.support.games import FLASKS, FLASKS_REVISED


def resumed(run, folder, *more):
    return run("play", folder, "--resume", "s.json", "--format", "json", *more)


def test_a_new_play_never_empties_a_save(write, run, tmp_path):
    folder = write(FLASKS)
    run("play", folder, "--save", "s.json", input="use 3\n")
    saved = (tmp_path / "s.json").read_bytes()
    refused = run("play", folder, "--save", "s.json", input="")
    assert (refused.exit_code, "holds another play" in refused.stderr) == (2, True)
    assert "holds another play" in run("play", folder, input="use 2\nsave s.json\n").stdout
    assert (tmp_path / "s.json").read_bytes() == saved
    run("play", folder, "--resume", "s.json", "--save", "s.json", input="undo\nuse 2\n")
    run("play", folder, "--moves", "use 2, choose 1", "--save", "s.json", "--format", "json")
    assert json.loads((tmp_path / "s.json").read_text())["moves"] == ["use 2", "choose 1"]


def test_a_save_follows_items_and_options_to_their_new_numbers(write, run, tmp_path):
    folder = write(FLASKS)
    run("play", folder, "--moves", "use 2, choose 1", "--save", "s.json", "--format", "json")
    write(FLASKS_REVISED)
    result = resumed(run, folder)
    assert (json.loads(result.stdout)["psychic"], result.stderr) == (7, "")
    [play] = authoring.playtest(folder, plays=1, feedback=tmp_path / "s.json")["real"]["plays"]
    assert play["moves"] == ["use 3", "choose 2"]


@pytest.mark.parametrize(
    ("old", "new", "status", "notice"),
    [
        ("name: Cordial", "name: Bleach", 2, "Move 1, `use 2`, isn't legal now, or doesn't mean what it did."),
        ("Bow, to: 2", "Bow, to: 1", 2, "Move 2, `choose 1`, isn't legal"),
        ("text: Bow", "text: Curtsy", 0, "the option of move 2 has been reworded or replaced"),
    ],
)
def test_a_move_that_may_mean_something_else_is_not_made_in_silence(write, run, old, new, status, notice):
    run("play", write(FLASKS), "--moves", "use 2, choose 1", "--save", "s.json", "--format", "json")
    result = resumed(run, write(FLASKS.replace(old, new)))
    assert (result.exit_code, notice in " ".join(result.stderr.split())) == (status, True)


def test_a_save_with_only_its_moves_opens_with_a_notice(write, run, tmp_path):
    save = {"format": 1, "kind": "storydeck play", "title": "Test", "seed": 1, "moves": ["use 2"]}
    (tmp_path / "s.json").write_text(json.dumps(save))
    result = resumed(run, write(FLASKS))
    assert (json.loads(result.stdout)["psychic"], "doesn't say what its moves meant" in result.stderr) == (6, True)


def test_a_save_opens_in_another_language(write, run):
    folder = write(FLASKS)
    po = authoring.translate(folder, "de").file
    po.write_text(po.read_text().replace('msgid "Cordial"\nmsgstr ""', 'msgid "Cordial"\nmsgstr "Likör"'))
    assert "Likör" in run("play", folder, "--language", "de", "--save", "s.json", input="use 2\n").stdout
    assert json.loads(resumed(run, folder).stdout)["psychic"] == 6
