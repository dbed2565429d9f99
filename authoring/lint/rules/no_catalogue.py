from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from authoring.base.spans import Span
from authoring.base.words import counted, listed
from authoring.language.findings import Finding, Severity
from authoring.language.game import Game
from authoring.language.wording.catalogue import catalogue, catalogue_file, languages, phrase_key
from authoring.lint.rule import Rule, found

if TYPE_CHECKING:
    from authoring.language.translation.edition import Edition


def in_game(game: Game) -> Iterator[Finding]:
    if catalogue_file(game.language) or game.misread:
        return
    if lacking := set(map(phrase_key, catalogue())) - set(game.look.wording):
        source = game.span.source
        written = re.search(rf"""(?i)\blanguage["']?\s*:\s*["']?({game.language.replace("-", "[-_]")})""", source.text)
        span = Span(source, *written.span(1)) if written else game.span
        fix = "Word them under `print: wording:`. `storydeck print --phrases` lists them."
        yield _finding(game.language, len(lacking), span, fix)


def in_edition(edition: Edition) -> Iterator[Finding]:
    if lacking := [pair for pair in edition.pairs if pair.text.is_own and not pair.translation]:
        entry = lacking[0].entry
        fix = f"Translate the phrases at the end of {edition.source.name}, where `storydeck translate` lists them."
        yield _finding(edition.language, len(lacking), (entry and entry.span) or Span(edition.source), fix)


def _finding(language: str, count: int, span: Span, fix: str) -> Finding:
    message = f"Storydeck has no wording in `{language}`, so players may read {counted(count, 'phrase')} in English"
    return found(message, span, fix, notes=[f"It has {listed(languages())}."])


RULE = Rule(__name__, Severity.NOTE, lambda index: in_game(index.game))
