"""Keeping, saving and copying in the system's Firefox, whose rules for a page from disk differ from Chromium's."""

import shutil

import pytest

import authoring
from tests.support.firefox import CONTROL, ESCAPE, running, until
from tests.support.playable import DOOR, page_file


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox isn't installed, so saving and copying weren't tested in it")
    (tmp_path / "downloads").mkdir()
    downloads = {"folderList": 2, "dir": str(tmp_path / "downloads"), "alwaysOpenPanel": False}
    with running(
        program, tmp_path / "profile", {f"browser.download.{key}": each for key, each in downloads.items()}
    ) as firefox:
        yield firefox


def test_a_play_is_kept_copied_and_saved(firefox, write, tmp_path):
    """The page shows any script error among its notices."""
    firefox.ask("Navigate", url=page_file(write(DOOR)).as_uri())
    for _ in range(2):
        firefox.click('body:not(.settling) [data-move="choose 1"]')
    assert firefox.text("#notices") == ""
    firefox.ask("Refresh")
    assert "The gate is locked." in firefox.text("#story")
    firefox.click("#plays")
    firefox.click("#sheet .main + button")
    assert until(lambda: firefox.text("#sheet .faint")) == "Copied. Send it to the author."
    firefox.click("#sheet .close")
    firefox.click("#note")
    firefox.type("#note-text", f"{CONTROL}v")
    firefox.type("#note-text", f" is stiff{ESCAPE}")
    firefox.click("#plays")
    firefox.click("#sheet .main")
    folder = tmp_path / "downloads"
    until(lambda: [file.suffix for file in folder.iterdir()] == [".json"] and next(folder.iterdir()).stat().st_size)
    real = authoring.playtest(tmp_path / "game", plays=1, feedback=[folder])["real"]
    assert [each["moves"] for each in real["plays"]] == [["choose 1", "choose 1"]]
    assert [(each["card"], each["text"]) for each in real["notes"]] == [("3", "choose 1, choose 1 is stiff")]
    assert firefox.text("#notices") == ""
