"""Finds and reads themes: those that come with Storydeck, and those in a game's `themes` folder."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from authoring.base.spans import Span, Written
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Game
from authoring.language.reading.schema import read_checked
from authoring.language.syntax.files import fault, inside, read_source
from authoring.language.theme_names import BUILT_IN, OWN_FOLDER, own_names, unknown_theme

CARD_VIEW = 1
"""The version of what a theme is told of a card, which docs/themes.md describes and pieces.py makes.

Fields may be added within a version. To remove one, or change what it means, takes a new version.
"""
SETTINGS = "theme.yaml"
FONT_ROLES = ("text", "headings", "numbers")
_BUILT_IN_FOLDER = Path(__file__).parent / "templates" / "themes"
_OF_GAMES: "WeakKeyDictionary[Game, Theme]" = WeakKeyDictionary()


@dataclass(frozen=True)
class Theme:
    """What theme.yaml says. A theme that can't be read has `faults`, and the default's settings."""

    name: str
    folder: Path
    is_own: bool
    description: str
    colours: dict[str, str]
    chapter_colours: list[str]
    fonts: dict[str, list[Written]]
    low_ink: bool
    capitals: bool
    corners: int
    faults: list[Finding] = field(default_factory=list)


@cache
def built_in(name: str) -> Theme:
    return _read(name, _BUILT_IN_FOLDER / name, None)


def theme_of(game: Game) -> Theme:
    if game not in _OF_GAMES:
        _OF_GAMES[game] = find_theme(game.folder, game.look.theme or Written(BUILT_IN[0], game.span))
    return _OF_GAMES[game]


def find_theme(folder: Path, name: Written) -> Theme:
    """A game's own theme goes before a built-in one of the same name."""
    try:
        if finding := unknown_theme(folder, name):
            raise FaultsError([finding])
        if name.value not in own_names(folder):
            return built_in(name.value)
        settings = inside(folder, Written(f"{OWN_FOLDER}/{name.value}/{SETTINGS}", name.span))
        return _read(name.value, settings.parent, name.span)
    except FaultsError as error:
        return replace(built_in(BUILT_IN[0]), faults=error.findings)


def _read(name: str, folder: Path, named_at: Span | None) -> Theme:
    root = read_checked(read_source(folder / SETTINGS, f"{OWN_FOLDER}/{name}/{SETTINGS}", named_at), "theme")
    version = root["card_view"].integer(CARD_VIEW)
    if version > CARD_VIEW:
        message = f"This theme reads version {version} of the card view, and this Storydeck gives version {CARD_VIEW}"
        raise fault("bad-theme", message, root["card_view"].span, "Upgrade Storydeck to use it.")
    if root.tree.findings:
        raise FaultsError(root.tree.findings)
    colours = {key.value: colour.string() for key, colour in root["colours"].entries() if colour.text()}
    chapters = [colour.value for colour in root["colours"]["chapters"].texts()]
    if named_at:
        default = built_in(BUILT_IN[0])
        colours, chapters = default.colours | colours, chapters or default.chapter_colours
    return Theme(
        name,
        folder,
        named_at is not None,
        root["description"].string(),
        colours,
        chapters,
        {role: root["fonts"][role].texts() for role in FONT_ROLES},
        root["low_ink"].value is True,
        root["capitals"].value is True,
        root["corners"].integer(14),
    )
