"""Times whole processes."""

import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

_BIN = Path(sys.executable).parent


class Cost(NamedTuple):
    """Wall and CPU seconds, the peak memory of the largest process in MB, and what the command printed."""

    wall: float
    cpu: float
    megabytes: float
    output: str


def measure(program: str, *arguments: object, runs: int = 5) -> Cost:
    """The median of several runs. CPU time includes the processes that the command starts."""
    costs = []
    for _ in range(runs):
        started = time.perf_counter()
        with subprocess.Popen(
            [_BIN / program, *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1) or not output:
            raise SystemExit(f"{program} {arguments} failed")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        costs.append(Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes, output))
    wall, cpu = (statistics.median(cost[field] for cost in costs) for field in (0, 1))
    return Cost(float(wall), float(cpu), max(cost.megabytes for cost in costs), output)


def seconds_to_new_findings(game: Path, edits: int = 5) -> float:
    """The median time from saving a chapter with one more card until the served report has a finding about it."""
    chapter, fetch = game / "chapter-3.yaml", build_opener(ProxyHandler({})).open
    text, times = chapter.read_text(encoding="utf-8"), []
    with subprocess.Popen(
        [_BIN / "storydeck", "serve", game, "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().split()[2]
            for edit in range(edits):
                time.sleep(1)
                started = time.perf_counter()
                chapter.write_text(
                    re.sub(r"(?m)^( *)- id:", rf"\1- {{id: new{edit}, text: x}}\n\g<0>", text, count=1),
                    encoding="utf-8",
                )
                while (
                    f"Card new{edit} has no way out".encode() not in fetch(url).read()
                    and time.perf_counter() - started < 30
                ):
                    time.sleep(0.05)
                times.append(time.perf_counter() - started)
        finally:
            server.terminate()
    return statistics.median(times)
