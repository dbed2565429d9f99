"""Where faces and marks lie on a sheet."""

from itertools import product

import pytest

from authoring import PrintOptions
from authoring.render.print.imposition import home_pages
from authoring.render.print.options import FLIPS, INCH, LAYOUTS, PAPERS
from authoring.render.print.pieces import Piece

INCHES = [(1.75, 2.5), (2.25, 3.5), (2.5, 3.5), (2.75, 4.75), (3.5, 5.5)]
SIZES = [(width * INCH, height * INCH) for width, height in INCHES] + list(product(range(40, 96, 5), range(40, 181, 7)))


def pages_of(size, count, **options):
    pieces = [Piece(f"card:{number}", "card", str(number), 1, size, {}, None) for number in range(count)]
    return home_pages(pieces, PrintOptions(**options))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_mark_comes_in_to_where_a_printer_prints_and_stays_off_the_cards(paper, layout):
    for size in SIZES:
        page = pages_of(size, 30, paper=paper, layout=layout)[0]
        assert len(page.cuts) >= 8
        for x, y, to_x, to_y in page.cuts + page.folds:
            along = int(x == to_x)
            outer, inner = sorted(min(end, page.size[along] - end) for end in ((x, to_x), (y, to_y))[along])
            first_card = min((face.x, face.y)[along] for face in page.faces)
            assert outer > 2.99 and 8.49 < inner < first_card, size


@pytest.mark.parametrize("flip", FLIPS)
def test_a_backs_bleed_lies_behind_its_fronts(flip):
    """These cards touch, so each has bleed only on its outer sides."""
    size = (63.5, 88.9)

    def covered(face):
        left, top, right, bottom = face.bleed
        return face.x - left, face.y - top, face.x + size[0] + right, face.y + size[1] + bottom

    fronts, backs = pages_of(size, 8, flip=flip)
    width, height = fronts.size
    assert fronts.faces[0].bleed[0] > fronts.faces[0].bleed[2] and fronts.faces[0].bleed[1] != fronts.faces[0].bleed[3]
    for front, back in zip(fronts.faces, backs.faces, strict=True):
        left, top, right, bottom = covered(front)
        mirrored = {
            "long": (width - right, top, width - left, bottom),
            "short": (left, height - bottom, right, height - top),
        }
        assert covered(back) == pytest.approx(mirrored[flip])
