"""Prose and conditions as clauses and sentences."""

import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, reduce
from typing import assert_never

from authoring.base.spans import Written
from authoring.base.words import capital
from authoring.language.amounts import Amount, CardsLeft, Copies, Count, Dice, Parameter, PartySize, Quantity, Term
from authoring.language.conditions import (
    Atom,
    Comparison,
    Expression,
    Fact,
    HeroTest,
    Joiner,
    Marked,
    Operator,
)
from authoring.language.game import Card, Counter, Game
from authoring.language.numbers import Numbers
from authoring.language.parts import Option, Part, Track
from authoring.language.placeholders import mark, placeholder
from authoring.language.prose import OwnWords
from authoring.language.scripts import Routine
from authoring.language.text import Run, Series, is_placeholder, merged, paragraphs
from authoring.language.usage import Usage, usage_of
from authoring.language.wording.blocks import Rich, spaced
from authoring.language.wording.heroes import Actor, read_for_any_hero
from authoring.language.wording.junctions import Junction, Test, like_tests, shaped
from authoring.language.wording.phrases import Phrases
from authoring.language.wording.spoilers import Spoilers
from authoring.language.wording.usual_numbers import usual_numbers
from authoring.language.wording.variants import Piece, Variant, on_paper, pieces_of

_COMPARE = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}
_DICE_IN_WORDS = 4
_CASES_IN_A_LIST = 3
_NO_NAME = re.compile(r"^\d|\d$|[,;:]")


def capitalised(rich: Rich) -> Rich:
    return [rich[0]._replace(text=capital(rich[0].text)), *rich[1:]] if rich else rich


def _items_key(tag: str, many: bool) -> str:
    key = "any-item" if tag == "item" else "tagged-item"
    return f"{key}s" if many else key


class Sentences:
    on_screen = False
    """A screen shows a counter's value. As in a book, there is no numbered card in the hand to look at."""

    def __init__(self, game: Game, numbers: Numbers, in_book: bool = False) -> None:
        self.game, self.numbers, self.in_book = game, numbers, in_book
        self.phrase = Phrases(game, in_book, self.on_screen)
        self.here: Card | None = None
        """The card being worded, if it should speak of itself as “this card”."""
        self.routine: Routine | None = None
        """The routine being worded, whose parameters then have their labels."""
        self._actor: Actor | None = None

    @cached_property
    def usage(self) -> Usage:
        return usage_of(self.game)

    @cached_property
    def _spoilers(self) -> Spoilers:
        return Spoilers(self.game)

    @cached_property
    def _read_for_any_hero(self) -> set[Card]:
        return read_for_any_hero(self.game)

    @contextmanager
    def acting(self, actor: Actor) -> Iterator[None]:
        """What is worded meanwhile is about this hero."""
        outer, self._actor = self._actor, actor
        try:
            yield
        finally:
            self._actor = outer

    @property
    def actor(self) -> Actor:
        if self._actor:
            return self._actor
        return Actor.ACTIVE if self.here is None or self.here in self._read_for_any_hero else Actor.LEADER

    def party_range(self, key: str, of_one_size: str, **values: int) -> Rich:
        """“Choose 1 to 3 heroes”, but “Choose 1 or 2 heroes”."""
        sizes = self.game.party_sizes
        if len(sizes) > 2 or self.phrase.is_replaced(key):
            return self.phrase(key, **values)
        return self.phrase(of_one_size, n=self.any_of([[Run(str(size))] for size in sizes]), count=sizes[-1])

    def win_note(self, ending: str) -> Rich:
        return self.phrase("ending-win") if self.game.is_win(ending) else []

    def hero(self) -> Rich:
        """“the leader”, “that hero” or “the active hero”."""
        return self.phrase(f"hero-{self.actor.value}")

    def owned(self, counter: Counter | None, name: Rich) -> Rich:
        """“the leader's Wits”, if every hero has their own."""
        return self.phrase(f"own-{self.actor.value}", name=name) if counter and counter.is_each else name

    def about_flag(self, key: str, flag: Counter) -> Rich:
        """A phrase that names a flag, with whose it is if every hero has their own."""
        text = self.phrase(key, name=self.label(flag))
        return self.phrase("own-flag", text=text, hero=self.hero()) if flag.is_each else text

    def deck_name(self, id: str) -> Rich:
        """English phrases bring their own “the” and “deck”, so The River Deck is just “River”."""
        deck = self.game.decks[id]
        name = deck.name
        if self.phrase.is_english("shuffle-in"):
            name = re.sub(r"(?i)^the | deck$", "", name)
        return [Run(name, bold=True, link=deck.key)]

    def prose(self, text: Written | None) -> list[Rich]:
        return self._paragraphs(text, None)

    def own_words(self, owner: Part | Routine) -> list[Rich]:
        """Its `prose`, with the figures of its steps."""
        return self._paragraphs(owner.prose, OwnWords(self.game, owner, self.routine))

    def _paragraphs(self, text: Written | None, own: OwnWords | None) -> list[Rich]:
        if text is None:
            return []
        found: list[Rich] = []
        for runs in paragraphs(text.value, self.numbers, keeps_placeholders=True):
            shown = [each for run in runs for each in self._shown(run, own)]
            found += self.conditional(pieces_of(shown)) if any(map(is_placeholder, shown)) else [shown]
        return found

    def conditional(self, pieces: list[Piece]) -> list[Rich]:
        """A paragraph with conditional sentences."""
        return on_paper(pieces, self.lead)

    def lead(self, variant: Variant, is_first: bool) -> Rich:
        if variant.condition:
            condition = self.condition(self.text_conditions[variant.condition])
            lead = self.phrase("if-block" if is_first else "else-if-block", condition=condition)
        else:
            lead = self.phrase("else-block")
        return [run._replace(italic=not run.italic) for run in capitalised(lead)]

    @cached_property
    def text_conditions(self) -> dict[str, Expression | None]:
        """By how each is written, which a translation must keep."""
        return {condition.text: condition.expression for condition in self.game.text_conditions}

    def _figure(self, run: Run, own: OwnWords | None) -> Rich:
        asked = placeholder(run.text)
        meant = own.meant_by(asked) if own and asked else []
        if not meant:
            return [run._replace(link="")]
        value = meant[0].value
        if isinstance(value, Amount):
            words = self.amount(value)
        else:
            words = self.dice(value) if isinstance(value, Dice) else [Run(value)]
        return [each._replace(bold=each.bold or run.bold, italic=each.italic or run.italic) for each in words]

    def _shown(self, run: Run, own: OwnWords | None) -> Rich:
        """On paper a counter's value is a blank. An edition has its own word for an icon that can't be shown."""
        if is_placeholder(run) and not mark(run.text):
            return self._figure(run, own)
        if run.link.startswith("counter:") and not self.on_screen:
            counter = self.game.counter(run.link.removeprefix("counter:"))
            return self.phrase("counter-blank", name=self.owned(counter, [run]))
        if run.link.startswith("icon:"):
            return [run._replace(text=self.game.terms.get(("icon", run.text)) or run.text)]
        return [run]

    def line(self, text: Written | None) -> Rich:
        """A text with its paragraphs run together."""
        line: Rich = []
        for index, runs in enumerate(self.prose(text)):
            if index:
                line.append(Run(" "))
            line += runs
        return line

    def reference(self, series: Series, id: str, may_name: bool = True) -> Rich:
        """By number. An item is named too once players may have it, and always where they have no card to hold."""
        clue = self.game.clues.get(id) if may_name and series == "clue" else None
        if (
            clue
            and clue.kind == "item"
            and (self.in_book or self.on_screen or self._spoilers.may_name(clue, self.here))
        ):
            return self.named(clue)
        return self.phrase(series, number=self.number(series, id))

    def number(self, series: Series, id: str) -> Rich:
        return [Run(self.numbers(series, id), link=f"{series}:{id}")]

    def named(self, clue: Card) -> Rich:
        """“Rope (Clue 9)”."""
        return self.phrase("named-item", name=clue.name, clue=self.clue_heading(self.number("clue", clue.id)))

    def clue_heading(self, number: Rich | str) -> Rich:
        """Outside a sentence, where a language that has articles leaves them out."""
        return self.phrase("clue-heading", number=number)

    def sentence(self, clauses: Rich) -> Rich:
        return capitalised(self.phrase("sentence", clauses=clauses))

    def joined(self, clauses: Sequence[Rich]) -> Rich:
        if len(clauses) < 2:
            return clauses[0] if clauses else self.phrase("nothing")
        return self.phrase("clauses-last", first=self.commas(clauses[:-1]), second=clauses[-1])

    def commas(self, parts: Sequence[Rich]) -> Rich:
        return reduce(lambda first, second: self.phrase("clauses", first=first, second=second), parts)

    def all_of(self, parts: Sequence[Rich]) -> Rich:
        return self._series("and", parts)

    def any_of(self, parts: Sequence[Rich]) -> Rich:
        return self._series("or", parts)

    def type_names(self, types: Sequence[Written]) -> Rich:
        return self._listed("or", ([Run(self.phrase.type_name(each.value))] for each in types))

    def amount(self, amount: Amount, yours: bool = False) -> Rich:
        """What is added comes first. With `yours`, a counter that the player keeps is “your Luck”."""
        first, *rest = sorted(amount.gathered.terms, key=lambda term: term.sign < 0)
        runs = [Run("−")] if first.sign < 0 else []
        runs += self._term(first, yours)
        added = [self._term(term, yours) for term in rest if term.sign > 0]
        taken = [self._term(term, yours) for term in rest if term.sign < 0]
        if self.phrase.avoids("plus"):
            return spaced(spaced(runs, *added, by=" + "), *taken, by=" − ")
        if added:
            runs = self.phrase("plus", first=runs, second=self.all_of(added))
        if taken:
            runs = self.phrase("then-minus" if added else "minus", first=runs, second=self.all_of(taken))
        return merged(runs)

    def dice(self, dice: Dice, with_sides: bool = False) -> Rich:
        """Only dice other than the game's own say how many sides they have."""
        key = "die" if dice.count == 1 else "dice"
        count = self.phrase(f"number-{dice.count}") if dice.count <= _DICE_IN_WORDS else dice.count
        is_plain = dice.sides == self.game.rules.die and not with_sides
        return self.phrase(key if is_plain else f"{key}-sided", n=count, count=dice.count, sides=dice.sides)

    def dice_short(self, dice: Dice) -> str:
        """`2d6`."""
        return self.phrase.plain("dice-short", count=dice.count, sides=dice.sides)

    def roll(self, amount: Amount, against: bool = False) -> Rich:
        """“roll two dice and add your Skill”, for an amount with dice."""
        rolled = next(term for term in amount.terms if isinstance(term.value, Dice))
        assert isinstance(rolled.value, Dice)
        roll = self.phrase("roll-against" if against else "roll", dice=self.dice(rolled.value))
        rest = Amount(tuple(term for term in amount.terms if term is not rolled), amount.span)
        if rolled.sign < 0:
            return self.phrase("roll-from", roll=roll, n=self.amount(rest, True) if rest.terms else 0)
        if not rest.terms:
            return roll
        key, rest = ("roll-minus", rest.negated) if rest.is_taken_away else ("roll-plus", rest)
        if flag := self._flag(rest.lone_name):
            return self.phrase(key, roll=roll, n=self.about_flag("flag-value", flag))
        return self.phrase(key, roll=roll, n=self.amount(rest, True))

    def _term(self, term: Term, yours: bool) -> Rich:
        value = self._value(term, yours)
        return value if term.times == 1 else self.phrase("times", n=term.times, value=value)

    def _value(self, term: Term, yours: bool) -> Rich:
        match term.value:
            case int():
                return [Run(str(term.value))]
            case Dice():
                dice = term.value
                return self.phrase("dice-value", dice=self.dice(dice), count=dice.count, sides=dice.sides)
            case Quantity(name):
                if (flag := self._flag(name.value)) and not self.phrase.avoids("flag-value"):
                    return self.phrase("grouped", condition=self.about_flag("flag-value", flag))
                label = self._quantity(name.value)
                return self.phrase("yours", name=label) if yours and self.is_yours(name.value) else label
            case Parameter(name):
                given = self.routine.takes[name.value].label if self.routine else name.value
                if self.is_a_phrase(given):
                    return self.phrase("given-for", name=given)
                is_ambiguous = any(each.label.casefold() == given.casefold() for each in self.game.counters.values())
                return self.phrase("given", name=given) if is_ambiguous else [Run(given, italic=True)]
            case Count(tag):
                return self.phrase("count", items=self.tagged(tag.value, many=True))
            case Copies(clue):
                return self.phrase("copies-held", clue=self.reference("clue", clue.value))
            case CardsLeft(deck):
                return self.phrase("cards-left", deck=self.deck_name(deck.value))
            case PartySize():
                return self.phrase("party-size")
            case _:
                assert_never(term.value)

    def is_a_phrase(self, label: str) -> bool:
        """Whether a parameter's label, such as “1 if armed”, would run into the words and figures around it."""
        return bool(_NO_NAME.search(label)) and not self.phrase.avoids("given-for")

    def argument(self, label: str, value: Rich) -> Rich:
        """“Might 8”."""
        return self.phrase("argument-for" if self.is_a_phrase(label) else "argument", name=label, n=value)

    @cached_property
    def usual_numbers(self) -> dict[Routine, dict[str, int]]:
        return {} if self.phrase.avoids("routine-usual") else usual_numbers(self.game)

    def label(self, counter: Counter) -> str:
        """A flag is a codeword, so one with no label of its own gets a capital."""
        return capital(counter.label) if counter.is_flag and counter.label == counter.name else counter.label

    def tagged(self, tag: str, many: bool = False) -> Rich:
        """“item”, or “*pack* items”."""
        return self.phrase(_items_key(tag, many), tag=self.phrase.tag_name(tag))

    def counted(self, tag: str, count: int) -> Rich:
        """The same, as it stands after a number."""
        return self.phrase(_items_key(tag, count != 1), tag=self.phrase.tag_name(tag), count=count)

    def _flag(self, name: str | None) -> Counter | None:
        counter = self.game.counter(name) if name else None
        return counter if counter and counter.is_flag else None

    def is_yours(self, name: str) -> bool:
        """Not a hero's, nor one that only routines name, nor one with an owner in its label, as “Foe's stamina”."""
        counter = self.game.counter(name)
        if counter is None or counter.is_each:
            return False
        return counter in self.usage.counters and not {"'", "’"} & set(counter.label)

    def _marked(self, name: str, holds: bool) -> Rich:
        flag, key = self.game.counter(name), "marked" if holds else "marked-not"
        return self.about_flag(key, flag) if flag else self.phrase(key, name=name)

    def _plainly(self, left: Amount, sign: Operator, number: int) -> Rich:
        """A comparison that only asks whether a flag is ticked, whether a hero is alone, or how many items are held."""
        if (flag := self._flag(left.lone_name)) and not self.phrase.avoids("marked"):
            clear, ticked = (_COMPARE[sign](value, number) for value in (0, 1))
            return self._marked(flag.name, ticked) if clear != ticked else []
        (term, *others), number = left.terms, number + {">": 1, "<": -1}.get(sign, 0)
        if others or term.factor != 1 or not isinstance(term.value, Count | Copies | PartySize):
            return []
        key = {">": "at-least", "<": "at-most", "=": "exactly", "!": ""}[sign[0]]
        if isinstance(term.value, PartySize):
            if (key, number) in (("exactly", 1), ("at-most", 1)):
                return self.phrase("party-of-one")
            if (key, number) in (("", 1), ("at-least", 2)):
                return self.phrase("party-several")
            return self.phrase(f"party-{key}", n=number) if key and number > 1 else []
        has_any, has_none = (key, number) in (("at-least", 1), ("", 0)), number == 0 and key != "at-least"
        if isinstance(term.value, Copies):
            clue = self.reference("clue", term.value.clue.value)
            if has_any or has_none:
                return self.phrase("has" if has_any else "has-not", clue=clue)
            copies = self.phrase("copies-of", clue=clue, count=number)
            return self.phrase(f"holds-{key}", n=number, items=copies) if key else []
        tag = term.value.tag.value
        if has_any:
            return self.phrase("holds-any", item=self.tagged(tag))
        if has_none:
            return self.phrase("holds-none", item=self.tagged(tag))
        return self.phrase(f"holds-{key}", n=number, items=self.counted(tag, number)) if key else []

    def _quantity(self, name: str) -> Rich:
        counter, track = self.game.counter(name), self.game.rules.name_of("danger" if name == "danger" else "psychic")
        label = [Run(counter.label if counter else track, bold=True)]
        return self.phrase("level", name=label) if name == "level" else self.owned(counter, label)

    def track(self, track: Track, by: int) -> list[Rich]:
        name = self.game.rules.name_of(track)
        return [self.phrase(f"{track}-{'up' if by > 0 else 'down'}", name=name, n=abs(by))] if by else []

    def option_condition(self, option: Option) -> Rich:
        if option.condition is None:
            return []
        if option.prose:
            return [] if option.prose.value == option.text.value else spaced(*self.own_words(option))
        if option.condition.expression is None:
            return self.sentence(self.phrase("offer-otherwise" if option.kind == "offer" else "option-otherwise"))
        return self.sentence(self.phrase("option-if", condition=self.condition(option.condition.expression)))

    def condition(self, expression: Expression | None, holds: bool = True) -> Rich:
        return self._shape(shaped(expression, holds)) if expression else []

    def cases(self, expression: Expression | None) -> tuple[Rich, list[Rich]] | None:
        """A condition that is too long for a sentence, as one that ends “any of the following is true”, and those."""
        shape = shaped(expression, True) if expression else None
        if not isinstance(shape, Junction) or self.phrase.avoids("any-below"):
            return None
        parts: list[Test | Junction] = shape.parts if shape.word == "and" else [shape]
        long = [each for each in parts if isinstance(each, Junction) and len(self._parts(each)[1]) >= _CASES_IN_A_LIST]
        if len(long) != 1:
            return None
        plain, nested = self._parts(Junction("and", [each for each in parts if each is not long[0]]))
        lead = self.all_of([*plain, *map(self._in_brackets, nested), self.phrase("any-below")])
        return lead, list(map(self._shape, long[0].parts))

    def _shape(self, shape: Test | Junction) -> Rich:
        """Brackets are the last resort: “A, and either B or C” and “A and B, or else C” need none."""
        if isinstance(shape, Test):
            return self._test(shape)
        plain, nested = self._parts(shape)
        if nested and not any(self._parts(each)[1] for each in nested):
            if shape.word == "or" and not self.phrase.avoids("or-else"):
                return self._listed("or-else", [*map(self._shape, nested), *plain])
            if shape.word == "and" and plain and len(nested) == 1 and not self.phrase.avoids("and-either"):
                return self.phrase("and-either", first=self.all_of(plain), second=self._shape(nested[0]))
        parts = [*plain, *map(self._in_brackets, nested)]
        # Where a part is a list itself, more commas would hide where it ends.
        return self._series(shape.word, parts) if len(plain) == len(shape.parts) else self._listed(shape.word, parts)

    def _in_brackets(self, junction: Junction) -> Rich:
        return self.phrase("grouped", condition=self._shape(junction))

    def _parts(self, junction: Junction) -> tuple[list[Rich], list[Junction]]:
        """Its clauses, and the junctions inside it that take more than one."""
        plain: list[Rich] = []
        for group in like_tests(junction, self._stands_alone):
            whole = self._alike(group, junction.word) if len(group) > 1 else []
            plain += [whole] if whole else map(self._test, group)
        nested = []
        for inner in (each for each in junction.parts if isinstance(each, Junction)):
            clauses, deeper = self._parts(inner)
            if len(clauses) == 1 and not deeper:
                plain += clauses
            else:
                nested.append(inner)
        return plain, nested

    def _test(self, test: Test) -> Rich:
        atom, holds = test
        match atom:
            case Fact() if self.is_about_this_card(atom):
                return self.phrase("seen-here" if holds else "seen-here-not")
            case Fact():
                return self._facts([atom], holds, "and")
            case Marked():
                return self._marked(atom.flag.value, holds)
            case HeroTest():
                key = f"hero-{atom.verb}" if holds else f"hero-{atom.verb}-not"
                return self.phrase(key, hero=self.hero(), name=self.game.heroes[atom.hero.value].name)
            case Comparison():
                return self._comparison(atom, atom.operator)
            case _:
                assert_never(atom)

    def _stands_alone(self, atom: Atom) -> bool:
        if isinstance(atom, Marked):
            flag = self.game.counter(atom.flag.value)
            return flag is None or flag.is_each
        if isinstance(atom, Comparison):
            return self._flag(atom.left.lone_name) is not None
        return isinstance(atom, Fact) and self.is_about_this_card(atom)

    def is_about_this_card(self, fact: Fact) -> bool:
        return fact.verb == "seen" and self.here is self.game.cards[fact.id]

    def _listed(self, word: str, parts: Iterable[Rich]) -> Rich:
        return reduce(lambda first, second: self.phrase(word, first=first, second=second), parts)

    def _series(self, word: Joiner, parts: Sequence[Rich]) -> Rich:
        """“A, B or C”."""
        return self._listed(word, [self.commas(parts[:-1]), parts[-1]] if len(parts) > 1 else parts)

    def _facts(self, facts: list[Fact], holds: bool, word: Joiner) -> Rich:
        names = self._series(word, [self.reference(fact.series, fact.id) for fact in facts])
        return self.phrase(facts[0].verb if holds else f"{facts[0].verb}-not", **{facts[0].series: names})

    def _alike(self, tests: list[Test], word: Joiner) -> Rich:
        """Tests of one kind share their verb: “you have Clue 6 and Clue 7”. Empty where no phrase says it."""
        holds, atoms = tests[0].holds, [test.atom for test in tests]
        if facts := [atom for atom in atoms if isinstance(atom, Fact)]:
            if holds:
                return self._facts(facts, True, word)
            return self._none_of(facts) if word == "and" else self._not_all_of(facts)
        if flags := [flag for atom in atoms if isinstance(atom, Marked) and (flag := self._flag(atom.flag.value))]:
            keys = {(True, "and"): "marked-all", (True, "or"): "marked-any", (False, "and"): "marked-none"}
            key = keys.get((holds, word))
            return self.phrase(key, names=self.flags(flags, word)) if key else []
        comparisons = [atom for atom in atoms if isinstance(atom, Comparison)]
        if not comparisons or word == "and":
            return self._between(comparisons)
        values = self.any_of([self.amount(each.right) for each in comparisons])
        return self.phrase("equal", name=self._compared(comparisons[0].left), n=values)

    def flags(self, flags: Sequence[Counter], word: Joiner = "and") -> Rich:
        return self._series(word, [[Run(self.label(flag), italic=True)] for flag in flags])

    def _between(self, comparisons: list[Comparison]) -> Rich:
        """`oil >= 2 and oil < 5`."""
        ends: dict[str, Rich] = {}
        for each in comparisons:
            if each.operator in (">=", "<="):
                ends[each.operator[0]] = self.amount(each.right)
            elif each.right.number is not None:
                number = each.right.number + (1 if each.operator == ">" else -1)
                ends[each.operator[0]] = self.amount(Amount.of(number, each.right.span))
        if not len(comparisons) == len(ends) == 2:
            return []
        return self.phrase("between", name=self._compared(comparisons[0].left), low=ends[">"], high=ends["<"])

    def _not_all_of(self, facts: list[Fact]) -> Rich:
        if facts[0].verb != "has":
            return []
        names = self.any_of([self.reference("clue", fact.id) for fact in facts])
        return self.phrase("has-not-all", clue=names)

    def _none_of(self, facts: list[Fact]) -> Rich:
        """Many languages can't say “not this or that” without changing its meaning."""
        verb, series = facts[0].verb, facts[0].series
        names = self._listed("nor", (self.reference(fact.series, fact.id) for fact in facts))
        return self.phrase(f"{verb}-none", **{series: names}) or self._facts(facts, False, "or")

    def _compared(self, amount: Amount) -> Rich:
        """A label may be a plural, such as “Coins”, so a language can put a singular before it for the verb."""
        counter = self.game.counter(amount.lone_name) if amount.lone_name else None
        if counter and not counter.is_flag:
            return self.phrase("compared", name=self.amount(amount)) or self.amount(amount)
        return self.amount(amount)

    def _comparison(self, comparison: Comparison, sign: Operator) -> Rich:
        name, number = self._compared(comparison.left), comparison.right.number
        if number is not None and (plainly := self._plainly(comparison.left, sign, number)):
            return plainly
        if number is None:
            keys = {">=": "no-less", ">": "more", "<=": "no-more", "<": "less", "==": "equal", "!=": "unequal"}
            return self.phrase(keys[sign], name=name, n=self.amount(comparison.right))
        key = {">=": "at-least", ">": "at-least", "<=": "at-most", "<": "at-most", "==": "equal", "!=": "unequal"}[sign]
        return self.phrase(key, name=name, n=str(number + {">": 1, "<": -1}.get(sign, 0)).replace("-", "−"))
