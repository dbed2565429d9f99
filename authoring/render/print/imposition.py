"""Which face goes where on which page. All lengths are millimetres from the page's top left."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.render.print.options import PAPERS, PrintOptions, Size
from authoring.render.print.pieces import Piece

BLEED = 3.0
SIDES = ("front", "back")
# Many printers leave the outer 6 mm blank, so a cut mark comes at least this far in, and the cards begin just past it.
_MARK_REACH, _MARGIN = 8.5, 8.75
# A mark that touches the page's edge makes PDF readers shrink the sheet.
_MARK_CLEARANCE, _MARK_LENGTH = 3.0, 5.0
Stroke = tuple[float, float, float, float]


class Placed(NamedTuple):
    """A face on a page. sheets.typ takes these fields in this order."""

    key: str
    side: str
    x: float
    y: float
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Left, top, right and bottom."""
    turned: bool = False


@dataclass
class Page:
    size: Size
    faces: list[Placed] = field(default_factory=list)
    cuts: list[Stroke] = field(default_factory=list)
    folds: list[Stroke] = field(default_factory=list)


class _Axis(NamedTuple):
    """As many cells as fit along one side of the page, centred, with what bleed there is room for."""

    page: float
    cell: float
    cells: int
    gap: float

    @classmethod
    def fitted(cls, page: float, cell: float) -> "_Axis":
        """Cards touch unless there is room for the whole bleed between them."""
        count = int((page - 2 * _MARGIN) // cell)
        spare = page - 2 * _MARGIN - count * cell
        return cls(page, cell, count, 2 * BLEED if spare >= 2 * BLEED * (count - 1) else 0)

    def start(self, index: int) -> float:
        return (self.page - self.cells * self.cell - (self.cells - 1) * self.gap) / 2 + index * (self.cell + self.gap)

    @property
    def outer_bleed(self) -> float:
        return min(BLEED, (self.start(0) - _MARK_CLEARANCE) / 3)

    def bleeds(self, before: bool, after: bool) -> tuple[float, float]:
        """The bleed on a cell's two sides. `before` and `after` say whether another card is there."""
        inner = self.gap / 2
        return (inner if before else self.outer_bleed), (inner if after else self.outer_bleed)

    def mark_spans(self) -> list[tuple[float, float]]:
        """Where the marks lie along this side, at both its ends. In a narrow margin they run on over the bleed."""
        near = max(self.start(0) - self.outer_bleed - 0.5, _MARK_REACH)
        far = max(near - _MARK_LENGTH, _MARK_CLEARANCE)
        return [(far, near), (self.page - near, self.page - far)]


def home_pages(pieces: list[Piece], options: PrintOptions) -> list[Page]:
    """Each deck begins a sheet, since a sliver of a neighbour's colour would mark the back of a card to shuffle."""
    paper, pages = PAPERS[options.paper], []
    for (_, _, size), group in groupby(pieces, lambda piece: (piece.deck, piece.dealt_from, piece.size)):
        keys = [piece.key for piece in group]
        if options.layout == "fold":
            pages += _folded(keys, size, paper)
        elif options.layout == "single":
            pages += _filled([(key, side) for key in keys for side in SIDES], size, paper)
        else:
            for fronts in _filled([(key, "front") for key in keys], size, paper):
                pages += [fronts, _behind(fronts, size, options)]
    return pages


def _filled(faces: list[tuple[str, str]], cell: Size, paper: Size) -> list[Page]:
    across, down = _Axis.fitted(paper[0], cell[0]), _Axis.fitted(paper[1], cell[1])
    places = across.cells * down.cells
    pages = []
    for first in range(0, len(faces), places):
        page, batch = Page(paper), faces[first : first + places]
        for index, (key, side) in enumerate(batch):
            row, column = divmod(index, across.cells)
            left, right = across.bleeds(column > 0, column + 1 < across.cells and index + 1 < len(batch))
            top, bottom = down.bleeds(row > 0, index + across.cells < len(batch))
            page.faces.append(Placed(key, side, across.start(column), down.start(row), (left, top, right, bottom)))
        xs = {round(face.x + edge, 3) for face in page.faces for edge in (0, cell[0])}
        ys = {round(face.y + edge, 3) for face in page.faces for edge in (0, cell[1])}
        page.cuts += [(x, start, x, end) for x in sorted(xs) for start, end in down.mark_spans()]
        page.cuts += [(start, y, end, y) for y in sorted(ys) for start, end in across.mark_spans()]
        pages.append(page)
    return pages


def _behind(front: Page, size: Size, options: PrintOptions) -> Page:
    """Places are mirrored about the page's centre, so a part-filled sheet keeps its gaps. Cut by the front's marks."""
    back, (right, down) = Page(front.size), options.back_offset
    for face in front.faces:
        left_bleed, top_bleed, right_bleed, bottom_bleed = face.bleed
        if options.flip == "long":
            x, y, bleed = front.size[0] - face.x - size[0], face.y, (right_bleed, top_bleed, left_bleed, bottom_bleed)
        else:
            x, y, bleed = face.x, front.size[1] - face.y - size[1], (left_bleed, bottom_bleed, right_bleed, top_bleed)
        back.faces.append(Placed(face.key, "back", x + right, y + down, bleed, turned=options.flip == "short"))
    return back


def _folded(keys: list[str], size: Size, paper: Size) -> list[Page]:
    """Front and back side by side, on whichever way up the paper holds more."""
    pair = (2 * size[0], size[1])

    def holds(paper: Size) -> int:
        return _Axis.fitted(paper[0], pair[0]).cells * _Axis.fitted(paper[1], pair[1]).cells

    paper = max(paper, paper[::-1], key=holds)
    if not holds(paper):
        raise StorydeckError(
            f"Cards of {size[0]:g} × {size[1]:g} mm are too large to fold from this paper. Use another layout."
        )
    pages = _filled([(key, "front") for key in keys], pair, paper)
    for page in pages:
        pairs, page.faces = page.faces, []
        for each in pairs:
            left, top, right, bottom = each.bleed
            page.faces.append(each._replace(bleed=(left, top, 0, bottom)))
            page.faces.append(Placed(each.key, "back", each.x + size[0], each.y, (0, top, right, bottom)))
        spans = _Axis.fitted(paper[1], pair[1]).mark_spans()
        page.folds = [(x, start, x, end) for x in sorted({each.x + size[0] for each in pairs}) for start, end in spans]
    return pages


def single_faces(pieces: list[Piece], bleed: float) -> list[Page]:
    """A page for each face: the front of a card, then its back."""
    return [
        Page(
            (piece.size[0] + 2 * bleed, piece.size[1] + 2 * bleed),
            [Placed(piece.key, side, bleed, bleed, (bleed, bleed, bleed, bleed))],
        )
        for piece in pieces
        for side in SIDES
    ]
