"""The gamebook as a paperback: its pages, and a cover to fit them, by the rules of Amazon's print on demand."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from pypdf import PdfReader

from authoring.base.records import Content
from authoring.language.findings import Finding
from authoring.language.locales import is_right_to_left
from authoring.render.print.gamebook import gamebook_job
from authoring.render.print.jacket import jacket_data
from authoring.render.print.jobs import Job
from authoring.render.print.options import INCH, trim_size
from authoring.render.print.overflow import overflow
from authoring.render.print.pdf_files import joined, saved
from authoring.render.print.prepress import set_boxes
from authoring.render.print.safe_zone import Sides, strays
from authoring.render.print.target import Target
from authoring.render.print.theme_data import in_colour
from authoring.render.print.typeset import typeset

_FEWEST_PAGES, _MOST_PAGES = 24, {"white": 828, "cream": 776}
# A book that is short by more than this would be too much padding.
_MOST_PAGES_OF_NOTES = 8
_FEWEST_PAGES_FOR_SPINE_TEXT = 80
# Inches: the least inner margin of a book of up to so many pages, and what a page adds to the spine.
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
_PAGE_THICKNESS = {"white": 0.002252, "cream": 0.0025}
_OUTER_MARGIN, _BLEED, _SPINE_CLEARANCE = 0.25 * INCH, 0.125 * INCH, 0.0625 * INCH
_USUAL_GUTTER = 19.1
_PAGES, _COVER = "gamebook.pdf", "cover.pdf"


class Paperback(Target):
    def jobs(self) -> Iterator[Job]:
        self._jacket = jacket_data(self.maker, trim_size(self.game), self.options.low_ink)
        self._pages = gamebook_job(self.maker, self.pieces, self.options.isbn)
        padding = {"fewest_pages": _FEWEST_PAGES, "most_notes": _MOST_PAGES_OF_NOTES}
        self._pages.data |= padding | {"gutter": _USUAL_GUTTER}
        yield self._pages

    def finished(self, made: dict[str, Path]) -> Mapping[str, Content]:
        pages = made[_PAGES]
        count = len(PdfReader(pages).pages)
        if _gutter(count) > _USUAL_GUTTER:
            self._pages.data["gutter"] = _gutter(count) + 1
            typeset([self._pages], self.theme, self.scratch)
            pages = self._pages.files[_PAGES]
            count = len(PdfReader(pages).pages)
        self._check_count(count)
        if self.is_preflight:
            self._check_margins(pages, count)
        cover = self._cover(count)
        return {**made, _PAGES: pages, _COVER: cover} if cover else {}

    def _cover(self, count: int) -> Path | None:
        spine = count * _PAGE_THICKNESS[self.game.look.book.paper] * INCH
        data = {"size": trim_size(self.game), "bleed": _BLEED, "spine": spine, "spine_clearance": _SPINE_CLEARANCE}
        data |= {"has_spine_text": count >= _FEWEST_PAGES_FOR_SPINE_TEXT}
        job = Job("book-cover", self._jacket | data, [_COVER])
        typeset([job], in_colour(self.theme, self.game), self.scratch)
        self.findings += [overflow(self.game, {}, what, share) for what, share in job.overflows]
        if job.overflows:
            return None
        if self.is_preflight:
            for stray in strays(job.files[_COVER], _BLEED, lambda _: (_BLEED, _BLEED, _BLEED, _BLEED)):
                self._unsafe(stray.message("the cover"))
        writer = joined([job.files[_COVER]])
        set_boxes(writer, _BLEED)
        self.remarks.append(f"The book has {count} pages, and a spine of {spine:.1f} mm.")
        return saved(writer, job.files[_COVER].with_suffix(".boxed"))

    def _check_count(self, count: int) -> None:
        """A book may be for printing at home, so only a preflight makes a finding of it."""
        most = _MOST_PAGES[self.game.look.book.paper]
        if _FEWEST_PAGES <= count <= most:
            return
        message = f"Print on demand takes {_FEWEST_PAGES} to {most} pages, and this book has {count}"
        if not self.is_preflight:
            self.remarks.append(f"{message}.")
            return
        fix = "Add sections or pictures, or choose a smaller `print: book: trim:` in game.yaml."
        if count > most:
            fix = "Choose a larger `print: book: trim:` in game.yaml, or make two books of it."
        self.findings.append(Finding("page-count", message, self.game.span, fix))

    def _check_margins(self, pages: Path, count: int) -> None:
        def margins(page: int) -> Sides:
            is_bound_on_the_left = (page % 2 == 0) != is_right_to_left(self.game.language)
            if is_bound_on_the_left:
                return _gutter(count), _OUTER_MARGIN, _OUTER_MARGIN, _OUTER_MARGIN
            return _OUTER_MARGIN, _OUTER_MARGIN, _gutter(count), _OUTER_MARGIN

        for stray in strays(pages, 0, margins):
            self._unsafe(stray.message(f"page {stray.page + 1} of the book"))

    def _unsafe(self, message: str) -> None:
        fix = "Shorten or break what is too wide, or choose a larger `print: book: trim:` in game.yaml."
        self.findings.append(Finding("unsafe-text", message, self.game.span, fix))


def _gutter(count: int) -> float:
    return next((inches for most, inches in _GUTTERS.items() if count <= most), max(_GUTTERS.values())) * INCH
