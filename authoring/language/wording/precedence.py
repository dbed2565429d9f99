"""Which of our phrases give way to a game's own words.

Some phrases are special forms of a more general one. A game that words the general one, perhaps in a language that we
have no catalogue for, shouldn't find our special form among its own words.
"""

from collections.abc import Collection, Container
from enum import Enum, auto
from typing import NamedTuple


class Instead(Enum):
    """What a special phrase becomes when it gives way."""

    GENERAL = auto()
    """The first of its general phrases."""
    NOTHING = auto()
    """Empty, so whoever asks for it words the thing in another way, or not at all."""
    AVOIDED = auto()
    """It is still used where no other phrase will do."""


class GivesWay(NamedTuple):
    general: tuple[str, ...]
    instead: Instead


_COMPARISONS = ("at-least", "at-most", "equal", "unequal")
_CHANGES = ("counter-set", "counter-up", "counter-down", "counter-up-one", "counter-down-one")
_TABLE = {
    "clue-heading": GivesWay(("clue",), Instead.GENERAL),
    "clues": GivesWay(("clue-word",), Instead.GENERAL),
    "counter-up-one": GivesWay(("counter-up",), Instead.GENERAL),
    "counter-down-one": GivesWay(("counter-down",), Instead.GENERAL),
    "power-if": GivesWay(("if",), Instead.GENERAL),
    "more-options": GivesWay(("reference-more",), Instead.GENERAL),
    "past-the-top": GivesWay(("penalty",), Instead.GENERAL),
    "sheet-items": GivesWay(("record-items",), Instead.GENERAL),
    "sheet-other-items": GivesWay(("record-items",), Instead.GENERAL),
    "rules-opening-text": GivesWay(("rules-opening",), Instead.GENERAL),
    "between": GivesWay(_COMPARISONS, Instead.NOTHING),
    "compared": GivesWay(_COMPARISONS, Instead.NOTHING),
    "has-not-all": GivesWay(("has-not", "book-has-not"), Instead.NOTHING),
    "has-none": GivesWay(("has-not", "book-has-not", "or"), Instead.NOTHING),
    "drew-none": GivesWay(("drew-not", "book-drew-not", "or"), Instead.NOTHING),
    "seen-none": GivesWay(("seen-not", "book-seen-not", "or"), Instead.NOTHING),
    **dict.fromkeys(
        ("marked-all", "marked-any", "marked-none"), GivesWay((*_COMPARISONS, "marked", "marked-not"), Instead.NOTHING)
    ),
    **dict.fromkeys(("and-either", "or-else", "any-below"), GivesWay(("and", "or", "grouped", "if"), Instead.AVOIDED)),
    "mark-all": GivesWay((*_CHANGES, "mark", "unmark"), Instead.AVOIDED),
    "plus": GivesWay((*_CHANGES, *_COMPARISONS, "counter-add", "roll-plus"), Instead.AVOIDED),
    "given-for": GivesWay(("given", "argument"), Instead.AVOIDED),
    "routine-usual": GivesWay(("routine-takes", "routine-default"), Instead.AVOIDED),
    "flags": GivesWay(("record",), Instead.NOTHING),
    "clues-note": GivesWay(("clue-word",), Instead.NOTHING),
    "turn-to": GivesWay(("goto",), Instead.NOTHING),
    "rules-flags": GivesWay(("rules-psychic",), Instead.NOTHING),
    "rules-counters": GivesWay(("rules-psychic",), Instead.AVOIDED),
    "ending-win": GivesWay(("ending-final", "goal-last", "end"), Instead.NOTHING),
    "play-won": GivesWay(("play-over",), Instead.GENERAL),
    "rules-heroes-pencil": GivesWay(("rules-heroes", "rules-heroes-own", "book-rules-heroes-own"), Instead.NOTHING),
    **dict.fromkeys(
        ("party-exactly", "party-at-least", "party-at-most"), GivesWay(("party-size", *_COMPARISONS), Instead.NOTHING)
    ),
    "flag-value": GivesWay(_COMPARISONS, Instead.AVOIDED),
    "marked": GivesWay(_COMPARISONS, Instead.AVOIDED),
    "mark": GivesWay(_CHANGES, Instead.AVOIDED),
    "counter-double": GivesWay((*_CHANGES, "counter-add"), Instead.AVOIDED),
    "counter-take": GivesWay(_CHANGES, Instead.AVOIDED),
}


def giving_way(keys: Collection[str], replaced: Container[str]) -> dict[str, GivesWay]:
    """Those of the phrases that give way to the ones that a game has `replaced`."""
    found = {}
    for key in keys:
        entry = _TABLE.get(key) or _as_part_of_paragraph(key, keys)
        if entry and key not in replaced and any(general in replaced for general in entry.general):
            found[key] = entry
    return found


def _as_part_of_paragraph(key: str, keys: Container[str]) -> GivesWay | None:
    """A game's words for `rules-setup` are the whole paragraph, so `rules-setup-dice` gives way to them."""
    if not key.startswith("rules-") or key.endswith("-title") or key == "rules-returns-always":
        return None
    paragraph = "rules-returns-always" if key.startswith("rules-returns-always") else "-".join(key.split("-")[:2])
    return GivesWay((paragraph,), Instead.NOTHING) if paragraph != key and paragraph in keys else None
