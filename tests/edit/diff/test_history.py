import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import authoring
from tests.edit.diff.fork import FORK
from tests.support.games import ROOT


def git(*arguments):
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    return subprocess.run(["git", *settings, *arguments], check=True, capture_output=True, text=True).stdout.strip()


def reword(path, old, new):
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def committed(write):
    folder = write(FORK.replace("title: Inn", "art: art/inn.svg"))
    (folder / "pictures").mkdir()
    (folder / "pictures/inn.svg").write_text("<svg/>")
    (folder / "art").symlink_to("pictures")
    for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Start"]):
        git(*command)
    return folder


def test_against_a_revision(committed, run):
    assert run("diff", "game", "--against", "HEAD").output == "Test: Nothing changed for players.\n"
    reword(committed / "chapter-1.yaml", "Twigs", "Straw")
    (committed / "chapter-1.yaml").rename(committed / "one.yaml")
    reword(committed / "game.yaml", "chapter-1", "one")
    status = git("status", "--porcelain")
    found = json.loads(run("diff", "game/one.yaml", "--against", "main", "--format", "json").stdout)
    assert (found["cards"]["changed"], found["clues"]["changed"], git("status", "--porcelain")) == ([], ["1"], status)


def test_a_revision_brings_its_theme_icons_and_linked_pictures(committed, run):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{}</svg>'
    (committed / "pictures/inn.svg").write_text(svg.format('<image href="sign.svg" width="9" height="9"/>'))
    for name in ("sign", "icon"):
        (committed / f"pictures/{name}.svg").write_text(svg.format(""))
    run("theme", "copy", "pulp", "game")
    (theme,) = (committed / "themes").iterdir()
    with open(committed / "game.yaml", "a") as file:
        file.write(f"print: {{theme: {theme.name}, icons: {{climbing: art/icon.svg}}}}")
    git("add", ".")
    git("commit", "-m", "Dress")
    assert run("diff", "game", "--against", "HEAD").output == "Test: Nothing changed for players.\n"
    (committed / "pictures/sign.svg").write_text(svg.format("<g/>"))
    assert json.loads(run("diff", "game", "--against", "HEAD", "--format", "json").stdout)["reprint"]["cards"] == ["3"]


def test_each_game_in_a_folder_is_compared_and_one_may_be_new(committed, run):
    run("new", "other")
    output = run("diff", ".", "--against", "HEAD").output
    assert ("Nothing changed" in output, "A new game, of" in output) == (True, True)
    assert "one game at a time" in run("diff", ".", "--against", "HEAD", "--format", "json").output


@pytest.mark.parametrize("path", [".", "game", "game/game.yaml"])
def test_a_deleted_game_is_noticed(committed, run, path):
    git("rm", "-r", "game")
    assert run("diff", path, "--against", "HEAD").output.startswith("Test: The game was deleted, with its ")
    found = authoring.diff(path, against="HEAD").as_json()
    assert (found["deleted_game"], found["affects_players"], "1" in found["cards"]["removed"]) == (True, True, True)
    assert "There is no file or folder gone" in run("diff", "gone", "--against", "HEAD").output


def test_a_deleted_chapter_is_a_deleted_game_only_if_it_stood_alone(committed, run):
    story = "chapter: Alone\ncards: [{id: 1, text: x, ending: Out}]"
    files = {"tales/alone.yaml": story, "game/drafts/old.yaml": story, ".old/one.yaml": story, "site.yaml": "a: b"}
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    git("add", ".")
    git("commit", "-m", "More")
    git("rm", *files)
    git("mv", "game/game.yaml", "game/game.yml")
    assert run("diff", ".", "--against", "HEAD").output.split("\n\n") == [
        "Test: Nothing changed for players.",
        "Alone: The game was deleted, with its 1 card and 0 clues.\n",
    ]
    assert run("diff", "game/drafts/old.yaml", "--against", "HEAD").exit_code == 2


@pytest.mark.parametrize("revision", ["nowhere", "--all", "", "HEAD:game"])
def test_what_is_no_revision_is_refused(committed, run, revision):
    result = run("diff", "game", f"--against={revision}")
    assert (result.exit_code, "Git knows no revision" in result.output) == (2, True)


def test_outside_a_checkout(write, run):
    result = run("diff", write(FORK), "--against", "HEAD")
    assert (result.exit_code, "isn't in a git checkout" in result.output) == (2, True)


def test_the_action_compares_a_shallow_merge_with_its_first_parent(committed, tmp_path):
    stale_base = git("rev-parse", "HEAD")
    git("checkout", "-b", "proposal")
    reword(committed / "chapter-1.yaml", "Twigs", "Straw")
    git("commit", "-am", "Propose")
    git("checkout", "main")
    reword(committed / "game.yaml", "Test", "Retitled")
    git("commit", "-am", "Move on")
    git("checkout", "-b", "merged")
    git("merge", "--no-edit", "proposal")
    git("clone", "--depth=1", tmp_path.as_uri(), "runner")
    (tmp_path / "storydeck").symlink_to(Path(sys.executable).parent.parent)
    script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-2]["run"]
    inputs = {"PATHS": "game\n", "BASE": stale_base, "PROPOSED": git("rev-parse", "proposal")}
    inputs |= {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md")}

    def step(against):
        command, env = ["bash", "-eo", "pipefail", "-c", script], os.environ | inputs | {"AGAINST": against}
        return subprocess.run(command, env=env, cwd="runner", capture_output=True, text=True, check=True).stdout

    assert step("") == ""
    summary = (tmp_path / "summary.md").read_text(encoding="utf-8")
    assert "\n1 clue changed.\n" in summary
    assert "  - text: <del>Twigs.</del> <ins>Straw.</ins>\n" in summary
    assert step("nowhere").startswith("::notice")
