"""Throws a die that has more sides than a card's may have, with the same odds.

Its numbers are cut into blocks: one die gives the place in a block, and another the block. Where the blocks have
numbers to spare, as two of 51 do for 101, a spare number is thrown again, and that takes a card to come back to.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from authoring.base import limits
from authoring.interchange.common.draft import Gap
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import among
from authoring.interchange.twine.analyse.values import Sum
from authoring.language.gaps import Affects

_MOST_BLOCKS = 10


def with_small_dice(plan: ir.Plan, numbers: Iterator[int], can_split: bool) -> list[ir.Plan]:
    """The plan and its further cards. Where it can have none, the odds are a little off, and it is marked."""
    if not _has_large_die(plan.everything):
        return [plan]
    further: list[ir.Plan] = []

    def card(steps: ir.Steps) -> ir.Plan:
        further.insert(0, ir.Plan(ir.Place(plan.place.passage, next(numbers)), steps))
        return further[0]

    def split(steps: ir.Steps) -> ir.Steps:
        """Steps that always leave, with each such die on a card of its own, and what follows it on another."""
        at = next((at for at, step in enumerate(steps) if _has_spare_numbers((step,))), None)
        if at is None:
            return steps
        step, onward = steps[at], split(steps[at + 1 :])
        if onward and not isinstance(onward[0], ir.Leave):
            onward = (ir.Leave(card(onward).place),)
        if isinstance(step, ir.Roll):
            throw = card(())
            throw.steps = *_in_blocks(step, (ir.Leave(throw.place),)), *onward
            return *steps[:at], ir.Leave(throw.place)
        inside = ir.with_branches(step, lambda branch: split(branch + onward) if _has_spare_numbers(branch) else branch)
        return *steps[:at], inside, *onward

    def in_place(step: ir.Step) -> ir.Steps:
        if not (isinstance(step, ir.Roll) and _has_large_die((step,))):
            return (step,)
        if _has_spare_numbers((step,)):
            what = f"Twine draws evenly from {step.sides} numbers. Here some come up twice as often"
            plan.gaps.append(Gap(what, Affects.VALUE))
        return _in_blocks(step, ())

    def rerolling(option: ir.Option) -> ir.Option:
        return replace(option, steps=split(option.steps)) if ir.always_leaves(option.steps) else option

    if can_split:
        plan.choices, plan.frame = list(map(rerolling, plan.choices)), list(map(rerolling, plan.frame))
        if _has_spare_numbers(plan.steps) and not ir.always_leaves(plan.steps):
            after = max(at for at, step in enumerate(plan.steps, 1) if _has_spare_numbers((step,)))
            further.append(plan.split_off(after, next(numbers)))
        plan.steps = split(plan.steps)
    for each in (plan, *further):
        each.everything = ir.rewritten(each.everything, in_place)
    return [plan, *further]


def _has_large_die(steps: ir.Steps) -> bool:
    return any(isinstance(step, ir.Roll) and step.sides > limits.DIE for step in ir.nested(steps))


def _has_spare_numbers(steps: ir.Steps) -> bool:
    return any(isinstance(step, ir.Roll) and step.sides % _block_count(step.sides) for step in ir.nested(steps))


def _block_count(sides: int) -> int:
    """The fewest that divide the numbers evenly, or else the fewest that hold them."""
    fewest = ceil(sides / limits.DIE)
    return next((count for count in range(fewest, _MOST_BLOCKS + 1) if sides % count == 0), fewest)


def _in_blocks(roll: ir.Roll, if_spare: ir.Steps) -> ir.Steps:
    count = _block_count(roll.sides)
    size, die = ceil(roll.sides / count), ((roll.name, 1),)
    rows = [ir.Option("1")]
    for block in range(1, count):
        steps: ir.Steps = (ir.Write(roll.name, Sum(die, block * size)),)
        if (in_use := roll.sides - block * size) < size:
            steps = (ir.When(among(die, [(1, in_use)], (1, size)), steps, if_spare),)
        rows.append(ir.Option(str(block + 1), steps))
    return ir.Roll(roll.name, size), ir.Pick(tuple(rows), die=count)
