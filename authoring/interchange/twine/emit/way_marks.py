"""Marks the ways between passages that the cards don't have, or have only roughly."""

from authoring.interchange.common.draft import Gap
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.fixpoint import Analysis
from authoring.interchange.twine.analyse.hidden_names import HOLDS, is_scratch
from authoring.language.gaps import Affects

_UNDOES_NOTHING = Gap("Going back undoes the last move in Twine. Here it undoes nothing", Affects.STEPS)
_GOES_BACK_LESS = Gap(
    "Going back leads to the start of the last passage in Twine, and here to the last card", Affects.STEPS
)


def mark_ways(analysis: Analysis) -> None:
    story, plans = analysis.story, analysis.plans
    for name in story.script_targets:
        if ir.Place(name) in plans and name != story.start:
            plans[ir.Place(name)].gaps.append(Gap("A script may lead here", Affects.WAY_IN))
    aside = {name.partition(HOLDS)[0].partition(".")[0] for name in analysis.changed_aside}
    for name in sorted((story.meddled_with | aside) - story.scripted):
        plans[ir.SETUP].gaps.append(Gap(f"A script or the sidebar may change ${name} at any time", Affects.COUNTER))
    for name in story.side_pages:
        if ir.Place(name) in plans and set(story.targets(story.parts[name])) - {*story.side_pages, story.start}:
            plans[ir.Place(name)].gaps.append(Gap("The sidebar leads here, from any passage", Affects.WAY_IN))
    has_several_cards = {place.passage for place in plans if place.screen > 0}
    for place, plan in plans.items():
        if ir.BACK not in ir.targets(plan.everything):
            continue
        sources = analysis.sources[place.passage]
        before = [plans[ir.Place(name)] for name in sources if ir.Place(name) in plans]
        if plan.undoes and any(_has_more_to_undo(each, plan) for each in (plan, *before)):
            plan.gaps.append(_UNDOES_NOTHING)
        elif has_several_cards & sources or not analysis.goes_back_exactly(place.passage):
            plan.gaps.append(_GOES_BACK_LESS)


def _has_more_to_undo(plan: ir.Plan, undoing: ir.Plan) -> bool:
    """Whether the plan changes something on its way to the card that undoes, or could go back further itself."""
    ways = [step for each in plan.choices if ir.Leave(undoing.place) in each.steps for step in each.steps]
    return (plan.undoes and plan is not undoing) or not all(map(is_scratch, ir.written_in([*plan.steps, *ways])))
