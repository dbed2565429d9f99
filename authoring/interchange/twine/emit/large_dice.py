"""Throws a die that has more sides than a card's may have, with the same odds.

Its numbers are cut into blocks: one die gives the place in a block, and another the block. Where the blocks have
numbers to spare, as two of 51 do for 101, a spare number is thrown again, and that takes a card to come back to.
"""

from math import ceil

from authoring.base import limits
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import among
from authoring.interchange.twine.analyse.values import Sum

_MOST_BLOCKS = 10


def has_spare_numbers(step: ir.Step) -> bool:
    return isinstance(step, ir.Roll) and step.sides % _block_count(step.sides) > 0


def in_blocks(step: ir.Step, if_spare: ir.Steps = ()) -> ir.Steps:
    if not (isinstance(step, ir.Roll) and step.sides > limits.DIE):
        return (step,)
    count = _block_count(step.sides)
    size, die = ceil(step.sides / count), ((step.name, 1),)
    rows = [ir.Option("1")]
    for block in range(1, count):
        steps: ir.Steps = (ir.Write(step.name, Sum(die, block * size)),)
        if (in_use := step.sides - block * size) < size:
            steps = (ir.When(among(die, [(1, in_use)], (1, size)), steps, if_spare),)
        rows.append(ir.Option(str(block + 1), steps))
    return ir.Roll(step.name, size), ir.Pick(tuple(rows), die=count)


def _block_count(sides: int) -> int:
    """The fewest that divide the numbers evenly, or else the fewest that hold them."""
    fewest = ceil(sides / limits.DIE)
    return next((count for count in range(fewest, _MOST_BLOCKS + 1) if sides % count == 0), fewest)
