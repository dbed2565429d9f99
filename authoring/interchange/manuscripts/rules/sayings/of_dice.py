"""What gamebooks say of dice and tests."""

import re
from collections.abc import Iterator

from authoring.interchange.manuscripts.rules.meanings import DIGIT, Deed, Modifier, Throw
from authoring.interchange.manuscripts.rules.scores import Scores
from authoring.interchange.manuscripts.rules.vocabulary import (
    DICE,
    FIGURE,
    ORDINAL,
    RANDOM_DIGIT,
    Saying,
    number,
    throw_of,
)

# “the number rolled”
_THE_DICE = (
    r"(?:it|this|(?:the|this|that|your) (?:(?:dice |die )?(?:roll|throw)|result|total|number|score|sum|dice|die)s?"
    r"(?: rolled| picked| thrown|(?: that)? you(?: have)? (?:rolled|roll|picked))?)\b"
)
_PLUS = r"\b(?:(?P<minus>deduct|subtract|take|minus|less)(?:ing)?|add(?:ing)?|plus)"
AFTER_DICE = "\x01"
"""Stands for a throw that has been read, so that “and add 2” can be told to follow it."""


class DiceSayings:
    def __init__(self, scores: Scores) -> None:
        self.scores = scores
        self.named = re.compile(scores.pattern, re.IGNORECASE)

    def all(self) -> list[Saying]:
        score = self.scores.pattern
        yours = rf"(?:your )?(?:current )?{score}(?: skill)?(?: points?)?(?: scores?| totals?| rating)?"
        several = rf"(?P<scores>{yours}(?: and {yours})?)"
        difficulty = (
            rf"(?:,? \(?(?:at|against|with|vs\.?)?(?: an?)? ?(?:difficulty|target)(?: of|:)? (?P<target>{FIGURE})\)?)?"
        )
        follows = rf"(?:^|(?<={AFTER_DICE})),? ?\(?(?:and |then |but )?"
        return [
            Saying(
                "test your Luck",
                rf"\b(?:test(?:ing)? (?:for |against )?(?:your )?|roll against your )(?P<score>{score})(?: score)?"
                rf"(?: again| once more)?{difficulty}",
                self.test,
            ),
            Saying(
                "make a LUCK roll at Difficulty 9",
                rf"\b(?:make|attempt|take|roll|try) an?(?:other)? (?P<score>{score}) (?:test|roll|check){difficulty}",
                self.test,
            ),
            Saying(
                "make a first level saving roll on your LUCK",
                rf"\b(?:make|try|attempt) (?:an?|your) (?:(?P<nth>{ORDINAL})[- ]level |L(?:evel )?(?P<level>\d\d?)[- "
                r"]?)"
                rf"(?:saving (?:roll|throw)|SR) (?:on|against|versus) (?:your )?(?P<score>{score})"
                r"(?: \(\d+ ?[-–] ?\w+\))?",
                self.saving_roll,
            ),
            Saying("roll two dice", rf"\b(?:roll|throw)(?:ing)? {DICE}(?: again)?", lambda found: [throw_of(found)]),
            Saying("pick a number from the Random Number Table", rf"\b{RANDOM_DIGIT}", lambda _: [DIGIT]),
            Saying("flip a coin", r"\b(?:flip|toss) a coin", lambda _: [Throw(1, 2)]),
            Saying("add together your SKILL and your LUCK", rf"\badd (?:together|up) {several}", self.sum),
            Saying(
                "add the scores",
                rf"{follows}add (?:them|(?:up )?the (?:scores|numbers|results))(?: together| up)?(?=\W*$)",
                lambda _: [Modifier()],
            ),
            Saying(
                "add 2 to the number rolled",
                rf"{_PLUS} (?P<amount>{FIGURE})(?: points?)? (?:to|from|off) {_THE_DICE}",
                self.bonus,
            ),
            Saying(
                "and add 2",
                rf"{follows}(?:{_PLUS} |\+ ?)(?P<amount>{FIGURE})(?=\W*$|[,;.)]| (?:if|and|as|because|for (?!e)))",
                self.bonus,
            ),
            Saying("add your SKILL to the total", rf"\badd(?:ing)? {several} to {_THE_DICE}", self.added),
            Saying(
                "and add to it your SKILL",
                rf"{follows}(?:add(?:ing)?(?: to {_THE_DICE})? |plus |\+ ?){several}",
                self.added,
            ),
            Saying(
                "compare the total with your SKILL",
                rf"(?:\bcompar(?:e|ing)(?: {_THE_DICE}| them)? (?:to|with|against)|(?<={AFTER_DICE}) against) "
                rf"{several}",
                lambda found: [Modifier(against=self._keys(found)[0])],
            ),
        ]

    def _keys(self, found: re.Match[str]) -> tuple[str, ...]:
        names = re.sub(r"(?i)(?<=\w) skill(?= total| and|$)", "", found["scores"])
        return tuple(map(self.scores.key, self.named.findall(names) or self.named.findall(found["scores"])))

    def test(self, found: re.Match[str]) -> Iterator[Deed]:
        target = number(found["target"]) if found["target"] else None
        yield Throw(2, score=self.scores.key(found["score"]), target=target, is_test=True)

    def saving_roll(self, found: re.Match[str]) -> Iterator[Deed]:
        target = 15 + 5 * number(found["nth"] or found["level"])
        score = self.scores.key(found["score"])
        yield Throw(2, added=(score,), score=score, target=target, doubles_add=True)

    def sum(self, found: re.Match[str]) -> Iterator[Deed]:
        yield Throw(0, added=self._keys(found))

    def bonus(self, found: re.Match[str]) -> Iterator[Deed]:
        yield Modifier(number(found["amount"]) * (-1 if found["minus"] else 1))

    def added(self, found: re.Match[str]) -> Iterator[Deed]:
        yield Modifier(added=self._keys(found))
