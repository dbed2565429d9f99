"""Decides which of a story's variables become counters, and turns expressions over them into conditions and steps."""

import operator
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from authoring.interchange.common.draft import Data, Ids
from authoring.interchange.twine.parts import Expression, If, Part, Set, Unknown
from authoring.language.conditions import OPPOSITE, RESERVED

OPERATORS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}
_SMALL = 1000
_MIRRORED = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "==": "==", "!=": "!="}
_VARIABLE = r"(?:\$|\b(?:variables(?:\(\))?|state|s)\.)([^\W\d]\w*)"
_WRITES = re.compile(
    rf"""{_VARIABLE}(?:[.\['][^\s=]*)?\s*(?:to\b|[-+*/]?=(?!=)|\+\+|--)|(?:bind\s+|into\s+|unset\s+|\+\+|--|["']){_VARIABLE}|(?:\.set\(|\b(?:variables|state|s)\[)\s*["'](\w+)"""
)


def change_by(change: Set) -> int | None:
    """How much an assignment such as `$gold to $gold + 2` adds."""
    value, own = change.value, ("name", change.name)
    if value[0] in ("+", "-") and value[1] == own:
        amount = value[2]
    elif value[0] == "+" and value[2] == own:
        amount = value[1]
    else:
        return None
    if amount[0] != "value" or type(amount[1]) is not int:
        return None
    return amount[1] if value[0] == "+" else -amount[1]


def _constants(value: Expression) -> tuple[Any, ...]:
    if value[0] == "value":
        return (value[1],)
    return tuple(value[1]) if value[0] == "any" else ()


def _words(changes: list[Set]) -> list[str]:
    values = (value for change in changes for value in _constants(change.value))
    return list(dict.fromkeys(value for value in values if isinstance(value, str) and value))


class Variables:
    """A variable is carried only if every write to it is understood. One that holds a few words numbers them from 1."""

    def __init__(self, parts: list[Part], other_code: Iterable[str], passage_ids: dict[str, str]) -> None:
        self.passage_ids, self.ids = passage_ids, Ids(RESERVED)
        self.sets: dict[str, list[Set]] = defaultdict(list)
        self.compared: dict[str, list[int]] = defaultdict(list)
        self.here = ""
        self.extra: dict[str, Data] = {}
        code = [*other_code, *(part.source for part in parts if isinstance(part, Unknown) and part.is_code)]
        self.dropped = {name for text in code for found in _WRITES.findall(text) for name in found if name}
        for part in parts:
            if isinstance(part, Set):
                self.sets[part.name].append(part)
        self.words = {name: _words(changes) for name, changes in self.sets.items()}
        while doubtful := [name for name in self.sets if name not in self.dropped and not self._is_understood(name)]:
            self.dropped.update(doubtful)
        # Wording a condition notes the numbers that it compares with, which the counters' bounds must cover.
        for part in parts:
            if isinstance(part, If):
                for branch in part.branches:
                    self.condition(branch.condition)

    def _is_understood(self, name: str) -> bool:
        values = [
            each
            for change in self.sets[name]
            for each in (*_constants(change.value), change_by(change))
            if each is not None
        ]
        numbers = [each for each in values if type(each) is int]
        if any(abs(each) > _SMALL for each in numbers) or (
            self.words[name] and (any(numbers) or any(each is True for each in values))
        ):
            return False
        return all(
            _constants(change.value) or change_by(change) is not None or self._is_test(change.value)
            for change in self.sets[name]
        )

    def _is_test(self, value: Expression) -> bool:
        return value[0] in ("not", "and", "or", *OPERATORS) and self.condition(value) is not None

    def carries(self, name: str) -> bool:
        """One that is never set may be set by something unseen, such as the story format itself."""
        return name in self.sets and name not in self.dropped

    def number(self, name: str, value: Any) -> int:
        words = self.words[name]
        if not isinstance(value, str) or not value:
            return int(value or 0)
        return words.index(value) + 1 if value in words else -1

    def condition(self, test: Expression | None, holds: bool = True, inside: str = "") -> str | None:
        """Our condition for the test being true, or false. None if it can't be said."""
        if test is None:
            return None
        if test[0] == "not":
            return self.condition(test[1], not holds, inside)
        if test[0] in ("and", "or"):
            word = "and" if (test[0] == "and") == holds else "or"
            left, right = (self.condition(side, holds, word) for side in test[1:])
            if left is None or right is None:
                return None
            return f"({left} or {right})" if word == "or" and inside == "and" else f"{left} {word} {right}"
        if test[0] == "visited":
            return f"{'' if holds else 'not '}seen {self.passage_ids[test[1]]}" if test[1] in self.passage_ids else None
        if test[0] == "name":
            return self._comparison("!=" if holds else "==", test, ("value", False))
        return self._comparison(test[0] if holds else OPPOSITE[test[0]], *test[1:]) if test[0] in OPERATORS else None

    def _comparison(self, sign: str, left: Expression, right: Expression) -> str | None:
        if left[0] == "value":
            sign, left, right = _MIRRORED[sign], right, left
        if right[0] != "value":
            return None
        if left[0] == "visits" and type(right[1]) is int:
            left, right = ("visited", self.here), ("value", right[1] - 1)
        if left[0] == "visited" and not isinstance(right[1], str):
            never, once, often = (OPERATORS[sign](count, right[1]) for count in (0, 1, _SMALL))
            return (
                self.condition(left, once) if never != once and (once == often or isinstance(right[1], bool)) else None
            )
        if left[0] != "name" or not self.carries(left[1]):
            return None
        number = self.number(left[1], right[1])
        if abs(number) > _SMALL:
            return None
        if isinstance(right[1], str) and (sign not in ("==", "!=") or not self.words[left[1]]):
            return None
        self.compared[left[1]].append(number)
        if self._is_flag(left[1]) and sign == "!=" and number in (0, 1):
            sign, number = "==", 1 - number
        return f"{self.ids(left[1])} {sign} {number}"

    def _is_flag(self, name: str) -> bool:
        return all(
            change_by(each) is None and all(self.number(name, value) in (0, 1) for value in _constants(each.value))
            for each in self.sets[name]
        )

    def step(self, change: Set) -> Data | None:
        if not self.carries(change.name):
            return None
        name, values = self.ids(change.name), _constants(change.value)
        if (amount := change_by(change)) is not None:
            return {"add": {name: amount}}
        if not values:
            return {"if": self.condition(change.value), "then": [{"set": {name: 1}}], "else": [{"set": {name: 0}}]}
        steps = [{"set": {name: self.number(change.name, value)}} for value in values]
        if len(steps) == 1:
            return steps[0]
        options = [{"text": f"By chance: {value}", "steps": [step]} for value, step in zip(values, steps, strict=True)]
        return {"pick": options}

    def helper(self, purpose: str, most: int = 1) -> str:
        """A new counter that the story had no need of."""
        name = self.ids(f"{purpose} {len(self.extra) + 1}")
        self.extra[name] = {"max": most}
        return name

    def counter(self, name: str, start: int) -> tuple[Data, str | None]:
        """Its declaration, and a remark if it may not behave as in Twine, where a number has no bounds."""
        changes = self.sets[name]
        amounts = [amount for each in changes if (amount := change_by(each))]
        known = [0, 1, start, *(self.number(name, value) for each in changes for value in _constants(each.value))]
        known += self.compared[name] if amounts else []
        up, down = sum(each for each in amounts if each > 0), sum(each for each in amounts if each < 0)
        # Past every number that is asked about, a counter that only moves one way might as well stop.
        low, high = min(known), max(known)
        if up and down:
            low, high = low + down, high + up
        elif up:
            high += 1
        elif down:
            low -= 1
        counter = {"min": low} if low else {}
        counter["max"] = high
        if start != low:
            counter["start"] = start
        if words := self.words[name]:
            key = ", ".join(f"{index} is {word!r}" for index, word in enumerate(words, 1))
            return counter, f"{name} holds a word, as a number: {key}"
        if up and down:
            return counter, f"{name} has no bounds in Twine. Here it is held between {low} and {high}"
        return counter, None
