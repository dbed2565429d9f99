"""`add`, `set`, `mark` and `unmark`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from authoring.base.ids import canonical
from authoring.base.spans import Written
from authoring.language.amounts import Amount
from authoring.language.game import Counter
from authoring.language.logic import Effects
from authoring.language.mentions import Mention, Reference, Use
from authoring.language.parts import Figure, Step, Way
from authoring.language.steps.base import Form, Simple
from authoring.language.steps.building import Builder, ChangeVerb
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.step_reader import StepReader, WrittenStep
from authoring.language.text import Run
from authoring.language.wording.blocks import Rich
from authoring.language.wording.held import Held
from authoring.language.wording.heroes import Actor
from authoring.language.wording.instructions import InClauses, Instructions
from authoring.language.wording.questions import Asking, Gaps, Question
from authoring.language.wording.singular import singular


@dataclass(eq=False, slots=True)
class ChangeCounters(Simple, Asking):
    """`mark` and `unmark` are a `set` of one flag, and have `is_mark`."""

    verb: ChangeVerb
    amounts: list[tuple[Written, Amount]]
    is_mark: bool = False

    @classmethod
    def forms(cls) -> Sequence[Form]:
        return [
            Form(
                "add", 20, s.mapping("Adds to counters, within their range: {oil: -1, gold: 1d6}.", s.amount()), "yaml"
            ),
            Form(
                "set", 21, s.mapping("Sets counters, within their range: {oil: 0, foe: skill + 2}.", s.amount()), "yaml"
            ),
            Form("mark", 22, s.name("Ticks this flag."), "name"),
            Form("unmark", 23, s.name("Clears this flag."), "name"),
        ]

    @classmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        if step.key in ("mark", "unmark"):
            flag = reader.needed_name(step.value)
            return flag and cls(step.span, "set", [(flag, Amount.of(int(step.key == "mark"), flag.span))], True)
        amounts = [
            (Written(canonical(name.value), name.span), reader.needed_amount(amount, dice_allowed=True))
            for name, amount in step.value.entries()
        ]
        return cls(step.span, "add" if step.key == "add" else "set", amounts)

    def mentions(self) -> Iterable[Mention]:
        for name, amount in self.amounts:
            yield from (Reference(Use.MARK if self.is_mark else Use.CHANGE, name), amount)

    def figures(self) -> Iterable[Figure]:
        if self.is_mark:
            return
        for name, amount in self.amounts:
            yield Figure("set", name.value, amount) if self.verb == "set" else Figure.of_change(name.value, amount)

    def ways(self) -> Sequence[Way]:
        return ((),)

    def as_effects(self, builder: Builder) -> Effects | None:
        effects: Effects = ()
        for name, amount in self.amounts:
            if (more := builder.changed(self.verb, name, amount)) is None:
                return None
            effects += more
        return effects

    def question(self, words: Instructions, gaps: Gaps) -> Question:
        return Question(text=words.sentence(words.joined(self.clauses(words, frozenset()))))

    def compile(self, builder: Builder, at: int, after: int) -> None:
        if (effects := self.as_effects(builder)) is not None:
            builder.link(at, after, "step", self, effects=effects)
            return
        for count, (name, amount) in enumerate(self.amounts, 1):
            following = after if count == len(self.amounts) else builder.location()
            builder.change(at, self, self.verb, name, amount, following)
            at = following

    def joined_with(self, words: Instructions, following: InClauses) -> InClauses | None:
        """“tick A and B”."""
        if not (self.is_mark and isinstance(following, ChangeCounters) and following.is_mark):
            return None
        amounts = self.amounts + following.amounts
        are_shared = not any(words.game.counters[name.value].is_each for name, _ in amounts)
        if are_shared and len({amount.number for _, amount in amounts}) == 1 and not words.phrase.avoids("mark-all"):
            return replace(self, amounts=amounts)
        return None

    def clauses(self, words: Instructions, held: Held) -> list[Rich]:
        if self.is_mark and len(self.amounts) > 1:
            names = words.flags([words.game.counters[name.value] for name, _ in self.amounts])
            return [words.phrase("mark-all" if self.amounts[0][1].number else "unmark-all", names=names)]
        changes = ((name, amount) for name, amount in self.amounts if amount.number != 0 or self.verb == "set")
        return [self._clause(words, name, amount) for name, amount in changes]

    def _clause(self, words: Instructions, name: Written, amount: Amount) -> Rich:
        counter, n = words.game.counters[name.value], amount.number
        if counter.is_flag and n is not None and (self.is_mark or not words.phrase.avoids("mark")):
            return words.about_flag("mark" if n > 0 else "unmark", counter)
        if self.verb == "set":
            return _change(words, "set", counter, amount if n is None else Amount.of(n, amount.span))
        if amount.lone_name == counter.name and not (counter.is_each or words.phrase.avoids("counter-double")):
            return words.phrase("counter-double", name=counter.label)
        # The steps of a use or a power follow “to” or “you may”, so the active hero's have no subject.
        if counter.is_each and n is not None and words.actor is not Actor.ACTIVE:
            return self.by_hero(words, words.hero(), counter, n)
        is_anothers = not words.is_yours(counter.name) and not words.phrase.avoids("counter-take")
        if n is None or is_anothers or counter.is_each:
            return self._by_amount(words, counter, amount)
        key = "counter-up" if n > 0 else "counter-down"
        if abs(n) > 1:
            return words.phrase(key, name=counter.label, n=abs(n))
        label = singular(counter.label) if words.phrase.is_english(f"{key}-one") else counter.label
        return words.phrase(f"{key}-one", name=label, n=1)

    @staticmethod
    def by_hero(words: Instructions, hero: Rich, counter: Counter, n: int) -> Rich:
        """“the leader loses 1 Health”."""
        key = "own-up" if n > 0 else "own-down"
        label = singular(counter.label) if abs(n) == 1 and words.phrase.is_english(key) else counter.label
        return words.phrase(key, hero=hero, name=label, n=abs(n))

    def _by_amount(self, words: Instructions, counter: Counter, amount: Amount) -> Rich:
        """“take 2 + Armour from Health”, or with mixed signs “add 1 to Score, minus your Evening”."""
        if amount.is_taken_away:
            return _change(words, "take", counter, amount.negated)
        added = replace(amount, terms=tuple(term for term in amount.terms if term.sign > 0))
        change = _change(words, "add", counter, added)
        taken = [replace(amount, terms=(term,)).negated for term in amount.terms if term.sign < 0]
        if not taken:
            return change
        return words.phrase("counter-less", change=change, n=words.all_of([words.amount(each, True) for each in taken]))

    def still_held(self, held: Held) -> Held:
        return held


def _change(words: Instructions, verb: Literal["set", "add", "take"], counter: Counter, amount: Amount) -> Rich:
    if counter.is_each:
        name = words.owned(counter, [Run(counter.label, bold=True)])
        return words.phrase(f"own-{verb}", name=name, n=words.amount(amount))
    return words.phrase(f"counter-{verb}", name=counter.label, n=words.amount(amount))
