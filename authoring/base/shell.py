"""Words of a command, as the user's shell needs them."""

import re
import shlex
import sys


def quoted(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    # Only double quotes mean the same to cmd.exe and PowerShell. A backslash before the last would escape it.
    return word if re.fullmatch(r"[\w./\\:-]+", word) else '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'


def quoted_path(path: str) -> str:
    """Quoted, and never to be taken for an option."""
    return quoted(f"./{path}" if path.startswith("-") else path)
