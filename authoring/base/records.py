"""The versioned JSON files that Storydeck keeps, and the digests in them."""

import hashlib
import json
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from authoring.base.decoding import decoded
from authoring.base.errors import StorydeckError
from authoring.base.system import cause

Content = bytes | Path
"""The bytes, or a file that holds them."""


def as_bytes(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def digest(content: Content) -> str:
    return hashlib.sha256(as_bytes(content)).hexdigest()


@cache
def code_digest() -> str:
    """Of Storydeck itself, since what one version worked out says nothing of what another would."""
    whole = hashlib.sha256()
    for folder, folders, names in os.walk(Path(__file__).parent.parent):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(name for name in names if name.endswith(".py")):
            with open(os.path.join(folder, name), "rb", buffering=0) as file:
                whole.update(file.read())
    return whole.hexdigest()


def damaged(path: Path) -> StorydeckError:
    return StorydeckError(f"{path} is damaged, or wasn't written by Storydeck. Move it away and try again.")


def read_record(path: Path, newest_format: int) -> dict[str, Any]:
    """Empty if there is no such file yet."""
    try:
        record = json.loads(decoded(path.read_bytes()))
        is_newer = record["format"] > newest_format
    except (FileNotFoundError, NotADirectoryError):
        if path.is_symlink():
            raise damaged(path) from None
        return {}
    except OSError as error:
        raise StorydeckError(f"{path} can't be read: {cause(error)}.") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(path) from None
    if is_newer:
        raise StorydeckError(f"{path} was written by a newer Storydeck. Upgrade to read it.")
    return dict(record)


def record_bytes(record: Mapping[str, Any]) -> bytes:
    # A file's name may hold bytes that aren't text; they become JSON's own escapes.
    return json.dumps(record, indent=1, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
