"""A comparison for a terminal, and for a pull request."""

import re
import textwrap
from collections.abc import Iterator

from click import style

from authoring.base.terminal import one_line
from authoring.edit.diff.changes import Changes
from authoring.edit.diff.sections import headline, sections
from authoring.edit.diff.words import Mark, Stretch

# GitHub refuses a comment of over 65,536 characters. Long lists are cut first, so that the short ones stay.
_SECTION_CHARACTERS = 12_000
_FOLDED_FROM_LINES = 30
_BRACKETS: dict[Mark, str] = {"kept": "{}", "removed": "[-{}-]", "added": "[+{}+]"}
_TAGS: dict[Mark, str] = {"kept": "{}", "removed": "<del>{}</del>", "added": "<ins>{}</ins>"}


def as_text(changes: Changes, width: int) -> Iterator[str]:
    """Lines carry ANSI styles, which click strips where they aren't wanted."""
    for section in sections(changes):
        yield style(section.heading, bold=True)
        for item in section.items:
            yield wrapped(item.text, 2, width)
            for detail in item.details:
                yield marked(detail, width)
        yield ""
    yield style(wrapped(f"{changes.title}: {headline(changes)}", 0, width), bold=True)


def wrapped(text: str, indent: int, width: int) -> str:
    lines = textwrap.wrap(one_line(text), width - indent, subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(" " * indent + line for line in lines)


def marked(stretches: list[Stretch], width: int) -> str:
    text = wrapped("".join(_BRACKETS[each.mark].format(each.text) for each in stretches), 6, width)
    return re.sub(
        r"\[([-+]).*?\1\]",
        lambda found: style(found[0], fg="red" if found[1] == "-" else "green"),
        text,
        flags=re.DOTALL,
    )


def as_markdown(changes: Changes) -> str:
    lines = [f"## {_literal(changes.title)}: what changed for players", "", _sentence(headline(changes)), ""]
    for section in sections(changes):
        body: list[str] = []
        size = 0
        for done, item in enumerate(section.items):
            more = [f"- {_sentence(item.text)}", *(f"  - {_marked(detail)}" for detail in item.details)]
            size += sum(map(len, more))
            if size > _SECTION_CHARACTERS:
                body.append(f"- {len(section.items) - done:,} more, which `storydeck diff` lists.")
                break
            body += more
        if len(body) >= _FOLDED_FROM_LINES:
            body = [f"<details><summary>Show all {len(section.items):,}</summary>", "", *body, "", "</details>"]
        lines += [f"### {section.heading}", "", *body, ""]
    return "\n".join(lines)


def _marked(detail: list[Stretch]) -> str:
    return "".join(_TAGS[each.mark].format(_literal(each.text)) for each in detail).replace(
        "</del><ins>", "</del> <ins>"
    )


def _sentence(text: str) -> str:
    """Our own sentences put names in backticks."""
    return re.sub(r"\\`(.+?)\\`", r"<code>\1</code>", _literal(text))


def _literal(text: str) -> str:
    """An author's text makes no markup, link or emoji, and mentions nobody."""
    text = re.sub(r"[\\`*_\[\]<>&|~$]|^[-+#]|:(?=[^\s\d]|\d+:)|(?<=www)\.", r"\\\g<0>", one_line(text))
    return re.sub(r"[@#](?=\w)", r"\g<0>&#8203;", re.sub(r"^(\d+)([.)])", r"\1\\\2", text))
