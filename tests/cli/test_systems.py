"""What the operating system refuses, and where Windows differs."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

import authoring
from authoring.base import shell
from authoring.language.reading.discover import find_all
from authoring.lint.reporters.paths import replay_command
from tests.support.games import SOUND

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, ulimit and bytes in file names")


def in_shell(line):
    script = f'storydeck() {{ "$0" -c "from authoring.cli import main; main()" "$@"; }}; {line}'
    done = subprocess.run(["bash", "-c", script, sys.executable], capture_output=True, check=False)
    return done.returncode, (done.stdout + done.stderr).decode()


@on_linux
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("storydeck validate game >/dev/full", "Standard output can't be written: no space left on device."),
        ("storydeck --help >/dev/full", "Standard output can't be written: no space left on device."),
        ("ulimit -f 0; storydeck print game -o out", "No temporary folder can be written to"),
        ("ulimit -f 1; TMPDIR=$PWD storydeck print game -o out", "The temporary folder {} can't be written to"),
    ],
)
def test_a_refusal_is_one_line_with_place_and_cause(write, tmp_path, line, said):
    write(SOUND)
    status, output = in_shell(line)
    assert (status, len(output.splitlines())) == (2, 1)
    assert output.startswith(f"Error: {said.format(tmp_path)}")
    assert os.listdir(tmp_path) == ["game"]


@on_linux
def test_a_summary_on_a_full_disk(write, run):
    result = run("validate", write(SOUND), "--summary", "/dev/full")
    assert (result.exit_code, result.stderr) == (2, "Error: /dev/full can't be written: no space left on device.\n")


def test_a_folder_that_cant_be_entered(write, monkeypatch):
    folder, stat = write(SOUND), os.stat

    def refusing(path, **options):
        if str(path).startswith(f"{folder}{os.sep}"):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", refusing)
    for path in (folder, folder / "game.yaml"):
        with pytest.raises(authoring.StorydeckError, match="can't be opened: permission denied"):
            authoring.validate(path)
    with pytest.raises(authoring.StorydeckError, match=r"story\.twee can't be used: permission denied"):
        authoring.import_story(folder / "story.twee", "new")


@on_linux
def test_a_name_outside_the_locale_and_redirected_output_in_utf_8(write):
    folder = write(SOUND)
    (folder / "chapter-1.yaml").rename(folder / "tür.yaml")
    (folder / "game.yaml").write_text("title: Ωmega\nchapters: [tür.yaml]\n", encoding="utf-8")
    status, output = in_shell("export LC_ALL=C PYTHONUTF8=0 PYTHONCOERCECLOCALE=0; storydeck validate game")
    assert status == 1
    assert "`tür.yaml` has a character that this system's encoding for file names lacks (ASCII)" in output
    assert "Ωmega" in output


@on_linux
def test_a_name_that_isnt_text_can_be_written_and_reported(write, run):
    for text in (SOUND, SOUND.replace("Home", "Away")):
        assert run("export", write(text), "-o", os.fsdecode(b"\xff.csv")).exit_code == 0
    folder = write(SOUND.replace("to: 2", "to: 9")).rename(os.fsdecode(b"\xff"))
    assert '"%FF/chapter-1.yaml"' in run("validate", folder, "--format", "sarif").stdout


@on_linux
def test_case_matters_only_where_the_drive_says_so(write):
    folder = write(SOUND)
    (folder / "pick.yaml").write_text("selector: x\ntables: [{file: Table.csv}]\n")
    (folder / "Table.csv").touch()
    # A second name for the same file is what a drive that ignores case shows.
    os.link(folder / "chapter-1.yaml", folder / "Chapter-1.yaml")
    os.link(folder / "Table.csv", folder / "table.csv")
    (folder / "CHAPTER-1.yaml").write_text(SOUND)
    found = find_all(folder / name for name in ("Chapter-1.yaml", "table.csv", "CHAPTER-1.yaml"))
    assert [path.name for path in found] == ["game.yaml", "pick.yaml", "CHAPTER-1.yaml"]


@pytest.mark.parametrize(
    ("platform", "folder", "typed"),
    [
        ("win32", "my game", '"my game"'),
        ("win32", "Tom's&Co", '"Tom\'s&Co"'),
        ("win32", "tür", "tür"),
        ("linux", "my game", "'my game'"),
        ("linux", "-game", "./-game"),
    ],
)
def test_printed_commands_suit_the_shell(run, monkeypatch, platform, folder, typed):
    monkeypatch.setattr(shell, "sys", type("System", (), {"platform": platform}))
    assert replay_command(Path(folder, "game.yaml"), ["1"]) == f'storydeck play {typed} --moves "1"'
    assert f"storydeck validate {typed}\n" in run("new", "--", folder).stdout
