"""Marks the ways between passages that the cards don't have, or have only roughly."""

from authoring.interchange.twine.meaning.following import Following
from authoring.interchange.twine.meaning.plan import BACK, SETUP, Gap, Leave, Place, Plan, nested, written_in
from authoring.interchange.twine.meaning.state import HOLDS, is_scratch
from authoring.language.gaps import Affects


def mark_ways(story: Following) -> None:
    book, plans = story.book, story.plans
    for name in book.script_targets:
        if Place(name) in plans and name != book.start:
            plans[Place(name)].gaps.append(Gap("A script may lead here", Affects.WAY_IN))
    aside = {name.partition(HOLDS)[0].partition(".")[0] for name in story.changed_aside}
    for name in sorted((book.meddled_with | aside) - book.scripted):
        plans[SETUP].gaps.append(Gap(f"A script or the sidebar may change ${name} at any time", Affects.COUNTER))
    for name in book.side_pages:
        if Place(name) in plans and set(book.targets(book.parts[name])) - {*book.side_pages, book.start}:
            plans[Place(name)].gaps.append(Gap("The sidebar leads here, from any passage", Affects.WAY_IN))
    has_several = {place.passage for place in plans if place.screen > 0}
    for place, plan in plans.items():
        if not any(step == Leave(BACK) for step in nested(plan.everything) if isinstance(step, Leave)):
            continue
        before = [plans[Place(name)] for name in story.sources[place.passage] if Place(name) in plans]
        if plan.undoes and any(
            _changes_something(each, plan) or (each.undoes and each is not plan) for each in (plan, *before)
        ):
            plan.gaps.append(Gap("Going back undoes the last move in Twine. Here it undoes nothing", Affects.STEPS))
        elif has_several.intersection(story.sources[place.passage]) or not story.goes_back_exactly(place.passage):
            plan.gaps.append(
                Gap(
                    "Going back leads to the start of the last passage in Twine, and here to the last card",
                    Affects.STEPS,
                )
            )


def _changes_something(plan: Plan, on_the_way_to: Plan) -> bool:
    ways = [each.steps for each in plan.choices if Leave(on_the_way_to.place) in each.steps]
    return not all(map(is_scratch, written_in(step for steps in (plan.steps, *ways) for step in steps)))
