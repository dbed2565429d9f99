"""Makes a move from a menu for many plays at once: a challenge's roll, a roll of dice, or a discard."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from authoring.analysis.simulation.crowd import Crowd, Group
from authoring.engine.program import Action, Edge, Menu
from authoring.engine.variables import TOTAL
from authoring.language.logic import Put, read_by_guard
from authoring.language.steps import Challenge

Luck = NDArray[np.float64]
"""For each play a number from 0 up to 1. The higher it is, the higher the roll."""


def _result(roll: Action) -> Put:
    """A roll's first effect keeps what was rolled."""
    assert isinstance(roll.effects[0], Put)
    return roll.effects[0]


class ChallengeRoller:
    """The rolls of one menu as tables. They have a row of faces for each booster, best first, then one for none."""

    def __init__(self, menu: Menu, crowd: Crowd) -> None:
        assert menu.dice
        self.die, self.crowd = menu.dice.most, crowd
        plain, *boosted = (menu.actions[first : first + self.die] for first in range(0, len(menu.actions), self.die))
        boosted.sort(key=lambda faces: -_result(faces[-1]).value)
        rolls = [roll for faces in (*boosted, plain) for roll in faces]
        self.totals = np.array([_result(roll).value for roll in rolls], np.int32)
        self.boosters = np.array([min(read_by_guard(faces[0].guard)) for faces in boosted], np.intp)
        losses = {Put(booster, 0) for booster in self.boosters.tolist()}
        assert {effect for roll in rolls for effect in roll.effects[1:]} == losses, "A roll can only take its booster"
        # Where each booster's flags start among all flags, and how many rolls its row lies above the last one.
        self.offsets = (self.boosters * crowd.size)[:, None]
        self.heights = (np.arange(len(boosted), 0, -1, dtype=np.int32) * self.die)[:, None]
        self.flags = crowd.flags.reshape(-1)

    def roll(self, group: Group, luck: Luck) -> None:
        rolls = (luck * self.die).astype(np.intp)
        if len(self.boosters):
            height = np.maximum.reduce(self.flags.take(self.offsets + group) * self.heights)
            # A 1 takes the booster that was put up.
            if len(ones := ((rolls == 0) & (height > 0)).nonzero()[0]):
                lost = self.boosters.take(len(self.boosters) - height.take(ones) // self.die)
                self.crowd.flags[lost, group.take(ones)] = False
            rolls += len(self.totals) - self.die - height
        self.crowd.values[TOTAL][group] = self.totals.take(rolls)


class DiceRoller:
    """Each sum comes up by the number of ways in which the dice can fall so."""

    def __init__(self, menu: Menu, crowd: Crowd) -> None:
        rolls = sorted(menu.actions, key=lambda roll: _result(roll).value)
        ways = sum(roll.weight for roll in rolls)
        self.bounds = np.cumsum([roll.weight / ways for roll in rolls[:-1]])
        self.sums = np.array([_result(roll).value for roll in rolls])
        self.values = crowd.values[_result(rolls[0]).variable]

    def roll(self, group: Group, luck: Luck) -> None:
        self.values[group] = self.sums.take(self.bounds.searchsorted(luck, "right"))


def roller(edge: Edge, crowd: Crowd) -> ChallengeRoller | DiceRoller:
    assert edge.menu
    return (ChallengeRoller if isinstance(edge.origin, Challenge) else DiceRoller)(edge.menu, crowd)


class Discarder:
    """Discards the held clue that is worth least, with equal chance among equals."""

    def __init__(self, edge: Edge, crowd: Crowd, worth: Sequence[float] | None) -> None:
        self.flags = crowd.flags
        self.clues = np.array([_result(action).variable for action in edge.actions], np.intp)
        self.worth = np.array([worth[clue] if worth else 0 for clue in self.clues.tolist()])[:, None]

    def discard(self, group: Group, luck: Luck) -> None:
        worth = np.where(self.flags[self.clues[:, None], group], self.worth, np.inf)
        passed = (worth == worth.min(0)).cumsum(0)
        self.flags[self.clues.take((passed > luck * passed[-1]).argmax(0)), group] = False
