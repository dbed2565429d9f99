"""The Markdown of a rulebook: CommonMark with tables and lines in braces. HTML in it is only text."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

MARK = re.compile(r"\{\s*(?:(?P<verb>part|text|covers)\s+(?P<names>[^{}]*)|new\s+page\s*)\}")
_PICTURE = re.compile(r"!\[(?:(?>.*?\]\().*\)|(?>.*?\]\[).*\])")


@cache
def markdown() -> MarkdownIt:
    # Writers indent paragraphs, and mean no code by it. Past `maxNesting` text is dropped, so our own limit is lower.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 40}).enable("table").disable("code")
    parser.block.ruler.before("lheading", "own_line", _own_line, {"alt": ["paragraph", "blockquote"]})
    return parser


def _own_line(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    """A mark or a picture that has a line to itself is a block, even with no blank line round it."""
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()
    is_mark = MARK.fullmatch(text) is not None
    if not is_mark and not _PICTURE.fullmatch(text):
        return False
    if silent:
        return True
    state.line = line + 1
    if is_mark:
        token = state.push("mark", "", 0)
    else:
        state.push("paragraph_open", "p", 1)
        token = state.push("inline", "", 0)
        state.push("paragraph_close", "p", -1)
    token.content, token.map = text, [line, line + 1]
    return True
