"""Sets up standard output and error for the length of a command."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast

from authoring.base.system import system_faults


class _Redirected:
    """Standard output on its way to a file or a pipe, where a write can fail."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with system_faults("Standard output can't be written"):
            return self._stream.write(text)

    def flush(self) -> None:
        with system_faults("Standard output can't be written"):
            self._stream.flush()


@contextmanager
def standard_streams() -> Iterator[None]:
    """What is redirected is UTF-8 on every system, as the programs that read it expect."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if sys.stdout is None or sys.stdout.isatty():
        yield
        return
    with redirect_stdout(cast(TextIO, _Redirected(sys.stdout))) as redirected:
        try:
            yield
        finally:
            with suppress(BrokenPipeError):
                redirected.flush()


def drop_unwritable() -> None:
    """Python would try once more as it exits, complain, and change the exit status."""
    for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())
