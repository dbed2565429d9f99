"""Turns what the operating system refuses into a message with its place and cause."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from authoring.base.errors import StorydeckError
from authoring.base.words import brief

_WINDOWS_IN_USE = (32, 33, 1224)
_WINDOWS_DENIED = 5
_CAUSES = {
    errno.EFBIG: "the file would be larger than this system allows (see `ulimit -f`)",
    errno.EMFILE: "too many files are open (see `ulimit -n`)",
}


def cause(error: OSError) -> str:
    """Why the system refused, in words to follow a colon."""
    windows_code = getattr(error, "winerror", None)
    if windows_code in _WINDOWS_IN_USE:
        return "it is open in another program, which must close it first"
    if windows_code == _WINDOWS_DENIED:
        return "it is open in another program, or access to it is denied"
    text = _CAUSES.get(error.errno or 0) or error.strerror or str(error)
    return text[:1].lower() + text[1:].rstrip(".")


def outside_encoding(name: str) -> str:
    return f"`{brief(name)}` has a character that this system's encoding for file names lacks ({_name_encoding()})"


def encoding_advice() -> str:
    return "Rename the file." if _name_encoding() == "UTF-8" else "Rename the file, or set PYTHONUTF8=1."


def _name_encoding() -> str:
    return sys.getfilesystemencoding().upper()


@contextmanager
def system_faults(failure: str | None = None) -> Iterator[None]:
    """Raises StorydeckError instead. `failure` says what couldn't be done; by default it names the error's file."""
    try:
        yield
    except BrokenPipeError:
        # Whoever read the output has seen enough, as `head` does, which needs no message.
        raise
    except OSError as error:
        name = error.filename
        place = f"{os.fsdecode(name)} can't be used" if isinstance(name, str | bytes | os.PathLike) else None
        raise StorydeckError(f"{failure or place or 'The system refused'}: {cause(error)}.") from error
    except UnicodeEncodeError as error:
        if "\ud800" <= error.object[error.start] <= "\udfff":
            near = error.object[max(error.start - 20, 0) : error.end + 20]
            problem = f"The name in `{brief(near)}` isn't text in this system's encoding ({_name_encoding()})"
        else:
            problem = outside_encoding(error.object)
        raise StorydeckError(f"{problem}. {encoding_advice()}") from error
    except MemoryError:
        raise StorydeckError("There isn't enough memory for this. Free some, or raise `ulimit -v`.") from None


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A scratch folder. Any fault inside the block that names no other file is put down to it."""
    advice = "Make room, or set TMPDIR to another folder."
    try:
        parent = gettempdir()
    except OSError:
        problem = "No temporary folder can be written to: each is full or read-only, or `ulimit -f` forbids it."
        raise StorydeckError(f"{problem} {advice}") from None
    try:
        with TemporaryDirectory(prefix="storydeck-", ignore_cleanup_errors=True) as name:
            yield Path(name)
    except OSError as error:
        names = [str(each) for each in (error.filename, error.filename2) if each]
        if names and not any(each.startswith(os.path.join(parent, "storydeck-")) for each in names):
            raise
        raise StorydeckError(f"The temporary folder {parent} can't be written to: {cause(error)}. {advice}") from error
