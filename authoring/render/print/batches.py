"""Typesets a long PDF of cards in batches and joins them, since typst holds a whole job in memory.

Here a PDF also gets its wishes for the printer, for which typst has no setting.
"""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from authoring.base.progress import Progress
from authoring.render.print.imposition import Page
from authoring.render.print.jobs import Job, Sides, ThemeData
from authoring.render.print.typeset import typeset

CARDS_IN_A_BATCH = 150


def typeset_in_batches(jobs: list[Job], theme: ThemeData, scratch: Path, progress: Progress | None) -> None:
    def load_pypdf() -> None:
        """That takes a tenth of a small print, so it is done while the workers are busy."""
        if any(job.sides for job in jobs):
            import_module("pypdf")

    batches = {job: list(_batches(job)) for job in jobs}
    typeset([batch for each in batches.values() for batch in each], theme, scratch, progress, load_pypdf)
    for job, each in batches.items():
        job.overflows = [overflow for batch in each for overflow in batch.overflows]
        if job.sides and not job.overflows:
            (name,) = job.names
            job.files = {name: _finished_pdf([batch.files[name] for batch in each], job.sides)}


def _batches(job: Job) -> Iterator[Job]:
    if job.template != "sheets" or not job.sides or len(job.data["pieces"]) <= CARDS_IN_A_BATCH:
        yield job
        return
    groups: list[tuple[list[Page], set[str]]] = [([], set())]
    for page in job.data["pages"]:
        keys = {face.key for face in page.faces}
        if len(groups[-1][1] | keys) > CARDS_IN_A_BATCH:
            groups.append(([], set()))
        groups[-1][0].append(page)
        groups[-1][1].update(keys)
    for pages, keys in groups:
        pieces = [piece for piece in job.data["pieces"] if piece["key"] in keys]
        yield replace(job, data=job.data | {"pages": pages, "pieces": pieces})


def _finished_pdf(batches: list[Path], sides: Sides) -> Path:
    from authoring.render.print.pdf_files import joined, saved

    writer = joined(batches)
    # Its properties are made at run time, and have no types.
    preferences: Any = writer.create_viewer_preferences()
    preferences.print_scaling, preferences.duplex = "/None", sides.value
    return saved(writer, batches[0].with_suffix(".finished"))
