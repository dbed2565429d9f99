"""Turns an assignment into writes: to a variable, to each field of a record, or to a flag for each member of a list."""

from contextlib import suppress
from functools import partial

from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.code_words import amount_in_words, in_words
from authoring.interchange.twine.analyse.evaluator import Evaluator
from authoring.interchange.twine.analyse.guards import Guard, OneOf
from authoring.interchange.twine.analyse.hidden_names import HOLDS
from authoring.interchange.twine.analyse.state import ANY_NUMBER, UNKNOWN_VALUE
from authoring.interchange.twine.analyse.symbolic_executor import SymbolicExecutor
from authoring.interchange.twine.analyse.values import Bag, Record, Value, as_text, true_when, truth
from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Call, Constant, Expression, Literal, Name, Op, Special
from authoring.language.gaps import Affects

_DEEPEST_RECORD, _MOST_OUTCOMES = 4, 32


class Assignment:
    def __init__(self, executor: SymbolicExecutor, change: ast.Set) -> None:
        self.executor, self.variables, self.change = executor, executor.variables, change
        self.source = change.site.source

    def run(self) -> None:
        executor, target, value = self.executor, self.change.target, self.change.value
        evaluator = executor.evaluator()
        try:
            # `$hits[random(2)]++` draws once, for the place that it reads and changes.
            if expr.draws_at_random(target) and target in expr.within(value):
                raise expr.UnreadableError
            places = self.places(evaluator, target)
        except expr.UnreadableError:
            self.lose(expr.root_name(target))
            return
        executor.roll(evaluator)
        executor.by_case(self.change, places, lambda name: self.put(name, value))
        # JavaScript changes the object that a temporary variable stands for, and the cards have only a copy of it.
        for owner, _, key in (name.rpartition(".") for _, name in places if name):
            for original in sorted(self.variables.copies.get((executor.passage, owner), ())):
                self.give_up(f"{original}.{key}", expr.UNREADABLE)

    def places(self, evaluator: Evaluator, target: Expression) -> list[tuple[Guard, str | None]]:
        """Each variable that the target can be. None where it is an error."""
        if isinstance(target, Name):
            return [(True, target.name)]
        if not (isinstance(target, Call) and target.op is Op.MEMBER):
            raise expr.UnreadableError
        owner, key = target.operands
        (_, name), *others = self.places(evaluator, owner)
        if others or name is None:
            raise expr.UnreadableError
        kinds, variables = self.executor.state[name].kinds, self.variables
        if any(isinstance(kind, tuple) for kind in kinds) and name not in variables.fields:
            variables.fields[name], variables.are_outdated = {}, True
        if Special.OPAQUE in kinds or Special.LIST in kinds:
            raise expr.UnreadableError
        if Special.RECORD not in kinds:
            return [(True, None)]
        keys = [(guard, as_text(each)) for guard, each in evaluator.constants(evaluator.cases(key))]
        fields = variables.fields.setdefault(name, {})
        if name in variables.lengths and any(each not in fields for _, each in keys):
            variables.note_length(name, None)
        if not variables.are_outdated:
            fields |= dict.fromkeys(each for _, each in keys)
        return [(guard, f"{name}.{each}") for guard, each in keys]

    def put(self, name: str | None, value: Expression) -> None:
        if self.variables.are_outdated:
            return
        if name is None:
            self.executor.notice(f"{self.source} is an error in Twine, and changes nothing")
            return
        evaluator = self.executor.evaluator()
        try:
            is_unkept = self.variables.is_scripted(name) or self.depth(name) > _DEEPEST_RECORD
            if is_unkept or len(cases := evaluator.cases(value)) > _MOST_OUTCOMES:
                raise expr.UnreadableError
        except expr.UnreadableError:
            self.give_up(name, value)
            return
        self.executor.roll(evaluator)
        self.executor.by_case(self.change, cases, partial(self.store, name, value))

    def depth(self, name: str) -> int:
        """How far inside the target a field lies."""
        target, depth = self.change.target, name.count(".")
        while isinstance(target, Call):
            target, depth = target.operands[0], depth - 1
        return depth

    def lose(self, name: str | None) -> None:
        if name:
            self.executor.note_write(name, UNKNOWN_VALUE)
        self.executor.mark(self.source, Affects.VALUE, self.change.site)

    def give_up(self, name: str, value: Expression) -> None:
        """A counter that other cards can do something with is worth keeping, though this change to it is missing."""
        if not self.executor.is_counter(name):
            self.lose(name)
            return
        self.executor.note_write(name, ANY_NUMBER)
        self.executor.mark(self.source, Affects.COUNTER, self.change.site)
        if words := amount_in_words(value):
            self.executor.steps.append(ir.Instruction(f"Set {in_words(name)} to {words}."))

    def store(self, name: str, written: Expression, value: Value) -> None:
        if isinstance(value, tuple) and name in self.variables.members:
            value = Bag(tuple((each, True) for each in value))
        elif isinstance(value, tuple) and name in self.variables.fields:
            value = Record.of_list(list(map(Literal, value)), self.variables.format.first_index)
        if value is Special.FAULT:
            self.executor.notice(f"{self.source} can be an error in Twine, which changes nothing")
        elif isinstance(value, Bag):
            self.store_list(name, written, value)
        elif isinstance(value, Record):
            self.store_record(name, value)
        else:
            if value is Special.NOT_A_NUMBER and name in expr.names_in(written):
                self.executor.notice(f"{self.source} can be done while it is unset, which makes no number")
            self.executor.write(name, value)

    def store_record(self, name: str, record: Record) -> None:
        executor, variables = self.executor, self.variables
        if record.is_list:
            variables.note_length(name, record.length)
        if variables.are_outdated:
            return
        if record.name and name.startswith(expr.TEMPORARY) and variables.format.shares_objects:
            variables.copies.setdefault((executor.passage, name), set()).add(record.name)
        known, fields = variables.fields.setdefault(name, {}), dict(record.fields)
        known |= dict.fromkeys(fields)
        executor.write(name, Special.RECORD)
        for key in list(known):
            if key in fields or executor.state[f"{name}.{key}"].may_be_written:
                self.put(f"{name}.{key}", fields.get(key, expr.UNSET))

    def store_list(self, name: str, written: Expression, bag: Bag) -> None:
        executor, variables = self.executor, self.variables
        if name not in variables.members:
            variables.members[name], variables.are_outdated = {}, True
            return
        executor.write(name, Special.LIST)
        for member, guard in (dict.fromkeys(variables.members[name], False) | dict(bag.members)).items():
            held = variables.members[name].setdefault(member, f"{name}{HOLDS}{as_text(member)}")
            kinds = executor.state[held].kinds
            if guard is True and name in variables.counted and Special.TRUE in kinds and member in self.added(written):
                executor.mark(f"{self.source}: a second copy isn't counted", Affects.STEPS)
            if isinstance(guard, bool):
                is_unchanged = kinds == {truth(guard)}
            else:
                is_unchanged = isinstance(guard, OneOf) and guard.name == held and Special.TRUE in guard.yes
            if not is_unchanged:
                executor.by_case(self.change, true_when(guard), partial(executor.write, held))

    def added(self, value: Expression) -> tuple[Constant, ...]:
        """The members that the value adds to a list."""
        if isinstance(value, Call) and value.op in (Op.WITH, Op.PLUS):
            with suppress(expr.UnreadableError):
                last = self.executor.evaluator().constant(value.operands[-1])
                return last if isinstance(last, tuple) else (last,)
        return ()
