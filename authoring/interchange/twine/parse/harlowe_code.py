"""Parses the code inside Harlowe's macros."""

import re

from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Call, Expression, Literal, Op, call

_TOKEN = re.compile(
    rf"""(?<=[\w)"])'s(?=\s)|{expr.STRING}|\([\w-]+:|[$_?]\w+|\d+(?:st|nd|rd|th)(?:last)?\b|\d*\.?\d+(?:m?s\b)?
    |(?i:is(?:\s+not)?)\s*[<>]=?|=[<>]
    |(?i:is\s+not\s+in|is\s+not|is\s+in|does\s+not\s+contain)\b|\w+|[<>=!]=|[-+*/]=|\.\.\.|\S""",
    re.VERBOSE | re.DOTALL,
)
_EQUALITIES = ("is", "is not")
_MEMBERSHIPS = ("contains", "does not contain", "is in", "is not in")
_INEQUALITIES = ("<", "<=", ">", ">=")
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_MISTAKES = ("=", "==", "!=", "to", "=>", "=<", "gt", "gte", "lt", "lte", "eq", "neq", "isnot", "are", "&", "|")
_ARITHMETIC = {"+": Op.PLUS, "-": Op.MINUS, "*": Op.TIMES, "/": Op.DIVIDED, "%": Op.MODULO}
_MACROS = {"a": Op.LIST, "array": Op.LIST, "ds": Op.LIST, "dataset": Op.LIST, "dm": Op.RECORD, "datamap": Op.RECORD}
_MACROS |= {"min": Op.MIN, "max": Op.MAX, "floor": Op.FLOOR, "ceil": Op.CEILING, "round": Op.ROUND, "abs": Op.ABSOLUTE}
_MACROS |= {"trunc": Op.TRUNCATE, "num": Op.AS_NUMBER, "number": Op.AS_NUMBER, "either": Op.EITHER}
_MACROS |= {"uppercase": Op.UPPER, "lowercase": Op.LOWER, "upperfirst": Op.UPPER_FIRST, "trimmed": Op.TRIM}
_MACROS |= dict.fromkeys(("str", "string", "text", "print"), Op.TEXT)
_THIS_PASSAGE = call(Op.RECORD, Literal("name"), expr.PASSAGE, Literal("tags"), call(Op.TAGS, expr.PASSAGE))
_VISITS = call(Op.VISITS, expr.PASSAGE)
_WORDS: dict[str, Expression] = {"true": expr.TRUE, "false": expr.FALSE, "visits": _VISITS, "visit": _VISITS}
LOOK = Literal("\ue021")
"""The value of a macro that only changes how a hook looks."""
LOOKS = re.compile(
    r"text(?!$)\w*|font|colou?r|align|t8n\w*|transition\w*|css|bg|background|b4r\w*|border\w*|cornerradius|\w*box"
    r"|opacity|hoverstyle|size|button|collapse|charstyle|linestyle|linkstyle|verbatim|rgba?|hsla?|lch|gradient"
)


def macro_name(text: str) -> str:
    return re.sub("[-_(:]", "", text).lower()


def split_arguments(code: str) -> list[str]:
    pieces, depth, start = [], 0, 0
    for token in _TOKEN.finditer(code):
        depth += (token[0][0] in "([") - (token[0] in ")]")
        if token[0] == "," and not depth:
            pieces.append(code[start : token.start()])
            start = token.end()
    return [piece.strip() for piece in (*pieces, code[start:]) if piece.strip()]


def parse(code: str) -> Expression:
    parser = _Parser(code)
    try:
        expression = parser.expression()
    except (expr.UnreadableError, RecursionError):
        return expr.UNREADABLE
    if parser.peek() in _MISTAKES:
        return expr.FAULT
    return expr.UNREADABLE if parser.peek() else expression


def assignment(code: str) -> tuple[Expression, Expression] | None:
    """The target and value in an argument of `(set:)` or `(put:)`."""
    parser = _Parser(code)
    try:
        if "into" in parser.tokens:
            parser.at = parser.tokens.index("into") + 1
            parser.it, parser.at = parser.possessive(), 0
            return parser.it, parser.expression()
        target = parser.it = parser.possessive()
    except (expr.UnreadableError, RecursionError):
        return None
    if not (sign := parser.take("to", "=", "+=", "-=", "*=", "/=")):
        return None
    try:
        value = parser.expression()
    except (expr.UnreadableError, RecursionError):
        value = expr.UNREADABLE
    if parser.peek():
        value = expr.FAULT if parser.peek() in ("to", "=") else expr.UNREADABLE
    return target, call(_ARITHMETIC[sign[0]], target, value) if sign[0] in _ARITHMETIC else value


def _spelled(token: str) -> str:
    """The token in its usual spelling."""
    if found := re.fullmatch(r"(?i)is(\s+not)?\s*([<>]=?)", token):
        return _OPPOSITES[found[2]] if found[1] else found[2]
    is_keyword = re.fullmatch(r"(?is)is\b.*|does\s.*|contains|and|or|not|to|into|it|its|of", token)
    return " ".join(token.lower().split()) if is_keyword else token


class _Parser(expr.Tokens):
    """`it` is the left side of the last comparison, and `comparisons` has the sign and sides of each one made."""

    def __init__(self, code: str) -> None:
        super().__init__(list(map(_spelled, _TOKEN.findall(code))))
        self.it: Expression = expr.UNREADABLE
        self.comparisons: dict[Expression, tuple[str, Expression, Expression]] = {}

    def expression(self) -> Expression:
        """`and` and `or` bind alike, from left to right."""
        operands, words = [self.comparison()], []
        while word := self.take("and", "or"):
            words.append(word)
            operands.append(self.comparison())
        if self.is_ambiguous(operands, words):
            return expr.FAULT
        result, *rest = (self.completed(operands, index) for index in range(len(operands)))
        for word, operand in zip(words, rest, strict=True):
            result = call(Op.AND if word == "and" else Op.OR, result, operand)
        return result

    def is_ambiguous(self, operands: list[Expression], words: list[str]) -> bool:
        """Harlowe refuses an `is not` that is joined to anything but another comparison, even to true or false."""
        left, *signs = (self.comparisons[each][0] if each in self.comparisons else None for each in operands)
        for index, right in enumerate(signs):
            left = None if index and words[index] != words[index - 1] else left
            if {left, right} == {"is not", None}:
                return True
            left = left or right
        return False

    def completed(self, operands: list[Expression], index: int) -> Expression:
        """A value beside a comparison takes part in it, as in `$a is 1 or 2`, unless it is true or false."""
        operand = operands[index]
        if operand in self.comparisons or (isinstance(operand, Call) and operand.op in (Op.NOT, Op.AND, Op.OR)):
            return operand
        for position in (*range(index - 1, -1, -1), *range(index + 1, len(operands))):
            if operands[position] in self.comparisons:
                sign, left, right = self.comparisons[operands[position]]
                whole = _comparison(sign, left, operand) if position < index else _comparison(sign, operand, right)
                return call(Op.ELIDED, operand, whole)
        return operand

    def comparison(self, level: int = 0) -> Expression:
        levels = (_EQUALITIES, _MEMBERSHIPS, _INEQUALITIES)
        if level == len(levels):
            return self.arithmetic(("+", "-"))
        left = self.it if self.peek() in levels[level] else self.comparison(level + 1)
        while sign := self.take(*levels[level]):
            self.it = left
            right = self.comparison(level + 1)
            made = _comparison(sign, left, right)
            self.comparisons[made] = sign, left, right
            left = made
        return left

    def arithmetic(self, signs: tuple[str, ...]) -> Expression:
        def operand() -> Expression:
            return self.arithmetic(("*", "/", "%")) if "+" in signs else self.unary()

        left = operand()
        while sign := self.take(*signs):
            right = operand()
            left = LOOK if left == right == LOOK else call(_ARITHMETIC[sign], left, right)
        return left

    def unary(self) -> Expression:
        if self.take("not"):
            return call(Op.NOT, self.unary())
        if self.take("-"):
            return call(Op.MINUS, Literal(0), self.unary())
        self.take("+")
        return self.possessive()

    def possessive(self) -> Expression:
        if self.peek(1) == "of" and self.peek()[0].isalnum():
            key, _ = self.key(), self.next()
            return _member(self.possessive(), key)
        value = _member(self.it, self.key()) if self.take("its") else self.primary()
        while sign := self.take("'s", "[", "."):
            if sign == "'s":
                value = _member(value, self.key())
            elif sign == "[":
                index = self.expression()
                self.expect("]")
                value = call(Op.MEMBER, value, call(Op.PLUS, index, Literal(1)))
            elif self.take("length"):
                value = expr.member(value, "length")
            else:
                raise expr.UnreadableError
        return value

    def key(self) -> Expression:
        if not self.peek()[:1].isalnum():
            return self.primary()
        word = self.next()
        if found := re.fullmatch(r"([0-9]{1,6})(?:st|nd|rd|th)(last)?", word):
            return Literal(-int(found[1]) if found[2] else int(found[1]))
        return Literal(-1 if word == "last" else word)

    def primary(self) -> Expression:
        token = self.next()
        if token == "(":
            inner = self.expression()
            self.expect(")")
            self.comparisons.pop(inner, None)
            return inner
        if token[0] == "(":
            return self.macro(macro_name(token))
        if value := expr.plain_literal(token) or expr.variable(token) or _WORDS.get(token.lower()):
            return value
        if token == "it":
            return self.it
        raise expr.UnreadableError

    def macro(self, name: str) -> Expression:
        if LOOKS.fullmatch(name):
            depth = 1
            while depth:
                token = self.next()
                depth += (token[0] == "(") - (token == ")")
            return LOOK
        if name in ("history", "visited") and self.take("where"):
            outer, self.it = self.it, expr.EACH_PASSAGE
            test, self.it = self.expression(), outer
            self.expect(")")
            times = call(Op.HISTORY_WHERE, test)
            if name == "history":
                return call(Op.RECORD, Literal("length"), times)
            return call(
                Op.OR, expr.substituted(test, {expr.EACH_PASSAGE: _THIS_PASSAGE}), call(Op.LESS, Literal(0), times)
            )
        outer, arguments = self.it, self.listed(")", self.argument)
        self.it = outer
        match name, arguments:
            case "joined", [separator, Call(Op.SPREAD, (members,))]:
                return call(Op.JOIN, members, separator)
        if name != "either" and any(isinstance(each, Call) and each.op is Op.SPREAD for each in arguments):
            return expr.UNREADABLE
        return _macro(name, arguments)

    def argument(self) -> Expression:
        return call(Op.SPREAD, self.expression()) if self.take("...") else self.expression()


def _macro(name: str, arguments: list[Expression]) -> Expression:
    if name in _MACROS:
        return call(_MACROS[name], *arguments)
    if name == "random" and len(arguments) in (1, 2):
        return call(Op.RANDOM, *[Literal(0), *arguments][-2:])
    if name == "visited" and len(arguments) == 1:
        return call(Op.LESS, Literal(0), call(Op.VISITS, *arguments))
    if name == "count" and arguments[:-1] == [call(Op.HISTORY)]:
        return call(Op.HISTORY, arguments[1])
    if name == "cond" and len(arguments) % 2:
        return arguments[0] if len(arguments) == 1 else call(Op.CHOOSE, *arguments[:2], _macro(name, arguments[2:]))
    if name == "range" and len(arguments) == 2:
        first, last = (each.value if isinstance(each, Literal) else None for each in arguments)
        if isinstance(first, int) and isinstance(last, int) and last - first < 100:
            return Literal(tuple(range(first, last + 1)))
    if name == "substring" and len(arguments) == 3:
        return call(Op.SUBSTRING, *arguments)
    known = {"history": call(Op.HISTORY), "passage": _THIS_PASSAGE, "savedgames": expr.SAVED}
    return expr.UNREADABLE if arguments else known.get(name, expr.UNREADABLE)


def _member(owner: Expression, key: Expression) -> Expression:
    if owner == call(Op.HISTORY) and key == Literal(-1):
        return expr.PREVIOUS
    return expr.either_of(owner) if key == Literal("random") else call(Op.MEMBER, owner, key)


def _comparison(sign: str, left: Expression, right: Expression) -> Expression:
    if sign in _INEQUALITIES:
        return expr.compared(sign, left, right)
    if sign in _EQUALITIES:
        made: Expression = call(Op.SAME, left, right)
    else:
        whole, part = (right, left) if sign.endswith(" in") else (left, right)
        made = _contains(whole, part)
    return call(Op.NOT, made) if "not" in sign else made


def _contains(whole: Expression, part: Expression) -> Expression:
    match part:
        case Call(Op.MEMBER, (Call(Op.LIST, values), Literal("all" | "any" | "some" as how))):
            return expr.joined(
                Op.AND if how == "all" else Op.OR, [_contains(whole, each) for each in values], expr.UNREADABLE
            )
    if whole == expr.SAVED:
        return expr.SAVED
    if whole == call(Op.HISTORY):
        return call(Op.LESS, Literal(0), call(Op.HISTORY, part))
    return call(Op.CONTAINS, whole, part)
