"""Gives each link the condition that it had in Twine.

Twine asks a condition where it stands, and a card asks it after all its steps. Where a step between the two could
change the answer, that step moves to the choices if it can, and otherwise a flag remembers the answer.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from authoring.base.words import brief
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.fixpoint import Analysis
from authoring.interchange.twine.analyse.guards import Guard, every, given, names_of, negated, one_of
from authoring.interchange.twine.analyse.hidden_names import OPEN
from authoring.interchange.twine.analyse.state import Domain
from authoring.interchange.twine.analyse.values import truth
from authoring.interchange.twine.emit.stock_words import StockWords
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expr import Special
from authoring.interchange.twine.parse.markup import bare

_Flags = dict[ir.Fork, tuple[str, bool]]
"""The flag that remembers a fork, and the side for which it is marked."""


def guard_links(analysis: Analysis, words: StockWords) -> dict[str, str]:
    """Turns each path into a guard. Returns the label of each flag that says whether a link is open."""
    flag_labels: dict[str, str] = {}
    for plans in ir.by_passage(analysis.plans):
        links = {name: offer.label for offer, name in (analysis.pages[plans[0].place.passage].flags or {}).items()}
        links |= _settle_paths(plans, len(flag_labels) + len(links))
        seen: Counter[str] = Counter()
        for name, label in links.items():
            text = brief(words.of(label) if isinstance(label, ast.Stock) else bare(label), 40)
            seen[text] += 1
            flag_labels[name] = words.is_open.format(text) + (f" ({seen[text]})" if seen[text] > 1 else "")
    return flag_labels


def _uses(step: ir.Step) -> Iterator[tuple[ir.Path, str | ast.Stock]]:
    """Each path that the step depends on, with the label of its link."""
    if isinstance(step, ir.Pick):
        yield from ((option.path, option.label) for option in step.options)
    elif isinstance(step, ir.When) and step.path:
        yield step.path, step.then[0].label if step.then and isinstance(step.then[0], ir.May) else ast.Stock.GO_ON


class _Survey:
    """What becomes of the forks on one card. Each that a link needs has its side, and that link's label."""

    def __init__(self) -> None:
        self.guards: dict[ir.Fork, Guard] = {}
        self.spoilt: dict[ir.Fork, tuple[bool, str | ast.Stock]] = {}
        """Those whose answer may have changed by the time that it is needed."""
        self.inherited: dict[ir.Fork, tuple[bool, str | ast.Stock]] = {}
        """Those that were asked on an earlier screen."""
        self.changed_for_screens: set[ir.Fork] = set()

    def scan(self, steps: ir.Steps, met: set[ir.Fork], stale: set[ir.Fork]) -> "_Survey":
        for step in steps:
            for path, label in _uses(step):
                for fork, side in path:
                    if fork.doubt is not None:
                        continue
                    if fork in stale:
                        self.spoilt.setdefault(fork, (side, label))
                    elif fork not in self.guards:
                        self.inherited.setdefault(fork, (side, label))
            if isinstance(step, ir.Write | ir.Roll):
                stale |= {fork for fork in met if step.name in names_of(self.guards[fork])}
            elif isinstance(step, ir.Leave) and step.to.screen > 0:
                self.changed_for_screens |= stale
            elif isinstance(step, ir.When) and step.fork:
                self.guards[step.fork] = step.guard
                met.add(step.fork)
            sides = [(inner, set(met), set(stale)) for inner in ir.branches(step)]
            for inner, its_met, its_stale in sides:
                self.scan(inner, its_met, its_stale)
                if not ir.always_leaves(inner):
                    met |= its_met
                    stale |= its_stale
        return self


def _settle_paths(plans: list[ir.Plan], first_number: int) -> dict[str, str | ast.Stock]:
    """Gives guards to the cards of one passage. Returns each flag that this takes, with its link's label."""
    surveys = [_Survey().scan(plan.everything, set(), set()) for plan in plans]
    spoilt = {fork: use for survey in surveys for fork, use in survey.spoilt.items()}
    if spoilt and len(plans) == 1 and _put_off(plans[0], surveys[0]):
        return {}
    changed = set().union(*(survey.changed_for_screens for survey in surveys))
    on_screens = set().union(*(ir.written_in(_staying(plan)) for plan in plans if plan.place.screen > 0))
    for fork, use in (each for survey in surveys for each in survey.inherited.items()):
        if fork in changed or len(fork.guards) != 1 or any(names_of(each) & on_screens for each in fork.guards):
            spoilt.setdefault(fork, use)
    flags = {fork: (f"{OPEN}{first_number + index}", side) for index, (fork, (side, _)) in enumerate(spoilt.items())}
    for plan, survey in zip(plans, surveys, strict=True):
        _resolve(plan, survey.guards, flags)
    return {flags[fork][0]: label for fork, (_, label) in spoilt.items()}


def _staying(plan: ir.Plan) -> ir.Steps:
    """All that may be done on the card before another click on the same page."""
    return *plan.steps, ir.Pick(tuple(each for each in (*plan.choices, *plan.frame) if ir.may_stay(each.steps)))


def _resolve(plan: ir.Plan, guards: dict[ir.Fork, Guard], flags: _Flags) -> None:
    def holds(fork: ir.Fork) -> Guard:
        if fork in flags:
            is_set = one_of(flags[fork][0], [Special.TRUE], [Special.FALSE])
            return is_set if flags[fork][1] else negated(is_set)
        return guards[fork] if fork in guards else next(iter(fork.guards))

    def guard_of(path: ir.Path) -> Guard:
        return every(*(holds(fork) if side else negated(holds(fork)) for fork, side in path if fork.doubt is None))

    def settled(option: ir.Option) -> ir.Option:
        rules = [f"{'Only' if side else 'Not'} if {fork.doubt}." for fork, side in option.path if fork.doubt]
        return replace(option, guard=every(option.guard, guard_of(option.path)), path=(), rule=" ".join(rules))

    def change(step: ir.Step) -> ir.Steps:
        if isinstance(step, ir.Pick):
            return (replace(step, options=tuple(map(settled, step.options))),)
        if isinstance(step, ir.When) and step.path:
            guard = guard_of(step.path)
            if any(fork.doubt is not None for fork, _ in step.path) and ir.always_leaves(step.then):
                return (ir.When(guard, (ir.May(ast.Stock.GO_ON, step.then),)),)
            return (ir.When(guard, step.then),)
        if isinstance(step, ir.When) and step.fork in flags:
            name, side = flags[step.fork]
            either = Domain(frozenset((Special.TRUE, Special.FALSE)))
            then, otherwise = ir.Write(name, truth(side), either), ir.Write(name, truth(not side), either)
            return (ir.When(step.guard, (then, *step.then), (otherwise, *step.otherwise)),)
        return (step,)

    plan.everything = ir.rewritten(plan.everything, change)


class _CannotMoveError(Exception):
    """Moving a step to the choices would change what the card does."""


def _put_off(plan: ir.Plan, survey: _Survey) -> bool:
    """Moves the steps that spoil a condition to the choices, if nothing on the card would notice."""
    watched: set[str] = set()
    moved: list[tuple[Guard, ir.Write]] = []
    still_written: set[str] = set()

    def without(steps: ir.Steps, guard: Guard, pending: set[str], can_move: bool) -> ir.Steps:
        """The steps that stay. `pending` has the variables whose change has been moved on the way here."""
        kept: list[ir.Step] = []
        for step in steps:
            if isinstance(step, ir.Write) and step.name in watched:
                if not can_move or ir.read_by(step) - {step.name}:
                    raise _CannotMoveError
                moved.append((guard, step))
                pending.add(step.name)
                continue
            leaves_too_soon = pending and isinstance(step, ir.Leave | ir.End)
            if ir.read_by(step) & pending or leaves_too_soon or any(path for path, _ in _uses(step)):
                raise _CannotMoveError
            if isinstance(step, ir.Write | ir.Roll) and (watched or guard is not True):
                still_written.add(step.name)
            if isinstance(step, ir.When):
                if step.fork in survey.spoilt:
                    watched.update(names_of(step.guard))
                one, other = set(pending), set(pending)
                then = without(step.then, every(guard, step.guard), one, can_move)
                otherwise = without(step.otherwise, every(guard, negated(step.guard)), other, can_move)
                step = replace(step, then=then, otherwise=otherwise)
                pending |= one | other
            else:
                can_move_out = can_move and isinstance(step, ir.Block)
                step = ir.with_branches(step, partial(without, guard=guard, pending=pending, can_move=can_move_out))
            kept.append(step)
        return tuple(kept)

    try:
        trial = replace(plan, steps=without(plan.steps, True, set(), True))
        is_spoilt = _Survey().scan(trial.everything, set(), set()).spoilt
        if is_spoilt or any(names_of(guard) & still_written for guard, _ in moved):
            return False
        _resolve(trial, survey.guards, {})
        choices, frame = ([_with_writes(each, moved) for each in options] for options in (trial.choices, trial.frame))
    except _CannotMoveError:
        return False
    plan.steps, plan.choices, plan.frame = trial.steps, choices, frame
    return True


def _with_writes(option: ir.Option, moved: list[tuple[Guard, ir.Write]]) -> ir.Option:
    steps: list[ir.Step] = []
    for guard, write in moved:
        if every(guard, option.guard) is False:
            continue
        if every(negated(guard), option.guard) is False:
            steps.append(write)
            continue
        guard, last = given(guard, option.guard), steps[-1] if steps else None
        if isinstance(last, ir.When) and last.guard == guard:
            steps[-1] = replace(last, then=(*last.then, write))
        elif names_of(guard) & ir.written_in(steps):
            raise _CannotMoveError
        else:
            steps.append(ir.When(guard, (write,)))
    return replace(option, steps=(*steps, *option.steps))
