"""Spreads a passage over several cards where its steps wouldn't fit on one, or some need their own.

In print a card's text can go on over further cards, but its steps can't. So a long branch gets a card of its own.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import Guard, atoms, every, given, names_of, negated
from authoring.interchange.twine.emit.large_dice import in_blocks
from authoring.interchange.twine.emit.own_cards import mark_lack_of_own_cards, with_own_cards
from authoring.interchange.twine.parse.markup import without_choices

# In characters. A step or a paragraph costs a line besides its words.
_CARD, _LEAST_ROOM, _SHORT_BRANCH, _LINE, _TEST = 1100, 300, 150, 30, 20
_MOST_ARMS = 6
_FIRST_NUMBER = 1_000_000
"""Of a further card, above that of any screen."""


def split_cards(plans: ir.Plans) -> None:
    numbers, whole = count(_FIRST_NUMBER), list(plans.values())
    plans.clear()
    for plan in whole:
        # From a further card, `back` would lead to the one before it.
        can_split = ir.BACK not in ir.targets(plan.everything) and plan.close is not ir.Close.SIDE_PAGE
        own_cards = with_own_cards(plan, numbers) if can_split else [plan]
        for card in own_cards:
            mark_lack_of_own_cards(card)
            card.everything = ir.rewritten(card.everything, in_blocks)
            cards = _Splitter(card, numbers).split() if can_split and card.place != ir.SETUP else [card]
            plans |= {each.place: each for each in cards}


def front_at(steps: ir.Steps) -> int | None:
    """Which step is the card's text: the first prose, unless a step before it says or asks something."""
    for index, step in enumerate(steps):
        if isinstance(step, ir.Say):
            return index
        if isinstance(step, ir.Block) and step.is_frame:
            continue
        if ir.has_step([step], ir.Say | ir.May) or any(not pick.die for pick in ir.of_kind(ir.Pick, [step])):
            break
    return None


def _weight(*steps: ir.Step) -> int:
    """About how much room they take on a card."""
    total = 0
    for step in steps:
        if isinstance(step, ir.Say):
            total += sum(len(line) + _LINE for line in without_choices(step.text).split("\n") if line.strip())
        elif isinstance(step, ir.Write) and not step.before.may_be_written:
            total += _LINE // 5  # Most first values become the counters' own.
        elif isinstance(step, ir.Block):
            total += _LINE
        else:
            total += _LINE + sum(_weight(*branch) for branch in ir.branches(step))
            total += sum(_TEST for guard in ir.guards_of(step) for _ in atoms(guard))
        if isinstance(step, ir.Pick):
            total += sum(len(str(each.label)) + len(each.rule) + _LINE for each in step.options)
    return total


class _Splitter:
    def __init__(self, plan: ir.Plan, numbers: Iterator[int]) -> None:
        self.plans, self.numbers = [plan], numbers
        self.can_share_choices = plan.close is ir.Close.GOES_ON

    def split(self) -> list[ir.Plan]:
        self.plans[0].choices = list(map(self.lightened, self.plans[0].choices))
        for plan in self.plans:  # It grows on the way.
            self.make_room(plan)
        return self.plans

    def card(self, steps: ir.Steps, choices: list[ir.Option], frame: list[ir.Option]) -> ir.Steps:
        self.plans.append(ir.Plan(ir.Place(self.plans[0].place.passage, next(self.numbers)), steps, choices, frame))
        return (ir.Leave(self.plans[-1].place),)

    def go_on(self, plan: ir.Plan, at: int) -> ir.Steps:
        self.plans.append(plan.split_off(at, next(self.numbers)))
        return plan.steps[-1:]

    def lightened(self, option: ir.Option) -> ir.Option:
        is_long = _weight(*option.steps) > _LEAST_ROOM and ir.always_leaves(option.steps)
        return replace(option, steps=self.card(option.steps, [], [])) if is_long else option

    def make_room(self, plan: ir.Plan) -> None:
        weights, front = list(map(_weight, plan.steps)), front_at(plan.steps)
        if front is not None and not ir.written_in(plan.steps[:front]) & ir.shown_by(plan.steps[front]):
            weights[front] = 0
        if sum(weights) <= max(_CARD - _weight(plan.everything[-1]), _LEAST_ROOM):
            return
        used = 0
        for index, step in enumerate(plan.steps):
            is_last = index == len(weights) - 1
            if used + weights[index] <= _CARD - _LEAST_ROOM and not is_last:
                used += weights[index]
            elif index and (used > _LEAST_ROOM or not ir.branches(step)):
                self.go_on(plan, index)
                return
            elif ir.branches(step) and not isinstance(step, ir.Block):
                needs_no_card = (is_last and self.can_share_choices) or ir.always_leaves((step,))
                after = () if needs_no_card else self.go_on(plan, index + 1)
                plan.steps = (*plan.steps[:index], self.shrunk(step, plan, after, True, _MOST_ARMS), *after)
                if ir.always_leaves(plan.steps):
                    plan.choices, plan.frame = [], []
                return

    def shrunk(self, step: ir.Step, plan: ir.Plan, after: ir.Steps, known: Guard, arms_left: int) -> ir.Step:
        """The step, with each long branch on a card of its own. That goes on to `after`, or has the plan's choices."""

        def moved(steps: ir.Steps, fact: Guard = known) -> ir.Steps:
            if _weight(*steps) <= _SHORT_BRANCH:
                return steps
            if ir.always_leaves(steps):
                return self.card(steps, [], [])
            if names_of(fact) & ir.written_in(steps):
                fact = True
            choices = [replace(each, guard=given(each.guard, fact)) for each in plan.choices if every(each.guard, fact)]
            return self.card(steps + after, [each for each in choices if each.guard] or plan.choices, plan.frame)

        if not isinstance(step, ir.When):
            return ir.with_branches(step, moved)
        holds, fails = every(known, step.guard), every(known, negated(step.guard))
        if arms_left and len(step.otherwise) == 1 and isinstance(step.otherwise[0], ir.When):
            otherwise = self.shrunk(step.otherwise[0], plan, after, fails, arms_left - 1)
            return replace(step, then=moved(step.then, holds), otherwise=(otherwise,))
        return replace(step, then=moved(step.then, holds), otherwise=moved(step.otherwise, fails))
