"""Edits for the fixes that are mechanical. Where the text isn't written as expected, there are none."""

import re

from authoring.base.edits import Edit
from authoring.base.spans import Span
from authoring.language.conditions import Fact


def has_to_drew(fact: Fact) -> list[Edit]:
    """Turns `has 4` into `drew 4`."""
    source, start, end = fact.span
    verb = re.compile(r"\b(has)\s+\Z", re.IGNORECASE).search(source.text, max(start - 200, 0), start)
    is_whole_id = fact.span.written == fact.id and not re.match(r"[\w-]", source.text[end : end + 1])
    return [Edit(Span(source, *verb.span(1)), "drew")] if verb and is_whole_id else []
