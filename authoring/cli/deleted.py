"""The games and selectors that a commit takes a file from. pre-commit never names a deleted file to a hook."""

import os
import subprocess
from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.language.reading.discover import owners_of_deleted


def owners_of_deleted_files() -> list[Path]:
    before, after = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    change = ["--end-of-options", f"{before}...{after}"] if before and after else ["--cached"]
    command = ["git", "diff", "--name-only", "--relative", "--no-renames", "--diff-filter=D", "-z", *change]
    try:
        names = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        raise StorydeckError("Git couldn't list the deleted files. `--deleted` needs git, and a checkout.") from None
    return [owner for name in names.split(b"\0") if name for owner in owners_of_deleted(Path(os.fsdecode(name)))]
