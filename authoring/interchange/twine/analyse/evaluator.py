"""Works out an expression for all the values that its variables can have, as cases with guards."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import inf, isnan, prod
from typing import TypeVar

from authoring.interchange.twine.analyse.fractions import without_fractions
from authoring.interchange.twine.analyse.guards import Guard, Range, among, every, negated, one_of, some
from authoring.interchange.twine.analyse.hidden_names import DIE, HOLDS, LAST_PASSAGE, LEFT, VISITS, is_scratch
from authoring.interchange.twine.analyse.state import ANY_NUMBER, Domain, State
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
    length_of,
    true_when,
)
from authoring.interchange.twine.analyse.variables import Variables
from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Call, Constant, Expression, Literal, Name, Op, Special, call

Cases = Sequence[tuple[Guard, Value]]
"""Each value that something can have, with when it has it."""
T = TypeVar("T")
Verdict = tuple[Guard, Guard]
"""When a condition holds, and when it is an error."""
_MOST_CASES, _MOST_SPLIT, _LARGEST_FACTOR = 128, 32, 5
_MOST_SIDES = 1000
_TESTS = (Op.NOT, Op.SAME, Op.ALIKE, Op.LESS, Op.AT_MOST, Op.DEFINED, Op.CONTAINS)
_LIST_CHANGES = (*expr.IN_PLACE, Op.PLUS, Op.MINUS)
_SOME_OR_NONE = ((0, 0), (-inf, 0), (1, inf))


def _merged(cases: Iterable[tuple[Guard, Value]]) -> Cases:
    """One case for each value."""
    guards: dict[Value, list[Guard]] = {}
    for guard, value in cases:
        if guard is not False:
            guards.setdefault(value, []).append(guard)
    if len(guards) > _MOST_CASES:
        raise expr.UnreadableError
    return [(some(*each) if len(guards) > 1 else True, value) for value, each in guards.items()]


def _where(guard: Guard, cases: Cases) -> Cases:
    return [(every(guard, inner), value) for inner, value in cases]


def _combinations(operands: list[Sequence[tuple[Guard, T]]]) -> Iterator[tuple[Guard, list[T]]]:
    """Each way to take one case of every operand."""
    if prod(map(len, operands)) > _MOST_CASES * 4:
        raise expr.UnreadableError
    for combination in product(*operands):
        if guard := every(*(each for each, _ in combination)):
            yield guard, [value for _, value in combination]


class Evaluator:
    """For one state. With `is_wide`, a variable may hold all that it ever does, so a condition stays as written."""

    def __init__(self, variables: Variables, state: State, passage: str, is_wide: bool = False) -> None:
        self.variables, self.state, self.passage, self.is_wide = variables, state, passage, is_wide
        self.story, self.format = variables.story, variables.format
        self.dice: dict[str, int] = {}
        """The sides of each die that must be thrown before its results hold."""
        self.draws: dict[int, Cases] = {}
        """By the expression's identity: a parser repeats one that is compared twice, as in `is 1 or 2`."""

    def domain(self, name: str) -> Domain:
        if name in self.dice:
            return Domain(numbers=(1, self.dice[name]))
        here, anywhere = self.state[name], self.variables.domains.get(name)
        if name in self.story.meddled_with and Special.OPAQUE not in here.kinds:
            return ANY_NUMBER
        can_widen = self.is_wide and here.may_be_written and not is_scratch(name)
        if can_widen and anywhere and Special.OPAQUE not in anywhere.kinds:
            return here | Domain(anywhere.kinds.difference(expr.NO_VALUE), anywhere.numbers)
        return here

    def bounds(self, value: Sum, with_zero: bool = False) -> Range:
        """The range of a sum. `with_zero` allows for a counter that is 0 while its variable holds no number."""
        domains = {name: self.domain(name) for name, _ in value.terms}
        if with_zero:
            domains = {name: each | Domain.of(0) if each.kinds else each for name, each in domains.items()}
        return State(self.state.fresh, domains).bounds(value.terms)

    def read(self, name: str) -> Cases:
        domain, anywhere = self.domain(name), self.variables.domains.get(name)
        is_left_to_script = name.startswith(expr.SETUP_FIELD) and Special.UNSET in domain.kinds
        if Special.OPAQUE in domain.kinds or self.variables.is_scripted(name) or is_left_to_script:
            raise expr.UnreadableError
        values: dict[Constant, Value] = {kind: kind for kind in sorted(domain.kinds, key=repr)}
        if domain.numbers:
            low, high = domain.numbers
            never_varies = anywhere is None or anywhere.numbers in (None, domain.numbers)
            is_known = name.startswith(expr.TEMPORARY) or (self.variables.are_settled and never_varies)
            values[Special.NUMBER] = int(low) if low == high and is_known else Sum(((name, 1),))
        if Special.LIST in values:
            values[Special.LIST] = self.bag(name)
        if Special.RECORD in values:
            fields, lengths = self.variables.fields.get(name, {}), self.variables.lengths
            names = tuple((key, Name(f"{name}.{key}")) for key in fields)
            values[Special.RECORD] = Record(names, name, name in lengths, lengths.get(name))
        return [(one_of(name, [kind], values.keys() - {kind}), value) for kind, value in values.items()]

    def bag(self, name: str) -> Bag:
        def is_held(held: str) -> Guard:
            kinds = {Special.TRUE, Special.FALSE} if self.is_wide else self.state[held].kinds
            return one_of(held, kinds & {Special.TRUE}, kinds & {Special.FALSE})

        members = self.variables.members.get(name, {})
        return Bag(tuple((member, is_held(held)) for member, held in members.items()), name)

    def cases(self, expression: Expression) -> Cases:
        if isinstance(expression, Literal):
            return [(True, expression.value)]
        if isinstance(expression, Name):
            return self.read(expression.name)
        op, operands = expression.op, expression.operands
        if op in _TESTS or (op in (Op.AND, Op.OR) and not self.format.short_circuits):
            holds, fault = self.test(expression)
            fails = every(negated(holds), negated(fault))
            return _merged([(holds, Special.TRUE), (fails, Special.FALSE), (fault, Special.FAULT)])
        if op in (Op.AND, Op.OR, Op.FALLBACK, Op.CHOOSE, Op.ELIDED):
            return _merged(self.chosen(op, operands))
        if op is Op.RECORD:
            keys = [as_text(self.constant(each)) for each in operands[::2]]
            return [(True, Record(tuple(zip(keys, operands[1::2], strict=False))))]
        if op is Op.LIST and any(isinstance(each, Call) and each.op is Op.RECORD for each in operands):
            return [(True, Record.of_list(operands, self.format.first_index))]
        if op is Op.SAVED:
            return [(True, Special.FALSE)]
        if op is Op.PASSAGE:
            return [(True, self.passage)]
        if op is Op.PREVIOUS:
            return self.read(LAST_PASSAGE)
        if op is Op.HISTORY_WHERE:
            return [(True, self.times_left(operands[0]))]
        if not operands and op is not Op.LIST:
            raise expr.UnreadableError
        if op not in (Op.EITHER, Op.RANDOM):
            return self.combined(op, operands)
        if id(expression) not in self.draws:
            drawn = self.either(operands) if op is Op.EITHER else self.combined(op, operands)
            self.draws[id(expression)] = _merged(drawn)
        return self.draws[id(expression)]

    def times_left(self, test: Expression) -> Sum | int:
        total: Sum | int = 0
        for name, tags in self.story.tags.items():
            passage = call(Op.RECORD, Literal("name"), Literal(name), Literal("tags"), Literal(tags))
            holds, fault = self.test(expr.substituted(test, {expr.EACH_PASSAGE: passage}))
            if fault or not isinstance(holds, bool):
                raise expr.UnreadableError
            if holds:
                total = added(total, self.visits(name, counts_this_one=False))
        return total

    def visits(self, name: str, counts_this_one: bool) -> Sum | int:
        if name not in self.story.pages:
            return 0
        if name != self.passage:
            return Sum(((LEFT + name, 1),))
        return Sum(((VISITS + name, 1),), 0 if counts_this_one else -1)

    def constant(self, expression: Expression) -> Constant:
        (_, value), *others = self.constants(self.cases(expression))
        if others:
            raise expr.UnreadableError
        return value

    def constants(self, cases: Cases) -> list[tuple[Guard, Constant]]:
        """The cases as plain values. A number of small range is taken a value at a time."""
        found: list[tuple[Guard, Constant]] = []
        for guard, value in cases:
            if isinstance(value, Bag | Record):
                raise expr.UnreadableError
            if not isinstance(value, Sum):
                found.append((guard, value))
                continue
            low, high = self.bounds(value)
            if high - low >= _MOST_SPLIT:
                raise expr.UnreadableError
            for total in range(int(low), int(high) + 1):
                found.append((every(guard, among(value.terms, [(total, total)], (low, high))), total + value.constant))
        return found

    def chosen(self, op: Op, operands: tuple[Expression, ...]) -> Iterator[tuple[Guard, Value]]:
        """The cases of an operator that gives one of its operands."""
        if op is Op.CHOOSE:
            holds, fault = self.test(operands[0])
            yield fault, Special.FAULT
            for side, operand in ((holds, operands[1]), (every(negated(holds), negated(fault)), operands[2])):
                if side:
                    yield from _where(side, self.cases(operand))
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
            yield from _where(rest, self.cases(operands[1]))

    def die(self, sides: int) -> Sum:
        if not 1 < sides <= _MOST_SIDES:
            raise expr.UnreadableError
        name = f"{DIE}{len(self.dice) + 1}"
        self.dice[name] = sides
        return Sum(((name, 1),))

    def either(self, operands: tuple[Expression, ...]) -> Iterator[tuple[Guard, Value]]:
        options = [option for operand in operands for option in self.spread(operand)]
        if len(options) == 1:
            yield from options[0]
            return
        die = self.die(len(options))
        for face, cases in enumerate(options, 1):
            yield from _where(among(die.terms, [(face, face)], (1, len(options))), cases)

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
        if not self.format.converts_values or any(isinstance(value, Bag | Record | tuple) for _, value in cases):
            raise expr.UnreadableError
        return [cases]

    def combined(self, op: Op, operands: Iterable[Expression]) -> Cases:
        combinations = _combinations(list(map(self.cases, operands)))
        return _merged(case for guard, values in combinations for case in _where(guard, self.operation(op, values)))

    def operation(self, op: Op, values: list[Value]) -> Cases:
        if Special.FAULT in values:
            return [(True, Special.FAULT)]
        first = values[0] if values else None
        if isinstance(first, Record | Bag | tuple) and (found := self.on_collection(op, first, values[1:])):
            return found
        if any(isinstance(each, Sum) for each in values) and (found := self.on_sums(op, values)):
            return found
        split = self.split(values)
        if op is Op.RANDOM and len(split) > 1:
            raise expr.UnreadableError
        return [(guard, self.on_constants(op, constants)) for guard, constants in split]

    def split(self, values: list[Value]) -> list[tuple[Guard, list[Constant]]]:
        return list(_combinations([self.constants([(True, each)]) for each in values]))

    def on_constants(self, op: Op, values: list[Constant]) -> Value:
        if op is Op.LIST:
            return tuple(values)
        if op is Op.RANDOM:
            low, high = values
            if not (isinstance(low, int) and isinstance(high, int)):
                raise expr.UnreadableError
            return low if low == high else added(self.die(abs(high - low) + 1), min(low, high) - 1)
        if op is Op.TAGS:
            return self.story.tags.get(as_text(values[0]), ())
        if op in (Op.VISITS, Op.HISTORY):
            return self.visits(as_text(values[0]), counts_this_one=op is Op.VISITS)
        if op in expr.IN_PLACE:
            return Special.FAULT
        return applied(op, values, self.format)

    def on_sums(self, op: Op, values: list[Value]) -> Cases | None:
        """An operation on a number that varies. None where it must be done a value at a time."""
        if op in (Op.CONTAINS, Op.MEMBER) and isinstance(values[0], Sum):
            return [(True, Special.FAULT if op is Op.CONTAINS else self.format.missing)]
        if op in (Op.SAME, Op.ALIKE, Op.LESS, Op.AT_MOST):
            holds = self.comparison(op, values)
            return [(True, Special.FAULT)] if holds is None else true_when(holds)
        is_arithmetic = op in (Op.PLUS, Op.MINUS, Op.TIMES)
        sums: list[Sum | int] = []
        for value in values:
            if isinstance(value, Sum | int):
                sums.append(value)
            elif not is_arithmetic or isinstance(value, float):
                return None
            elif not self.format.converts_values:
                return [(True, Special.FAULT)]
            elif value in (Special.TRUE, Special.FALSE, Special.NULL):
                sums.append(int(value is Special.TRUE))
            else:
                return [(True, Special.NOT_A_NUMBER)] if value in expr.NO_VALUE else None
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

    def comparison(self, op: Op, values: list[Value]) -> Guard | None:
        """When a comparison of a sum with anything holds. None for an error."""
        sums: list[Sum | int] = []
        offset = 0.0
        for sign, value in zip((1, -1), values, strict=True):
            if isinstance(value, Sum):
                sums.append(value)
                continue
            if isinstance(value, Bag | Record):
                raise expr.UnreadableError
            if not isinstance(value, int | float) and (op is Op.SAME or not self.format.converts_values):
                return False if op is Op.SAME else None
            offset = sign * as_number(value)
            if isnan(offset) or (op is Op.ALIKE and value is Special.NULL):
                return False
            sums.append(0)
        difference = added(sums[0], sums[1], -1)
        total = difference if isinstance(difference, Sum) else Sum((), difference)
        limit = -offset - total.constant
        floor, ceiling = limit // 1, -(-limit // 1)
        low, high = {Op.LESS: (-inf, ceiling - 1), Op.AT_MOST: (-inf, floor)}.get(op, (ceiling, floor))
        if total.terms and total.terms[0][1] < 0:
            total, low, high = Sum(tuple((name, -factor) for name, factor in total.terms)), -high, -low
        if total.terms and HOLDS in total.terms[0][0] and (low, high) not in _SOME_OR_NONE:
            self.variables.counted.add(total.terms[0][0].partition(HOLDS)[0])
        return among(total.terms, [(low, high)], self.bounds(total, with_zero=True))

    def on_collection(self, op: Op, owner: Record | Bag | tuple[Constant, ...], rest: list[Value]) -> Cases | None:
        """None where it must be done a value at a time."""
        if isinstance(owner, tuple) and op is Op.CONTAINS and isinstance(rest[0], Sum):
            return true_when(some(*(self.comparison(Op.SAME, [rest[0], each]) or False for each in owner)))
        length = length_of(owner)
        if op is Op.MEMBER and length is not None and length < _MOST_SPLIT and isinstance(rest[0], Sum):
            places = self.places(rest[0], length)
            return [case for is_at, at in places for case in _where(is_at, self.operation(op, [owner, at]))]
        if isinstance(owner, Record):
            return self.on_record(op, owner, rest)
        if isinstance(owner, tuple):
            return self.on_list(op, dict.fromkeys(owner, True), rest) if op in _LIST_CHANGES else None
        if op is Op.MEMBER and rest[0] in ("length", "size") and owner.name:
            terms = tuple((held, 1) for held in self.variables.members.get(owner.name, {}).values())
            return [(True, Sum(terms) if terms else 0)]
        return self.on_list(op, dict(owner.members), rest)

    def on_list(self, op: Op, members: dict[Constant, Guard], rest: list[Value]) -> Cases:
        if op in (Op.PLUS, Op.MINUS, Op.SAME):
            if isinstance(rest[0], tuple):
                rest = list(rest[0])
            elif isinstance(rest[0], Bag | Record) or self.format.converts_values:
                raise expr.UnreadableError
            else:
                return [(True, Special.FALSE if op is Op.SAME else Special.FAULT)]
        found: list[tuple[Guard, Value]] = []
        for guard, named in self.split(rest):
            if op is Op.CONTAINS or (op is Op.SAME and not named):
                holds = members.get(named[0], False) if named else negated(some(*members.values()))
                found += _where(guard, true_when(holds))
            elif op in _LIST_CHANGES:
                adds = op not in (Op.WITHOUT, Op.MINUS)
                found.append((guard, Bag(tuple((members | dict.fromkeys(named, adds)).items()))))
            else:
                raise expr.UnreadableError
        return found

    def places(self, index: Sum, length: int) -> list[tuple[Guard, int]]:
        """Where in a list a number may point. One place stands for all that are outside it."""
        inside = [*range(1, length + 1), *range(-length, 0)] if self.format.first_index else range(length)
        found = [(self.comparison(Op.SAME, [index, at]) or False, at) for at in inside]
        found.append((negated(some(*(guard for guard, _ in found))), length + 1))
        return [(guard, at) for guard, at in found if guard]

    def on_record(self, op: Op, record: Record, rest: list[Value]) -> Cases:
        if op not in (Op.MEMBER, Op.CONTAINS):
            raise expr.UnreadableError
        keys = self.constants([(True, rest[0])])
        if record.is_list and op is Op.CONTAINS:
            tests = [(guard, call(Op.SAME, each, Literal(key))) for guard, key in keys for _, each in record.fields]
            return true_when(some(*(every(guard, self.test(test)[0]) for guard, test in tests)))
        return [case for guard, key in keys for case in _where(guard, self.field(op, record, key))]

    def field(self, op: Op, record: Record, key: Constant) -> Cases:
        """Its value, or for CONTAINS whether it is there."""
        is_from_the_end = isinstance(key, int) and key < 0 and self.format.first_index
        if record.is_list and (key == "length" or is_from_the_end):
            if record.length is None:
                raise expr.UnreadableError
            if not isinstance(key, int):
                return [(True, record.length)]
            key += record.length + 1
        value = dict(record.fields).get(as_text(key))
        if value:
            return self.cases(call(Op.DEFINED, value) if op is Op.CONTAINS else value)
        if key == "length":
            raise expr.UnreadableError
        if op is Op.CONTAINS:
            return [(True, Special.FALSE)]
        # A later passage may yet turn out to give the variable this field.
        may_come = record.name and self.format.missing is Special.UNSET
        return self.read(f"{record.name}.{as_text(key)}") if may_come else [(True, self.format.missing)]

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
            return some(*(guard for guard, value in self.cases(operands[0]) if value not in nothing)), False
        found = self.tested(op, operands) if op in _TESTS else self.cases(expression)
        if not self.format.converts_values:
            faults = (guard for guard, value in found if value not in (Special.TRUE, Special.FALSE))
            return some(*(guard for guard, value in found if value is Special.TRUE)), some(*faults)
        faults = (guard for guard, value in found if value is Special.FAULT)
        return some(*(every(guard, self.truthy(value)) for guard, value in found)), some(*faults)

    def tested(self, op: Op, operands: tuple[Expression, ...]) -> Cases:
        """A comparison, which is tried again in whole numbers if it has fractions."""
        dice, draws = dict(self.dice), dict(self.draws)
        try:
            return self.combined(op, operands)
        except expr.UnreadableError:
            if op not in (Op.LESS, Op.AT_MOST):
                raise
            self.dice, self.draws = dice, draws
            return self.combined(op, without_fractions(operands))

    def joined(self, is_and: bool, operands: tuple[Expression, ...]) -> Verdict:
        first, first_fault = self.test(operands[0])
        goes_on: Guard = True
        if self.format.short_circuits:
            goes_on = every(first if is_and else negated(first), negated(first_fault))
        second, second_fault = self.test(operands[1]) if goes_on else (False, False)
        fault = some(first_fault, every(goes_on, second_fault))
        holds = every(first, second) if is_and else some(first, second)
        return every(holds, negated(fault)), fault
