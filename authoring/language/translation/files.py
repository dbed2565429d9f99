"""Where a game's translations are, and their text. Nothing here needs Babel, so a game with none doesn't wait."""

import os
import re
from pathlib import Path

from authoring.base import limits
from authoring.base.decoding import encoding_named, is_utf8
from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span, Written
from authoring.base.words import brief
from authoring.language.game import Game
from authoring.language.locales import language_tag
from authoring.language.reading.discover import GAME_FILES
from authoring.language.syntax.files import inside, read_bytes, source_of

FOLDER = "translations"
_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}(?:@[A-Za-z]{2,12})?")
_CHARSET = re.compile(rb"charset=([\w-]+)")
_OURS = re.compile(rb'X-Storydeck-Format|msgctxt\s*"(?:card|clue|chapter) ')
_PLACE = re.compile(r"(?m)^#: *(.+?)(?::[0-9]+)?\s*$")


def language_code(written: str) -> str:
    """The language that an author has asked for, in its one spelling."""
    if not _CODE.fullmatch(written):
        raise StorydeckError(f"`{brief(written)}` isn't a language code, such as de, fr or pt-BR.")
    return language_tag(written)


def translation_files(game: Game) -> dict[str, Path]:
    """By language."""
    paths = sorted((game.folder / FOLDER).glob("*.po")) if os.path.isdir(game.folder / FOLDER) else []
    return {language_code(path.stem): path for path in paths if _CODE.fullmatch(path.stem)}


def translation_file(game: Game, language: str) -> Path:
    """Where it is, or would be."""
    return translation_files(game).get(language, game.folder / FOLDER / f"{language}.po")


def po_bytes(game: Game, path: Path) -> bytes:
    name = f"{FOLDER}/{path.name}"
    blame = Span(Source(path, name))
    return read_bytes(inside(game.folder, Written(name, blame)), blame, 2 * limits.GAME_BYTES)


def is_for_storydeck(data: bytes) -> bool:
    """The folder may hold the files of some other program."""
    return bool(_OURS.search(data.replace(b"\0", b"")))


def po_source(path: Path, data: bytes) -> Source:
    """Its text. The character set in its header counts unless the file is UTF-8, which an editor may have made it."""
    declared = None if is_utf8(data) else _declared_charset(data)
    return source_of(data, path, f"{FOLDER}/{path.name}", declared)


def _declared_charset(data: bytes) -> str | None:
    """None for one that says nothing: UTF-8, which every new file declares, or a template's `CHARSET`."""
    found = _CHARSET.search(data)
    try:
        name = encoding_named(found[1].decode()) if found else None
    except StorydeckError:
        return None
    return None if name is None or name.startswith(("utf", "ascii")) or "escape" in name else name


def other_owner(game: Game, source: Source) -> str | None:
    """Chapter files that are each a game may share a folder. The name of the one that this translates, if another."""
    names = [] if game.path.name.lower() in GAME_FILES else _PLACE.findall(source.text)
    return names[0] if names and game.path.name not in names and os.path.isfile(game.folder / names[0]) else None
