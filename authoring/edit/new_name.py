"""Which name a user means, and whether it may be given another."""

import re
from typing import assert_never

from authoring.base.errors import StorydeckError
from authoring.base.ids import canonical, is_id, is_number
from authoring.base.words import brief, capital, did_you_mean, listed
from authoring.language.conditions import RESERVED
from authoring.language.game import Card, Game, titled
from authoring.language.index import Index, Name
from authoring.language.lookup import by_number
from authoring.language.mentions import Namespace
from authoring.language.numbers import settled_number

_KINDS: dict[str, Namespace] = {
    "card": "card",
    "clue": "clue",
    "counter": "counter",
    "flag": "counter",
    "tag": "tag",
    "routine": "routine",
    "hero": "hero",
    "deck": "deck",
}
_NOT_TEXT_TO_YAML = re.compile(r"true|True|TRUE|false|False|FALSE|null|Null|NULL")


def split_kind(written: str) -> tuple[Namespace | None, str]:
    """`clue:4`, `clue 4` or a bare `4`."""
    found = re.fullmatch(r"([^\s:]+)[\s:]+(\S+)", written.strip())
    if found and found[1].lower() in _KINDS:
        return _KINDS[found[1].lower()], canonical(found[2])
    return None, canonical(written.strip())


def names_of(game: Game) -> list[Name]:
    defined: dict[Namespace, list[str]] = {
        "card": [*game.cards],
        "clue": [*game.clues],
        "counter": [*game.counters],
        "tag": [*game.tags, *(tag.value for clue in game.clues.values() for tag in clue.tags)],
        "routine": [*game.routines],
        "hero": [*game.heroes],
        "deck": [*game.decks],
    }
    return list(dict.fromkeys(Name(namespace, id) for namespace, ids in defined.items() for id in ids))


def find_name(game: Game, written: str) -> Name:
    """A bare name or printed number is a story card's if there is one, and else whatever alone has it."""
    namespace, id = split_kind(written)
    names = [name for name in names_of(game) if namespace in (None, name.namespace)]
    found = [name for name in names if name.id == id]
    for series in ("clue", "card"):
        card = by_number(game, series).get(id) if namespace in (None, series) else None
        if card and (series == "card" or not found):
            found = [Name(series, card.id)]
    if len(found) == 1 or (found and found[0].namespace == "card"):
        return found[0]
    if found:
        choices = listed([f"`{kind_of(game, name)}:{id}`" for name in found], "or")
        raise StorydeckError(f"More than one thing is called `{brief(id)}`. Write {choices}.")
    examples = "`14`, `clue:4`, `counter:gold`, `flag:oath`, `tag:blade`, `routine:fight`, `hero:ada` or `deck:river`"
    kinds = f"Write a name as {examples}."
    hint = did_you_mean(id, (name.id for name in names), "" if is_id(id) else kinds)
    what = {None: listed(list(_KINDS), "or", most=len(_KINDS)), "counter": "counter or flag"}.get(namespace, namespace)
    raise StorydeckError(f"The game has no {what} `{brief(id)}`. {hint}".strip())


def kind_of(game: Game, name: Name) -> str:
    counter = game.counters.get(name.id) if name.namespace == "counter" else None
    return "flag" if counter and counter.is_flag else name.namespace


def described(game: Game, name: Name) -> str:
    """`card 14`, or ``the flag `oath` ``."""
    if name.namespace in ("card", "clue"):
        return f"{name.namespace} {brief(name.id)}"
    return f"the {kind_of(game, name)} `{brief(name.id)}`"


def card_of(game: Game, name: Name) -> Card | None:
    return game.series(name.namespace).get(name.id) if name.namespace in ("card", "clue") else None


def require_free(index: Index, name: Name, new: str) -> None:
    """Raises StorydeckError unless `name` can be called `new`."""
    if problem := _unfit(index.game, name, new) or _taken(index, name, new):
        raise StorydeckError(problem)


def _unfit(game: Game, name: Name, new: str) -> str | None:
    if name.namespace == "challenge type":
        return "A challenge type can't be renamed in this way: its icon and its wording go by its name."
    if name not in names_of(game):
        return f"The game doesn't have {described(game, name)}, so it can't be renamed."
    if name == Name("tag", "item"):
        return "Every item has the tag `item`, so it can't be renamed."
    refusal = f"A {kind_of(game, name)} can't be called `{brief(new)}`"
    if not is_id(new) or new.startswith("-"):
        return f"{refusal}. Use letters, digits, `-` and `_`, with no `-` in front."
    if _NOT_TEXT_TO_YAML.fullmatch(new):
        return f"{refusal}: YAML doesn't read that as a name."
    if name.namespace in ("card", "clue"):
        return None
    if new.startswith("x-"):
        return f"{refusal}: keys that start with `x-` are kept for other tools."
    if name.namespace != "routine" and new.lower() in RESERVED:
        return f"{refusal}: conditions use that word."
    if name.namespace == "counter" and re.fullmatch(r"([0-9]*[dD])?[0-9]+", new):
        return f"{refusal}: it would read as {'a number' if is_number(new) else 'dice'}."
    return None


def _taken(index: Index, name: Name, new: str) -> str | None:
    game = index.game
    match name.namespace:
        case "card" | "clue":
            for other in (each for each in game.series(name.namespace).values() if each.id != name.id):
                if other.id == new:
                    return f"There is already a {titled(other)}, at {other.span}."
                if settled_number(game, other) == new:
                    return f"{capital(titled(other))}, at {other.span}, is already printed as number {new}."
        case "counter":
            for counter in game.counters.values():
                if counter.name != name.id and counter.name.casefold() == new.casefold():
                    kind = kind_of(game, Name("counter", counter.name))
                    return f"There is already a {kind} `{brief(counter.name)}`, at {counter.span}."
            for routine in game.routines.values():
                for takes in routine.takes.values():
                    if takes.name.value.casefold() == new.casefold():
                        return f"{capital(str(routine))} has a parameter `{brief(new)}`, at {takes.name.span}."
        case "tag" | "routine" | "challenge type" | "hero" | "deck":
            taken = Name(name.namespace, new)
            if taken != name and taken in names_of(game):
                span = next(index.spans_of(taken), None)
                return f"There is already a {name.namespace} `{brief(new)}`{f', at {span}' if span else ''}."
        case _:
            assert_never(name.namespace)
    return None
