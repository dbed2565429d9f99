"""Turns a story format's markup into our text."""

import html
import re
from collections.abc import Callable

from authoring.language.text import escape

# Private marks for styles, and for the label of a link, while all else is made literal.
_BOLD, _ITALIC, LINK_START, LINK_END = "\ue000", "\ue001", "\ue002", "\ue003"
_TAGS = {
    "b": _BOLD,
    "strong": _BOLD,
    "i": _ITALIC,
    "em": _ITALIC,
    "br": "\n\n",
    "p": "\n\n",
    "div": "\n\n",
    "li": "\n\n",
    "hr": "\n\n",
    **{f"h{level}": f"\n{_BOLD}\n" for level in range(1, 7)},
    **dict.fromkeys(("a", "u", "s", "span", "font", "center", "small", "big", "sub", "sup", "img", "ul", "ol"), ""),
}
_MEDIA = re.compile(
    r"<(style|script|audio|video|iframe)\b.*?</\1>|<(?:img|input|source|embed)\b[^<>]*>|<a\s[^<>]*href[^<>]*>|!\[[^\[\]\n]*\]\([^()\n]*\)",
    re.IGNORECASE | re.DOTALL,
)
_FILLER = rf"[^\w\n{LINK_START}]|_"
_BULLETS = rf"(?:{_FILLER}|\d+[.)]|\b[A-Da-d][.)])*?"
_LINK_LINE = re.compile(rf"(?m)^{_BULLETS}(?:{LINK_START}[^{LINK_END}]*{LINK_END}(?:{_FILLER}|\bor\b)*)+$")
_LINKS_AFTER_A_SENTENCE = re.compile(rf"(?m)(?<=[.!?])(?:[^\S\n]+{LINK_START}[^{LINK_END}]*{LINK_END})+[^\S\n]*$")
# What a mark needs before its opening, before its closing and after that, so that `snake_case` and `http://` stay.
_IN_NO_WORD = (r"(?<![\w:])", "", "(?![A-Za-z])")
_GUARDS = {"_": _IN_NO_WORD, "__": _IN_NO_WORD, "//": ("(?<!:)", "(?<!:)", "")}


def verbatim(text: str) -> str:
    """The text with its signs as entities, which no markup reads."""
    return "".join(each if each.isalnum() or each.isspace() else f"&#{ord(each)};" for each in text)


def _paired(text: str, mark: str, style: str) -> str:
    gap = re.escape(mark)
    before, before_closing, after = _GUARDS.get(mark, ("", "", ""))
    inner = r"(?!\s)([^\n]{1,2000}?)(?<!\s)" if mark[0] in "*_=" else r"((?s:.){1,2000}?)"
    return re.sub(f"{before}{gap}{inner}{before_closing}{gap}{after}", rf"{style}\1{style}", text)


def converted(text: str, format: str, leave_out: Callable[[str], None]) -> str:
    def dropped(found: re.Match[str]) -> str:
        leave_out(found[0])
        return ""

    is_markdown = format in ("chapbook", "snowman")
    text = _MEDIA.sub(dropped, text)
    text = re.sub(
        r"</?([A-Za-z][\w-]*)(?:\s[^<>]*)?/?>",
        lambda tag: _TAGS[tag[1].lower()] if tag[1].lower() in _TAGS else dropped(tag),
        text,
    )
    # A link that stands alone on its line is a choice, and no part of the story.
    text = _LINKS_AFTER_A_SENTENCE.sub("", _LINK_LINE.sub("", text)).replace(LINK_START, "").replace(LINK_END, "")
    text = re.sub(r"\\[^\S\n]*(\n|$)|\n[^\S\n]*\\", "", text)
    text = re.sub(r"(?m)^[^\S\n]*(-{3,}|\*{3,}|[<=]*=><?=*|<==+)[^\S\n]*$", "\n", text)
    text = re.sub(
        r"(?m)^!{1,6}[^\S\n]*(.+)" if format == "sugarcube" else r"(?m)^[^\S\n]*#{1,6}[^\S\n]*(.+)",
        rf"\n{_BOLD}\1{_BOLD}\n",
        text,
    )
    text = re.sub(r"(?m)^[^\S\n]*\*+[^\S\n]+", "\n• ", text)
    if is_markdown:
        text = re.sub(r"(?m)^- +", "\n• ", re.sub(r"\\([!-/:-@\[-`{-~])", lambda sign: verbatim(sign[1]), text))
        text = re.sub(r"\[([^\[\]\n]+)\]\([^()\n]+\)", lambda link: dropped(link) + link[1], text)
        text = re.sub(r"(?<!\n)\n(?!\n)", " ", text.replace("  \n", "\n\n"))
        marks = {"**": _BOLD, "__": _BOLD, "*": _ITALIC, "_": _ITALIC, "~~": ""}
    else:
        text = re.sub(r"authoring(?:(?:[.#][\w.#-]+|[a-z-]+:[^;@\n]*);\s*)*", "", text)
        marks = {"''": _BOLD, "//": _ITALIC, "~~": "", "^^": ""} | (
            {"__": "", "==": ""} if format == "sugarcube" else {"**": _BOLD, "*": _ITALIC}
        )
    for mark, style in marks.items():
        text = _paired(text, mark, style)
    for name in re.findall(r"\$[A-Za-z_]\w*", "" if is_markdown else text):
        leave_out(f"The value of {name}, shown in the text")
    return _styled(text)


def _styled(text: str) -> str:
    """Our marks hug their words, and never span a paragraph."""
    parts, bold, italic = [], False, False
    for piece in re.split(f"([{_BOLD}{_ITALIC}\n])", text):
        if piece in (_BOLD, _ITALIC):
            bold, italic = bold != (piece == _BOLD), italic != (piece == _ITALIC)
        else:
            words = escape(html.unescape(re.sub(r"&#(?=\w{9})", "&amp;#", piece)))
            marks = ("**" if bold else "") + ("*" if italic else "")
            parts.append(words.replace(words.strip(), f"{marks}{words.strip()}{marks}", 1) if words.strip() else words)
    return "\n\n".join(filter(None, (" ".join(line.split()) for line in "".join(parts).split("\n"))))
