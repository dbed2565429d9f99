"""Pieces that schemas are made of. An `errorMessage` is what a writer is told when its schema fails;
any second sentence is the fix.
"""

from collections.abc import Mapping, Sequence
from typing import Any

Schema = dict[str, Any]
MARKS = "Takes **bold**, *italic*, {card 12}, {clue 4} and {counter gold}."
OTHER_TOOLS: Schema = {"patternProperties": {"^(x-|\\$schema$)": {}}}
SECRET: Schema = {"description": "True prints its steps apart, as a numbered Secret.", "type": "boolean"}
_CONDITIONS = "Use has CLUE, drew CLUE, seen CARD, is HERO, with HERO, a flag or AMOUNT >= AMOUNT, with not, and, or."


def described(description: str, **keywords: Any) -> Schema:
    return {"description": description, **keywords} if description else keywords


def text(description: str = "") -> Schema:
    return described(description, type=["string", "number", "boolean"])


def prose(description: str) -> Schema:
    return text(f"{description} {MARKS}")


def story(description: str) -> Schema:
    return text(f"{description} {MARKS} A sentence may be conditional: {{if has 4}}…{{else}}…{{end}}.")


def own_words(what: str) -> Schema:
    figures = "{lose gold}, {gain gold}, {set gold}, {needs gold}, {dice}, {target}, {card 12} or a parameter's name"
    return text(f"Your own words for {what}, in place of Storydeck's. Take figures from the steps with {figures}.")


def condition(description: str) -> Schema:
    return text(f"{description} {_CONDITIONS}")


def name(description: str = "") -> Schema:
    return described(description, type=["string", "number"])


def amount(description: str = "") -> Schema:
    return name(description) | {"title": "amount"}


def file(description: str = "") -> Schema:
    return described(description, type="string", minLength=1)


def integer(description: str = "", **bounds: int) -> Schema:
    return described(description, type="integer", **bounds)


def boolean(description: str) -> Schema:
    return described(description, type="boolean")


def one_of(description: str, *words: str) -> Schema:
    return described(description, enum=list(words))


def defined(definition: str) -> Schema:
    return {"$ref": f"#/definitions/{definition}"}


def array(description: str, items: Schema, **bounds: int) -> Schema:
    return described(description, type="array", items=items, **bounds)


def steps(description: str) -> Schema:
    return array(description, defined("step"))


def mapping(description: str, values: Schema, **keywords: Any) -> Schema:
    """Keys that the author chooses."""
    return described(description, type="object", **keywords, additionalProperties=values)


def record(
    title: str,
    properties: Mapping[str, Schema],
    required: Sequence[str] = (),
    description: str = "",
    refusals: Sequence[Schema] = (),
) -> Schema:
    schema = described(description, title=title, type="object", properties=dict(properties))
    if required:
        schema["required"] = list(required)
    schema |= OTHER_TOOLS | {"additionalProperties": False}
    if refusals:
        schema["allOf"] = list(refusals)
    return schema


def either(description: str, type: str, then: Schema, otherwise: Schema, example: object) -> Schema:
    """One schema for a value of this type and one for any other, so that errors are about the one that was meant.

    An error about the other shows the `example`, which is of this type.
    """
    return described(description) | {"if": {"type": type}, "then": then, "else": otherwise, "examples": [example]}


def names(description: str) -> Schema:
    """One name, or a list of them."""
    return either(description, "array", {"items": name(), "minItems": 1}, name(), ["climbing", "strength"])


def having(*keys: str, **keywords: Any) -> Schema:
    return {"required": list(keys), **keywords}


def refusal(message: str, when: Schema) -> Schema:
    return {"if": {"type": "object", **when}, "then": {"not": {}, "errorMessage": message}}
