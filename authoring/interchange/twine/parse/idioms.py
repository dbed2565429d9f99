"""What several story formats have alike: links in double brackets, text between tokens, and timers."""

import re
from collections.abc import Callable
from dataclasses import replace

from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Call, Literal, Op

LINK = r"\[\[(?!\[)(?:(?!\[\[).){1,2000}?\]\]"
_AT_ONCE = 0.25
_PER_SECOND = {"s": 1, "ms": 1000}


def scanned(text: str, token: re.Pattern[str], parse_token: Callable[[re.Match[str]], ast.Parts]) -> ast.Parts:
    parts: list[ast.Part] = []
    done = 0
    for found in token.finditer(text):
        parts += text[done : found.start()], *parse_token(found)
        done = found.end()
    return *parts, text[done:]


def split_link(inner: str) -> tuple[str, str]:
    """The label and target of what stands between `[[` and `]]`."""
    if "->" in inner:
        label, _, target = inner.rpartition("->")
    elif "<-" in inner:
        target, _, label = inner.partition("<-")
    elif "|" in inner:
        label, _, target = inner.rpartition("|")
    else:
        label = target = inner
    return label, target


def is_address(target: str) -> bool:
    return bool(re.match(r"\s*([a-z][\w+.-]*://|mailto:|www\.)", target, re.IGNORECASE))


def plain_link(inner: str, setting: ast.Setting) -> ast.Parts:
    label, target = split_link(inner)
    if target not in setting.names and is_address(target):
        return label if label != target else "", ast.Aside(f"[[{inner}]]")
    return (ast.Link((label,), Literal(setting.name(target))),)


def seconds(text: str) -> float | None:
    found = re.match(r"\s*(\d{0,9}\.?\d{1,9})(m?s)\b", text)
    return float(found[1]) / _PER_SECOND[found[2]] if found else None


def after_a_while(body: ast.Parts, delay: float | None) -> ast.Parts:
    """A timer that may leave is a choice to wait. What any other shows is simply there."""
    leaves = any(isinstance(part, ast.Jump) for part in ast.walk(body, into_links=False))
    return (ast.Link(ast.Stock.WAIT, None, body),) if leaves and (delay is None or delay > _AT_ONCE) else body


def again_and_again(body: ast.Parts, source: str) -> ast.Parts:
    """A timer that repeats. How often can't be known, but waiting leads wherever it may go."""
    inside = list(ast.walk(body, into_links=False))
    counts = any(isinstance(part, ast.Set) and not isinstance(part.value, Literal) for part in inside)
    if not counts:
        return after_a_while(body, None)
    writes = sorted({name for part in inside for name in ast.changed_by(part)})
    ways = [ast.Link(ast.Stock.WAIT, None, (part,)) for part in inside if isinstance(part, ast.Goto)]
    # A typewriter shows a text letter by letter.
    typed = []
    for show in ast.of_kind(ast.Show, inside):
        match show.value:
            case Call(Op.MEMBER | Op.SUBSTRING, (text, *_, end)) if expr.names_in(end) & set(writes):
                typed.append(replace(show, value=text))
    return ast.Unknown(source, tuple(writes)), *typed, *ways, *ast.of_kind(ast.Link, inside)
