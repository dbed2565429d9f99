"""The tables of a playtest, which simulated and real plays share."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from authoring.analysis.simulation.statistics.advice import percent, subject
from authoring.analysis.simulation.statistics.figures import Figures
from authoring.base.words import brief, capital
from authoring.render.terminal.styles import styled

_LONGEST_LABEL = 40
TENTHS = "low / middle / high tenth"


class Listing(NamedTuple):
    """One of the lists in a chapter's figures, with the headings of its columns."""

    key: str
    title: str
    heading: str
    label: Callable[[Figures], str]
    share: str
    trials: str
    real_share: str

    def entries(self, chapter: Figures) -> list[Figures]:
        return list(chapter.get(self.key, ()))

    def labels(self, chapter: Figures) -> list[list[str]]:
        """Each entry's card and label. Those that read alike get their line and, if that is the same, their order."""
        entries = self.entries(chapter)
        rows = [(capital(subject(each)), self.label(each)) for each in entries]
        alike = Counter(rows)
        rows = [
            (card, f"{label}, line {each['line']}" if alike[card, label] > 1 else label)
            for (card, label), each in zip(rows, entries, strict=True)
        ]
        alike, met, labelled = Counter(rows), Counter[tuple[str, str]](), []
        for card, label in rows:
            met[card, label] += 1
            labelled.append([card, f"{label} ({met[card, label]})" if alike[card, label] > 1 else label])
        return labelled


def _field(name: str) -> Callable[[Figures], str]:
    return lambda entry: brief(entry[name], _LONGEST_LABEL)


def _with_text(name: str) -> Callable[[Figures], str]:
    plain = _field(name)
    return lambda entry: f"{_field('text')(entry)} ({plain(entry)})" if entry["text"] else plain(entry)


def _returned_to(entry: Figures) -> str:
    return brief(entry["to"] or "the card before", _LONGEST_LABEL)


def _made_from(entry: Figures) -> str:
    return f"{_field('name')(entry)} ({brief(' + '.join(entry['parts']), _LONGEST_LABEL)})"


LISTINGS = (
    Listing("met", "cards and clues", "Title", _field("name"), "Met", "Plays", "Plays that met it"),
    Listing("challenges", "challenges", "Challenge", _with_text("type"), "Won", "Rolls", "Rolls won"),
    Listing("tests", "tests", "Test", _with_text("test"), "Won", "Rolls", "Rolls won"),
    Listing("gates", "gates", "Condition", _field("condition"), "Found open", "Plays", "Plays that found it open"),
    Listing("returns", "Story Returns", "To card", _returned_to, "Won a new clue", "Taken", "Won a new clue"),
    Listing("offers", "offers", "Offer", _field("text"), "Taken", "Plays that could", "Plays that took it"),
    Listing("combinations", "combinations", "Makes", _made_from, "Made", "Plays that could", "Plays that made it"),
    Listing("guesses", "wrong guesses", "Title", _field("name"), "Guessed wrong", "Plays", "Plays that guessed wrong"),
)


def listed_kinds(figures: Figures) -> str:
    """What `--all` shows every one of."""
    pieces = [kind for kind in ("offer", "combination") if any(f"{kind}s" in each for each in figures["chapters"])]
    return ", ".join(["card", "challenge", "test", "gate", *pieces]) + " and return"


def with_margin(entry: Figures) -> str:
    return "–" if entry["share"] is None else f"{percent(entry['share'])} ±{entry['margin'] * 100:.1f}"


def headcount(entry: Figures) -> str:
    """Real plays are few, so they are given as counts."""
    return f"{round(entry['share'] * entry['of']):,} of {entry['of']:,}"


def spread(shares: dict[str, float]) -> str:
    """The tenth, the median and the ninth tenth."""
    if not shares:
        return "–"
    passed = list(zip(shares, accumulate(shares.values()), strict=True))
    return " / ".join(next(value for value, total in passed if total >= point) for point in (0.1, 0.5, 0.9))


def mean_headings(figures: Figures) -> dict[str, str]:
    """By their keys, the means that this game has."""
    optional = {key: capital(key) for key in ("deaths", "overflows") if figures["shown"][key]}
    return {"cards_read": "Cards read", "minutes": "Minutes"} | optional


def titled_table(title: str, headings: list[str], rows: list[list[str]], left: int = 1) -> Iterator[RenderableType]:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(styled(heading), justify="left" if index < left else "right")
    for row in rows:
        table.add_row(*map(styled, row))
    if rows:
        yield from (Text(), styled(title, "bold cyan"), table)
