"""Gives a YAML scalar another text. Words that stay keep their lines, and the scalar keeps its style if it can."""

import json
import re
import textwrap
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from authoring.base.edits import Edit
from authoring.base.scalars import offsets
from authoring.base.spans import LINE_END, Source
from authoring.edit.additions import is_flow, with_key
from authoring.language.syntax.node import Node
from authoring.language.text import unwrapped

_HEAD = re.compile(r"""(&\S+\s+)?(["'|>]?)""")
_BLOCK_COMMENT = re.compile(r"[|>]\S*([ \t]+#[^\r\n]*)")
_WORD = re.compile(r"(\s*)(\S+)")
_IN_FLOW = re.compile(r"(?:\s|#[^\r\n]*+)*+[,\]}]")
_NEEDS_ESCAPE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
# A block's line is broken anew once it is this much longer than the width.
_WIDTH, _SLACK = 92, 20


class _Word(NamedTuple):
    """`gap` is the space before it as a reader has it. The other two are as the file spells them, if it does."""

    gap: str
    text: str
    spelt_gap: str = ""
    spelt: str = ""


def reworded(node: Node, text: str) -> Edit:
    """The edit that gives a scalar this text, which has each paragraph on one line. An alias is written out."""
    written = node.span.written
    head = _HEAD.match(written)
    assert head
    anchor, old_style = head[1] or "", head[2]
    if written.startswith("*"):
        styles = []
    elif not old_style and '"' in text:
        styles = [old_style, "'", '"']
    else:
        styles = [old_style, '"']
    for style in styles:
        spelt = _ScalarWriter(node, old_style, style).spelt(text, anchor)
        if spelt and _reads_as(spelt, text, node.key_span.column - 1, _is_in_flow(node)):
            return Edit(node.span, spelt)
    line_ends = written[len(written.rstrip()) :]
    comment = _BLOCK_COMMENT.match(written, len(anchor))
    return Edit(node.span, f'{anchor}"{_escaped(text)}"{comment[1] if comment else ""}{line_ends}')


def with_text(mapping: Node, key: str, text: str) -> Edit | None:
    """Adds a key after the mapping's first. None if it has the key, or if the first takes more than a line."""
    first_key = next(iter(mapping.value), "")
    first = mapping[first_key]
    if key in mapping or not first.text() or LINE_END.search(first.key_span._replace(end=first.span.end).written):
        return None
    is_json = first.key_span.written.startswith('"')
    is_plain = not is_json and _reads_as(text, text, 0, is_flow(mapping))
    return with_key(mapping, first_key, key, text if is_plain else f'"{_escaped(text)}"')


def _is_in_flow(node: Node) -> bool:
    return bool(_IN_FLOW.match(node.span.source.text, node.span.end))


def _escaped(text: str) -> str:
    """With the escapes that YAML and JSON share."""
    return _NEEDS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False)[1:-1])


def _reads_as(spelt: str, text: str, indent: int, in_flow: bool) -> bool:
    """Whether YAML gives `text` for what is spelt so."""
    if in_flow and spelt.startswith((":", "?")):
        return False  # Parsers disagree about these.
    entry = f"{{key: {spelt}, next: 1}}" if in_flow else f"{' ' * indent}key: {spelt}"
    root = Node.read_if_yaml(Source(Path(), "", entry))
    if root is None or root.tree.findings:
        return False
    return isinstance(root["key"].value, str) and unwrapped(root["key"].string()) == text


def _words(text: str) -> list[_Word]:
    return [_Word(*found.groups()) for found in _WORD.finditer(text)]


class _ScalarWriter:
    """Spells a scalar's new text in one style. A style is a scalar's first mark, and is empty for a plain one."""

    def __init__(self, node: Node, old_style: str, style: str) -> None:
        self.node, self.old_style, self.style = node, old_style, style
        self.source, self.line_end = node.span.source, node.span.source.line_end
        self.is_block = style in ("|", ">")
        indents = re.findall(r"[\r\n]( +)\S", node.span.written)
        self.indent = min(indents, default=" " * (node.key_span.column + 1))

    def spelt(self, text: str, anchor: str) -> str:
        """Empty if the old words can't be found in the file."""
        value, (_, start, end) = self.node.string(), self.node.span
        found, places = list(_WORD.finditer(value)), offsets(self.source.text, start, value)
        if not (found and places) or (self.old_style in ("|", ">") and not self.is_block):
            return ""
        extents = [(places[each.start(2)][0], places[each.end() - 1][1]) for each in found]
        written, old = self.source.text, []
        for index, (word, (first, last)) in enumerate(zip(_words(unwrapped(value)), extents, strict=True)):
            spelt_gap = written[extents[index - 1][1] : first] if index else ""
            old.append(word._replace(spelt_gap=spelt_gap, spelt=written[first:last]))
        body = "".join(self._body(old, _words(text)))
        if self.style != self.old_style:
            return f"{anchor}{self.style}{body}{self.style}"
        spelt = written[start : extents[0][0]] + body + written[extents[-1][1] : end]
        return self._wrapped(spelt) if self.is_block else spelt

    def _body(self, old: list[_Word], new: list[_Word]) -> Iterator[str]:
        """The new words take the old ones' places in turn, so that lines break where they did."""
        matcher = SequenceMatcher(None, [each.text for each in old], [each.text for each in new], len(new) > 2000)
        dropped_break = ""
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            for step, word in enumerate(new[new_start:new_end]):
                was = old[start + step] if start + step < end else _Word("", "")
                gap = was.spelt_gap if was.gap == word.gap else self._gap(word.gap)
                yield dropped_break if dropped_break and word.gap == " " else gap
                yield was.spelt if was.text == word.text and self.style == self.old_style else self._word(word.text)
                dropped_break = ""
            for was in old[start + new_end - new_start : end]:
                if LINE_END.search(was.spelt_gap):
                    dropped_break = self.line_end + self.indent

    def _word(self, text: str) -> str:
        if self.style == '"':
            return _escaped(text)
        return text.replace("'", "''") if self.style == "'" else text

    def _gap(self, gap: str) -> str:
        if gap != "\n\n" or self.style == '"':
            return self._word(gap)
        # Folding takes one line end for itself.
        return self.line_end * (2 if self.style == "|" else 3) + self.indent

    def _wrapped(self, spelt: str) -> str:
        """Breaks only a changed line that has grown well past its neighbours."""
        old_lines = LINE_END.split(self.node.span.written)
        width = max(_WIDTH, *map(len, old_lines))
        wrapper = textwrap.TextWrapper(
            width, subsequent_indent=self.indent, break_long_words=False, break_on_hyphens=False
        )

        def broken(line: re.Match[str]) -> str:
            return self.line_end.join(wrapper.wrap(line[0])) if len(line[0]) > width + _SLACK else line[0]

        return re.sub(r"(?<=[\r\n])[^\r\n]+", broken, spelt)
