"""Changes to an author's text, each at an exact place."""

from collections.abc import Iterable
from typing import NamedTuple

from authoring.base.spans import Source, Span


class Edit(NamedTuple):
    """Put `text` in the place of what `span` covers. An empty span inserts, and an empty text deletes."""

    span: Span
    text: str


def applied(edits: Iterable[Edit]) -> dict[Source, str]:
    """The new text of each source that `edits` touch. Nothing is written, and the sources stay as they are.

    An edit given twice (as through an alias) is made once. Insertions at one place keep their order.
    Raises `ValueError` if two edits overlap, or one lies outside its source.
    """
    by_source: dict[Source, list[Edit]] = {}
    for edit in dict.fromkeys(edits):
        by_source.setdefault(edit.span.source, []).append(edit)
    return {source: _patched(source, own) for source, own in by_source.items()}


def _patched(source: Source, edits: list[Edit]) -> str:
    pieces, done = [], 0
    for span, text in sorted(edits, key=lambda edit: (edit.span.start, edit.span.end)):
        if not 0 <= span.start <= span.end <= len(source.text):
            raise ValueError(f"An edit lies outside {source.name}.")
        if span.start < done:
            raise ValueError(f"Two edits overlap at {span}.")
        pieces += [source.text[done : span.start], text]
        done = span.end
    return "".join([*pieces, source.text[done:]])
