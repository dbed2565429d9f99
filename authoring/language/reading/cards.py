"""Cards, clues and their steps, from a file's values."""

from authoring.language.game import Booster, Card, CardKind, Death
from authoring.language.reading.node import Node
from authoring.language.reading.steps import StepReader


def read_card(node: Node, chapter: int, kind: CardKind, reader: StepReader) -> Card | None:
    """None where there is no id to know it by."""
    id = node["id"].id()
    if id is None:
        return None
    card = Card(
        id.value, id.span, kind, chapter, node["title" if kind == "card" else "name"].text(), node["text"].text()
    )
    keys = node.value
    if "steps" in keys:
        card.steps = reader.steps(node["steps"])
    if "choices" in keys:
        card.choices = reader.options(node["choices"], "choice")
    if "returns" in keys:
        card.returns = reader.options(node["returns"], "return")
    if "death" in keys:
        death = node["death"]
        card.death = Death(death.key_span, death["psychic"].integer(), death["to"].id())
    if "booster" in keys and (booster_type := reader.name(node["booster"]["type"])):
        card.booster = Booster(booster_type, node["booster"]["bonus"].integer())
    if "use" in keys:
        card.use = reader.steps(node["use"])
    if "number" in keys:
        card.number = node["number"].integer()
    if "ignore" in keys:
        card.ignore = node["ignore"].texts()
    card.art = node["art"].text() if "art" in keys else None
    card.ending = node["ending"].text() if "ending" in keys else None
    card.goal = keys.get("goal") is True
    return card
