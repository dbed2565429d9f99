"""The schemas of cards, clues, options and steps."""

from itertools import combinations

from authoring.language.schemas import parts as s
from authoring.language.schemas.parts import Schema
from authoring.language.steps import by_precedence, registry

_GOAL = s.having("goal", properties={"goal": {"const": True}})
_DEATH_OR_CHOICES = s.refusal("A clue can have `choices` or `death`, not both", s.having("death", "choices"))
_OPTION = {
    "text": s.prose("The option as the player reads it."),
    "to": s.name("The story card that play leaves for."),
    "if": s.condition("The option is open only when this holds; `otherwise` opens it when no other is open."),
    "steps": s.steps("Done before leaving. They are printed beside the option."),
}


def _shared(series: str) -> dict[str, Schema]:
    return {
        "id": s.name(f"A whole number or a word, unique among the game's {series}."),
        "number": s.integer("The number to print it under, when its id is a word.", minimum=0),
        "art": s.file("A picture (SVG, PNG, JPEG, GIF or WebP) inside the game's folder."),
        "steps": s.steps("Done in order, after the text."),
        "ignore": s.array("Names of rules not to report here.", {"type": "string"}),
        "choices": s.array("The player takes one that is open.", s.defined("option")),
        "death": s.described("The player dies and goes back. No other way out is allowed.", allOf=[s.defined("death")]),
    }


def card() -> Schema:
    returns = "Story Returns: ways back to an earlier card, after which no reward is given twice."
    own = {
        "title": s.text("The card's heading."),
        "text": s.prose("The story."),
        "returns": s.array(returns, s.defined("return")),
        "goal": s.boolean("True lets the player finish the chapter here."),
        "ending": s.name("The name of the ending that the player may finish the game with here."),
    }
    ways_out = [s.having("choices"), s.having("returns"), s.having("ending"), _GOAL]
    refusals = [
        s.refusal("A card with `death` can have no other way out", s.having("death", anyOf=ways_out)),
        s.refusal("A card can be a `goal` or an `ending`, not both", s.having("ending", allOf=[_GOAL])),
    ]
    return s.record("card", _shared("story cards") | own, ["id", "text"], refusals=refusals)


def _clue_keys(kind: Schema) -> dict[str, Schema]:
    booster = {
        "type": s.name("The type of challenge that it helps in."),
        "bonus": s.integer("What it adds to the roll."),
    }
    return _shared("clues") | {
        "kind": kind,
        "name": s.text("What the clue is called."),
        "text": s.prose("What the clue says."),
        "booster": s.record(
            "booster",
            booster,
            list(booster),
            "Lets the player put this item up in a challenge. A roll of 1 discards it.",
        ),
        "use": s.array("What happens when the player uses this item up.", _use_step()),
    }


def _use_step() -> Schema:
    keys = ("danger", "psychic", "add", "set")
    two = {"anyOf": [s.having(*pair) for pair in combinations(keys, 2)]}
    step = s.record("`use` step", {key: registry()[key].form.value for key in keys})
    return step | s.refusal("A step does one thing: start a new `-` for each", two)


def clue() -> Schema:
    kind = s.one_of("An item or a premonition is kept; a story clue is discarded.", "item", "premonition", "story")
    no_item = {"kind": {"enum": ["premonition", "story"]}}
    refusals = [
        _DEATH_OR_CHOICES,
        s.refusal("A clue needs `text` or `art`", {"not": {"anyOf": [s.having("text"), s.having("art")]}}),
        s.refusal(
            "Only a clue of `kind: item` can have `booster` or `use`",
            s.having("kind", properties=no_item, anyOf=[s.having("booster"), s.having("use")]),
        ),
    ]
    return s.record("clue", _clue_keys(kind), ["id", "kind", "name"], refusals=refusals)


def starter_item() -> Schema:
    keys = _clue_keys(s.one_of("Always item.", "item"))
    return s.record("starter kit item", keys, ["id", "name"], refusals=[_DEATH_OR_CHOICES])


def story_return() -> Schema:
    return s.record("Story Return", _OPTION, ["text", "to"])


def step_definitions() -> dict[str, Schema]:
    """`step` picks one form by its key, so that errors are about that form alone."""
    forms = [each.form for each in registry().values()]
    step = s.record("step", {form.key: s.described(form.value["description"]) for form in forms})
    step |= {"not": {}, "errorMessage": "This step doesn't say what to do"}
    for key in reversed(by_precedence()):
        step = {"if": {"type": "object", **s.having(key)}, "then": s.defined(f"{key}-step"), "else": step}
    death = {
        "psychic": s.integer("Moves the psychic mover, usually down."),
        "to": s.name("The story card to go back to. Left out, it is the card that was left last."),
    }
    return {
        "step": step,
        **{
            f"{form.key}-step": s.record(f"`{form.key}` step", {form.key: form.value, **form.others}, form.required)
            for form in forms
        },
        "option": s.record("option", _OPTION, ["text"]),
        "death": s.record("death", death),
    }
