"""Adds a play that a person made to a tally, counting all that the simulation counts, in the same way."""

from collections import Counter

import numpy as np

from authoring.analysis.simulation.logbook import words_on
from authoring.analysis.simulation.tally import MEASURES, Finish, Gate, Tally, gates_of, kept_variables
from authoring.engine.machine import Trace
from authoring.engine.play import Play
from authoring.engine.program import Edge, Location
from authoring.language.game import Card
from authoring.language.steps import Challenge, End, GainClue, If, Option, Roll


def add_play(tally: Tally, play: Play) -> None:
    """One that was left unfinished isn't stuck. It counts as far as it went."""
    _Replay(tally, play).count()


class _Replay:
    def __init__(self, tally: Tally, play: Play) -> None:
        self.tally, self.play, self.machine, self.program = tally, play, play.machine, play.program
        self.written_on_cards = gates_of(self.program.game)
        self.measures: dict[int, Counter[str]] = {}
        self.met: set[tuple[int, Card]] = set()
        self.gates: dict[Gate, bool] = {}
        self.unpaid_return: Option | None = None

    def count(self) -> None:
        tally, play = self.tally, self.play
        for step in play.trace.unwound():
            if step.edge:
                self._take(step, step.edge, self.program.locations[step.edge.source])
            self._arrive(step, self.program.locations[step.node])
        tally.plays += 1
        tally.met.update(card for chapter, card in self.met if card.chapter == chapter)
        tally.met_anywhere.update({card for _, card in self.met})
        tally.gate_met.update(self.gates.keys())
        tally.gate_open.update(gate for gate, was_open in self.gates.items() if was_open)
        for chapter, counts in (*self.measures.items(), (0, sum(self.measures.values(), Counter[str]()))):
            for name in MEASURES:
                tally.measures[chapter, name].add(np.array([counts[name]]))
        if not play.is_over and not play.legal():
            (tally.cut_off if play.is_looping else tally.dead_ends)[play.node.chapter] += 1

    def _arrive(self, step: Trace, node: Location) -> None:
        counts = self.measures.setdefault(node.chapter, Counter())
        if node.role in ("card", "clue") and node.owner:
            counts.update(cards_read=node.role == "card", words=words_on(node.owner))
            self._meet(node.owner, node.chapter)
        for index, edge in enumerate(node.edges):
            is_option = edge.kind == "option" and isinstance(edge.origin, Option) and edge.origin.condition
            if isinstance(edge.origin, Option | If) and (is_option or (isinstance(edge.origin, If) and index == 0)):
                self._gate(edge.origin, self.machine.holds(edge.guard, step.state))

    def _take(self, step: Trace, edge: Edge, source: Location) -> None:
        tally, origin, counts = self.tally, edge.origin, self.measures[source.chapter]
        counts.update(deaths=edge.kind == "death", overflows=self.machine.notices(step).count("overflow"))
        if isinstance(source.part, Challenge | Roll):
            trial = source.owner, source.part
            if edge.kind == "roll" and self.program.locations[edge.target].role == "result":
                tally.rolls[trial] += 1
                if isinstance(origin, Challenge) and origin.bonus_condition and step.before:
                    guard = self.program.variables.guard(origin.bonus_condition.expression, source.arguments)
                    self._gate(origin, self.machine.holds(guard, step.before.state))
            elif edge.kind in ("win", "tie") and source.role == "result":
                (tally.wins if edge.kind == "win" else tally.ties)[trial] += 1
        if edge.kind == "finish":
            assert isinstance(origin, Card | End)
            self._finish(origin if isinstance(origin, Card) else (source.chapter, origin.name), step.state)
        elif isinstance(origin, Option) and edge.is_return:
            tally.returns_taken[origin] += 1
            self.unpaid_return = origin
        elif isinstance(origin, GainClue) and edge.kind == "step" and edge.effects:
            self._meet(self.program.game.clues[origin.clue.value], source.chapter)

    def _meet(self, card: Card, chapter: int) -> None:
        if card.series == "clue" and self.unpaid_return and (chapter, card) not in self.met:
            self.tally.returns_paid[self.unpaid_return] += 1
            self.unpaid_return = None
        self.met.add((chapter, card))

    def _gate(self, gate: Gate, is_open: bool) -> None:
        if gate in self.written_on_cards:
            self.gates[gate] = self.gates.get(gate, False) or is_open

    def _finish(self, finish: Finish, state: int) -> None:
        self.tally.finished[finish] += 1
        self.unpaid_return = None
        for variable in kept_variables(self.program):
            self.tally.values[finish, variable][self.machine.value(state, variable)] += 1
