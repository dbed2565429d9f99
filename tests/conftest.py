import gc
import os
import textwrap

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from authoring.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Going through all the modules and tests for garbage, again and again, would take a tenth of the time."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut shows whether a file was synced, and syncing would take a twentieth of the time."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a chapter, and with `game` a game.yaml that lists it, in the current folder's `game/`."""
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "game"
    folder.mkdir()

    def write(*chapters, game=""):
        names = [f"chapter-{number}.yaml" for number in range(1, len(chapters) + 1)]
        head = f"title: Test\nchapters: [{', '.join(names)}]\n"
        (folder / "game.yaml").write_text(head + textwrap.dedent(game), encoding="utf-8")
        for name, text in zip(names, chapters, strict=True):
            text = textwrap.dedent(text).lstrip("\n")
            (folder / name).write_text("chapter: One\n" * text.startswith("cards:") + text, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in the test's folder. An exception fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, input=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)

    return run
