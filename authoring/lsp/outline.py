"""A file's outline, and the titles shown after ids."""

from collections.abc import Iterator

from lsprotocol import types

from authoring.base.spans import Source, Span, Written
from authoring.base.words import brief, capital
from authoring.edit.additions import end_of
from authoring.language.index import Index
from authoring.language.syntax.node import Node
from authoring.lsp.positions import Positions

_SECTIONS = {
    "counters": types.SymbolKind.Variable,
    "flags": types.SymbolKind.Boolean,
    "routines": types.SymbolKind.Function,
    "heroes": types.SymbolKind.Object,
    "decks": types.SymbolKind.Array,
    "combinations": types.SymbolKind.Operator,
    "starter_kit": types.SymbolKind.Key,
    "cards": types.SymbolKind.Class,
    "clues": types.SymbolKind.Key,
}


def outline(source: Source, positions: Positions) -> list[types.DocumentSymbol]:
    root = Node.read_if_yaml(source)
    if root is None:
        return []

    def symbol(name: str, kind: types.SymbolKind, at: Span, node: Node) -> types.DocumentSymbol:
        whole = Span(source, min(at.start, node.key_span.start), max(at.end, end_of(node)))
        return types.DocumentSymbol(name, kind, positions.range(whole), positions.range(at))

    sections = []
    for key, node in root.entries():
        if kind := _SECTIONS.get(key.value):
            section = symbol(capital(key.value.replace("_", " ")), types.SymbolKind.Namespace, key.span, node)
            section.children = [
                symbol(_titled(name.value, entry), kind, name.span, entry) for name, entry in _named_entries(node)
            ]
            sections.append(section)
    return sections


def _named_entries(section: Node) -> Iterator[tuple[Written, Node]]:
    """A mapping's entries go by their keys, cards by their ids, combinations by their sums, and flags by themselves."""
    in_list = [(item["id"].text() or item.text() or _sum(item), item) for item in section]
    for name, entry in (*section.entries(), *in_list):
        if name and name.value.strip():
            yield name, entry


def _sum(combination: Node) -> Written | None:
    makes, parts = combination["makes"].text(), [each.value for each in combination["of"].texts()]
    return Written(f"{' + '.join(parts)} = {makes.value}", makes.span) if makes else None


def _titled(name: str, entry: Node) -> str:
    title = entry["title"].string() or entry["name"].string() or entry["label"].string()
    return brief(f"{name}: {title}" if title else name)


def title_hints(index: Index, shown: Span, positions: Positions) -> Iterator[types.InlayHint]:
    titles: dict[int, str] = {}
    for occurrences in index.occurrences.values():
        for reference in occurrences:
            source, _, end = reference.braces or reference.name.span
            card = index.game.card_named(reference) if source is shown.source else None
            if card and shown.start <= end <= shown.end and card.name.strip().lower() not in ("", card.id.lower()):
                titles[end] = brief(card.name, 40)
    for end, title in sorted(titles.items()):
        yield types.InlayHint(positions.position(shown.source, end), title, padding_left=True)
