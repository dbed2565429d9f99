"""Parses the JavaScript of SugarCube, Chapbook and Snowman, with SugarCube's words for its operators."""

import re
from collections.abc import Callable
from enum import Enum, auto

from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Call, Expression, Literal, Name, Op, Special, call


class Dialect(Enum):
    SUGARCUBE = auto()
    CHAPBOOK = auto()
    SNOWMAN = auto()


TOKEN = re.compile(
    rf"""//[^\n]*|/\*(?s:.*?)\*/|{expr.STRING}|`[^`]*`|\d*\.?\d+|[$\w]+
    |[=!]==?|[<>]=|=>|&&|\|\||\?\?|\?\.(?!\d)|\+\+|--|[-+*/%]=|\.\.\.|\S""",
    re.VERBOSE,
)
_WORDS = {"to": "=", "is": "===", "isnot": "!==", "eq": "==", "neq": "!=", "and": "&&", "or": "||", "not": "!"}
_WORDS |= {"gt": ">", "gte": ">=", "lt": "<", "lte": "<="}
_LEVELS = [("??",), ("||",), ("&&",), ("===", "!==", "==", "!="), ("<", "<=", ">", ">="), ("+", "-"), ("*", "/", "%")]
_LEVEL_OF = {sign: level for level, signs in enumerate(_LEVELS) for sign in signs}
OPERATORS = {"??": Op.FALLBACK, "||": Op.OR, "&&": Op.AND, "===": Op.SAME, "==": Op.ALIKE}
OPERATORS |= {"+": Op.PLUS, "-": Op.MINUS, "*": Op.TIMES, "/": Op.DIVIDED, "%": Op.MODULO}
_CONSTANTS = {"true": expr.TRUE, "false": expr.FALSE, "undefined": expr.UNSET, "null": Literal(Special.NULL)}
_PATHS: dict[str, Expression] = {
    "State.passage": expr.PASSAGE,
    "passage.name": expr.PASSAGE,
    "passage.from": expr.PREVIOUS,
    "random.fraction": call(Op.FRACTION),
    "passage.visits": call(Op.VISITS, expr.PASSAGE),
}
_FUNCTIONS = {"Math.min": Op.MIN, "Math.max": Op.MAX, "Math.floor": Op.FLOOR, "Math.ceil": Op.CEILING}
_FUNCTIONS |= {"Math.round": Op.ROUND, "Math.trunc": Op.TRUNCATE, "Math.abs": Op.ABSOLUTE, "Number": Op.AS_NUMBER}
_FUNCTIONS |= {"Math.random": Op.FRACTION, "State.random": Op.FRACTION, "String": Op.TEXT}
_FUNCTIONS |= {"passage": Op.PASSAGE, "previous": Op.PREVIOUS}
_METHODS = {"includes": Op.CONTAINS, "contains": Op.CONTAINS, "has": Op.CONTAINS, "join": Op.JOIN, "trim": Op.TRIM}
_METHODS |= {"toUpperCase": Op.UPPER, "toLowerCase": Op.LOWER, "toUpperFirst": Op.UPPER_FIRST}
_METHODS |= {"toString": Op.TEXT}
_GLOBALS = {"Math", "State", "Engine", "window", "story", "passage", "document", "console", "random", "engine"}
_GLOBALS |= {"browser", "now", "trail", "settings", "Config", "Story", "UI", "Dialog", "Save"}
_LONGEST_ARRAY = 100
_STORES = {"State.variables", "State.active.variables", "variables()", "story.state", "state.active.variables"}


def is_comment(token: str) -> bool:
    return token.startswith(("//", "/*"))


def parse(code: str, dialect: Dialect = Dialect.SUGARCUBE) -> Expression:
    parser = Parser([token for token in TOKEN.findall(code) if not is_comment(token)], dialect)
    try:
        expression = parser.expression()
    except (expr.UnreadableError, RecursionError):
        return expr.UNREADABLE
    parser.take(";")
    return expr.UNREADABLE if parser.peek() else expression


class Parser(expr.Tokens):
    """Of expressions. A path such as `Math.floor` is kept as a string until it is known what it names."""

    def __init__(self, tokens: list[str], dialect: Dialect) -> None:
        self.dialect = dialect
        self.assigned: Expression | None = None
        """The target of the assignment that is being read. A change to it inside that is overwritten anyway."""
        if dialect is Dialect.SUGARCUBE:
            pairs = zip(["", *tokens], tokens, strict=False)
            tokens = [token if before == "." else _WORDS.get(token, token) for before, token in pairs]
        super().__init__(tokens)

    def expression(self) -> Expression:
        test = self.binary(0)
        if test == self.assigned and (sign := self.take("+=", "-=")):
            return call(OPERATORS[sign[0]], test, self.expression())
        if not self.take("?"):
            return test
        first = self.expression()
        self.expect(":")
        return call(Op.CHOOSE, test, first, self.expression())

    def binary(self, lowest: int) -> Expression:
        left = self.unary()
        while (level := _LEVEL_OF.get(self.peek(), -1)) >= lowest:
            left = _operation(self.next(), left, self.binary(level + 1))
        return left

    def unary(self) -> Expression:
        if self.take("!"):
            return call(Op.NOT, self.unary())
        if self.take("-"):
            return call(Op.MINUS, Literal(0), self.unary())
        if self.take("+"):
            return call(Op.AS_NUMBER, self.unary())
        if self.take("typeof"):
            return self.type_test(call(Op.DEFINED, self.unary()))
        if self.dialect is Dialect.SUGARCUBE and (word := self.take("def", "ndef")):
            defined = call(Op.DEFINED, self.unary())
            return defined if word == "def" else call(Op.NOT, defined)
        return self.postfix()

    def type_test(self, defined: Expression) -> Expression:
        sign, kind = self.next(), self.next()
        if sign not in _LEVELS[3] or kind[1:-1] != "undefined":
            raise expr.UnreadableError
        return defined if "!" in sign else call(Op.NOT, defined)

    def postfix(self, stop: Callable[[], bool] = lambda: False) -> Expression:
        value = self.primary()
        while not stop() and (sign := self.take(".", "?.", "[", "(")):
            if sign == "(":
                arguments = self.listed(")", self.expression)
                value = self.function(value, arguments) if isinstance(value, str) else expr.UNREADABLE
            elif sign == "[":
                key = self.expression()
                self.expect("]")
                value = (
                    self.path(value, expr.text_of(key) or "?")
                    if isinstance(value, str)
                    else call(Op.MEMBER, value, key)
                )
            elif isinstance(value, str):
                value = self.path(value, self.next())
            elif self.peek(1) == "(":
                name, _ = self.next(), self.next()
                value = _method(value, name, self.listed(")", self.expression))
            else:
                value = expr.member(value, self.next())
        return self.known(value)

    def known(self, value: Expression | str) -> Expression:
        """The value, or what a whole path stands for."""
        if not isinstance(value, str):
            return value
        if value == "random.coinFlip":
            return call(Op.EITHER, expr.TRUE, expr.FALSE)
        if found := re.fullmatch(r"random\.d(4|5|6|8|10|12|20|25|50|100|1000)", value):
            # Chapbook rounds a fraction to throw its dice.
            return call(Op.PLUS, _rounded_draw(Op.ROUND, Literal(int(found[1]) - 1)), Literal(1))
        return _PATHS.get(value, expr.UNREADABLE)

    def path(self, owner: str, key: str) -> Expression | str:
        if owner in _STORES or (owner == "s" and self.dialect is Dialect.SNOWMAN):
            return expr.UNREADABLE if key == "?" else Name(key)
        if owner == "State.temporary":
            return expr.temporary(key)
        if owner == "setup":
            return Name(expr.SETUP_FIELD + key)
        return key if owner == "window" else f"{owner}.{key}"

    def function(self, name: str, arguments: list[Expression]) -> Expression | str:
        if name in _FUNCTIONS:
            return _rounded_chance(Call(_FUNCTIONS[name], tuple(arguments)))
        if name == "either":
            return expr.either_of(*arguments)
        if name in ("random", "_.random") and len(arguments) in (1, 2):
            return call(Op.RANDOM, *[Literal(0), *arguments][-2:])
        if name == "Math.clamp" and len(arguments) == 3:
            return _method(arguments[0], "clamp", arguments[1:])
        visits: list[Expression] = [call(Op.VISITS, each) for each in arguments or [expr.PASSAGE]]
        if name == "visited" and len(visits) == 1:
            return visits[0]
        if name in ("visited", "hasVisited", "State.hasPlayed"):
            everywhere = expr.joined(Op.AND, [call(Op.LESS, Literal(0), each) for each in visits], expr.TRUE)
            return call(Op.CHOOSE, everywhere, Literal(1), Literal(0)) if name == "visited" else everywhere
        if name == "trail.includes" and len(arguments) == 1:
            return call(Op.LESS, Literal(0), visits[0])
        if re.fullmatch(r"Save\.(autosave|slots|browser\.\w+)\.has", name):
            return expr.SAVED
        if name == "dice" and len(arguments) == 1:
            return _dice(expr.text_of(arguments[0]) or "")
        if name == "Array" and len(arguments) == 1 and isinstance(arguments[0], Literal):
            size = arguments[0].value
            return (
                call(Op.LIST, *[expr.UNSET] * size)
                if isinstance(size, int) and size <= _LONGEST_ARRAY
                else expr.UNREADABLE
            )
        if name == "Array" and len(arguments) != 1:
            return call(Op.LIST, *arguments)
        if name == "tags":
            return call(Op.TAGS, *(arguments or [expr.PASSAGE])[:1])
        if name in ("clone", "engine.state.get") and len(arguments) == 1:
            return arguments[0] if name == "clone" else Name(expr.text_of(arguments[0]) or "?")
        return "variables()" if name == "variables" else expr.UNREADABLE

    def primary(self) -> Expression | str:
        token = self.next()
        if token == "(":
            inner = self.expression()
            self.expect(")")
            return inner
        if token == "[":
            return call(Op.LIST, *self.listed("]", self.expression))
        if token == "{":
            return self.record()
        if literal := expr.plain_literal(token):
            return literal
        if token[0] == "`" and len(token) > 1:
            pieces = enumerate(re.split(r"\$\{([^{}]*)\}", token[1:-1]))
            return call(Op.TEXT, *(parse(each, self.dialect) if odd % 2 else Literal(each) for odd, each in pieces))
        if token == "new" and self.peek() == "Array":
            return self.next()
        if token in ("function", "new") or not re.fullmatch(r"[$\w]+", token):
            raise expr.UnreadableError
        return _CONSTANTS.get(token) or self.word(token)

    def word(self, word: str) -> Expression | str:
        if self.peek() == "(" or word in _GLOBALS:
            return word
        if self.dialect is Dialect.CHAPBOOK:
            return Name(word)
        if self.dialect is Dialect.SNOWMAN:
            return word if word in ("s", "_", "$") else expr.temporary(word)
        return expr.variable(word) or word

    def record(self) -> Expression:
        operands: list[Expression] = []
        while not self.take("}"):
            key = self.next()
            self.expect(":")
            operands += Literal(expr.unquoted(key) if key[0] in "\"'" else key), self.expression()
            self.take(",")
        return call(Op.RECORD, *operands)


def _operation(sign: str, left: Expression, right: Expression) -> Expression:
    if sign[0] in "<>":
        if call(Op.FRACTION) in (left, right):
            return _chance(sign, left, right)
        return expr.compared(sign, left, right)
    if sign[0] == "!":
        return call(Op.NOT, _operation("=" + sign[1:], left, right))
    return call(OPERATORS[sign], left, right)


def _chance(sign: str, left: Expression, right: Expression) -> Expression:
    """`Math.random() < 0.3` is a roll of 3 or less on a d10."""
    limit, is_below = (right, "<" in sign) if left == call(Op.FRACTION) else (left, ">" in sign)
    for sides in (2, 4, 10, 20, 100):
        if isinstance(limit, Literal) and isinstance(limit.value, float) and round(limit.value * sides, 6) % 1 == 0:
            roll = call(Op.RANDOM, Literal(1), Literal(sides))
            return expr.compared("<=" if is_below else ">", roll, Literal(round(limit.value * sides)))
    return expr.UNREADABLE


def _dice(notation: str) -> Expression:
    if not (found := re.fullmatch(r"([1-9])[dD]([0-9]{1,3})([-+][0-9]{1,4})?", notation.replace(" ", ""))):
        return expr.UNREADABLE
    rolls: list[Expression] = [call(Op.RANDOM, Literal(1), Literal(int(found[2]))) for _ in range(int(found[1]))]
    return expr.joined(Op.PLUS, [*rolls, Literal(int(found[3] or 0))], expr.UNREADABLE)


def _rounded_chance(rounded: Call) -> Expression:
    """`Math.floor(Math.random() * 6)` is a die."""
    match rounded:
        case Call(Op.FLOOR, (Call(Op.PLUS, (Call(Op.TIMES) as product, Literal(int()) as offset)),)):
            return call(Op.PLUS, _rounded_chance(call(Op.FLOOR, product)), offset)
        case Call(Op.FLOOR | Op.CEILING | Op.ROUND as op, (Call(Op.TIMES, (Call(Op.FRACTION), sides)),)):
            return call(Op.CHOOSE, call(Op.LESS, Literal(0), sides), _rounded_draw(op, sides), expr.UNREADABLE)
    return rounded


def _rounded_draw(rounding: Op, sides: Expression) -> Expression:
    """A fraction of `sides`, rounded. To the nearest, 0 and `sides` come up half as often as the numbers between."""
    if rounding is Op.CEILING:
        return call(Op.RANDOM, Literal(1), sides)
    down = call(Op.RANDOM, Literal(0), call(Op.MINUS, sides, Literal(1)))
    return down if rounding is Op.FLOOR else call(Op.PLUS, down, call(Op.RANDOM, Literal(0), Literal(1)))


def _method(owner: Expression, name: str, arguments: list[Expression]) -> Expression:
    if name == "random" and not arguments:
        return expr.either_of(owner)
    if name in _METHODS:
        return call(_METHODS[name], owner, *arguments)
    if name in ("includesAll", "includesAny", "containsAll", "containsAny"):
        if len(arguments) == 1 and isinstance(arguments[0], Call) and arguments[0].op is Op.LIST:
            arguments = list(arguments[0].operands)
        tests: list[Expression] = [call(Op.CONTAINS, owner, each) for each in arguments]
        return expr.joined(Op.AND if name.endswith("All") else Op.OR, tests, expr.UNREADABLE)
    if name == "fill" and len(arguments) == 1 and isinstance(owner, Call) and owner.op is Op.LIST:
        return call(Op.LIST, *arguments * len(owner.operands)) if isinstance(arguments[0], Literal) else expr.UNREADABLE
    if name == "clamp" and len(arguments) == 2:
        return call(Op.MIN, call(Op.MAX, owner, arguments[0]), arguments[1])
    return expr.UNREADABLE
