"""Parses Snowman passages, whose logic is JavaScript between `<%` and `%>`."""

import re

from authoring.exchange.twine.expressions import STRING, assignments, literal, parse
from authoring.exchange.twine.parts import (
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
    rf"(?s:<%(?P<prints>[=-]?)(?P<code>.*?)%>|<!--.*?-->|/\*.*?\*/|<script.*?</script>)|(?P<link>{LINK})|<a\s[^<>]*?data-passage=(?P<passage>{STRING})[^<>]*>(?P<label>.*?)</a>"
)
_SHOWS = re.compile(rf"(?:window\.)?story\.(show|render)\(\s*({STRING})\s*\);?")
_ELSE = re.compile(r"\}\s*else\s*(?:if\s*\((.*)\))?\s*\{", re.DOTALL)


def parse_snowman(text: str, names: set[str]) -> list[Part]:
    root = If([Branch(None, "")])
    stack, done = [root], 0
    for found in _TOKEN.finditer(text):
        body = stack[-1].branches[-1].body
        body.append(text[done : found.start()])
        done, source, code = found.end(), found[0], (found["code"] or "").strip()
        if found["link"]:
            body += link_to(*split_link(source[2:-2])[:2], source, names)
        elif found["passage"]:
            body += link_to(found["label"], literal(found["passage"]) or "", source, names)
        elif shown := _SHOWS.fullmatch(code):
            body.append((Goto if shown[1] == "show" else Include)(literal(shown[2]) or ""))
        elif len(stack) > 1 and (other := _ELSE.fullmatch(code)):
            stack[-1].branches.append(Branch(parse(other[1]) if other[1] else None, other[1] or ""))
        elif len(stack) > 1 and re.fullmatch(r"\}[);\s]*", code):
            stack.pop()
        elif code.endswith("{"):
            test = re.fullmatch(r"if\s*\(([^{}]*)\)\s*\{", code)
            stack.append(If([Branch(parse(test[1]), test[1]) if test else Branch(UNKNOWN, code)]))
            body += [stack[-1]] if test else [Unknown(source), stack[-1]]
        else:
            body += assignments(code.replace("\n", ";"), source) if code and not found["prints"] else [Unknown(source)]
        if len(stack) > DEEPEST:
            raise TooDeep
    stack[-1].branches[-1].body.append(text[done:])
    return root.branches[0].body
