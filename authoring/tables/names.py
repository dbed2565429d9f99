"""Finds the rooms, omens, sets, tables and scenarios that a user names."""

from collections.abc import Iterable

from authoring.base.errors import StorydeckError
from authoring.base.ids import canonical
from authoring.base.words import brief, did_you_mean, listed
from authoring.tables.selector import Scenario, Selector, by_folded, folded


def declared(name: str, known: Iterable[str], noun: str) -> str:
    lookup = by_folded(known)
    if folded(name) not in lookup:
        names = list(lookup.values())
        hint = did_you_mean(name, names, f"It has {listed(names, most=15)}." if names else "It has none.")
        raise StorydeckError(f"The selector has no {noun} `{brief(name)}`. {hint}")
    return lookup[folded(name)]


def split_names(text: str, known: Iterable[str]) -> list[str]:
    """Splits at commas, except inside a declared name that has one."""
    lookup, parts, names = by_folded(known), [part for part in text.split(",") if part.strip()], []
    while parts:
        length = next((count for count in range(len(parts), 1, -1) if folded(",".join(parts[:count])) in lookup), 1)
        names.append(",".join(parts[:length]).strip())
        del parts[:length]
    return names


def scenario_named(selector: Selector, name: str) -> Scenario:
    """By id, or else by title."""
    id = canonical(name.strip())
    titled = [each for each in selector.scenarios.values() if folded(each.title) == folded(name)]
    if id not in selector.scenarios and len(titled) == 1:
        return titled[0]
    return selector.scenarios[id if id in selector.scenarios else declared(id, selector.scenarios, "scenario")]


def pick(selector: Selector, table_name: str, room: str, omen: str, played: Iterable[str]) -> Scenario | None:
    """The cell's first scenario that the group hasn't played."""
    tables = {table.name: table for table in selector.tables}
    table = tables[declared(table_name, tables, "table")]
    room, omen = declared(room, selector.rooms, "room"), declared(omen, selector.omens, "omen")
    done = {scenario_named(selector, name) for name in played}
    entries = [selector.scenarios.get(entry.value) for entry in table.cells.get((room, omen), [])]
    if not entries or not all(each and each.suits(room) and each.takes(omen) for each in entries):
        raise StorydeckError(f"The cell for {omen} in {room} is missing or wrong. `storydeck validate` explains.")
    return next((each for each in entries if each not in done), None)
