"""Takes plays that people made past a recorder, each as a batch of one."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from authoring.analysis.simulation.statistics.recorder import Recorder
from authoring.analysis.simulation.statistics.tally import Tally
from authoring.analysis.simulation.vector_state import Handler, in_turn
from authoring.engine.play import Play
from authoring.engine.program import Edge, Location, Program
from authoring.language.moves import Move


def tally_of(program: Program, plays: Iterable[Play]) -> Tally:
    """A play that was left unfinished isn't stuck. It counts as far as it went."""
    recorder, group = Recorder(program, 1), np.arange(1)

    @cache
    def arrival(location: Location) -> Handler:
        is_read = location.role in ("card", "clue")
        reading = recorder.on_reading(location.owner) if location.owner and is_read else None
        return in_turn([reading, *map(gate, location.edges)])

    def gate(edge: Edge) -> Handler | None:
        if at_gate := recorder.at_gate(edge):
            return lambda group: at_gate(group, recorder.state.test(edge.guard)(group))
        return None

    @cache
    def step(edge: Edge, move: Move | None) -> Handler:
        effects = next(action.effects for action in edge.actions if action.move == move)
        before = recorder.before_roll(edge) if edge.kind == "roll" else None
        return in_turn([before, recorder.state.change(effects), recorder.after(edge)])

    for play in plays:
        recorder.start_batch()
        chapter = 1
        for trace in play.trace.unwound():
            location = program.locations[trace.node]
            if trace.edge:
                step(trace.edge, trace.move)(group)
            if location.chapter != chapter:
                recorder.end_chapter(chapter, group)
                chapter = location.chapter
            arrival(location)(group)
        if play.is_looping:
            recorder.cut_off(chapter, group)
        elif not play.is_over and not play.legal():
            recorder.dead_end(chapter, group)
        recorder.end_chapter(chapter, group)
        recorder.end_batch(1)
    return recorder.tally
