"""Draws the manual's picture of the same cards in every theme. Run it through `make pictures`."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from PIL import Image, ImageDraw, ImageFont

from authoring import PrintOptions, print_cards
from authoring.language.theme_names import BUILT_IN
from authoring.render.print.theme_fonts import PACKAGED

_CARDS = ("1", "5", "clue:12")
_ROWS = (("card-001-front", "card-005-back"), ("clue-012-front", "clue-012-back"))
# In the pixels of the faces, which are at 300 dpi. The picture is scaled down last.
_GAP, _BETWEEN_THEMES, _CAPTION, _CORNER = 40, 150, 190, 36
_WIDTH, _GROUND, _INK = 1760, "#dfdcd5", "#26231f"


def _faces(sample: Path, theme: str) -> list[list[Image.Image]]:
    with TemporaryDirectory() as scratch:
        main, output = shutil.copytree(sample, Path(scratch, "game")) / "game.yaml", Path(scratch, "faces")
        game = yaml.safe_load(main.read_bytes())
        game.setdefault("print", {})["theme"] = theme
        main.write_text(yaml.safe_dump(game), encoding="utf-8")
        print_cards(main, output, PrintOptions(target="png", cards=_CARDS))
        return [[Image.open(output / f"{name}.png").convert("RGB") for name in row] for row in _ROWS]


def _column(theme: str, rows: list[list[Image.Image]]) -> Image.Image:
    width = 2 * rows[0][0].width + _GAP
    column = Image.new("RGB", (width, _CAPTION + sum(row[0].height + _GAP for row in rows)), _GROUND)
    font = ImageFont.truetype(PACKAGED["Barlow"].file("Bold"), 105)
    ImageDraw.Draw(column).text((width / 2, _CAPTION / 2), theme, _INK, font, "mm")
    top = _CAPTION
    for first, second in rows:
        for face, left in ((first, (width - _GAP) // 2 - first.width), (second, (width + _GAP) // 2)):
            cut = Image.new("L", face.size)
            ImageDraw.Draw(cut).rounded_rectangle((0, 0, *face.size), _CORNER, "white")
            column.paste(face, (left, top), cut)
        top += first.height + _GAP
    return column


def main(sample: Path, output: Path) -> None:
    columns = [_column(theme, _faces(sample, theme)) for theme in BUILT_IN]
    pitch = columns[0].width + _BETWEEN_THEMES
    picture = Image.new("RGB", (pitch * len(columns), columns[0].height + _GAP), _GROUND)
    for index, column in enumerate(columns):
        picture.paste(column, (_BETWEEN_THEMES // 2 + index * pitch, 0))
    picture.thumbnail((_WIDTH, _WIDTH), Image.Resampling.LANCZOS)
    picture.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2, dither=Image.Dither.NONE).save(output, optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
