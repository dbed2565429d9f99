"""Keeps each of a story's variables as a counter, as flags or as items, and writes conditions and changes to suit."""

import re
from dataclasses import dataclass, field, replace
from math import inf

from authoring.base import limits
from authoring.base.ids import is_number
from authoring.base.words import brief, capital, listed
from authoring.interchange.common.draft import Draft, DraftCounter, DraftItem, Gap
from authoring.interchange.common.draft_steps import Action, Amount, CounterChange, DraftStep, Verb
from authoring.interchange.common.ids import Id, Ids
from authoring.interchange.twine.analyse import guards, ir
from authoring.interchange.twine.analyse.code_words import in_words, quoted
from authoring.interchange.twine.analyse.fixpoint import Analysis
from authoring.interchange.twine.analyse.hidden_names import DIE, HOLDS, LAST_PASSAGE, OPEN, VISITS, is_scratch, kept_as
from authoring.interchange.twine.analyse.state import Domain
from authoring.interchange.twine.analyse.values import Sum, as_text
from authoring.interchange.twine.emit.dead_code import ROLLED
from authoring.interchange.twine.emit.implicit_variables import starting_values
from authoring.interchange.twine.emit.usage import Usage, kind_of, survey
from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Constant, Special
from authoring.interchange.twine.parse.markup import bare
from authoring.language.conditions import RESERVED
from authoring.language.gaps import Affects
from authoring.language.text import escape

_MOST_FLAGS = 4
_WORDS: dict[Constant, str] = dict.fromkeys((Special.NUMBER, Special.LIST, Special.RECORD), "in use")
_WORDS[Special.FALSE] = "no"


@dataclass
class _Kept:
    """How one variable is kept. Its values fall into `classes`, which `flags` or the counter `code` tell apart."""

    start: Constant
    number: str = ""
    """The counter for when it holds a number."""
    classes: list[list[Constant]] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    """One for each class but the first."""
    code: str = ""

    @property
    def first_number(self) -> int:
        return self.start if isinstance(self.start, int) else 0

    def class_of(self, value: Constant | Sum) -> int:
        return next((index for index, each in enumerate(self.classes) if kind_of(value) in each), 0)


class Storage:
    """Declares the draft's counters, flags and items. `link_flags` has the label of each flag that is for a link."""

    def __init__(self, analysis: Analysis, draft: Draft, link_flags: dict[str, str], card_ids: Ids) -> None:
        self.variables, self.plans = analysis.variables, analysis.plans
        self.draft, self.link_flags, self.card_ids = draft, link_flags, card_ids
        self.starts = starting_values(self.plans, ir.Place(analysis.story.start))
        self.ids = Ids((*RESERVED, "count", *(f"d{sides}" for sides in range(limits.DIE + 1))))
        self.item_ids = Ids()
        self.kept: dict[str, _Kept] = {}
        self.unused: list[str] = []

    def id(self, name: str) -> str:
        # A key that starts with `x-` is for other tools.
        name = re.sub(r"^x\W+", "x_", name.removeprefix(expr.SETUP_FIELD).replace(".", "-"))
        return self.ids(f"n{name}" if name[:1] in "0123456789-" or is_number(name) else name)

    def label(self, name: str) -> str:
        if name.startswith(OPEN):
            return self.link_flags[name]
        if name.startswith(DIE):
            return "Roll" if name == f"{DIE}1" else f"Roll {name.removeprefix(DIE)}"
        return "Visits" if name.startswith(VISITS) else capital(in_words(name))

    def declare_all(self) -> None:
        for name, usage in survey(self.plans.values()).items():
            has_card = name.startswith(VISITS) and ir.Place(name.removeprefix(VISITS)) in self.plans
            is_told_by_seen = has_card and not usage.writes
            if is_told_by_seen or name.startswith(ROLLED):
                continue
            if HOLDS in name:
                self.declare_item(name)
            else:
                self.declare(name, usage)
        if self.unused:
            why = "No card needs to keep these variables, since what they hold is known or never asked"
            self.draft.game_comments.append(f"{why}: {listed(self.unused, most=100)}.")

    def declare(self, name: str, usage: Usage) -> None:
        default = "" if name == LAST_PASSAGE else self.variables.format.unset
        kept = _Kept(self.starts.get(name, Special.FALSE if name.startswith(OPEN) else default))
        is_fixed_field = "." in name and len({write.value for write in usage.writes}) == 1 and name in self.starts
        is_score = usage.writes and usage.written_kinds <= {Special.NUMBER, Special.TRUE, Special.FALSE}
        if not usage.is_read and (is_scratch(name) or is_fixed_field or not is_score):
            if not is_scratch(name) and {kept.start, *usage.written_kinds}.isdisjoint((Special.LIST, Special.RECORD)):
                self.unused.append(name)
            return
        self.kept[name] = kept
        stem = self.label(name) if name.startswith(OPEN) else name.replace(DIE, "roll ")
        if usage.is_counted or (not usage.is_read and usage.written_kinds == {Special.NUMBER}):
            kept.number = self.id(stem)
            self.declare_number(name, kept, usage)
        if not (kept.number and usage.is_as_good_as_zero(name)):
            kept.classes = usage.classes(kind_of(kept.start))
            declare_classes = self.declare_code if len(kept.classes) > _MOST_FLAGS else self.declare_flags
            declare_classes(stem, self.label(name), kept)

    def declare_item(self, name: str) -> None:
        list_name, _, member = name.partition(HOLDS)
        item = DraftItem(self.item(name), escape(capital(bare(member))) or "…", [self.id(list_name)])
        if self.starts.get(name) is Special.TRUE:
            self.draft.starter_kit.append(item)
        else:
            self.draft.items.append(replace(item, text=escape(self.label(list_name))))

    def declare_number(self, name: str, kept: _Kept, usage: Usage) -> None:
        known = self.variables.domains.get(name, Domain()).numbers
        low, high, is_safe = usage.range(name, (0, inf) if name.startswith(VISITS) else known, kept.first_number)
        counter = self.draft.counters[kept.number] = DraftCounter(escape(self.label(name)), high, low)
        if kept.first_number != low:
            counter.start = min(max(kept.first_number, low), high)
        if not is_safe and usage.first_plan:
            what = f"In Twine, {in_words(name)} has no limit. Here it stays within {low} and {high}"
            usage.first_plan.gaps.append(Gap(what, Affects.RANGE))

    def declare_code(self, stem: str, label: str, kept: _Kept) -> None:
        kept.code = self.id(f"{stem} kind" if kept.number else stem)
        meanings = [brief(listed(list(map(quoted, each)), "or", 3)) for each in kept.classes]
        legend = "; ".join(f"{code} is {meaning}" for code, meaning in enumerate(meanings))
        counter = DraftCounter(escape(label), len(meanings) - 1, comments=[f"{kept.code}: {legend}."])
        self.draft.counters[kept.code] = replace(counter, start=kept.class_of(kept.start) or None)

    def declare_flags(self, stem: str, label: str, kept: _Kept) -> None:
        for index, kinds in enumerate(kept.classes[1:], 1):
            word = ""
            if Special.TRUE not in kinds or kept.number:
                named = next((kind for kind in kinds if kind not in expr.NO_VALUE), kinds[0])
                word = _WORDS.get(named) or brief(bare(as_text(named)), 30) or "nothing"
            # The spaces keep two values apart that come to the same word.
            kept.flags.append(self.id(f"{stem} {word}{' ' * index}"))
            words = escape(f"{label}: {word}" if word else label)
            # A flag can't start out marked, but a counter to 1 can, and is used alike.
            if index == kept.class_of(kept.start):
                self.draft.counters[kept.flags[-1]] = DraftCounter(words, max=1, start=1)
            else:
                self.draft.flags[kept.flags[-1]] = words

    def item(self, name: str) -> Id:
        """It is named for its list too, if an earlier list can hold the same."""
        list_name, _, member = name.partition(HOLDS)
        first = next(each for each, held in self.variables.members.items() if member in map(as_text, held))
        return self.item_ids.value(member if first == list_name else f"{member} {list_name}")

    def counter(self, name: str) -> str:
        """What stands for a term in an amount."""
        if HOLDS in name:
            return f"count {self.id(name.partition(HOLDS)[0])}"
        return name.removeprefix(ROLLED) if name.startswith(ROLLED) else self.kept[kept_as(name)].number

    def shown(self, name: str) -> str:
        return f"{{counter {self.counter(name)}}}"

    def settled(self, guard: guards.Guard) -> guards.Guard:
        """The guard, without the questions that the way in which a variable is kept makes needless."""
        for name in {atom.name for atom in guards.atoms(guard) if isinstance(atom, guards.OneOf)}:
            if name in self.kept and self.kept[name].number and not self.kept[name].classes:
                guard = guards.with_kind(guard, name, Special.NUMBER)
        return guard

    def condition(self, guard: guards.Guard, within_and: bool = False) -> str:
        match guard:
            case bool():
                return ""
            case guards.Every():
                return " and ".join(self.condition(part, within_and=True) for part in guard.parts)
            case guards.Some():
                alternatives = list(map(self.condition, guard.parts))
            case guards.Among():
                alternatives = self.comparisons(guard)
            case guards.OneOf():
                alternatives = self.class_tests(guard)
        text = " or ".join(alternatives)
        return f"({text})" if within_and and len(alternatives) > 1 else text

    def class_tests(self, atom: guards.OneOf) -> list[str]:
        if HOLDS in atom.name:
            return [f"{'has' if Special.TRUE in atom.yes else 'not has'} {self.item(atom.name)}"]
        kept = self.kept[atom.name]
        yes, no = sorted(set(map(kept.class_of, atom.yes))), sorted(set(map(kept.class_of, atom.no)))
        if kept.code and len(no) < len(yes):
            return [" and ".join(f"{kept.code} != {each}" for each in no)]
        if kept.code:
            return [f"{kept.code} == {each}" for each in yes]
        if 0 in yes:
            return [" and ".join(f"not {kept.flags[each - 1]}" for each in no)]
        return [kept.flags[each - 1] for each in yes]

    def comparisons(self, atom: guards.Among) -> list[str]:
        name = kept_as(atom.terms[0][0])
        if name.startswith(VISITS) and name not in self.kept:
            card = self.card_ids(name.removeprefix(VISITS))
            return [f"seen {card}" if atom.ranges[-1][1] == inf else f"not seen {card}"]
        left = tuple(each for each in atom.terms if each[1] > 0)
        right = tuple((name, -factor) for name, factor in atom.terms if factor < 0)

        def compare(sign: str, number: float) -> str:
            if right and (sign, number) in ((">=", 1), ("<=", -1)):
                sign, number = sign[0], 0
            return f"{self.amount(left, 0)} {sign} {self.amount(right, int(number))}"

        def inside(ends: guards.Range) -> str:
            if ends[0] == ends[1]:
                return compare("==", ends[0])
            sides = zip((">=", "<="), ends, atom.bounds, strict=True)
            return " and ".join(compare(sign, end) for sign, end, bound in sides if end != bound)

        holes = opposite.ranges if isinstance(opposite := guards.negated(atom), guards.Among) else ()
        if len(atom.ranges) > 1 and holes and all(low == high for low, high in holes):
            return [" and ".join(compare("!=", low) for low, _ in holes)]
        return list(map(inside, atom.ranges))

    def amount(self, terms: guards.Terms, constant: int) -> Amount:
        constant = max(-limits.NUMBER, min(constant, limits.NUMBER))
        if not terms:
            return constant
        # An amount has no factors, so a term is repeated. All of one list's members are one term, its count.
        factors = {self.counter(name): factor for name, factor in terms}
        signed: list[str] = []
        for word, factor in factors.items():
            signed += [f"{'-' if factor < 0 else '+'} {word}"] * abs(factor)
        if constant:
            signed.append(f"{'-' if constant < 0 else '+'} {abs(constant)}")
        return re.sub("^- ", "-", " ".join(signed).removeprefix("+ "))

    def steps(self, write: ir.Write) -> list[DraftStep]:
        """There are none for a variable that isn't kept, or for first giving it the value that it starts with."""
        if HOLDS in write.name:
            if write.is_first and write.value is self.starts.get(write.name, Special.FALSE):
                return []
            return [Action(Verb.GAIN if write.value is Special.TRUE else Verb.DISCARD, self.item(write.name))]
        kept = self.kept.get(write.name)
        return self.number_steps(write, kept) + self.class_steps(write, kept) if kept else []

    def number_steps(self, write: ir.Write, kept: _Kept) -> list[DraftStep]:
        if not kept.number or (kept.classes and not isinstance(write.value, Sum | int)):
            return []
        if isinstance(write.value, Sum):
            adds = (write.name, 1) in write.value.terms
            terms = tuple(each for each in write.value.terms if each != (write.name, 1))
            return [CounterChange(((kept.number, self.amount(terms, write.value.constant)),), adds)]
        number = write.value if isinstance(write.value, int) else 0
        if write.is_first and number == kept.first_number:
            return []
        return [CounterChange(((kept.number, self.amount((), number)),))]

    def class_steps(self, write: ir.Write, kept: _Kept) -> list[DraftStep]:
        new, before = kept.class_of(write.value), write.before.everything
        if is_scratch(write.name):
            old = None  # It may still hold whatever another passage left in it.
        elif write.is_first:
            old = {kept.class_of(kept.start)}
        else:
            old = set(map(kept.class_of, before)) if before and Special.OPAQUE not in before else None
        if not kept.classes or (old == {new} and (write.is_first or kept.number)):
            return []
        if kept.code:
            return [CounterChange(((kept.code, new),))]
        steps: list[DraftStep] = []
        for index, flag in enumerate(kept.flags, 1):
            if index != new and (old is None or index in old or not new):
                steps.append(Action(Verb.UNMARK, flag))
        return [*steps, Action(Verb.MARK, kept.flags[new - 1])] if new else steps
