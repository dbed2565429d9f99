import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import yaml

from tests.support.games import CELLAR, ROOT, SOUND

FAULTY = CELLAR.replace("clues:", '  - {id: 5, title: "50% ::x\\e ##[y] <b>|", text: x, steps: [{goto: 4}]}\nclues:')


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
    for name in ("mkdocs.yml", "data.csv"):
        (tmp_path / name).write_text("site: x")
    command = shlex.split(hook["entry"])[1:]
    assert run(*command, "mkdocs.yml", "data.csv").exit_code == 0
    result = run(*command, "mkdocs.yml", "game/chapter-1.yaml", "game/game.yaml")
    assert (result.exit_code, result.stdout.count("error[")) == (1, 1)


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
