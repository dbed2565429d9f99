"""Commands that are stopped at each rename, and then run again."""

import shutil
from functools import partial
from itertools import count

import pytest

import authoring
from authoring.edit.fixes import fix_safely
from tests.support.faults import RENAMES, contents, needs_fork, shown, stopped
from tests.support.games import SOUND

pytestmark = needs_fork
CHAPTERS = [
    f"cards: [{{id: {n}0, text: x, choices: [{{text: y, to: {n}5}}]}}, {{id: {n}5, text: z, goal: true}}]"
    for n in "123"
]


@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_renumber(write, run, tmp_path, how):
    old = contents(write(*CHAPTERS))
    authoring.renumber(shutil.copytree("game", "whole"))
    new = contents(tmp_path / "whole")
    for step in count():
        folder = shutil.copytree("game", tmp_path / str(step))
        if not stopped(partial(authoring.renumber, folder), step, how, RENAMES):
            break
        assert shown(folder).keys() == old.keys()
        if how != "SIGKILL":
            assert contents(folder) == old
        rules = {each.rule for each in authoring.validate(folder).findings}
        assert ("interrupted-edit" in rules) == (how == "SIGKILL" and step > 0)
        again = run("renumber", folder)
        assert ("was interrupted, and has now been undone" in again.stdout) == (how == "SIGKILL" and step > 0)
        assert contents(folder) == new
    assert step > 3


def test_fix_killed_at_any_step_is_mended_by_running_it_again(write, run, tmp_path):
    right = contents(write(*CHAPTERS))
    write(*(chapter.replace("choices", "choises") for chapter in CHAPTERS))
    for step in count():
        folder = shutil.copytree("game", tmp_path / str(step))
        if not stopped(partial(fix_safely, folder / "game.yaml"), step, "SIGKILL", (*RENAMES, "unlink")):
            break
        assert run("validate", folder, "--fix").exit_code == 0
        assert shown(folder) == right
    assert step > 4


def test_until_it_is_mended_validate_says_what_happened_and_nothing_is_printed(write, run):
    folder = write(*CHAPTERS, game="lint: {interrupted-edit: off}")
    assert stopped(partial(authoring.renumber, folder), 2, "SIGKILL", RENAMES)
    before = contents(folder)
    said = "`renumber` was interrupted after it wrote chapter-1.yaml, and before chapter-2.yaml and chapter-3.yaml"
    for command in (["validate"], ["print", "-o", "out"], ["renumber", "--dry-run"]):
        result = run(*command, "game")
        assert result.exit_code == 1
        assert said in " ".join(result.output.split())
    assert contents(folder) == before
    (folder / ".storydeck-edit/journal.json").write_text("{")
    assert "journal.json is damaged" in authoring.validate(folder).findings[0].fix


def test_the_mending_is_told_even_if_the_command_then_fails(write, run):
    assert stopped(partial(authoring.renumber, write(*CHAPTERS)), 2, "SIGKILL", RENAMES)
    result = run("renumber", "game", "--pin", "999")
    assert result.exit_code == 2
    assert "has now been undone" in result.stderr


@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL"])
def test_import(write, run, tmp_path, how):
    authoring.export(write(*CHAPTERS), "game.csv")
    authoring.import_story("game.csv", "whole")
    for step in count():
        folder = tmp_path / str(step)
        if not stopped(partial(authoring.import_story, "game.csv", folder), step, how, RENAMES):
            break
        assert how == "SIGKILL" or contents(folder) == {}
        assert run("import", "game.csv", "-o", folder).exit_code == 0
        assert contents(folder) == contents(tmp_path / "whole")
    assert step > 4


def test_export(write, run, tmp_path):
    for step in count():
        file = tmp_path / str(step) / "game.csv"
        authoring.export(write(SOUND), file)
        if not stopped(partial(authoring.export, write(SOUND.replace("Home", "Away")), file), step, "SIGKILL", RENAMES):
            break
        assert run("export", write(SOUND.replace("Home", "Third")), "-o", file).exit_code == 0
        assert b"Third" in file.read_bytes()
    assert step > 2
