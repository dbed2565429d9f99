"""The theme with the game's own colours, fonts, art and icons, as the templates take it."""

import json
import re
from typing import Any

from authoring.base.records import digest
from authoring.base.spans import Written
from authoring.base.words import brief, did_you_mean, listed
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Game
from authoring.language.locales import is_right_to_left
from authoring.language.theme_names import BUILT_IN, ENTRY, OWN_FOLDER
from authoring.language.wording.singular import singular
from authoring.render.print.assets import Assets
from authoring.render.print.card_view import CARD_VIEW
from authoring.render.print.options import card_size
from authoring.render.print.own_theme import IN_SCRATCH, own_files
from authoring.render.print.theme_fonts import BUILT_IN_FONT, OTHER_SCRIPTS, PACKAGED
from authoring.render.print.themes import FONT_ROLES, Theme, built_in, theme_of

_ICON_SIZE, _TITLE_ART_SIZE = (8, 8), (114, 90)


def plain_theme(language: str = "en") -> dict[str, Any]:
    code, *rest = re.split("[-_]", language.lower())
    region = next((part for part in rest if len(part) == 2 and part.isalpha()), None)
    return {
        **built_in(BUILT_IN[0]).colours,
        **{key: [BUILT_IN_FONT] for key in ("text_fonts", "heading_fonts", "number_fonts")},
        "card_view": CARD_VIEW,
        "entry": f"/templates/themes/{BUILT_IN[0]}/{ENTRY}",
        "is_own": False,
        "language": code,
        "region": region,
        "right_to_left": is_right_to_left(language),
        "low_ink": False,
        "art": {},
        "icons": {},
        "counter_icons": {},
        "imitated": {},
        "fingerprint": "",
    }


def game_theme(game: Game, assets: Assets, low_ink: bool, in_book: bool = False) -> dict[str, Any]:
    """Puts what the theme needs in the scratch folder. `fingerprint` changes with anything here but colours."""
    theme = theme_of(game)
    if theme.faults:
        raise FaultsError(theme.faults)
    files = own_files(game, theme) if theme.is_own else {}
    assets.add_folder(IN_SCRATCH, files)
    art = {} if low_ink and not in_book else _art(game, assets, in_book)
    icons = {name: icon for name, file in game.look.icons.items() if (icon := assets.icon(file, _ICON_SIZE))}
    made = {
        "entry": f"/{IN_SCRATCH}/{ENTRY}" if theme.is_own else f"/templates/themes/{theme.name}/{ENTRY}",
        "art": art,
        "icons": icons,
        "counter_icons": {
            label: name
            for name, counter in game.counters.items()
            if name in icons
            for label in (singular(counter.label), counter.label)
        },
    }
    data = plain_theme(game.language)
    if any(data[key] != value for key, value in made.items()):
        data["fingerprint"] = digest(json.dumps([made, {name: digest(each) for name, each in files.items()}]).encode())
    data |= made | colours(game) | _fonts(game, theme, assets, list(files))
    data |= {"paper": "#ffffff"} if low_ink or in_book else {}
    data |= dict.fromkeys(("ink", "danger", "psychic", "goal"), "#000000") if in_book else {}
    return data | {"low_ink": low_ink or theme.low_ink, "is_own": theme.is_own}


def colours(game: Game) -> dict[str, str]:
    return theme_of(game).colours | dict(game.look.colours)


def chapter_colour(game: Game, chapter: int) -> str:
    if chapter == 0:
        return colours(game)["starter_kit"]
    chapters = game.look.chapter_colours or theme_of(game).chapter_colours
    return chapters[(chapter - 1) % len(chapters)]


def _art(game: Game, assets: Assets, in_book: bool) -> dict[str, str]:
    art = {}
    for place, file in game.look.art.items():
        if (place == "title") == in_book:
            size = _TITLE_ART_SIZE if in_book else card_size(game, "clue" if place.startswith("clue") else "card")
            if path := assets.picture(file, size, fills=not in_book):
                art[place] = path
    used = {each.value for each in game.art_files}
    for file in game.look.full_bleed:
        if file.value not in used:
            fix = did_you_mean(file.value, used, "Write it just as a card's `art` does, or remove it.")
            assets.findings.append(Finding("bad-art", f"No card has {brief(file.value)} as its art", file.span, fix))
    return art


def _fonts(game: Game, theme: Theme, assets: Assets, files: list[str]) -> dict[str, list[str]]:
    """The game's own fonts go before the theme's, and a role falls back on the one before it."""
    blame = game.look.theme.span if game.look.theme else game.span
    font_files = [name for name in files if name.lower().endswith((".ttf", ".otf"))]
    brought = assets.families([Written(f"{OWN_FOLDER}/{theme.name}/{name}", blame) for name in font_files])

    def family(name: Written) -> str:
        if font := PACKAGED.get(name.value):
            for style in font.styles:
                assets.add_font(font.file(style).read_bytes())
            return font.family
        known = [*brought, BUILT_IN_FONT, *PACKAGED, *OTHER_SCRIPTS]
        if name.value not in known:
            fix = did_you_mean(name.value, known, f"Put its file in the theme's folder, or use {listed(known, 'or')}.")
            raise FaultsError([Finding("bad-theme", f"There is no font `{brief(name.value)}`", name.span, fix)])
        return name.value

    text, headings, numbers = ([family(name) for name in theme.fonts[role]] for role in FONT_ROLES)
    own_text, own_headings = assets.families(game.look.text_fonts), assets.families(game.look.heading_fonts)
    text = [*own_text, *text, BUILT_IN_FONT]
    lists = {
        "text_fonts": text,
        "heading_fonts": [*own_headings, *headings, *text],
        "number_fonts": [*own_headings, *numbers, *headings, *text],
    }
    return {key: list(dict.fromkeys(families)) for key, families in lists.items()}
