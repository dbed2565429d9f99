"""Heroes, the size of the party, decks and combinations."""

from math import comb

from authoring.base import limits
from authoring.base.ids import canonical, is_id
from authoring.base.spans import Written
from authoring.base.words import brief
from authoring.language.conditions import RESERVED
from authoring.language.pieces import Combination, Deck, Hero
from authoring.language.syntax.node import Node


def _entries(node: Node, what: str, most: int) -> list[tuple[Written, Node]]:
    """By their ids, which conditions and moves must be able to name."""
    entries = [(Written(canonical(key.value), key.bare), entry) for key, entry in node.entries()]
    if len(entries) > most:
        node.report("limit", f"A game can have at most {most} of these", "Remove some.", node.key_span)
        return []
    for id, _ in entries:
        if not is_id(id.value) or id.value.startswith("-") or id.value.lower() in RESERVED:
            fix = "Use a word of letters, digits, `-` and `_` that conditions don't use. `name` is what players see."
            node.report("schema", f"A {what} can't be called `{brief(id.value)}`", fix, id.span)
    return entries


def read_heroes(node: Node) -> dict[str, Hero]:
    heroes = {}
    for id, entry in _entries(node, "hero", limits.HEROES):
        start = [(Written(canonical(key.value), key.span), value.integer()) for key, value in entry["start"].entries()]
        title = entry["name"].text() or id
        heroes[id.value] = Hero(id.value, id.span, title, entry["text"].text(), entry["art"].text(), start)
    return heroes


def read_party_sizes(node: Node, heroes: int) -> range:
    if not heroes:
        if node:
            node.report("schema", "A `party` needs `heroes`", "List them in game.yaml, or remove this.", node.key_span)
        return range(0)
    least, most = node["min"].integer(1), min(node["max"].integer(heroes), heroes)
    if least > most:
        message = f"A party can't have {least} heroes or more: there can be only {most}"
        node["min"].report("schema", message, "Lower `min`, or add heroes.")
    sizes = range(max(least, 1), most + 1)
    if sum(comb(heroes, size) for size in sizes) > limits.PARTIES:
        message = f"These heroes can form more than {limits.PARTIES:,} different parties"
        node.report("limit", message, "Give `party` a smaller `max`, as in `party: {max: 4}`.")
    return sizes


def read_decks(node: Node, chapter: int) -> list[Deck]:
    return [
        Deck(id.value, id.span, chapter, entry["name"].text() or id, entry["reshuffle"].value is True)
        for id, entry in _entries(node, "deck", limits.DECKS)
    ]


def read_combinations(node: Node) -> list[Combination]:
    items = list(node)
    if len(items) > limits.COMBINATIONS:
        message = f"A chapter can have at most {limits.COMBINATIONS} combinations"
        node.report("limit", message, "Split the chapter.", node.key_span)
        return []
    by_pair: dict[frozenset[str], Combination] = {}
    for item in items:
        of, keep, makes = _ids(item["of"]), _ids(item["keep"]), item["makes"].id()
        if len(of) != 2 or makes is None:
            continue
        pair = frozenset(each.value for each in of)
        for stray in (each for each in keep if each.value not in pair):
            message = f"Clue {brief(stray.value)} isn't one of the two that are combined"
            item.report("schema", message, "`keep` lists those of the two that aren't used up.", stray.span)
        if len(pair) == 1:
            item["of"].report("schema", "A combination is of two different clues", "Name another for one of them.")
        elif pair in by_pair:
            message = f"These two clues are combined already, at {by_pair[pair].span}"
            item["of"].report("duplicate-id", message, "Their numbers have one sum, so they can make only one clue.")
        else:
            by_pair[pair] = Combination(item.span, (of[0], of[1]), makes, keep)
    return list(by_pair.values())


def _ids(node: Node) -> list[Written]:
    return [id for item in node if (id := item.id())]
