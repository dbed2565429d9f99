"""Writes a game's texts into a PO file for a translator, or brings that file up to date."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.spans import Written
from authoring.base.writing.edits import editing
from authoring.language.syntax.files import inside
from authoring.language.translation.edition import Edition
from authoring.language.translation.files import FOLDER, is_for_storydeck, language_code, po_bytes, translation_file
from authoring.language.translation.update import po_edit, updated
from authoring.language.wording.catalogue import catalogue_file
from authoring.lint.editions import own_edition
from authoring.lint.load import load_game


@dataclass
class Translation:
    """A PO file, and how many of its texts are in each state. `set_aside` are no longer in the game."""

    file: Path
    is_changed: bool
    translated: int
    stale: int
    missing: int
    set_aside: int
    remarks: list[str] = field(default_factory=list)


def translate(path: Path, language: str) -> Translation:
    language = language_code(language)
    with editing(path.parent, "translate") as editor:
        game = load_game(path)
        if language == game.language:
            advice = "If it is written in another language, set `language` in game.yaml."
            raise StorydeckError(f"The game's own language is `{game.language}`. {advice}")
        file = inside(game.folder, Written(f"{FOLDER}/{translation_file(game, language).name}", game.span))
        old = po_bytes(game, file) if os.path.lexists(file) else None
        edition = own_edition(Edition.read(game, language, file, old or b""))
        if old and edition.file.entries and not is_for_storydeck(old):
            advice = "Move it away, since updating it would set all its entries aside."
            raise StorydeckError(f"{edition.source.name} is the translation of some other program. {advice}")
        po = updated(edition)
        edit = po_edit(edition, old, po)
        editor.apply({file: edit})
    done, stale = sum(pair.is_done for pair in edition.pairs), sum(pair.is_stale for pair in edition.pairs)
    remarks = editor.remarks
    if old is None and not catalogue_file(language):
        remarks.append(f"Storydeck has no phrases in `{language}`, so the file ends with those, to translate too.")
    count = len(edition.pairs)
    return Translation(file, old != edit.new, done, stale, count - done - stale, len(po.entries) - count, remarks)
