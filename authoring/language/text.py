"""Authors' text: bold, italic, paragraphs, and references to cards."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from authoring.base.ids import canonical, is_id
from authoring.base.spans import Written

_TOKEN = re.compile(r"\\[{*\\]|\{[^{}]*\}|\*+")
PARAGRAPH_BREAK = re.compile(r"\n\s*\n|\u2029")
_SPACES = re.compile(r"[ \t\r\n\x85\u2028]+")
# Chinese and Japanese, which have no spaces between words. Korean has them.
_UNSPACED = "\u2e80-\u312f\u3190-\u31ff\u3400-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff9f\U00020000-\U0003ffff"
_SHARED_MARKS = "“”‘’…‥—―·"
# These are slow to compile, and most games never need them.
_HAS_UNSPACED = f"[{_UNSPACED}]"
_UNSPACED_PAIR = f"[{_UNSPACED}][{_UNSPACED}{_SHARED_MARKS}]|[{_SHARED_MARKS}][{_UNSPACED}]|[、。，！？]."

Series = Literal["card", "clue"]
Printed = Literal[Series, "counter", "routine"]
_PRINTED: dict[str, Printed] = {"card": "card", "clue": "clue", "counter": "counter", "routine": "routine"}
Numberer = Callable[[Printed, str], str]
"""Gives a card's printed number, a counter's label or a routine's name."""


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    link: str = ""
    """The key of the card whose number this is, or `counter:` and the name of the counter whose label it is.

    With `icon:` and a name, the icon takes the place of the text wherever pictures can be shown.
    """


def reference(braces: str) -> tuple[Printed, str] | None:
    """The kind and id in `{card 12}` or `{counter gold}`; None for any other braces."""
    words = braces[1:-1].split()
    if len(words) == 2 and words[0] in _PRINTED and is_id(words[1]):
        return _PRINTED[words[0]], canonical(words[1])
    return None


def icon_name(braces: str) -> str | None:
    """The name in `{icon gold}`; None for any other braces."""
    words = braces[1:-1].split()
    return words[1] if len(words) == 2 and words[0] == "icon" else None


def braces(text: str) -> Iterator[re.Match[str]]:
    """Every `{...}` that isn't escaped."""
    if "{" in text:
        yield from (match for match in _TOKEN.finditer(text) if match[0][0] == "{")


def escape(text: str) -> str:
    return re.sub(r"[{*]|\\(?=[{*\\]|$)", r"\\\g<0>", text)


def unwrapped(text: str) -> str:
    """The same text with each paragraph on one line."""
    parts = PARAGRAPH_BREAK.split(without_gaps(text, is_line_break))
    return "\n\n".join(filter(None, (_SPACES.sub(" ", part).strip() for part in parts)))


def unspaced_gaps(text: str) -> Iterator[re.Match[str]]:
    """The spaces and line breaks within a paragraph of Chinese or Japanese, where a line break stands for no space."""
    if text.isascii() or not re.search(_HAS_UNSPACED, text):
        return
    for gap in _SPACES.finditer(text):
        before, after = text[max(gap.start() - 4, 0) : gap.start()], text[gap.end() : gap.end() + 4]
        # Stars from both sides would run together into another mark.
        if PARAGRAPH_BREAK.search(gap[0]) or (before.endswith("*") and after.startswith("*")):
            continue
        if re.fullmatch(_UNSPACED_PAIR, before.rstrip("*")[-1:] + after.lstrip("*")[:1]):
            yield gap


def is_line_break(gap: re.Match[str]) -> bool:
    return bool(gap[0].strip(" \t"))


def without_gaps(text: str, is_dropped: Callable[[re.Match[str]], bool]) -> str:
    """The text without some of its `unspaced_gaps`."""
    parts, done = [], 0
    for gap in filter(is_dropped, unspaced_gaps(text)):
        parts.append(text[done : gap.start()])
        done = gap.end()
    return "".join([*parts, text[done:]])


def wrapped(paragraph: str, width: int) -> list[str]:
    """Lines that `unwrapped` joins to the same paragraph: none ends at a space that it would drop."""
    kept = list(paragraph)
    for gap in unspaced_gaps(paragraph):
        kept[gap.start()] = "\0"
    lines = textwrap.wrap("".join(kept), width, break_long_words=False, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


def paragraphs(text: str, number: Numberer, keeps_placeholders: bool = False) -> list[list[Run]]:
    """Braces that name nothing are plain text, or with `keeps_placeholders` each a run of its own."""
    return [_runs(part, number, keeps_placeholders) for part in unwrapped(text).split("\n\n") if part]


def is_placeholder(run: Run) -> bool:
    return run.link.startswith("placeholder:")


def plain(text: str, number: Numberer) -> str:
    return "\n\n".join("".join(run.text for run in runs) for runs in paragraphs(text, number))


def as_read(text: Written) -> str:
    """On one line, without its marks, and with ids for numbers."""
    return " ".join(plain(text.value, lambda _, id: id).split())


def _runs(paragraph: str, number: Numberer, keeps_placeholders: bool) -> list[Run]:
    pieces: list[str] = []
    toggles: dict[int, str] = {}
    links: dict[int, str] = {}
    opened: dict[str, int] = {}
    done = 0
    for match in _TOKEN.finditer(paragraph):
        pieces.append(paragraph[done : match.start()])
        done, token = match.end(), match[0]
        if token[0] == "\\":
            pieces.append(token[1])
        elif token[0] == "{" and (icon := icon_name(token)):
            links[len(pieces)] = f"icon:{icon}"
            pieces.append(icon)
        elif token[0] == "{":
            target = reference(token)
            if target:
                links[len(pieces)] = ":".join(target)
            elif keeps_placeholders:
                links[len(pieces)] = f"placeholder:{len(pieces)}"
            pieces.append(number(*target) if target else token)
        elif len(token) > 3:
            pieces.append(token)
        else:
            # A star beside a space, or without a partner, is just a star.
            can_close = match.start() > 0 and not paragraph[match.start() - 1].isspace()
            can_open = done < len(paragraph) and not paragraph[done].isspace()
            for mark in ("**", "*") if token == "***" else (token,):
                if can_close and mark in opened:
                    toggles[opened.pop(mark)] = toggles[len(pieces)] = mark
                elif can_open:
                    opened[mark] = len(pieces)
                pieces.append(mark)
    pieces.append(paragraph[done:])
    return _styled(pieces, toggles, links)


def _styled(pieces: list[str], toggles: dict[int, str], links: dict[int, str]) -> list[Run]:
    runs = []
    bold = italic = False
    for index, piece in enumerate(pieces):
        if index in toggles:
            bold, italic = bold != (piece == "**"), italic != (piece == "*")
        elif piece:
            runs.append(Run(piece, bold, italic, links.get(index, "")))
    return merged(runs)


def merged(runs: Iterable[Run]) -> list[Run]:
    """Joins neighbours of the same style, though two icons stay two."""
    joined: list[Run] = []
    for run in runs:
        if joined and joined[-1][1:] == run[1:] and not run.link.startswith("icon:"):
            joined[-1] = Run(joined[-1].text + run.text, *run[1:])
        else:
            joined.append(run)
    return joined
