"""Takes out of the plans what makes no difference, and rolls dice in the step that needs them."""

from dataclasses import replace
from itertools import groupby

from authoring.base import limits
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import names_of, with_number
from authoring.interchange.twine.analyse.hidden_names import is_scratch
from authoring.interchange.twine.analyse.values import Sum

ROLLED = "rolled "
"""Starts the name of a term that is dice, such as `rolled 2d6`."""


def tidied(steps: ir.Steps) -> ir.Steps:
    """Without tests that are settled or change nothing, and steps that follow a way out."""

    def change(step: ir.Step) -> ir.Steps:
        step = ir.with_branches(step, _up_to_leaving)
        if isinstance(step, ir.When):
            if isinstance(step.guard, bool):
                return step.then if step.guard else step.otherwise
            return step.then if step.then == step.otherwise else (replace(step, fork=None),)
        if isinstance(step, ir.Pick) and (step.is_doubt or step.die):
            return step.options[0].steps if len({option.steps for option in step.options}) == 1 else (step,)
        return () if isinstance(step, ir.Block) and not step.steps else (step,)

    return ir.rewritten(steps, change)


def _up_to_leaving(steps: ir.Steps) -> ir.Steps:
    return steps[: next((index + 1 for index, step in enumerate(steps) if ir.always_leaves((step,))), len(steps))]


def drop_unread_scratch(plans: ir.Plans) -> None:
    """Takes out each change to a scratch variable that nothing reads before the next."""
    needed: dict[ir.Place, set[str]] = {place: set() for place in plans}
    before, pruned = None, {}
    while needed != before:
        before = dict(needed)
        needed[ir.BACK] = set().union(*needed.values())
        for place in reversed(plans):
            pruned[place], needed[place] = _pruned(plans[place].everything, set(), needed)
    for place, plan in plans.items():
        plan.everything = tidied(pruned[place])


def _pruned(steps: ir.Steps, live: set[str], needed: dict[ir.Place, set[str]]) -> tuple[ir.Steps, set[str]]:
    """The steps that matter and what is live before them, given what is `live` after them and `needed` on each card."""
    kept: list[ir.Step] = []
    live_after_next = live
    for step in reversed(steps):
        if isinstance(step, ir.Write | ir.Roll) and is_scratch(step.name) and step.name not in live:
            continue
        if isinstance(step, ir.Roll) and kept and (fused := _fused(step, kept[-1])):
            _, live_then = _pruned((fused,), live_after_next, needed)
            if step.name not in live_then:
                kept[-1], live = fused, live_then
                continue
        step, live_before = _pruned_inside(step, live, needed)
        if not isinstance(step, ir.When) or step.then or step.otherwise:
            live_after_next, live = live, live_before | set(filter(is_scratch, ir.read_by(step)))
            kept.append(step)
    return tuple(reversed(kept)), live


def _pruned_inside(step: ir.Step, live: set[str], needed: dict[ir.Place, set[str]]) -> tuple[ir.Step, set[str]]:
    match step:
        case ir.End():
            return step, set()
        case ir.Leave():
            return step, needed.get(step.to, set())
        case ir.Write() | ir.Roll():
            return step, live - {step.name}
    can_be_passed = isinstance(step, ir.May) or not ir.branches(step)
    live_before = set(live) if can_be_passed else set()

    def prune(branch: ir.Steps) -> ir.Steps:
        branch, its_live = _pruned(branch, live, needed)
        live_before.update(its_live)
        return branch

    return ir.with_branches(step, prune), live_before


def _fused(roll: ir.Roll, step: ir.Step) -> ir.Step | None:
    """The step with the die thrown in it: as a term such as `2d6`, or as a table of results."""
    if roll.sides > limits.DIE:
        return None
    if isinstance(step, ir.Write) and isinstance(step.value, Sum):
        terms = dict(step.value.terms)
        sign = terms.pop(roll.name, 0)
        earlier = next((name for name in terms if name.startswith(ROLLED)), None)
        count, _, sides = (earlier or f"0d{roll.sides}").removeprefix(ROLLED).partition("d")
        if abs(sign) != 1 or int(sides) != roll.sides or terms.pop(earlier or "", sign) != sign:
            return None
        dice = f"{ROLLED}{int(count) + 1}d{sides}"
        return replace(step, value=Sum(((dice, sign), *terms.items()), step.value.constant))
    if not (isinstance(step, ir.When) and names_of(step.guard) == {roll.name}):
        return None
    rows = []
    for steps, group in groupby(range(1, roll.sides + 1), lambda face: _outcome((step,), roll.name, face)):
        first, *rest = group
        rows.append(ir.Option(f"{first}-{rest[-1]}" if rest else str(first), steps))
    return ir.Pick(tuple(rows), die=roll.sides)


def _outcome(steps: ir.Steps, die: str, face: int) -> ir.Steps:
    while len(steps) == 1 and isinstance(step := steps[0], ir.When) and names_of(step.guard) == {die}:
        steps = step.then if with_number(step.guard, die, face) else step.otherwise
    return steps
