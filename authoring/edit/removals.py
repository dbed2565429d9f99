"""Takes an entry out of a list or a mapping, in either style, and leaves every comment."""

import re
from collections.abc import Iterator
from copy import deepcopy

from authoring.base.edits import Edit
from authoring.base.spans import Span
from authoring.edit.additions import end_of, if_it_reads_as, is_flow
from authoring.language.syntax.node import Node

Key = str | int
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
_GAP = r"(?:\s|#[^\r\n]*+)*+"
_COMMA_AFTER, _DASH_BEFORE = re.compile(_GAP + ",[ \t]*"), re.compile(r"-\s+\Z")


def children(node: Node) -> Iterator[tuple[Key, Node]]:
    if isinstance(node.value, dict):
        return ((key, node[key]) for key in node.value)
    return enumerate(node)


def without_entry(parent: Node, key: Key) -> list[Edit]:
    """There is no edit where it would change anything else, as it can through an alias, or leave a block empty."""
    source, entry = parent.span.source, parent[key]
    start, end = entry.key_span.start, end_of(entry)
    if start < parent.span.start:
        return []
    if is_flow(parent):
        start, end = _with_comma(parent, start, end)
    elif isinstance(key, int) and (dash := _DASH_BEFORE.search(source.text, parent.span.start, start)):
        start = dash.start()
    expected, container = deepcopy((parent.tree.root, parent.value))
    del container[key]
    return if_it_reads_as(_keeping_comments(Span(source, start, end), _comments(parent, start, end)), expected)


def emptied(parent: Node, key: Key) -> list[Edit]:
    """Makes the list under this key `[]`."""
    source, start, end = parent.span.source, parent[key].key_span.end, end_of(parent[key])
    new_line = source.line_end + " " * (parent[key].key_span.column + 1)
    comments = _comments(parent, start, end)
    expected, container = deepcopy((parent.tree.root, parent.value))
    container[key] = []
    text = ":" + "".join(f" {comment}{new_line}" for comment in comments) + ("[]" if comments else " []")
    return if_it_reads_as(Edit(Span(source, start, end), text), expected)


def _with_comma(parent: Node, start: int, end: int) -> tuple[int, int]:
    if comma := _COMMA_AFTER.match(parent.span.source.text, end):
        return start, comma.end()
    earlier = [end_of(node) for _, node in children(parent) if node.key_span.start < start]
    return max(earlier, default=start), end


def _comments(parent: Node, start: int, end: int) -> list[str]:
    """Those between these places. A `#` within a scalar is none."""
    text = list(parent.span.source.text[start:end])
    nodes = [parent]
    for node in nodes:
        nodes += (child for _, child in children(node))
        if node.scalar is not None and start <= node.span.start < end:
            first, last = node.span.start - start, min(node.span.end, end) - start
            text[first:last] = "x" * (last - first)
    return _COMMENT.findall("".join(text))


def _keeping_comments(span: Span, comments: list[str]) -> Edit:
    """Deletes the span, and the line with it if nothing else is left there."""
    source, start, end = span
    line_start, (last_line, _) = source.line_starts[span.line - 1], source.locate(end)
    before, indent = source.text[line_start:start], " " * (span.column - 1)
    after = source.line_text(last_line)[end - source.line_starts[last_line - 1] :]
    kept = "".join(comment + source.line_end + indent for comment in comments)
    if after.strip():
        if not before.strip():
            end += len(after) - len(after.lstrip())
        return Edit(Span(source, start, end), f" {kept}" if kept and before.strip() else kept)
    if kept:
        return Edit(Span(source, start, end), (" " if before.strip() else "") + kept.rstrip())
    if not before.strip():
        next_line = source.line_starts[last_line] if last_line < len(source.line_starts) else len(source.text)
        return Edit(Span(source, line_start, next_line), "")
    if before.strip() == "-":  # The next key moves up beside the dash.
        end += len(source.text[end:]) - len(source.text[end:].lstrip())
    return Edit(Span(source, start, end), "")
