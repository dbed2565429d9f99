"""Proves a draft beside the editor's requests, and gives up as soon as the text has moved on."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from authoring.language.reading.workspace import Workspace
from authoring.lint.checking import Checked, check_game
from authoring.lsp.drafts import Draft

# Seconds without a keystroke before a proof starts.
_PAUSE = 0.1
_Answer = TypeVar("_Answer")


class _DroppedError(Exception):
    pass


class Proving:
    """`worker` has one thread, so that only one proof takes memory and time at once."""

    def __init__(self, draft: Draft, worker: ThreadPoolExecutor) -> None:
        self._draft, self._worker = draft, worker
        self._is_dropped = False
        self.task = asyncio.create_task(self._prove())

    def drop(self) -> None:
        self._is_dropped = True
        self.task.cancel()

    @property
    def checked(self) -> Checked | None:
        """None until the proof is there."""
        task = self.task
        return task.result() if task.done() and not task.cancelled() and not task.exception() else None

    async def ask(self, question: Callable[[Checked], _Answer], patience: float) -> _Answer | None:
        """None if the proof and the answer take longer than that many seconds, or the proof is dropped."""
        deadline = asyncio.get_running_loop().time() + patience
        await asyncio.wait([self.task], timeout=patience)
        if not (checked := self.checked):
            return None
        try:
            async with asyncio.timeout_at(deadline):
                return await asyncio.wrap_future(self._worker.submit(question, checked))
        except TimeoutError:
            return None

    async def _prove(self) -> Checked:
        await asyncio.sleep(_PAUSE)
        return await asyncio.wrap_future(self._worker.submit(self._check))

    def _check(self) -> Checked:
        draft = self._draft
        texts = {source.path.resolve(): source.text for source in draft.game.sources if source.text}
        return check_game(draft.game.path, workspace=Workspace({**draft.unsaved, **texts}, dict(draft.shelf)))

    def _go_on(self, done: int, total: int) -> None:
        if self._is_dropped:
            raise _DroppedError
