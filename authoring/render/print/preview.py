"""One card as pictures, just as it would be printed."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Game
from authoring.render.print.options import PrintOptions
from authoring.render.print.printer import print_game
from authoring.render.print.typeset import scratch_folder


@dataclass
class CardPreview:
    """`faces` are PNGs, each front before its back. There are none if a finding stops the card from printing."""

    faces: list[bytes]
    findings: list[Finding]


def preview_card(game: Game, card: Card, width: int | None = None, printed_in: Path | None = None) -> CardPreview:
    """The game must be sound enough to print. Nothing is written outside a scratch folder.

    Faces are at 300 dpi, or `width` pixels wide. Word ids get the numbers of the last print into `printed_in`.
    """
    options = PrintOptions(target="png", cards=(card.key,))
    with scratch_folder() as scratch:
        try:
            printed = print_game(game, printed_in or scratch, options, scratch, None)
        except FaultsError as error:
            return CardPreview([], error.findings)
        files = (content for name, content in printed.files.items() if name.endswith(".png"))
        faces = [content.read_bytes() if isinstance(content, Path) else content for content in files]
    return CardPreview([_scaled(face, width) for face in faces] if width else faces, printed.findings)


def _scaled(png: bytes, width: int) -> bytes:
    from PIL import Image

    scaled = BytesIO()
    with Image.open(BytesIO(png)) as face:
        face.resize((width, round(face.height * width / face.width)), Image.Resampling.LANCZOS).save(scaled, "PNG")
    return scaled.getvalue()
