"""A value in a file, with typed access that passes over whatever the schema has already refused."""

import re
from collections.abc import Iterator
from typing import Any

from authoring.base import limits
from authoring.base.ids import canonical, is_id
from authoring.base.scalars import offsets
from authoring.base.spans import LINE_END, Source, Span, Written
from authoring.base.words import brief
from authoring.language.findings import FaultsError, Finding
from authoring.language.syntax.yaml_tree import Extent, Tree, read_tree
from authoring.language.text import is_line_break, without_gaps


class Node:
    """A value with its place in the file. A missing key gives a node that is false, placed at its parent."""

    __slots__ = ("extent", "tree", "value")

    def __init__(self, tree: Tree, value: Any, extent: Extent) -> None:
        self.tree = tree
        self.value = value
        self.extent = extent

    @classmethod
    def read(cls, source: Source) -> "Node":
        """The root of a file. Raises FaultsError if it isn't YAML."""
        tree = read_tree(source)
        return cls(tree, tree.root[0], tree.extents[id(tree.root)][0])

    @classmethod
    def read_if_yaml(cls, source: Source) -> "Node | None":
        try:
            return cls.read(source)
        except FaultsError:
            return None

    def __bool__(self) -> bool:
        return self.value is not None

    def __contains__(self, key: str) -> bool:
        return type(self.value) is dict and key in self.value

    def __getitem__(self, key: str | int) -> "Node":
        extents = self.tree.extents.get(id(self.value))
        if extents is None or key not in extents:
            return Node(self.tree, None, self.extent)
        return Node(self.tree, self.value[key], extents[key])

    def __iter__(self) -> Iterator["Node"]:
        if type(self.value) is list:
            for value, extent in zip(self.value, self.tree.extents[id(self.value)].values(), strict=True):
                yield Node(self.tree, value, extent)

    def entries(self) -> Iterator[tuple[Written, "Node"]]:
        """A mapping's keys and values, without the keys that are kept for other tools."""
        if type(self.value) is not dict:
            return
        for key in self.value:
            if not key.startswith("x-") and key != "$schema":
                child = self[key]
                yield Written(key, child.key_span), child

    @property
    def span(self) -> Span:
        return Span(self.tree.source, self.extent[2], self.extent[3])

    @property
    def scalar(self) -> str | None:
        """A scalar as YAML has read it, before it is given a type. None for a list or a mapping."""
        return self.extent[4]

    @property
    def key_span(self) -> Span:
        return Span(self.tree.source, self.extent[0], self.extent[1])

    def report(self, rule: str, message: str, fix: str = "", span: Span | None = None) -> None:
        self.tree.findings.append(Finding(rule, message, span or self.span, fix))

    def text(self) -> Written | None:
        """A scalar as written, so that `title: 1.10` keeps its zero."""
        written = self.scalar
        if written is None or self.value is None:
            return None
        return Written(written if written.isascii() else self._rejoined(written), self.span)

    def _rejoined(self, written: str) -> str:
        """Without the file's line breaks inside Chinese or Japanese, though YAML has folded them into spaces."""
        file = self.tree.source.text

        def is_break_in_file(gap: re.Match[str]) -> bool:
            if is_line_break(gap):
                return True
            places = offsets(file, self.extent[2], written)
            before, after = places.get(gap.start() - 1), places.get(gap.end())
            if not before or not after:
                return False
            between = file[before[1] : after[0]]
            # After a backslash, the line break is no part of the text, and the space was typed.
            return "\\" not in between and bool(LINE_END.search(between))

        return without_gaps(written, is_break_in_file)

    def string(self, default: str = "") -> str:
        written = self.text()
        return written.value if written else default

    def texts(self) -> list[Written]:
        return [written for item in self if (written := item.text())]

    def id(self) -> Written | None:
        written = self.text()
        if written is None or isinstance(self.value, bool):
            return None
        if not is_id(written.value):
            fix = "Use a whole number, or a word of letters, digits, `-` and `_`."
            self.report("schema", f"`{brief(written.value)}` can't be an id", fix)
            return None
        return Written(canonical(written.value), written.span)

    def integer(self, default: int = 0, most: int = limits.NUMBER) -> int:
        if type(self.value) not in (int, float):
            return default
        if abs(self.value) > most:
            self.report("limit", f"This number is beyond the limit of {most:,}", "Use a smaller one.")
            return default
        return int(self.value)
