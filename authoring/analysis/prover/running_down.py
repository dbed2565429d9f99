"""Plays on from a doubtful state until the decks have run down: a heuristic, which proves nothing.

While a deck lasts, some card of it can often end the game, which is a way out. Players are trapped only once it is
empty, and to find that state by refinement would mean tracking every card and all that they can do.
"""

from collections.abc import Callable, Iterator

from authoring.analysis.prover.loop_driver import LoopDriver
from authoring.engine.machine import Trace

_MOST_STEPS = 20_000


def run_down(start: Trace, is_doubtful: Callable[[Trace], bool], loops: LoopDriver) -> Trace:
    """Goes on depth first, safely and forward in the story, to a state that leads only to ones already passed."""
    order = loops.machine.program.order
    with loops.budget.attempt(min(_MOST_STEPS, loops.budget.left // 2)):
        met, stack = {start[:2]}, [start]
        while stack:
            trace = stack.pop()
            onward = list(_onward(trace, loops))
            doubtful = list(filter(is_doubtful, onward))
            new = [each for each in doubtful if each[:2] not in met]
            if not new and len(doubtful) == len(onward):
                return trace
            met.update(each[:2] for each in new)
            stack += sorted(new, key=lambda each: (-loops.risk(each.state), order[each.node]))
    return start


def _onward(start: Trace, loops: LoopDriver) -> Iterator[Trace]:
    """Each move from here, played on until play waits again or might loop."""
    machine = loops.machine
    for trace in machine.successors(start):
        location = machine.program.locations[trace.node]
        loops.budget.spend()
        while not (location.waits or location.can_recur) and (following := machine.successors(trace)):
            trace = following[0]
            location = machine.program.locations[trace.node]
            loops.budget.spend()
        yield trace
