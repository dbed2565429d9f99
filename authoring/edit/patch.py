"""Changes only the characters that spell a number, so that comments, quoting and line ends stay as they are."""

import re
from collections.abc import Iterator

from authoring.base.ids import canonical, is_number
from authoring.base.spans import LINE_END, Source, Span, Written
from authoring.edit.numbering import Plan
from authoring.language.conditions import series_of_verb
from authoring.language.game import Card, Game
from authoring.language.numbers import own_number
from authoring.language.reading.node import Node
from authoring.language.reading.yaml_tree import read_tree

Edit = tuple[Span, str]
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
    for span, text in (*_references(game, ids), *_numbers(numbers)):
        edits.setdefault(span.source, {})[span.start, span.end] = text
    texts = {}
    for source, changes in edits.items():
        pieces, done = [], 0
        for (start, end), text in sorted(changes.items()):
            pieces += [source.text[done:start], text]
            done = end
        texts[source] = "".join([*pieces, source.text[done:]])
    return texts


def _part(span: Span, start: int, end: int) -> Span:
    return Span(span.source, span.start + start, span.start + end)


def _value(span: Span) -> Span:
    """A scalar without its anchor and quotes."""
    found = re.fullmatch(r"""(?:&\S+\s+)?(["']?)(.*?)\1""", span.written, re.DOTALL)
    return _part(span, *found.span(2)) if found else span


def _references(game: Game, ids: NewIds) -> Iterator[Edit]:
    named = [("card", chapter.start) for chapter in game.chapters if chapter.start]
    texts = [text for text in (game.opening_text, *(chapter.goal for chapter in game.chapters)) if text]
    for card in game.everything:
        named += [
            (card.series, Written(card.id, card.span)),
            *(("card", link) for link in card.links()),
            *(("clue", draw) for draw in card.draws()),
        ]
        named += [("clue", clue) for clue in card.discards()]
        texts += card.texts()
        for span in (_anchored(condition.span) for condition in card.conditions()):
            for found in _IN_CONDITION.finditer(span.written):
                if new := ids.get((series_of_verb(found[1].lower()), canonical(found[2]))):
                    yield _part(span, *found.span(2)), new
    yield from ((_value(id.span), ids[series, id.value]) for series, id in named if (series, id.value) in ids)
    for span in (_anchored(text.span) for text in texts if "{" in text.value):
        # Inside double quotes each backslash of the text is written twice.
        width = 2 if span.written.endswith('"') and _value(span).end < span.end else 1
        for found in re.finditer(_IN_TEXT, span.written):
            if len(found[1]) // width % 2 == 0 and (new := ids.get((found[2], canonical(found[3])))):
                yield _part(span, *found.span(3)), new


def _anchored(span: Span) -> Span:
    """For an alias, the text that it repeats."""
    if not span.written.startswith("*"):
        return span
    extents = (extent for each in read_tree(span.source).extents.values() for extent in each.values())
    anchors = [
        extent
        for extent in extents
        if extent[2] < span.start
        and re.match(rf"&{re.escape(span.written[1:])}\s", span.source.text[extent[2] : extent[3]])
    ]
    return Span(span.source, *max(anchors)[2:4]) if anchors else span


def _numbers(numbers: dict[Card, str]) -> Iterator[Edit]:
    for source in dict.fromkeys(card.span.source for card in numbers):
        root = Node.root(read_tree(source))
        nodes = {node["id"].span: node for key in ("cards", "clues", "starter_kit") for node in root[key]}
        for card, number in numbers.items():
            if card.span.source is source:
                yield _number(nodes[card.span], number)


def _number(card: Node, number: str) -> Edit:
    if "number" in card:
        return _value(card["number"].span), number
    id, source = card["id"], card.span.source
    key = id.key_span.written.replace("id", "number")
    if card.span.written.endswith("}") and re.match(r"(&\S+\s+)?\{", card.span.written):
        return id.span._replace(start=id.span.end), f", {key}: {number}"
    after, any_end = LINE_END.search(source.text, id.span.end), LINE_END.search(source.text)
    at = after.start() if after else len(source.text)
    ending = (after or any_end or ["\n"])[0]
    return Span(source, at, at), f"{ending}{' ' * (id.key_span.column - 1)}{key}: {number}"
