"""The words that a printed value can come to."""

from itertools import product
from math import prod

from authoring.interchange.twine.analyse.code_words import blank
from authoring.interchange.twine.analyse.evaluator import Evaluator
from authoring.interchange.twine.analyse.guards import Guard, every, some
from authoring.interchange.twine.analyse.hidden_names import HOLDS
from authoring.interchange.twine.analyse.values import Bag, Record, Sum, Value, as_text
from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Call, Expression, Op, Special
from authoring.interchange.twine.parse.markup import COUNTER_END, COUNTER_START

Texts = list[tuple[Guard, str]]
_MOST_TEXTS = 24
_NO_VALUE = (*expr.NO_VALUE, Special.FAULT)


def printed(evaluator: Evaluator, expression: Expression) -> Texts:
    """Each text that the expression can show. A number stays a counter, also where it is joined to other words."""
    return concatenated([_texts(evaluator, piece) for piece in _pieces(expression)])


def concatenated(pieces: list[Texts]) -> Texts:
    if prod(map(len, pieces)) > _MOST_TEXTS:
        raise expr.UnreadableError
    found: dict[str, Guard] = {}
    for each in product(*pieces):
        text = "".join(words for _, words in each)
        found[text] = some(found.get(text, False), every(*(guard for guard, _ in each)))
    return [(guard, text) for text, guard in found.items() if guard is not False]


def _is_text(expression: Expression) -> bool:
    if isinstance(expression, Call) and expression.op is Op.PLUS:
        return any(map(_is_text, expression.operands))
    return expr.text_of(expression) is not None or (isinstance(expression, Call) and expression.op is Op.TEXT)


def _pieces(expression: Expression) -> list[Expression]:
    if isinstance(expression, Call) and _is_text(expression):
        return [piece for operand in expression.operands for piece in _pieces(operand)]
    return [expression]


def _texts(evaluator: Evaluator, expression: Expression) -> Texts:
    """Where a value may be missing, Twine would show code or an error. What it is otherwise is better than that."""
    cases = evaluator.cases(expression)
    present = [(guard, _words(value)) for guard, value in cases if value not in _NO_VALUE]
    if not present:
        return [(True, blank(expression))]
    missing = some(*(guard for guard, value in cases if value in _NO_VALUE))
    if len(present) == 1:
        return [(True, present[0][1])]
    return [*present, (missing, blank(expression))]


def _words(value: Value) -> str:
    if isinstance(value, Bag | Record):
        raise expr.UnreadableError
    if not isinstance(value, Sum):
        return ", ".join(map(as_text, value)) if isinstance(value, tuple) else as_text(value)
    if any(HOLDS in name for name, _ in value.terms):
        raise expr.UnreadableError
    words = ""
    for name, factor in value.terms:
        times = f"{abs(factor)} × " if abs(factor) > 1 else ""
        words += f" {'−' if factor < 0 else '+'} {times}{COUNTER_START}{name}{COUNTER_END}"
    if value.constant:
        words += f" {'−' if value.constant < 0 else '+'} {abs(value.constant)}"
    return words.removeprefix(" + ").strip()
