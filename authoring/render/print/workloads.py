"""Which jobs share a typst process. They then share its start, its fonts and what it has laid out before."""

from math import ceil

from authoring.render.print.jobs import Job

# Typst frees next to nothing while it lives, so this bounds a process's memory.
_MOST_CARDS = 200
_CARDS_LIKE_A_SHEET = 15


def workloads(jobs: list[Job], processes: int) -> list[list[Job]]:
    """About as many cards in each. There are more than `processes` only to keep each one small."""
    total = sum(map(_cards, jobs))
    loads: list[list[Job]] = [[] for _ in range(max(processes, ceil(total / _MOST_CARDS)))]
    for job in sorted(jobs, key=_cards, reverse=True):
        lightest = min(loads, key=_cards_in)
        if lightest and _cards_in([*lightest, job]) > _MOST_CARDS:
            loads.append([job])
        else:
            lightest.append(job)
    return [load for load in loads if load]


def _cards_in(load: list[Job]) -> int:
    return sum(map(_cards, load))


def _cards(job: Job) -> int:
    """Pixels and books take so much memory that they get a process to themselves."""
    if job.dpi or "book" in job.data:
        return _MOST_CARDS
    if "pieces" in job.data:
        return min(len(job.data["pieces"]), _MOST_CARDS)
    return _CARDS_LIKE_A_SHEET
