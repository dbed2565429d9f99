"""Takes out of the plans what makes no difference, and rolls dice in the step that needs them."""

from dataclasses import replace
from itertools import groupby

from authoring.base import limits
from authoring.interchange.twine.meaning.guards import Among, Guard, mapped, names_of
from authoring.interchange.twine.meaning.plan import (
    BACK,
    Block,
    End,
    Leave,
    May,
    Option,
    Pick,
    Place,
    Plan,
    Roll,
    Step,
    Steps,
    When,
    Write,
    always_leaves,
    read_by,
    rewritten,
    with_branches,
)
from authoring.interchange.twine.meaning.state import is_scratch
from authoring.interchange.twine.meaning.values import Sum

ROLLED = "rolled "
"""Starts the name of a term that is dice, such as `rolled 2d6`."""


def tidied(steps: Steps) -> Steps:
    def change(step: Step) -> Steps:
        step = with_branches(step, _up_to_leaving)
        if isinstance(step, When):
            if isinstance(step.guard, bool):
                return step.then if step.guard else step.otherwise
            return step.then if step.then == step.otherwise else (replace(step, fork=None),)
        if isinstance(step, Pick) and (step.is_doubt or step.die):
            return step.options[0].steps if len({option.steps for option in step.options}) == 1 else (step,)
        return () if isinstance(step, Block) and not step.steps else (step,)

    return rewritten(steps, change)


def _up_to_leaving(steps: Steps) -> Steps:
    return steps[: next((index + 1 for index, step in enumerate(steps) if always_leaves((step,))), len(steps))]


def drop_unread_scratch(plans: dict[Place, Plan]) -> None:
    """`needed` has, for each card, the scratch variables that may be read before they are next written."""
    needed: dict[Place, frozenset[str]] = dict.fromkeys(plans, frozenset())
    while True:
        before = dict(needed)
        needed[BACK] = frozenset().union(*needed.values())
        pruned = {}
        for place in reversed(plans):
            pruned[place], needed[place] = _pruned(plans[place].everything, frozenset(), needed)
        if needed == before:
            break
    for place, plan in plans.items():
        plan.change(lambda _, steps=pruned[place]: tidied(steps))  # type: ignore[misc]


def _pruned(steps: Steps, live: frozenset[str], needed: dict[Place, frozenset[str]]) -> tuple[Steps, frozenset[str]]:
    """Goes backwards, with what is `live` after the steps."""
    kept: list[Step] = []
    after_next = live
    for step in reversed(steps):
        if isinstance(step, Write | Roll) and is_scratch(step.name) and step.name not in live:
            continue
        if isinstance(step, Roll) and kept and (fused := _fused(step, kept[-1])):
            _, without_die = _pruned((fused,), after_next, needed)
            if step.name not in without_die:
                kept[-1], live = fused, without_die
                continue
        if isinstance(step, Leave | End):
            new = needed.get(step.to, frozenset()) if isinstance(step, Leave) else frozenset()
        elif isinstance(step, Write | Roll):
            new = live - {step.name}
        else:
            insides: list[frozenset[str]] = []

            def inner(steps: Steps, live: frozenset[str] = live, insides: list[frozenset[str]] = insides) -> Steps:
                steps, its_live = _pruned(steps, live, needed)
                insides.append(its_live)
                return steps

            step = with_branches(step, inner)
            if isinstance(step, When) and not step.then and not step.otherwise:
                continue
            new = frozenset().union(*insides, live if isinstance(step, May) or not insides else ())
        after_next, live = live, new | set(filter(is_scratch, read_by(step)))
        kept.append(step)
    return tuple(reversed(kept)), live


def _fused(roll: Roll, step: Step) -> Step | None:
    if roll.sides > limits.DIE:
        return None
    if isinstance(step, Write) and isinstance(step.value, Sum):
        terms = dict(step.value.terms)
        sign = terms.pop(roll.name, 0)
        earlier = next((name for name in terms if name.startswith(ROLLED)), None)
        count, _, sides = (earlier or f"0d{roll.sides}").removeprefix(ROLLED).partition("d")
        if abs(sign) != 1 or int(sides) != roll.sides or terms.pop(earlier or "", sign) != sign:
            return None
        dice = f"{ROLLED}{int(count) + 1}d{sides}"
        return replace(step, value=Sum(((dice, sign), *terms.items()), step.value.constant))
    if not (isinstance(step, When) and names_of(step.guard) == {roll.name}):
        return None
    rows = []
    for steps, group in groupby(range(1, roll.sides + 1), lambda face: _outcome((step,), roll.name, face)):
        first, *rest = group
        rows.append(Option(f"{first}-{rest[-1]}" if rest else str(first), steps))
    return Pick(tuple(rows), die=roll.sides)


def _outcome(steps: Steps, die: str, face: int) -> Steps:
    while len(steps) == 1 and isinstance(step := steps[0], When) and names_of(step.guard) == {die}:
        steps = step.then if with_number(step.guard, die, face) else step.otherwise
    return steps


def with_number(guard: Guard, name: str, number: int) -> Guard:
    """As far as it compares that variable alone."""

    def settled(atom: Guard) -> Guard:
        if isinstance(atom, Among) and len(atom.terms) == 1 and atom.terms[0][0] == name:
            return any(low <= number * atom.terms[0][1] <= high for low, high in atom.ranges)
        return atom

    return mapped(guard, settled)
