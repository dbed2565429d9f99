"""The tables of a playtest, which simulated and real plays share."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from authoring.analysis.simulation.statistics.advice import subject
from authoring.analysis.simulation.statistics.figures import Figures
from authoring.base.words import brief, capital
from authoring.render.terminal.styles import styled

_LONGEST_LABEL = 40


class Listing(NamedTuple):
    """One of the lists in a chapter's figures, with the headings of its columns."""

    key: str
    title: str
    heading: str
    label: Callable[[Figures], str]
    share: str
    trials: str
    real_share: str

    def labels(self, chapter: Figures) -> list[list[str]]:
        """Each entry's card and label. Those that read alike get their line and, if that is the same, their order."""
        entries = chapter[self.key]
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


LISTINGS = (
    Listing("met", "cards and clues", "Title", _field("name"), "Met", "Plays", "Plays that met it"),
    Listing("challenges", "challenges", "Challenge", _with_text("type"), "Won", "Rolls", "Rolls won"),
    Listing("tests", "tests", "Test", _with_text("test"), "Won", "Rolls", "Rolls won"),
    Listing("gates", "gates", "Condition", _field("condition"), "Found open", "Plays", "Plays that found it open"),
    Listing("returns", "Story Returns", "To card", _returned_to, "Won a new clue", "Taken", "Won a new clue"),
)


def mean_headings(figures: Figures) -> dict[str, str]:
    """By their keys, the means that this game has."""
    optional = {key: capital(key) for key in ("deaths", "overflows") if figures["shown"][key]}
    return {"cards_read": "Cards read", "minutes": "Minutes"} | optional


def titled_table(title: str, headings: list[str], rows: list[list[str]], left: int = 1) -> Iterator[RenderableType]:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="left" if index < left else "right")
    for row in rows:
        table.add_row(*map(styled, row))
    if rows:
        yield from (Text(), styled(title, "bold cyan"), table)
