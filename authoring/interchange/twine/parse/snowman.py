"""Parses Snowman passages, whose logic is JavaScript between `<%` and `%>`."""

import re
from functools import partial

from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Literal
from authoring.interchange.twine.parse.idioms import LINK, plain_link, scanned
from authoring.interchange.twine.parse.javascript import Dialect, parse
from authoring.interchange.twine.parse.statements import PIECE, statements, unknown_code

_CODE = re.compile(r"(?s)<%(?![=-])(.*?)%>")
_TOKEN = re.compile(
    rf"""(?s:<%[=-](?P<shown>.*?)%>|<!--.*?-->|/\*.*?\*/|(?P<script><script.*?</script>))
    |(?m:^//.*)
    |(?P<link>{LINK})
    |<a\s[^<>]*?data-passage=(?P<passage>{expr.STRING})[^<>]*>(?P<label>.*?)</a>""",
    re.VERBOSE,
)


def parse_snowman(text: str, setting: ast.Setting) -> ast.Parts:
    """A block may open in one piece of code and close in a later one, so all are read as one program."""
    chunks = _CODE.split(text)
    pieces = [scanned(chunk, _TOKEN, partial(_token, setting)) for chunk in chunks[::2]]
    program = "\n".join(chunk if index % 2 else f";{PIECE} {index // 2};" for index, chunk in enumerate(chunks))
    return statements(program, Dialect.SNOWMAN, pieces)


def _token(setting: ast.Setting, found: re.Match[str]) -> ast.Parts:
    source = found[0]
    if found["link"]:
        return plain_link(source[2:-2], setting)
    if found["passage"]:
        return (ast.Link((found["label"],), Literal(setting.name(expr.unquoted(found["passage"])))),)
    if found["shown"]:
        value = parse(found["shown"], Dialect.SNOWMAN)
        is_call = value == expr.UNREADABLE and "story." in source
        return statements(found["shown"], Dialect.SNOWMAN) if is_call else (ast.Show(value, source),)
    return (unknown_code(source) if found["script"] else ast.Aside(source),)
