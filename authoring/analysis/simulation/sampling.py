"""Samples the outcomes of choices, for many plays at once."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.vector_state import Group, Indexes, VectorState
from authoring.engine.program import Choice

Luck = NDArray[np.float64]
"""For each play a number from 0 up to 1. The higher it is, the later the outcome, and so the higher a roll."""


class Sampler:
    """The distributions of some choices. Their outcomes are numbered through, in order."""

    def __init__(self, choices: Sequence[Choice], state: VectorState) -> None:
        outcomes = [outcome for choice in choices for outcome in choice.outcomes]
        self._apply = state.switch([outcome.effects for outcome in outcomes])
        sizes = [len(choice.outcomes) for choice in choices]
        self._firsts = np.cumsum([0, *sizes[:-1]])
        is_uniform = len(set(sizes)) == len({outcome.weight for outcome in outcomes}) == 1
        self._faces = sizes[0] if is_uniform else None
        """Where every choice is a fair die of one size, as in a challenge, all are sampled at once."""
        self._samplers = [] if is_uniform else [_sampler(choice, state) for choice in choices]

    def take(self, group: Group, chosen: Indexes | None, luck: Luck) -> None:
        """Applies an outcome of the choice that each play has `chosen`, which may be None if there is only one."""
        outcomes: Indexes
        if self._faces:
            outcomes = (luck * self._faces).astype(np.intp)
        elif chosen is None:
            outcomes = self._samplers[0](group, luck)
        else:
            outcomes = np.zeros(len(group), np.intp)
            for choice in np.unique(chosen).tolist():
                plays = chosen == choice
                outcomes[plays] = self._samplers[choice](group[plays], luck[plays])
        if chosen is not None:
            outcomes += self._firsts.take(chosen)
        self._apply(group, outcomes)


def _sampler(choice: Choice, state: VectorState) -> Callable[[Group, Luck], Indexes]:
    """A function that gives each play's outcome, counted within the choice."""
    weights = [outcome.weight for outcome in choice.outcomes]
    if not any(weight.addends for weight in weights):
        total = sum(weight.constant for weight in weights)
        bounds = np.cumsum([weight.constant / total for weight in weights[:-1]])
        return lambda group, luck: bounds.searchsorted(luck, "right")
    weigh = state.adders(weights)
    return lambda group, luck: draw_rows(weigh(group), luck)


def draw_rows(weights: NDArray[np.int64] | NDArray[np.bool_], luck: Luck) -> Indexes:
    """For each play, which is a column, a row that is drawn by its weight."""
    passed = weights.cumsum(0)
    rows: Indexes = (passed > luck * passed[-1]).argmax(0)
    return rows
