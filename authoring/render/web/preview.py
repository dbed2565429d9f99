"""Serves a game's pages from memory, on loopback, and rebuilds them when its files change."""

import socket
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from authoring.analysis.simulation.real import real_playtest
from authoring.base.errors import StorydeckError
from authoring.engine.feedback import feedback_files
from authoring.language.game import Game
from authoring.lint.checking import Checked, check_game
from authoring.lint.report import Report
from authoring.render.maps.files import laid_out
from authoring.render.web.report import report_page
from authoring.render.web.site import report_playtests, site_files

_POLL_SECONDS = 0.1
_PORTS_TRIED = 20
DEFAULT_PORT = 8765


class _Outdated(Exception):
    pass


class _Server(ThreadingHTTPServer):
    allow_reuse_port = False

    def server_bind(self) -> None:
        # On Windows, reusing an address means sharing it with a server that is still listening.
        if exclusive := getattr(socket, "SO_EXCLUSIVEADDRUSE", None):
            self.allow_reuse_address = False
            self.socket.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        super().server_bind()


class Preview:
    def __init__(
        self,
        path: Path,
        port: int | None,
        budget: int,
        on_report: Callable[[Report], None],
        language: str | None = None,
        feedback: Sequence[Path] = (),
    ) -> None:
        """Without a port it takes the first free one from the default on."""
        self.path, self.budget, self.on_report = path, budget, on_report
        self.language, self.feedback = language, feedback
        self.files: dict[str, bytes] = {}
        self.stopped = threading.Event()
        self.watched = [path]
        self.server = self._listen(
            [port] if port is not None else list(range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED))
        )
        self.url = f"http://127.0.0.1:{self.server.server_port}/"

    def run(self) -> None:
        """Serves until `stopped` is set, or it is interrupted."""
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        built: dict[Path, Any] | None = None
        try:
            while not self.stopped.is_set():
                if built is None or self._is_outdated(built):
                    built = self._rebuild()
                else:
                    self.stopped.wait(_POLL_SECONDS)
        finally:
            self.server.shutdown()
            self.server.server_close()

    def _stamps(self) -> dict[Path, Any]:
        """Of the game's files, and of all that lies beside them, since a chapter that is missing may yet be saved."""

        def stamp(path: Path) -> tuple[int, int] | None:
            try:
                status = path.stat()
            except (OSError, ValueError):
                return None
            return status.st_mtime_ns, status.st_size

        patterns = ("*.y*ml", "*/*.y*ml", "*.json", "themes/*/*", "translations/*.po")
        beside = (each for pattern in patterns for each in self.path.parent.glob(pattern))
        return {path: stamp(path) for path in (*self.watched, *beside, *feedback_files(self.feedback))}

    def _is_outdated(self, built: dict[Path, Any]) -> bool:
        return self.stopped.is_set() or self._stamps() != built

    def _rebuild(self) -> dict[Path, Any]:
        """Findings are shown first. The playtest follows, unless another save comes before it is done."""
        before = self._stamps()
        checked = check_game(self.path, self.budget)
        game = checked.game
        arts = (game.folder / art.value for art in (*game.art_files, *game.look.icons.values()))
        self.watched = [self.path, *(source.path for source in game.sources), *arts]
        built = {path: before.get(path, stamp) for path, stamp in self._stamps().items()}
        edition = self._edition(checked)
        layouts = laid_out(game, checked.report.findings)
        # Later on, a file may be half copied, or gone.
        real = real_playtest(game, checked.program, self.feedback, is_lenient=bool(self.files))
        self._publish(site_files(checked, layouts, [], [], edition, is_live=True, real=real))
        self.on_report(checked.report)
        looked = time.monotonic()

        def give_way(done: int, total: int) -> None:
            nonlocal looked
            if time.monotonic() - looked > _POLL_SECONDS:
                if self._is_outdated(built):
                    raise _Outdated
                looked = time.monotonic()

        try:
            if playtests := report_playtests(checked, give_way):
                self._publish({"index.html": report_page(checked, layouts, playtests, ["play.html"], True, real)})
        except _Outdated:
            return {}
        return built

    def _edition(self, checked: Checked) -> Game | None:
        """A translation must be there at the start. Later it may be gone for a moment, while an editor saves it."""
        try:
            return checked.edition(self.language)
        except StorydeckError:
            if not self.files:
                raise
            return None

    def _publish(self, files: dict[str, bytes]) -> None:
        """While the game can't be played, the last playable page stays."""
        self.files = self.files | files

    def _listen(self, ports: list[int]) -> ThreadingHTTPServer:
        for port in ports:
            try:
                return _Server(("127.0.0.1", port), _handler_for(self))
            except OSError as error:
                reason = error.strerror
        raise StorydeckError(f"Port {ports[0]} can't be used ({reason}). Choose another with `--port`.")


def _handler_for(preview: Preview) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.answer(with_body=True)

        def do_HEAD(self) -> None:
            self.answer(with_body=False)

        def answer(self, with_body: bool) -> None:
            name = self.path.partition("?")[0].removeprefix("/") or "index.html"
            while not preview.files and not preview.stopped.wait(_POLL_SECONDS):
                pass
            content = preview.files.get(name)
            # A web site can point its own name at this machine, so other names are refused.
            if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
            elif content is None:
                self.send_error(HTTPStatus.NOT_FOUND)
            else:
                self.send_page(content, with_body)

        def send_page(self, content: bytes, with_body: bool) -> None:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-store")
            # An open page compares the version that it came with to the present one.
            self.send_header("Server-Timing", f"page;desc={hash(content):x}")
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(content if with_body else b"")

        def log_message(self, format: str, *args: Any) -> None:
            pass

    return Handler
