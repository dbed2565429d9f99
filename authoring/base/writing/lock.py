"""Lets one run at a time write in a folder. The system frees the lock when a run dies, so none is ever stale."""

import errno
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from authoring.base.system import system_faults

_held: set[tuple[int, str]] = set()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for its turn, and may be nested. A folder that is missing is made, and goes again if it stays empty."""
    key = (threading.get_ident(), os.path.realpath(folder))
    if key in _held:
        yield
        return
    with ExitStack() as stack:
        with system_faults(f"Nothing was written: {folder} can't be used"):
            missing = list(takewhile(lambda each: not os.path.lexists(each), (folder, *folder.parents)))
            if sys.platform == "win32":
                # There the lock is a file in the folder, so the folder is empty only once the lock is closed.
                stack.callback(_remove_if_empty, missing)
            # The run before us may remove the folder while we wait.
            while not _acquire(folder, stack):
                pass
            # Fails here, under the folder's own name, if it can be listed but not entered.
            os.stat(os.path.join(folder, os.curdir))
        if sys.platform != "win32":
            # While it is still locked, or it might go from under the next run.
            stack.callback(_remove_if_empty, missing)
        _held.add(key)
        stack.callback(_held.remove, key)
        yield


def _remove_if_empty(folders: list[Path]) -> None:
    with suppress(OSError):
        for folder in folders:
            folder.rmdir()


if sys.platform == "win32":
    import msvcrt

    def _acquire(folder: Path, stack: ExitStack) -> bool:
        """Windows can't lock a folder, so it takes a file that goes when its last user does."""
        folder.mkdir(parents=True, exist_ok=True)
        try:
            descriptor = os.open(folder / ".storydeck-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        except FileNotFoundError:
            return False
        stack.callback(os.close, descriptor)
        while True:
            try:
                msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
            except OSError as error:
                if error.errno != errno.EDEADLOCK:
                    raise
            else:
                stack.callback(msvcrt.locking, descriptor, msvcrt.LK_UNLCK, 1)
                return True

else:
    import fcntl

    def _acquire(folder: Path, stack: ExitStack) -> bool:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            descriptor = os.open(folder, os.O_RDONLY)
        except FileNotFoundError:
            return False
        stack.callback(os.close, descriptor)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        except OSError as error:
            # Some network drives have no locks, and must still be usable.
            if error.errno not in (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS, errno.EBADF, errno.EINVAL):
                raise
            return True
        return folder.exists() and os.path.samestat(os.fstat(descriptor), folder.stat())
