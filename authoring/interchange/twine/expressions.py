"""Parses the simple expressions and assignments that the four story formats share. All else is unknown."""

import re

from authoring.interchange.twine.parts import DEEPEST, UNKNOWN, Expression, Part, Set, Unknown

STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_TOKEN = re.compile(rf"\s*({STRING}|\d{{1,9}}(?![\d.])|\([\w-]+:|[$\w][\w$.]*|[=!]==?|[<>+*/-]=|&&|\|\||\+\+|--|\S)")
_COMPARISONS = {
    **dict.fromkeys(("==", "===", "is", "eq"), "=="),
    **dict.fromkeys(("!=", "!==", "isnot", "neq"), "!="),
    **dict.fromkeys((">", "gt"), ">"),
    **dict.fromkeys((">=", "gte"), ">="),
    **dict.fromkeys(("<", "lt"), "<"),
    **dict.fromkeys(("<=", "lte"), "<="),
}
_OWNERS = re.compile(r"^(?:\$|(?:window\.)?(?:State\.variables|story\.state|s)\.)")
_LONGEST, _WIDEST_RANDOM = 200, 12


class _NotSimple(Exception):
    pass


def literal(text: str) -> str | None:
    """The text of a quoted string."""
    return re.sub(r"\\(.)", r"\1", text.strip()[1:-1]) if re.fullmatch(STRING, text.strip(), re.DOTALL) else None


def split_outside(text: str, separators: str) -> list[str]:
    """Splits at separators that are outside quotes and brackets."""
    parts, depth, start = [], 0, 0
    for found in re.finditer(rf"(?<!\w)(?:{STRING})|[()\[\]{{}}{separators}]", text):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        if depth == 0 and found[0] in separators:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def parse(text: str, bare_names: bool = False, it: Expression = UNKNOWN) -> Expression:
    """In Chapbook a variable is a bare name. In Harlowe `it` is the variable last named."""
    parser = _Parser(_TOKEN.findall(text), bare_names, it)
    try:
        if len(parser.tokens) > _LONGEST:
            return UNKNOWN
        expression = parser.joined("or", 0)
    except _NotSimple:
        return UNKNOWN
    return UNKNOWN if parser.peek() else expression


def assignments(code: str, source: str) -> list[Part]:
    parts: list[Part] = []
    for statement in split_outside(code, ",;"):
        found = re.fullmatch(r"([$\w.]+)\s*(?:(\+\+|--)|(?:(?<=\s)to\b|([+-])?=(?!=))(.+))", statement, re.DOTALL)
        name = parse(found[1]) if found else UNKNOWN
        if not found or name[0] != "name":
            return [Unknown(source)]
        value = ("value", 1) if found[2] else parse(found[4], it=name)
        sign = found[2][0] if found[2] else found[3]
        parts.append(Set(name[1], (sign, name, value) if sign else value, source))
    return parts


class _Parser:
    def __init__(self, tokens: list[str], bare_names: bool, it: Expression) -> None:
        self.tokens, self.bare_names, self.it, self.at = tokens, bare_names, it, 0

    def peek(self) -> str:
        return self.tokens[self.at] if self.at < len(self.tokens) else ""

    def take(self, *wanted: str) -> bool:
        if self.peek() not in wanted:
            return False
        self.at += 1
        return True

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise _NotSimple

    def joined(self, word: str, depth: int) -> Expression:
        def side() -> Expression:
            return self.joined("and", depth) if word == "or" else self.comparison(depth)

        left = side()
        while self.take(word, "||" if word == "or" else "&&"):
            left = (word, left, side())
        return left

    def comparison(self, depth: int) -> Expression:
        left = self.it if self.peek() in _COMPARISONS else self.sum(depth)
        if left == ("history",):
            if self.take("does"):
                self.expect("not")
                self.expect("contain")
                return "not", self.visited(self.single(depth))
            self.expect("contains")
            return self.visited(self.single(depth))
        if self.peek() not in _COMPARISONS:
            return left
        sign, self.it = _COMPARISONS[self.peek()], left
        was_is = self.peek() == "is"
        self.at += 1
        if was_is and self.take("not"):
            sign = "!="
        elif was_is and self.peek() in _COMPARISONS:
            sign = _COMPARISONS[self.peek()]
            self.at += 1
        return sign, left, self.sum(depth)

    def sum(self, depth: int) -> Expression:
        left = self.single(depth)
        while self.take("+", "-"):
            left = (self.tokens[self.at - 1], left, self.single(depth))
        return left

    def single(self, depth: int) -> Expression:
        token = self.peek()
        self.at += 1
        if depth > DEEPEST or not token:
            raise _NotSimple
        if token in ("not", "!"):
            return "not", self.single(depth + 1)
        if token == "(":
            inner = self.joined("or", depth + 1)
            self.expect(")")
            return inner
        if token == "-" and self.peek().isascii() and self.peek().isdigit() and len(self.peek()) < 10:
            return "value", -self.single(depth + 1)[1]
        if token.startswith("(") or (token.isidentifier() and self.take("(")):
            return self.call(re.sub(r"[\W_]", "", token).lower(), depth)
        return self.word(token)

    def word(self, token: str) -> Expression:
        if (text := literal(token)) is not None:
            return "value", text
        if token in ("true", "false"):
            return "value", token == "true"
        if token.isascii() and token.isdigit() and len(token) < 10:
            return "value", int(token)
        if token == "passage.visits" or (token in ("visits", "visit") and not self.bare_names):
            return ("visits",)
        if token == "it" and not self.bare_names:
            return self.it
        name = _OWNERS.sub("", token)
        if (name != token or self.bare_names or token[0] == "_") and re.fullmatch(r"[^\W\d]\w*", name):
            return "name", name
        raise _NotSimple

    def call(self, name: str, depth: int) -> Expression:
        arguments = []
        while not self.take(")"):
            arguments.append(self.joined("or", depth + 1))
            self.take(",")
        values = [argument[1] for argument in arguments if argument[0] == "value"]
        if name == "history" and not arguments:
            return ("history",)
        if name == "visited" and not arguments:
            return ("visits",)
        if name in ("visited", "hasvisited") and len(arguments) == 1:
            return self.visited(arguments[0])
        if (
            name == "random"
            and len(values) == len(arguments) == 2
            and all(type(value) is int for value in values)
            and max(values) - min(values) < _WIDEST_RANDOM
        ):
            return "any", tuple(range(min(values), max(values) + 1))
        if name == "either" and 0 < len(values) == len(arguments) <= _WIDEST_RANDOM:
            return "any", tuple(dict.fromkeys(values))
        raise _NotSimple

    def visited(self, passage: Expression) -> Expression:
        if passage[0] != "value" or not isinstance(passage[1], str):
            raise _NotSimple
        return "visited", passage[1]
