"""Throws a die that has more sides than a card's may have, with the same odds.

Its numbers are cut into blocks: one die gives the place in a block, and another the block. Where the blocks have
numbers to spare, as two of 51 do for 101, a spare number is thrown again, and that takes a card to come back to.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from authoring.base import limits
from authoring.interchange.twine.meaning.guards import among
from authoring.interchange.twine.meaning.plan import (
    Gap,
    Leave,
    Option,
    Pick,
    Place,
    Plan,
    Roll,
    Step,
    Steps,
    When,
    Write,
    always_leaves,
    nested,
    rewritten,
    with_branches,
)
from authoring.interchange.twine.meaning.values import Sum
from authoring.language.gaps import Affects

_MOST_BLOCKS = 10


def with_small_dice(plan: Plan, numbers: Iterator[int], can_split: bool) -> list[Plan]:
    """The plan and its further cards, of which the last has its choices if it no longer does."""
    if not _has_large_die(plan.everything):
        return [plan]
    further: list[Plan] = []

    def card(steps: Steps) -> Plan:
        further.insert(0, Plan(Place(plan.place.passage, next(numbers)), steps))
        return further[0]

    def split(steps: Steps) -> Steps:
        """Of steps that always leave."""
        at = next((at for at, step in enumerate(steps) if _has_spare_numbers((step,))), None)
        if at is None:
            return steps
        step, onward = steps[at], split(steps[at + 1 :])
        if onward and not isinstance(onward[0], Leave):
            onward = (Leave(card(onward).place),)
        if isinstance(step, Roll):
            throw = card(())
            throw.steps = *_in_blocks(step, (Leave(throw.place),)), *onward
            return *steps[:at], Leave(throw.place)
        inside = with_branches(step, lambda branch: split(branch + onward) if _has_spare_numbers(branch) else branch)
        return *steps[:at], inside, *onward

    def in_place(step: Step) -> Steps:
        if not (isinstance(step, Roll) and _has_large_die((step,))):
            return (step,)
        if _has_spare_numbers((step,)):
            what = f"Twine draws evenly from {step.sides} numbers. Here some come up twice as often"
            plan.gaps.append(Gap(what, Affects.VALUE))
        return _in_blocks(step, ())

    if can_split:
        for options in (plan.choices, plan.frame):
            options[:] = [
                replace(each, steps=split(each.steps)) if always_leaves(each.steps) else each for each in options
            ]
        if _has_spare_numbers(plan.steps) and not always_leaves(plan.steps):
            after = max(at for at, step in enumerate(plan.steps, 1) if _has_spare_numbers((step,)))
            last = Plan(Place(plan.place.passage, next(numbers)), plan.steps[after:], plan.choices, plan.frame)
            further.append(last)
            plan.steps, plan.choices, plan.frame = (*plan.steps[:after], Leave(last.place)), [], []
        plan.steps = split(plan.steps)
    for each in (plan, *further):
        each.change(lambda steps: rewritten(steps, in_place))
    return [plan, *further]


def _has_large_die(steps: Steps) -> bool:
    return any(isinstance(step, Roll) and step.sides > limits.DIE for step in nested(steps))


def _has_spare_numbers(steps: Steps) -> bool:
    return any(isinstance(step, Roll) and step.sides % _block_count(step.sides) for step in nested(steps))


def _block_count(sides: int) -> int:
    """The fewest that divide the numbers evenly, or else the fewest that hold them."""
    fewest = ceil(sides / limits.DIE)
    return next((count for count in range(fewest, _MOST_BLOCKS + 1) if sides % count == 0), fewest)


def _in_blocks(roll: Roll, if_spare: Steps) -> Steps:
    count = _block_count(roll.sides)
    size, die = ceil(roll.sides / count), ((roll.name, 1),)
    rows = [Option("1")]
    for block in range(1, count):
        steps: Steps = (Write(roll.name, Sum(die, block * size)),)
        if (in_use := roll.sides - block * size) < size:
            steps = (When(among(die, [(1, in_use)], (1, size)), steps, if_spare),)
        rows.append(Option(str(block + 1), steps))
    return Roll(roll.name, size), Pick(tuple(rows), die=count)
