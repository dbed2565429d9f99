"""Cards, clues and their steps, from a file's values."""

from authoring.base.ids import canonical
from authoring.base.spans import Written
from authoring.language.conditions import Condition, ConditionError, parse_condition
from authoring.language.findings import Finding
from authoring.language.game import Booster, Card, Death
from authoring.language.reading.node import Node
from authoring.language.steps import (
    Challenge,
    ChangeCounters,
    Discard,
    Draw,
    Goto,
    If,
    May,
    MoveTrack,
    Option,
    Pick,
    Say,
    Step,
)

_ACTIONS = (
    "challenge",
    "may",
    "pick",
    "danger",
    "psychic",
    "add",
    "set",
    "draw",
    "discard",
    "goto",
    "say",
    "rule",
    "if",
)
_STEPS_WITH_AN_ID: dict[str, type[Draw | Discard | Goto]] = {"draw": Draw, "discard": Discard, "goto": Goto}


def read_card(node: Node, chapter: int, kind: str) -> Card | None:
    """None where there is no id to know it by."""
    id = node["id"].id()
    if id is None:
        return None
    card = Card(
        id.value, id.span, kind, chapter, node["title" if kind == "card" else "name"].text(), node["text"].text()
    )
    keys = node.value
    if "steps" in keys:
        card.steps = _steps(node["steps"])
    if "choices" in keys:
        card.choices = _options(node["choices"], "choice")
    if "returns" in keys:
        card.returns = _options(node["returns"], "return")
    if "death" in keys:
        death = node["death"]
        card.death = Death(death.key_span, death["psychic"].integer(), death["to"].id())
    if "booster" in keys and (booster_type := _name(node["booster"]["type"])):
        card.booster = Booster(booster_type, node["booster"]["bonus"].integer())
    if "use" in keys:
        card.use = _steps(node["use"])
    if "number" in keys:
        card.number = node["number"].integer()
    if "ignore" in keys:
        card.ignore = node["ignore"].texts()
    card.art = node["art"].text() if "art" in keys else None
    card.ending = node["ending"].text() if "ending" in keys else None
    card.goal = keys.get("goal") is True
    return card


def _name(node: Node) -> Written | None:
    written = node.text()
    return written and Written(canonical(written.value), written.span)


def _text(node: Node) -> Written:
    return node.text() or Written("", node.span)


def _condition(node: Node, allow_otherwise: bool = False) -> Condition | None:
    written = node.text()
    if written is None:
        return None
    try:
        condition = parse_condition(written.value, written.span)
    except ConditionError as error:
        node.tree.findings.append(Finding(error.rule, str(error), error.span, error.fix))
        return None
    if condition.expression is None and not allow_otherwise:
        node.report("bad-condition", "Only an option can have `if: otherwise`", "In a step, use `else:`.")
    return condition


def _options(node: Node, kind: str) -> list[Option]:
    return [
        Option(
            item.span,
            kind,
            number,
            _text(item["text"]),
            item["to"].id(),
            _condition(item["if"], allow_otherwise=True) if "if" in item else None,
            _steps(item["steps"]) if "steps" in item else [],
        )
        for number, item in enumerate(node, 1)
    ]


def _steps(node: Node) -> list[Step]:
    return [step for item in node if (step := _step(item))]


def _step(node: Node) -> Step | None:
    action = next((action for action in _ACTIONS if action in node), None)
    if action is None:
        return None
    value = node[action]
    span = value.key_span._replace(end=value.extent[3] if value.extent[4] else value.extent[1])
    if action in ("danger", "psychic"):
        return MoveTrack(span, action, value.integer())
    if action in ("add", "set"):
        amounts = [(Written(canonical(name.value), name.span), amount.integer()) for name, amount in value.entries()]
        return ChangeCounters(span, action, amounts)
    if action in _STEPS_WITH_AN_ID:
        target = value.id()
        return target and _STEPS_WITH_AN_ID[action](span, target)
    if action in ("say", "rule"):
        return Say(span, _text(value), action == "rule")
    if action == "may":
        return May(span, _text(value), _steps(node["then"]))
    if action == "pick":
        return Pick(span, _options(value, "pick"))
    if action == "if":
        condition = _condition(value) or Condition(None, value.string(), value.span)
        return If(span, condition, _steps(node["then"]), _steps(node["else"]))
    bonus = node["bonus"]
    return Challenge(
        span,
        _name(value) or Written("", value.span),
        _text(node["text"]),
        _steps(node["win"]),
        _steps(node["lose"]),
        node["optional"].value is True,
        node["retry"].string() or None,
        bonus["add"].integer(),
        _condition(bonus["if"]),
    )
