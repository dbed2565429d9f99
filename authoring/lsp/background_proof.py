"""Proves a snapshot beside the editor's requests, and gives up as soon as the text has moved on."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor

from authoring.language.reading.workspace import Workspace
from authoring.lint.checking import Checked, check_game
from authoring.lsp.snapshot import Snapshot
from authoring.queries.inspect import Inspection, inspect_card

# Seconds without a keystroke before a proof starts.
_PAUSE = 0.1


class _DroppedError(Exception):
    """Ends a proof that nobody waits for any more."""


class BackgroundProof:
    """One snapshot's proof. `worker` has one thread, so that only one proof takes memory and time at once."""

    def __init__(self, snapshot: Snapshot, worker: ThreadPoolExecutor) -> None:
        self._snapshot, self._worker = snapshot, worker
        self._is_dropped = False
        self._inspections: dict[str, Future[Inspection]] = {}
        self.task = asyncio.create_task(self._prove())

    def drop(self) -> None:
        self._is_dropped = True
        self.task.cancel()
        for inspection in self._inspections.values():
            inspection.cancel()

    @property
    def checked(self) -> Checked | None:
        """None until the proof is there."""
        task = self.task
        return task.result() if task.done() and not task.cancelled() and not task.exception() else None

    async def inspection(self, id: str, patience: float) -> Inspection | None:
        """None if it takes longer than that many seconds. Work that has begun goes on, for the next time of asking."""
        deadline = asyncio.get_running_loop().time() + patience
        await asyncio.wait([self.task], timeout=patience)
        checked = self.checked
        if self._is_dropped or not checked or not checked.proof:
            return None
        if id not in self._inspections or self._inspections[id].cancelled():
            self._inspections[id] = self._worker.submit(inspect_card, checked.proof, checked.game.cards[id])
        work = self._inspections[id]
        waiting = asyncio.wrap_future(work)
        await asyncio.wait([waiting], timeout=max(deadline - asyncio.get_running_loop().time(), 0))
        waiting.cancel()
        return work.result() if work.done() and not work.cancelled() and not self._is_dropped else None

    async def _prove(self) -> Checked:
        await asyncio.sleep(_PAUSE)
        return await asyncio.wrap_future(self._worker.submit(self._check))

    def _check(self) -> Checked:
        snapshot = self._snapshot
        texts = {source.path.resolve(): source.text for source in snapshot.game.sources if source.text}
        workspace = Workspace({**snapshot.unsaved, **texts}, dict(snapshot.shelf))
        return check_game(snapshot.game.path, workspace=workspace, progress=self._stop_if_dropped)

    def _stop_if_dropped(self, done: int, total: int) -> None:
        if self._is_dropped:
            raise _DroppedError
