"""Words for players, in place of code."""

import re
from collections.abc import Container

from authoring.interchange.twine.analyse.values import as_text
from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Call, Constant, Expression, Literal, Name, Op, Special

_LINKING = {
    Op.SAME: ("is", "isn't"),
    Op.ALIKE: ("is", "isn't"),
    Op.LESS: ("is less than", "is at least"),
    Op.AT_MOST: ("is at most", "is more than"),
    Op.CONTAINS: ("includes", "doesn't include"),
}
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[a-z]{2})(?=\d)|[_.$]")
_ROUNDINGS = {Op.FLOOR: " down", Op.CEILING: " up", Op.ROUND: ""}
_SIGNS = {Op.PLUS: "+", Op.MINUS: "−", Op.TIMES: "×", Op.DIVIDED: "÷"}


def in_words(name: str) -> str:
    """`hasRustyKey` is "has rusty key", and `HP` stays."""
    spaced = _WORD_BREAK.sub(" ", name.removeprefix(expr.SETUP_FIELD).lstrip(expr.TEMPORARY))
    return " ".join(word if word.isupper() else word.lower() for word in spaced.split()) or "value"


def blank(expression: Expression) -> str:
    """What stands in the text for a value that can't be known."""
    names = expr.names_in(expression)
    return f"[{in_words(*names)}]" if len(names) == 1 else "[…]"


def quoted(value: Constant) -> str:
    return f"“{value}”" if isinstance(value, str) else as_text(value)


def described(condition: Expression) -> str:
    """The condition in words, or nothing if there are none for it."""
    try:
        return _described(condition, wanted=True)
    except expr.UnreadableError:
        return ""


def amount_in_words(amount: Expression) -> str:
    """The amount in words, or nothing if there are none for it or it needs a variable that players don't keep."""
    if any(name.startswith(expr.TEMPORARY) for name in expr.names_in(amount)):
        return ""
    try:
        return _value(amount)
    except expr.UnreadableError:
        return ""


def _bracketed(words: str, expression: Expression, looser: Container[Op]) -> str:
    return f"({words})" if isinstance(expression, Call) and expression.op in looser else words


def _described(expression: Expression, wanted: bool) -> str:
    op, operands = (expression.op, expression.operands) if isinstance(expression, Call) else (None, ())
    if op is Op.NOT:
        return _described(operands[0], not wanted)
    if op in (Op.AND, Op.OR):
        word = "and" if (op is Op.AND) == wanted else "or"
        return f" {word} ".join(_bracketed(_described(each, wanted), each, {Op.AND, Op.OR} - {op}) for each in operands)
    if op in _LINKING and len(operands) == 2:
        holds, fails = _LINKING[op]
        return f"{_value(operands[0])} {holds if wanted else fails} {_value(operands[1])}"
    return f"“{_value(expression)}” is {'so' if wanted else 'not so'}"


def _value(expression: Expression) -> str:
    match expression:
        case Literal(value) if value is not Special.FAULT:
            return quoted(value)
        case Name(name):
            return in_words(name)
        case Call(Op.MEMBER, (owner, Literal(key))):
            return f"{_value(owner)} {in_words(as_text(key))}"
        case Call(Op.LOWER | Op.UPPER | Op.TRIM | Op.AS_NUMBER, (operand,)):
            return _value(operand)
        case Call(op, (left, right)) if op in _SIGNS:
            return f" {_SIGNS[op]} ".join(_bracketed(_value(each), each, _SIGNS) for each in (left, right))
        case Call(Op.FLOOR | Op.CEILING | Op.ROUND as op, (operand,)):
            return f"{_value(operand)}, rounded{_ROUNDINGS[op]}"
    raise expr.UnreadableError
