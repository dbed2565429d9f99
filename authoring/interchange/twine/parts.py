"""What a passage is made of, whatever its story format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Expression = tuple[Any, ...]
"""("value", v), ("name", n), ("visited", passage), ("visits",) of this passage, ("any", values), ("not", e),
(operator, e, e), or ("unknown",).
"""

UNKNOWN: Expression = ("unknown",)
DEEPEST = 25
LINK = r"\[\[(?!\[)(?:(?!\[\[).){1,2000}?\]\]"

_MACRO_IN_LABEL = re.compile(r"\([a-z][\w-]*:[^()]*\)|<<.*?>>")


class TooDeep(Exception):
    pass


@dataclass
class Link:
    """`target` is None where the body decides, and for a link back to the last passage."""

    label: str
    target: str | None
    body: list["Part"] = field(default_factory=list)
    goes_back: bool = False
    is_in_text: bool = True
    """False where the label only names words that stand elsewhere in the passage."""


@dataclass
class Set:
    name: str
    value: Expression
    source: str


@dataclass
class Branch:
    """`condition` is None for an else."""

    condition: Expression | None
    source: str
    body: list["Part"] = field(default_factory=list)


@dataclass
class If:
    branches: list[Branch]


@dataclass
class Reveal:
    """A link that shows its body in place, or runs it, without leaving."""

    label: str
    body: list["Part"]
    repeats: bool = False
    is_in_text: bool = True


@dataclass
class Goto:
    target: str


@dataclass
class Include:
    target: str


@dataclass
class Unknown:
    """Not carried over. Code may change variables, so those that it seems to write are not trusted."""

    source: str
    is_code: bool = True


Part = str | Link | Set | If | Reveal | Goto | Include | Unknown


def bodies(part: Part) -> list[list[Part]]:
    """The lists of parts directly inside a part."""
    if isinstance(part, If):
        return [branch.body for branch in part.branches]
    return [part.body] if isinstance(part, Link | Reveal) else []


def walk(parts: list[Part]) -> Iterator[Part]:
    for part in parts:
        yield part
        for body in bodies(part):
            yield from walk(body)


def split_link(inner: str) -> tuple[str, str, str]:
    """The label, target and setter of what stands between `[[` and `]]`."""
    link, _, setter = inner.partition("][")
    if "->" in link:
        label, _, target = link.rpartition("->")
    elif "<-" in link:
        target, _, label = link.partition("<-")
    elif "|" in link:
        label, _, target = link.rpartition("|")
    else:
        label = target = link
    return label, target, setter


def link_to(label: str, target: str, source: str, names: set[str], body: list[Part] | None = None) -> list[Part]:
    """A link, unless its target is an address or is worked out in play."""
    if label != target and (macros := _MACRO_IN_LABEL.findall(label)):
        return [*map(Unknown, macros), *link_to(_MACRO_IN_LABEL.sub("", label), target, source, names, body)]
    if target in names or target.strip() in names:
        return [Link(label, target if target in names else target.strip(), body or [])]
    if target.strip() == "previous()":
        return [Link(label if label != target else "Back", None, body or [], goes_back=True)]
    if re.match(r"\s*([a-z][\w+.-]*://|mailto:)", target, re.IGNORECASE):
        return [label if label != target else "", Unknown(source, is_code=False)]
    if re.match(r"""\s*([$_][A-Za-z]|[\w.]+\(.*\)\s*$|["'`].*\+)""", target):
        return [Unknown(source), *(body or [])]
    return [Link(label, target.strip(), body or [])]


def go_back() -> Link:
    """Going to the last passage at once, as the body of a link may."""
    return Link("", None, goes_back=True, is_in_text=False)


def by_chance(targets: list[str]) -> Part:
    *first, last = targets
    branches = [Branch(UNKNOWN, f"chance picks {target}", [Goto(target)]) for target in first]
    return If([*branches, Branch(None, "", [Goto(last)])])


def leaves(parts: list[Part]) -> bool:
    return any(isinstance(part, Goto) or (isinstance(part, If) and any(map(leaves, bodies(part)))) for part in parts)


def or_reveal(label: str, body: list[Part], repeats: bool = False, is_in_text: bool = True) -> Part:
    """A link with no target of its own leaves if its body does."""
    if go_back() in body:
        return Link(label, None, [part for part in body if part != go_back()], True, is_in_text)
    return Link(label, None, body, False, is_in_text) if leaves(body) else Reveal(label, body, repeats, is_in_text)


def after_a_while(body: list[Part]) -> list[Part]:
    """A timer that leaves is a choice to wait."""
    return [Link("Wait", None, body, is_in_text=False)] if leaves(body) else body
