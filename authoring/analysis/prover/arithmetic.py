"""Whole numbers whose bits are decision diagrams, in two's complement with the lowest bit first."""

from collections.abc import Sequence

from oxidd.bcdd import BCDDFunction as Bit

Number = list[Bit]
# One condition can double in size with each `or` or `+`, before any work is counted.
_LARGEST_DIAGRAM = 100_000


def bounded(bit: Bit) -> Bit:
    """The same diagram, unless it is too large, which leaves the question at hand undecided."""
    if bit.node_count() > _LARGEST_DIAGRAM:
        raise MemoryError
    return bit


def constant(value: int, width: int, true: Bit) -> Number:
    return [true if value >> position & 1 else ~true for position in range(width)]


def added(first: Number, second: Number, carry: Bit) -> Number:
    total = []
    for one, other in zip(first, second, strict=True):
        differ = one ^ other
        total.append(bounded(differ ^ carry))
        carry = differ.ite(carry, one)
    return total


def plus_times(total: Number, code: Sequence[Bit], factor: int, true: Bit) -> Number:
    """`total` plus `factor` times an unsigned number."""
    false = ~true
    for shift in range(abs(factor).bit_length()):
        if abs(factor) >> shift & 1:
            term = [*[false] * shift, *code, *[false] * len(total)][: len(total)]
            total = added(total, term, false) if factor > 0 else added(total, [~bit for bit in term], true)
    return total


def chosen(condition: Bit, then: Number, otherwise: Number) -> Number:
    return [condition.ite(one, other) for one, other in zip(then, otherwise, strict=True)]
