"""What an import says last: how much of the logic it carried, and what to look at first."""

from authoring.base.words import brief, counted
from authoring.interchange.twine.analyse.fixpoint import Analysis
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.statements import writes_in
from authoring.language.gaps import Affects

_SHORT_LIST = 6
_ODDITY = None
_GRAVE = (Affects.WAY_OUT, Affects.WAY_IN, Affects.COUNTER, Affects.STEPS)
_URGENCY = (*_GRAVE, _ODDITY, Affects.RANGE, Affects.VALUE, Affects.TEXT)


def closing_remarks(analysis: Analysis) -> list[str]:
    carried, total = _logic_carried(analysis)
    share = f"Carried over {carried:,} of {total:,} assignments and conditions ({carried * 100 // (total or 1)}%)."
    remarks = [share if total else "The story has no assignments or conditions."]
    found: dict[str, tuple[int, str]] = {}
    for place, plan in analysis.plans.items():
        where = brief(place.passage or "At the start", 40)
        for what, affects in plan.gaps:
            found.setdefault(f"not imported ({affects}): {brief(what, 90)}", (_URGENCY.index(affects), where))
        for oddity in plan.oddities:
            found.setdefault(brief(oddity, 160), (_URGENCY.index(_ODDITY), where))
    first = sorted(found, key=lambda words: found[words][0])
    if first:
        remarks += "Look at these first:", *(f"  {found[words][1]}: {words}" for words in first[:_SHORT_LIST])
    if rest := len(first[_SHORT_LIST:]):
        remarks.append(f"  And {counted(rest, 'other')}, each marked or commented on its card.")
    return remarks


def _logic_carried(analysis: Analysis) -> tuple[int, int]:
    """How many assignments and conditions were carried, and how many there are.

    Those of a passage that can't be read, of the sidebar and of scripts count as not carried. A widget that is never
    used doesn't count.
    """
    story, used = analysis.story, {*analysis.story.setup, *analysis.story.frames}
    sites, lost = set[ast.Site](), set[ast.Site]()
    for place, plan in analysis.plans.items():
        used |= {place.passage, *plan.includes}
        lost |= plan.lost
    unparsed = len(writes_in(story.script))
    for name, parts in ({f"<<{name}>>": body for name, body in story.widgets.items()} | story.parts).items():
        if name in used or name in story.pages or name in story.sidebar:
            own = {site for part in ast.walk(parts) for site in ast.sites_of(part)}
            sites |= own
            if name not in used or name in analysis.unread:
                lost |= own
            unparsed += sum(len(part.writes) for part in ast.of_kind(ast.Unknown, ast.walk(parts)))
    return len(sites - lost), len(sites) + unparsed
