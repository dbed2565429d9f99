"""Single writes that have reached the disk when they return."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from authoring.base.system import system_faults
from authoring.base.writing.signals import signals_held


def write_through(path: Path, content: bytes) -> None:
    """Writes over a file without emptying it first, so it stays the same file and needs no more room than it has."""
    with path.open("r+b" if path.exists() else "xb") as file:
        file.write(content)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Makes the folder's names outlast a power cut, on the systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def link_or_copy(source: Path, target: Path) -> None:
    # On Windows, a viewer that has a file open would keep us from removing our own link to it.
    if sys.platform != "win32":
        with suppress(OSError):
            os.link(source, target)
            return
    write_through(target, source.read_bytes())


def can_stand_in(spare: Path, original: Path) -> bool:
    """Gives `spare` the owner, permissions and attributes of `original`. False if renaming it would lose anything."""
    status = original.stat()
    if sys.platform != "linux" or status.st_nlink > 1:
        # Only on Linux can Python copy access lists and tags.
        return False
    try:
        os.chown(spare, status.st_uid, status.st_gid)
        shutil.copystat(original, spare)
        os.utime(spare)
    except OSError:
        return False
    return True


def replace_file(path: Path, content: bytes) -> None:
    """For one file of our own, which a single rename swaps."""
    spare = path.with_name(f".storydeck-{os.urandom(4).hex()}.new")
    with signals_held(), system_faults(f"Nothing was written: {path} can't be written"):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_through(spare, content)
            if path.exists():
                shutil.copymode(path, spare)
            spare.replace(path)
        finally:
            with suppress(OSError):
                spare.unlink()
