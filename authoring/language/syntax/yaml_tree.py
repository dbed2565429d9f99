"""YAML 1.2 to plain values, from a parser's events, remembering where each value stands."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml
from yaml import events

from authoring.base import limits
from authoring.base.spans import Source, Span
from authoring.base.words import brief
from authoring.language.findings import Finding
from authoring.language.syntax.files import fault
from authoring.language.syntax.yaml_errors import explain_yaml_error, too_deep, undefined_alias
from authoring.language.wording.catalogue import PLURAL_FORMS

Extent = tuple[int, int, int, int, str | None]
"""Start and end of the key, start and end of the value, and a scalar as it was written."""
_Key = tuple[str, int, int]
"""A key, with its start and end."""

_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
# Numbers too long for JSON stay text, which is all that an id or a title needs.
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_OTHER_BASE = re.compile(r"0o[0-7]{1,18}|0x[0-9a-fA-F]{1,14}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]{1,18}|[0-9]{1,18}(\.[0-9]{0,18})?)([eE][-+]?[0-9]{1,2})?")
_SURROGATE_PAIR = re.compile(r"\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_LIBYAML_MISREADS = re.compile(r"[\x85\u2028\u2029]|[\[{,]\s*\?[^\s,\[\]{}]")
_LIBYAML_MAY_REFUSE = re.compile(r"[\t&*?]|^%|\\u|:[,\]}]|:\S")
_TEXT_KEYS = frozenset((
    "title", "text", "name", "say", "rule", "may", "who", "chapter", "goal", "ending", "end", "retire", "answer",
    "prose", "label", "selector", "author", "what", "description", "set", "sheet", *PLURAL_FORMS,
    "blurb", "copyright",
))  # fmt: skip
_LISTS_OF_TEXTS = ("credits", "hints", "wins", "answer", "omens", "rooms", "not_rooms", "sets")
_MAPPINGS_OF_TEXTS = ("descriptions", "kinds", "wording", "flags", "takes")
"""A test holds these three to the schemas."""


@dataclass
class Tree:
    """`extents` has, by the identity of each mapping and list, the extent of each of its entries."""

    source: Source
    root: list[Any] = field(default_factory=list)
    extents: dict[int, dict[Any, Extent]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    values: int = 0


def read_tree(source: Source) -> Tree:
    try:
        tree = _build(source)
    except yaml.YAMLError as error:
        raise explain_yaml_error(error, source) from None
    if not tree.root or tree.root[0] is None:
        fix = "If it had words, restore them from a copy. For a game to start from, run `storydeck new DIR`."
        raise fault("schema", "This file is empty", Span(source), fix)
    return tree


def _build(source: Source) -> Tree:
    """libyaml is over ten times as fast, but reads YAML 1.1. Where the two versions differ, ruamel.yaml decides."""
    if _LIBYAML_MISREADS.search(source.text):
        try:
            return _by_ruamel(source)
        except yaml.YAMLError:
            # A file that ends its lines with these characters still opens.
            with suppress(yaml.YAMLError):
                return _by_libyaml(source)
            raise
    try:
        return _by_libyaml(source)
    except yaml.MarkedYAMLError as first:
        if not _LIBYAML_MAY_REFUSE.search(source.line_text(source.locate(_place(first, source))[0])):
            raise
        try:
            return _by_ruamel(source)
        except yaml.YAMLError as second:
            # The parser that came further has found the real mistake.
            raise (second if _place(second, source) > _place(first, source) else first) from None


def _by_libyaml(source: Source) -> Tree:
    return _Builder(source).build(iter(yaml.CSafeLoader(_joined_surrogates(source.text)).get_event, None))


def _by_ruamel(source: Source) -> Tree:
    from authoring.language.syntax.yaml_ruamel import parse

    return _Builder(source).build(parse(source.text))


def _place(error: yaml.YAMLError, source: Source) -> int:
    mark = error.problem_mark if isinstance(error, yaml.MarkedYAMLError) else None
    return min(mark.index, len(source.text)) if mark else len(source.text)


def _typed(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "0123456789+-.":
        return text
    if _INTEGER.fullmatch(text):
        return int(text)
    if _OTHER_BASE.fullmatch(text):
        return int(text, 0)
    return float(text) if _FLOAT.fullmatch(text) else text


def _joined_surrogates(text: str) -> str:
    """JSON writes an emoji as two escapes, which libyaml refuses. One escape, padded to the same length, passes."""

    def joined(match: re.Match[str]) -> str:
        code = 0x10000 + ((int(match[1], 16) & 0x3FF) << 10 | int(match[2], 16) & 0x3FF)
        # An escaped line break pads it, but would swallow a space after it; in front it swallows nothing.
        return f"\\\n\\U{code:08x}"

    return _SURROGATE_PAIR.sub(joined, text) if text.lstrip().startswith("{") else text


def _is_text(key: _Key | None, stack: list[tuple[Any, ...]]) -> bool:
    """Whether the value that is being read is words for players, and no id or number."""
    outer_key = stack[-1][2] if stack else None
    outer = outer_key[0] if outer_key else None
    if key is None:
        return outer in _LISTS_OF_TEXTS
    return key[0] in _TEXT_KEYS or outer in _MAPPINGS_OF_TEXTS


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tree = Tree(source)
        # For each anchor: its value, as written, and the values, characters and depth that it expands to.
        self.anchors: dict[str, tuple[Any, str | None, int, int, int] | None] = {}
        self.characters = 0

    def span(self, event: Any) -> Span:
        return Span(self.source, event.start_mark.index, event.end_mark.index)

    def build(self, parser: Iterator[Any]) -> Tree:
        """Keeps the open container in local variables, since this loop is most of the time spent reading."""
        tree = self.tree
        # For each container that is open around this one: itself, its extents and its key, then the event that opened
        # this one, and the counts of values, characters and depth at that point.
        stack: list[tuple[Any, ...]] = []
        container: Any = tree.root
        extents = tree.extents.setdefault(id(container), {})
        key: Any = None
        deepest = 0
        for event in parser:
            kind = type(event)
            start, end = event.start_mark.index, event.end_mark.index
            wants_key = key is None and type(container) is dict
            if kind is events.ScalarEvent:
                written = event.value
                value = written if event.style or wants_key else _typed(written)
                self.characters += len(written)
                if event.anchor or event.tag:
                    self.refuse_tag(event)
                    self.anchors[event.anchor] = (value, written, 1, len(written), 0)
                if not event.style and self.source.text.startswith(" #", end) and _is_text(key, stack):
                    self.warn_of_cut(event)
            elif kind is events.MappingStartEvent or kind is events.SequenceStartEvent:
                self.check_opening(event, wants_key, len(stack) + 1)
                stack.append((container, extents, key, event, tree.values, self.characters, deepest))
                container = {} if kind is events.MappingStartEvent else []
                key, deepest = None, len(stack)
                extents = tree.extents[id(container)] = {}
                continue
            elif kind is events.MappingEndEvent or kind is events.SequenceEndEvent:
                value, written, wants_key = container, None, False
                container, extents, key, opening, values, characters, outer_deepest = stack.pop()
                start = opening.start_mark.index
                if opening.anchor:
                    size = (tree.values - values + 1, self.characters - characters, deepest - len(stack))
                    self.anchors[opening.anchor] = (value, None, *size)
                deepest = max(deepest, outer_deepest)
            elif kind is events.AliasEvent:
                value, written, depth = self.expand(event)
                deepest = max(deepest, len(stack) + depth)
                if written is None:
                    self.check_opening(None, wants_key, deepest, self.span(event))
            else:
                if kind is events.DocumentStartEvent and tree.root:
                    self.refuse_second_document(event, parser)
                continue
            tree.values += 1
            if tree.values > limits.YAML_VALUES or self.characters > limits.FILE_BYTES * 2:
                message = f"This file holds over {limits.YAML_VALUES:,} values or too much text, counting its aliases"
                raise fault("limit", message, self.span(event), "Split it, or use fewer aliases.")
            if wants_key:
                key = (written, start, end)
            elif key is None:
                extents[len(container)] = (start, end, start, end, written)
                container.append(value)
            elif key[0] in container:
                self.report_repeat(key, extents[key[0]])
                key = None
            else:
                container[key[0]] = value
                extents[key[0]] = (key[1], key[2], start, end, written)
                key = None
        return tree

    def check_opening(self, event: Any, wants_key: bool, depth: int, span: Span | None = None) -> None:
        if wants_key:
            fix = "If this is text that starts with a bracket or a question mark, put it in quotes."
            raise fault("syntax", "A key must be a plain word", span or self.span(event), fix)
        if depth > limits.YAML_DEPTH:
            raise too_deep(span or self.span(event))
        if event and (event.tag or event.anchor):
            self.refuse_tag(event)
            self.anchors[event.anchor] = None

    def refuse_tag(self, event: Any) -> None:
        if event.tag:
            fix = "If this is text that starts with `!`, put it in quotes."
            raise fault("syntax", "YAML reads `!` here as a tag, and games have none", self.span(event), fix)

    def refuse_second_document(self, event: Any, parser: Iterator[Any]) -> None:
        first = next(parser)
        if not (isinstance(first, events.ScalarEvent) and first.value == ""):
            fix = "Remove the `---`, or move what follows it to a file of its own."
            raise fault("syntax", "A second document starts here, and a file holds only one", self.span(event), fix)

    def expand(self, event: Any) -> tuple[Any, str | None, int]:
        if event.anchor not in self.anchors:
            raise undefined_alias(self.span(event))
        anchored = self.anchors[event.anchor]
        if anchored is None:
            raise fault("syntax", f"`*{brief(event.anchor)}` stands inside what it refers to", self.span(event))
        value, written, values, characters, depth = anchored
        self.tree.values += values - 1
        self.characters += characters
        return value, written, depth

    def report_repeat(self, key: _Key, first: Extent) -> None:
        line = self.source.locate(first[0])[0]
        message = f"`{brief(key[0])}` is here twice: it is also on line {line}"
        fix = "Keep one of the two. If a new card or step should start here, put a `-` before it."
        if len(self.tree.findings) < limits.SCHEMA_FINDINGS:
            self.tree.findings.append(Finding("syntax", message, Span(self.source, key[1], key[2]), fix))

    def warn_of_cut(self, event: Any) -> None:
        end = event.end_mark.index
        lost = re.match(r"#[^\s#][^\r\n]*", self.source.text[end + 1 : end + 200])
        if lost and event.value not in ("true", "false"):
            message = f"YAML takes `{brief(lost[0])}` for a comment, so this reads as “{brief(event.value)}”"
            span = Span(self.source, end + 1, end + 1 + len(lost[0]))
            fix = "Put the whole text in quotes. If it is a comment, put a space after the `#`."
            self.tree.findings.append(Finding("cut-off-text", message, span, fix))
