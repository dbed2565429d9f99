"""Where a game's translations are, and their text. Nothing here needs Babel, so a game with none doesn't wait."""

import os
import re
from pathlib import Path

from authoring.base import limits
from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span, Written
from authoring.base.words import brief
from authoring.language.game import Game
from authoring.language.reading.discover import GAME_FILES
from authoring.language.reading.files import encoding_of, fault, inside, read_bytes

FOLDER = "translations"
_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
_CHARSET = re.compile(rb"charset=([\w-]+)")
_OURS = re.compile(rb'X-Storydeck-Format|msgctxt\s*"(?:card|clue|chapter) ')
_PLACE = re.compile(r"(?m)^#: *(.+?)(?::[0-9]+)?\s*$")


def language_code(written: str) -> str:
    """`pt-BR` for `pt_br`."""
    if not _CODE.fullmatch(written):
        raise StorydeckError(f"`{brief(written)}` isn't a language code, such as de, fr or pt-BR.")
    main, *rest = re.split("[-_]", written.lower())
    return "-".join([main, *(part.upper() if len(part) == 2 else part.title() for part in rest)])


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
    """In Unicode if it is that, or else in the character set that its header names."""
    name, encoding = f"{FOLDER}/{path.name}", encoding_of(data)
    body = data[len(encoding.mark) :]
    unicode = encoding.name if encoding.name.startswith("utf") else "utf-8"
    declared = _CHARSET.search(body)
    for charset in (unicode, *([declared[1].decode()] if declared else [])):
        try:
            text = body.decode(charset)
            text.encode()
        except (ValueError, LookupError):
            continue
        return Source(path, name, text)
    source = Source(path, name, body.decode(unicode, "replace"))
    at = max(source.text.find("\ufffd"), 0)
    fix = "Save the file as UTF-8."
    raise fault("syntax", "This character is damaged, or in another encoding", Span(source, at, at + 1), fix)


def other_owner(game: Game, source: Source) -> str | None:
    """Chapter files that are each a game may share a folder. The name of the one that this translates, if another."""
    names = [] if game.path.name.lower() in GAME_FILES else _PLACE.findall(source.text)
    return names[0] if names and game.path.name not in names and os.path.isfile(game.folder / names[0]) else None
