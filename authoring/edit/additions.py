"""Adds an entry to a list or a mapping, in the style that it is written in."""

import json
import re
from copy import deepcopy
from typing import Any

from authoring.base.edits import Edit, applied
from authoring.base.spans import LINE_END, Source, Span
from authoring.language.findings import FaultsError
from authoring.language.reading.node import Node
from authoring.language.reading.yaml_tree import read_tree

_PLAIN = re.compile(r"(?!(?:true|false|null)$)[^\W\d][\w .-]*", re.IGNORECASE)


def with_entry(parent: Node, key: str, entries: list[Any] | dict[str, Any], after: str | None = None) -> list[Edit]:
    """Adds one entry to `parent[key]`. A key that is missing is put `after` another, or last."""
    node = parent[key]
    if key not in parent:
        return _checked(parent, {key: entries}, _insertion(parent, {key: entries}, after))
    return _checked(node, entries, _insertion(node, entries)) if type(node.value) is type(entries) else []


def end_of(node: Node) -> int:
    """Where its last character is, before any comments and blank lines that follow."""
    if isinstance(node.value, dict | list) and node.value and not _is_flow(node):
        last = node[next(reversed(node.value)) if isinstance(node.value, dict) else len(node.value) - 1]
        # Through an alias, the entries stand where its anchor is.
        if last.span.end >= node.span.start:
            return end_of(last)
    return node.span.start + len(node.span.written.rstrip())


def _is_flow(node: Node) -> bool:
    return re.match(r"(&\S+\s+)?[\[{]", node.span.written) is not None


def _insertion(node: Node, entries: list[Any] | dict[str, Any], after: str | None = None) -> Edit:
    source = node.tree.source
    is_json = source.path.suffix.lower() == ".json"
    if _is_flow(node):
        text = _flow(entries, is_json)[1:-1]
        if not node.value:
            return Edit(Span(source, node.span.end - 1, node.span.end - 1), text)
        at = end_of(node[after or next(reversed(node.value))] if isinstance(node.value, dict) else list(node)[-1])
        return Edit(Span(source, at, at), f", {text}")
    line_end = LINE_END.search(source.text, end_of(node[after] if after else node))
    at, ending = line_end.start() if line_end else len(source.text), (LINE_END.search(source.text) or ["\n"])[0]
    if isinstance(entries, dict):
        column = node[next(iter(node.value))].key_span.column
        lines = [line for key, value in entries.items() for line in _keyed(key, value)]
    else:
        column, lines = node.span.column, _item(entries[0])
        if re.search(r"(?:\n|\r(?!\n))\s*?[\r\n] *- id:", node.span.written):
            lines.insert(0, "")
    return Edit(Span(source, at, at), "".join(ending + (line and " " * (column - 1) + line) for line in lines))


def _keyed(key: str, value: Any) -> list[str]:
    if isinstance(value, list) and isinstance(value[0], dict):
        return [f"{key}:", *(f"  {line}" for line in _item(value[0]))]
    if isinstance(value, dict) and all(isinstance(each, dict) for each in value.values()):
        return [f"{key}:", *(f"  {line}" for entry in value.items() for line in _keyed(*entry))]
    return [f"{_flow(key)}: {_flow(value)}"]


def _item(value: Any) -> list[str]:
    lines = [line for entry in value.items() for line in _keyed(*entry)] if isinstance(value, dict) else [_flow(value)]
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]


def _flow(value: Any, is_json: bool = False) -> str:
    if not is_json and isinstance(value, dict):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(each)}' for key, each in value.items())}}}"
    if not is_json and isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    is_plain = not is_json and isinstance(value, str) and _PLAIN.fullmatch(value)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def _checked(node: Node, entries: list[Any] | dict[str, Any], edit: Edit) -> list[Edit]:
    """The edit, if the file then says what it did and the new entry, and nothing else."""
    source = node.tree.source
    expected, container = deepcopy((node.tree.root, node.value))
    (container.update if isinstance(entries, dict) else container.extend)(entries)
    try:
        return [edit] if read_tree(Source(source.path, source.name, applied([edit])[source])).root == expected else []
    except FaultsError:
        return []
