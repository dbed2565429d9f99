"""Changes only the characters that spell a number, so that comments, quoting and line ends stay as they are."""

import re
from collections.abc import Iterator, Mapping

from authoring.base.edits import Edit
from authoring.base.ids import is_number
from authoring.base.spans import LINE_END, Span, Written
from authoring.edit.numbering import Plan
from authoring.language.game import Card
from authoring.language.index import Index, Name
from authoring.language.numbers import own_number
from authoring.language.reading.node import Node
from authoring.language.reading.yaml_tree import read_tree

NewIds = dict[Name, str]


def new_ids(plan: Plan) -> NewIds:
    """A card whose id is its number gets a new id. Any other keeps its id and gets a `number`."""
    return {
        Name(card.series, card.id): number
        for card, number in plan.items()
        if is_number(card.id) and card.number is None
    }


def edits_for(index: Index, plan: Plan) -> list[Edit]:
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
        root = Node.root(read_tree(source))
        nodes = {node["id"].span: node for key in ("cards", "clues", "starter_kit") for node in root[key]}
        for card, number in numbers.items():
            if card.span.source is source:
                yield _no_number(nodes[card.span]) if number is None else _number(nodes[card.span], number)


def _number(card: Node, number: str) -> Edit:
    if "number" in card:
        return Edit(Written(number, card["number"].span).bare, number)
    id, source = card["id"], card.span.source
    key = id.key_span.written.replace("id", "number")
    if _is_flow(card):
        return Edit(id.span._replace(start=id.span.end), f", {key}: {number}")
    after, any_end = LINE_END.search(source.text, id.span.end), LINE_END.search(source.text)
    at = after.start() if after else len(source.text)
    ending = (after or any_end or ["\n"])[0]
    return Edit(Span(source, at, at), f"{ending}{' ' * (id.key_span.column - 1)}{key}: {number}")


def _no_number(card: Node) -> Edit:
    """A comment on its line stays."""
    entry = card["number"].key_span._replace(end=card["number"].span.end)
    before, after = entry.source.text[: entry.start], entry.source.text[entry.end :]
    indented = before.rstrip(" \t")
    if _is_flow(card):
        if following := re.match(r"\s*,\s*", after):
            return Edit(entry._replace(end=entry.end + following.end()), "")
        return Edit(entry._replace(start=len(before.rstrip().removesuffix(","))), "")
    if indented.endswith(("\n", "\r")) and (rest := re.match(r"[ \t]*(?=[\r\n]|\Z)", after)):
        line_start = len(indented.removesuffix("\n").removesuffix("\r"))
        return Edit(Span(entry.source, line_start, entry.end + rest.end()), "")
    return Edit(entry._replace(end=entry.end + len(after) - len(after.lstrip())), "")


def _is_flow(card: Node) -> bool:
    return card.span.written.endswith("}") and bool(re.match(r"(&\S+\s+)?\{", card.span.written))
