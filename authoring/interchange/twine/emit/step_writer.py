"""Writes a plan's steps and options as a draft's."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from authoring.interchange.common.draft_steps import (
    Action,
    Choice,
    CounterChange,
    DraftStep,
    DraftSteps,
    Group,
    IfStep,
    MayStep,
    PickStep,
    RollStep,
    Verb,
)
from authoring.interchange.common.ids import Id, as_value
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import Guard, every, names_of, negated, some
from authoring.interchange.twine.emit.stock_words import StockWords
from authoring.interchange.twine.emit.storage import Storage
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.markup import LINK_END, LINK_START, finished
from authoring.language.text import escape

_LONGEST_CHAIN, _DEEPEST_CHAIN = 2, 8


class StepWriter:
    def __init__(self, storage: Storage, card_id: Callable[[ir.Place], Id], words: StockWords) -> None:
        self.storage, self.card_id, self.words = storage, card_id, words
        self.ending = ""
        """What an `end` on the present card is called."""
        self.group_uses: Counter[Group] = Counter()

    def text(self, text: str) -> str:
        return finished(text, self.storage.shown)

    def label(self, label: str | ast.Stock) -> str:
        if isinstance(label, ast.Stock):
            return self.words.of(label)
        words = self.text(label.replace(LINK_START, "").replace(LINK_END, ""))
        return " ".join(words.split()) or self.words.go_on

    def steps(self, steps: ir.Steps) -> DraftSteps:
        """As far as the first that always leaves. Neighbours that change different counters alike are one step."""
        written: list[DraftStep] = []
        for new in (each for step in steps for each in self.step(step)):
            match written[-1:], new:
                case [CounterChange(amounts, adds)], CounterChange() if adds == new.adds and dict(
                    amounts
                ).keys().isdisjoint(dict(new.amounts)):
                    written[-1] = CounterChange(amounts + new.amounts, adds)
                case _:
                    written.append(new)
            if _leaves((new,)):
                break
        return tuple(written)

    def step(self, step: ir.Step) -> Sequence[DraftStep]:
        match step:
            case ir.Say():
                return [Action(Verb.SAY, text)] if (text := self.text(step.text)) else []
            case ir.Write():
                return self.storage.steps(step)
            case ir.Roll():
                return [CounterChange(((self.storage.counter(step.name), f"1d{step.sides}"),))]
            case ir.When():
                return self.conditional(step)
            case ir.Pick() if step.die:
                rows = tuple((as_value(str(each.label)), self.steps(each.steps)) for each in step.options)
                return [RollStep(f"1d{step.die}", rows)] if any(steps for _, steps in rows) else []
            case ir.Pick():
                options = self.choices(step.options)
                is_idle = step.is_doubt and all(each == Choice(each.text) for each in options)
                return [] if is_idle else [PickStep(tuple(options))]
            case ir.May():
                return [MayStep(self.label(step.label), self.steps(step.steps))]
            case ir.Block(name=""):
                return self.steps(step.steps)
            case ir.Block():
                group = Group(step.name, self.steps(step.steps))
                self.group_uses[group] += 1
                return [group] if group.steps else []
            case ir.Leave() if step.to == ir.BACK:
                return [PickStep((Choice(self.words.back, back=True),))]
            case ir.Leave():
                return [Action(Verb.GOTO, self.card_id(step.to))]
            case ir.Instruction():
                return [Action(Verb.RULE, escape(step.text))]
            case ir.End():
                return [Action(Verb.END, self.ending)]

    def conditional(self, step: ir.When) -> DraftSteps:
        guard = self.storage.settled(step.guard)
        if isinstance(guard, bool):
            return self.steps(step.then if guard else step.otherwise)
        chain = _chain(step)
        if (shorter := self.with_like_branches_joined(chain)) is not None:
            return self.steps(shorter)
        if (flat := _side_by_side(chain)) is not None:
            return self.steps(flat)
        if len(chain) > _DEEPEST_CHAIN:
            return self.steps((_in_halves(chain),))
        then, otherwise = self.steps(step.then), self.steps(step.otherwise)
        if then == otherwise:
            return then
        if not then:
            return (IfStep(self.storage.condition(negated(guard)), otherwise),)
        return (IfStep(self.storage.condition(guard), then, otherwise),)

    def with_like_branches_joined(self, chain: list[ir.When]) -> ir.Steps | None:
        """Values that a story tells apart may be kept as one, and then several branches come to the same."""
        if len(chain) == 1 or not all(isinstance(each, ir.When | ir.Write) for each in ir.nested(chain[:1])):
            return None
        groups: dict[DraftSteps, ir.When] = {}
        none_so_far: Guard = True
        for each in (*chain, ir.When(True, chain[-1].otherwise)):
            key = self.steps(each.then)
            guard = some(groups[key].guard if key in groups else False, every(none_so_far, each.guard))
            groups[key], none_so_far = ir.When(guard, each.then), every(none_so_far, negated(each.guard))
        if len(groups) > len(chain):
            return None
        # The longest condition needn't be written, as the `else`.
        *first, last = sorted(groups.values(), key=lambda each: len(repr(each.guard)))
        return _chained(first, last.then)

    def choices(self, options: Iterable[ir.Option]) -> list[Choice]:
        """Links that read alike and do the same are one choice."""
        guards: dict[Choice, Guard] = {}
        for option in options:
            choice = self.choice(option)
            guards[choice] = some(guards.get(choice, False), self.storage.settled(option.guard))
        return [replace(each, condition=self.storage.condition(guard)) for each, guard in guards.items() if guard]

    def choice(self, option: ir.Option) -> Choice:
        steps, choice = _with_last_way_out(option.steps), Choice(self.label(option.label))
        if steps and isinstance(last := steps[-1], ir.Leave):
            choice = replace(choice, back=True) if last.to == ir.BACK else replace(choice, to=self.card_id(last.to))
            steps = steps[:-1]
        if option.rule:
            steps = ir.Instruction(option.rule), *steps
        return replace(choice, steps=self.steps(steps))


def _leaves(steps: DraftSteps) -> bool:
    def leaves(step: DraftStep) -> bool:
        match step:
            case IfStep():
                return _leaves(step.then) and _leaves(step.otherwise)
            case RollStep():
                return all(_leaves(row) for _, row in step.results)
            case PickStep() if step.options:
                return all(each.to is not None or each.back or _leaves(each.steps) for each in step.options)
            case Group():
                return _leaves(step.steps)
        return isinstance(step, Action) and step.verb in (Verb.GOTO, Verb.END)

    return any(map(leaves, steps))


def _with_last_way_out(steps: ir.Steps) -> ir.Steps:
    """`if A go to 1, else go to 2` ends in going to 2, which an option can name as its own target."""
    while steps and isinstance(last := steps[-1], ir.When | ir.Block) and ir.always_leaves((last,)):
        if isinstance(last, ir.Block):
            steps = *steps[:-1], *last.steps
        else:
            steps = *steps[:-1], replace(last, otherwise=()), *last.otherwise
    return steps


def _chain(step: ir.When) -> list[ir.When]:
    """An `if` and each `else if` after it."""
    chain = [step]
    while len(chain[-1].otherwise) == 1 and isinstance(following := chain[-1].otherwise[0], ir.When):
        chain.append(following)
    return chain


def _chained(chain: list[ir.When], otherwise: ir.Steps) -> ir.Steps:
    for each in reversed(chain):
        otherwise = (replace(each, otherwise=otherwise),)
    return otherwise


def _in_halves(chain: list[ir.When]) -> ir.When:
    """YAML can be nested only so deep. The nameless block keeps the second half from being one chain with the first."""
    *first, last = chain[: len(chain) // 2]
    guard = some(*(each.guard for each in (*first, last)))
    return ir.When(guard, _chained(first, last.then), (ir.Block("", last.otherwise),))


def _side_by_side(chain: list[ir.When]) -> ir.Steps | None:
    """A long chain of `else if` as separate steps, if no branch changes what the later ones ask."""
    if len(chain) <= _LONGEST_CHAIN:
        return None
    asked = set().union(*(names_of(each.guard) for each in chain))
    flat: list[ir.Step] = []
    none_so_far: Guard = True
    for each in chain:
        flat.append(ir.When(every(none_so_far, each.guard), each.then))
        if not ir.always_leaves(each.then):
            if ir.written_in(each.then) & asked:
                return None
            none_so_far = every(none_so_far, negated(each.guard))
    only_some_leave = ir.has_step(chain[:1], ir.Leave | ir.End) and none_so_far is not True
    if len(chain) <= _DEEPEST_CHAIN and (len(names_of(none_so_far)) > 1 or only_some_leave):
        return None
    return *flat, ir.When(none_so_far, chain[-1].otherwise)
