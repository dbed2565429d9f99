from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from authoring.base.words import brief, counted, listed
from authoring.language.findings import Finding, Severity
from authoring.lint.rule import Rule, found

if TYPE_CHECKING:
    from authoring.language.translation.edition import Edition
    from authoring.language.translation.pairs import Pair

_MOST_APART = 10
"""With more cards than this to translate in one file, they are told in one finding."""


def in_edition(edition: Edition) -> Iterator[Finding]:
    by_file: dict[str, dict[str, list[Pair]]] = {}
    for pair in edition.pairs:
        text = pair.text
        is_ignored = text.card and text.card.ignores(RULE.name)
        if not pair.translation and not text.is_own and not is_ignored:
            by_file.setdefault(text.written.span.source.name, {}).setdefault(text.context, []).append(pair)
    for contexts in by_file.values():
        groups = list(contexts.values())
        for pairs in groups if len(groups) <= _MOST_APART else [[pair for group in groups for pair in group]]:
            yield _finding(edition, pairs)


def _finding(edition: Edition, pairs: list[Pair]) -> Finding:
    first, contexts = pairs[0], list(dict.fromkeys(pair.text.context for pair in pairs))
    what = f"“{brief(first.text.source, 40)}”" if len(pairs) == 1 else counted(len(pairs), "text")
    places = ["the front matter" if each == "game" else each for each in contexts]
    message = f"There is no `{edition.language}` translation of {what}, in {listed(places, most=4)}"
    fix = f"Fill in the empty `msgstr` in {edition.source.name}."
    if not all(pair.entry for pair in pairs):
        fix = f"Run `storydeck translate PATH --language {edition.language}`. {fix}"
    span = (first.entry and first.entry.span) or first.text.written.span
    return found(message, span, fix, first.text.card if len(contexts) == 1 else None)


RULE = Rule(__name__, Severity.NOTE)
