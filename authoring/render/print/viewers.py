"""Asks a PDF's viewer to print it at true size, and on the right sides of the paper. Typst has no setting for it."""

import re
from typing import Literal

from authoring.render.print.jobs import Job

Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]
_FLIPS: dict[str, Duplex] = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def at_true_size(job: Job, flip: str | None) -> Job:
    """Marks a job to be flipped on that edge, or with None to be printed on one side."""
    job.data["duplex"] = _FLIPS[flip] if flip else "Simplex"
    return job


def add_print_preferences(jobs: list[Job]) -> None:
    for job in jobs:
        for path in job.files.values() if "duplex" in job.data and not job.dpi else ():
            update = _update(path.read_bytes(), job.data["duplex"])
            with path.open("ab") as file:
                file.write(update)


def _update(pdf: bytes, duplex: Duplex) -> bytes:
    """A new version of the catalog, to append (ISO 32000-1, 7.5.6). Typst writes the catalog last, uncompressed."""
    trailer, _, end = pdf[pdf.rindex(b"trailer") :].partition(b"startxref")
    number = int(trailer.partition(b"/Root")[2].split()[0])
    start = pdf.rindex(b"\n%d 0 obj" % number)
    catalog = re.sub(rb"/ViewerPreferences\s*<<(.*?)>>", b"", pdf[start : pdf.rindex(b"endobj")], flags=re.DOTALL)
    wishes = b"/ViewerPreferences<</PrintScaling/None/Duplex/%s>>" % duplex.encode()
    catalog = catalog.replace(b"<<", b"<<" + wishes, 1) + b"endobj\n"
    table = b"xref\n0 1\n0000000000 65535 f \n%d 1\n%010d 00000 n \n" % (number, len(pdf) + 1)
    trailer = trailer.replace(b"<<", b"<</Prev %d" % int(end.split()[0]), 1)
    return catalog + table + trailer + b"startxref\n%d\n%%%%EOF\n" % (len(pdf) + len(catalog))
