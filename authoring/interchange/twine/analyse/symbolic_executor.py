"""Follows code through all the states that it can meet, and writes down its steps."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from typing import TypeVar

from authoring.interchange.common.draft import Gap
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.code_words import amount_in_words, in_words
from authoring.interchange.twine.analyse.evaluator import Evaluator, Variables
from authoring.interchange.twine.analyse.guards import Guard, OneOf, Range, given, names_of, negated
from authoring.interchange.twine.analyse.state import Domain, State, is_scratch, merged_states
from authoring.interchange.twine.analyse.values import Bag, Record, Sum, Value, as_text, truth
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expressions import (
    TEMPORARY,
    UNREADABLE,
    Call,
    Constant,
    Expression,
    Literal,
    Name,
    Op,
    Special,
    UnreadableError,
    draws_at_random,
    names_in,
    root_name,
    within,
)
from authoring.language.gaps import Affects

T = TypeVar("T")
Deed = Callable[[], object]
_DEEPEST_RECORD, _MOST_OUTCOMES = 4, 32


class NewShapeError(Exception):
    """A variable turns out to be a list or a record that changes, so the story must be followed afresh."""


@dataclass
class Shared:
    """What lasts from one tracing to the next."""

    variables: Variables
    forks: dict[object, ir.Fork] = field(default_factory=dict)


def nothing() -> None:
    pass


class Tracing:
    """`facts` are the guards that held on the way here, each with how many `writes` had been made by then."""

    def __init__(self, shared: Shared, plan: ir.Plan, state: State) -> None:
        self.shared, self.variables, self.plan, self.state = shared, shared.variables, plan, state
        self.passage = plan.place.passage
        self.steps: list[ir.Step] = []
        self.has_left = False
        self.path: ir.Path = ()
        self.facts: tuple[tuple[Guard, int], ...] = ()
        self.writes: list[tuple[str, Domain]] = []
        self._met: Counter[int] = Counter()

    def evaluator(self, is_wide: bool = False) -> Evaluator:
        return Evaluator(self.variables, self.state, self.passage, is_wide)

    def miss(self, what: str, affects: Affects, site: ast.Site | None = None) -> None:
        if (gap := Gap(what, affects)) not in self.plan.gaps:
            self.plan.gaps.append(gap)
        if site:
            self.plan.lost.add(site)

    def notice(self, oddity: str) -> None:
        if not self.state.is_dead and oddity not in self.plan.oddities:
            self.plan.oddities.append(oddity)

    def aside(self, action: Deed, state: State) -> tuple[ir.Steps, State | None]:
        """The steps of an action that is done from this state, and the state after it unless it left."""
        outer = self.steps, self.state, self.has_left
        self.steps, self.state, self.has_left = [], state, False
        action()
        made = tuple(self.steps), None if self.has_left else self.state
        self.steps, self.state, self.has_left = outer
        return made

    def rejoin(self, states: Sequence[State | None]) -> None:
        going_on = [state for state in states if state]
        self.state, self.has_left = merged_states(going_on) if going_on else self.state, not going_on

    def sides(self, fork: ir.Fork, guard: Guard | None, *actions: Deed) -> list[ir.Steps]:
        path, facts, made = self.path, self.facts, []
        for side, action in zip((True, False), actions, strict=True):
            fact = True if guard is None else guard if side else negated(guard)
            self.path, self.facts = (*path, (fork, side)), (*facts, (fact, len(self.writes)))
            made.append(self.aside(action, self.state.where(fact)))
        self.path, self.facts = path, facts
        self.rejoin([state for _, state in made])
        return [steps for steps, _ in made]

    def fork_for(self, source: object) -> ir.Fork:
        self._met[id(source)] += 1
        return self.shared.forks.setdefault((self.passage, id(source), self._met[id(source)]), ir.Fork())

    def branch(self, source: object, exact: Guard, written: Guard, then: Deed, otherwise: Deed) -> None:
        """`exact` is the guard for the states that can be met here, and `written` what the card will ask."""
        if isinstance(written, bool):
            (then if written else otherwise)()
            return
        fork = self.fork_for(source)
        fork.guards.add(written)
        first, second = self.sides(fork, exact, then, otherwise)
        self.steps.append(ir.When(written, first, second, fork))

    def doubt(self, source: object, words: str, then: Deed, otherwise: Deed) -> None:
        """A condition that isn't carried over. The player picks, and the links on both sides are open."""
        fork = self.fork_for(source)
        fork.doubt = words
        first, second = self.sides(fork, None, then, otherwise)
        labels = (f"If {words}", "Otherwise") if words else ("One way", "Another way")
        self.steps.append(ir.Pick((ir.Option(labels[0], first), ir.Option(labels[1], second)), is_doubt=True))

    def by_case(self, source: object, cases: Sequence[tuple[Guard, T]], action: Callable[[T], object]) -> None:
        """The cases exclude each other, and leave nothing out."""
        cases = [(guard, value) for guard, value in cases if guard is not False]
        if len(cases) < 2:
            for _, value in cases:
                action(value)
            return
        (guard, value), *rest = cases
        others = [(given(each, negated(guard)), other) for each, other in rest]
        self.branch(source, guard, guard, lambda: action(value), lambda: self.by_case(source, others, action))

    def with_dice(self, dice: dict[str, Range], action: Deed) -> None:
        for name, (_, sides) in dice.items():
            self.steps.append(ir.Roll(name, int(sides)))
            self.note_write(name, Domain(numbers=(1, sides)))
        action()

    def still_true(self, facts: tuple[tuple[Guard, int], ...]) -> State:
        state = self.state
        for fact, since in facts:
            if names_of(fact).isdisjoint(name for name, _ in self.writes[since:]):
                state = state.where(fact)
        return state.copy()

    def note_write(self, name: str, domain: Domain) -> None:
        self.state.values[name] = domain
        self.writes.append((name, domain))

    def write(self, name: str, value: Constant | Sum) -> None:
        if value == Sum(((name, 1),)):
            return
        self.steps.append(ir.Write(name, value, self.state[name]))
        if isinstance(value, Sum):
            low, high = self.state.bounds(value.terms)
            self.note_write(name, Domain(numbers=(low + value.constant, high + value.constant)))
        else:
            self.note_write(name, Domain.of(value))

    def forget(self, names: Sequence[str]) -> None:
        for name in names:
            self.note_write(name, Domain.of(Special.OPAQUE))

    def assign(self, change: ast.Set) -> None:
        evaluator = self.evaluator()
        try:
            # `$hits[random(2)]++` draws once, for the place that it reads and changes.
            if draws_at_random(change.target) and change.target in within(change.value):
                raise UnreadableError
            places = self.places(evaluator, change.target)
        except UnreadableError:
            self.forget([name] if (name := root_name(change.target)) else [])
            self.miss(change.site.source, Affects.VALUE, change.site)
            return
        self.with_dice(evaluator.dice, lambda: self.by_case(change, places, lambda name: self.put(name, change)))
        # JavaScript changes the object that a temporary variable stands for, and the cards have only a copy of it.
        for owner, _, key in (name.rpartition(".") for _, name in places if name):
            for original in sorted(self.variables.copies.get(f"{self.passage} {owner}", ())):
                self.give_up(f"{original}.{key}", replace(change, value=UNREADABLE))

    def places(self, evaluator: Evaluator, target: Expression) -> list[tuple[Guard, str | None]]:
        """The variable that an assignment changes. None where it is an error."""
        if isinstance(target, Name):
            return [(True, target.name)]
        if not (isinstance(target, Call) and target.op is Op.MEMBER):
            raise UnreadableError
        owner, key = target.operands
        (_, name), *others = self.places(evaluator, owner)
        if others or name is None:
            raise UnreadableError
        kinds = self.state[name].kinds
        if any(isinstance(kind, tuple) for kind in kinds) and name not in self.variables.fields:
            self.variables.fields[name] = {}
            raise NewShapeError
        if Special.OPAQUE in kinds or Special.LIST in kinds:
            raise UnreadableError
        if Special.RECORD not in kinds:
            return [(True, None)]
        keys = evaluator.constants(evaluator.cases(key))
        if name in self.variables.lengths and any(as_text(each) not in self.variables.fields[name] for _, each in keys):
            self.note_length(name, None)
        self.variables.fields.setdefault(name, {}).update(dict.fromkeys(as_text(each) for _, each in keys))
        return [(guard, f"{name}.{as_text(each)}") for guard, each in keys]

    def note_length(self, name: str, length: int | None) -> None:
        if self.variables.lengths.setdefault(name, length) not in (length, None):
            self.variables.lengths[name] = None
            raise NewShapeError

    def put(self, name: str | None, change: ast.Set, depth: int = 0) -> None:
        if name is None:
            self.notice(f"{change.site.source} is an error in Twine, and changes nothing")
            return
        evaluator = self.evaluator()
        try:
            if name.partition(".")[0] in self.variables.scripted or depth > _DEEPEST_RECORD:
                raise UnreadableError
            if len(cases := evaluator.cases(change.value)) > _MOST_OUTCOMES:
                raise UnreadableError
        except UnreadableError:
            self.give_up(name, change)
            return
        self.with_dice(
            evaluator.dice, lambda: self.by_case(change, cases, lambda each: self.store(name, each, change, depth))
        )

    def is_counter(self, name: str) -> bool:
        now = self.state[name]
        is_kept = not is_scratch(name) and name.partition(".")[0] not in self.variables.scripted
        return bool(now.numbers) and not now.kinds and now.may_be_written and is_kept

    def give_up(self, name: str, change: ast.Set) -> None:
        """A counter that other cards can do something with is worth keeping, though this change to it is missing."""
        if not self.is_counter(name):
            self.forget([name])
            self.miss(change.site.source, Affects.VALUE, change.site)
            return
        self.note_write(name, Domain(numbers=(-inf, inf)))
        self.miss(change.site.source, Affects.COUNTER, change.site)
        if words := amount_in_words(change.value):
            self.steps.append(ir.Instruction(f"Set {in_words(name)} to {words}."))

    def store(self, name: str, value: Value, change: ast.Set, depth: int) -> None:
        if value is Special.FAULT:
            self.notice(f"{change.site.source} can be an error in Twine, which changes nothing")
        elif isinstance(value, Bag) or (isinstance(value, tuple) and name in self.variables.members):
            self.fill(name, value if isinstance(value, Bag) else Bag(tuple((each, True) for each in value)), change)
        elif isinstance(value, Record):
            self.copy(name, value, change, depth)
        elif isinstance(value, tuple) and name in self.variables.fields:
            self.copy(name, Record.of_list(list(map(Literal, value)), int(self.variables.is_strict)), change, depth)
        else:
            if value is Special.NOT_A_NUMBER and name in names_in(change.value):
                self.notice(f"{change.site.source} can be done while it is unset, which makes no number")
            self.write(name, value)

    def copy(self, name: str, record: Record, change: ast.Set, depth: int) -> None:
        if record.is_list:
            self.note_length(name, record.length)
        if record.name and name.startswith(TEMPORARY) and not self.variables.is_strict:
            self.variables.copies.setdefault(f"{self.passage} {name}", set()).add(record.name)
        known, fields = self.variables.fields.setdefault(name, {}), dict(record.fields)
        known.update(dict.fromkeys(fields))
        self.write(name, Special.RECORD)
        for key in list(known):
            if key in fields or self.state[f"{name}.{key}"].may_be_written:
                self.put(f"{name}.{key}", replace(change, value=fields.get(key, Literal(Special.UNSET))), depth + 1)

    def fill(self, name: str, bag: Bag, change: ast.Set) -> None:
        if name not in self.variables.members:
            self.variables.members[name] = {}
            raise NewShapeError
        self.write(name, Special.LIST)
        members = dict.fromkeys(self.variables.members[name], False) | dict(bag.members)
        for member, guard in members.items():
            held = self.variables.held(name, member)
            is_same = isinstance(guard, OneOf) and guard.name == held and Special.TRUE in guard.yes
            if guard is True and name in self.variables.counted and self.may_be_added_again(held, member, change):
                self.miss(f"{change.site.source}: a second copy isn't counted", Affects.STEPS)
            if not is_same and (not isinstance(guard, bool) or self.state[held].kinds != {truth(guard)}):
                cases = [(guard, Special.TRUE), (negated(guard), Special.FALSE)]
                self.by_case(change, cases, partial(self.write, held))

    def may_be_added_again(self, held: str, member: Constant, change: ast.Set) -> bool:
        if isinstance(change.value, Call) and change.value.op in (Op.WITH, Op.PLUS):
            with suppress(UnreadableError):
                last = self.evaluator().constant(change.value.operands[-1])
                return Special.TRUE in self.state[held].kinds and member in (
                    last if isinstance(last, tuple) else [last]
                )
        return False
