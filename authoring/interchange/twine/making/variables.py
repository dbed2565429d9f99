"""Settles what the plans do with variables that no card sets: starting values, temporary ones, and counts of visits."""

from dataclasses import replace
from math import inf

from authoring.interchange.twine.formats.expressions import TEMPORARY, Constant
from authoring.interchange.twine.formats.markup import COUNTER_START
from authoring.interchange.twine.making.usage import survey
from authoring.interchange.twine.meaning.guards import Among, Atom, Guard, Terms, mapped
from authoring.interchange.twine.meaning.plan import (
    SETUP,
    Block,
    Leave,
    Pick,
    Place,
    Plan,
    Say,
    Step,
    Steps,
    When,
    Write,
    nested,
    read_by,
    rewritten,
    written_in,
)
from authoring.interchange.twine.meaning.state import LEFT, VISITS, is_scratch
from authoring.interchange.twine.meaning.values import Sum


def clear_temporaries(plans: list[Plan], fresh: Constant) -> None:
    """For the cards of one passage, which starts without any."""
    read = {name for plan in plans for step in nested(plan.everything) for name in read_by(step)}
    plans[0].steps = *(Write(name, fresh) for name in sorted(read) if name.startswith(TEMPORARY)), *plans[0].steps


def starting_values(plans: dict[Place, Plan], start: Place) -> dict[str, Constant]:
    """Plain values that are put in variables before anything reads them or chooses."""
    starts: dict[str, Constant] = {}
    touched: set[str] = set()

    def gather(steps: Steps) -> None:
        for step in steps:
            if isinstance(step, Block):
                gather(step.steps)
            elif isinstance(step, Write) and not isinstance(step.value, Sum) and step.name not in touched:
                if not is_scratch(step.name):
                    starts[step.name] = step.value
                touched.add(step.name)
            else:
                touched.update(written_in([step]), *map(read_by, nested([step])))
                if step != Leave(start) and any(isinstance(each, Leave) for each in nested([step])):
                    touched.update(written_in(plans[start].everything), written_in(plans[SETUP].steps))

    gather(plans[SETUP].steps)
    gather(plans[start].steps if start in plans else ())
    return starts


def count_visits(plans: dict[Place, Plan]) -> None:
    """`seen` tells a first visit from later ones. Anything finer takes a counter."""
    counted, has_several = set(), {place.passage for place in plans if place.screen > 0}
    for name, usage in survey(plans.values()).items():
        if name.startswith((VISITS, LEFT)):
            passage, first = name.removeprefix(VISITS).removeprefix(LEFT), int(name.startswith(VISITS))
            is_plain = all(each.ranges in (((first, first),), ((first + 1, inf),)) for each in usage.comparisons)
            if usage.is_exact or not is_plain or (first and passage in has_several) or Place(passage) not in plans:
                counted.add(passage)
    names = {LEFT + passage: VISITS + passage for passage in counted}

    def terms(old: Terms) -> Terms:
        return tuple((names.get(name, name), factor) for name, factor in old)

    def atom(old: Atom) -> Guard:
        return replace(old, terms=terms(old.terms)) if isinstance(old, Among) else old

    def change(step: Step) -> Steps:
        if isinstance(step, When):
            step = replace(step, guard=mapped(step.guard, atom))
        elif isinstance(step, Pick):
            step = replace(step, options=tuple(replace(each, guard=mapped(each.guard, atom)) for each in step.options))
        elif isinstance(step, Write) and isinstance(step.value, Sum):
            step = replace(step, value=replace(step.value, terms=terms(step.value.terms)))
        elif isinstance(step, Say):
            step = Say(step.text.replace(COUNTER_START + LEFT, COUNTER_START + VISITS))
        return (step,)

    for place, plan in plans.items() if counted else ():
        plan.change(lambda steps: rewritten(steps, change))
        if place.passage in counted and not place.screen:
            name = VISITS + place.passage
            plan.steps = Write(name, Sum(((name, 1),), 1)), *plan.steps
