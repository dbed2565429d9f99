"""The games that have a file open: keeps each one's snapshot, proof and diagnostics up to date with the editor."""

import asyncio
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from authoring.base.spans import Source, Span
from authoring.language.findings import Finding
from authoring.lint.checking import Checked
from authoring.lsp.background_proof import BackgroundProof
from authoring.lsp.diagnostics import diagnostic
from authoring.lsp.positions import Positions
from authoring.lsp.snapshot import Snapshot, main_file, read_snapshot
from authoring.lsp.unseen_edits import UnseenEdits

# Seconds to gather the changes that come together, as after a rename.
_GATHER = 0.005


@dataclass(eq=False)
class OpenGame:
    """A game that has a file open. It has no `proof` while a line is half typed."""

    snapshot: Snapshot
    proof: BackgroundProof | None

    @property
    def findings(self) -> list[Finding]:
        if self.proof is None:
            return self.snapshot.findings
        checked = self.proof.checked
        return checked.report.findings if checked else self.proof.so_far

    def drop_proof(self) -> None:
        if self.proof:
            self.proof.drop()


class OpenFile(NamedTuple):
    """An open file of a game. `typed` is the editor's text, and `read` the index's, with half-typed lines blanked."""

    game: OpenGame
    read: Source
    typed: Source
    positions: Positions

    def offset(self, position: types.Position) -> int:
        return self.positions.offset(self.typed, position)

    def span(self, place: types.Range) -> Span:
        return Span(self.read, self.offset(place.start), self.offset(place.end))


class Session:
    """All that the server knows of the editor. `unsaved` has the text of each open file, by its real path."""

    def __init__(self, server: LanguageServer) -> None:
        self.unsaved: dict[Path, str] = {}
        self.unseen_edits = UnseenEdits()
        self._server = server
        self._worker = ThreadPoolExecutor(1, "proof")
        self._games: dict[Path, OpenGame] = {}
        self._files: dict[str, OpenFile] = {}
        self._uris: dict[Path, str] = {}
        self._shown: dict[str, list[types.Diagnostic] | None] = {}
        self._complaints: set[str] = set()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def positions(self) -> Positions:
        workspace, abilities = self._server.workspace, self._server.client_capabilities.workspace
        versions = None
        if abilities and abilities.workspace_edit and abilities.workspace_edit.document_changes:
            versions = {each.uri: each.version for each in workspace.text_documents.values()}
        return Positions(workspace.position_codec, self._uris, versions)

    def file(self, uri: str) -> OpenFile | None:
        """As it is now. None for a file that belongs to no game."""
        if self._timer or not all(game.snapshot.is_current(self.unsaved) for game in self._games.values()):
            self._refresh()
        return self._files.get(uri)

    def changed(self, uri: str | None = None) -> None:
        """Has the games read again in a moment."""
        if uri and uri in self._shown:
            self._shown[uri] = None  # The editor has moved its own copies, so it needs ours again.
        if not self._timer:
            self._timer = asyncio.get_running_loop().call_later(_GATHER, self._refresh)

    def forget(self) -> None:
        """For a change that no snapshot would notice."""
        for game in self._games.values():
            game.drop_proof()
        self._games = {}

    def _refresh(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._files = None, {}
        paths = self._read_open_texts()
        self.unseen_edits.editor_changed(self.unsaved)
        earlier, self._games = self._games, {}
        for uri, path in paths.items():
            try:
                self._open(uri, path, earlier)
            except Exception as error:
                self._complain(path, error)
        for main, game in earlier.items():
            if self._games.get(main) is not game:
                game.drop_proof()
        self._publish()
        if self._games != earlier and len(self._files) > 1:
            self._renew_hints()

    def _renew_hints(self) -> None:
        """A title that was changed in one file may be shown in another."""
        workspace = self._server.client_capabilities.workspace
        if workspace and workspace.inlay_hint and workspace.inlay_hint.refresh_support:
            self._server.workspace_inlay_hint_refresh(None)

    def _read_open_texts(self) -> dict[str, Path]:
        """Gives the open files by their URIs."""
        paths, self.unsaved, self._uris = {}, {}, {}
        for document in self._server.workspace.text_documents.values():
            name = to_fs_path(document.uri) if document.uri.startswith("file:") else None
            if name and "\0" not in name:
                path = paths[document.uri] = Path(name)
                # Half of an emoji can't be parsed. Its stand-in is as long.
                text = document.source.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
                self.unsaved[path.resolve()] = text.removeprefix("\ufeff")
                self._uris[path.resolve()] = document.uri
        return paths

    def _open(self, uri: str, path: Path, earlier: dict[Path, OpenGame]) -> None:
        """Finds the file's game, and reads that again unless it is current."""
        if not (main := main_file(path, self.unsaved)):
            return
        key, real = main.resolve(), path.resolve()
        game = self._games.get(key) or earlier.get(key)
        # A file that was missing is no source of the snapshot, so only its opening tells that it is there now.
        is_new = game and real not in game.snapshot.sources and real not in game.snapshot.unsaved
        if not game or is_new or not game.snapshot.is_current(self.unsaved):
            game = self._start_proof(read_snapshot(main, self.unsaved, game.snapshot if game else None))
        self._games[key] = game
        typed = Source(path, path.name, self.unsaved[real])
        read = game.snapshot.sources.get(real, typed)
        self._files[uri] = OpenFile(game, read, read.with_text(typed.text), self.positions)

    def _start_proof(self, snapshot: Snapshot) -> OpenGame:
        if snapshot.skipped:
            return OpenGame(snapshot, None)
        proof = BackgroundProof(snapshot, self._worker, self._publish_if_current)
        proof.task.add_done_callback(partial(self._proof_ended, snapshot.game.path))
        return OpenGame(snapshot, proof)

    def _proof_ended(self, main: Path, task: asyncio.Task[Checked]) -> None:
        if task.cancelled():
            return
        if error := task.exception():
            self._complain(main, error)
        else:
            self._publish_if_current()

    def _publish_if_current(self) -> None:
        if not self._timer:
            self._publish()

    def _publish(self) -> None:
        """Sends the diagnostics of each file whose findings aren't those that it shows."""
        positions = self.positions
        now: dict[str, list[types.Diagnostic]] = {uri: [] for uri in self._files}
        for game in self._games.values():
            for finding in game.findings:
                now.setdefault(positions.uri(finding.span.source.path), []).append(diagnostic(finding, positions))
        versions = {each.uri: each.version for each in self._server.workspace.text_documents.values()}
        for uri in dict.fromkeys([*now, *self._shown]):
            if now.get(uri, []) != self._shown.get(uri):
                parameters = types.PublishDiagnosticsParams(uri, now.get(uri, []), versions.get(uri))
                self._server.text_document_publish_diagnostics(parameters)
        self._shown = dict(now)

    def _complain(self, path: Path, error: BaseException) -> None:
        """No findings must not pass for a sound game."""
        details = "".join(traceback.format_exception(error))
        self._server.window_log_message(types.LogMessageParams(types.MessageType.Error, details))
        words = f"Storydeck couldn't check {path.name}: {error}. The server's log has more."
        if words not in self._complaints:
            self._complaints.add(words)
            self._server.window_show_message(types.ShowMessageParams(types.MessageType.Error, words))
