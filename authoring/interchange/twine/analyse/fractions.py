"""Cards count in whole numbers, so `hp < most / 2` is asked as `2 * hp < most`."""

from fractions import Fraction
from math import lcm

from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Call, Expression, Literal, Op, call


def without_fractions(sides: tuple[Expression, ...]) -> tuple[Expression, ...]:
    """The sides of a comparison, all multiplied alike."""
    terms = [_terms(each, Fraction(1)) for each in sides]
    scale = lcm(*(factor.denominator for side in terms for _, factor in side))
    if scale == 1:
        raise expr.UnreadableError

    def total(side: list[tuple[Expression, Fraction]]) -> Expression:
        made: Expression = Literal(0)
        for term, factor in side:
            made = call(Op.PLUS, made, call(Op.TIMES, term, Literal(int(factor * scale))))
        return made

    return tuple(map(total, terms))


def _terms(expression: Expression, factor: Fraction) -> list[tuple[Expression, Fraction]]:
    match expression:
        case Call(Op.PLUS | Op.MINUS as op, (left, right)):
            return _terms(left, factor) + _terms(right, factor if op is Op.PLUS else -factor)
        case Call(Op.DIVIDED, (left, Literal(int(divisor)))) if divisor:
            return _terms(left, factor / divisor)
        case Call(Op.TIMES, (other, Literal(float(times)))) | Call(Op.TIMES, (Literal(float(times)), other)):
            return _terms(other, factor * Fraction(str(times)))
    return [(expression, factor)]
