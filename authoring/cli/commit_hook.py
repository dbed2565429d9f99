"""The files that a commit deletes, which pre-commit never names to a hook."""

import os
import subprocess
from pathlib import Path

from authoring.base.errors import StorydeckError


def deleted_files() -> list[Path]:
    before, after = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    change = ["--end-of-options", f"{before}...{after}"] if before and after else ["--cached"]
    command = ["git", "diff", "--name-only", "--relative", "--no-renames", "--diff-filter=D", "-z", *change]
    try:
        names = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        raise StorydeckError("Git couldn't list the deleted files. `--deleted` needs git, and a checkout.") from None
    return [Path(os.fsdecode(name)) for name in names.split(b"\0") if name]
