"""Colours and fonts, as the templates take them."""

import re
from typing import Any

from authoring.language.game import Game
from authoring.render.print.assets import Assets

_CHAPTER_COLOURS = ("#1f4a4f", "#7a2e2a", "#3d4f27", "#4a3560", "#7a4a12", "#33393f")
_COLOURS = {
    "ink": "#221e1b",
    "paper": "#fbf5e6",
    "starter_kit": "#1d56a8",
    "danger": "#a8321f",
    "psychic": "#5a3d8f",
    "goal": "#25643a",
}
_ENTRY = "/templates/themes/classic/theme.typ"
BUILT_IN_FONT = "Libertinus Serif"


def plain_theme(language: str = "en") -> dict[str, Any]:
    code, *rest = re.split("[-_]", language.lower())
    region = next((part for part in rest if len(part) == 2 and part.isalpha()), None)
    fonts = {"text_fonts": [BUILT_IN_FONT], "heading_fonts": [BUILT_IN_FONT]}
    return _COLOURS | fonts | {"language": code, "region": region, "low_ink": False, "entry": _ENTRY}


def game_theme(game: Game, assets: Assets, low_ink: bool, in_book: bool = False) -> dict[str, Any]:
    text, headings = assets.families(game.look.text_fonts), assets.families(game.look.heading_fonts)
    fonts = {"text_fonts": [*text, BUILT_IN_FONT], "heading_fonts": [*headings, *text, BUILT_IN_FONT]}
    paper = {"paper": "#ffffff"} if low_ink or in_book else {}
    paper |= dict.fromkeys(("ink", "danger", "psychic", "goal"), "#000000") if in_book else {}
    return plain_theme(game.language) | dict(game.look.colours) | fonts | paper | {"low_ink": low_ink}


def chapter_colour(game: Game, chapter: int) -> str:
    if chapter == 0:
        return game.look.colours.get("starter_kit", _COLOURS["starter_kit"])
    colours = game.look.chapter_colours or _CHAPTER_COLOURS
    return colours[(chapter - 1) % len(colours)]
