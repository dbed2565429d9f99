"""What an import says last: how much of the logic it carried, and what to look at first."""

from authoring.base.words import brief, counted
from authoring.interchange.twine.analyse.fixpoint import Analysis
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.statements import writes_in
from authoring.language.gaps import Affects

_SHORT_LIST = 6
_URGENCY = (
    Affects.WAY_OUT,
    Affects.WAY_IN,
    Affects.COUNTER,
    Affects.STEPS,
    None,
    Affects.RANGE,
    Affects.VALUE,
    Affects.TEXT,
)


def logic_carried(story: Analysis) -> tuple[int, int]:
    """How many assignments and conditions were carried, and how many there are.

    Those of a passage that can't be read, of the sidebar and of scripts count as not carried. A widget that is never
    used doesn't count.
    """
    book, plans = story.story, story.plans.values()
    used = {*book.setup, *book.frames, *(plan.place.passage for plan in plans)}.union(
        *(plan.includes for plan in plans)
    )
    lost = set().union(*(plan.lost for plan in plans))
    sites: set[ast.Site] = set()
    unparsed = len(writes_in(book.script))
    bodies = {f"<<{name}>>": body for name, body in book.widgets.items() if f"<<{name}>>" in used}
    bodies |= {
        name: parts for name, parts in book.parts.items() if name in used or name in book.pages or name in book.sidebar
    }
    for name, parts in bodies.items():
        for part in ast.walk(parts):
            sites.update(ast.sites_of(part))
            lost.update(ast.sites_of(part) if name not in used or name in story.unread else ())
            unparsed += len(part.writes) if isinstance(part, ast.Unknown) else 0
    return len(sites - lost), len(sites) + unparsed


def closing_remarks(story: Analysis) -> list[str]:
    carried, total = logic_carried(story)
    share = f"Carried over {carried:,} of {total:,} assignments and conditions ({carried * 100 // (total or 1)}%)."
    remarks = [share if total else "The story has no assignments or conditions."]
    found: dict[str, tuple[int, str]] = {}
    for plan in story.plans.values():
        for what, affects in (
            *((gap.what, gap.affects) for gap in plan.gaps),
            *((each, None) for each in plan.oddities),
        ):
            words = brief(what, 160) if affects is None else f"not imported ({affects}): {brief(what, 90)}"
            found.setdefault(words, (_URGENCY.index(affects), plan.place.passage or "At the start"))
    first = sorted(found, key=lambda words: found[words][0])
    if first:
        remarks += [
            "Look at these first:",
            *(f"  {brief(found[words][1], 40)}: {words}" for words in first[:_SHORT_LIST]),
        ]
    if rest := len(first[_SHORT_LIST:]):
        remarks.append(f"  And {counted(rest, 'other')}, each marked or commented on its card.")
    return remarks
