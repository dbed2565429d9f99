"""A file's text, changed a value at a time. Each change is read back, and must have changed nothing else."""

import json
from contextlib import suppress
from typing import Any

from authoring.base.edits import Edit, applied
from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span
from authoring.base.words import listed
from authoring.base.yaml_writer import OneLine, written
from authoring.edit.additions import end_of, is_flow, with_entry, with_key, with_new_key
from authoring.edit.fixes import PLACEHOLDER, as_id
from authoring.edit.map_editor.form import Keys, descendants, node_at
from authoring.edit.removals import without_entry
from authoring.edit.scalar_edits import reworded, with_text
from authoring.language.syntax.node import Node
from authoring.language.text import unwrapped

_LONGEST_ON_A_LINE = 80


class Revision:
    """Nothing is written. A change that can't be made raises StorydeckError."""

    def __init__(self, source: Source) -> None:
        self.source, self.root = source, Node.read(source)

    def __getitem__(self, keys: Keys) -> Node:
        return node_at(self.root, keys)

    def reword(self, keys: Keys, text: str) -> None:
        node, parent, key = self[keys], self[keys[:-1]], str(keys[-1])
        if node.text():
            self._make(keys, [reworded(node, text)], text)
        elif edit := with_text(parent, key, text):
            self._make(keys, [edit], text)
        else:
            self._make(keys, with_new_key(parent, key, text), text)

    def reword_story(self, keys: Keys, text: str) -> None:
        """A plain line that grows into paragraphs becomes a block, and so does a new card's long text."""
        node = self[keys]
        span, words = node.span, node.string()
        is_lone_line = span.written == words and self.source.line_text(span.line).endswith(words)
        has_grown = "\n" in text or (words == PLACEHOLDER and len(text) > _LONGEST_ON_A_LINE)
        if is_lone_line and has_grown and not is_flow(self[keys[:-1]]):
            # A comment that is indented below it would become part of the block.
            with suppress(StorydeckError):
                self._make(
                    keys, [Edit(span, f"|{self.source.line_end}{' ' * (node.key_span.column + 1)}{words}")], words
                )
        self.reword(keys, text)

    def relink(self, keys: Keys, id: str) -> None:
        if "back" in self[keys]:
            self.remove((*keys, "back"))
        option = self[keys]
        to = option["to"].text()
        is_json = option["text"].key_span.written.startswith('"')
        spelt = json.dumps(as_id(id), ensure_ascii=False) if is_json else _on_one_line([as_id(id)])[1:-1]
        if to is None:
            edit = with_key(option, "text", "to", spelt)
        elif to.span.written.endswith(("'", '"')):
            edit = Edit(to.bare, id)
        else:
            edit = Edit(to.bare, spelt)
        self._make((*keys, "to"), [edit], id)

    def remove(self, keys: Keys) -> None:
        self._make(keys, without_entry(self[keys[:-1]], keys[-1]))

    def append(self, keys: Keys, entry: dict[str, Any], is_short: bool = False) -> Keys:
        """Adds to a list, which may be missing. A short entry goes on one line, unless the one before it doesn't."""
        earlier = list(self[keys])
        added = (*keys, len(earlier))
        self._make(added, with_entry(self[keys[:-1]], str(keys[-1]), [entry]))
        node = self[added]
        if is_short and not is_flow(node) and (not earlier or is_flow(earlier[-1])):
            self._make(added, [Edit(Span(self.source, node.span.start, end_of(node)), _on_one_line(entry))])
        return added

    def _make(self, keys: Keys, edits: list[Edit], reads_as: str | None = None) -> None:
        place = self[keys].span
        unfit = StorydeckError(f"Nothing was changed: this can't be done as {place} is written. Change it there.")
        if not edits:
            raise unfit
        source = self.source.with_text(applied(edits)[self.source])
        root = Node.read_if_yaml(source)
        if root is None or (reads_as is not None and unwrapped(node_at(root, keys).string()) != reads_as):
            raise unfit
        changed = _scalars(self.root, keys) ^ _scalars(root, keys)
        if owners := sorted({self._owner(at) for at, _ in changed}):
            raise StorydeckError(
                f"Nothing was changed: a YAML alias shares this with {listed(owners, most=3)}, which would change too. "
                f"Change it at {place} for both, or write the alias out."
            )
        self.source, self.root = source, root

    def _owner(self, keys: Keys) -> str:
        if id := self[keys[:2]]["id"].string():
            return f"{'card' if keys[0] == 'cards' else 'clue'} {id}"
        return f"`{keys[0]}`"


def _scalars(root: Node, apart_from: Keys) -> set[tuple[Keys, str]]:
    """Not those under a key that is kept for other tools, where a text may be anchored for one use."""
    return {
        (keys, node.scalar.rstrip("\n"))
        for keys, node in descendants(root)
        if node.scalar is not None and keys[: len(apart_from)] != apart_from and not str(keys[0]).startswith("x-")
    }


def _on_one_line(value: object) -> str:
    return written(OneLine(value)).strip()
