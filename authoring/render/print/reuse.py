"""Takes a file from the last print, where typesetting it again would give the same bytes."""

import json
from functools import cache
from importlib.metadata import version
from pathlib import Path

from authoring.base.records import code_digest, digest
from authoring.render.print.jobs import Job, ThemeData

_SHAPE_THE_BYTES = ("typst", "pypdf", "manimgx-fonts")


@cache
def _software_digest() -> str:
    return digest(json.dumps([code_digest(), *map(version, _SHAPE_THE_BYTES)]).encode())


class Reuse:
    """The files of the last print that will serve again.

    `made` has, for each file of the folder, a digest of all that went into it together with what came out.
    So a file that was edited, swapped or removed since is made again. It must see the scratch folder before any job.
    """

    def __init__(self, folder: Path, made: dict[str, str], theme: ThemeData, scratch: Path) -> None:
        self.folder, self.made, self.scratch = folder, made, scratch
        # A picture is named by its content, so it counts only for the jobs that name it.
        read = sorted(path for part in scratch.iterdir() if part.name != "art" for path in part.rglob("*"))
        files = {path.relative_to(scratch).as_posix(): digest(path) for path in read if path.is_file()}
        self._shared = json.dumps([_software_digest(), theme, files], default=vars)
        self._inputs: dict[Job, str] = {}

    def still_to_do(self, jobs: list[Job]) -> list[Job]:
        """The other jobs get their files."""
        for job in jobs:
            described = json.dumps([job.template, job.names, job.dpi, str(job.sides), job.data], default=vars)
            self._inputs[job] = digest((self._shared + described).encode())
        return [job for number, job in enumerate(jobs) if not self._take(job, number)]

    def remember(self, jobs: list[Job], is_whole: bool) -> None:
        if is_whole:
            self.made.clear()
        self.made |= {name: self._seal(job, path.read_bytes()) for job in jobs for name, path in job.files.items()}

    def _seal(self, job: Job, content: bytes) -> str:
        return digest((self._inputs[job] + digest(content)).encode())[:32]

    def _take(self, job: Job, number: int) -> bool:
        """Gives the job copies of its files, if all of them are as it would make them."""
        copies = {name: self.scratch / f"kept{number}-{index}" for index, name in enumerate(job.names)}
        for name, copy in copies.items():
            if name not in self.made or not (self.folder / name).is_file():
                return False
            try:
                content = (self.folder / name).read_bytes()
            except OSError:
                return False
            if self.made[name] != self._seal(job, content):
                return False
            copy.write_bytes(content)
        job.files = copies
        return True
