"""What each play of a batch has met in the present chapter, until that is added to the tally."""

from collections import defaultdict
from typing import assert_never

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.crowd import Group, Mask
from authoring.analysis.simulation.tally import MEASURES, Counted, Gate, Tally
from authoring.language.game import Card
from authoring.language.logic import Notice
from authoring.language.steps import Option

_READINGS_HELD = 20_000
Readings = list[dict[Card, NDArray[np.int32]]]
"""For each chapter of each batch in turn, how often each play read each card."""


def words_on(card: Card) -> int:
    return len(card.text.value.split()) if card.text else 0


class Logbook:
    def __init__(self, size: int, tally: Tally, readings: Readings | None = None) -> None:
        self.size, self.tally, self.readings = size, tally, readings
        self.met: dict[Card, Mask] = defaultdict(lambda: np.zeros(size, np.bool_))
        self._clues_met: dict[Card, Mask] = {}
        self._read: list[Group] = []
        self._words: list[int] = []
        self._uncounted = 0
        self.gates: dict[tuple[Gate, bool], Mask] = defaultdict(lambda: np.zeros(size, np.bool_))
        counted: tuple[Counted, ...] = (*MEASURES, "rolls", "rounds")
        self.counts = {name: np.zeros(size, np.int32) for name in counted}
        self.returns: list[Option] = []
        # For each play, the number from 1 in `returns` of the last one taken that has won no clue yet.
        self.unpaid_return = np.zeros(size, np.intp)

    def start_chapter(self) -> None:
        self.unpaid_return.fill(0)
        if self.readings is not None:
            self.readings.append(defaultdict(lambda: np.zeros(self.size, np.int32)))
        for counts in self.counts.values():
            counts.fill(0)

    def read(self, card: Card, words: int, group: Group) -> None:
        """Words are added up in bulk, by `count_words`."""
        if self.readings:
            self.readings[-1][card][group] += 1
        self._read.append(group)
        self._words.append(words)
        self._uncounted += len(group)
        if self._uncounted > _READINGS_HELD:
            self.count_words()

    def count_words(self) -> None:
        if self._read:
            words = np.array(self._words, np.int32).repeat([len(group) for group in self._read])
            np.add.at(self.counts["words"], np.concatenate(self._read), words)
            self._read, self._words, self._uncounted = [], [], 0

    def end_batch(self) -> None:
        self.tally.met_anywhere.update({clue: int(plays.sum()) for clue, plays in self._clues_met.items()})
        self._clues_met.clear()

    def end_chapter(self, number: int) -> None:
        for card, plays in self.met.items():
            if card.chapter == number:
                self.tally.met[card] += int(plays.sum())
            if card.series == "card":
                self.tally.met_anywhere[card] += int(plays.sum())
            else:
                self._clues_met[card] = plays | self._clues_met.get(card, False)
        for (gate, is_open), plays in self.gates.items():
            counts = self.tally.gate_open if is_open else self.tally.gate_met
            counts[gate] += int(plays.sum())
        self.met.clear()
        self.gates.clear()

    def noted(self, notice: Notice, group: Group) -> None:
        match notice:
            case "overflow":
                self.counts["overflows"][group] += 1
            case "no-repeat":
                pass
            case _:
                assert_never(notice)

    def at_gate(self, gate: Gate, group: Group, is_open: Mask) -> None:
        self.gates[gate, False][group] = True
        self.gates[gate, True][group.compress(is_open)] = True

    def meet_clue(self, clue: Card, group: Group) -> None:
        """A new one pays for any return that these plays took since the last one."""
        met = self.met[clue]
        if self.returns and len(new := group.compress(~met.take(group))):
            for number, count in enumerate(np.bincount(self.unpaid_return.take(new)).tolist()):
                if number and count:
                    self.tally.returns_paid[self.returns[number - 1]] += count
            self.unpaid_return[new] = 0
        met[group] = True
