"""Gives each link the condition that it had in Twine.

Twine asks a condition where it stands, and a card asks it after all its steps. Where a step between the two could
change the answer, that step moves to the choices if it can, and otherwise a flag remembers the answer.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from authoring.interchange.twine.formats.expressions import Special
from authoring.interchange.twine.formats.parts import Stock
from authoring.interchange.twine.meaning.guards import Guard, every, given, names_of, negated, one_of
from authoring.interchange.twine.meaning.plan import (
    Block,
    End,
    Fork,
    Leave,
    May,
    Option,
    Path,
    Pick,
    Plan,
    Roll,
    Step,
    Steps,
    When,
    Write,
    always_leaves,
    branches,
    flag,
    nested,
    read_by,
    rewritten,
    with_branches,
    written_in,
)
from authoring.interchange.twine.meaning.state import OPEN

Labels = dict[str, str | Stock]
"""The link that each flag is for."""


def _uses(step: Step) -> Iterator[tuple[Path, str | Stock]]:
    if isinstance(step, Pick):
        yield from ((option.path, option.label) for option in step.options)
    elif isinstance(step, When) and step.path:
        yield step.path, step.then[0].label if step.then and isinstance(step.then[0], May) else Stock.GO_ON


class _Survey:
    """`spoilt` has the forks whose answer may have changed by the time that it is needed, with a link that needs it."""

    def __init__(self, plan: Plan) -> None:
        self.guards: dict[Fork, Guard] = {}
        self.spoilt: dict[Fork, tuple[bool, str | Stock]] = {}
        self.inherited: dict[Fork, tuple[bool, str | Stock]] = {}
        self.changed_for_screens: set[Fork] = set()
        self.scan(plan.everything, set(), set())

    def scan(self, steps: Steps, met: set[Fork], stale: set[Fork]) -> None:
        for step in steps:
            for path, label in _uses(step):
                for fork, side in (each for each in path if each[0].doubt is None):
                    if fork in stale or fork not in self.guards:
                        (self.spoilt if fork in stale else self.inherited).setdefault(fork, (side, label))
            if isinstance(step, Write | Roll):
                stale |= {fork for fork in met if step.name in names_of(self.guards[fork])}
            elif isinstance(step, Leave) and step.to.screen > 0:
                self.changed_for_screens |= stale
            elif isinstance(step, When) and step.fork:
                self.guards[step.fork] = step.guard
                met.add(step.fork)
            sides = [(inner, set(met), set(stale)) for inner in branches(step)]
            for inner, its_met, its_stale in sides:
                self.scan(inner, its_met, its_stale)
                if not always_leaves(inner):
                    met |= its_met
                    stale |= its_stale


def settle_paths(plans: list[Plan], labels: Labels) -> None:
    """For the cards of one passage."""
    surveys = list(map(_Survey, plans))
    spoilt = {fork: use for survey in surveys for fork, use in survey.spoilt.items()}
    if spoilt and len(plans) == 1 and _put_off(plans[0], surveys[0]):
        return
    changed = set().union(*(survey.changed_for_screens for survey in surveys))
    on_screens = set().union(*(written_in(_staying(plan)) for plan in plans if plan.place.screen > 0))
    for fork, use in (each for survey in surveys for each in survey.inherited.items()):
        if fork in changed or len(fork.guards) != 1 or any(names_of(each) & on_screens for each in fork.guards):
            spoilt.setdefault(fork, use)
    flags = {fork: (f"{OPEN}{len(labels) + index}", side) for index, (fork, (side, _)) in enumerate(spoilt.items())}
    labels |= {flags[fork][0]: label for fork, (_, label) in spoilt.items()}
    for plan, survey in zip(plans, surveys, strict=True):
        _resolve(plan, survey.guards, flags)


def _staying(plan: Plan) -> Steps:
    """All that may be done on the card before another click on the same page."""
    choices = (option.steps for option in (*plan.choices, *plan.frame))
    stay = [steps for steps in choices if any(isinstance(each, Leave) and each.to.screen > 0 for each in nested(steps))]
    return *plan.steps, *(step for steps in stay for step in steps)


def _resolve(plan: Plan, guards: dict[Fork, Guard], flags: dict[Fork, tuple[str, bool]]) -> None:
    def holds(fork: Fork) -> Guard:
        if fork in flags:
            is_set = one_of(flags[fork][0], [Special.TRUE], [Special.FALSE])
            return is_set if flags[fork][1] else negated(is_set)
        return guards[fork] if fork in guards else next(iter(fork.guards))

    def guard_of(path: Path) -> Guard:
        return every(*(holds(fork) if side else negated(holds(fork)) for fork, side in path if fork.doubt is None))

    def settled(option: Option) -> Option:
        rules = [f"{'Only' if side else 'Not'} if {fork.doubt}." for fork, side in option.path if fork.doubt]
        return replace(option, guard=every(option.guard, guard_of(option.path)), path=(), rule=" ".join(rules))

    def change(step: Step) -> Steps:
        if isinstance(step, Pick):
            return (replace(step, options=tuple(map(settled, step.options))),)
        if isinstance(step, When) and step.path:
            guard = guard_of(step.path)
            if any(fork.doubt is not None for fork, _ in step.path) and always_leaves(step.then):
                return (When(guard, (May(Stock.GO_ON, step.then),)),)
            return (When(guard, step.then),)
        if isinstance(step, When) and step.fork in flags:
            name, side = flags[step.fork]
            return (When(step.guard, (flag(name, side), *step.then), (flag(name, not side), *step.otherwise)),)
        return (step,)

    plan.change(lambda steps: rewritten(steps, change))


class _CannotError(Exception):
    pass


def _put_off(plan: Plan, survey: _Survey) -> bool:
    """Moves the steps that spoil a condition to the choices, if nothing on the card would notice."""
    watched: set[str] = set()
    moved: list[tuple[Guard, Write]] = []
    still_written: set[str] = set()

    def without(steps: Steps, guard: Guard, pending: set[str], can_move: bool) -> Steps:
        kept: list[Step] = []
        for step in steps:
            if isinstance(step, Write) and step.name in watched:
                if not can_move or read_by(step) - {step.name}:
                    raise _CannotError
                moved.append((guard, step))
                pending.add(step.name)
                continue
            if (
                read_by(step) & pending
                or (pending and isinstance(step, Leave | End))
                or any(each for each, _ in _uses(step))
            ):
                raise _CannotError
            if isinstance(step, Write | Roll) and (watched or guard is not True):
                still_written.add(step.name)
            if isinstance(step, When):
                watched.update(names_of(step.guard) if step.fork in survey.spoilt else ())
                one, other = set(pending), set(pending)
                then = without(step.then, every(guard, step.guard), one, can_move)
                step = replace(
                    step,
                    then=then,
                    otherwise=without(step.otherwise, every(guard, negated(step.guard)), other, can_move),
                )
                pending |= one | other
            else:
                is_block = isinstance(step, Block)
                step = with_branches(
                    step, partial(without, guard=guard, pending=pending, can_move=can_move and is_block)
                )
            kept.append(step)
        return tuple(kept)

    try:
        trial = replace(plan, steps=without(plan.steps, True, set(), True))
        if _Survey(trial).spoilt or any(names_of(guard) & still_written for guard, _ in moved):
            return False
        _resolve(trial, survey.guards, {})
        choices, frame = ([_with_writes(each, moved) for each in options] for options in (trial.choices, trial.frame))
    except _CannotError:
        return False
    plan.steps, plan.choices, plan.frame = trial.steps, choices, frame
    return True


def _with_writes(option: Option, moved: list[tuple[Guard, Write]]) -> Option:
    steps: list[Step] = []
    for guard, write in moved:
        if every(guard, option.guard) is False:
            continue
        if every(negated(guard), option.guard) is False:
            steps.append(write)
            continue
        guard, last = given(guard, option.guard), steps[-1] if steps else None
        if isinstance(last, When) and last.guard == guard:
            steps[-1] = replace(last, then=(*last.then, write))
        elif names_of(guard) & written_in(steps):
            raise _CannotError
        else:
            steps.append(When(guard, (write,)))
    return replace(option, steps=(*steps, *option.steps))
