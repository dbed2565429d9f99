"""Times the language server, as an editor's user waits for it."""

import asyncio
import statistics
import sys
import time
from pathlib import Path

import yaml
from lsprotocol import types
from pygls.lsp.client import LanguageClient


def seconds_to_diagnostics(game: Path, rounds: int = 7) -> tuple[float, float]:
    """The median times from a change of chapter 3 until a broken link, and until a soft lock, is shown."""
    return asyncio.run(_timed((game / "chapter-3.yaml").absolute(), rounds))


def _with_choice(text: str, to: str, round: int) -> str:
    """Adds a way from the start to `to`, and a card `pit` that can't be left. No two rounds type the same text."""
    chapter = yaml.load(text, yaml.CSafeLoader)
    start = next(card for card in chapter["cards"] if card["id"] == chapter["start"])
    start["choices"].append({"text": f"Jump {round}", "to": to})
    if to == "pit":
        chapter["cards"].append({"id": "pit", "text": "Deep.", "choices": [{"text": "Wait", "to": "pit"}]})
    return yaml.safe_dump(chapter, sort_keys=False)


async def _timed(chapter: Path, rounds: int) -> tuple[float, float]:
    client, uri, text = LanguageClient("bench", "1"), chapter.as_uri(), chapter.read_text(encoding="utf-8")
    shown: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()

    @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    def note(params: types.PublishDiagnosticsParams) -> None:
        shown.put_nowait(params)

    await client.start_io(str(Path(sys.executable).with_name("storydeck")), "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.initialized(types.InitializedParams())
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "yaml", 0, text)))
    times: dict[str, list[float]] = {"unknown-card": [], "soft-lock": []}
    for version, (rule, to) in enumerate([("unknown-card", "nowhere"), ("soft-lock", "pit")] * rounds, 1):
        change = types.TextDocumentContentChangeWholeDocument(_with_choice(text, to, version))
        await asyncio.sleep(1)
        started = time.perf_counter()
        client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version, uri), [change])
        )
        while True:
            params = await asyncio.wait_for(shown.get(), 60)
            if params.version == version and any(each.code == rule for each in params.diagnostics):
                break
        times[rule].append(time.perf_counter() - started)
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return statistics.median(times["unknown-card"]), statistics.median(times["soft-lock"])
