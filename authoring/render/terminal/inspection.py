"""What `inspect` found, as rows of words. The live report and the editor show them too."""

from collections.abc import Iterator

from authoring.base.words import capital, listed
from authoring.language.game import Card, Counter, Game, titled
from authoring.language.usage import usage_of
from authoring.queries.inspect import Inspection, Range

_OPEN = "not decided"


def inspection_rows(game: Game, found: Inspection) -> Iterator[tuple[str, str]]:
    """A label and its words for each row that has something to say."""
    for label, clues in clue_rows(game, found):
        yield label, listed([titled(clue) for clue in clues], most=len(clues))
    yield from other_rows(game, found)


def clue_rows(game: Game, found: Inspection) -> Iterator[tuple[str, list[Card]]]:
    kept = [clue for clue in game.clues.values() if clue.is_kept and clue.chapter <= found.card.chapter]
    groups = {"Always held": "always", "Sometimes held": "sometimes", "Never held": "never", "Not decided": None}
    for label, holding in groups.items():
        clues = game.clues.values() if holding != "never" else kept
        if held := [clue for clue in clues if found.items.get(clue.id, "never") == holding]:
            yield label, held


def other_rows(game: Game, found: Inspection) -> Iterator[tuple[str, str]]:
    """Copies, flags, counters, tracks, heroes and endings."""
    usage, rules = usage_of(game), game.rules
    yield from ((f"Copies of {game.clues[id].name}", _in_words(each)) for id, each in found.copies.items())
    shared = [each for each in usage.counters if not each.is_each]
    flags = [each for each in shared if each.is_flag]
    ticks: dict[str, Range] = {
        "Always ticked": (1, 1),
        "Sometimes ticked": (0, 1),
        "Never ticked": (0, 0),
        "Flags not decided": None,
    }
    for label, wanted in ticks.items():
        if names := [each.label for each in flags if found.counters[each.name] == wanted]:
            yield label, listed(names, most=len(names))
    ranges = [(each.label, found.counters[each.name]) for each in shared if not each.is_flag]
    if usage.psychic:
        ranges.append((rules.psychic.name, found.psychic))
    if usage.danger:
        ranges.append((f"{rules.danger.name}, space", found.danger_position))
    yield from ((capital(label), _in_words(each)) for label, each in ranges)
    for id, hero in found.heroes.items():
        facts = [f"{hero.in_party} in the party" if hero.in_party else f"in the party: {_OPEN}"]
        facts += (_own(each, hero.counters[each.name]) for each in usage.counters if each.name in hero.counters)
        yield game.heroes[id].name, "; ".join(facts)
    for label, verdict in {"Can still end in": True, "Can't end in": False, "Endings not decided": None}.items():
        if names := [f"“{name}”" for name, each in found.endings.items() if each is verdict]:
            yield label, listed(names, most=len(names))


def _own(counter: Counter, values: Range) -> str:
    ticks: dict[Range, str] = {(1, 1): "always ticked", (0, 1): "sometimes ticked", (0, 0): "never ticked"}
    return f"{capital(counter.label)} {ticks.get(values, _OPEN) if counter.is_flag else _in_words(values)}"


def _in_words(values: Range) -> str:
    if values is None:
        return _OPEN
    return f"always {values[0]}" if values[0] == values[1] else f"{values[0]} to {values[1]}"
