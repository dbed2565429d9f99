import asyncio
from concurrent.futures import ThreadPoolExecutor

from authoring.analysis.prover import budget
from authoring.lsp.background_proof import BackgroundProof
from authoring.lsp.snapshot import read_snapshot
from tests.support.games import CELLAR


def test_a_dropped_proof_stops_working(write, monkeypatch):
    monkeypatch.setattr(budget, "_STEPS_PER_TICK", 0)
    snapshot = read_snapshot(write(CELLAR) / "game.yaml", {})

    async def outcomes():
        with ThreadPoolExecutor(1) as worker:
            kept, dropped = BackgroundProof(snapshot, worker), BackgroundProof(snapshot, worker)
            dropped.drop()
            return await kept.task, worker.submit(dropped._check).exception()

    checked, error = asyncio.run(outcomes())
    assert ("soft-lock" in [each.rule for each in checked.report.findings], type(error).__name__) == (
        True,
        "_DroppedError",
    )
