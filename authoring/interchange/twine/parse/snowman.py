"""Parses Snowman passages, whose logic is JavaScript between `<%` and `%>`."""

import re

from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expressions import STRING, UNREADABLE, unquoted
from authoring.interchange.twine.parse.javascript import Dialect, parse
from authoring.interchange.twine.parse.statements import PIECE, statements, unknown_code

_CODE = re.compile(r"(?s)<%(?![=-])(.*?)%>")
_TOKEN = re.compile(
    rf"""(?s:<%[=-](?P<shown>.*?)%>|<!--.*?-->|/\*.*?\*/|(?P<script><script.*?</script>))
    |(?m:^//.*)
    |(?P<link>{ast.LINK})
    |<a\s[^<>]*?data-passage=(?P<passage>{STRING})[^<>]*>(?P<label>.*?)</a>""",
    re.VERBOSE,
)


def parse_snowman(text: str, setting: ast.Setting) -> ast.Parts:
    """A block may open in one piece of code and close in a later one, so all are read as one program."""
    chunks = _CODE.split(text)
    pieces = [_text(chunk, setting) for chunk in chunks[::2]]
    program = "\n".join(chunk if index % 2 else f";{PIECE} {index // 2};" for index, chunk in enumerate(chunks))
    return statements(program, Dialect.SNOWMAN, pieces)


def _text(text: str, setting: ast.Setting) -> ast.Parts:
    parts: list[ast.Part] = []
    done = 0
    for found in _TOKEN.finditer(text):
        parts.append(text[done : found.start()])
        done, source = found.end(), found[0]
        if found["link"]:
            parts += ast.plain_link(source[2:-2], setting)
        elif found["passage"]:
            parts.append(ast.Link((found["label"],), setting.passage(unquoted(found["passage"]))))
        elif found["shown"]:
            value = parse(found["shown"], Dialect.SNOWMAN)
            is_call = value == UNREADABLE and "story." in source
            parts += statements(found["shown"], Dialect.SNOWMAN) if is_call else [ast.Show(value, source)]
        else:
            parts.append(unknown_code(source, source) if found["script"] else ast.Aside(source))
    return *parts, text[done:]
