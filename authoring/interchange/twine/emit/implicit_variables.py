"""Settles the variables that no step of the story sets: starting values, temporary ones, and counts of visits."""

from math import inf

from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.guards import Among
from authoring.interchange.twine.analyse.hidden_names import VISITS, is_scratch
from authoring.interchange.twine.analyse.values import Sum
from authoring.interchange.twine.emit.usage import survey
from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Constant


def clear_temporaries(plans: ir.Plans, unset: Constant) -> None:
    """Each passage starts without any."""
    for cards in ir.by_passage(plans):
        read = {name for plan in cards for step in ir.nested(plan.everything) for name in ir.read_by(step)}
        clearing = tuple(ir.Write(name, unset) for name in sorted(read) if name.startswith(expr.TEMPORARY))
        cards[0].steps = clearing + cards[0].steps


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


def count_visits(plans: ir.Plans) -> None:
    """Gives a counter to each passage of which more is asked than `seen` can tell: a first visit from later ones."""
    has_several_cards = {place.passage for place in plans if place.screen > 0}
    for name, usage in survey(plans.values()).items():
        place = ir.Place(name.removeprefix(VISITS))
        if not name.startswith(VISITS) or place not in plans:
            continue
        if usage.is_exact or not all(
            _asks_if_seen(each, place.passage in has_several_cards) for each in usage.comparisons
        ):
            plans[place].steps = ir.Write(name, Sum(((name, 1),), 1)), *plans[place].steps


def _asks_if_seen(comparison: Among, has_several_cards: bool) -> bool:
    """On its own further cards, a passage has been seen even on the first visit."""
    is_own = comparison.terms[0][0].startswith(VISITS)
    least = 1 if is_own else 0
    return comparison.ranges in (((least, least),), ((least + 1, inf),)) and not (is_own and has_several_cards)
