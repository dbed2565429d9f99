"""Keeps each of a story's variables as a counter, as flags or as items, and writes conditions and changes to suit."""

import re
from dataclasses import dataclass, field
from math import inf

from authoring.base import limits
from authoring.base.ids import is_number
from authoring.base.words import brief, capital, listed
from authoring.interchange.common.draft import Data, Ids
from authoring.interchange.common.yaml_out import COMMENTS
from authoring.interchange.twine.formats.expressions import TEMPORARY, Constant, Special
from authoring.interchange.twine.formats.markup import bare
from authoring.interchange.twine.making.pruning import ROLLED
from authoring.interchange.twine.making.usage import Usage, kind_of, with_kind
from authoring.interchange.twine.meaning.evaluate import Vocabulary
from authoring.interchange.twine.meaning.guards import (
    Among,
    Atom,
    Every,
    Guard,
    OneOf,
    Range,
    Some,
    Terms,
    atoms,
    negated,
)
from authoring.interchange.twine.meaning.plan import Gap, Write
from authoring.interchange.twine.meaning.state import DIE, HOLDS, LAST_PASSAGE, LEFT, OPEN, VISITS, is_scratch
from authoring.interchange.twine.meaning.values import Sum, as_text
from authoring.interchange.twine.meaning.wording import in_words, quoted
from authoring.language.conditions import RESERVED
from authoring.language.gaps import Affects
from authoring.language.text import escape

_MOST_FLAGS = 4
_WORDS: dict[Constant, str] = dict.fromkeys((Special.NUMBER, Special.LIST, Special.RECORD), "in use")
_WORDS[Special.FALSE] = "no"
_SAY_NOTHING = (Special.UNSET, Special.NULL, Special.NOT_A_NUMBER)


@dataclass
class _Kept:
    """`number` is the counter for its number. `flags`, or the counter `code`, tell which kind of value it holds."""

    start: Constant
    number: str = ""
    classes: list[list[Constant]] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    code: str = ""

    def class_of(self, kind: Constant) -> int:
        return next((index for index, each in enumerate(self.classes) if kind in each), 0)


class Ledger:
    """`starts` has what the story first puts in variables, and `open_labels` what each helper flag is for."""

    def __init__(
        self, words: Vocabulary, starts: dict[str, Constant], open_labels: dict[str, str], card_ids: Ids
    ) -> None:
        self.words, self.starts, self.open_labels, self.card_ids = words, starts, open_labels, card_ids
        self.ids, self.item_ids = Ids((*RESERVED, "count", *(f"d{sides}" for sides in range(101)))), Ids()
        self.kept: dict[str, _Kept] = {}
        self.counters: Data = {}
        self.flags: dict[str, str] = {}
        self.items: list[Data] = []
        self.kit: list[Data] = []
        self.unused: list[str] = []

    def id(self, name: str) -> str:
        # A key that starts with `x-` is for other tools.
        name = re.sub(r"^x\W+", "x_", name.removeprefix("setup ").replace(".", "-"))
        return self.ids(f"n{name}" if name[:1] in "0123456789-" or is_number(name) else name)

    def label(self, name: str) -> str:
        if name.startswith(OPEN):
            return self.open_labels[name]
        if name.startswith((DIE, VISITS)):
            return (
                "Roll" + name.removeprefix(DIE).replace("1", "", 1).rjust(2).rstrip()
                if name.startswith(DIE)
                else "Visits"
            )
        return capital(in_words(name))

    def keep(self, name: str, usage: Usage) -> None:
        if HOLDS in name:
            self.keep_item(name)
            return
        default: Constant = Special.FALSE if name.startswith(OPEN) else 0 if self.words.is_strict else Special.UNSET
        kept = _Kept(self.starts.get(name, "" if name == LAST_PASSAGE else default))
        written = usage.written_kinds | {kind_of(kept.start)}
        is_fixed_field = "." in name and len({write.value for write in usage.writes}) == 1 and name in self.starts
        is_no_score = not usage.writes or usage.written_kinds - {Special.NUMBER, Special.TRUE, Special.FALSE}
        if not usage.is_read and (is_scratch(name) or is_fixed_field or is_no_score):
            self.unused += [] if is_scratch(name) or written & {Special.LIST, Special.RECORD} else [name]
            return
        self.kept[name] = kept
        stem = self.label(name) if name.startswith(OPEN) else name.replace(DIE, "roll ")
        if usage.is_counted or (not usage.is_read and usage.written_kinds == {Special.NUMBER}):
            kept.number = self.id(stem)
            self.keep_number(name, kept, usage)
        if not (kept.number and usage.is_as_good_as_zero(name)):
            kept.classes = usage.classes(kind_of(kept.start))
            self.keep_kinds(stem, self.label(name), kept)

    def keep_item(self, name: str) -> None:
        list_name, _, member = name.partition(HOLDS)
        item = {"id": self.item(name), "name": escape(capital(bare(member))) or "…", "tags": [self.id(list_name)]}
        if self.starts.get(name) is Special.TRUE:
            self.kit.append(item)
        else:
            self.items.append({"id": item["id"], "kind": "item"} | item | {"text": escape(self.label(list_name))})

    def item(self, name: str) -> str | int:
        list_name, _, member = name.partition(HOLDS)
        is_first = next(each for each, held in self.words.members.items() if member in map(as_text, held)) == list_name
        return self.item_ids.value(member if is_first else f"{member} {list_name}")

    def keep_number(self, name: str, kept: _Kept, usage: Usage) -> None:
        start = kept.start if isinstance(kept.start, int) else 0
        known = self.words.domains[name].numbers if name in self.words.domains else None
        low, high, is_safe = usage.range(name, (0, inf) if name.startswith(VISITS) else known, start)
        counter: Data = {"min": low} if low else {}
        counter |= {"max": high} | ({"start": min(max(start, low), high)} if start != low else {})
        self.counters[kept.number] = counter | {"label": escape(self.label(name))}
        if not is_safe and usage.first_plan:
            what = f"In Twine, {in_words(name)} has no limit. Here it stays within {low} and {high}"
            usage.first_plan.gaps.append(Gap(what, Affects.RANGE))

    def keep_kinds(self, stem: str, label: str, kept: _Kept) -> None:
        first = kept.class_of(kind_of(kept.start))
        if len(kept.classes) > _MOST_FLAGS:
            kept.code = self.id(f"{stem} kind" if kept.number else stem)
            legend = "; ".join(
                f"{at} is {brief(listed(list(map(quoted, each)), 'or', 3))}" for at, each in enumerate(kept.classes)
            )
            counter = {"max": len(kept.classes) - 1} | ({"start": first} if first else {})
            self.counters[kept.code] = counter | {"label": escape(label), COMMENTS: [f"{kept.code}: {legend}."]}
            return
        for index, kinds in enumerate(kept.classes[1:], 1):
            named = next((kind for kind in kinds if kind not in _SAY_NOTHING), kinds[0])
            is_plain = Special.TRUE in kinds and not kept.number
            word = "" if is_plain else _WORDS.get(named) or brief(bare(as_text(named)), 30) or "nothing"
            # The spaces keep two values apart that come to the same word.
            kept.flags.append(self.id(f"{stem} {word}{' ' * index}"))
            words = escape(f"{label}: {word}" if word else label)
            if index == first:
                self.counters[kept.flags[-1]] = {"max": 1, "start": 1, "label": words}
            else:
                self.flags[kept.flags[-1]] = words

    def declarations(self) -> Data:
        made = {"flags": self.flags, "counters": self.counters, "starter_kit": self.kit}
        return {key: value for key, value in made.items() if value}

    def shown(self, name: str) -> str:
        return f"{{counter {self.kept[name].number}}}"

    def settled(self, guard: Guard) -> Guard:
        """Without the questions that the way in which a variable is kept makes needless."""
        for name in {atom.name for atom in atoms(guard) if isinstance(atom, OneOf)}:
            if name in self.kept and self.kept[name].number and not self.kept[name].classes:
                guard = with_kind(guard, name, Special.NUMBER)
        return guard

    def condition(self, guard: Guard, within_and: bool = False) -> str:
        if isinstance(guard, Every):
            return " and ".join(self.condition(part, within_and=True) for part in guard.parts)
        if isinstance(guard, Some):
            alternatives = [self.condition(part) for part in guard.parts]
        else:
            assert not isinstance(guard, bool)
            alternatives = self.alternatives(guard)
        text = " or ".join(alternatives)
        return f"({text})" if within_and and len(alternatives) > 1 else text

    def alternatives(self, atom: Atom) -> list[str]:
        if isinstance(atom, Among):
            return self.comparison(atom)
        if HOLDS in atom.name:
            return [f"{'' if Special.TRUE in atom.yes else 'not '}has {self.item(atom.name)}"]
        kept = self.kept[atom.name]
        yes, no = (sorted({kept.class_of(kind) for kind in kinds}) for kinds in (atom.yes, atom.no))
        if kept.code:
            if len(no) < len(yes):
                return [" and ".join(f"{kept.code} != {each}" for each in no)]
            return [f"{kept.code} == {each}" for each in yes]
        if 0 in yes:
            return [" and ".join(f"not {kept.flags[each - 1]}" for each in no)]
        return [kept.flags[each - 1] for each in yes]

    def comparison(self, atom: Among) -> list[str]:
        name = atom.terms[0][0]
        if name.startswith((VISITS, LEFT)) and name not in self.kept:
            card = self.card_ids(name.removeprefix(VISITS).removeprefix(LEFT))
            return [f"{'' if atom.ranges[-1][1] == inf else 'not '}seen {card}"]
        left = tuple(each for each in atom.terms if each[1] > 0)
        right = tuple((name, -factor) for name, factor in atom.terms if factor < 0)

        def compared(sign: str, number: float) -> str:
            if right and (sign, number) in ((">=", 1), ("<=", -1)):
                sign, number = sign[0], 0
            return f"{self.amount(left, 0)} {sign} {self.amount(right, int(number))}"

        def within(each: Range) -> str:
            if each[0] == each[1]:
                return compared("==", each[0])
            sides = zip((">=", "<="), each, atom.bounds, strict=True)
            return " and ".join(compared(sign, end) for sign, end, bound in sides if end != bound)

        opposite = negated(atom)
        if isinstance(opposite, Among) and len(atom.ranges) > 1 and all(low == high for low, high in opposite.ranges):
            return [" and ".join(compared("!=", low) for low, _ in opposite.ranges)]
        return list(map(within, atom.ranges))

    def amount(self, terms: Terms, constant: int) -> str | int:
        def term(name: str) -> str:
            if HOLDS in name:
                return f"count {self.id(name.partition(HOLDS)[0])}"
            return name.removeprefix(ROLLED) if name.startswith(ROLLED) else self.kept[name].number

        constant = max(-limits.NUMBER, min(constant, limits.NUMBER))
        factors = {term(name): factor for name, factor in terms}
        signed = [(factor, word) for word, factor in factors.items() for _ in range(abs(factor))]
        signed += [(constant, str(abs(constant)))] if constant else []
        text = "".join(f" {'+-'[sign < 0]} {word}" for sign, word in signed)
        return text.removeprefix(" + ").replace(" - ", "-", text.startswith(" - ")) if terms else constant

    def steps(self, write: Write) -> list[Data]:
        name, value, before = write.name, write.value, write.before
        is_fresh = before.may_be_fresh and not before.may_be_written
        if HOLDS in name:
            is_so = is_fresh and value is self.starts.get(name, Special.FALSE)
            return [] if is_so else [{"gain" if value is Special.TRUE else "discard": self.item(name)}]
        if (kept := self.kept.get(name)) is None:
            return []
        steps: list[Data] = []
        if kept.number and (isinstance(value, Sum | int) or not kept.classes):
            number = value if isinstance(value, Sum | int) else 0
            if isinstance(number, int):
                is_so = is_fresh and number == (kept.start if isinstance(kept.start, int) else 0)
                steps += [] if is_so else [{"set": {kept.number: self.amount((), number)}}]
            elif dict(number.terms).get(name) == 1:
                others = tuple(each for each in number.terms if each[0] != name)
                steps.append({"add": {kept.number: self.amount(others, number.constant)}})
            else:
                steps.append({"set": {kept.number: self.amount(number.terms, number.constant)}})
        new = kept.class_of(kind_of(value))
        is_known = bool(before.everything) and Special.OPAQUE not in before.kinds and not name.startswith(TEMPORARY)
        old = {kept.class_of(kind) for kind in before.everything} if is_known else set(range(len(kept.classes)))
        if is_fresh and not is_scratch(name):
            old = {kept.class_of(kind_of(kept.start))}
        if not kept.classes or (old == {new} and not is_scratch(name) and (is_fresh or kept.number)):
            return steps
        if kept.code:
            return [*steps, {"set": {kept.code: new}}]
        cleared = [
            flag
            for index, flag in enumerate(kept.flags, 1)
            if index != new and (index in old or not new or is_scratch(name))
        ]
        return [*steps, *({"unmark": flag} for flag in cleared), *([{"mark": kept.flags[new - 1]}] if new else [])]
