"""What can be edited of a card, and where each part of that is written."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypedDict

from authoring.base.spans import Span
from authoring.edit.removals import Key, children
from authoring.language.game import Card
from authoring.language.mentions import Prose
from authoring.language.parts import Option
from authoring.language.syntax.node import Node
from authoring.language.text import unwrapped

Keys = tuple[Key, ...]
"""The way from the top of a file to a value."""

# Neither can be an id.
NEW_CARD, BACK = "+", "<"


class OptionForm(TypedDict):
    """`to` is an id, NEW_CARD, BACK, or empty. The `note` tells it from others, and isn't edited."""

    text: str
    to: str
    note: str


class CardForm(TypedDict):
    """Each text has a paragraph on a line. `passages` are the texts in its steps. Options past its own are new."""

    title: str
    text: str
    passages: list[str]
    options: list[OptionForm]


class CardPlaces(NamedTuple):
    card: Keys
    title_key: str
    passages: list[Keys]
    options: list[Keys]


def _object(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}


_TEXT = {"type": "string", "pattern": "^[^\ud800-\udfff]*$"}
_FORM = _object(
    title=_TEXT,
    text=_TEXT,
    passages={"type": "array", "items": _TEXT},
    options={"type": "array", "items": _object(text=_TEXT, to=_TEXT, note=_TEXT), "maxItems": 1000},
)
_WHOLE = {"type": "integer"}
REQUEST_SCHEMA = {
    "anyOf": [
        _object(do={"const": "list"}),
        _object(do={"const": "open"}, card=_TEXT),
        _object(do={"const": "save"}, card=_TEXT, was=_FORM, now=_FORM),
        _object(do={"const": "propose"}, chapter=_TEXT),
        _object(do={"const": "add"}, chapter=_TEXT, id=_TEXT, now=_FORM),
        _object(do={"enum": ["undo", "redo"]}, number=_WHOLE),
    ]
}


def blank_form(text: str = "") -> CardForm:
    return CardForm(title="", text=text, passages=[], options=[])


def read_form(card: Card) -> tuple[CardForm, CardPlaces]:
    root = Node.read(card.span.source)
    lists = ((name, index) for name in ("cards", "clues", "starter_kit") for index, _ in enumerate(root[name]))
    keys = next(each for each in lists if node_at(root, each)["id"].span == card.span)
    node = node_at(root, keys)
    places: dict[Span, Keys] = {}
    for at, each in descendants(node, keys):
        places.setdefault(each.span, at)
    options = [part for part in card.parts if isinstance(part, Option)]
    mentions = (each for part in card.parts if not isinstance(part, Option) for each in part.mentions())
    passages = [each.text for each in mentions if isinstance(each, Prose) and each.text.value]
    title_key = "title" if card.series == "card" else "name"
    form = CardForm(
        title=unwrapped(node[title_key].string()),
        text=unwrapped(node["text"].string()),
        passages=[unwrapped(each.value) for each in passages],
        options=[_option_form(each) for each in options],
    )
    return form, CardPlaces(
        keys, title_key, [places[each.span] for each in passages], [places[each.span] for each in options]
    )


def node_at(node: Node, keys: Keys) -> Node:
    for key in keys:
        node = node[key]
    return node


def descendants(node: Node, keys: Keys = ()) -> Iterator[tuple[Keys, Node]]:
    """All values under a node, as they are read: what an alias stands for is there each time."""
    for key, child in children(node):
        yield (*keys, key), child
        yield from descendants(child, (*keys, key))


def _option_form(option: Option) -> OptionForm:
    notes = [{"choice": "", "return": "Story Return", "pick": "in its steps", "offer": "offer"}[option.kind]]
    if option.hidden:
        notes.append("hidden")
    if option.condition:
        notes.append(f"if: {unwrapped(option.condition.text)}")
    to = option.to.value if option.to else ""
    return OptionForm(
        text=unwrapped(option.text.value), to=BACK if option.back else to, note=" · ".join(filter(None, notes))
    )
