"""The playable page's share of the theme: its colours, type and corners, as CSS."""

import base64
import re

from authoring.base.spans import Written
from authoring.language.game import Game
from authoring.language.theme_names import BUILT_IN
from authoring.render.print.theme_data import chapter_colour, colours
from authoring.render.print.theme_fonts import PACKAGED, PackagedFont, Style
from authoring.render.print.themes import FONT_ROLES, built_in, theme_of

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_FACES: dict[Style, str] = {"Regular": "", "Bold": "font-weight: 700;", "Italic": "font-style: italic;"}
_OUTLINED = "main .card.card { --chapter: var(--paper); --on-chapter: var(--on-paper); box-shadow: 0 0 0 1px; }"
_LIGHTEST_UNDER_PALE_TEXT = 0.62


def theme_css(game: Game) -> str:
    """Only packaged fonts are put in the page, since the licence of a game's own may not allow it."""
    theme = theme_of(game)
    text, headings, numbers = (_first_packaged(theme.fonts[role]) for role in FONT_ROLES)
    roles = {"text": text, "heading": headings or text, "number": numbers or headings or text}
    always = {f"{role}-font": f'"{font.name}", Georgia, serif' for role, font in roles.items() if font}
    if text:
        always["control-font"] = f'"{text.name}", system-ui, sans-serif'
    always |= {"corner": f"{theme.corners}px", "heading-case": "uppercase" if theme.capitals else "none"}
    light: dict[str, str] = {}
    chosen, accent, default = colours(game), chapter_colour(game, 1), built_in(BUILT_IN[0])
    is_recoloured = (chosen, accent) != (default.colours, default.chapter_colours[0])
    if is_recoloured and all(map(_COLOUR.fullmatch, (*chosen.values(), accent))):
        light = _light_colours(chosen, accent)
        always["clue"] = chosen["psychic"] if is_dark(chosen["psychic"]) else default.colours["psychic"]
    faces = "".join(_font_faces(font) for font in dict.fromkeys(roles.values()) if font)
    outline = _OUTLINED if theme.low_ink else ""
    in_light = f"@media not (prefers-color-scheme: dark) {{ {_variables(light)} }}"
    return f"{faces}{_variables(always)}\n{in_light}\n{outline}"


def _first_packaged(names: list[Written]) -> PackagedFont | None:
    return next((PACKAGED[name.value] for name in names if name.value in PACKAGED), None)


def _light_colours(chosen: dict[str, str], accent: str) -> dict[str, str]:
    light = {"paper": chosen["paper"], "on-paper": chosen["ink"]}
    # The page around the cards is pale, so only dark colours can be used on it.
    around = {"accent": accent, "error": chosen["danger"], "psychic": chosen["psychic"], "good": chosen["goal"]}
    light |= {name: colour for name, colour in around.items() if is_dark(colour)}
    if not is_dark(chosen["paper"]):
        light["page"] = f"color-mix(in srgb, {chosen['paper']} 45%, #f4f4f4)"
    return light


def is_dark(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue < _LIGHTEST_UNDER_PALE_TEXT * 255


def _variables(values: dict[str, str]) -> str:
    return f":root {{ {' '.join(f'--{name}: {value};' for name, value in values.items())} }}"


def _font_faces(font: PackagedFont) -> str:
    """A family with one upright face has it for every weight, so that the browser doesn't thicken it."""
    styles = [style for style in _FACES if style in font.styles]
    return "".join(
        f'@font-face {{ font-family: "{font.name}"; {_FACES[style] if styles[1:] else "font-weight: 100 900;"}'
        f" src: url(data:font/ttf;base64,{base64.b64encode(font.file(style).read_bytes()).decode()}); }}\n"
        for style in styles
    )
