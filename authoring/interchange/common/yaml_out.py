"""Writes YAML as a tidy author would: short things on one line, prose in wrapped blocks, a gap between cards."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

from authoring.base.words import printable

COMMENTS = "#"
"""In a mapping, this key holds comments to write above it."""
PROSE_KEYS = ("text", "say", "rule", "may", "goal")
_WIDTH, _LONGEST_LINE = 92, 110
# What YAML 1.1 or 1.2 would read as something other than text.
_NOT_TEXT = re.compile(
    r"true|false|null|yes|no|on|off|y|n|[0-9][0-9_:.eE+-]*|0[xob][0-9a-f_]+|\d{4}-\d\d?-\d\d?[ t].*", re.IGNORECASE
)
_ESCAPED = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def as_yaml(data: dict[str, Any]) -> str:
    return "\n".join([*_comments(data, ""), *_mapping(data, "")]) + "\n"


def scalar(value: Any, in_flow: bool = True) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    starts_well = value[:1].isalnum() or (value[:1] > "\x7f" and value[:1].isprintable())
    risky = re.search(r"[,\[\]{}:?]| #" if in_flow else r": |:$| #", value) or _NOT_TEXT.fullmatch(value)
    if starts_well and not risky and value.isprintable() and value == value.strip():
        return value
    return _ESCAPED.sub(
        lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value.encode(errors="replace").decode(), ensure_ascii=False)
    )


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key)}: {flow(each)}" for key, each in value.items() if key != COMMENTS) + "}"
    return f"[{', '.join(map(flow, value))}]" if isinstance(value, list) else scalar(value)


def _comments(data: Any, indent: str) -> Iterator[str]:
    for comment in data.get(COMMENTS, ()) if isinstance(data, dict) else ():
        yield from (f"{indent}# {printable(line)}".replace("\ufeff", "").rstrip() for line in comment.splitlines())


def _mapping(data: dict[str, Any], indent: str) -> Iterator[str]:
    for key, value in data.items():
        head = f"{indent}{scalar(key)}:"
        is_long_list = key in ("cards", "clues", "starter_kit", "counters")
        if key == COMMENTS:
            continue
        if isinstance(value, str) and key in PROSE_KEYS:
            yield from _prose(head, value, indent + "  ")
        elif not isinstance(value, dict | list) or not value:
            yield f"{head} {flow(value) if isinstance(value, dict | list) else scalar(value, in_flow=False)}"
        elif (
            not is_long_list
            and key not in ("choices", "returns", "pick")
            and _fits(head, value)
            and (key != "steps" or len(value) == 1)
        ):
            yield f"{head} {flow(value)}"
        else:
            if is_long_list and not indent:
                yield ""
            yield head
            if isinstance(value, list):
                yield from _list(value, indent + "  ", key in ("cards", "clues"))
            else:
                yield from _mapping(value, indent + "  ")


def _list(items: list[Any], indent: str, are_cards: bool) -> Iterator[str]:
    for index, item in enumerate(items):
        if are_cards and index:
            yield ""
        yield from _comments(item, indent)
        if isinstance(item, dict) and item and (are_cards or len(item) == 1 or not _fits(indent, item)):
            first, *rest = _mapping(item, indent + "  ")
            yield from (f"{indent}- {first.lstrip()}", *rest)
        else:
            yield f"{indent}- {flow(item)}"


def _fits(head: str, value: Any) -> bool:
    line = flow(value)
    return len(head) + len(line) < _LONGEST_LINE and "\\n" not in line


def _prose(head: str, text: str, indent: str) -> Iterator[str]:
    """One paragraph is folded, which keeps its value exactly. Several stay as lines, where a line break is a space."""
    paragraphs, line = text.split("\n\n"), f"{head} {scalar(text, in_flow=False)}"
    is_tidy = all(
        each
        and each == " ".join(each.split(" ")).strip()
        and printable(each) == each
        and not re.search(r"[\n\r\t\ufeff]|  ", each)
        for each in paragraphs
    )
    if not is_tidy or (len(paragraphs) == 1 and len(line) < _LONGEST_LINE and not line.endswith('\\""')):
        yield line
        return
    yield f"{head} {'>-' if len(paragraphs) == 1 else '|'}"
    for index, paragraph in enumerate(paragraphs):
        if index:
            yield ""
        lines = textwrap.wrap(paragraph, max(_WIDTH - len(indent), 40), break_long_words=False, break_on_hyphens=False)
        yield from (indent + each for each in lines)
