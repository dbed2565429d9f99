"""Edits as an author looks at them: whole lines, before and after."""

from collections.abc import Iterable
from typing import NamedTuple

from authoring.base.edits import Edit, applied
from authoring.base.spans import LINE_END


class ChangedLines(NamedTuple):
    """`file` is a path within the game's folder, and `line` is where `before` starts."""

    file: str
    line: int
    before: list[str]
    after: list[str]


def changed_lines(edits: Iterable[Edit]) -> list[ChangedLines]:
    """One entry for each run of lines that edits share, by file and line."""
    runs: list[list[Edit]] = []
    for edit in sorted(set(edits), key=lambda each: (each.span.source.name, each.span.start, each.span.end)):
        last = runs[-1][-1].span if runs else None
        if last and last.source is edit.span.source and last.source.locate(last.end)[0] == edit.span.line:
            runs[-1].append(edit)
        else:
            runs.append([edit])
    return list(map(_lines, runs))


def _lines(run: list[Edit]) -> ChangedLines:
    source, first = run[0].span.source, run[0].span.line
    last = source.locate(run[-1].span.end)[0]
    start, end = source.line_starts[first - 1], source.line_starts[last - 1] + len(source.line_text(last))
    part = source.with_text(source.text[start:end])
    moved = (
        Edit(span._replace(source=part, start=span.start - start, end=span.end - start), text) for span, text in run
    )
    return ChangedLines(source.name, first, LINE_END.split(part.text), LINE_END.split(applied(moved)[part]))
