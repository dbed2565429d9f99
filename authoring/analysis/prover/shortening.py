"""Cuts the detours out of a play, for when a search for the shortest one would take too long."""

from authoring.analysis.prover.search import Searcher, Targets
from authoring.engine.machine import Trace
from authoring.language.moves import Move

_SILENT_STEPS = 10_000


def without_detours(searcher: Searcher, trace: Trace, targets: Targets) -> Trace:
    """Drops what lies between two visits to one location, wherever the rest still leads to the targets."""
    with searcher.budget.attempt(searcher.budget.left // 4):
        first = 0
        while first < len(steps := [step for step in trace.unwound() if step.move and step.before]):
            start = steps[first].before
            assert start
            again = [
                at for at, step in enumerate(steps) if at > first and step.before and step.before.node == start.node
            ]
            # The longest cut first, then ever shorter ones.
            for at in dict.fromkeys(again[(len(again) - 1) >> halvings] for halvings in range(12) if again):
                if shorter := _replayed(searcher, start, [step.move for step in steps[at:] if step.move], targets):
                    trace = shorter
                    break
            else:
                first += 1
    return trace


def _replayed(searcher: Searcher, trace: Trace, moves: list[Move], targets: Targets) -> Trace | None:
    machine, locations = searcher.machine, searcher.program.locations
    for move in moves:
        onward = next((each for each in machine.successors(trace) if each.move == move), None)
        for _ in range(_SILENT_STEPS):
            searcher.budget.spend()
            if onward is None or (
                onward.node in targets and searcher.sets.contains(targets[onward.node], onward.state)
            ):
                return onward
            trace = onward
            if locations[trace.node].waits:
                break
            onward = next(iter(machine.successors(trace)), None)
    return None
