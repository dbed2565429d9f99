"""Changes several files as one.

A hidden folder first gets a copy of each file as it is and as it will be, and then `journal.json`, which lists them.
Only then is a file touched, and the change is over when `journal.json` is removed. So whenever a run dies, either
nothing has happened or the folder holds all that is needed to go on or back. The caller holds the folder's lock.
"""

import os
import re
from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.records import Content, as_bytes, damaged, digest, read_record, record_bytes
from authoring.base.system import system_faults
from authoring.base.writing.disk import link_or_copy, sync_folder, write_new
from authoring.base.writing.signals import STOP_REQUESTS, signals_held

JOURNAL_FORMAT = 1
_INDEX, _DRAFT_INDEX = "journal.json", "spare"
_OUR_NAMES = re.compile(r"\d+\.(old|new)|spare")


class Owner(StrEnum):
    """Whose files are changed. Each has its own journal folder, since output may go into a game's folder."""

    AUTHOR = ".storydeck-edit"
    STORYDECK = ".storydeck-writing"


class Side(StrEnum):
    OLD = "old"
    NEW = "new"


class FileState(StrEnum):
    """What a file of an unfinished change holds now."""

    OLD = "old"
    NEW = "new"
    TORN = "torn"
    """Part of each."""
    EDITED = "edited"
    """Someone else has changed it since."""


class Entry(NamedTuple):
    """A file's digests before and after; None where there is no file."""

    number: int
    name: str
    old: str | None
    new: str | None

    def digest(self, side: Side) -> str | None:
        return self.old if side is Side.OLD else self.new


@dataclass
class Journal:
    """One change to the files of `folder`. `command` is the user's name for what makes it."""

    folder: Path
    owner: Owner
    command: str = ""
    entries: list[Entry] = field(default_factory=list)

    @property
    def home(self) -> Path:
        return self.folder / self.owner

    @classmethod
    def left_in(cls, folder: Path, owner: Owner) -> "Journal | None":
        index = folder / owner / _INDEX
        record = read_record(index, JOURNAL_FORMAT)
        if not record:
            return None
        try:
            entries = [Entry(at, each["name"], each["old"], each["new"]) for at, each in enumerate(record["files"])]
            is_sound = all(_may_change(folder, each.name) for each in entries)
            journal = cls(folder, owner, str(record["command"]), entries)
        except (KeyError, TypeError, ValueError, RuntimeError):
            raise damaged(index) from None
        if not is_sound or journal.home.is_symlink():
            raise StorydeckError(
                f"{index} tells of an unfinished change that leads outside {folder} or into git's own files, which "
                f"Storydeck won't follow. Check the files that it names, and then move {journal.home} away."
            )
        return journal

    def copy(self, entry: Entry, side: Side) -> Path:
        return self.home / f"{entry.number}.{side}"

    def state_of(self, entry: Entry) -> FileState:
        path = self.folder / entry.name
        if os.path.lexists(path) and not path.is_file():
            return FileState.EDITED
        found = digest(path) if path.exists() else None
        if found == entry.old:
            return FileState.OLD
        if found == entry.new:
            return FileState.NEW
        return FileState.TORN if found and self._is_torn(entry) else FileState.EDITED

    def _is_torn(self, entry: Entry) -> bool:
        """Releases that wrote over files in place kept what they were writing as `spare` until it was all there."""
        spare = self.home / _DRAFT_INDEX
        if not spare.exists() or digest(spare) not in (entry.old, entry.new):
            return False
        replaced = self.copy(entry, Side.OLD if digest(spare) == entry.new else Side.NEW)
        now, before = (self.folder / entry.name).read_bytes(), replaced.read_bytes() if replaced.exists() else b""
        reached = sum(takewhile(bool, map(eq, now, spare.read_bytes())))
        return now[reached:] == before[reached:]

    def settle(self, side: Side) -> None:
        """Brings every file to one side, except those edited since, and ends the change."""
        due = [entry for entry in self.entries if self.state_of(entry) not in (FileState(side), FileState.EDITED)]
        for entry in due:
            copy = self.copy(entry, side)
            if entry.digest(side) and (not copy.is_file() or copy.is_symlink() or digest(copy) != entry.digest(side)):
                raise damaged(self.home)
        for entry in due if side is Side.NEW else reversed(due):
            self._put(entry, side)
        self._end()

    def clear(self) -> None:
        """Removes the copies, and nothing that someone else put beside them."""
        if self.home.is_symlink():
            raise damaged(self.home)
        with suppress(OSError):
            for path in list(self.home.iterdir()):
                if _OUR_NAMES.fullmatch(path.name):
                    path.unlink()
            self.home.rmdir()

    def carry_out(self, changes: Mapping[str, Content | None]) -> None:
        """Gives each named file its content, or with None removes it. A failure or a signal puts everything back."""
        with signals_held() as signals:
            try:
                self._begin(changes)
                for entry in self.entries:
                    with self._faults_of(entry.name, "written" if entry.new else "removed"):
                        self._put(entry, Side.NEW)
                if STOP_REQUESTS.intersection(signals):
                    raise StorydeckError("Nothing was written: a signal asked Storydeck to stop.")
                with self._faults_of(self.owner):
                    self._end()
            except BaseException:
                if os.path.exists(self.home / _INDEX):
                    stuck = f"Run the command again to mend {self.folder}, where a change stopped halfway"
                    with system_faults(stuck):
                        self.settle(Side.OLD)
                self.clear()
                raise

    def _faults_of(self, name: str, verb: str = "written") -> AbstractContextManager[None]:
        return system_faults(f"Nothing was written: {self.folder / name} can't be {verb}")

    def _begin(self, changes: Mapping[str, Content | None]) -> None:
        self.clear()
        with self._faults_of("", "written to"):
            self.home.mkdir(exist_ok=True)
        for name, content in changes.items():
            with self._faults_of(name):
                self._add(name, None if content is None else as_bytes(content))
        files = [{"name": each.name, "old": each.old, "new": each.new} for each in self.entries]
        with self._faults_of("", "written to"):
            record = {"format": JOURNAL_FORMAT, "command": self.command, "files": files}
            write_new(self.home / _DRAFT_INDEX, record_bytes(record))
            sync_folder(self.home)
            (self.home / _DRAFT_INDEX).replace(self.home / _INDEX)
        sync_folder(self.home)
        sync_folder(self.folder)

    def _add(self, name: str, content: bytes | None) -> None:
        """Keeps copies of the file as it is and as it will be."""
        path = self.folder / name
        old = digest(path) if path.exists() else None
        new = None if content is None else digest(content)
        entry = Entry(len(self.entries), name, old, new)
        if content is not None:
            write_new(self.copy(entry, Side.NEW), content, like=path)
        if old is not None:
            self._duplicate(path, self.copy(entry, Side.OLD), like=path)
        self.entries.append(entry)

    def _duplicate(self, source: Path, target: Path, like: Path) -> None:
        """An author's file is never linked, since an editor that saves it in place would change the copy too."""
        if self.owner is Owner.STORYDECK:
            link_or_copy(source, target)
        else:
            write_new(target, source.read_bytes(), like)

    def _put(self, entry: Entry, side: Side) -> None:
        """Writes beside the file and renames, so that the file is whole at every moment."""
        path, copy, spare = self.folder / entry.name, self.copy(entry, side), self._spare_for(entry)
        if entry.digest(side) is None:
            path.unlink(missing_ok=True)
            return
        spare.parent.mkdir(parents=True, exist_ok=True)
        spare.unlink(missing_ok=True)
        self._duplicate(copy, spare, like=path if path.exists() else copy)
        spare.replace(path.resolve())

    def _spare_for(self, entry: Entry) -> Path:
        """In the folder where the file really is, which may be on another drive than the journal."""
        return (self.folder / entry.name).resolve().with_name(f"{self.owner}.spare")

    def _end(self) -> None:
        spares = set(map(self._spare_for, self.entries))
        for spare in filter(os.path.lexists, spares):
            spare.unlink()
        above = {self.folder / parent for entry in self.entries for parent in Path(entry.name).parents}
        for folder in above | {spare.parent for spare in spares}:
            sync_folder(folder)
        (self.home / _INDEX).unlink()
        sync_folder(self.home)
        self.clear()


def _may_change(folder: Path, name: str) -> bool:
    """A journal may have come with someone else's game, so it gets no say outside the folder, or over git's hooks."""
    path, top = (folder / name).resolve(), folder.resolve()
    return path.is_relative_to(top) and all(part.lower() != ".git" for part in path.relative_to(top).parts)
