"""Parses amounts and conditions. A name may hold hyphens and digits, so the parser is told which names there are."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from authoring.base import limits
from authoring.base.ids import canonical, is_id, is_number
from authoring.base.spans import Span, Written
from authoring.base.words import brief
from authoring.language.amounts import (
    TRACK_NAMES,
    Amount,
    CardsLeft,
    Copies,
    Count,
    Dice,
    Parameter,
    PartySize,
    Quantity,
    Term,
    Value,
)
from authoring.language.conditions import (
    OPPOSITE,
    VERBS,
    Comparison,
    Condition,
    Expression,
    Fact,
    HeroTest,
    Joined,
    Joiner,
    Marked,
    Not,
)

_TOKEN = re.compile(r"\s*([()+*]|[<>=!]+|[^\s()<>=!+*]+|)")
_DICE_OR_NUMBER = re.compile(r"([0-9]*)[dD]([0-9]+)(?=-|$)|[0-9]+(?=-|$)")
_MEANT = {"=": "==", "=>": ">=", "=<": "<=", "<>": "!=", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not"}
_VERBS_MEANT = {"have": "has", "got": "has", "holding": "has", "drawn": "drew", "visited": "seen", "saw": "seen"}
_JOINERS = ("and", "or")
_OF_A_NAME: dict[str, type[Count | Copies | CardsLeft]] = {"count": Count, "held": Copies, "left": CardsLeft}
_CONDITIONS = "Write something like `has 4`, `not seen 12` or `psychic >= 6 and oil > 0`."
_AMOUNTS = "Write numbers and names joined by `+` and `-`, such as `2`, `skill - 1` or `1d6 + count blade`."


class Names(NamedTuple):
    """The game's counters and flags, casefolded, and the parameters of the routine being read."""

    counters: Collection[str] = ()
    parameters: Collection[str] = ()
    has_heroes: bool = False


class ParseError(Exception):
    def __init__(self, rule: str, message: str, span: Span, fix: str) -> None:
        super().__init__(message)
        self.rule, self.span, self.fix = rule, span, fix


def parse_condition(written: Written, names: Names) -> Condition:
    tidy = " ".join(written.value.split())
    if tidy.lower() == "otherwise":
        return Condition(None, "otherwise", written.span)
    return Condition(_Parser(written, names, "condition").whole_condition(), tidy, written.span)


def parse_condition_in(text: Written, place: tuple[int, int], names: Names) -> Condition:
    """One that is only a part of a text."""
    tidy = " ".join(text.value[slice(*place)].split())
    return Condition(_Parser(text, names, "condition", place).whole_condition(), tidy, text.part(*place))


def parse_amount(written: Written, names: Names, dice_allowed: bool) -> Amount:
    parser = _Parser(written, names, "amount")
    amount = parser.amount(dice_allowed)
    if parser.word:
        raise parser.fail(f"The amount should end, or go on with `+` or `-`, before `{brief(parser.word)}`")
    return amount


class _Parser:
    """`word` is the next token, which lies from `start` to `end`."""

    def __init__(
        self, written: Written, names: Names, what: Literal["condition", "amount"], place: tuple[int, int] | None = None
    ) -> None:
        first, self.last = place or (0, len(written.value))
        if self.last - first > limits.CONDITION_LENGTH:
            message = f"This {what} is longer than {limits.CONDITION_LENGTH:,} characters"
            raise ParseError("limit", message, written.span, "Split it over nested `if` steps.")
        self.written, self.names, self.what = written, names, what
        self.word, self.start, self.end, self.passed = "", first, first, (first, first)
        self.advance()

    def advance(self, characters: int | None = None) -> None:
        """Past the token, or past its first so many characters."""
        self.passed = (self.start, self.end if characters is None else self.start + characters)
        found = _TOKEN.match(self.written.value, self.passed[1], self.last)
        assert found
        self.word, (self.start, self.end) = found[1], found.span(1)

    def following(self) -> str:
        """The token after this one."""
        found = _TOKEN.match(self.written.value, self.end, self.last)
        assert found
        return found[1]

    def here(self) -> Span:
        return self.written.part(*((self.start, self.end) if self.word else self.passed))

    def fail(self, message: str) -> ParseError:
        if self.what == "amount":
            return ParseError("bad-amount", message, self.here(), _AMOUNTS)
        meant = _MEANT.get(self.word)
        fix = f"Write `{meant}` instead of `{self.word}`." if meant else _CONDITIONS
        return ParseError("bad-condition", message, self.here(), fix)

    def name(self) -> Written:
        written = Written(canonical(self.word), self.here())
        self.advance()
        return written

    def whole_condition(self) -> Expression:
        expression = self.joined("or", 0)
        if self.word == ")":
            raise self.fail("This bracket closes nothing")
        if self.word:
            raise self.fail(f"The condition should end, or go on with `and` or `or`, before `{self.word}`")
        return expression

    def joined(self, word: Joiner, depth: int) -> Expression:
        parts = []
        while True:
            parts.append(self.joined("and", depth) if word == "or" else self.single(depth))
            if self.word.lower() != word:
                return parts[0] if len(parts) == 1 else Joined(word, tuple(parts))
            self.advance()

    def single(self, depth: int) -> Expression:
        if depth > limits.CONDITION_DEPTH:
            message = f"This condition nests more than {limits.CONDITION_DEPTH} deep"
            raise ParseError("limit", message, self.here(), "Use fewer brackets and `not`s.")
        word = self.word.lower()
        if word == "not":
            self.advance()
            return Not(self.single(depth + 1))
        if word == "(":
            self.advance()
            inner = self.joined("or", depth + 1)
            if self.word != ")":
                raise self.fail("A bracket in this condition is never closed")
            self.advance()
            return inner
        if word in ("is", "with") and _can_be_named(self.following()):
            self.advance()
            return HeroTest("is" if word == "is" else "with", self.name())
        if word not in VERBS:
            return self.comparison()
        self.advance()
        if not is_id(self.word):
            raise self.fail(f"`{word}` needs the id of a {'card' if word == 'seen' else 'clue'} after it")
        return Fact(VERBS[word], *self.name())

    def comparison(self) -> Comparison | Marked:
        if self.word.lower() == "otherwise":
            raise self.fail("`otherwise` must stand alone")
        left = self.amount(dice_allowed=False, starts_comparison=True)
        if self.word in _MEANT and not (left.lone_name and self.word[0] in "&|"):
            raise self.fail(f"`{self.word}` is no comparison")
        operator = next((each for each in OPPOSITE if each == self.word), None)
        if operator is None:
            term = left.terms[0].value
            stands_alone = self.word.lower() in ("", ")", *_JOINERS, *_MEANT)
            if left.lone_name and stands_alone and isinstance(term, Quantity) and not term.is_track:
                return Marked(term.name)
            error = compared_with_nothing(str(left), left.span)
            error.fix = self.mistaken_verb(str(left).lower()) or error.fix
            raise error
        self.advance()
        if self.word.lower() in ("", ")", *_JOINERS):
            raise self.fail(f"`{operator}` needs a number or a name after it")
        return Comparison(left, operator, self.amount(dice_allowed=False))

    def mistaken_verb(self, word: str) -> str | None:
        """The fix for a condition that starts as a sentence would: `have key`, `hero is Ada`."""
        if word in _VERBS_MEANT and _can_be_named(self.word):
            return f"Write `{_VERBS_MEANT[word]} {brief(self.word)}`."
        if self.names.has_heroes and self.word.lower() == "is" and not self.is_declared(word):
            hero = brief(self.following()) if word in ("hero", "leader", "player") else "HERO"
            return f"Write `with {hero}` for a hero who is in the party, or `is {hero}` for the one who is active."
        return None

    def amount(self, dice_allowed: bool, starts_comparison: bool = False) -> Amount:
        start, terms = self.start, list[Term]()
        while True:
            # A counter may be named like a number, or start with a hyphen. There it keeps the meaning that it had.
            is_name = not terms and self.is_declared(self.word) and (starts_comparison or not is_number(self.word))
            sign = {"+": 1, "-": -1}.get(self.word[:1]) if not is_name else None
            if sign is None and terms:
                return Amount(tuple(terms), self.written.part(start, self.passed[1]))
            if sign:
                self.advance(1)
            span = self.here() if _DICE_OR_NUMBER.match(self.word) else self.written.span
            if is_name and self.following() != "*":
                terms.append(Term(1, self.quantity()))
            else:
                terms.append(self.product(sign or 1))
            if isinstance(terms[-1].value, Dice):
                self.check_dice(terms, dice_allowed, span)

    def product(self, sign: int) -> Term:
        """A term, after any whole numbers that multiply it."""
        times, value = 1, self.term()
        while self.word == "*":
            if not isinstance(value, int):
                raise self.fail("Only a whole number can stand before `*`, as in `2 * wits`")
            self.advance()
            span, times, value = self.here(), self.number(str(times * value)), self.term()
            if isinstance(value, Dice):
                fix = "Roll more dice, as in `4d6`, or `set` a counter to the roll and multiply that."
                raise ParseError("bad-amount", "Dice can't be multiplied", span, fix)
        if isinstance(value, int):
            return Term(sign, self.number(str(times * value)))
        if times > limits.NUMBER:
            raise ParseError("limit", f"A term can be taken at most {limits.NUMBER:,} times", self.here(), "Use less.")
        return Term(sign, value, times)

    def check_dice(self, terms: list[Term], dice_allowed: bool, span: Span) -> None:
        if not dice_allowed:
            fix = "Roll them in a step before this one, as in `set: {luck: 2d6}`, or use a `roll` step."
            raise ParseError("bad-amount", "Dice can't be rolled here", span, fix)
        if any(isinstance(term.value, Dice) for term in terms[:-1]):
            fix = "Write them as one term, such as `3d6`, or add the second in a step of its own."
            raise ParseError("bad-amount", "An amount can have dice only once", span, fix)

    def is_declared(self, word: str) -> bool:
        return canonical(word).casefold() in self.names.counters or canonical(word) in self.names.parameters

    def term(self) -> Value:
        word = self.word
        if not word:
            raise self.fail(f"This {self.what} stops too early")
        if (found := _DICE_OR_NUMBER.match(word)) and (is_number(word) or not self.is_declared(word)):
            value = self.dice(found[1] or "1", found[2]) if found[2] else self.number(found[0])
            self.advance(found.end())
            return value
        if re.fullmatch(r"[0-9]+[dD]", word) and not self.is_declared(word):
            message = f"`{brief(word)}` doesn't say how many sides the dice have"
            raise ParseError("bad-amount", message, self.here(), f"Add the sides, as in `{brief(word)}6`.")
        if not is_id(word) or word.lower() in _JOINERS or (word[0] == "-" and not self.is_declared(word)):
            raise self.fail(
                f"{'A condition' if self.what == 'condition' else 'An amount'} can't have `{brief(word)}` here"
            )
        return self.quantity()

    def quantity(self) -> Value:
        """A word of the language gives way to a counter of its name, wherever both readings are possible."""
        name = self.name()
        word = name.value.lower()
        if word in _OF_A_NAME and _can_be_named(self.word):
            return _OF_A_NAME[word](self.name())
        if word == "party" and self.names.has_heroes and not self.is_declared(name.value):
            return PartySize()
        if name.value in self.names.parameters:
            return Parameter(name)
        return Quantity(name._replace(value=name.value.lower()) if name.value.lower() in TRACK_NAMES else name)

    def number(self, digits: str) -> int:
        # A comparison may go past every counter's range, but no sum should outgrow a machine's integers.
        if len(digits.lstrip("0")) > (18 if self.what == "condition" else 7) or (
            self.what == "amount" and int(digits.lstrip("0") or 0) > limits.NUMBER
        ):
            message = f"This number is beyond the limit of {limits.NUMBER:,}"
            raise ParseError("limit", message, self.here(), "Use a smaller one.")
        return int(digits.lstrip("0") or 0)

    def dice(self, count: str, sides: str) -> Dice:
        dice = Dice(int(count[:9]), int(sides[:9]))
        if not dice.most:
            fix = "Write how many dice, then `d` and their sides, as in `2d6`."
            raise ParseError("bad-amount", "There must be at least one die, with at least one side", self.here(), fix)
        if dice.count > limits.DICE or dice.most > limits.DICE_TOTAL:
            message = f"A roll can have at most {limits.DICE} dice, which add up to at most {limits.DICE_TOTAL:,}"
            raise ParseError("limit", message, self.here(), "Roll fewer or smaller dice.")
        return dice


def _can_be_named(word: str) -> bool:
    return is_id(word) and not word.startswith("-") and word.lower() not in _JOINERS


def compared_with_nothing(name: str, span: Span) -> ParseError:
    fix = f"Compare it with a number, as in `{brief(name)} >= 1`, or ask for a clue with `has`."
    message = f"`{brief(name)}` isn't `has`, `drew` or `seen`, and is compared with nothing"
    return ParseError("bad-condition", message, span, fix)
