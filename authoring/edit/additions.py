"""Adds an entry to a list or a mapping, in the style that it is written in."""

import json
import re
import textwrap
from copy import deepcopy
from typing import Any

from authoring.base.edits import Edit, applied
from authoring.base.spans import LINE_END, Source, Span
from authoring.base.yaml_writer import OneLine, written
from authoring.language.syntax.node import Node

_BLANK_LINE_BEFORE_CARD = re.compile(r"(?:\n|\r(?!\n))\s*?[\r\n] *- id:")


def with_entry(parent: Node, key: str, entries: list[Any] | dict[str, Any], after: str | None = None) -> list[Edit]:
    """Adds one entry to `parent[key]`. A key that is missing is put `after` another, or last.

    There is no edit where it would change anything else, as it can through an alias.
    """
    node = parent[key]
    if key not in parent:
        return with_new_key(parent, key, entries, after)
    return _checked(node, entries, _insertion(node, entries)) if type(node.value) is type(entries) else []


def with_new_key(parent: Node, key: str, value: object, after: str | None = None) -> list[Edit]:
    """There is no edit if the key is there already."""
    if key in parent or not isinstance(parent.value, dict):
        return []
    return _checked(parent, {key: value}, _insertion(parent, {key: value}, after))


def with_key(mapping: Node, after: str, key: str, spelt: str) -> Edit:
    """Adds a key after another, in the same quotes. `spelt` is its value, as YAML."""
    last = mapping[after].key_span.written[-1]
    quote = last if last in "\"'" else ""
    entry = f"{quote}{key}{quote}: {spelt}"
    if is_flow(mapping):
        return _in_flow_after(mapping[after], entry)
    return _lines_after(mapping[after], [entry], mapping[after].key_span.column)


def card_nodes(source: Source) -> dict[Span, Node]:
    """The mapping of each card and clue in a file, by the span of its id."""
    root = Node.read(source)
    return {node["id"].span: node for key in ("cards", "clues", "starter_kit") for node in root[key]}


def end_of(node: Node) -> int:
    """Where its last character is, before any comments and blank lines that follow."""
    if isinstance(node.value, dict | list) and node.value and not is_flow(node):
        last = _last_entry(node)
        # Through an alias, the entries stand where its anchor is.
        if last.span.end >= node.span.start:
            return end_of(last)
    return node.span.start + len(node.span.written.rstrip())


def is_flow(node: Node) -> bool:
    """Whether it is written in brackets or braces."""
    return re.match(r"(&\S+\s+)?[\[{]", node.span.written) is not None


def _last_entry(node: Node) -> Node:
    return node[next(reversed(node.value)) if isinstance(node.value, dict) else len(node.value) - 1]


def _insertion(node: Node, entries: list[Any] | dict[str, Any], after: str | None = None) -> Edit:
    source = node.tree.source
    if is_flow(node):
        is_json = source.path.suffix.lower() == ".json"
        text = (json.dumps(entries, ensure_ascii=False) if is_json else written(OneLine(entries))).strip()[1:-1]
        if not node.value:
            return Edit(Span(source, node.span.end - 1, node.span.end - 1), text)
        return _in_flow_after(node[after] if after else _last_entry(node), text)
    lines = textwrap.dedent(written(_laid_out(entries))).splitlines()
    if isinstance(entries, dict):
        return _lines_after(node[after] if after else node, lines, node[next(iter(node.value))].key_span.column)
    if _BLANK_LINE_BEFORE_CARD.search(node.span.written):
        lines.insert(0, "")
    return _lines_after(node, lines, node.span.column)


def _laid_out(entries: list[Any] | dict[str, Any]) -> Any:
    """A list of names, and a counter's settings, go on one line. A card gets a line for each key."""
    if isinstance(entries, list):
        return entries
    laid_out = {}
    for key, value in entries.items():
        if isinstance(value, dict) and all(isinstance(each, dict) for each in value.values()):
            laid_out[key] = _laid_out(value)
        elif isinstance(value, dict) or (isinstance(value, list) and not isinstance(value[0], dict)):
            laid_out[key] = OneLine(value)
        else:
            laid_out[key] = value
    return laid_out


def _in_flow_after(node: Node, text: str) -> Edit:
    at = end_of(node)
    return Edit(Span(node.tree.source, at, at), f", {text}")


def _lines_after(node: Node, lines: list[str], column: int) -> Edit:
    """Below the line on which the node ends, so that a comment there stays where it is."""
    source = node.tree.source
    found = LINE_END.search(source.text, end_of(node))
    at = found.start() if found else len(source.text)
    indented = (textwrap.indent(line, " " * (column - 1)) for line in lines)
    return Edit(Span(source, at, at), "".join(source.line_end + line for line in indented))


def _checked(node: Node, entries: list[Any] | dict[str, Any], edit: Edit) -> list[Edit]:
    """The edit, if the file then says what it did and the new entry, and nothing else."""
    expected, container = deepcopy((node.tree.root, node.value))
    if isinstance(entries, dict):
        container.update(entries)
    else:
        container.extend(entries)
    return if_it_reads_as(edit, expected)


def if_it_reads_as(edit: Edit, expected: object) -> list[Edit]:
    """The edit, or none unless its file's tree then has this root."""
    source = edit.span.source
    root = Node.read_if_yaml(source.with_text(applied([edit])[source]))
    if root is None or _without_last_breaks(root.tree.root) != _without_last_breaks(expected):
        return []
    return [edit]


def _without_last_breaks(value: object) -> object:
    """A block of text gains or loses line breaks at its end when a line is put after it. They mean nothing."""
    if isinstance(value, dict):
        return {key: _without_last_breaks(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_without_last_breaks(each) for each in value]
    return value.rstrip("\n") if isinstance(value, str) else value
