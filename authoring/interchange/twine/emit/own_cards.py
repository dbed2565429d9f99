"""Gives a card of its own to a die that may be thrown again, and to answers that players mustn't see too soon."""

from collections.abc import Iterator
from dataclasses import replace

from authoring.interchange.common.draft import Gap
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.emit.large_dice import has_spare_numbers, in_blocks
from authoring.interchange.twine.parse import ast
from authoring.language.gaps import Affects


def with_own_cards(plan: ir.Plan, numbers: Iterator[int]) -> list[ir.Plan]:
    """The plan, and its further cards."""
    further: list[ir.Plan] = []

    def card(steps: ir.Steps) -> ir.Leave:
        further.insert(0, ir.Plan(ir.Place(plan.place.passage, next(numbers)), steps))
        return ir.Leave(further[0].place)

    def split(steps: ir.Steps) -> ir.Steps:
        """Cuts steps that always leave at the first that needs a card."""
        at = next((at for at, step in enumerate(steps) if _needs_card((step,))), None)
        if at is None:
            return steps
        step, onward = steps[at], split(steps[at + 1 :])
        if isinstance(step, ir.Pick) and step.is_secret:
            return *steps[:at], ir.Pick(
                (ir.Option(ast.Stock.ANSWERED, (card((replace(step, is_secret=False), *onward)),)),)
            )
        if onward and not isinstance(onward[0], ir.Leave):
            onward = (card(onward),)
        if isinstance(step, ir.Roll):
            again = card(())
            further[0].steps = in_blocks(step, (again,)) + onward
            return *steps[:at], again
        inside = ir.with_branches(step, lambda branch: split(branch + onward) if _needs_card(branch) else branch)
        return *steps[:at], inside, *onward

    def split_option(option: ir.Option) -> ir.Option:
        return replace(option, steps=split(option.steps)) if ir.always_leaves(option.steps) else option

    plan.choices, plan.frame = list(map(split_option, plan.choices)), list(map(split_option, plan.frame))
    if _needs_card(plan.steps) and not ir.always_leaves(plan.steps):
        after = max(at for at, step in enumerate(plan.steps, 1) if _needs_card((step,)))
        further.append(plan.split_off(after, next(numbers)))
    plan.steps = split(plan.steps)
    return [plan, *further]


def mark_lack_of_own_cards(plan: ir.Plan) -> None:
    for step in ir.nested(plan.everything):
        if isinstance(step, ir.Roll) and has_spare_numbers(step):
            what = f"Twine draws evenly from {step.sides} numbers. Here some come up twice as often"
            plan.gaps.append(Gap(what, Affects.VALUE))
        elif isinstance(step, ir.Pick) and step.is_secret:
            plan.gaps.append(Gap("The card shows the answers that Twine keeps to itself", Affects.TEXT))


def _needs_card(steps: ir.Steps) -> bool:
    return any(has_spare_numbers(step) or (isinstance(step, ir.Pick) and step.is_secret) for step in ir.nested(steps))
