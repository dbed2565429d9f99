"""Rolls the die for many plays at once, each with the best booster that it holds."""

import numpy as np

from authoring.analysis.simulation.crowd import Crowd, Group
from authoring.engine.program import Action, Menu
from authoring.engine.variables import TOTAL
from authoring.language.logic import Put, read_by_guard


def _total(roll: Action) -> int:
    """A roll's first effect sets the total."""
    assert isinstance(roll.effects[0], Put)
    return roll.effects[0].value


class Roller:
    """The rolls of one menu as tables. They have a row of faces for each booster, best first, then one for none."""

    def __init__(self, menu: Menu, die: int, crowd: Crowd, dice: np.random.Generator) -> None:
        self.die, self.crowd, self.dice = die, crowd, dice
        plain, *boosted = (menu.actions[first : first + die] for first in range(0, len(menu.actions), die))
        boosted.sort(key=lambda faces: -_total(faces[-1]))
        rolls = [roll for faces in (*boosted, plain) for roll in faces]
        self.totals = np.array([_total(roll) for roll in rolls], np.int32)
        self.held = [crowd.values[min(read_by_guard(faces[0].guard))] for faces in boosted]
        # Whatever else a face does, such as losing the booster on a 1.
        self.extras = {at: crowd.change(roll.effects[1:]) for at, roll in enumerate(rolls) if roll.effects[1:]}
        self.has_extra = np.isin(np.arange(len(rolls)), list(self.extras))

    def roll(self, group: Group) -> None:
        die, held = self.die, self.held
        # The row is the number of boosters, from the best down, that a play lacks before it holds one.
        rows, lacks_all = np.zeros(len(group), np.int16), np.ones(len(group), np.bool_)
        for booster in held:
            lacks_all &= ~booster.take(group)
            rows += lacks_all
        rolls = (self.dice.random(len(group)) * die).astype(np.intp) + rows.astype(np.intp) * die
        self.crowd.values[TOTAL][group] = self.totals.take(rolls)
        special = np.flatnonzero(self.has_extra.take(rolls))
        if len(special):
            for roll in set(rolls[special].tolist()):
                self.extras[roll](group[special[rolls[special] == roll]])
