"""Writes new YAML with ruamel.yaml. Mappings and lists become blocks, unless one of the classes here says otherwise."""

import io
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from ruamel.yaml import events
from ruamel.yaml.emitter import Emitter, ScalarAnalysis
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver

from authoring.base.words import printable


@dataclass(frozen=True)
class OneLine:
    """A mapping or a list in braces or brackets."""

    value: Any


@dataclass(frozen=True)
class Folded:
    """Lines that read back as one, joined by spaces. None may start with white space."""

    lines: list[str]


@dataclass(frozen=True)
class Lines:
    """A literal block, whose line ends stay."""

    lines: list[str]


@dataclass(frozen=True)
class Headed:
    """A key or a list's entry in a block, under a blank line or comments."""

    value: Any
    gap: bool = False
    comments: tuple[str, ...] = ()


_RESOLVERS = [VersionedResolver(version) for version in ((1, 1), (1, 2))]
# ruamel.yaml's resolver doesn't know this form of number, as in `.5e3`.
_BARE_FRACTION = re.compile(r"[-+]?\.[0-9]+[eE][0-9]+")


class _Emitter(Emitter):
    MAX_SIMPLE_KEY_LENGTH = 1000

    def __init__(self, stream: io.StringIO) -> None:
        super().__init__(stream, width=sys.maxsize, allow_unicode=True, block_seq_indent=2)
        self.best_sequence_indent = 4
        self.brace_single_entry_mapping_in_flow_sequence = True
        self.heads: dict[Any, Headed] = {}

    @property
    def serializer(self) -> Any:
        """Asked only for the version. YAML 1.1 is the stricter about text without quotes."""
        return SimpleNamespace(use_version=(1, 1))

    def analyze_scalar(self, scalar: str) -> Any:
        """The style is settled before this, so long prose needn't be gone through again."""
        return ScalarAnalysis(scalar, not scalar, False, True, True, True, True, True)

    def choose_scalar_style(self) -> Any:
        return self.event.style or ""

    def expect_block_sequence_item(self, first: bool = False) -> None:
        self.write_head(self.sequence_dash_offset)
        super().expect_block_sequence_item(first)

    def expect_block_mapping_key(self, first: Any = False) -> None:
        self.write_head(0)
        super().expect_block_mapping_key(first)

    def write_head(self, offset: int) -> None:
        if head := self.heads.pop(self.event, None):
            if self.column:
                self.write_line_break()
            if head.gap:
                self.stream.write("\n")
            self.stream.write(comment_lines(head.comments, (self.indent or 0) + offset))

    def events_of(self, node: Any, in_flow: bool = False) -> Iterator[events.Event]:
        if isinstance(node, str):
            yield _scalar(node.encode(errors="replace").decode(), None if _is_plain(node, in_flow) else '"')
        elif isinstance(node, dict):
            yield events.MappingStartEvent(None, None, True, flow_style=in_flow)
            for key, value in node.items():
                yield from self.events_of(key, in_flow)
                yield from self.events_of(value, in_flow)
            yield events.MappingEndEvent()
        elif isinstance(node, list):
            yield events.SequenceStartEvent(None, None, True, flow_style=in_flow)
            for item in node:
                yield from self.events_of(item, in_flow)
            yield events.SequenceEndEvent()
        elif isinstance(node, OneLine):
            yield from self.events_of(node.value, True)
        elif isinstance(node, Folded):
            # ruamel.yaml takes a bell for a place to fold.
            yield _scalar("\a ".join(node.lines), ">")
        elif isinstance(node, Lines):
            yield _scalar("\n".join(node.lines) + "\n", "|")
        elif isinstance(node, Headed):
            inner = self.events_of(node.value)
            first = next(inner)
            self.heads[first] = node
            yield first
            yield from inner
        else:
            yield _scalar(json.dumps(node), None)


_ANALYST = _Emitter(io.StringIO())


def _scalar(text: str, style: str | None) -> events.Event:
    return events.ScalarEvent(None, None, (True, True, True), text, style=style)


@lru_cache(maxsize=4096)
def _is_plain(text: str, in_flow: bool) -> bool:
    """Whether readers of both YAML 1.1 and 1.2 take it for this text without quotes."""
    if not text or not text.isprintable() or _BARE_FRACTION.fullmatch(text):
        return False
    if any(each.resolve(ScalarNode, text, (True, False)) != each.DEFAULT_SCALAR_TAG for each in _RESOLVERS):
        return False
    analysis = Emitter.analyze_scalar(_ANALYST, text)
    return bool(analysis.allow_flow_plain if in_flow else analysis.allow_block_plain)


def comment_lines(comments: tuple[str, ...], indent: int = 0) -> str:
    lines = (printable(line).replace("\ufeff", "") for comment in comments for line in comment.splitlines())
    return "".join(f"{' ' * indent}# {line}".rstrip() + "\n" for line in lines)


def width(value: Any, in_flow: bool = True) -> int:
    """The length of a value on one line, not counting escapes."""
    if isinstance(value, dict):
        return sum(width(key) + width(each) + 4 for key, each in value.items()) or 2
    if isinstance(value, list):
        return sum(width(each) + 2 for each in value) or 2
    needs_quotes = isinstance(value, str) and not _is_plain(value, in_flow)
    return len(str(value)) + (2 if needs_quotes else 0)


def written(node: Any) -> str:
    """The value as a YAML document."""
    stream = io.StringIO()
    emitter = _Emitter(stream)
    emitter.emit(events.StreamStartEvent())
    emitter.emit(events.DocumentStartEvent(explicit=False))
    for event in emitter.events_of(node):
        emitter.emit(event)
    emitter.emit(events.DocumentEndEvent(explicit=False))
    return stream.getvalue()
