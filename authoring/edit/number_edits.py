"""Changes only the characters that spell a number, so that comments, quoting and line ends stay as they are."""

import re
from collections.abc import Iterator, Mapping

from authoring.base.edits import Edit
from authoring.base.ids import is_number
from authoring.base.spans import Span, Written
from authoring.edit.additions import card_nodes, is_flow, with_key
from authoring.edit.numbering import Plan
from authoring.language.game import Card
from authoring.language.index import Index, Name
from authoring.language.numbers import own_number
from authoring.language.syntax.node import Node

NewIds = dict[Name, str]


def new_ids(plan: Plan) -> NewIds:
    """A card whose id is its number gets a new id. Any other keeps its id and gets a `number`."""
    return {
        Name(card.series, card.id): number
        for card, number in plan.items()
        if is_number(card.id) and card.number is None
    }


def edits_for(index: Index, plan: Plan) -> list[Edit]:
    """The edits that give each card the number that the plan has for it."""
    ids = {key: new for key, new in new_ids(plan).items() if new != key.id}
    numbers = {
        card: number
        for card, number in plan.items()
        if Name(card.series, card.id) not in ids and own_number(card) != number
    }
    renamed = (Edit(span, new) for name, new in ids.items() for span in index.spans_of(name))
    return list(dict.fromkeys([*renamed, *number_edits(numbers)]))


def number_edits(numbers: Mapping[Card, str | None]) -> Iterator[Edit]:
    """Gives each card this `number`. None takes away the one that it has."""
    for source in dict.fromkeys(card.span.source for card in numbers):
        nodes = card_nodes(source)
        for card, number in numbers.items():
            if card.span.source is source:
                yield _no_number(nodes[card.span]) if number is None else _number(nodes[card.span], number)


def _number(card: Node, number: str) -> Edit:
    if "number" in card:
        return Edit(Written(number, card["number"].span).bare, number)
    return with_key(card, "id", "number", number)


def _no_number(card: Node) -> Edit:
    """Removes the key with its comma, or with its line if nothing else is on that. A comment stays."""
    entry = card["number"].key_span._replace(end=card["number"].span.end)
    before, after = entry.source.text[: entry.start], entry.source.text[entry.end :]
    indented = before.rstrip(" \t")
    if is_flow(card):
        if following := re.match(r"\s*,\s*", after):
            return Edit(entry._replace(end=entry.end + following.end()), "")
        return Edit(entry._replace(start=len(before.rstrip().removesuffix(","))), "")
    if indented.endswith(("\n", "\r")) and (rest := re.match(r"[ \t]*(?=[\r\n]|\Z)", after)):
        line_start = len(indented.removesuffix("\n").removesuffix("\r"))
        return Edit(Span(entry.source, line_start, entry.end + rest.end()), "")
    return Edit(entry._replace(end=entry.end + len(after) - len(after.lstrip())), "")
