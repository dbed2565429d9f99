"""Writes results whole or not at all, and never over a file that isn't ours.

Each output folder has a manifest with a digest of every file that Storydeck put there. A file is ours while it still
matches its digest.
"""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from authoring.base.errors import StorydeckError
from authoring.base.words import listed

MANIFEST = ".storydeck-output"
MANIFEST_FORMAT = 1
Files = Mapping[str, bytes | Path]
"""By name within the folder: the content, or a scratch file that holds it."""


def digest(content: bytes | Path) -> str:
    return hashlib.sha256(content if isinstance(content, bytes) else content.read_bytes()).hexdigest()


def read_record(path: Path, newest_format: int) -> dict[str, Any]:
    """A versioned JSON file that we wrote; empty if there is none yet."""
    if not os.path.lexists(path):
        return {}
    try:
        record = json.loads(path.read_bytes())
        is_newer = record["format"] > newest_format
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise StorydeckError(
            f"{path} is damaged, or wasn't written by Storydeck. Move it away and try again."
        ) from None
    if is_newer:
        raise StorydeckError(f"{path} was written by a newer Storydeck. Upgrade to read it.")
    return dict(record)


def record_bytes(record: Mapping[str, Any]) -> bytes:
    return json.dumps(record, indent=1, ensure_ascii=False).encode() + b"\n"


def write_output(folder: Path, files: Files, group: str | None = None) -> list[Path]:
    """With a `group`, our files from the last run of that group that this run didn't make are removed."""
    known = read_record(folder / MANIFEST, MANIFEST_FORMAT).get("files")
    known = {name: entry for name, entry in known.items() if isinstance(entry, dict)} if isinstance(known, dict) else {}
    digests = {name: digest(content) for name, content in files.items()}

    def is_ours(name: str) -> bool:
        path = folder / name
        plain = path.is_file() and not path.is_symlink() and path.resolve().is_relative_to(folder.resolve())
        return plain and digest(path) in (known.get(name, {}).get("sha256"), digests.get(name))

    foreign = [name for name in files if os.path.lexists(folder / name) and not is_ours(name)]
    foreign += [name for name in files if not (folder / name).parent.resolve().is_relative_to(folder.resolve())]
    if foreign:
        raise StorydeckError(
            f"Nothing was written: {folder} already has {listed(foreign, most=3)}, which Storydeck didn't write or "
            "which changed since. Move that away, or choose another folder."
        )
    # A record, whose name starts with a dot, outlasts the runs that don't write it.
    stale = [
        name
        for name, entry in known.items()
        if group and entry.get("group") == group and name not in files and name[0] != "."
    ]
    kept = {name: entry for name, entry in known.items() if name not in stale}
    entries = kept | {name: {"sha256": digests[name], "group": group} for name in files}
    manifest = record_bytes({"format": MANIFEST_FORMAT, "files": entries})
    write_all({folder / name: content for name, content in {**files, MANIFEST: manifest}.items()})
    for name in filter(is_ours, stale):
        (folder / name).unlink()
    return [folder / name for name in files if not name.startswith(".")]


def write_new(files: Mapping[Path, bytes], advice: str) -> list[Path]:
    """For files that become the author's, and so never replace anything."""
    if taken := [str(path) for path in files if os.path.lexists(path)]:
        raise StorydeckError(f"Nothing was written: {listed(taken, most=3)} would be overwritten. {advice}")
    write_all(files)
    return list(files)


def write_all(files: Mapping[Path, bytes | Path]) -> None:
    """Writes each beside its target first, then swaps them all in; a failure puts back what was there."""
    staged: dict[Path, Path] = {}
    swapped: dict[Path, Path | None] = {}
    try:
        for target, content in files.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            staged[target] = target.with_name(f".{target.name}.{os.getpid()}.new")
            with staged[target].open("xb") as file:
                file.write(content if isinstance(content, bytes) else content.read_bytes())
            if target.exists():
                staged[target].chmod(target.stat().st_mode)
        for target, new in staged.items():
            old = new.with_suffix(".old") if target.exists() else None
            if old:
                target.replace(old)
            swapped[target] = old
            new.replace(target)
    except BaseException as error:
        for done, old in swapped.items():
            if old:
                old.replace(done)
            else:
                done.unlink(missing_ok=True)
        for new in staged.values():
            with suppress(OSError):
                new.unlink()
        if isinstance(error, OSError):
            raise StorydeckError(f"Nothing was written: {target} can't be written ({error.strerror}).") from None
        raise
    for old in filter(None, swapped.values()):
        old.unlink()
