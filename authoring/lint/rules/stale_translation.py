from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.lint.rule import Rule, found

if TYPE_CHECKING:
    from authoring.language.translation.edition import Edition


def in_edition(edition: Edition) -> Iterator[Finding]:
    language = edition.language
    for pair in edition.pairs:
        if pair.is_stale and pair.entry and pair.entry.span:
            fix = "Check the translation, then delete `fuzzy` above it."
            if pair.has_changed:
                fix = f"Run `storydeck translate PATH --language {language}`. {fix}"
            message = f"The `{language}` translation of {pair.text.context} is stale, so the original is used"
            notes = [f"The original now reads “{brief(pair.text.source, 200)}”"]
            yield found(message, pair.entry.span, fix, pair.text.card, notes=notes)


RULE = Rule(__name__, Severity.WARNING)
