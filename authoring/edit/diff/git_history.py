"""A game as it was at a git revision, copied out to a scratch folder. The checkout isn't touched."""

import os
import posixpath
import re
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from authoring.base import limits
from authoring.base.errors import StorydeckError
from authoring.base.spans import Written
from authoring.base.system import temporary_folder
from authoring.base.words import brief
from authoring.language.findings import FaultsError
from authoring.language.reading.discover import (
    GAME_FILES,
    YAML_SUFFIXES,
    find_all,
    is_passed_over,
    is_selector,
    looks_like,
)
from authoring.language.reading.game import read_game
from authoring.language.reading.numbers_file import numbers_file
from authoring.language.syntax.files import inside, read_source
from authoring.language.syntax.node import Node
from authoring.language.theme_names import OWN_FOLDER as THEMES
from authoring.language.translation.files import FOLDER as TRANSLATIONS

_LINKED_PICTURE = re.compile(r"""href\s*=\s*["']([^"'#:]+)["']""")
_LINK_MODE, _MOST_LINKS = "120000", 8


class _Blob(NamedTuple):
    mode: str
    id: str
    size: int


def games_now_or_then(paths: Iterable[Path], revision: str) -> list[Path]:
    """The main file of each story game at these paths, and of each that was there at the revision and is gone."""
    found: dict[Path, Path] = {}
    for path in paths:
        mains = deleted_games(path, revision)
        try:
            mains = find_all([path]) + mains
        except StorydeckError:
            if not mains:
                raise
        for main in mains:
            found.setdefault(main.resolve(), main)
    return [main for main in found.values() if not is_selector(main)]


def deleted_games(path: Path, revision: str) -> list[Path]:
    """Where the main file was of each game that the revision has at this path or below it, and that is gone."""
    folder = path if path.is_dir() else path.parent
    with temporary_folder() as scratch:
        try:
            tree = _Tree(folder, revision, scratch)
        except StorydeckError:
            return []  # Each game may have a checkout of its own, and comparing it tells of any fault in that.
        games = {Path(name).parent: name for name in tree.blobs if Path(name).name in GAME_FILES}
        deleted = []
        for name in tree.blobs:
            file = folder / name
            if not file.is_relative_to(path) or os.path.lexists(file) or any(map(is_passed_over, Path(name).parts)):
                continue
            if name in games.values():
                if not any(file.with_name(each).exists() for each in GAME_FILES):
                    deleted.append(file)
            elif name.endswith(YAML_SUFFIXES) and games.keys().isdisjoint(Path(name).parents):
                tree.copy(name)
                if looks_like(scratch / name) == "chapter" and not tree.lies_in_a_game():
                    deleted.append(file)
        return deleted


def copy_at(main: Path, revision: str, scratch: Path) -> Path | None:
    """The copy's main file, or None if the game wasn't there yet. Only the files that it uses are copied."""
    tree = _Tree(main.resolve().parent, revision, scratch)
    is_lone = main.name.lower() not in GAME_FILES
    name = next((name for name in (main.name, *(() if is_lone else GAME_FILES)) if name in tree.blobs), None)
    if name is None:
        return None
    copy = scratch / name
    tree.copy(name)
    tree.copy(numbers_file(copy).name)
    if not is_lone:
        # Chapters that aren't listed are copied too, since that is a finding.
        for beside in (each for each in tree.blobs if "/" not in each and each.endswith(YAML_SUFFIXES)):
            tree.copy(beside)
        with suppress(FaultsError):
            tree.copy_named(Node.read(read_source(copy, name))["chapters"].texts())
    game, _ = read_game(copy)
    if game.look.rulebook_file:
        tree.copy_named([game.look.rulebook_file])
        game, _ = read_game(copy)
    tree.copy_named([*game.art_files, *game.look.files])
    for other in tree.blobs:
        if other.startswith((f"{THEMES}/", f"{TRANSLATIONS}/")):
            tree.copy(other)
    return copy


class _Tree:
    """The files that a revision has in a folder, which may be gone now. `blobs` has them by their paths within it."""

    def __init__(self, folder: Path, revision: str, scratch: Path) -> None:
        self.scratch = scratch
        folder = folder.resolve()
        existing = next(each for each in (folder, *folder.parents) if each.is_dir())
        top = _git(existing, f"{folder} isn't in a git checkout that can be read", "rev-parse", "--show-toplevel")
        self.top = Path(os.fsdecode(top.rstrip(b"\r\n")))
        gone = "".join(f"{part}/" for part in folder.relative_to(existing).parts)
        self.prefix = os.fsdecode(_git(existing, "Git failed", "rev-parse", "--show-prefix").rstrip(b"\r\n")) + gone
        unknown = f"Git knows no revision `{brief(revision)}`. If the checkout is shallow, fetch it first"
        verify = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        self.commit = _git(existing, unknown, *verify).decode().strip()
        self.blobs: dict[str, _Blob] = {}
        for entry in _git(existing, unknown, "ls-tree", "-r", "-l", "-z", self.commit, f"./{gone}").split(b"\0")[:-1]:
            about, _, name = entry.partition(b"\t")
            mode, kind, id, size = about.decode().split()
            if kind == "blob":
                self.blobs[os.fsdecode(name).removeprefix(gone)] = _Blob(mode, id, int(size) if size.isdigit() else 0)

    def lies_in_a_game(self) -> bool:
        """Whether a folder above this one had a game's file."""
        names = [(folder / name).as_posix() for folder in Path(self.prefix).parents for name in GAME_FILES]
        return bool(names and _git(self.top, "Git failed", "ls-tree", self.commit, "--", *names))

    def copy_named(self, names: list[Written]) -> None:
        for name in names:
            with suppress(FaultsError):
                path, plain = inside(self.scratch, name), posixpath.normpath(name.value.replace("\\", "/"))
                is_new = not os.path.exists(path)
                self.copy(plain)
                if is_new and path.suffix.lower() == ".svg" and os.path.isfile(path):
                    links = _LINKED_PICTURE.findall(path.read_text(encoding="utf-8", errors="replace"))
                    beside = (posixpath.join(posixpath.dirname(plain), unquote(link)) for link in links)
                    self.copy_named([Written(each, name.span) for each in beside])

    def copy(self, name: str) -> None:
        """A link is followed only within the game's folder. Filters give the bytes that a checkout would have."""
        path, stored = self.scratch / name, self._followed(name)
        if stored in self.blobs and self.blobs[stored].size <= limits.ASSET_BYTES and not path.exists():
            arguments = ("cat-file", "--filters", f"--path={self.prefix}{stored}", self.blobs[stored].id)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_git(self.top, f"Git couldn't read {name}", *arguments))

    def _followed(self, name: str) -> str:
        for _ in range(_MOST_LINKS):
            parts = name.split("/")
            starts = ("/".join(parts[:count]) for count in range(1, len(parts) + 1))
            link = next((each for each in starts if each in self.blobs and self.blobs[each].mode == _LINK_MODE), None)
            if link is None:
                return name
            target = os.fsdecode(_git(self.top, f"Git couldn't read {link}", "cat-file", "blob", self.blobs[link].id))
            name = posixpath.normpath(posixpath.join(posixpath.dirname(link), target) + name[len(link) :])
        return ""


def _git(folder: Path, failure: str, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=False)
    except (OSError, ValueError):
        raise StorydeckError("Git couldn't be run, and comparing with a revision needs it.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise StorydeckError(f"{failure}. Git says: {brief(said, 160)}" if said else f"{failure}.")
    return done.stdout
