"""Settles the variables that no step of the story sets: starting values, temporary ones, and counts of visits."""

from dataclasses import replace
from math import inf

from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import Among, Atom, Guard, Terms, mapped
from authoring.interchange.twine.analyse.state import LEFT, VISITS, is_scratch
from authoring.interchange.twine.analyse.values import Sum
from authoring.interchange.twine.emit.usage import survey
from authoring.interchange.twine.parse.expressions import TEMPORARY, Constant
from authoring.interchange.twine.parse.markup import COUNTER_START


def clear_temporaries(plans: ir.Plans, unset: Constant) -> None:
    """Each passage starts without any."""
    for cards in ir.by_passage(plans):
        read = {name for plan in cards for step in ir.nested(plan.everything) for name in ir.read_by(step)}
        cards[0].steps = (
            *(ir.Write(name, unset) for name in sorted(read) if name.startswith(TEMPORARY)),
            *cards[0].steps,
        )


def starting_values(plans: ir.Plans, start: ir.Place) -> dict[str, Constant]:
    """Plain values that are put in variables before anything reads them or chooses."""
    starts: dict[str, Constant] = {}
    touched: set[str] = set()
    first = plans.get(start, ir.Plan(start))

    def gather(steps: ir.Steps) -> None:
        for step in steps:
            if isinstance(step, ir.Block):
                gather(step.steps)
            elif isinstance(step, ir.Write) and not isinstance(step.value, Sum) and step.name not in touched:
                if not is_scratch(step.name):
                    starts[step.name] = step.value
                touched.add(step.name)
            else:
                touched.update(ir.written_in([step]), *map(ir.read_by, ir.nested([step])))
                if step != ir.Leave(start) and ir.targets([step]):
                    touched.update(ir.written_in(first.everything), ir.written_in(plans[ir.SETUP].steps))

    gather(plans[ir.SETUP].steps + first.steps)
    return starts


def visited_passage(name: str) -> str:
    return name.removeprefix(VISITS).removeprefix(LEFT)


def count_visits(plans: ir.Plans) -> None:
    """Gives a counter to each passage of which more is asked than `seen` can tell: a first visit from later ones."""
    counted: set[str] = set()
    has_several_cards = {place.passage for place in plans if place.screen > 0}
    for name, usage in survey(plans.values()).items():
        if name.startswith((VISITS, LEFT)):
            passage, least = visited_passage(name), int(name.startswith(VISITS))
            is_plain = all(each.ranges in (((least, least),), ((least + 1, inf),)) for each in usage.comparisons)
            is_seen_early = name.startswith(VISITS) and passage in has_several_cards
            if usage.is_exact or not is_plain or is_seen_early or ir.Place(passage) not in plans:
                counted.add(passage)
    if not counted:
        return
    names = {LEFT + passage: VISITS + passage for passage in counted}

    def terms(old: Terms) -> Terms:
        return tuple((names.get(name, name), factor) for name, factor in old)

    def atom(old: Atom) -> Guard:
        return replace(old, terms=terms(old.terms)) if isinstance(old, Among) else old

    def renamed(step: ir.Step) -> ir.Steps:
        if isinstance(step, ir.When):
            step = replace(step, guard=mapped(step.guard, atom))
        elif isinstance(step, ir.Pick):
            step = replace(step, options=tuple(replace(each, guard=mapped(each.guard, atom)) for each in step.options))
        elif isinstance(step, ir.Write) and isinstance(step.value, Sum):
            step = replace(step, value=replace(step.value, terms=terms(step.value.terms)))
        elif isinstance(step, ir.Say):
            step = ir.Say(step.text.replace(COUNTER_START + LEFT, COUNTER_START + VISITS))
        return (step,)

    for place, plan in plans.items():
        plan.everything = ir.rewritten(plan.everything, renamed)
        if place.passage in counted and not place.screen:
            name = VISITS + place.passage
            plan.steps = ir.Write(name, Sum(((name, 1),), 1)), *plan.steps
