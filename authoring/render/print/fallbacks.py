"""The fonts that supply what a game's main ones lack, such as emoji."""

import unicodedata
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst

_EMOJI = "Noto Emoji"
_FEWEST_IN_AN_ALPHABET, _FIRST_PICTURE = 20, 0x2190


def font_folders(scratch: Path) -> list[str]:
    """The game's fonts, then Noto's for emoji, symbols and some twenty scripts."""
    return [str(scratch / "fonts"), str(files("manimgx_fonts"))]


def with_fallbacks(theme: dict[str, Any], named: list[str], scratch: Path) -> dict[str, Any]:
    """An emoji font has digits and spaces of its own, so it goes behind the main fonts wherever it was named."""
    wanted = {*theme["text_fonts"], *theme["heading_fonts"]}
    own = typst.Fonts(False, False, [str(scratch / "fonts")]).fonts()
    pictures = {font.family for font in own if font.family in wanted and _is_pictures(font.path, font.index)}

    def ordered(families: list[str]) -> list[str]:
        return list(dict.fromkeys([*sorted(families, key=pictures.__contains__), *named, _EMOJI]))

    return theme | {key: ordered(theme[key]) for key in ("text_fonts", "heading_fonts", "number_fonts")}


def _is_pictures(path: str | None, index: int) -> bool:
    """Whether a font has pictures and no alphabet."""
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            codes = list(font.getBestCmap() or ())
    # fontTools raises errors of many kinds for a font that is odd, but that typst can use.
    except Exception:
        return False
    kinds = [(code, unicodedata.category(chr(code))) for code in codes if code <= 0x10FFFF]
    has_pictures = any(kind == "So" and code >= _FIRST_PICTURE for code, kind in kinds)
    return has_pictures and sum(kind[0] == "L" for _, kind in kinds) < _FEWEST_IN_AN_ALPHABET
