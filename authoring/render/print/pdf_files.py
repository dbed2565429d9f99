"""Opens typst's PDFs to be changed, and saves them."""

from collections.abc import Sequence
from pathlib import Path

from pypdf import PdfReader, PdfWriter


def joined(parts: Sequence[Path]) -> PdfWriter:
    """The pages of all the parts. The first gives the title and the language."""
    writer = PdfWriter(clone_from=parts[0], keep_initial_header=True)
    for part in parts[1:]:
        # It would give the first part's count of pages.
        writer.root_object.pop("/Metadata", None)
        for page in PdfReader(part).pages:
            writer.add_page(page)
    return writer


def saved(writer: PdfWriter, path: Path) -> Path:
    # Given a path, pypdf has no buffer, and calls the system for each word.
    with path.open("wb") as file:
        writer.write(file)
    return path
