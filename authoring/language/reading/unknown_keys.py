"""Findings for the keys that a schema doesn't know, with what was probably meant, and whether that is certain."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from authoring.base.edits import Edit
from authoring.base.ids import is_id
from authoring.base.spans import Written
from authoring.base.words import brief, closest, listed_as_code
from authoring.language.findings import Finding
from authoring.language.reading.schema_files import parts_of, schema_named
from authoring.language.respelling import one_slip_from, respelling
from authoring.language.syntax.node import Node
from authoring.language.syntax.yaml_errors import curly_quotes_advice

_SYNONYMS = {
    "goto": "to",
    "target": "to",
    "next": "to",
    "to": "goto",
    "options": "choices",
    "name": "title",
    "title": "name",
    "condition": "if",
    "image": "art",
    "colors": "colours",
    "description": "text",
    "success": "win",
    "pass": "win",
    "fail": "lose",
    "failure": "lose",
}
_WAYS_ON = ("next", "to", "goto")
_TAKING_AWAY = ("lose", "spend", "pay", "subtract")


def unknown_keys(node: Node, part: Any, counters: Collection[str], meant: set[str]) -> Iterator[Finding]:
    """`part` is the mapping's schema, and `counters` are casefolded. Each key that is guessed is added to `meant`."""
    title = part["title"]
    known = [key for key in part["properties"] if key != "$schema"]
    unknown = [(key, child) for key, child in node.entries() if key.value not in known]
    # With its first word misspelt, a step's other keys aren't wrong.
    actions = (closest(key.value, known) for key, _ in unknown if key.value.casefold() not in counters)
    if title == "step" and (action := next(filter(None, actions), None)):
        unknown = [(key, child) for key, child in unknown if key.value not in _keys_of_step(action)]
    free = [each for each in known if each not in node]
    for key, child in unknown[:20]:
        synonym = _SYNONYMS.get(key.value)
        guess = synonym if synonym in free else closest(key.value, free)
        is_counter = key.value.casefold() in counters
        finding = Finding("schema", f"This {title} can't have `{brief(key.value)}`", key.span)
        if key.value == "<<":
            finding.fix = "YAML 1.2 has no merge keys. Write the keys out."
        elif not child and child.scalar == "" and node.span.written.startswith("{"):
            finding.message = f"The comma before `{brief(key.value)}` ends the text, so YAML takes the rest for a key"
            line = key.span.source.line_text(key.span.line)
            finding.fix = curly_quotes_advice(line) or "Put the whole text in quotes."
        elif is_counter and title == "step":
            finding.fix = f"`{brief(key.value)}` is one of the game's counters or flags. {_how_to_change(key, child)}"
            finding.edits = _as_add_step(key, child) if len(node.value) == 1 else []
        elif place := _right_place(title, key.value, child, counters):
            finding.fix = place
        elif guess:
            meant.add(guess)
            finding.fix, finding.edits = f"Did you mean `{guess}`?", respelling(key, guess)
            finding.edits_are_safe = not is_counter and _is_certain(key.value, guess, node, part)
            if title == "step" and type(child.value) is int and not finding.edits_are_safe:
                finding.notes = [f"If `{brief(key.value)}` is a counter, declare it. {_how_to_change(key, child)}"]
        elif title == "`do` step" and isinstance(child.value, int) and key.value not in ("danger", "psychic"):
            finding.fix = f"A parameter goes under `with`, as in `with: {{{brief(key.value)}: {child.string()}}}`."
        elif title.endswith("` step") and _keys_of_step(key.value):
            finding.message = f"This {title} can't also have `{key.value}`"
            finding.fix = (
                f"A step does one thing. Give `{key.value}` a `-` of its own, or put it under `steps` or `then`."
            )
        else:
            finding.fix = f"It can have {listed_as_code(known, most=20)}."
        yield finding


def _right_place(title: str, key: str, value: Node, counters: Collection[str]) -> str | None:
    """Where it goes, if a key asks for something that the format has in another place."""
    written = brief(value.string("1"))
    if title == "hero" and (key.casefold() in counters or type(value.value) is int):
        return f"A hero's own numbers go under `start`, as in `start: {{{brief(key)}: {written}}}`."
    if title == "deck" and key in ("cards", "clues"):
        return "A deck's cards are clues. List them under `clues`, each with this deck's id as its `deck`."
    if title == "card" and key in _WAYS_ON and is_id(value.string()):
        return f"A way on is a choice, as in `choices: [{{text: Go on, to: {written}}}]`."
    if title == "step" and key in _TAKING_AWAY:
        for name, amount in value.entries():
            entry = f"{brief(name.value)}: -{brief(amount.string('1').lstrip('-'))}"
            return f"To lower a counter, write `add: {{{entry}}}`."
    if title == "game":
        for owner in ("print", "rules"):
            if key in schema_named("game")["properties"][owner]["properties"]:
                return f"It goes under `{owner}`, as in `{owner}: {{{key}: {brief(value.string('…'))}}}`."
    return None


def _keys_of_step(action: str) -> Collection[str]:
    """Empty if no step starts with that word."""
    form = schema_named("chapter")["definitions"].get(f"{action}-step")
    return form["properties"] if form else ()


def _how_to_change(counter: Written, amount: Node) -> str:
    name = brief(counter.value)
    if isinstance(amount.value, bool):
        return f"To change it, write `{'mark' if amount.value else 'unmark'}: {name}`."
    entry = f"{{{name}: {brief(amount.string('1'))}}}"
    return f"To change it, write `add: {entry}` or `set: {entry}`."


def _as_add_step(counter: Written, amount: Node) -> list[Edit]:
    entry = counter.span._replace(end=amount.span.end)
    if type(amount.value) is not int or amount.span.line != entry.line:
        return []
    add = '"add"' if entry.written.startswith('"') else "add"
    return [Edit(entry, f"{add}: {{{entry.written}}}")]


def _is_certain(key: str, guess: str, node: Node, part: Any) -> bool:
    """Whether `key` can only be `guess`, mistyped.

    Being one letter away isn't enough, since `tile`, `pending` and `discord` are words that an author may mean.
    """
    if one_slip_from(key, part["properties"]) != [guess]:
        return False
    strangers = [other.value for other, _ in node.entries() if other.value not in part["properties"]]
    has_rival = any(other != key and closest(other, [guess]) for other in strangers)
    belongs_elsewhere = key.lower() != guess and (key.lower() in _all_keys() or key.lower() in _SYNONYMS)
    if has_rival or belongs_elsewhere:
        return False
    has_same_letters = sorted(key.lower()) == sorted(guess)
    is_missing = guess in part.get("required", ())
    # Many steps take a `text`, so that says nothing of which one this is.
    has_its_other_keys = part["title"] == "step" and any(
        other != "text" and other in _keys_of_step(guess) for other in strangers
    )
    return has_same_letters or is_missing or has_its_other_keys or _holds_known_keys(node[key])


def _holds_known_keys(node: Node) -> bool:
    if any(map(_holds_known_keys, node)):
        return True
    return any(key.value.lower() in _all_keys() or _holds_known_keys(child) for key, child in node.entries())


@cache
def _all_keys() -> set[str]:
    schemas = [schema_named(name) for name in ("game", "chapter", "selector")]
    return {key for part in parts_of(schemas) for key in part.get("properties", ())}
