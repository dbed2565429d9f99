"""Words for a writer what breaks a schema."""

import re
from collections.abc import Collection
from typing import Any

import yaml

from authoring.base import limits
from authoring.base.edits import Edit
from authoring.base.spans import Span, Written
from authoring.base.words import brief, closest, did_you_mean, listed, listed_as_code
from authoring.language.findings import Finding
from authoring.language.reading.schema_faults import schema_faults
from authoring.language.reading.schema_files import parts_of
from authoring.language.reading.unknown_keys import unknown_keys
from authoring.language.respelling import alike_but_for_case, may_be_shared, respelling
from authoring.language.syntax.node import Node

_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "keys with values",
}
_JSON_TYPES: dict[type, str] = {str: "string", list: "array", dict: "object"}
_UNQUOTED = {"integer": "[-+]?[0-9]+", "boolean": "true|True|TRUE|false|False|FALSE"}
_YES_AND_NO = {"yes": "true", "no": "false"}


def schema_findings(root: Node, schema: Any, counters: Collection[str]) -> list[Finding]:
    errors = schema_faults(root.value, schema, limits.SCHEMA_FINDINGS)
    findings: dict[tuple[int, str], Finding] = {}
    meant: dict[int, set[str]] = {}
    other_shapes = _other_shapes(schema)
    # Unknown keys come first: a misspelt key also explains why a needed one is missing.
    for path, keyword, part in sorted(errors, key=lambda each: each.keyword != "additionalProperties"):
        node = _at(root, path)
        if keyword == "additionalProperties":
            found = list(unknown_keys(node, part, counters, meant.setdefault(id(node.value), set())))
        elif keyword == "required":
            missing = [key for key in part["required"] if key not in node and key not in meant.get(id(node.value), ())]
            found = [_missing_key(node, part, key) for key in missing]
        elif keyword == "not" and (type(node.value) is not dict or id(node.value) in meant):
            found = []
        else:
            found = [_wrong_value(node, part, keyword, path)]
            if keyword in ("type", "enum") and id(part) in other_shapes:
                found[0].fix = f"{found[0].fix} {other_shapes[id(part)]}".strip()
        findings |= {(finding.span.start, finding.message): finding for finding in found}
    if len(errors) == limits.SCHEMA_FINDINGS:
        message = f"Only the first {limits.SCHEMA_FINDINGS:,} schema errors of this file are listed"
        cut_short = Finding("limit", message, Span(root.tree.source), "Mend these, and check again.")
        return [*findings.values(), cut_short]
    return list(findings.values())


def _other_shapes(schema: Any) -> dict[int, str]:
    """Where a value has a choice of shapes: by the identity of the part for one shape, a sentence on the other."""
    sentences = {}
    for choice in parts_of(schema):
        if examples := choice.get("examples"):
            kind = _KINDS[_JSON_TYPES[type(examples[0])]]
            written = yaml.safe_dump(examples[:1], default_flow_style=True, sort_keys=False).strip()[1:-1]
            sentences[id(choice.get("else", choice))] = f"It can also be {kind}, as in `{written}`."
            if "enum" in choice.get("then", ()):
                sentences[id(choice["then"])] = f"It can also be {_KINDS[choice['else']['type']]}."
    return sentences


def _at(root: Node, path: list[str | int]) -> Node:
    for key in path:
        root = root[str(key) if type(root.value) is dict else int(key)]
    return root


def _missing_key(node: Node, part: Any, key: str) -> Finding:
    first = next((child.key_span for _, child in node.entries()), node.span)
    description = part["properties"][key]["description"]
    allowed = part["properties"][key].get("enum")
    choice = f" with {listed_as_code(allowed, 'or')}" if allowed else ""
    fix = f"Add `{key}:`{choice}. {description.split(' Takes ')[0]}"
    return Finding("schema", f"This {part['title']} has no `{key}`", first, fix)


def _wrong_value(node: Node, part: Any, keyword: str, path: list[str | int]) -> Finding:
    key = next((each for each in reversed(path) if isinstance(each, str)), None)
    subject = "This file"
    if key is not None:
        subject = f"`{brief(key)}`" if key == path[-1] else f"An entry of `{brief(key)}`"
    span = node.span if node.span.written else node.key_span
    unquoted = _UNQUOTED.get(str(part["type"])) if keyword == "type" else None
    if unquoted and re.fullmatch(unquoted, node.string().strip()) and span.written.startswith(("'", '"')):
        message, edits = f"{subject} is in quotes, which make it text", [Edit(span, node.string().strip())]
        return Finding("schema", message, span, "Remove the quotes.", edits=edits, edits_are_safe=True)
    if "errorMessage" in part and (keyword != "type" or part["type"] == "string"):
        message, _, fix = part["errorMessage"].partition(". ")
        return Finding("schema", message, span, fix)
    if keyword in ("enum", "const"):
        return _not_allowed(node, part, subject, span)
    if keyword == "type":
        return _wrong_type(node, part, subject, span, key, is_entry=bool(path) and key != path[-1])
    bound = part.get(keyword)
    needs = {
        "minimum": f"must be at least {bound}",
        "maximum": f"can be at most {bound}",
        "minItems": "can't be empty" if bound == 1 else f"needs {bound} entries",
        "maxItems": f"can have at most {bound} entries",
        "minLength": "can't be empty",
    }
    return Finding("schema", f"{subject} {needs[keyword]}", span)


def _not_allowed(node: Node, part: Any, subject: str, span: Span) -> Finding:
    written = brief(node.string())
    allowed = [str(each) for each in part.get("enum", [part.get("const")])]
    message = f"{subject} must be {listed_as_code(allowed, 'or')}"
    if written:
        message += f", not `{written}`"
    finding, meant = Finding("schema", message, span, did_you_mean(written, allowed)), closest(written, allowed)
    word = Written(written, node.span)
    finding.edits = respelling(word, meant)
    finding.edits_are_safe = alike_but_for_case(written, allowed) == [meant] and not may_be_shared(word)
    return finding


def _wrong_type(node: Node, part: Any, subject: str, span: Span, key: str | None, is_entry: bool) -> Finding:
    kinds = [part["type"]] if isinstance(part["type"], str) else part["type"]
    found = _described(node)
    if part.get("title") == "amount":
        fix = "Write a number, or a sum such as `skill - 1`."
        return Finding("schema", f"{subject} should be an amount, but is {found}", span, fix)
    wanted = "an id or a name" if kinds[:2] == ["string", "number"] and "boolean" not in kinds else _KINDS[kinds[0]]
    fix = _type_fix(node, part, kinds[0], key, is_entry)
    finding = Finding("schema", f"{subject} should be {wanted}, but is {found}", span, fix)
    if kinds == ["boolean"] and (meant := _YES_AND_NO.get(span.written.lower())):
        finding.edits, finding.edits_are_safe = [Edit(span, meant)], True
    return finding


def _described(node: Node) -> str:
    if isinstance(node.value, dict):
        return _KINDS["object"]
    if isinstance(node.value, list):
        return _KINDS["array"]
    return f"`{brief(node.string())}`" if node else "empty"


def _type_fix(node: Node, part: Any, wanted: str, key: str | None, is_entry: bool) -> str:
    if key == "death" and wanted == "object":
        return "Write `death: {psychic: -1, to: 4}`, or `death: {}` to go back at no cost."
    if key in ("add", "set") and wanted == "object":
        return f"Give the counter and the amount in braces, as in `{key}: {{gold: 2}}`."
    if key in ("ending", "end"):
        return f"Give the ending a name, as in `{key}: Home at last`."
    if key in ("mark", "unmark", "gain", "do") and isinstance(node.value, list) and wanted == "string":
        return f"Write a `{key}` step for each."
    if not node:
        return "Write it, or remove the key. Text that starts with `#`, and the word null, need quotes."
    is_off = node.value is False or node.string().lower() in ("no", "off", "none")
    if (is_off or node.value is True) and wanted in ("object", "array", "integer") and key and not is_entry:
        absent = "Leave it out to keep the standard" if wanted == "object" else "Leave it out if you don't need it"
        return f"`{brief(key)}` isn't a switch. {absent}, or give it {_wanted_content(part, wanted)}."
    if wanted == "string":
        return "If this is meant as text, put it in quotes."
    if wanted == "array":
        return "Start each entry with `- ` on a line of its own, or put them all in [square brackets]."
    if wanted == "object":
        if isinstance(node.value, list):
            return "Write its keys without `-` or [square brackets] around them."
        if isinstance(node.value, str) and (":" in node.value or is_entry):
            return "Write `key: value`, with a space after the colon."
        return f"Give it {_wanted_content(part, wanted)}."
    if wanted == "integer" and node.string().lstrip("+-").isdecimal():
        return "Keep it under a million."
    if wanted == "boolean":
        is_word = node.string().lower() in ("yes", "no")
        return "Write `true` or `false`; `yes` and `no` are text." if is_word else "Write `true` or `false`."
    return ""


def _wanted_content(part: Any, wanted: str) -> str:
    keys = [f"`{key}`" for key in part.get("properties", ()) if key != "$schema"]
    if not keys:
        return "names, each with a colon and its value" if wanted == "object" else _KINDS[wanted]
    return f"keys such as {listed(keys[:5], 'or')}" if len(keys) > 1 else f"the key {keys[0]}"
