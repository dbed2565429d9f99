"""Spreads a passage over several cards where its steps wouldn't fit on one.

In print a card's text can go on over further cards, but its steps can't. So a long branch gets a card of its own.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from authoring.interchange.twine.formats.markup import without_choices
from authoring.interchange.twine.meaning.guards import Guard, atoms, every, given, names_of, negated
from authoring.interchange.twine.meaning.plan import (
    BACK,
    Block,
    Leave,
    May,
    Option,
    Pick,
    Place,
    Plan,
    Say,
    Step,
    Steps,
    When,
    Write,
    always_leaves,
    branches,
    guards_of,
    nested,
    shown_by,
    with_branches,
    written_in,
)

# In characters. A step or a paragraph costs a line besides its words.
_CARD, _LEAST_ROOM, _SHORT_BRANCH, _LINE, _TEST = 1100, 300, 150, 30, 20
_MOST_ARMS, _FIRST_NUMBER = 6, 1_000_000


def weight(steps: Steps) -> int:
    return sum(map(_weight, steps))


def _weight(step: Step) -> int:
    if isinstance(step, Say):
        return sum(len(line) + _LINE for line in without_choices(step.text).split("\n") if line.strip())
    if isinstance(step, Write) and not step.before.may_be_written:
        return _LINE // 5  # Most first values become the counters' own.
    labels = (
        sum(len(str(each.label)) + len(each.rule) + _LINE for each in step.options) if isinstance(step, Pick) else 0
    )
    tests = sum(_TEST for guard in guards_of(step) for _ in atoms(guard))
    return _LINE + labels + tests + (0 if isinstance(step, Block) else sum(map(weight, branches(step))))


def front_at(steps: Steps) -> int | None:
    """The first prose is the card's text, unless a step before it says or asks something."""
    for index, step in enumerate(steps):
        if isinstance(step, Say):
            return index
        inside = () if isinstance(step, Block) and step.is_frame else nested([step])
        if any(isinstance(each, Say | May) or (isinstance(each, Pick) and not each.die) for each in inside):
            break
    return None


class Spreading:
    """`plans` starts with the given one. `last` is the one that now has its ways out, if it `shares_no_choices`."""

    def __init__(self, plan: Plan, numbers: Iterator[int], shares_no_choices: bool) -> None:
        self.numbers, self.shares_no_choices = numbers, shares_no_choices
        self.plans, self.last = [plan], plan
        # From a further card, `back` would lead to the one before it.
        if not any(isinstance(step, Leave) and step.to == BACK for step in nested(plan.everything)):
            plan.choices = list(map(self.lightened, plan.choices))
            for each in self.plans:
                self.spread(each)

    def card(self, steps: Steps, choices: list[Option], frame: list[Option]) -> Leave:
        self.plans.append(Plan(Place(self.last.place.passage, next(self.numbers)), steps, choices, frame))
        return Leave(self.plans[-1].place)

    def lightened(self, option: Option) -> Option:
        is_long = weight(option.steps) > _LEAST_ROOM and always_leaves(option.steps)
        return replace(option, steps=(self.card(option.steps, [], []),)) if is_long else option

    def go_on(self, plan: Plan, at: int) -> Leave:
        """The steps from there on, and the ways out, move to a new card."""
        onward = self.card(plan.steps[at:], plan.choices, plan.frame)
        self.last = self.plans[-1] if plan is self.last else self.last
        plan.steps, plan.choices, plan.frame = (*plan.steps[:at], onward), [], []
        return onward

    def spread(self, plan: Plan) -> None:
        front, used = front_at(plan.steps), 0
        weights = [0 if index == front else _weight(step) for index, step in enumerate(plan.steps)]
        if front and written_in(plan.steps[:front]) & shown_by(plan.steps[front]):
            weights[front] = _weight(plan.steps[front])
        if sum(weights) <= max(_CARD - weight(plan.everything[-1:]), _LEAST_ROOM):
            return
        for index, step in enumerate(plan.steps):
            is_last = index == len(weights) - 1
            if used + weights[index] <= _CARD - _LEAST_ROOM and not is_last:
                used += weights[index]
            elif index and (used > _LEAST_ROOM or not branches(step)):
                self.go_on(plan, index)
                return
            elif branches(step) and not isinstance(step, Block):
                shares = is_last and not self.shares_no_choices
                after = () if shares or always_leaves((step,)) else (self.go_on(plan, index + 1),)
                plan.steps = (*plan.steps[:index], self.shrunk(step, plan, after, True, _MOST_ARMS), *after)
                if always_leaves(plan.steps):
                    plan.choices, plan.frame = [], []
                return

    def shrunk(self, step: Step, plan: Plan, after: Steps, known: Guard, arms_left: int) -> Step:
        def moved(steps: Steps, fact: Guard = known) -> Steps:
            if weight(steps) <= _SHORT_BRANCH:
                return steps
            if always_leaves(steps):
                return (self.card(steps, [], []),)
            fact = True if names_of(fact) & written_in(steps) else fact
            guards = [(each, given(each.guard, fact) if every(each.guard, fact) else False) for each in plan.choices]
            choices = [replace(each, guard=guard) for each, guard in guards if guard is not False]
            return (self.card((*steps, *after), choices or plan.choices, plan.frame),)

        if not isinstance(step, When):
            return with_branches(step, moved)
        holds, fails = every(known, step.guard), every(known, negated(step.guard))
        goes_on = arms_left and len(step.otherwise) == 1 and isinstance(step.otherwise[0], When)
        rest = (self.shrunk(step.otherwise[0], plan, after, fails, arms_left - 1),) if goes_on else None
        return replace(step, then=moved(step.then, holds), otherwise=rest or moved(step.otherwise, fails))


def further_numbers() -> Iterator[int]:
    return count(_FIRST_NUMBER)
