"""Paths and commands as a user would type them."""

import os
from pathlib import Path

from authoring.base.shell import quoted_path
from authoring.language.reading.discover import GAME_FILES


def shown(path: Path) -> str:
    """From the current folder if it is inside that, since editors and CI services look for files from there."""
    absolute = Path(os.path.abspath(path))
    return (absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else path).as_posix()


def repository_path(path: Path) -> str:
    """From the top of the git checkout that it is in, which is how CI services name files."""
    absolute = Path(os.path.abspath(path))
    top = next((folder for folder in absolute.parents if (folder / ".git").exists()), None)
    return absolute.relative_to(top).as_posix() if top and Path.cwd().is_relative_to(top) else shown(path)


def game_path(path: Path) -> str:
    return shown(path.parent if path.name.lower() in GAME_FILES else path)


def replay_command(path: Path, moves: list[str]) -> str:
    return f'storydeck play {quoted_path(game_path(path))} --moves "{", ".join(moves)}"'
