"""Single writes that have reached the disk when they return."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from authoring.base.system import system_faults
from authoring.base.writing.signals import signals_held


def write_new(path: Path, content: bytes, like: Path | None = None) -> None:
    """Makes a file that doesn't exist yet, with the owner and permissions of `like` as far as the system allows."""
    with path.open("xb") as file:
        if like:
            _copy_access(like, path)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _copy_access(original: Path, copy: Path) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            status = original.stat()
            # The group first, since its members may give that, and only root may give the owner.
            os.chown(copy, -1, status.st_gid)
            os.chown(copy, status.st_uid, -1)
    with suppress(OSError):
        # On Linux this brings access lists and other attributes too.
        shutil.copystat(original, copy)
        os.utime(copy)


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
    write_new(target, source.read_bytes())


def replace_file(path: Path, content: bytes) -> None:
    """For one file of our own, which a single rename swaps."""
    spare = path.with_name(f".storydeck-{os.urandom(4).hex()}.new")
    with signals_held(), system_faults(f"Nothing was written: {path} can't be written"):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_new(spare, content, like=path)
            spare.replace(path)
        finally:
            with suppress(OSError):
                spare.unlink()
