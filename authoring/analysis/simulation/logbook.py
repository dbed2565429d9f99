"""What each play of a batch has met in the present chapter, until that is added to the tally."""

from collections import defaultdict

import numpy as np

from authoring.analysis.simulation.crowd import Group, Mask
from authoring.analysis.simulation.tally import MEASURES, Gate, Tally
from authoring.language.game import Card
from authoring.language.steps import Option


class Logbook:
    def __init__(self, size: int, tally: Tally) -> None:
        self.tally = tally
        self.met: dict[Card, Mask] = defaultdict(lambda: np.zeros(size, np.bool_))
        self.gates: dict[tuple[Gate, bool], Mask] = defaultdict(lambda: np.zeros(size, np.bool_))
        self.counts = {name: np.zeros(size, np.int32) for name in (*MEASURES, "rolls")}
        self.returns: list[Option] = []
        # For each play, the number from 1 in `returns` of the last one taken that has won no clue yet.
        self.unpaid_return = np.zeros(size, np.intp)

    def start_chapter(self) -> None:
        self.unpaid_return.fill(0)
        for counts in self.counts.values():
            counts.fill(0)

    def end_chapter(self) -> None:
        self.tally.met.update({card: int(plays.sum()) for card, plays in self.met.items()})
        for (gate, is_open), plays in self.gates.items():
            counts = self.tally.gate_open if is_open else self.tally.gate_met
            counts[gate] += int(plays.sum())
        self.met.clear()
        self.gates.clear()

    def noted(self, note: str, group: Group) -> None:
        if note == "overflow":
            self.counts["overflows"][group] += 1

    def at_gate(self, gate: Gate, group: Group, is_open: Mask) -> None:
        self.gates[gate, False][group] = True
        self.gates[gate, True][group.compress(is_open)] = True

    def drew_new_clue(self, group: Group) -> None:
        """That pays for any return that these plays took since the last one."""
        for number, count in enumerate(np.bincount(self.unpaid_return.take(group)).tolist()):
            if number and count:
                self.tally.returns_paid[self.returns[number - 1]] += count
        self.unpaid_return[group] = 0
