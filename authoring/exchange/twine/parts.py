"""What a passage is made of, whatever its story format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Expression = tuple[Any, ...]
"""("value", v), ("name", n), ("visited", passage), ("any", values), ("not", e), (operator, e, e), or ("unknown",)."""

UNKNOWN: Expression = ("unknown",)
DEEPEST = 25
LINK = r"\[\[(?!\[)(?:(?!\[\[).){1,2000}?\]\]"


class TooDeep(Exception):
    pass


@dataclass
class Link:
    """`target` is None where the body decides, and for a link back to the last passage."""

    label: str
    target: str | None
    body: list["Part"] = field(default_factory=list)
    goes_back: bool = False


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
    if target in names or target.strip() in names:
        return [Link(label, target if target in names else target.strip(), body or [])]
    if target.strip() == "previous()":
        return [Link(label if label != target else "Back", None, body or [], goes_back=True)]
    if re.match(r"\s*([a-z][\w+.-]*://|mailto:)", target, re.IGNORECASE):
        return [label if label != target else "", Unknown(source, is_code=False)]
    if re.match(r"""\s*([$_][A-Za-z]|[\w.]+\(.*\)\s*$|["'`].*\+)""", target):
        return [Unknown(source), *(body or [])]
    return [Link(label, target.strip(), body or [])]


def or_reveal(label: str, body: list[Part]) -> Part:
    """A link with no target of its own leaves if its body does."""

    def leaves(parts: list[Part]) -> bool:
        return any(
            isinstance(part, Goto) or (isinstance(part, If) and any(leaves(each.body) for each in part.branches))
            for part in parts
        )

    return Link(label, None, body) if leaves(body) else Reveal(label, body)
