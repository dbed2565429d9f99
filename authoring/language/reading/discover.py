"""Finds the games and selectors that a path means."""

import os
import re
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from authoring.base.errors import StorydeckError
from authoring.base.system import system_faults
from authoring.language.findings import FaultsError
from authoring.language.reading.numbers_file import NUMBERS_SUFFIX
from authoring.language.syntax.files import read_source
from authoring.language.syntax.node import Node

GAME_FILES = ("game.yaml", "game.yml", "game.json")
YAML_SUFFIXES = (".yaml", ".yml", ".json")
_SKIPPED_FOLDERS = ("node_modules", "__pycache__", "site-packages")
_TOP_KEY = re.compile(r"""(?:^|[\r\n])["']?(selector|chapter|cards|scenarios|omens)["']?[ \t]*:""")


def looks_like(path: Path) -> Literal["chapter", "selector"] | None:
    """Judged by top-level keys, so that a half-typed file is still known."""
    if path.suffix.lower() not in YAML_SUFFIXES or path.name.lower() in GAME_FILES or path.name.startswith("."):
        return None
    try:
        source = read_source(path, path.name)
        keys = set(_TOP_KEY.findall(source.text))
        if not keys and ("cards" in source.text or "selector" in source.text):
            keys = {key.value for key, _ in Node.read(source).entries()}
    except FaultsError:
        return None
    if "selector" in keys or ("scenarios" in keys and "omens" in keys):
        return "selector"
    return "chapter" if "cards" in keys or ("chapter" in keys and path.suffix.lower() != ".json") else None


def is_selector(path: Path) -> bool:
    return looks_like(path) == "selector"


def affected_by(path: Path) -> list[Path]:
    """The main file of each game or selector whose findings may depend on a file, which may have been deleted."""
    found = [main for main in _owners(path) if main.is_file() and (main.name.lower() in GAME_FILES or looks_like(main))]
    if path.is_dir():
        found += _search(path)
    elif looks_like(path) == "chapter" and (game := _game_file(path.parent)):
        found.append(game)  # If it isn't listed, that is a finding.
    elif not found and path.suffix.lower() not in YAML_SUFFIXES:
        # A chapter that is a game by itself has translations and pictures too.
        for folder in _folders_above(path):
            is_translation = path.suffix == ".po" and path.parent == folder / "translations"
            chapters = (each for each in sorted(folder.glob("*")) if looks_like(each) == "chapter")
            found += (each for each in chapters if is_translation or _mentions(each, path))
    return found


def _folders_above(path: Path) -> list[Path]:
    """As far up as the current folder, or two levels of an absolute path."""
    return list(path.parents[:2] if path.is_absolute() else path.parents)


def find_all(paths: Iterable[Path]) -> list[Path]:
    """The main file of each game or selector at these paths, each once."""
    found: dict[Path, Path] = {}
    for path in paths:
        _require_access(path)
        mains = list(_search(path)) if path.is_dir() else _owners(path)
        if not mains and path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xlsm"):
            raise StorydeckError(f"{path} is a spreadsheet. `storydeck import FILE -o DIR` makes a game of it.")
        if not mains:
            raise StorydeckError(f"There is no game or selector at {path}. `storydeck new DIR` starts a game.")
        for main in mains:
            found.setdefault(main.resolve(), main)
    return list(found.values())


def find_one(path: Path) -> Path:
    found = find_all([path])
    if len(found) > 1 and not (path.is_dir() and _game_file(path)):
        raise StorydeckError(f"{path} holds {len(found)} games or selectors. Name one, such as {found[0]}.")
    return found[0]


def find_game(path: Path) -> Path:
    main = find_one(path)
    if is_selector(main):
        raise StorydeckError(f"{main} is a selector, and this needs a story game. See `storydeck table --help`.")
    return main


def _require_access(path: Path) -> None:
    """A folder that can't be entered mustn't pass for one with no game in it."""
    with system_faults(f"{path} can't be opened"):
        try:
            if stat.S_ISDIR(path.stat().st_mode):
                os.stat(os.path.join(path, os.curdir))
                os.scandir(path).close()
        except (FileNotFoundError, NotADirectoryError):
            message = f"There is no file or folder {path}."
            if os.path.isfile(f"{path}.txt"):
                message += f" Your editor saved it as {path}.txt: take the .txt off its name."
            raise StorydeckError(message) from None


def _same_name(one: Path, other: Path) -> bool:
    """Whether case matters is up to the drive: on Windows and macOS it mostly doesn't."""
    if str(one).casefold() != str(other).casefold():
        return False
    return one == other or (os.path.exists(one) and os.path.exists(other) and one.samefile(other))


def _game_file(folder: Path) -> Path | None:
    return next((folder / name for name in GAME_FILES if os.path.isfile(folder / name)), None)


def is_passed_over(name: str) -> bool:
    """Whether a search for games leaves out a folder of this name."""
    return name.startswith(".") or name in _SKIPPED_FOLDERS


def _search(top: Path) -> Iterator[Path]:
    games: list[Path] = []
    for name, folders, files in os.walk(top):
        folders[:] = sorted(each for each in folders if not is_passed_over(each))
        folder = Path(name)
        if game := _game_file(folder):
            games.append(folder)
            yield game
        in_game = any(folder.is_relative_to(each) for each in games)
        for path in (folder / file for file in sorted(files)):
            kind = None if os.path.islink(path) else looks_like(path)
            if kind == "selector" or (kind == "chapter" and not in_game):
                yield path


def _owners(path: Path) -> list[Path]:
    """The game or selectors that a file belongs to."""
    if path.name.lower() in GAME_FILES or is_selector(path):
        return [path]
    if path.name.endswith(NUMBERS_SUFFIX):
        mains = (path.with_name(path.name.removesuffix(NUMBERS_SUFFIX) + suffix) for suffix in YAML_SUFFIXES)
        return [main for main in mains if main.is_file()][:1]
    is_yaml = path.suffix.lower() in YAML_SUFFIXES
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xlsm"):
        # A grid may lie in a folder below its selector's.
        selectors = (each for folder in _folders_above(path) for each in sorted(folder.glob("*")) if is_selector(each))
        return [each for each in selectors if _mentions(each, path)]
    absolute = Path(os.path.abspath(path))
    for folder in absolute.parents:
        game = _game_file(folder)
        if game and (not is_yaml or _lists(game, absolute)):
            return [game if path.is_absolute() else Path(os.path.relpath(game))]
    return [path] if is_yaml else []


def _mentions(selector: Path, sheet: Path) -> bool:
    names = re.findall(re.escape(sheet.name), read_source(selector, selector.name).text, re.IGNORECASE)
    return any(_same_name(sheet.with_name(name), sheet) for name in names)


def _lists(game: Path, chapter: Path) -> bool:
    try:
        names = Node.read(read_source(game, game.name))["chapters"].texts()
    except FaultsError:
        # A game.yaml that can't be read is the first thing to mend for the chapters beside it.
        return game.parent == chapter.parent
    paths = (os.path.normpath(game.parent / name.value.replace("\\", "/")) for name in names)
    return any(_same_name(Path(path), chapter) for path in paths)
