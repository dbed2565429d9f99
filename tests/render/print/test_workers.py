import random
import subprocess

import pytest

import authoring
from authoring.render.print import typeset
from authoring.render.print.jobs import Job
from authoring.render.print.workloads import workloads
from tests.support.printing import faults, printed


def chapter(id, text="Calm."):
    return f"cards: [{{id: {id}, text: {text}, goal: true}}]"


def sheets(count):
    return Job("sheets", {"pieces": [{}] * count}, ["cards.pdf"])


@pytest.mark.parametrize("seed", range(20))
def test_every_job_is_in_one_workload_and_none_holds_too_much(seed):
    draw = random.Random(seed)
    cards = [sheets(draw.randint(1, 150)) for _ in range(draw.randint(2, 30))]
    alone = [Job("sheets", {"pieces": [{}]}, ["card.png"], 300), Job("gamebook", {"book": {}}, ["gamebook.pdf"])]
    loads = workloads(cards + alone, 2)
    assert sorted(id(job) for load in loads for job in load) == sorted(map(id, cards + alone))
    assert all([job] in loads for job in alone)
    assert max(sum(len(job.data.get("pieces", ())) for job in load) for load in loads) <= 200


def test_small_jobs_share_their_processes_evenly():
    assert [len(load) for load in workloads([sheets(30) for _ in range(6)], 2)] == [3, 3]


def test_a_chapter_has_the_same_bytes_whatever_was_typeset_before_it(write, monkeypatch):
    monkeypatch.setattr(typeset, "_FEWEST_PROCESSES", 1)
    folder = write(chapter(1), chapter(2), chapter(3, "Rough. " * 190))
    shared = printed(folder, "chapter-3.pdf").read_bytes()
    authoring.print_cards(folder, folder.parent / "alone", authoring.PrintOptions(chapters=(3,)))
    assert (folder.parent / "alone/chapter-3.pdf").read_bytes() == shared


def test_a_job_that_overflows_stops_no_other_in_its_process(write, monkeypatch):
    monkeypatch.setattr(typeset, "_FEWEST_PROCESSES", 1)
    found = faults(write(chapter(1, "Long. " * 700), chapter(2), chapter(3, "Longer. " * 600)))
    assert [each.card for each in found] == ["1", "3"]


def test_a_worker_that_dies_is_blamed_on_the_job_that_it_had_reached(write, monkeypatch):
    def dying(*arguments, real=subprocess.run, **options):
        worker = real(*arguments, **options)
        worker.stdout = worker.stdout.rstrip()[:-1]
        return worker

    monkeypatch.setattr(typeset, "_FEWEST_PROCESSES", 1)
    monkeypatch.setattr(subprocess, "run", dying)
    with pytest.raises(authoring.StorydeckError, match=r"chapter-2\.pdf failed: it ran out of memory"):
        printed(write(chapter(1), chapter(2)), chapters=(1, 2))
