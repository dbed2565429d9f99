"""Draws the README's pictures of printed sheets and of the report. Run it through `make pictures`."""

import io
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

from authoring import PrintOptions, build

# Each is the first page of its file that has these words: story cards, the heroes, and the rulebook.
_SHEETS = (("chapter-1.pdf", ""), ("chapter-1.pdf", "Kip Lazarus"), ("rules.pdf", ""))
_OPEN_CARD = "card:office"
_GAP, _GROUND = 12, "#dfdcd5"


def _sheet(file: Path, words: str) -> Image.Image:
    pages = pypdfium2.PdfDocument(file)
    page = next(page for page in pages if words.upper() in page.get_textpage().get_text_bounded())
    return page.render(scale=0.9).to_pil()


def _sheets(built: Path) -> Image.Image:
    sheets = [_sheet(built / name, words) for name, words in _SHEETS]
    pitch = sheets[0].width + _GAP
    picture = Image.new("RGB", (pitch * len(sheets) + _GAP, sheets[0].height + 2 * _GAP), _GROUND)
    for index, sheet in enumerate(sheets):
        picture.paste(sheet, (_GAP + index * pitch, _GAP))
    return picture


def _report(built: Path) -> Image.Image:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1300, "height": 800}, reduced_motion="reduce", offline=True)
        page.goto(f"{(built / 'index.html').as_uri()}#card={_OPEN_CARD}")
        return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def main(sample: Path, output: Path) -> None:
    with TemporaryDirectory() as scratch:
        built = Path(scratch, "built")
        build(shutil.copytree(sample, Path(scratch, "game")), built, PrintOptions(upright=True))
        for name, picture in (("sheets.png", _sheets(built)), ("report.png", _report(built))):
            few_colours = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
            few_colours.save(output / name, optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
