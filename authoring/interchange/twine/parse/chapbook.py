"""Parses Chapbook passages."""

import re
from dataclasses import replace

from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Call, Expression, Op, call
from authoring.interchange.twine.parse.idioms import LINK, is_address, plain_link, scanned
from authoring.interchange.twine.parse.javascript import Dialect, parse
from authoring.interchange.twine.parse.statements import statements

_VARIABLE = re.compile(r"([^\s:(]+)\s*(?:\((.*?)\))?\s*:(.*)")
_MODIFIER = re.compile(r"(?m)^\[([^\[\]\n](?:[^\[\]\n]|\[[^\[\]\n]*\])*)\][^\S\n]*$")
_INLINE = re.compile(rf"(?P<link>{LINK})|\{{(?P<insert>(?:{expr.STRING}|[^{{}}\n])*+)\}}|(?P<comment><!--(?s:.*?)-->)")
_PROPERTY = re.compile(rf"(?:^|,)\s*([\w ]+?)\s*(?::((?:{expr.STRING}|\[(?:{expr.STRING}|[^\]])*+\]|[^,])*+)|(?=,|$))")
_UNSHOWN = ("css", "note", "todo", "fixme", "n.b.", "ifnever")


def _code(text: str) -> Expression:
    return parse(text, Dialect.CHAPBOOK)


def parse_chapbook(text: str, setting: ast.Setting) -> ast.Parts:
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
        inner: ast.Parts = (" ", *_inline(block.lstrip(), setting)) if appends else ("\n\n", *_inline(block, setting))
        for word, _, test in words:
            word, site = word.lower(), ast.Site(f"[{modifiers}]")
            if word in ("if", "unless"):
                last = _code(test) if word == "if" else call(Op.NOT, _code(test))
                inner = (ast.If((ast.Branch(last, site, inner),)),)
            elif word == "else" and last:
                before = parts[-1]
                if isinstance(before, ast.If) and before.branches[-1].condition is last:
                    parts[-1], inner = replace(before, branches=(*before.branches, ast.Branch(None, site, inner))), ()
                else:
                    opposite = expr.UNREADABLE if expr.draws_at_random(last) else call(Op.NOT, last)
                    inner = (ast.If((ast.Branch(opposite, site, inner),)),)
            elif word == "javascript":
                inner = statements(block, Dialect.CHAPBOOK)
            elif word in _UNSHOWN:
                inner = (ast.Aside(f"[{modifiers}]{block.rstrip()}"),)
        parts += inner
    return tuple(parts)


def _variable(line: str) -> ast.Part:
    """A line of the section above `--`, as in `gold (isRich): 100`."""
    found = _VARIABLE.fullmatch(line)
    if not found or expr.root_name(_code(found[1])) in (None, "config", "sound"):
        return ast.Aside(line)
    change = ast.Set(_code(found[1]), _code(found[3]), ast.Site(line))
    return ast.If((ast.Branch(_code(found[2]), ast.Site(line), (change,)),)) if found[2] else change


def _inline(text: str, setting: ast.Setting) -> ast.Parts:
    def token(found: re.Match[str]) -> ast.Parts:
        if found["link"]:
            return plain_link(found[0][2:-2], setting)
        return (ast.Aside(found[0]),) if found["comment"] else _insert(found["insert"], found[0])

    return scanned(re.sub(r"(?m)^>[^\S\n]*", "\n", text), _INLINE, token)


def _insert(code: str, source: str) -> ast.Parts:
    """What stands between braces."""
    if re.fullmatch(r"[\w.$\[\]]+", code.strip()):
        return (ast.Show(_code(code), source),)
    values = {" ".join(key.lower().split()): _code(value) for key, value in _PROPERTY.findall(code)}
    name, first = next(iter(values.items()), ("", expr.UNREADABLE))

    def words(value: Expression) -> ast.Parts:
        return (expr.text_of(value) or ast.Show(value, source),)

    label = words(values["label"]) if "label" in values else None
    if name == "link to":
        if is_address(expr.text_of(first) or ""):
            return *(label or ()), ast.Aside(source)
        return (ast.Link(label or words(first), first),)
    if name in ("embed passage", "embed passage named"):
        return (ast.Include(first, source),)
    if name == "reveal link":
        if "passage" in values:
            return (ast.Link(words(first), None, (ast.Include(values["passage"], source),)),)
        return (ast.Link(words(first), None, words(values.get("text", expr.UNREADABLE))),)
    if name == "back link":
        return (ast.Link(label or ast.Stock.BACK, expr.PREVIOUS),)
    if name == "restart link":
        return (ast.Link(label or ("Restart",), None, (ast.Restart(),)),)
    choices = values.get("choices")
    answers = choices.operands if isinstance(choices, Call) and choices.op is Op.LIST else ()
    if name.endswith(" for") and expr.root_name(target := _code(expr.text_of(first) or "")):
        return (ast.Ask(target, tuple((expr.text_of(each) or "", each) for each in answers), ast.Site(source)),)
    if answers:
        return (" / ".join(expr.text_of(each) or "…" for each in answers),)
    return (ast.Aside(source) if re.search(r"embed|sound|theme", name) else ast.Unknown(source),)
