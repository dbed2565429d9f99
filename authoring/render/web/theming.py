"""The playable page's share of the theme: its colours, type and corners, as CSS."""

import base64
import re

from authoring.language.game import Game
from authoring.language.theme_names import BUILT_IN
from authoring.render.print.theme import chapter_colour, colours
from authoring.render.print.theme_fonts import PACKAGED, PackagedFont, Style
from authoring.render.print.themes import built_in, theme_of

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_FACES: dict[Style, str] = {"Regular": "", "Bold": "font-weight: 700;", "Italic": "font-style: italic;"}
_OUTLINED = "main .card.card { --chapter: var(--paper); --on-chapter: var(--on-paper); box-shadow: 0 0 0 1px; }"
_LIGHTEST_UNDER_PALE_TEXT = 0.62


def theme_css(game: Game) -> str:
    """Only packaged fonts are put in the page, since the licence of a game's own may not allow it."""
    theme, chosen = theme_of(game), colours(game)
    text, headings, numbers = (
        next((PACKAGED[name.value] for name in names if name.value in PACKAGED), None) for names in theme.fonts.values()
    )
    roles = {"text": text, "heading": headings or text, "number": numbers or headings or text}
    always = {f"{role}-font": f'"{font.name}", Georgia, serif' for role, font in roles.items() if font}
    always |= {"control-font": f'"{text.name}", system-ui, sans-serif'} if text else {}
    always |= {"corner": f"{theme.corners}px", "heading-case": "uppercase" if theme.capitals else "none"}
    light: dict[str, str] = {}
    first = chapter_colour(game, 1)
    default = built_in(BUILT_IN[0])
    is_recoloured = (chosen, first) != (default.colours, default.chapter_colours[0])
    if is_recoloured and all(map(_COLOUR.fullmatch, (*chosen.values(), first))):
        light = {"paper": chosen["paper"], "on-paper": chosen["ink"]}
        # The page around the cards is pale, so only dark colours can be used on it.
        around = {"accent": first, "error": chosen["danger"], "psychic": chosen["psychic"], "good": chosen["goal"]}
        light |= {name: colour for name, colour in around.items() if is_dark(colour)}
        light |= {} if is_dark(chosen["paper"]) else {"page": f"color-mix(in srgb, {chosen['paper']} 45%, #f4f4f4)"}
        always["clue"] = chosen["psychic"] if is_dark(chosen["psychic"]) else default.colours["psychic"]
    faces = "".join(_font_faces(font) for font in dict.fromkeys(roles.values()) if font)
    outline = _OUTLINED if theme.low_ink else ""
    in_light = f"@media not (prefers-color-scheme: dark) {{ {_variables(light)} }}"
    return f"{faces}{_variables(always)}\n{in_light}\n{outline}"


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
