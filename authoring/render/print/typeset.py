"""Runs typst jobs, a few at a time, in a scratch folder that is all they can read."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from authoring.base import limits
from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.system import system_faults, temporary_folder
from authoring.language.wording.icons import ICONS
from authoring.render.print.breaks import directed, is_right_to_left
from authoring.render.print.fallbacks import font_folders

_HERE = Path(__file__).parent
_MOST_PROCESSES = 4
_OVERFLOW = re.compile(r"<overflow (\S+) (\d+)>")
# A theme can stop with the same words as the templates.
_OWN_PANIC = re.compile(r"error: panicked with.*\n *┌─ (?!.*own-theme)")
# The processes already fill the cores, so typst's own threads would only wait on each other.
_ONE_THREAD = {"RAYON_NUM_THREADS": "1"}
# Typst makes millions of small objects. Large pages and long free lists save a tenth of its time, where glibc runs it.
_MALLOC = ("hugetlb=1", "tcache_count=4000", f"top_pad={16 * 2**20}", "arena_max=1")
_QUICK_MEMORY = {"GLIBC_TUNABLES": ":".join(f"glibc.malloc.{each}" for each in _MALLOC)}


class TypesetError(StorydeckError):
    """`diagnostic` is typst's account of where. Without one, the worker died."""

    def __init__(self, name: str, problem: str, diagnostic: str = "") -> None:
        super().__init__(f"Typesetting {name} failed: {problem or 'it ran out of memory, or was stopped'}")
        self.name, self.problem, self.diagnostic, self.was_stopped = name, problem, diagnostic, not diagnostic


@dataclass(eq=False)
class Job:
    """One compile. It makes a PDF, or with `dpi` a PNG for each page, under `names`."""

    template: str
    data: dict[str, Any]
    names: list[str]
    dpi: float = 0
    files: dict[str, Path] = field(default_factory=dict)
    overflows: list[tuple[str, float]] = field(default_factory=list)
    """What didn't fit, by key, with the share of it that would have to go."""


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with temporary_folder() as scratch:
        # Not copytree, which would copy a read-only install's permissions, and hides the system's error in its own.
        for name, source in (("templates", _HERE / "templates"), ("icons", ICONS)):
            (scratch / name).mkdir()
            for path in sorted(source.rglob("*")):
                copy = scratch / name / path.relative_to(source)
                if path.is_dir():
                    copy.mkdir()
                else:
                    shutil.copyfile(path, copy)
        yield scratch


def _problem(worker: subprocess.CompletedProcess[bytes]) -> tuple[str, str] | None:
    """What typst complained of and where, or the last words of a worker that crashed. None if all went well.

    A worker that couldn't write in the scratch folder gives the system's error number, which is raised here.
    """
    if worker.stdout:
        said = json.loads(worker.stdout)
        if isinstance(said, int):
            raise OSError(said, os.strerror(said))
        return said[0], said[1]
    return (worker.stderr.decode(errors="replace")[-300:], "") if worker.returncode else None


def _allowance(job: Job, data: Path) -> tuple[int, int]:
    """The seconds and bytes that a game's own theme may take: several times what the built-in ones need."""
    size = data.stat().st_size
    return limits.THEME_SECONDS + size // 10_000 + len(job.names) // 2, limits.THEME_MEMORY + 1_000 * size


def typeset(jobs: list[Job], theme: dict[str, Any], scratch: Path, progress: Progress | None = None) -> None:
    right_to_left = is_right_to_left(theme["language"])
    theme = theme | {"right_to_left": right_to_left}
    environment = _QUICK_MEMORY | dict(os.environ) | _ONE_THREAD
    first = sum(1 for _ in scratch.glob("job*.json"))

    def run(numbered: tuple[int, Job]) -> None:
        name, job = f"job{numbered[0]}", numbered[1]
        data = directed(job.data, right_to_left) | {"theme": theme}
        (scratch / f"{name}.json").write_text(json.dumps(data, default=vars), encoding="ascii")
        command = [sys.executable, "-P", str(_HERE / "worker.py"), str(scratch), name, job.template, str(job.dpi)]
        seconds, memory = _allowance(job, scratch / f"{name}.json") if theme["is_own"] else (0, 0)
        command += [str(seconds), str(memory), *font_folders(scratch)]
        # The worker limits its own processor time where it can. The clock also runs while other programs do.
        timeout = seconds * (3 if os.name == "nt" else 10) or None
        with system_faults(f"Typesetting {job.names[0]} can't start"):
            try:
                done = subprocess.run(command, capture_output=True, env=environment, timeout=timeout)
            except subprocess.TimeoutExpired:
                raise TypesetError(job.names[0], "") from None
        problem = _problem(done)
        if problem and _OWN_PANIC.match(problem[1]) and (overflows := _OVERFLOW.findall(problem[0])):
            job.overflows = [(key, int(permille) / 1000) for key, permille in overflows]
        elif problem:
            raise TypesetError(job.names[0], *problem)
        else:
            job.files = {each: scratch / f"{name}-{index}" for index, each in enumerate(job.names)}

    report = progress or (lambda done, total: None)
    report(0, len(jobs))
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES))
    try:
        try:
            results = pool.map(run, enumerate(jobs, first))
        except RuntimeError:
            raise StorydeckError("Typesetting can't start: the system has no memory or thread to spare.") from None
        for done, _ in enumerate(results, 1):
            report(done, len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
