"""Parses Chapbook passages."""

import re
from dataclasses import replace

from authoring.interchange.twine.formats.expressions import (
    PREVIOUS,
    STRING,
    UNREADABLE,
    Call,
    Expression,
    Op,
    call,
    draws_at_random,
    root_name,
    text_of,
)
from authoring.interchange.twine.formats.javascript import Dialect, parse
from authoring.interchange.twine.formats.parts import (
    LINK,
    Aside,
    Ask,
    Branch,
    If,
    Include,
    Link,
    Part,
    Parts,
    Restart,
    Set,
    Setting,
    Show,
    Site,
    Stock,
    Unknown,
    is_address,
    plain_link,
)
from authoring.interchange.twine.formats.statements import statements

_VARIABLE = re.compile(r"([^\s:(]+)\s*(?:\((.*?)\))?\s*:(.*)")
_MODIFIER = re.compile(r"(?m)^\[([^\[\]\n](?:[^\[\]\n]|\[[^\[\]\n]*\])*)\][^\S\n]*$")
_INLINE = re.compile(rf"(?P<link>{LINK})|\{{(?P<insert>(?:{STRING}|[^{{}}\n])*+)\}}|(?P<comment><!--(?s:.*?)-->)")
_PROPERTY = re.compile(rf"(?:^|,)\s*([\w ]+?)\s*(?::((?:{STRING}|\[(?:{STRING}|[^\]])*+\]|[^,])*+)|(?=,|$))")
_UNSHOWN = ("css", "note", "todo", "fixme", "n.b.", "ifnever")


def _code(text: str) -> Expression:
    return parse(text, Dialect.CHAPBOOK)


def parse_chapbook(text: str, setting: Setting) -> Parts:
    *variables, body = re.split(r"(?m)^--[^\S\n]*$", text, maxsplit=1)
    parts = [_variable(line.strip()) for section in variables for line in section.splitlines() if line.strip()]
    first, *rest = _MODIFIER.split(body)
    parts += _inline(first, setting)
    last: Expression | None = None
    for modifiers, block in zip(rest[::2], rest[1::2], strict=True):
        words = [each.strip().partition(" ") for each in modifiers.split(";")]
        appends = any(word.lower() == "append" for word, _, _ in words)
        if appends and parts and isinstance(parts[-1], str):
            parts[-1] = parts[-1].rstrip()
        inner: Parts = (" ", *_inline(block.lstrip(), setting)) if appends else ("\n\n", *_inline(block, setting))
        for word, _, test in words:
            word, site = word.lower(), Site(f"[{modifiers}]")
            if word in ("if", "unless"):
                last = _code(test) if word == "if" else call(Op.NOT, _code(test))
                inner = (If((Branch(last, site, inner),)),)
            elif word == "else" and last:
                before = parts[-1]
                if isinstance(before, If) and before.branches[-1].condition is last:
                    parts[-1], inner = replace(before, branches=(*before.branches, Branch(None, site, inner))), ()
                else:
                    opposite = UNREADABLE if draws_at_random(last) else call(Op.NOT, last)
                    inner = (If((Branch(opposite, site, inner),)),)
            elif word == "javascript":
                inner = statements(block, Dialect.CHAPBOOK)
            elif word in _UNSHOWN:
                inner = (Aside(f"[{modifiers}]{block.rstrip()}"),)
        parts += inner
    return tuple(parts)


def _variable(line: str) -> Part:
    found = _VARIABLE.fullmatch(line)
    name = found and root_name(_code(found[1]))
    if not found or name in (None, "config", "sound"):
        return Aside(line)
    change = Set(_code(found[1]), _code(found[3]), Site(line))
    return If((Branch(_code(found[2]), Site(line), (change,)),)) if found[2] else change


def _inline(text: str, setting: Setting) -> Parts:
    text = re.sub(r"(?m)^>[^\S\n]*", "\n", text)
    parts: list[Part] = []
    done = 0
    for found in _INLINE.finditer(text):
        parts.append(text[done : found.start()])
        done = found.end()
        if found["link"]:
            parts += plain_link(found[0][2:-2], setting)
        else:
            parts += [Aside(found[0])] if found["comment"] else _insert(found["insert"], found[0])
    return *parts, text[done:]


def _insert(code: str, source: str) -> Parts:
    if re.fullmatch(r"[\w.$\[\]]+", code.strip()):
        return (Show(_code(code), source),)
    values = {" ".join(key.lower().split()): _code(value) for key, value in _PROPERTY.findall(code)}
    name, first = next(iter(values.items()), ("", UNREADABLE))

    def words(value: Expression) -> Parts:
        return (text_of(value) or Show(value, source),)

    label = words(values["label"]) if "label" in values else None
    if name == "link to":
        if is_address(text_of(first) or ""):
            return *(label or ()), Aside(source)
        return (Link(label or words(first), first),)
    if name in ("embed passage", "embed passage named"):
        return (Include(first, source),)
    if name == "reveal link":
        body = (Include(values["passage"], source),) if "passage" in values else words(values.get("text", UNREADABLE))
        return (Link(words(first), None, body),)
    if name == "back link":
        return (Link(label or Stock.BACK, PREVIOUS),)
    if name == "restart link":
        return (Link(label or ("Restart",), None, (Restart(),)),)
    choices = values.get("choices")
    answers = choices.operands if isinstance(choices, Call) and choices.op is Op.LIST else ()
    if name.endswith(" for") and root_name(target := _code(text_of(first) or "")):
        return (Ask(target, tuple((text_of(each) or "", each) for each in answers), Site(source)),)
    if answers:
        return (" / ".join(text_of(each) or "…" for each in answers),)
    return (Aside(source) if re.search(r"embed|sound|theme", name) else Unknown(source),)
