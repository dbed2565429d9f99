"""Reads a game's translations for the rules about them, and gives the game in the language that is asked for."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.words import listed
from authoring.language.findings import FaultsError, Finding, Severity
from authoring.language.game import Game
from authoring.language.translation import files
from authoring.lint.rules import (
    guessed_encoding,
    missing_translation,
    no_catalogue,
    stale_translation,
    wrong_translation,
)
from authoring.lint.severity import graded

if TYPE_CHECKING:
    from authoring.language.translation.edition import Edition


class InLanguage(NamedTuple):
    """A game as players will read it, and what an author should know of that."""

    game: Game
    findings: list[Finding]

    def require_sound(self) -> InLanguage:
        if errors := [each for each in self.findings if each.severity is Severity.ERROR]:
            raise FaultsError(errors)
        return self


def check_translations(game: Game, is_read_whole: bool) -> Iterator[Finding]:
    """In a game that wasn't read whole, texts would seem to have changed, so only the files' syntax is checked."""
    for language, path in files.translation_files(game).items():
        from authoring.language.translation.edition import Edition

        try:
            if files.is_for_storydeck(data := files.po_bytes(game, path)):
                edition = Edition.read(game, language, path, data)
                if is_read_whole and not files.other_owner(game, edition.source):
                    yield from check_edition(edition)
        except FaultsError as error:
            yield from error.findings


def check_edition(edition: Edition) -> Iterator[Finding]:
    yield from guessed_encoding.in_sources([edition.source])
    yield from wrong_translation.RULE.stamped(wrong_translation.in_edition(edition))
    yield from stale_translation.RULE.stamped(stale_translation.in_edition(edition))
    yield from missing_translation.RULE.stamped(missing_translation.in_edition(edition))
    yield from no_catalogue.RULE.stamped(no_catalogue.in_edition(edition))


def in_language(game: Game, language: str | None) -> InLanguage:
    """With no language, or its own, it is the game itself."""
    code = None if language is None else files.language_code(language)
    if code is None or code == game.language:
        return InLanguage(game, graded(no_catalogue.RULE.stamped(no_catalogue.in_game(game)), game.lint_levels))
    path = files.translation_file(game, code)
    if not os.path.lexists(path):
        has = listed([game.language, *files.translation_files(game)])
        advice = f"`storydeck translate PATH --language {code}` starts one."
        raise StorydeckError(f"The game has no translation into `{code}`; it is in {has}. {advice}")
    from authoring.language.translation.edition import Edition

    edition = own_edition(Edition.read(game, code, path))
    return InLanguage(edition.translated(), graded(check_edition(edition), game.lint_levels))


def own_edition(edition: Edition) -> Edition:
    if other := files.other_owner(edition.game, edition.source):
        advice = f"Move {edition.game.path.name} to a folder of its own."
        raise StorydeckError(f"{edition.source.name} is the translation of {other}. {advice}")
    return edition
