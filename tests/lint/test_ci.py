import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from tests.support.games import CELLAR, ROOT, SOUND

FAULTY = CELLAR.replace("clues:", '  - {id: 5, title: "50% ::x\\e ##[y] <b>|", text: x, steps: [{goto: 4}]}\nclues:')


def git(*arguments):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *author, *arguments], check=True, capture_output=True)


def test_github_annotations_are_escaped_and_worst_first(write, run, tmp_path):
    write(FAULTY).rename(tmp_path / "a,b")
    error, warning = run("validate", "a,b", "--format", "github").stdout.splitlines()
    assert error.startswith(
        "::error file=a%2Cb/chapter-1.yaml,line=14,col=44,endColumn=48,title=storydeck soft-lock::Players can circle"
    )
    assert "%0AReplay: storydeck play" in error
    assert (warning.startswith("::warning "), "50%25" in warning, "##[" in warning, "\x1b" in warning) == (
        True,
        True,
        False,
        False,
    )


def test_gitlab_fingerprints_dont_depend_on_the_line(write, run):
    first, moved = (
        json.loads(run("validate", write(text), "--format", "gitlab").stdout)
        for text in (FAULTY, FAULTY.replace("cards:", "cards:\n\n"))
    )
    assert (first[0]["check_name"], first[0]["severity"], first[0]["location"]) == (
        "soft-lock",
        "major",
        {"path": "game/chapter-1.yaml", "lines": {"begin": 14}},
    )
    assert [each["fingerprint"] for each in first] == [each["fingerprint"] for each in moved]
    assert first[0]["fingerprint"] != first[1]["fingerprint"]


def test_sarif_has_what_github_needs_with_paths_from_the_checkout(write, run, tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(write(FAULTY))
    (log,) = json.loads(run("validate", ".", "--format", "sarif").stdout)["runs"]
    result = log["results"][0]
    assert {"id", "shortDescription", "fullDescription", "help"} <= log["tool"]["driver"]["rules"][
        result["ruleIndex"]
    ].keys()
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "game/chapter-1.yaml"},
        "region": {"startLine": 14, "startColumn": 44, "endLine": 14, "endColumn": 49},
    }
    assert (log["columnKind"], len(result["partialFingerprints"])) == ("unicodeCodePoints", 1)


def test_junit_fails_what_the_exit_status_fails(write, run):
    for text, options, counts in (
        (FAULTY, [], ("2", "1")),
        (FAULTY, ["--strict"], ("2", "2")),
        (SOUND, [], ("1", "0")),
    ):
        root = ElementTree.fromstring(run("validate", write(text), "--format", "junit", *options).stdout)
        assert (root.get("tests"), root.get("failures")) == counts
        assert all(failure.text.startswith("game/chapter-1.yaml:") for failure in root.iter("failure"))


def test_the_hook_checks_a_changed_chapters_game_once_and_skips_other_files(write, run, tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    write(FAULTY)
    git("init")
    for name in ("mkdocs.yml", "data.csv"):
        (tmp_path / name).write_text("site: x")
    command = shlex.split(hook["entry"])[1:]
    assert run(*command, "mkdocs.yml", "data.csv").exit_code == 0
    result = run(*command, "mkdocs.yml", "game/chapter-1.yaml", "game/game.yaml")
    assert (result.exit_code, result.stdout.count("error[")) == (1, 1)


@pytest.mark.parametrize(
    ("changed", "checked"),
    [
        ("game/translations/de.po", ["game"]),
        ("game/themes/mine/theme.typ", ["game"]),
        ("game/art/inn.png", ["game"]),
        ("game/unlisted.yaml", ["game", "game/unlisted.yaml"]),
        ("lone/translations/de.po", ["lone/story.yaml"]),
        ("lone/art/inn.png", ["lone/story.yaml"]),
        ("lone/art/other.png", []),
        ("translations/de.po", []),
    ],
)
def test_the_hook_checks_a_game_for_any_file_that_it_depends_on(write, run, tmp_path, changed, checked):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert re.search(hook.get("files", ""), changed)
    write(SOUND)
    story = "chapter: Alone\ncards: [{id: 1, text: x, art: art/inn.png, ending: Out}]"
    for name, text in (("lone/story.yaml", story), (changed, story if changed.endswith(".yaml") else "")):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    git("init")
    result = run(*shlex.split(hook["entry"])[1:], "--format", "junit", changed)
    assert sorted(suite.get("name") for suite in ElementTree.fromstring(result.stdout)) == checked


def test_the_action_annotates_and_writes_a_summary(write, tmp_path):
    write(FAULTY).rename(tmp_path / "my game; exit 0")
    (tmp_path / "storydeck").symlink_to(Path(sys.executable).parent.parent)
    script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]["run"]
    inputs = {
        "PATHS": "my game; exit 0\n",
        "STRICT": "true",
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_STEP_SUMMARY": "summary.md",
    }
    done = subprocess.run(
        ["bash", "-e", "-c", script], env=os.environ | inputs, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stdout.startswith("::error file=my game")) == (1, True)
    summary = (tmp_path / "summary.md").read_text(encoding="utf-8")
    assert "| error | `soft-lock` |" in summary
    assert "\\<b\\>\\|" in summary


def test_sarif_doubles_braces(write, run):
    game = write(FAULTY.replace("50%", "a {0} b"))
    (log,) = json.loads(run("validate", game, "--format", "sarif").stdout)["runs"]
    assert any("a {{0}} b" in result["message"]["text"] for result in log["results"])


@pytest.mark.parametrize(
    ("deleted", "status"), [("game/chapter-1.yaml", 1), ("tables/grids", 1), ("game", 0), ("notes.yaml", 0)]
)
def test_the_hook_checks_what_a_deleted_file_belonged_to(write, run, tmp_path, monkeypatch, deleted, status):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert hook["always_run"]
    write(SOUND)
    (tmp_path / "tables/grids").mkdir(parents=True)
    (tmp_path / "tables/grids/all.tsv").write_text("Room\tOwl\nBarn\t1\n")
    (tmp_path / "tables/selector.yaml").write_text(
        "selector: S\nomens: [Owl]\nrooms: [Barn]\nscenarios: [{id: 1, title: t}]\n"
        "tables: [{name: all, cells: grids/all.tsv}]"
    )
    (tmp_path / "notes.yaml").write_text("site: x")
    for command in (["init"], ["add", "."], ["commit", "-m", "Add"], ["rm", "-r", deleted]):
        git(*command)
    command = shlex.split(hook["entry"])[1:]
    assert run(*command).exit_code == status
    git("commit", "-m", "Delete")
    assert run(*command).exit_code == 0
    monkeypatch.setenv("PRE_COMMIT_FROM_REF", "HEAD~")
    monkeypatch.setenv("PRE_COMMIT_TO_REF", "HEAD")
    assert run(*command).exit_code == status


def test_validate_still_needs_a_path(run):
    result = run("validate")
    assert (result.exit_code, "Missing argument 'PATH...'" in result.stderr) == (2, True)


def test_the_action_tells_its_python_where_its_library_is(tmp_path):
    programs = [tmp_path / name for name in ("tool/bin/python", "storydeck/bin/pip", "storydeck/bin/storydeck")]
    for program in programs:
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH"\n')
        program.chmod(0o755)
    seen = []
    for step in yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][1:]:
        assert "python-path" in step["env"]["PYTHON"]
        env = {"PATH": os.environ["PATH"], "PYTHON": str(programs[0]), "RUNNER_TEMP": str(tmp_path)}
        env |= {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md")}
        seen += subprocess.check_output(["bash", "-e", "-c", step["run"]], env=env, text=True, cwd=tmp_path).split()
    assert [*seen, *(tmp_path / "summary.md").read_text().split()] == [str(tmp_path / "tool/lib")] * 4


def test_the_scanning_workflow_may_read_actions_and_no_action_is_deprecated():
    text = (ROOT / "docs/ci.md").read_text(encoding="utf-8")
    workflow = yaml.safe_load(text.split("scan.yml\n")[1].split("```")[0])
    assert workflow["permissions"] == {"actions": "read", "contents": "read", "security-events": "write"}
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "upload-sarif": 4}
    used = re.findall(r"/([\w-]+)@v(\d+)", text + (ROOT / "action.yml").read_text())
    assert {name for name, version in used if int(version) < first_on_node_24[name]} == set()
    assert {name for name, _ in used} == set(first_on_node_24)
