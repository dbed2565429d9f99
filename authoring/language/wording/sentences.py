"""Prose and conditions as clauses and sentences."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import assert_never

from authoring.base.spans import Written
from authoring.base.words import capital
from authoring.language.amounts import Amount, Count, Dice, Parameter, Quantity, Term
from authoring.language.conditions import OPPOSITE, Comparison, Expression, Fact, Joined, Marked, Not, Operator, atoms
from authoring.language.game import Card, Game
from authoring.language.numbers import Numbers
from authoring.language.scripts import Routine
from authoring.language.steps import Option
from authoring.language.steps.base import Track
from authoring.language.text import Run, merged, paragraphs
from authoring.language.wording.phrases import Phrases, Rich


def capitalised(rich: Rich) -> Rich:
    return [rich[0]._replace(text=capital(rich[0].text)), *rich[1:]] if rich else rich


class Sentences:
    def __init__(self, game: Game, numbers: Numbers) -> None:
        self.game, self.numbers = game, numbers
        self.phrase = Phrases(game)
        self.here: Card | None = None
        """The card being worded, if it should speak of itself as “this card”."""
        self.routine: Routine | None = None
        """The routine being worded, whose parameters then have their labels."""

    def prose(self, text: Written | None) -> list[Rich]:
        return paragraphs(text.value, self.numbers) if text else []

    def line(self, text: Written | None) -> Rich:
        """A text with its paragraphs run together."""
        line: Rich = []
        for index, runs in enumerate(self.prose(text)):
            if index:
                line.append(Run(" "))
            line += runs
        return line

    def reference(self, series: str, id: str) -> Rich:
        """By number alone, since a name might spoil."""
        return self.phrase(series, number=[Run(self.numbers(series, id), link=f"{series}:{id}")])

    def sentence(self, clauses: Rich) -> Rich:
        return capitalised(self.phrase("sentence", clauses=clauses))

    def joined(self, clauses: Sequence[Rich]) -> Rich:
        if len(clauses) < 2:
            return clauses[0] if clauses else self.phrase("nothing")
        return self.phrase("clauses-last", first=self.commas(clauses[:-1]), second=clauses[-1])

    def commas(self, parts: Sequence[Rich]) -> Rich:
        return reduce(lambda first, second: self.phrase("clauses", first=first, second=second), parts)

    def type_names(self, types: Sequence[Written]) -> Rich:
        return self._listed("or", ([Run(self.phrase.type_name(each.value))] for each in types))

    def amount(self, amount: Amount) -> Rich:
        first, *rest = amount.terms
        runs = [Run("−")] * (first.sign < 0) + self._term(first)
        for term in rest:
            runs += [Run(" + " if term.sign > 0 else " − "), *self._term(term)]
        return merged(runs)

    def _term(self, term: Term) -> Rich:
        match term.value:
            case int() | Dice():
                return [Run(str(term.value))]
            case Quantity(name):
                return self._quantity(name.value)
            case Parameter(name):
                return [Run(self.routine.takes[name.value].label if self.routine else name.value, italic=True)]
            case Count(tag):
                return self.phrase("count", tag=tag.value)
            case _:
                assert_never(term.value)

    def _quantity(self, name: str) -> Rich:
        rules, counter = self.game.rules, self.game.counter(name)
        label = [
            Run(counter.label if counter else (rules.danger if name == "danger" else rules.psychic).name, bold=True)
        ]
        return self.phrase("level", name=label) if name == "level" else label

    def track(self, track: Track, by: int) -> list[Rich]:
        name = self.game.rules.danger.name if track == "danger" else self.game.rules.psychic.name
        return [self.phrase(f"{track}-{'up' if by > 0 else 'down'}", name=name, n=abs(by))] if by else []

    def option_condition(self, option: Option) -> Rich:
        if option.condition is None:
            return []
        if option.condition.expression is None:
            return self.sentence(self.phrase("option-otherwise"))
        return self.sentence(self.phrase("option-if", condition=self.condition(option.condition.expression)))

    def condition(self, expression: Expression | None, holds: bool = True, inside: str | None = None) -> Rich:
        """`not` is carried down to single facts, where a sentence can say it plainly."""
        if expression is None:
            return []
        if isinstance(expression, Not):
            return self.condition(expression.part, not holds, inside)
        if isinstance(expression, Fact):
            if self.is_about_this_card(expression):
                return self.phrase("seen-here" if holds else "seen-here-not")
            return self._facts([expression], holds, "and")
        if isinstance(expression, Marked):
            return self.phrase("marked" if holds else "marked-not", name=self._quantity(expression.flag.value))
        if isinstance(expression, Comparison):
            return self._comparison(expression, expression.operator if holds else OPPOSITE[expression.operator])
        word = "and" if (expression.word == "and") == holds else "or"
        whole = self._alike(expression, holds, word) or self._listed(
            word, (self.condition(part, holds, word) for part in expression.parts)
        )
        return whole if inside in (None, word) else self.phrase("grouped", condition=whole)

    def is_about_this_card(self, fact: Fact) -> bool:
        return fact.verb == "seen" and self.here is self.game.cards[fact.id]

    def _listed(self, word: str, parts: Iterable[Rich]) -> Rich:
        return reduce(lambda first, second: self.phrase(word, first=first, second=second), parts)

    def _facts(self, facts: list[Fact], holds: bool, word: str) -> Rich:
        names = self._listed(word, (self.reference(fact.series, fact.id) for fact in facts))
        return self.phrase(facts[0].verb if holds else f"{facts[0].verb}-not", **{facts[0].series: names})

    def _alike(self, joined: Joined, holds: bool, word: str) -> Rich:
        """Facts of one kind share their verb: “you have Clue 6 and Clue 7”, “you don't have Clue 6 or Clue 7”."""
        asked = list(atoms(joined, holds))
        facts = [atom for atom, _ in asked if isinstance(atom, Fact) and not self.is_about_this_card(atom)]
        wanted = {wanted for _, wanted in asked}
        if (
            not len(joined.parts) == len(asked) == len(facts)
            or len(wanted) > 1
            or len({fact.verb for fact in facts}) > 1
        ):
            return []
        if True in wanted:
            return self._facts(facts, True, word)
        return self._facts(facts, False, "or") if word == "and" else []

    def _comparison(self, comparison: Comparison, sign: Operator) -> Rich:
        name, number = self.amount(comparison.left), comparison.right.number
        if number is None:
            keys = {">=": "no-less", ">": "more", "<=": "no-more", "<": "less", "==": "equal", "!=": "unequal"}
            return self.phrase(keys[sign], name=name, n=self.amount(comparison.right))
        key = {">=": "at-least", ">": "at-least", "<=": "at-most", "<": "at-most", "==": "equal", "!=": "unequal"}[sign]
        return self.phrase(key, name=name, n=number + {">": 1, "<": -1}.get(sign, 0))
