import errno
import json
import os
import shutil
from functools import partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

import authoring
from authoring.base.writing import disk, journal
from authoring.base.writing.edits import FileEdit, editing, interruption
from tests.support.faults import RENAMES, STEPS, contents, needs_fork, shown, stopped
from tests.support.games import ROOT

pytestmark = needs_fork
OLD = {"a": b"a\nold a\nend\n", "sub/b": b"b\nold b, the longer\nend\n", "linked": b"old, and longer\n", "gone": b"x"}
NEW = {"a": b"a\nnew a, longer\nend\n", "sub/b": b"b\nnew b\nend\n", "linked": b"new\n", "made": b"y"}


def game_in(folder):
    (folder / "sub").mkdir(parents=True)
    for name, content in OLD.items():
        (folder / name).write_bytes(content)
    os.link(folder / "linked", folder.with_suffix(".link"))
    return folder


def edit(folder):
    with editing(folder, "edit") as editor:
        editor.apply({folder / name: FileEdit(OLD.get(name), NEW.get(name)) for name in OLD | NEW})


def recover(folder, command="edit"):
    with editing(folder, command) as editor:
        return editor.remarks


def halfway(folder):
    """Killed with `a` changed and the rest not."""
    assert stopped(partial(edit, game_in(folder)), 2, "SIGKILL", ["replace"])
    assert shown(folder) == OLD | {"a": NEW["a"]}
    return folder


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "SIGUSR1", "ENOSPC"])
def test_a_signal_or_a_fault_at_any_step_leaves_all_old_or_all_new(tmp_path, how):
    for step in count():
        folder = game_in(tmp_path / str(step))
        if not stopped(partial(edit, folder), step, how, STEPS if how == "ENOSPC" else RENAMES):
            break
        assert (shown if how == "ENOSPC" else contents)(folder) in (OLD, NEW)
        assert interruption(folder) is None
    assert step > 3
    assert contents(folder) == NEW


@pytest.mark.parametrize(("command", "outcome", "word"), [("edit", OLD, "undone"), ("other", NEW, "finished")])
def test_a_kill_at_any_step_is_mended_by_the_next_edit(tmp_path, command, outcome, word):
    mended = 0
    for step in count():
        folder = game_in(tmp_path / str(step))
        if not stopped(partial(edit, folder), step, "SIGKILL", STEPS if command == "edit" else RENAMES):
            break
        left = shown(folder)
        assert all(left.get(name) in (OLD.get(name), NEW.get(name)) for name in OLD | NEW)
        if interruption(folder):
            assert recover(folder, command) == [f"An earlier `edit` was interrupted, and has now been {word}."]
            assert contents(folder) == outcome
            mended += 1
        else:
            assert recover(folder, command) == []
            assert contents(folder) == left in (OLD, NEW)
    assert mended > 2


def test_a_kill_at_any_step_of_mending_is_mended_too(tmp_path):
    for step in count():
        folder = halfway(tmp_path / str(step))
        if not stopped(partial(recover, folder, "other"), step, "SIGKILL", (*RENAMES, "unlink")):
            break
        recover(folder, "other")
        assert contents(folder) == NEW
    assert step > 10


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_no_file_is_written_over_in_place(tmp_path, monkeypatch, platform):
    folder = game_in(tmp_path / "game")
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform=platform))
    with (folder / "a").open("rb") as reader:
        edit(folder)
        assert reader.read() == OLD["a"]
    assert (contents(folder), (tmp_path / "game.link").read_bytes()) == (NEW, OLD["linked"])


def test_a_subfolder_may_be_on_another_drive(tmp_path, monkeypatch):
    folder, replace = game_in(tmp_path / "game"), os.replace

    def within_a_drive(source, target):
        if (Path(source).parent.name == "sub") != (Path(target).parent.name == "sub"):
            raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
        replace(source, target)

    monkeypatch.setattr(os, "replace", within_a_drive)
    edit(folder)
    assert contents(folder) == NEW


@pytest.mark.parametrize(("name", "outcome"), [("a", NEW), ("sub/b", OLD)])
def test_what_the_author_wrote_after_the_kill_is_kept_and_decides_the_way(tmp_path, name, outcome):
    folder = halfway(tmp_path / "game")
    (folder / name).write_bytes(outcome[name] + b"more\n")
    assert f"Your later edits to {name} are kept." in recover(folder)[0]
    assert contents(folder) == outcome | {name: outcome[name] + b"more\n"}


def test_edits_on_both_sides_stop_the_mending(tmp_path):
    folder = halfway(tmp_path / "game")
    for name in ("a", "sub/b"):
        (folder / name).write_bytes((folder / name).read_bytes() + b"more\n")
    before = contents(folder)
    with pytest.raises(authoring.StorydeckError, match="a and sub/b changed since"):
        recover(folder)
    assert contents(folder) == before


def test_a_damaged_copy_is_never_put_back(tmp_path):
    folder = halfway(tmp_path / "game")
    (folder / ".storydeck-edit/0.old").write_bytes(b"")
    with pytest.raises(authoring.StorydeckError, match="damaged"):
        recover(folder)
    assert (folder / "a").read_bytes() == NEW["a"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format": 2}, "newer Storydeck"),
        ({"files": 3}, "damaged"),
        ({"files": [{"name": "../game.link", "old": None, "new": journal.digest(OLD["linked"])}]}, "leads outside"),
        ({"files": [{"name": ".git/config", "old": journal.digest(OLD["a"]), "new": None}]}, "git's own files"),
    ],
)
def test_a_journal_that_cant_be_trusted_changes_nothing(tmp_path, change, said):
    index = halfway(tmp_path / "game") / ".storydeck-edit/journal.json"
    index.write_text(json.dumps(json.loads(index.read_text()) | change))
    before = contents(tmp_path)
    with pytest.raises(authoring.StorydeckError, match=said):
        recover(tmp_path / "game")
    assert contents(tmp_path) == before


def test_a_journal_in_format_1(tmp_path):
    shutil.copytree(ROOT / "tests/stored/journal-format-1", tmp_path / ".storydeck-edit")
    (tmp_path / "a").write_bytes(b"new a")
    (tmp_path / "b").write_bytes(b"old b")
    assert interruption(tmp_path) == ("renumber", ["a"], ["b"])
    recover(tmp_path, "renumber")
    assert contents(tmp_path) == {"a": b"old a", "b": b"old b"}


@pytest.mark.parametrize(("command", "side"), [("renumber", b"old"), ("other", b"new")])
@pytest.mark.parametrize(("written", "torn"), [("1.new", b"ned b"), ("1.old", b"oew b")])
def test_a_journal_in_format_1_whose_file_was_cut_off_in_mid_write(tmp_path, command, side, written, torn):
    home = shutil.copytree(ROOT / "tests/stored/journal-format-1", tmp_path / ".storydeck-edit")
    shutil.copy(home / written, home / "spare")
    (tmp_path / "a").write_bytes(b"new a")
    (tmp_path / "b").write_bytes(torn)
    recover(tmp_path, command)
    assert contents(tmp_path) == {"a": side + b" a", "b": side + b" b"}


def test_owner_permissions_and_symbolic_links_are_kept(tmp_path):
    folder = game_in(tmp_path / "game")
    (folder / "sub/b").rename(folder / "real")
    (folder / "sub/b").symlink_to("../real")
    (folder / "a").chmod(0o640)
    if os.geteuid() == 0:
        os.chown(folder / "a", 1234, 1235)
    before = (folder / "a").stat()
    edit(folder)
    after = (folder / "a").stat()
    assert (after.st_uid, after.st_gid, after.st_mode) == (before.st_uid, before.st_gid, before.st_mode)
    assert (folder / "sub/b").readlink() == Path("../real")
    assert (folder / "real").read_bytes() == NEW["sub/b"]


@pytest.mark.parametrize(
    ("meddle", "said"),
    [(lambda path: path.chmod(0o444), "read-only"), (lambda path: path.write_text("x"), "saved again")],
)
def test_a_file_that_mustnt_be_changed_stops_them_all(tmp_path, meddle, said):
    folder = game_in(tmp_path / "game")
    meddle(folder / "sub/b")
    before = contents(folder)
    with pytest.raises(authoring.StorydeckError, match=f"Nothing was changed: .*b .*{said}"):
        edit(folder)
    assert contents(folder) == before
