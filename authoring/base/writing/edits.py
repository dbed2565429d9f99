"""Makes and changes an author's own files.

    with editing(folder, "renumber") as editor:
        ...read the game...
        editor.apply({path: FileEdit(old_bytes, new_bytes)})

Reading belongs inside the block: by then any interrupted change is settled, and no other run can start one.
"""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.system import system_faults
from authoring.base.words import brief, listed
from authoring.base.writing.journal import Entry, FileState, Journal, Owner, Side
from authoring.base.writing.lock import locked
from authoring.base.writing.signals import signals_held


class FileEdit(NamedTuple):
    """What a file held when it was read, and what it should hold. None stands for no file."""

    old: bytes | None
    new: bytes | None


@dataclass
class Editor:
    """Changes the files of a locked folder. `remarks` tell the user what became of an interrupted change."""

    folder: Path
    command: str
    remarks: list[str]

    def apply(self, edits: Mapping[Path, FileEdit]) -> None:
        """Makes all the edits or none. A symbolic link is followed, and each file keeps its permissions."""
        edits = {path: edit for path, edit in edits.items() if edit.old != edit.new}
        for path, edit in edits.items():
            with system_faults(f"Nothing was changed: {path} can't be read"):
                if (path.read_bytes() if os.path.lexists(path) else None) != edit.old:
                    raise StorydeckError(f"Nothing was changed: {path} was saved again meanwhile.")
                if edit.old is not None and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
                    raise StorydeckError(f"Nothing was changed: {path} is read-only.")
        if edits:
            changes = {Path(os.path.relpath(path, self.folder)).as_posix(): edit.new for path, edit in edits.items()}
            Journal(self.folder, Owner.AUTHOR, self.command).carry_out(changes)

    def create(self, files: Mapping[str, bytes], advice: str) -> list[Path]:
        """Makes new files, by their names within the folder, and never replaces anything."""
        paths = {self.folder / name: content for name, content in files.items()}
        if taken := [str(path) for path in paths if os.path.lexists(path)]:
            raise StorydeckError(f"Nothing was written: {listed(taken, most=3)} would be overwritten. {advice}")
        self.apply({path: FileEdit(None, content) for path, content in paths.items()})
        return list(paths)


@contextmanager
def editing(folder: Path, command: str) -> Iterator[Editor]:
    """Locks the folder and mends an interrupted change. `command` is as the user types it, such as `renumber`."""
    with locked(folder):
        with signals_held(), system_faults():
            editor = Editor(folder, command, _recover(folder, command))
        try:
            yield editor
        except StorydeckError as error:
            # The user must hear of the mending, though the command fails.
            for remark in editor.remarks:
                error.add_note(remark)
            raise


class Interruption(NamedTuple):
    """An unfinished change, with the names of the files that its command had and hadn't reached."""

    command: str
    changed: list[str]
    unchanged: list[str]


def interruption(folder: Path) -> Interruption | None:
    """The change that a dead run left unfinished here. One that is under way is waited for."""
    if not os.path.lexists(folder / Owner.AUTHOR):
        return None
    with locked(folder), system_faults():
        journal = Journal.left_in(folder, Owner.AUTHOR)
        if journal is None:
            return None
        unchanged = [entry.name for entry in journal.entries if _nearest_side(journal, entry) is Side.OLD]
        changed = [entry.name for entry in journal.entries if entry.name not in unchanged]
        return Interruption(brief(journal.command), changed, unchanged)


def _recover(folder: Path, command: str) -> list[str]:
    """A command that is run again starts from where it first did. Any other gets what the first was asked for."""
    journal = Journal.left_in(folder, Owner.AUTHOR)
    if journal is None:
        Journal(folder, Owner.AUTHOR).clear()
        return []
    earlier = f"An earlier `{brief(journal.command)}` was interrupted"
    edited = [entry for entry in journal.entries if journal.state_of(entry) is FileState.EDITED]
    names = listed([entry.name for entry in edited], most=3)
    sides = {_nearest_side(journal, entry) for entry in edited}
    if not sides:
        sides.add(Side.OLD if command == journal.command else Side.NEW)
    side = sides.pop()
    if side is None or sides:
        raise StorydeckError(
            f"{earlier}, and {names} changed since, so it can be neither finished nor undone. Nothing was changed. "
            f"{journal.home} has a copy of each file from before and after. "
            "Put the game right, and then delete that folder."
        )
    journal.settle(side)
    kept = f" Your later edits to {names} are kept." if edited else ""
    return [f"{earlier}, and has now been {'undone' if side is Side.OLD else 'finished'}.{kept}"]


def _nearest_side(journal: Journal, entry: Entry) -> Side | None:
    """The side that a file is on, or that it was edited from: it has passages of that side alone."""
    state = journal.state_of(entry)
    if state in (FileState.OLD, FileState.NEW):
        return Side(state)
    paths = (journal.folder / entry.name, journal.copy(entry, Side.OLD), journal.copy(entry, Side.NEW))
    now, old, new = map(_passages, paths)
    from_old, from_new = bool(now & (old - new)), bool(now & (new - old))
    if from_old == from_new:
        return None
    return Side.OLD if from_old else Side.NEW


def _passages(path: Path) -> set[tuple[bytes, bytes]]:
    """Pairs of lines, since a shuffle leaves the same single lines in other places."""
    return set(pairwise([b"", *path.read_bytes().splitlines()])) if path.is_file() else set()
