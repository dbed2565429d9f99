"""Changes several files as one.

A hidden folder first gets a copy of each file as it is and as it will be, and then `journal.json`, which lists them.
Only then is a file touched, and the change is over when `journal.json` is removed. So whenever a run dies, either
nothing has happened or the folder holds all that is needed to go on or back. The caller holds the folder's lock.
"""

import errno
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Literal, NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.records import Content, as_bytes, damaged, digest, read_record, record_bytes
from authoring.base.system import system_faults
from authoring.base.writing.disk import can_stand_in, link_or_copy, sync_folder, write_through
from authoring.base.writing.signals import STOP_REQUESTS, signals_held

JOURNAL_FORMAT = 1
Side = Literal["old", "new"]
_INDEX, _SPARE = "journal.json", "spare"
_OUR_NAMES = re.compile(r"\d+\.(old|new)|spare")


class Owner(StrEnum):
    """Whose files are changed. Each has its own journal folder, since output may go into a game's folder."""

    AUTHOR = ".storydeck-edit"
    STORYDECK = ".storydeck-writing"


class Entry(NamedTuple):
    """A file's digests before and after; None where there is no file."""

    number: int
    name: str
    old: str | None
    new: str | None

    def digest(self, side: Side) -> str | None:
        return self.old if side == "old" else self.new


@dataclass
class Journal:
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
            # A journal may have come with someone else's game, so it gets no say outside the folder.
            is_sound = all((folder / each.name).resolve().is_relative_to(folder.resolve()) for each in entries)
            journal = cls(folder, owner, str(record["command"]), entries)
        except (KeyError, TypeError, ValueError, RuntimeError):
            raise damaged(index) from None
        if not is_sound or journal.home.is_symlink():
            raise StorydeckError(
                f"{index} tells of an unfinished change that leads outside {folder}, which Storydeck won't follow. "
                f"Check the files that it names, and then move {journal.home} away."
            )
        return journal

    def copy(self, entry: Entry, side: Side) -> Path:
        return self.home / f"{entry.number}.{side}"

    def side_of(self, entry: Entry) -> Side | Literal["torn", "edited"]:
        """What the file is now. It is torn if a write over it was cut short, and edited if someone else changed it."""
        path = self.folder / entry.name
        if os.path.lexists(path) and not path.is_file():
            return "edited"
        now = path.read_bytes() if path.exists() else None
        if (found := None if now is None else digest(now)) in (entry.old, entry.new):
            return "old" if found == entry.old else "new"
        if now is None or not self.copy(entry, "new").exists() or not (self.home / _SPARE).exists():
            return "edited"
        # The spare stays while a file is written over, and is what was being written.
        written = (self.home / _SPARE).read_bytes()
        if digest(written) not in (entry.old, entry.new):
            return "edited"
        under = self.copy(entry, "old" if digest(written) == entry.new else "new")
        reached = sum(1 for _ in takewhile(bool, map(eq, now, written)))
        return "torn" if now[reached:] == (under.read_bytes() if under.exists() else b"")[reached:] else "edited"

    def settle(self, side: Side) -> None:
        """Brings every file to one side, except those edited since, and ends the change."""
        found = {entry: self.side_of(entry) for entry in self.entries}
        due = [entry for entry in self.entries if found[entry] not in (side, "edited")]
        for entry in due:
            copy = self.copy(entry, side)
            if entry.digest(side) and (not copy.is_file() or copy.is_symlink() or digest(copy) != entry.digest(side)):
                raise damaged(self.home)
        # A torn file goes first, while the spare still vouches for it.
        for entry in sorted(due if side == "new" else due[::-1], key=lambda each: found[each] != "torn"):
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
                    with self._blame(entry.name, "written" if entry.new else "removed"):
                        self._put(entry, "new")
                if STOP_REQUESTS.intersection(signals):
                    raise StorydeckError("Nothing was written: a signal asked Storydeck to stop.")
                with self._blame(self.owner):
                    self._end()
            except BaseException:
                if os.path.exists(self.home / _INDEX):
                    stuck = f"Run the command again to mend {self.folder}, where a change stopped halfway"
                    with system_faults(stuck):
                        self.settle("old")
                self.clear()
                raise

    def _blame(self, name: str, verb: str = "written") -> AbstractContextManager[None]:
        return system_faults(f"Nothing was written: {self.folder / name} can't be {verb}")

    def _begin(self, changes: Mapping[str, Content | None]) -> None:
        self.clear()
        with self._blame("", "written to"):
            self.home.mkdir(exist_ok=True)
        for number, (name, content) in enumerate(changes.items()):
            with self._blame(name):
                path, new = self.folder / name, None if content is None else as_bytes(content)
                old = path.read_bytes() if path.exists() else None
                entry = Entry(number, name, *(None if each is None else digest(each) for each in (old, new)))
                if new is not None:
                    write_through(self.copy(entry, "new"), new)
                if old is not None:
                    self._duplicate(path, self.copy(entry, "old"))
                if old is not None and new is not None:
                    with suppress(OSError):
                        shutil.copymode(path, self.copy(entry, "new"))
                self.entries.append(entry)
        files = [{"name": each.name, "old": each.old, "new": each.new} for each in self.entries]
        with self._blame("", "written to"):
            record = {"format": JOURNAL_FORMAT, "command": self.command, "files": files}
            write_through(self.home / _SPARE, record_bytes(record))
            sync_folder(self.home)
            (self.home / _SPARE).replace(self.home / _INDEX)
        sync_folder(self.home)
        sync_folder(self.folder)

    def _duplicate(self, source: Path, target: Path) -> None:
        if self.owner is Owner.STORYDECK:
            link_or_copy(source, target)
            return
        write_through(target, source.read_bytes())
        with suppress(OSError):
            shutil.copymode(source, target)

    def _put(self, entry: Entry, side: Side) -> None:
        path, spare = self.folder / entry.name, self.home / _SPARE
        if entry.digest(side) is None:
            path.unlink(missing_ok=True)
            return
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        if self.owner is Owner.AUTHOR and spare.exists() and self.side_of(entry) == "torn":
            write_through(path, self.copy(entry, side).read_bytes())
            return
        spare.unlink(missing_ok=True)
        self._duplicate(self.copy(entry, side), spare)
        if self.owner is Owner.STORYDECK or not path.exists() or can_stand_in(spare, path):
            try:
                spare.replace(path)
                return
            except OSError as error:
                # The file is on another drive, or is mounted by itself.
                if error.errno not in (errno.EXDEV, errno.EBUSY):
                    raise
        sync_folder(self.home)
        write_through(path, spare.read_bytes())
        spare.unlink()

    def _end(self) -> None:
        for folder in _folders(self.folder, (entry.name for entry in self.entries)):
            sync_folder(folder)
        (self.home / _INDEX).unlink()
        sync_folder(self.home)
        self.clear()


def _folders(top: Path, names: Iterable[str]) -> set[Path]:
    return {top / parent for name in names for parent in Path(name).parents}
