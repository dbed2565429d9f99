"""Exact chances: when a scenario starts, and which one a table gives."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from authoring.base.errors import StorydeckError
from authoring.base.words import counted
from authoring.tables.plan import action_in
from authoring.tables.selector import Roll, Scenario, Selector, Table

_OFTEN = Fraction(1, 5)
_MOST_DIGITS = 4000


@dataclass
class Odds:
    """The chance of starting at omen 1, 2 and so on."""

    starts_at: list[Fraction]

    @property
    def never(self) -> Fraction:
        return 1 - sum(self.starts_at, Fraction())

    @property
    def mean(self) -> float | None:
        """Over the games in which it starts."""
        total = sum((omen * chance for omen, chance in enumerate(self.starts_at, 1)), Fraction())
        return round(float(total / (1 - self.never)), 3) if total else None

    @property
    def warnings(self) -> list[str]:
        """Very early and very late are the first and the last quarter of the omens."""
        count = len(self.starts_at)
        quarter = count // 4
        cases = {
            f"It starts very early, by omen {quarter},": sum(self.starts_at[:quarter], Fraction()),
            f"It starts very late, from omen {count - quarter + 1} on,": sum(
                self.starts_at[count - quarter :], Fraction()
            ),
        }
        found = [f"{case} in {float(chance):.0%} of games." for case, chance in cases.items() if chance >= _OFTEN]
        if self.never:
            found.append(f"It never starts in {float(self.never) * 100:.3g}% of games.")
        return found

    def as_json(self) -> dict[str, Any]:
        return {
            "starts_at": list(map(str, self.starts_at)),
            "never": str(self.never),
            "mean": self.mean,
            "warnings": self.warnings,
        }


@cache
def _totals(faces: tuple[int, ...], dice: int) -> Counter[int]:
    totals: Counter[int] = Counter()
    for total, ways in (_totals(faces, dice - 1) if dice > 1 else {0: 1}).items():
        for face in faces:
            totals[total + face] += ways
    return totals


def roll_chance(roll: Roll, omens_found: int) -> Fraction:
    totals = _totals(roll.faces, roll.dice or omens_found)
    starting = (
        ways
        for total, ways in totals.items()
        if (total < omens_found if roll.at_least is None else total >= roll.at_least)
    )
    return Fraction(sum(starting), totals.total())


def start_odds(selector: Selector, scenario: Scenario | None = None) -> Odds:
    """Every order of the rooms is equally likely, so only the number of suitable rooms found so far matters."""
    scenario = scenario or Scenario("", selector.span, "")
    rooms, roll = len(selector.rooms), selector.roll
    length, suitable = min(rooms, len(selector.omens)), sum(map(scenario.suits, selector.rooms))
    if (roll.dice or length) * length * math.log10(len(roll.faces)) > _MOST_DIGITS:
        raise StorydeckError(f"The exact odds of so many dice and omens would have over {_MOST_DIGITS:,} digits.")
    waiting, starts_at = {0: Fraction(1)}, []
    for omen in range(1, length + 1):
        chances = {"roll": roll_chance(roll, omen), "no-roll": Fraction(0), "start": Fraction(1)}
        started = Fraction()
        still: dict[int, Fraction] = {}
        for found, chance in waiting.items():
            hit = Fraction(suitable - found, rooms - omen + 1)
            for is_suitable, share in ((True, hit), (False, 1 - hit)):
                now = found + is_suitable
                starts = chances[action_in(scenario, is_suitable, omen, now, suitable)]
                started += chance * share * starts
                if share and starts < 1:
                    still[now] = still.get(now, Fraction()) + chance * share * (1 - starts)
        waiting = still
        starts_at.append(started)
    return Odds(starts_at)


def procedures(selector: Selector) -> dict[str, list[Scenario]]:
    """The scenarios by what decides their moment. Setting an omen aside doesn't change it."""
    groups: dict[str, list[Scenario]] = {"the usual roll": []}
    for each in selector.scenarios.values():
        name = f"any room but {len(each.not_rooms)}" if each.not_rooms else "the usual roll"
        if each.rooms is not None:
            name = "one room" if len(each.rooms) == 1 else f"any of {counted(len(each.rooms), 'room')}"
        groups.setdefault(name, []).append(each)
    return groups


def table_odds(selector: Selector, table: Table) -> dict[str, Fraction] | None:
    """With the usual roll every cell is equally likely. None for a table that isn't whole."""
    firsts = Counter(entries[0].value for entries in table.cells.values())
    chances = {each.id: Fraction(firsts[each.id], len(selector.cells)) for each in selector.in_sets(table.sets)}
    return chances if sum(chances.values()) == 1 else None
