"""The fonts that supply what a game's main ones lack, and how emphasis is kept where a font has no face for it.

Typst neither thickens nor slants a font by itself: without a bold or italic face it sets the regular one.
"""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import typst

from authoring.render.print.jobs import ThemeData
from authoring.render.print.theme_fonts import BUILT_IN_FONT, package_folder

_EMOJI = "Noto Emoji"
_FEWEST_IN_AN_ALPHABET, _FIRST_PICTURE = 20, 0x2190
_REGULAR, _LIGHTEST_BOLD = 400, 600
# Latin, Greek and Cyrillic, with punctuation and signs: the scripts that have italics.
_EUROPEAN = {*range(0x530), *range(0x1D00, 0x2C00)}
_HEBREW = set(range(0x590, 0x600))
# Noto's other scripts, from Armenian to Khmer, which it has in bold but not in italic.
_NOTO_UPRIGHT = set(range(0x530, 0x1800))


@dataclass
class _Face:
    """One face in a font file. A variable one has a range of weights, and may be both upright and italic."""

    characters: set[int]
    weight: int
    heaviest: int
    can_be_upright: bool
    can_be_italic: bool


def font_folders(scratch: Path) -> list[str]:
    """The game's fonts, then Noto's for emoji, symbols and some twenty scripts."""
    return [str(scratch / "fonts"), str(package_folder("manimgx-fonts"))]


def with_fallbacks(theme: ThemeData, named: list[str], scratch: Path) -> ThemeData:
    """The theme with the `named` families after its own, and with the emphasis that kit.typ must imitate."""
    families: dict[str, list[_Face]] = defaultdict(list)
    for font in typst.Fonts(False, False, [str(scratch / "fonts")]).fonts():
        families[font.family].append(_read_face(font))
    # An emoji font has digits and spaces of its own, so it goes behind the main fonts wherever it was named.
    pictures = {name for name, faces in families.items() if _is_pictures(faces[0])}
    theme = theme.copy()
    for role in ("text_fonts", "heading_fonts", "number_fonts"):
        theme[role] = list(dict.fromkeys([*sorted(theme[role], key=lambda name: name in pictures), *named, _EMOJI]))
    lettered = [name for name in theme["text_fonts"] if name not in pictures]
    theme["imitated"] = _imitated(lettered, families, theme["right_to_left"])
    return theme


def _read_face(font: Any) -> _Face:
    from fontTools.ttLib import TTFont

    is_italic = font.style != "normal"
    face = _Face(set(), font.weight, font.weight, not is_italic, is_italic)
    try:
        with TTFont(font.path, fontNumber=font.index, lazy=True) as file:
            face.characters = {code for code in file.getBestCmap() or () if code <= 0x10FFFF}
            if "fvar" in file:
                for axis in file["fvar"].axes:
                    if axis.axisTag == "wght":
                        face.weight, face.heaviest = max(axis.minValue, _REGULAR), axis.maxValue
                    elif axis.axisTag in ("ital", "slnt"):
                        face.can_be_upright = face.can_be_italic = True
    # fontTools raises errors of many kinds for a font that is odd, but that typst can use.
    except Exception:
        face.characters = _EUROPEAN
    return face


def _is_pictures(face: _Face) -> bool:
    """Whether it has pictures and no alphabet."""
    kinds = {code: unicodedata.category(chr(code)) for code in face.characters}
    has_pictures = any(kind == "So" and code >= _FIRST_PICTURE for code, kind in kinds.items())
    return has_pictures and sum(kind[0] == "L" for kind in kinds.values()) < _FEWEST_IN_AN_ALPHABET


def _imitated(names: list[str], families: dict[str, list[_Face]], right_to_left: bool) -> dict[str, str]:
    """A pattern for the characters that need each imitation. A character comes from the first family that has it."""
    no_bold, no_bold_italic, no_upright, no_italic, taken = (set[int]() for _ in range(5))
    for name in names:
        if name == BUILT_IN_FONT:
            taken |= _EUROPEAN | _HEBREW
        elif name == "Noto Sans" and name not in families:
            taken |= _EUROPEAN
        elif name == "Noto Sans Hebrew" and name not in families:
            no_italic |= _HEBREW - taken
        if faces := families.get(name):
            upright = [face for face in faces if face.can_be_upright]
            italic = [face for face in faces if face.can_be_italic]
            supplied = set().union(*(face.characters for face in upright or italic)) - taken
            taken |= supplied
            if not _has_bold(upright or italic):
                no_bold |= supplied
            if not _has_bold(italic or upright):
                no_bold_italic |= supplied
            if not italic:
                no_italic |= supplied
            if not upright:
                no_upright |= supplied
    no_italic |= _NOTO_UPRIGHT - taken
    # A slanted word is a box, which would put Latin words in the wrong order in a line that runs from the right.
    slanted = set() if right_to_left else no_italic & _EUROPEAN
    underlined = (no_italic - slanted) | no_upright
    sets = {"bold": no_bold, "bold-italic": no_bold_italic, "slanted": slanted, "underlined": underlined}
    return {name: pattern for name, codes in sets.items() if (pattern := _pattern(codes))}


def _has_bold(faces: list[_Face]) -> bool:
    regular = min((face.weight for face in faces), key=lambda weight: abs(weight - _REGULAR))
    heaviest = max(face.heaviest for face in faces)
    return heaviest >= _LIGHTEST_BOLD and heaviest > regular


def _pattern(codes: set[int]) -> str:
    """Matches a run of these, but no space or soft hyphen, so that lines still break there."""
    visible = sorted(code for code in codes if unicodedata.category(chr(code))[0] not in "ZC")
    ranges = []
    for _, group in groupby(enumerate(visible), lambda numbered: numbered[1] - numbered[0]):
        run = [code for _, code in group]
        ranges.append(rf"\x{{{run[0]:x}}}-\x{{{run[-1]:x}}}")
    return f"[{''.join(ranges)}]+" if ranges else ""
