"""Runs typst jobs, a few at a time, in a scratch folder that is all they can read."""

import ast
import json
import marshal
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path

import typst

from authoring.base import limits
from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.system import system_faults, temporary_folder
from authoring.language.wording.icons import ICONS
from authoring.render.print.direction import directed
from authoring.render.print.fallbacks import font_folders
from authoring.render.print.jobs import Job, ThemeData
from authoring.render.print.line_breaks import with_line_breaks
from authoring.render.print.workloads import workloads

_HERE = Path(__file__).parent
_MOST_PROCESSES = 4
# A process costs about as much as ten cards, so a small game doesn't get one for each core.
_FEWEST_PROCESSES = 2
# What JSON makes of any right-to-left letter, and of a few others.
_ESCAPED_RIGHT_TO_LEFT = re.compile(r"\\u(0[5-8]|f[b-e])")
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
        self.name, self.problem, self.diagnostic = name, problem, diagnostic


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


def typeset(
    jobs: list[Job],
    theme: ThemeData,
    scratch: Path,
    progress: Progress | None = None,
    meanwhile: Callable[[], None] = lambda: None,
) -> None:
    """Gives each job its files or its overflows. `meanwhile` is done once the workers have been started."""
    # A print may typeset several times, and the files of each time must last.
    turn = sum(1 for _ in scratch.glob("jobs-*"))
    (scratch / f"jobs-{turn}").mkdir()
    names = {job: f"jobs-{turn}/{number}" for number, job in enumerate(jobs)}
    cores = os.cpu_count() or 1
    # The limits on a game's own theme hold for one job.
    loads = [[job] for job in jobs] if theme["is_own"] else workloads(jobs, min(cores, _FEWEST_PROCESSES))

    def run(load: list[Job]) -> int:
        _run({job: names[job] for job in load}, theme, scratch)
        return len(load)

    report = progress or (lambda done, total: None)
    report(0, len(jobs))
    pool = ThreadPoolExecutor(min(cores, _MOST_PROCESSES))
    try:
        try:
            results = pool.map(run, loads)
        except RuntimeError:
            raise StorydeckError("Typesetting can't start: the system has no memory or thread to spare.") from None
        meanwhile()
        for done in accumulate(results):
            report(done, len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)


def _run(names: dict[Job, str], theme: ThemeData, scratch: Path) -> None:
    """Gives each job its files or its overflows, from one worker."""
    size = sum(_write_data(job, theme, scratch, name) for job, name in names.items())
    first = next(iter(names))
    allowed, timeout = None, None
    if theme["is_own"]:
        seconds, _ = allowed = _allowance(first, size)
        # The worker limits its own processor time where it can. The clock also runs while other programs do.
        timeout = seconds * (3 if os.name == "nt" else 10)
    order = {
        "libraries": str(Path(typst.__file__).parent.parent),
        "limits": allowed,
        "scratch": str(scratch),
        "fonts": font_folders(scratch),
        "jobs": [(name, job.template, job.dpi) for job, name in names.items()],
    }
    with system_faults(f"Typesetting {first.names[0]} can't start"):
        try:
            worker = subprocess.run(
                [sys.executable, "-P", "-S", str(_HERE / "worker.py")],
                input=marshal.dumps(order),
                capture_output=True,
                env=_QUICK_MEMORY | dict(os.environ) | _ONE_THREAD,
                timeout=timeout,
            )
        except subprocess.TimeoutExpired:
            raise TypesetError(first.names[0], "") from None
    answers = iter(worker.stdout.decode().splitlines(keepends=True))
    for job, name in names.items():
        if not (answer := next(answers, "")).endswith("\n"):
            raise TypesetError(job.names[0], worker.stderr.decode(errors="replace")[-300:])
        _take_answer(job, ast.literal_eval(answer.strip()), scratch / name)


def _write_data(job: Job, theme: ThemeData, scratch: Path, name: str) -> int:
    """Gives the bytes written. The theme has a file of its own, so that typst reads the templates once for all jobs."""
    data = with_line_breaks(job.data)
    text = json.dumps(data, default=vars)
    if theme["right_to_left"] or _ESCAPED_RIGHT_TO_LEFT.search(text):
        data = directed(data, theme["right_to_left"])
        text = json.dumps(data, default=vars)
    parts = {"job": text, "theme": json.dumps({**theme, **theme["colours"], "book": data.get("book")})}
    for part, content in parts.items():
        (scratch / f"{name}-{part}.json").write_text(content, encoding="ascii")
    return sum(map(len, parts.values()))


def _allowance(job: Job, size: int) -> tuple[int, int]:
    """The seconds and bytes that a game's own theme may take: several times what the built-in ones need."""
    return limits.THEME_SECONDS + size // 10_000 + len(job.names) // 2, limits.THEME_MEMORY + 1_000 * size


def _take_answer(job: Job, problem: list[str] | int | None, stem: Path) -> None:
    """`problem` is what typst complained of and where, or the system's number for why the worker couldn't write."""
    if problem is None:
        job.files = {name: stem.with_name(f"{stem.name}-{index}") for index, name in enumerate(job.names)}
    elif isinstance(problem, int):
        raise OSError(problem, os.strerror(problem))
    elif _OWN_PANIC.match(problem[1]) and (overflows := _OVERFLOW.findall(problem[0])):
        job.overflows = [(key, int(permille) / 1000) for key, permille in overflows]
    else:
        raise TypesetError(job.names[0], *problem)
