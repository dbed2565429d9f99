"""A playtest's figures by party size, by hero and by deck, for a terminal. Simulated and real plays share them."""

from collections.abc import Iterator

from rich.console import RenderableType

from authoring.analysis.simulation.statistics.advice import outcome_name, percent
from authoring.analysis.simulation.statistics.figures import Figures
from authoring.base.words import brief, counted
from authoring.render.terminal.tables import TENTHS, headcount, spread, titled_table, with_margin

_COLUMNS = 3
"""Of endings or counters, in one table."""


def pieces_as_text(figures: Figures, everything: bool) -> Iterator[RenderableType]:
    is_real = figures["player"] == "real"
    rate, prefix = (headcount, "Real plays by") if is_real else (with_margin, "By")
    parties = [each for each in figures.get("parties", ()) if each["plays"]]
    heroes = [each for each in figures.get("heroes", ()) if each["plays"]]
    retires = figures["shown"].get("retirements")

    sizes = {counted(each["size"], "hero", "heroes"): each for each in parties}
    rows = [[name, f"{each['plays']:,}", f"{each['cards_read']['mean']:.1f}"] for name, each in sizes.items()]
    headings = ["Party", "Plays", "Cards read"]
    if retires:
        headings.append("Heroes who retire")
        rows = [[*row, f"{each['retirements']['mean']:.1f}"] for row, each in zip(rows, parties, strict=True)]
    yield from titled_table(f"{prefix} party size", headings, rows)
    yield from _outcomes(f"{prefix} party size: how plays end", list(sizes), parties, is_real, everything)

    names = [brief(each["name"], 24) for each in heroes]
    rows = [
        [name, rate(each), *([rate(each["retired"])] if retires else [])]
        for name, each in zip(names, heroes, strict=True)
    ]
    yield from titled_table(f"{prefix} hero", ["Hero", "In the party", *(["Retires"] if retires else [])], rows)
    yield from _outcomes(f"{prefix} hero: how their plays end", names, heroes, is_real, everything)
    if heroes:
        yield from _counters(f"{prefix} hero", names, heroes, figures["shown"])

    decks = [each for each in figures.get("decks", ()) if each["empty"]["of"]]
    rows = [[brief(each["name"], 30), f"{each['dealt']:.1f}", rate(each["empty"])] for each in decks]
    yield from titled_table(f"{prefix} deck", ["Deck", "Cards dealt in a play", "Deals that find it empty"], rows)


def _outcomes(
    title: str, names: list[str], cohorts: list[Figures], is_real: bool, everything: bool
) -> Iterator[RenderableType]:
    """The commonest endings side by side. Only `everything` shows the rest one by one."""
    rate = headcount if is_real else with_margin
    by_outcome = zip(*(each["outcomes"] for each in cohorts), strict=True)
    met = [shares for shares in by_outcome if any(each["share"] for each in shares)]
    met.sort(key=lambda shares: -sum(each["share"] * each["of"] for each in shares))
    shown = met if everything else met[:_COLUMNS]
    columns = [
        (brief(outcome_name(shares[0], [each[0] for each in met]), 30), list(map(rate, shares))) for shares in shown
    ]
    if rest := met[len(shown) :]:
        others = [percent(sum(each["share"] for each in shares)) for shares in zip(*rest, strict=True)]
        columns.append((counted(len(rest), "other"), others))
    if any(each["stuck"]["share"] for each in cohorts):
        columns.append(("Stuck", [rate(each["stuck"]) for each in cohorts]))
    yield from _side_by_side(title, names, columns, _COLUMNS + 2)


def _counters(title: str, names: list[str], heroes: list[Figures], shown: Figures) -> Iterator[RenderableType]:
    counters = [
        (brief(label, 24), [spread(each["counters"][name]) for each in heroes])
        for name, label in shown["hero_counters"].items()
    ]
    yield from _side_by_side(f"{title}: their counters at the end ({TENTHS})", names, counters, _COLUMNS + 1)
    flags = [
        (brief(label, 24), [percent(each["counters"][name].get("1", 0)) for each in heroes])
        for name, label in shown["hero_flags"].items()
    ]
    yield from _side_by_side(f"{title}: ticked at the end", names, flags, _COLUMNS + 1)


def _side_by_side(
    title: str, names: list[str], columns: list[tuple[str, list[str]]], most: int
) -> Iterator[RenderableType]:
    """A row for each name. Columns past the `most` go on in another table."""
    for first in range(0, len(columns), most):
        headings, cells = zip(*columns[first : first + most], strict=True)
        rows = [list(row) for row in zip(names, *cells, strict=True)]
        yield from titled_table(f"{title}, continued" if first else title, ["", *headings], rows)
