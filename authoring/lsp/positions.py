"""Between spans, which count characters, and the editor's lines and code units."""

from pathlib import Path

from lsprotocol import types
from pygls.uris import from_fs_path
from pygls.workspace import PositionCodec

from authoring.base.edits import Edit
from authoring.base.spans import Source, Span


class Positions:
    """Converts places and edits. pygls's own documents also end lines at U+2028 and the like, which editors don't.

    `versions` has those of the open files by their URIs, and is None for an editor that takes no versions with edits.
    """

    def __init__(
        self, codec: PositionCodec, uris: dict[Path, str], versions: dict[str, int | None] | None = None
    ) -> None:
        self._units, self._uris, self._versions = codec.client_num_units, uris, versions
        self._known: dict[Path, str] = {}

    def uri(self, path: Path) -> str:
        """An open file goes by the editor's own spelling."""
        if path not in self._known:
            self._known[path] = self._uris.get(path.resolve()) or from_fs_path(str(path)) or path.as_uri()
        return self._known[path]

    def offset(self, source: Source, position: types.Position) -> int:
        if position.line >= len(source.line_starts):
            return len(source.text)
        offset, left = source.line_starts[position.line], position.character
        for character in source.line_text(position.line + 1):
            left -= self._units(character)
            if left < 0:
                break
            offset += 1
        return offset

    def position(self, source: Source, offset: int) -> types.Position:
        line, column = source.locate(min(offset, len(source.text)))
        before = source.line_text(line)[: column - 1]
        return types.Position(line - 1, len(before) if before.isascii() else self._units(before))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.source, span.start), self.position(span.source, span.end))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(span.source.path), self.range(span))

    def workspace_edit(self, edits: list[Edit]) -> types.WorkspaceEdit:
        changes: dict[str, list[types.TextEdit]] = {}
        for span, text in dict.fromkeys(edits):
            changes.setdefault(self.uri(span.source.path), []).append(types.TextEdit(self.range(span), text))
        if self._versions is None:
            return types.WorkspaceEdit(changes=changes)
        # With its version, an editor refuses an edit for a text that has moved on.
        documents = [
            types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri, self._versions.get(uri)), own)
            for uri, own in changes.items()
        ]
        return types.WorkspaceEdit(document_changes=documents)
