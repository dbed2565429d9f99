"""Makes typeset pages into a PDF for a printer: with trim and bleed boxes, and in its inks."""

from collections.abc import Sequence
from pathlib import Path

from pypdf import PdfWriter
from pypdf.generic import RectangleObject

from authoring.render.print.inks import Profile, Separation
from authoring.render.print.options import POINTS_IN_A_MM, PrintOptions
from authoring.render.print.pdf_files import joined, saved


class Prepress:
    """Raises StorydeckError for a profile that can't be used."""

    def __init__(self, options: PrintOptions) -> None:
        self.bleed = options.bleed
        self.profile = Profile(Path(options.profile)) if options.profile else None
        self._with_rgb: list[str] = []

    def pdf(self, name: str, parts: Sequence[Path], has_bleed: bool = True) -> Path:
        """Joins the parts. Pages that come with no bleed are white at their edges, and are made larger."""
        writer = joined(parts)
        set_boxes(writer, self.bleed, has_bleed)
        if Separation(writer, self.profile).keeps_rgb:
            self._with_rgb.append(name)
        return saved(writer, parts[0].with_suffix(".press"))

    @property
    def colours(self) -> str:
        if not self.profile:
            return "sRGB"
        if self._with_rgb:
            return f"CMYK for {self.profile.name}, but for repeating gradients in {', '.join(self._with_rgb)}"
        return f"CMYK for {self.profile.name}"

    @property
    def remarks(self) -> list[str]:
        if not self.profile:
            return ["The colours are sRGB. For CMYK, name your printer's ICC profile with --profile."]
        return [f"The colours are {self.colours}, which stay in sRGB."] if self._with_rgb else []


def set_boxes(writer: PdfWriter, bleed: float, has_bleed: bool = True) -> None:
    points = bleed * POINTS_IN_A_MM
    for page in writer.pages:
        whole = page.mediabox if has_bleed else _grown(page.mediabox, points)
        page.mediabox, page.bleedbox, page.trimbox = whole, whole, _grown(whole, -points)
        page.pop("/Annots", None)


def _grown(box: RectangleObject, by: float) -> RectangleObject:
    return RectangleObject((box.left - by, box.bottom - by, box.right + by, box.top + by))
