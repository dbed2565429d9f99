"""Parses Chapbook passages."""

import re

from authoring.interchange.twine.expressions import STRING, literal, parse
from authoring.interchange.twine.parts import (
    LINK,
    Branch,
    If,
    Include,
    Link,
    Part,
    Reveal,
    Set,
    Unknown,
    link_to,
    split_link,
)

_VARIABLE = re.compile(r"([^\s:(]+)\s*(?:\((.*?)\))?\s*:(.*)")
_MODIFIER = re.compile(r"(?m)^\[([^\[\]\n](?:[^\[\]\n]|\[[^\[\]\n]*\])*)\][^\S\n]*$")
_INLINE = re.compile(rf"(?P<link>{LINK})|\{{(?P<insert>(?:{STRING}|[^{{}}\n])*+)\}}|(?P<comment><!--(?s:.*?)-->)")


def parse_chapbook(text: str, names: set[str]) -> list[Part]:
    *variables, body = re.split(r"(?m)^--[^\S\n]*$", text, maxsplit=1)
    parts = [_variable(line.strip()) for section in variables for line in section.splitlines() if line.strip()]
    first, *rest = _MODIFIER.split(body)
    parts += _inline(first, names)
    last: If | None = None
    for modifiers, block in zip(rest[::2], rest[1::2], strict=True):
        inner = ["\n\n", *_inline(block, names)]
        for modifier in (each.strip() for each in modifiers.split(";")):
            word, _, test = modifier.partition(" ")
            word = word.lower()
            if word in ("if", "unless"):
                condition = parse(test, bare_names=True)
                if word == "unless":
                    condition, test = ("not", condition), f"not ({test})"
                last = If([Branch(condition, test, inner)])
                inner = [last]
            elif word == "else" and last:
                last.branches.append(Branch(None, "", inner))
                inner, last = [], None
            elif word in ("javascript", "css", "note", "todo", "fixme", "n.b.", "ifnever"):
                inner = [Unknown(f"[{modifier}]{block.rstrip()}", is_code=word == "javascript")]
            elif word not in ("continue", "continued", "cont", "cont'd", "append", "ifalways"):
                parts.append(Unknown(f"[{modifier}]", is_code=False))
        parts += inner
    return parts


def _variable(line: str) -> Part:
    found = _VARIABLE.fullmatch(line)
    if not found or parse(found[1], bare_names=True)[0] != "name":
        return Unknown(line, is_code=False)
    change = Set(found[1], parse(found[3], bare_names=True), line)
    return If([Branch(parse(found[2], bare_names=True), found[2], [change])]) if found[2] else change


def _inline(text: str, names: set[str]) -> list[Part]:
    parts: list[Part] = []
    done = 0
    for found in _INLINE.finditer(text):
        parts.append(re.sub(r"(?m)^>\s*", "", text[done : found.start()]))
        done = found.end()
        if found["link"]:
            parts += link_to(*split_link(found[0][2:-2])[:2], found[0], names)
        else:
            parts += (
                [Unknown(found[0], is_code=False)] if found["comment"] else _insert(found["insert"], found[0], names)
            )
    return [*parts, text[done:]]


def _insert(code: str, source: str, names: set[str]) -> list[Part]:
    values = {
        " ".join(key.lower().split()): literal(value) or ""
        for key, value in re.findall(rf"(?:^|,)([\w ]+):\s*({STRING})\s*(?=,|$)", code)
    }
    if "link to" in values:
        return link_to(values.get("label") or values["link to"], values["link to"], source, names)
    if target := values.get("embed passage") or values.get("embed passage named"):
        return [Include(target)]
    if "reveal link" in values:
        return [
            Reveal(
                values["reveal link"], [Include(values["passage"]) if "passage" in values else values.get("text", "")]
            )
        ]
    if code.strip().lower().startswith("back link"):
        return [Link(values.get("label", "Back"), None, goes_back=True)]
    if bound := re.search(rf"\bfor:\s*({STRING})", code):
        return [Set(literal(bound[1]) or "", ("unknown",), source)]
    is_variable = re.fullmatch(r"[\w.]+", code)
    return [source if is_variable else "", Unknown(source, is_code=False)]
