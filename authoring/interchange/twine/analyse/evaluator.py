"""Works out an expression for all the values that its variables can have, as cases with guards."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import inf, prod

from authoring.interchange.twine.analyse.fractions import without_fractions
from authoring.interchange.twine.analyse.guards import Guard, Range, among, every, negated, one_of, some
from authoring.interchange.twine.analyse.state import DIE, HOLDS, LAST_PASSAGE, LEFT, VISITS, Domain, State, is_scratch
from authoring.interchange.twine.analyse.values import (
    Bag,
    Record,
    Sum,
    Value,
    added,
    applied,
    as_number,
    as_text,
    is_truthy,
    truth,
)
from authoring.interchange.twine.parse.expressions import (
    EACH_PASSAGE,
    TEMPORARY,
    Call,
    Constant,
    Expression,
    Literal,
    Name,
    Op,
    Special,
    UnreadableError,
    call,
    substituted,
)

Cases = list[tuple[Guard, Value]]
Verdict = tuple[Guard, Guard]
"""When a condition holds, and when it is an error."""
_MOST_CASES, _MOST_SPLIT, _LARGEST_FACTOR = 128, 32, 5
_MOST_SIDES = 1000
_TESTS = (Op.NOT, Op.SAME, Op.ALIKE, Op.LESS, Op.AT_MOST, Op.DEFINED, Op.CONTAINS)
_LIST_CHANGES = (Op.WITH, Op.WITH_UNIQUE, Op.WITHOUT, Op.PLUS, Op.MINUS)
_SOME_OR_NONE = ((0, 0), (-inf, 0), (1, inf))
_PASSING = frozenset((Special.UNSET, Special.NOT_A_NUMBER, Special.NULL))


@dataclass
class Variables:
    """What is learnt of a story's variables as it is followed.

    `members` has what each changing list can hold, by the name of its variable, and `fields` the keys of each record.
    `domains` has all that is ever put in each variable; it is filled in once the story has been followed.
    """

    is_strict: bool
    tags: dict[str, tuple[str, ...]]
    scripted: frozenset[str]
    meddled_with: frozenset[str]
    members: dict[str, dict[Constant, str]] = field(default_factory=dict)
    fields: dict[str, dict[str, None]] = field(default_factory=dict)
    domains: dict[str, Domain] = field(default_factory=dict)
    counted: set[str] = field(default_factory=set)
    """The lists whose exact length is asked for."""
    lengths: dict[str, int | None] = field(default_factory=dict)
    """The lists that are kept place by place, each with its length if that never varies."""
    copies: dict[str, set[str]] = field(default_factory=dict)
    """The objects that each temporary variable can stand for."""

    @property
    def unset(self) -> Constant:
        return 0 if self.is_strict else Special.UNSET

    def held(self, list_name: str, member: Constant) -> str:
        return self.members[list_name].setdefault(member, f"{list_name}{HOLDS}{as_text(member)}")


def merged(cases: Iterator[tuple[Guard, Value]] | Cases) -> Cases:
    guards: dict[Value, list[Guard]] = {}
    for guard, value in cases:
        if guard is not False:
            guards.setdefault(value, []).append(guard)
    if len(guards) > _MOST_CASES:
        raise UnreadableError
    return [(some(*each) if len(guards) > 1 else True, value) for value, each in guards.items()]


class Evaluator:
    """With `is_wide`, a variable may hold whatever it holds anywhere, so that a condition stays as it was written."""

    def __init__(self, variables: Variables, state: State, passage: str, is_wide: bool = False) -> None:
        self.variables, self.state, self.passage, self.is_wide = variables, state, passage, is_wide
        self.dice: dict[str, Range] = {}
        self.draws: dict[int, Cases] = {}
        """By the expression's identity: a parser repeats one that is compared twice, as in `is 1 or 2`."""

    def domain(self, name: str) -> Domain:
        if name in self.dice:
            return Domain(numbers=self.dice[name])
        here, anywhere = self.state[name], self.variables.domains.get(name)
        if name in self.variables.meddled_with and Special.OPAQUE not in here.kinds:
            return Domain(numbers=(-inf, inf))
        if (
            not (self.is_wide and here.may_be_written)
            or anywhere is None
            or is_scratch(name)
            or Special.OPAQUE in anywhere.kinds
        ):
            return here
        return here | Domain(anywhere.kinds - _PASSING, anywhere.numbers)

    def bounds(self, value: Sum, with_zero: bool = False) -> Range:
        """`with_zero` allows for a counter that is 0 while its variable holds no number."""
        domains = {name: self.domain(name) for name, _ in value.terms}
        if with_zero:
            domains = {name: each | Domain.of(0) if each.kinds else each for name, each in domains.items()}
        return State(self.state.fresh, domains).bounds(value.terms)

    def read(self, name: str) -> Cases:
        domain, anywhere = self.domain(name), self.variables.domains.get(name)
        root = name.partition(".")[0]
        is_setup = root.startswith("setup ") and Special.UNSET in domain.kinds
        if Special.OPAQUE in domain.kinds or root in self.variables.scripted or is_setup:
            raise UnreadableError
        values: dict[Constant, Value] = {kind: kind for kind in sorted(domain.kinds, key=repr)}
        if domain.numbers:
            low, high = domain.numbers
            never_varies = anywhere is None or anywhere.numbers in (None, domain.numbers)
            is_fixed = low == high and (name.startswith(TEMPORARY) or (self.variables.domains and never_varies))
            values[Special.NUMBER] = int(low) if is_fixed else Sum(((name, 1),))
        if Special.LIST in values:
            values[Special.LIST] = self.bag(name)
        if Special.RECORD in values:
            keys = self.variables.fields.get(name, {})
            fields = tuple((key, Name(f"{name}.{key}")) for key in keys)
            values[Special.RECORD] = Record(
                fields, name, name in self.variables.lengths, self.variables.lengths.get(name)
            )
        return [(one_of(name, [kind], values.keys() - {kind}), value) for kind, value in values.items()]

    def bag(self, name: str) -> Bag:
        def is_held(held: str) -> Guard:
            kinds = {Special.TRUE, Special.FALSE} if self.is_wide else self.state[held].kinds
            return one_of(held, kinds & {Special.TRUE}, kinds & {Special.FALSE})

        return Bag(
            tuple((member, is_held(held)) for member, held in self.variables.members.get(name, {}).items()), name
        )

    def cases(self, expression: Expression) -> Cases:
        if isinstance(expression, Literal):
            return [(True, expression.value)]
        if isinstance(expression, Name):
            return self.read(expression.name)
        op, operands = expression.op, expression.operands
        if op in _TESTS or (op in (Op.AND, Op.OR) and self.variables.is_strict):
            holds, fault = self.test(expression)
            fails = every(negated(holds), negated(fault))
            return merged([(holds, Special.TRUE), (fails, Special.FALSE), (fault, Special.FAULT)])
        if op in (Op.AND, Op.OR, Op.FALLBACK, Op.CHOOSE, Op.ELIDED):
            return merged(self.chosen(op, operands))
        if op is Op.RECORD:
            keys = [as_text(self.constant(each)) for each in operands[::2]]
            return [(True, Record(tuple(zip(keys, operands[1::2], strict=False))))]
        if op is Op.LIST and any(isinstance(each, Call) and each.op is Op.RECORD for each in operands):
            return [(True, Record.of_list(operands, int(self.variables.is_strict)))]
        if op is Op.SAVED:
            return [(True, Special.FALSE)]
        if op in (Op.PASSAGE, Op.PREVIOUS):
            return self.read(LAST_PASSAGE) if op is Op.PREVIOUS else [(True, self.passage)]
        if op is Op.HISTORY_WHERE:
            return [(True, self.times_left(operands[0]))]
        if not operands and op is not Op.LIST:
            raise UnreadableError
        if op in (Op.EITHER, Op.RANDOM):
            if id(expression) not in self.draws:
                drawn = self.either(operands) if op is Op.EITHER else self.combined(op, list(map(self.cases, operands)))
                self.draws[id(expression)] = merged(drawn)
            return self.draws[id(expression)]
        return merged(self.combined(op, [self.cases(each) for each in operands]))

    def times_left(self, test: Expression) -> Sum | int:
        total: Sum | int = 0
        for name, tags in self.variables.tags.items():
            passage = call(Op.RECORD, Literal("name"), Literal(name), Literal("tags"), Literal(tags))
            holds, fault = self.test(substituted(test, {EACH_PASSAGE: passage}))
            if fault or not isinstance(holds, bool):
                raise UnreadableError
            times = self.on_constants(Op.HISTORY, [name])
            total = added(total, times) if holds and isinstance(times, Sum) else total
        return total

    def constant(self, expression: Expression) -> Constant:
        (_, value), *others = self.constants(self.cases(expression))
        if others:
            raise UnreadableError
        return value

    def constants(self, cases: Cases) -> list[tuple[Guard, Constant]]:
        """A number of small range is taken a value at a time."""
        found: list[tuple[Guard, Constant]] = []
        for guard, value in cases:
            if isinstance(value, Bag | Record):
                raise UnreadableError
            if not isinstance(value, Sum):
                found.append((guard, value))
                continue
            low, high = self.bounds(value)
            if high - low >= _MOST_SPLIT:
                raise UnreadableError
            for total in range(int(low), int(high) + 1):
                found.append((every(guard, among(value.terms, [(total, total)], (low, high))), total + value.constant))
        return found

    def chosen(self, op: Op, operands: tuple[Expression, ...]) -> Iterator[tuple[Guard, Value]]:
        """An operator that gives one of its operands."""
        if op is Op.CHOOSE:
            holds, fault = self.test(operands[0])
            yield fault, Special.FAULT
            for side, operand in ((holds, operands[1]), (every(negated(holds), negated(fault)), operands[2])):
                yield from ((every(side, guard), value) for guard, value in (self.cases(operand) if side else ()))
            return
        passed_over: list[Guard] = []
        for guard, value in self.cases(operands[0]):
            if op is Op.FALLBACK:
                stays: Guard = value not in (Special.UNSET, Special.NULL)
            elif op is Op.ELIDED:
                stays = value in (Special.TRUE, Special.FALSE, Special.FAULT)
            else:
                stays = self.truthy(value) if op is Op.OR else negated(self.truthy(value))
            yield every(guard, stays), value
            passed_over.append(every(guard, negated(stays)))
        if rest := some(*passed_over):
            yield from ((every(rest, guard), value) for guard, value in self.cases(operands[1]))

    def die(self, sides: int) -> Sum:
        if not 1 < sides <= _MOST_SIDES:
            raise UnreadableError
        name = f"{DIE}{len(self.dice) + 1}"
        self.dice[name] = 1, sides
        return Sum(((name, 1),))

    def either(self, operands: tuple[Expression, ...]) -> Iterator[tuple[Guard, Value]]:
        options = [option for operand in operands for option in self.spread(operand)]
        if len(options) == 1:
            yield from options[0]
            return
        die = self.die(len(options))
        for face, cases in enumerate(options, 1):
            rolled = among(die.terms, [(face, face)], (1, len(options)))
            yield from ((every(rolled, guard), value) for guard, value in cases)

    def spread(self, operand: Expression) -> list[Cases]:
        """The options that one operand of `either` gives."""
        if not (isinstance(operand, Call) and operand.op is Op.SPREAD):
            return [self.cases(operand)]
        cases = self.cases(operand.operands[0])
        match cases:
            case [(_, Record(length=int()) as table)]:
                return [self.cases(each) for _, each in table.fields]
            case [(_, tuple(members))]:
                return [[(True, each)] for each in members]
        if self.variables.is_strict or any(isinstance(value, Bag | Record | tuple) for _, value in cases):
            raise UnreadableError
        return [cases]

    def combined(self, op: Op, operands: list[Cases]) -> Iterator[tuple[Guard, Value]]:
        if prod(map(len, operands)) > _MOST_CASES * 4:
            raise UnreadableError
        for combination in product(*operands):
            if guard := every(*(each for each, _ in combination)):
                for inner, value in self.operation(op, [value for _, value in combination]):
                    yield every(guard, inner), value

    def operation(self, op: Op, values: list[Value]) -> Cases:
        if Special.FAULT in values:
            return [(True, Special.FAULT)]
        if values and isinstance(values[0], Record | Bag | tuple) and (found := self.on_collection(op, values)):
            return found
        if any(isinstance(each, Sum) for each in values) and (found := self.on_sums(op, values)):
            return found
        split = [self.constants([(True, each)]) for each in values]
        if prod(map(len, split)) > _MOST_CASES * 4:
            raise UnreadableError
        if op is Op.RANDOM and prod(map(len, split)) > 1:
            raise UnreadableError
        return [
            (every(*(guard for guard, _ in each)), self.on_constants(op, [value for _, value in each]))
            for each in product(*split)
        ]

    def on_constants(self, op: Op, values: list[Constant]) -> Value:
        if op is Op.LIST:
            return tuple(values)
        if op is Op.RANDOM:
            low, high = values
            if not (isinstance(low, int) and isinstance(high, int)):
                raise UnreadableError
            return low if low == high else added(self.die(abs(high - low) + 1), min(low, high) - 1)
        if op in (Op.VISITS, Op.HISTORY, Op.TAGS):
            name = as_text(values[0])
            if op is Op.TAGS or name not in self.variables.tags:
                return self.variables.tags.get(name, ()) if op is Op.TAGS else 0
            is_here = name == self.passage
            return Sum((((VISITS if is_here else LEFT) + name, 1),), -1 if is_here and op is Op.HISTORY else 0)
        if op in (Op.WITH, Op.WITH_UNIQUE, Op.WITHOUT):
            return Special.FAULT
        return applied(op, values, self.variables.is_strict)

    def on_sums(self, op: Op, values: list[Value]) -> Cases | None:
        """None where it must be done a value at a time."""
        numbers = [self.whole(op, each) for each in values]
        if op in (Op.CONTAINS, Op.MEMBER) and isinstance(values[0], Sum):
            return [(True, Special.FAULT if self.variables.is_strict or op is Op.CONTAINS else Special.UNSET)]
        if op in (Op.SAME, Op.ALIKE, Op.LESS, Op.AT_MOST):
            holds = self.comparison(op, values)
            return (
                [(True, Special.FAULT)] if holds is None else [(holds, Special.TRUE), (negated(holds), Special.FALSE)]
            )
        sums = [each for each in numbers if each is not None]
        if len(sums) < len(values):
            odd = next(value for value, each in zip(values, numbers, strict=True) if each is None)
            if op in (Op.PLUS, Op.MINUS, Op.TIMES) and (self.variables.is_strict or odd in _PASSING):
                is_fault = self.variables.is_strict and not isinstance(odd, float)
                return None if isinstance(odd, float) else [(True, Special.FAULT if is_fault else Special.NOT_A_NUMBER)]
            return None
        first, last = sums[0], sums[-1]
        if op in (Op.PLUS, Op.MINUS):
            return [(True, added(first, last, 1 if op is Op.PLUS else -1))]
        if op is Op.TIMES:
            factor, other = (first, last) if isinstance(first, int) else (last, first)
            if isinstance(factor, int) and isinstance(made := added(0, other, factor), Sum):
                is_small = all(abs(times) <= _LARGEST_FACTOR and DIE not in name for name, times in made.terms)
                return [(True, made)] if is_small else None
        if op in (Op.MIN, Op.MAX) and len(sums) == 2:
            holds = self.comparison(Op.AT_MOST, [first, last] if op is Op.MIN else [last, first]) or False
            return [(holds, first), (negated(holds), last)]
        if op is Op.ABSOLUTE:
            holds = self.comparison(Op.AT_MOST, [0, first]) or False
            return [(holds, first), (negated(holds), added(0, first, -1))]
        return [(True, first)] if op in (Op.FLOOR, Op.CEILING, Op.ROUND, Op.TRUNCATE, Op.AS_NUMBER) else None

    def whole(self, op: Op, value: Value) -> Sum | int | None:
        if isinstance(value, Sum | int):
            return value
        converts = not self.variables.is_strict and value in (Special.TRUE, Special.FALSE, Special.NULL)
        return int(value is Special.TRUE) if converts and op in (Op.PLUS, Op.MINUS, Op.TIMES) else None

    def comparison(self, op: Op, values: list[Value]) -> Guard | None:
        """Of a sum with anything. None for an error."""
        sums: list[Sum | int] = []
        offset = 0.0
        for sign, value in zip((1, -1), values, strict=True):
            if isinstance(value, Sum):
                sums.append(value)
                continue
            if isinstance(value, Bag | Record):
                raise UnreadableError
            if not isinstance(value, int | float) and (op is Op.SAME or self.variables.is_strict):
                return False if op is Op.SAME else None
            offset = sign * as_number(value)
            if offset != offset or (op is Op.ALIKE and value is Special.NULL):
                return False
            sums.append(0)
        difference = added(sums[0], sums[1], -1)
        total = difference if isinstance(difference, Sum) else Sum((), difference)
        limit = -offset - total.constant
        floor, ceiling = limit // 1, -(-limit // 1)
        low, high = (-inf, ceiling - 1) if op is Op.LESS else (-inf, floor) if op is Op.AT_MOST else (ceiling, floor)
        if total.terms and total.terms[0][1] < 0:
            total, low, high = Sum(tuple((name, -factor) for name, factor in total.terms)), -high, -low
        if total.terms and HOLDS in total.terms[0][0] and (low, high) not in _SOME_OR_NONE:
            self.variables.counted.add(total.terms[0][0].partition(HOLDS)[0])
        return among(total.terms, [(low, high)], self.bounds(total, with_zero=True))

    def on_collection(self, op: Op, values: list[Value]) -> Cases | None:
        owner, *rest = values
        if isinstance(owner, tuple) and op is Op.CONTAINS and isinstance(rest[0], Sum):
            tests = [self.comparison(Op.SAME, [rest[0], each]) or False for each in owner]
            return [(some(*tests), Special.TRUE), (negated(some(*tests)), Special.FALSE)]
        length = len(owner) if isinstance(owner, tuple) else owner.length if isinstance(owner, Record) else None
        if op is Op.MEMBER and length is not None and length < _MOST_SPLIT and isinstance(rest[0], Sum):
            places = self.places(rest[0], length)
            return [
                (every(is_at, guard), each) for is_at, at in places for guard, each in self.operation(op, [owner, at])
            ]
        if isinstance(owner, tuple) and op not in _LIST_CHANGES:
            return None
        if isinstance(owner, Record):
            return self.on_record(op, owner, rest)
        members = dict(owner.members) if isinstance(owner, Bag) else {}
        if isinstance(owner, tuple):
            members = dict.fromkeys(owner, True)
        if op is Op.MEMBER and rest[0] in ("length", "size") and isinstance(owner, Bag) and owner.name:
            terms = tuple((held, 1) for held in self.variables.members.get(owner.name, {}).values())
            return [(True, Sum(terms) if terms else 0)]
        found: Cases = []
        is_one_list = op in (Op.PLUS, Op.MINUS, Op.SAME)
        if is_one_list and not isinstance(rest[0], tuple):
            if isinstance(rest[0], Bag | Record) or not self.variables.is_strict:
                raise UnreadableError
            return [(True, Special.FALSE if op is Op.SAME else Special.FAULT)]
        for combination in product(*(self.constants([(True, each)]) for each in rest)):
            guard, named = every(*(each for each, _ in combination)), [value for _, value in combination]
            named = list(named[0]) if is_one_list and isinstance(named[0], tuple) else named
            if op is Op.CONTAINS or (op is Op.SAME and not named):
                holds = members.get(named[0], False) if named else negated(some(*members.values()))
                found += [(every(guard, holds), Special.TRUE), (every(guard, negated(holds)), Special.FALSE)]
            elif op in _LIST_CHANGES:
                adds = op not in (Op.WITHOUT, Op.MINUS)
                found.append((guard, Bag(tuple((members | dict.fromkeys(named, adds)).items()))))
            else:
                raise UnreadableError
        return found

    def places(self, index: Sum, length: int) -> list[tuple[Guard, int]]:
        """Where in a list a number may point. One place stands for all that are outside it."""
        inside = [*range(1, length + 1), *range(-length, 0)] if self.variables.is_strict else range(length)
        found = [(self.comparison(Op.SAME, [index, at]) or False, at) for at in inside]
        return [each for each in (*found, (negated(some(*(guard for guard, _ in found))), length + 1)) if each[0]]

    def on_record(self, op: Op, record: Record, rest: list[Value]) -> Cases:
        if op not in (Op.MEMBER, Op.CONTAINS):
            raise UnreadableError
        found: Cases = []
        if record.is_list and op is Op.CONTAINS:
            wanted = self.constants([(True, rest[0])])
            tests = (
                every(guard, self.test(call(Op.SAME, each, Literal(value)))[0])
                for guard, value in wanted
                for _, each in record.fields
            )
            holds = some(*tests)
            return [(holds, Special.TRUE), (negated(holds), Special.FALSE)]
        for guard, key in self.constants([(True, rest[0])]):
            is_from_the_end = self.variables.is_strict and isinstance(key, int) and key < 0
            if record.is_list and (key == "length" or is_from_the_end):
                if record.length is None:
                    raise UnreadableError
                if not isinstance(key, int):
                    found.append((guard, record.length))
                    continue
                key += record.length + 1
            field = Name(f"{record.name}.{as_text(key)}") if record.name else dict(record.fields).get(as_text(key))
            is_there = as_text(key) in dict(record.fields)
            if key == "length" and not is_there:
                raise UnreadableError
            if op is Op.CONTAINS:
                cases = self.cases(call(Op.DEFINED, field)) if field and is_there else [(True, Special.FALSE)]
            elif field and (is_there or not self.variables.is_strict):
                cases = self.cases(field)
            else:
                cases = [(True, Special.FAULT if self.variables.is_strict else Special.UNSET)]
            found += ((every(guard, inner), value) for inner, value in cases)
        return found

    def truthy(self, value: Value) -> Guard:
        if isinstance(value, Sum):
            return negated(self.comparison(Op.SAME, [value, 0]) or False)
        return isinstance(value, Bag | Record) or is_truthy(value)

    def test(self, expression: Expression) -> Verdict:
        op, operands = (expression.op, expression.operands) if isinstance(expression, Call) else (None, ())
        if op is Op.NOT:
            holds, fault = self.test(operands[0])
            return every(negated(holds), negated(fault)), fault
        if op in (Op.AND, Op.OR):
            return self.joined(op is Op.AND, operands)
        if op is Op.DEFINED:
            nothing = (Special.UNSET, Special.FAULT)
            cases = [(guard, truth(value not in nothing)) for guard, value in self.cases(operands[0])]
            return some(*(guard for guard, value in cases if value is Special.TRUE)), False
        found = self.tested(op, operands) if op in _TESTS else self.cases(expression)
        if self.variables.is_strict:
            faults = (guard for guard, value in found if value not in (Special.TRUE, Special.FALSE))
            return some(*(guard for guard, value in found if value is Special.TRUE)), some(*faults)
        faults = (guard for guard, value in found if value is Special.FAULT)
        return some(*(every(guard, self.truthy(value)) for guard, value in found)), some(*faults)

    def tested(self, op: Op, operands: tuple[Expression, ...]) -> Cases:
        dice, draws = dict(self.dice), dict(self.draws)
        try:
            return merged(self.combined(op, list(map(self.cases, operands))))
        except UnreadableError:
            if op not in (Op.LESS, Op.AT_MOST):
                raise
            self.dice, self.draws = dice, draws
            return merged(self.combined(op, list(map(self.cases, without_fractions(operands)))))

    def joined(self, is_and: bool, operands: tuple[Expression, ...]) -> Verdict:
        """JavaScript stops at the first operand that settles it. Harlowe reads both."""
        first, first_fault = self.test(operands[0])
        goes_on = True if self.variables.is_strict else every(first if is_and else negated(first), negated(first_fault))
        second, second_fault = self.test(operands[1]) if goes_on else (False, False)
        fault = some(first_fault, every(goes_on, second_fault))
        return every((every if is_and else some)(first, second), negated(fault)), fault
