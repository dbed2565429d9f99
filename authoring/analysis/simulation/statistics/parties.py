"""Counts how plays go for each size of party and for each hero."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.statistics.tally import Cohort, Finish, Tally
from authoring.analysis.simulation.vector_state import Group, Mask, VectorState
from authoring.engine.party import Party
from authoring.language.pieces import Hero

_UNFINISHED, _STUCK = -1, -2


class PartyRecorder:
    """Who set out in each play of a batch, and how it ended, until that is added to the tally."""

    def __init__(self, party: Party, state: VectorState) -> None:
        self.party, self.state = party, state
        self._members = list(party.members.values())
        self._set_out = np.zeros((len(party.heroes), state.size), np.bool_)
        self._finishes: dict[Finish, int] = {}
        self._outcome = np.full(state.size, _UNFINISHED)
        self._all_retired = np.zeros(state.size, np.bool_)

    def formed(self, group: Group) -> None:
        self._set_out[:, group] = self.state.flags[self._members].take(group, 1)

    def stuck(self, group: Group) -> None:
        self._outcome[group] = _STUCK

    def ended(self, finish: Finish, by_retiring: bool, group: Group) -> None:
        """The last hero stays in the party by the rules, but counts as retired."""
        self._outcome[group] = self._finishes.setdefault(finish, len(self._finishes))
        self._all_retired[group] = by_retiring

    def end_batch(self, tally: Tally, cards_read: NDArray[np.int64]) -> None:
        has_retired = self._set_out & (~self.state.flags[self._members] | self._all_retired)
        for cohort, plays in self._cohorts():
            totals, outcomes = tally.cohorts[cohort], self._outcome[plays]
            totals.cards_read.add(cards_read[plays])
            totals.stuck += int((outcomes == _STUCK).sum())
            totals.finished.update({each: int((outcomes == number).sum()) for each, number in self._finishes.items()})
            if isinstance(cohort, Hero):
                totals.retired.add(has_retired[self.party.heroes.index(cohort), plays])
                for name, own in self.party.own.items():
                    totals.values[name].update(self.state.values[own[cohort]][plays].astype(int).tolist())
            else:
                totals.retired.add(has_retired[:, plays].sum(0))
        self._set_out.fill(False)
        self._outcome.fill(_UNFINISHED)
        self._all_retired.fill(False)

    def _cohorts(self) -> Iterator[tuple[Cohort, Mask]]:
        sizes = self._set_out.sum(0)
        yield from ((size, sizes == size) for size in np.unique(sizes).tolist() if size)
        yield from zip(self.party.heroes, self._set_out, strict=True)
