"""Changes only the characters that spell a number, so that comments, quoting and line ends stay as they are."""

import re
from collections.abc import Iterator

from authoring.model.conditions import series_of_verb
from authoring.model.game import Card, Game
from authoring.model.ids import canonical, is_number
from authoring.model.numbers import own_number
from authoring.model.place import LINE_END, Place, Source, Written
from authoring.reading.node import Node
from authoring.reading.yaml_tree import read_tree
from authoring.renumbering.plan import Plan

Edit = tuple[Place, str]
NewIds = dict[tuple[str, str], str]
_IN_CONDITION = re.compile(r"(?i)(?<![\w-])(has|drew|seen)\s+([0-9]+)(?![\w-])")
_IN_TEXT = r"(\\*)\{\s*(card|clue)\s+([0-9]+)\s*\}"


def new_ids(plan: Plan) -> NewIds:
    """A card whose id is its number gets a new id. Any other keeps its id and gets a `number`."""
    return {
        (card.series, card.id): number for card, number in plan.items() if is_number(card.id) and card.number is None
    }


def patched(game: Game, plan: Plan) -> dict[Source, str]:
    ids = {key: new for key, new in new_ids(plan).items() if new != key[1]}
    numbers = {
        card: number
        for card, number in plan.items()
        if (card.series, card.id) not in ids and own_number(card) != number
    }
    edits: dict[Source, dict[tuple[int, int], str]] = {}
    for place, text in (*_references(game, ids), *_numbers(numbers)):
        edits.setdefault(place.source, {})[place.start, place.end] = text
    texts = {}
    for source, changes in edits.items():
        pieces, done = [], 0
        for (start, end), text in sorted(changes.items()):
            pieces += [source.text[done:start], text]
            done = end
        texts[source] = "".join([*pieces, source.text[done:]])
    return texts


def _part(place: Place, start: int, end: int) -> Place:
    return Place(place.source, place.start + start, place.start + end)


def _value(place: Place) -> Place:
    """A scalar without its anchor and quotes."""
    found = re.fullmatch(r"""(?:&\S+\s+)?(["']?)(.*?)\1""", place.written, re.DOTALL)
    return _part(place, *found.span(2)) if found else place


def _references(game: Game, ids: NewIds) -> Iterator[Edit]:
    named = [("card", chapter.start) for chapter in game.chapters if chapter.start]
    texts = [text for text in (game.opening_text, *(chapter.goal for chapter in game.chapters)) if text]
    for card in game.everything:
        named += [
            (card.series, Written(card.id, card.place)),
            *(("card", link) for link in card.links()),
            *(("clue", draw) for draw in card.draws()),
        ]
        named += [("clue", clue) for clue in card.discards()]
        texts += card.texts()
        for place in (_anchored(condition.place) for condition in card.conditions()):
            for found in _IN_CONDITION.finditer(place.written):
                if new := ids.get((series_of_verb(found[1].lower()), canonical(found[2]))):
                    yield _part(place, *found.span(2)), new
    yield from ((_value(id.place), ids[series, id.value]) for series, id in named if (series, id.value) in ids)
    for place in (_anchored(text.place) for text in texts if "{" in text.value):
        # Inside double quotes each backslash of the text is written twice.
        width = 2 if place.written.endswith('"') and _value(place).end < place.end else 1
        for found in re.finditer(_IN_TEXT, place.written):
            if len(found[1]) // width % 2 == 0 and (new := ids.get((found[2], canonical(found[3])))):
                yield _part(place, *found.span(3)), new


def _anchored(place: Place) -> Place:
    """For an alias, the text that it repeats."""
    if not place.written.startswith("*"):
        return place
    spans = (span for each in read_tree(place.source).spans.values() for span in each.values())
    anchors = [
        span
        for span in spans
        if span[2] < place.start
        and re.match(rf"&{re.escape(place.written[1:])}\s", place.source.text[span[2] : span[3]])
    ]
    return Place(place.source, *max(anchors)[2:4]) if anchors else place


def _numbers(numbers: dict[Card, str]) -> Iterator[Edit]:
    for source in dict.fromkeys(card.place.source for card in numbers):
        root = Node.root(read_tree(source))
        nodes = {node["id"].place: node for key in ("cards", "clues", "starter_kit") for node in root[key]}
        for card, number in numbers.items():
            if card.place.source is source:
                yield _number(nodes[card.place], number)


def _number(card: Node, number: str) -> Edit:
    if "number" in card:
        return _value(card["number"].place), number
    id, source = card["id"], card.place.source
    key = id.key_place.written.replace("id", "number")
    if card.place.written.endswith("}") and re.match(r"(&\S+\s+)?\{", card.place.written):
        return id.place._replace(start=id.place.end), f", {key}: {number}"
    after, any_end = LINE_END.search(source.text, id.place.end), LINE_END.search(source.text)
    at = after.start() if after else len(source.text)
    ending = (after or any_end or ["\n"])[0]
    return Place(source, at, at), f"{ending}{' ' * (id.key_place.column - 1)}{key}: {number}"
