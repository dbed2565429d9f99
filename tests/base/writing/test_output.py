import json
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import pytest

import authoring
from authoring.base.writing.output import write_output
from tests.support.faults import RENAMES, contents, needs_fork, shown, stopped
from tests.support.games import CELLAR, SOUND


def test_a_file_that_isnt_ours_is_never_replaced(tmp_path):
    write_output(tmp_path, {"a": b"1", "b": b"1"})
    write_output(tmp_path, {"a": b"2", "b": b"2"})
    (tmp_path / "b").write_bytes(b"edited")
    with pytest.raises(authoring.StorydeckError, match="Nothing was written"):
        write_output(tmp_path, {"a": b"3", "b": b"3"})
    assert [(tmp_path / name).read_bytes() for name in "ab"] == [b"2", b"edited"]


def test_a_folder_is_still_ours_after_a_checkout_on_windows_and_a_record_after_a_formatter(tmp_path):
    write_output(tmp_path, {"a": b"1\n", "stale": b"1\n", ".storydeck-print": b'{"format": 1}'}, "build")
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n").replace(b": ", b":"))
    write_output(tmp_path, {"a": b"2\n", ".storydeck-print": b"2"}, "build")
    assert (shown(tmp_path), (tmp_path / ".storydeck-print").read_bytes()) == ({"a": b"2\n"}, b"2")


def test_only_our_own_stale_files_are_removed(tmp_path):
    write_output(tmp_path, {"old": b"1", "edited": b"1"}, "maps")
    write_output(tmp_path, {"other": b"1"}, "cards")
    (tmp_path / "edited").write_bytes(b"mine")
    write_output(tmp_path, {"new": b"1"}, "maps")
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == ["edited", "new", "other"]


def test_output_doesnt_follow_links_out_of_its_folder(tmp_path):
    for name in ("out", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "out/sub").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(authoring.StorydeckError):
        write_output(tmp_path / "out", {"sub/a": b"1"})
    assert list((tmp_path / "elsewhere").iterdir()) == []


def test_it_says_what_it_removed(tmp_path):
    write_output(tmp_path, {"b": b"1", "a": b"1", "edited": b"1"}, "maps")
    write_output(tmp_path, {"named": b"1", "a": b"2"})
    (tmp_path / "edited").write_bytes(b"mine")
    assert write_output(tmp_path, {"c": b"1"}, "maps", ["named"]) == ([tmp_path / "c"], ["a", "b", "named"])


@needs_fork
@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL", "ENOSPC"])
def test_a_write_stopped_at_any_step_never_disowns_its_files(tmp_path, how):
    for step in count():
        folder = tmp_path / str(step)
        write_output(folder, {"a": b"1", "sub/b": b"1", "stale": b"1"}, "build")
        old, new = shown(folder), dict.fromkeys(["a", "sub/b", "extra"], b"2")
        if not stopped(partial(write_output, folder, new, "build"), step, how, RENAMES):
            break
        assert {"a", "sub/b"} <= set(shown(folder)) if how == "SIGKILL" else shown(folder) == old
        write_output(folder, {"a": b"3", "sub/b": b"3"}, "build")
        assert shown(folder) == {"a": b"3", "sub/b": b"3"}
        assert set(contents(folder)) == {"a", "sub/b", ".storydeck-output"}
    assert step > 4


def test_runs_into_one_folder_keep_each_others_entries(tmp_path):
    names = [str(number) for number in range(24)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: write_output(tmp_path / "out", {name: b"1"}), names))
    assert set(json.loads((tmp_path / "out/.storydeck-output").read_text())["files"]) == set(names)


def test_a_stale_file_that_windows_wont_let_go_of(tmp_path, monkeypatch):
    write_output(tmp_path, {"a": b"1", "stale.pdf": b"1"}, "build")
    before, unlink = contents(tmp_path), os.unlink

    def refusing(path):
        if path.name == "stale.pdf":
            error = PermissionError(13, "The process cannot access the file")
            error.winerror = 32
            raise error
        unlink(path)

    monkeypatch.setattr(os, "unlink", refusing)
    with pytest.raises(authoring.StorydeckError, match=r"stale\.pdf can't be removed: it is open in another program"):
        write_output(tmp_path, {"a": b"2"}, "build")
    assert contents(tmp_path) == before


def test_new_writes_a_sound_game_that_builds(run, tmp_path):
    assert run("new", "mine").exit_code == 0
    assert authoring.validate(tmp_path / "mine").findings == []
    for name in ("game.yaml", "chapter-1.yaml"):
        assert (
            tmp_path / "mine" / (tmp_path / "mine" / name).read_text().splitlines()[0].split("$schema=")[1]
        ).is_file()
    assert run("new", "mine").exit_code == 2
    assert run("build", "mine", "-o", "out", "--strict").exit_code == 0
    assert {"chapter-1.pdf", "board.pdf", "rules.pdf", "map-chapter-1.svg"} <= {
        path.name for path in (tmp_path / "out").iterdir()
    }


def test_build_stops_before_printing_and_leaves_no_stale_cards(write, run, tmp_path):
    assert run("build", write(SOUND), "-o", "out").exit_code == 0
    failed = run("build", write(CELLAR), "-o", "out")
    assert failed.exit_code == 1
    assert "Removed as out of date: chapter-1.pdf and rules.pdf." in failed.stdout
    assert "Removed" not in run("build", "game", "-o", "out").stdout
    assert list((tmp_path / "out").glob("*.pdf")) == []
    assert "soft-lock" in (tmp_path / "out/map-chapter-1.svg").read_text()
