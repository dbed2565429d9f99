"""Typesets a long PDF of cards in batches and joins them, since typst holds a whole job in memory."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from authoring.base.progress import Progress
from authoring.render.print.imposition import Page
from authoring.render.print.jobs import Job
from authoring.render.print.typeset import typeset
from authoring.render.print.viewers import add_print_preferences

CARDS_IN_A_BATCH = 150


def typeset_in_batches(jobs: list[Job], theme: dict[str, Any], scratch: Path, progress: Progress | None) -> None:
    batches = {job: list(_batches(job)) for job in jobs}
    every = [batch for each in batches.values() for batch in each]
    typeset(every, theme, scratch, progress)
    add_print_preferences(every)
    for job, each in batches.items():
        if each != [job]:
            job.overflows = [overflow for batch in each for overflow in batch.overflows]
            if all(batch.files for batch in each):
                job.files = {job.names[0]: _joined([batch.files[job.names[0]] for batch in each])}


def _batches(job: Job) -> Iterator[Job]:
    if job.template != "sheets" or job.dpi or len(job.data["pieces"]) <= CARDS_IN_A_BATCH:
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


def _joined(paths: list[Path]) -> Path:
    """The first gives the title, the language and the wishes for the printer."""
    from pypdf import PdfReader, PdfWriter

    writer, joined = PdfWriter(clone_from=paths[0], keep_initial_header=True), paths[0].with_suffix(".joined")
    for path in paths[1:]:
        for page in PdfReader(path).pages:
            writer.add_page(page)
    # It would give the first batch's count of pages.
    writer.root_object.pop("/Metadata", None)
    writer.write(joined)
    return joined
