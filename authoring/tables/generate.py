"""Fills a table as evenly as the requirements allow."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np

from authoring.base.cells import guarded_for_csv
from authoring.base.ids import is_number
from authoring.base.words import capital, counted, listed, named
from authoring.language.findings import FaultsError, Finding
from authoring.tables.check import impossible_requirements
from authoring.tables.even import Fits, Rivals, most_even
from authoring.tables.selector import Cell, Scenario, Selector
from authoring.tables.spread import spread


@dataclass
class Generated:
    """For each room, a list for each omen: the first scenario, then any fallback. `rare` explains the rare ones."""

    omens: list[str]
    cells: dict[str, list[list[str]]]
    rare: list[str]

    def as_yaml(self) -> str:
        from authoring.base.yaml_writer import OneLine, written

        def scalar(text: str) -> str | int:
            return int(text) if is_number(text) and len(text) < 18 and str(int(text)) == text else text

        def entry(ids: list[str]) -> object:
            return scalar(ids[0]) if len(ids) == 1 else [scalar(id) for id in ids]

        return written({"cells": {scalar(room): OneLine(list(map(entry, row))) for room, row in self.cells.items()}})

    def as_csv(self) -> str:
        rows = [["Room", *self.omens], *([room, *map("/".join, row)] for room, row in self.cells.items())]
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([guarded_for_csv(cell) for cell in row] for row in rows)
        return text.getvalue()


def generate(selector: Selector, scenarios: list[Scenario], fallback: bool, seed: int) -> Generated:
    cells, random = selector.cells, Random(seed)
    rooms = np.array([[each.suits(room) for each in scenarios] for room in selector.rooms], bool)
    omens = np.array([[each.takes(omen) for each in scenarios] for omen in selector.omens], bool)
    fits = (rooms[:, np.newaxis] & omens).reshape(len(cells), len(scenarios))
    if findings := [*impossible_requirements(selector, scenarios), *_gaps(selector, cells, fits)]:
        raise FaultsError(findings)
    firsts = _filled(cells, fits, random)
    entries = {cell: [scenarios[first].id] for cell, first in zip(cells, firsts, strict=True)}
    rare = list(_rare(scenarios, cells, fits, firsts))
    if fallback:
        fits[range(len(cells)), firsts] = False
        has_other = np.flatnonzero(fits.any(axis=1))
        others = [cells[at] for at in has_other]
        for cell, second in zip(others, _filled(others, fits[has_other], random), strict=True):
            entries[cell].append(scenarios[second].id)
    rows = {room: [entries[room, omen] for omen in selector.omens] for room in selector.rooms}
    return Generated(selector.omens, rows, rare)


def _filled(cells: list[Cell], fits: Fits, random: Random) -> list[int]:
    chosen = most_even(fits, random)
    spread(cells, fits, chosen, random)
    return chosen


def _gaps(selector: Selector, cells: list[Cell], fits: Fits) -> list[Finding]:
    fix = "Loosen a scenario's requirements, add one that fits, or add a set with `--sets`."
    return [
        Finding(
            "table-gap", f"No scenario fits the cell for {omen} in {room}", selector.span, fix, room=room, omen=omen
        )
        for room, omen in (cells[at] for at in np.flatnonzero(~fits.any(axis=1)))
    ]


def _rare(scenarios: list[Scenario], cells: list[Cell], fits: Fits, chosen: list[int]) -> Iterator[str]:
    loads, fair = Counter(chosen), max(len(cells) // len(scenarios), 1)
    left = [index for index in range(len(scenarios)) if loads[index] < fair]
    rivals, holders = Rivals(fits, chosen), np.array(chosen)
    while left:
        group = rivals.of(min(left, key=loads.__getitem__))
        rare, left = [index for index in left if index in group], [index for index in left if index not in group]
        held = [cells[at] for at in np.flatnonzero(np.isin(holders, list(group)))]
        who = capital(named("scenario", [scenarios[index].id for index in rare]))
        times = listed([str(load) for load in sorted({loads[index] for index in rare})], "or")
        sharers = (
            "it fits"
            if len(group) == 1
            else f"{named('scenario', [scenarios[index].id for index in sorted(group)])} together fit"
        )
        rooms, omens = (list(dict.fromkeys(cell[axis] for cell in held)) for axis in (0, 1))
        where = "".join(
            f", {word} {listed(names, 'or')}" for word, names in (("with", omens), ("in", rooms)) if len(names) <= 4
        )
        yield (
            f"{who} {'comes' if len(rare) == 1 else 'come'} first in {times} {'cell' if times == '1' else 'cells'}, "
            f"where {fair} would be even: {sharers} only {counted(len(held), 'cell')}{where}."
        )
