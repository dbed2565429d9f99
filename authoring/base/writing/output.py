"""Writes results whole or not at all, and never over a file that isn't ours.

Each output folder has a manifest with a digest of every file that Storydeck put there. A file is ours while it still
matches its digest, but for the line ends that git gives it on Windows. A record is always ours: the job that writes it
has read it first, and refused one that it didn't know.
"""

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.records import Content, digest, read_record, record_bytes
from authoring.base.system import system_faults
from authoring.base.words import listed
from authoring.base.writing.journal import Journal, Owner, Side
from authoring.base.writing.lock import locked
from authoring.base.writing.signals import signals_held

MANIFEST = ".storydeck-output"
MANIFEST_FORMAT = 1
_RECORDS = ".storydeck-"
Files = Mapping[str, Content]
"""By name within the folder."""


class Output(NamedTuple):
    written: list[Path]
    removed: list[str]

    @property
    def remarks(self) -> list[str]:
        return [f"Removed as out of date: {listed(self.removed, most=8)}."] if self.removed else []


@contextmanager
def output_folder(folder: Path) -> Iterator[None]:
    """Keeps other runs out, and undoes a write that was cut short. For a job that reads a record before it writes."""
    with locked(folder):
        with signals_held(), system_faults():
            if journal := Journal.left_in(folder, Owner.STORYDECK):
                journal.settle(Side.OLD)
        yield


def write_output(folder: Path, files: Files, group: str | None = None, outdated: Collection[str] = ()) -> Output:
    """Writes the files. Of ours that aren't among them, it removes the `outdated` and those of the same `group`."""
    with output_folder(folder), system_faults():
        manifest = _read_manifest(folder)
        digests = {name: digest(content) for name, content in files.items()}

        def is_ours(name: str) -> bool:
            path = folder / name
            if not path.is_file() or path.is_symlink() or not _lies_in(folder, path):
                return False
            if name.startswith(_RECORDS):
                return True
            content, known = path.read_bytes(), (manifest.get(name, {}).get("sha256"), digests.get(name))
            return digest(content) in known or digest(content.replace(b"\r\n", b"\n")) in known

        foreign = [name for name in files if os.path.lexists(folder / name) and not is_ours(name)]
        foreign += [name for name in files if not _lies_in(folder, (folder / name).parent)]
        if foreign:
            raise StorydeckError(
                f"Nothing was written: {folder} already has {listed(foreign, most=3)}, which Storydeck didn't write or "
                "which changed since. Move that away, or choose another folder."
            )
        stale = set()
        for name, entry in manifest.items():
            is_superseded = name in outdated or (group and entry.get("group") == group)
            # A record, whose name starts with a dot, outlasts the runs that don't write it.
            if is_superseded and name not in files and not name.startswith("."):
                stale.add(name)
        removed = sorted(filter(is_ours, stale))
        entries = {name: entry for name, entry in manifest.items() if name not in stale}
        for name in files:
            entries[name] = {"sha256": digests[name], "group": group or manifest.get(name, {}).get("group")}
        record = record_bytes({"format": MANIFEST_FORMAT, "files": entries})
        Journal(folder, Owner.STORYDECK).carry_out({**files, **dict.fromkeys(removed), MANIFEST: record})
    return Output([folder / name for name in files if not name.startswith(".")], removed)


def _read_manifest(folder: Path) -> dict[str, dict[str, str | None]]:
    """Each file's `sha256` and `group`, by its name. What is damaged is left out, so its file isn't ours."""
    stored = read_record(folder / MANIFEST, MANIFEST_FORMAT).get("files")
    if not isinstance(stored, dict):
        return {}
    return {name: entry for name, entry in stored.items() if isinstance(entry, dict)}


def _lies_in(folder: Path, path: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())
