"""Parses Snowman passages, whose logic is JavaScript between `<%` and `%>`."""

import re

from authoring.interchange.twine.expressions import STRING, assignments, literal, parse
from authoring.interchange.twine.parts import (
    DEEPEST,
    LINK,
    UNKNOWN,
    Branch,
    Goto,
    If,
    Include,
    Part,
    TooDeep,
    Unknown,
    link_to,
    split_link,
)

_TOKEN = re.compile(
    rf"""(?s:<%(?P<prints>[=-]?)(?P<code>.*?)%>|<!--.*?-->|/\*.*?\*/|<script.*?</script>)
    |(?m:^//.*)
    |(?P<link>{LINK})
    |<a\s[^<>]*?data-passage=(?P<passage>{STRING})[^<>]*>(?P<label>.*?)</a>""",
    re.VERBOSE,
)
# A piece of code ends at each brace that isn't in a string.
_PIECE = re.compile(rf"(?P<code>(?:{STRING}|[^{{}}])*+)(?P<brace>[{{}}]|\Z)")
_OPENING = re.compile(r"(?s)(?P<before>.*?)(?:^|[;\n])\s*(?P<other>else\b)?\s*(?:if\s*\((?P<test>[^;]*)\))?\s*")
_SHOWS = re.compile(rf"(?:window\.)?story\.(show|render)\(\s*({STRING})\s*\);?")


def parse_snowman(text: str, names: set[str]) -> list[Part]:
    root = If([Branch(None, "")])
    stack, done = [root], 0
    for found in _TOKEN.finditer(text):
        body, source = stack[-1].branches[-1].body, found[0]
        body.append(text[done : found.start()])
        done = found.end()
        if found["link"]:
            body += link_to(*split_link(source[2:-2])[:2], source, names)
        elif found["passage"]:
            body += link_to(found["label"], literal(found["passage"]) or "", source, names)
        elif found["code"] is None or (found["prints"] and not _SHOWS.fullmatch(found["code"].strip())):
            body.append(Unknown(source))
        else:
            _run(found["code"], source, stack)
    stack[-1].branches[-1].body.append(text[done:])
    return root.branches[0].body


def _run(code: str, source: str, stack: list[If]) -> None:
    """A block may open in one piece of code and close in a later one, so the open ones are kept in `stack`."""
    for piece in _PIECE.finditer(code):
        body = stack[-1].branches[-1].body
        if piece["brace"] == "{":
            stack.append(_block(piece["code"], source, body))
        else:
            body += _statements(piece["code"], source)
            if piece["brace"] and len(stack) > 1:
                stack.pop()
        if len(stack) > DEEPEST:
            raise TooDeep


def _block(code: str, source: str, body: list[Part]) -> If:
    opening = _OPENING.fullmatch(code)
    if not opening or not (opening["other"] or opening["test"]):
        block = If([Branch(UNKNOWN, code.strip())])
        body += [Unknown(source), block]
        return block
    body += _statements(opening["before"], source)
    branch = Branch(parse(opening["test"]) if opening["test"] else None, opening["test"] or "")
    earlier = next((part for part in reversed(body) if isinstance(part, If)), None)
    if opening["other"] and earlier:
        earlier.branches.append(branch)
        return earlier
    block = If([branch])
    body.append(block)
    return block


def _statements(code: str, source: str) -> list[Part]:
    if shown := _SHOWS.fullmatch(code.strip()):
        return [(Goto if shown[1] == "show" else Include)(literal(shown[2]) or "")]
    return assignments(code.replace("\n", ";"), source) if code.strip(" \n;)") else []
