"""One card as pictures, just as it would be printed."""

from dataclasses import dataclass

from authoring.base.records import as_bytes
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Game
from authoring.render.print.options import PrintOptions
from authoring.render.print.printer import print_game
from authoring.render.print.targets import FURTHER_COPY
from authoring.render.print.typeset import scratch_folder


@dataclass
class CardPreview:
    """`faces` are PNGs, each front before its back. There are none if a finding stops the card from printing."""

    faces: list[bytes]
    findings: list[Finding]


def preview_card(game: Game, card: Card) -> CardPreview:
    """The game must be sound enough to print. Nothing is written outside a scratch folder."""
    options = PrintOptions(target="png", cards=(card.key,))
    with scratch_folder() as scratch:
        try:
            printed = print_game(game, scratch, options, scratch, None)
        except FaultsError as error:
            return CardPreview([], error.findings)
        names = [name for name in printed.files if name.endswith(".png") and FURTHER_COPY not in name]
        faces = [as_bytes(printed.files[name]) for name in names]
    return CardPreview(faces, printed.findings)
