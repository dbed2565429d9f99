from pathlib import Path

import pytest

import authoring
from authoring.base.output import write_all, write_output
from tests.support.games import CELLAR, SOUND


def test_a_file_that_isnt_ours_is_never_replaced(tmp_path):
    write_output(tmp_path, {"a": b"1", "b": b"1"})
    write_output(tmp_path, {"a": b"2", "b": b"2"})
    (tmp_path / "b").write_bytes(b"edited")
    with pytest.raises(authoring.StorydeckError, match="Nothing was written"):
        write_output(tmp_path, {"a": b"3", "b": b"3"})
    assert [(tmp_path / name).read_bytes() for name in "ab"] == [b"2", b"edited"]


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


def test_a_failure_halfway_puts_everything_back(tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / name).write_bytes(b"old")
    replace = Path.replace

    def failing(self, target):
        if self.suffix == ".new" and target.name == "b":
            raise OSError(28, "No space left on device")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(authoring.StorydeckError, match="No space"):
        write_all({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old", "b": b"old"}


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
    assert "Removed as out of date: board.pdf, chapter-1.pdf and rules.pdf." in failed.stdout
    assert "Removed" not in run("build", "game", "-o", "out").stdout
    assert list((tmp_path / "out").glob("*.pdf")) == []
    assert "soft-lock" in (tmp_path / "out/map-chapter-1.svg").read_text()
