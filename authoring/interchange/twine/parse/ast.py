"""What a passage is made of, whatever its story format."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from authoring.interchange.twine.parse.expressions import (
    Call,
    Expression,
    Literal,
    Op,
    names_in,
    root_name,
    substituted,
)

DEEPEST = 60
LINK = r"\[\[(?!\[)(?:(?!\[\[).){1,2000}?\]\]"
WHOLE_PAGE = "*"
"""The region that holds all others."""
_AT_ONCE = 0.25


class TooDeepError(Exception):
    pass


@dataclass(eq=False)
class Site:
    """One assignment or condition as written: the unit in which carried logic is counted."""

    source: str


@dataclass(frozen=True)
class Show:
    """`style` holds the marks of bold and italic that are open round it."""

    value: Expression
    source: str
    style: str = ""


@dataclass(frozen=True)
class Set:
    target: Expression
    value: Expression
    site: Site = field(compare=False)


@dataclass(frozen=True)
class Branch:
    """`condition` is None for an else."""

    condition: Expression | None
    site: Site = field(compare=False)
    body: "Parts" = ()


@dataclass(frozen=True)
class If:
    """`earlier` is whether Harlowe showed the hook before, which an `(else:)` goes by if its `(if:)` is an error."""

    branches: tuple[Branch, ...]
    earlier: Expression | None = None


class Click(Enum):
    """What becomes of a link that is clicked and doesn't leave."""

    VANISHES = auto()
    BECOMES_TEXT = auto()
    STAYS = auto()


class Stock(Enum):
    """Words for a choice that has none of its own."""

    WAIT = "wait"
    BACK = "back"
    GO_ON = "go on"


@dataclass(frozen=True)
class Link:
    """`target` is read when the link is shown, and `body` is done when it is clicked.

    A link with an `anchor` stands elsewhere in the passage: on those words, or with `?` on that region.
    """

    label: "Parts | Stock"
    target: Expression | None = None
    body: "Parts" = ()
    click: Click = Click.VANISHES
    anchor: str | None = None


@dataclass(frozen=True)
class Goto:
    target: Expression
    source: str = field(default="", compare=False)


@dataclass(frozen=True)
class Restart:
    pass


@dataclass(frozen=True)
class Include:
    target: Expression
    source: str = field(default="", compare=False)


@dataclass(frozen=True)
class Widget:
    """A use of a macro that isn't built in: the story's own widget, if it has one of this name."""

    name: str
    arguments: tuple[Expression, ...]
    source: str
    body: "Parts" = ()


@dataclass(frozen=True)
class Definition:
    name: str
    body: "Parts"


@dataclass(frozen=True)
class Region:
    """A named part of the page."""

    names: tuple[str, ...]
    body: "Parts"


@dataclass(frozen=True)
class Change:
    """Puts the body in a region, and with `clears` takes out what was there."""

    region: str
    body: "Parts"
    clears: bool


@dataclass(frozen=True)
class Ask:
    """An input, with the label and value of each answer. With none, the reader types."""

    target: Expression
    answers: tuple[tuple[str, Expression], ...]
    site: Site = field(compare=False)


@dataclass(frozen=True)
class Each:
    """The body for each of `values`, which `variable` stands for, as `index` does for its place."""

    variable: Expression
    values: Expression
    body: "Parts"
    site: Site = field(compare=False)
    index: Expression | None = None


@dataclass(frozen=True)
class Unknown:
    """Code that isn't understood. It may change `writes`, do its body any number of times, or lead elsewhere."""

    source: str
    writes: tuple[str, ...] = ()
    may_leave: bool = False
    body: "Parts" = ()


@dataclass(frozen=True)
class Aside:
    """What has no bearing on play, such as a picture, a sound or the author's comment."""

    source: str


Part = (
    str | Show | Set | If | Link | Goto | Restart | Include | Widget | Definition | Region | Change | Ask | Each
) | (Unknown | Aside)
Parts = tuple[Part, ...]
_HAS_BODY = (Link, Widget, Definition, Region, Change, Each, Unknown)


@dataclass(frozen=True)
class Setting:
    """What a parser must know of the whole story: the names of its passages, and of the regions that it changes."""

    names: frozenset[str]
    regions: frozenset[str] = frozenset()

    def passage(self, name: str) -> Literal:
        """Spaces round a name count only where they tell two passages apart."""
        return Literal(name if name in self.names else self.trimmed.get(name.strip(), name.strip()))

    @cached_property
    def trimmed(self) -> dict[str, str]:
        return {name.strip(): name for name in sorted(self.names, key=lambda name: (-len(name), name))}


def bodies(part: Part) -> list[Parts]:
    if isinstance(part, If):
        return [branch.body for branch in part.branches]
    return [part.body] if isinstance(part, _HAS_BODY) else []


def walk(parts: Iterable[Part], into_links: bool = True) -> Iterator[Part]:
    stack = [iter(parts)]
    while stack:
        part = next(stack[-1], None)
        if part is None:
            stack.pop()
            continue
        yield part
        if into_links or not isinstance(part, Link):
            stack += map(iter, reversed(bodies(part)))


def with_bodies(part: Part, change: Callable[[Parts], Parts]) -> Part:
    if isinstance(part, If):
        return replace(part, branches=tuple(replace(each, body=change(each.body)) for each in part.branches))
    return replace(part, body=change(part.body)) if isinstance(part, _HAS_BODY) else part


def with_text(parts: Parts, change: Callable[[str], str]) -> Parts:
    return tuple(
        change(part) if isinstance(part, str) else with_bodies(part, lambda body: with_text(body, change))
        for part in parts
    )


def on_one_line(parts: Parts) -> Parts:
    return with_text(parts, lambda text: text.replace("\n", " "))


def unshown(parts: Parts) -> Parts:
    """Only what the parts do."""
    return tuple(with_bodies(part, unshown) for part in parts if not isinstance(part, str | Show | Link | Ask))


def expressions_of(part: Part) -> list[Expression]:
    """Those that it reads."""
    match part:
        case Show() | Set():
            return [part.value]
        case If():
            return [branch.condition for branch in part.branches if branch.condition]
        case Link() | Goto() | Include():
            return [part.target] if part.target else []
        case Widget():
            return list(part.arguments)
        case Each():
            return [part.values]
    return []


def changed_by(part: Part) -> set[str]:
    if isinstance(part, Set | Ask):
        return {name} if (name := root_name(part.target)) else set()
    return set(part.writes) if isinstance(part, Unknown) else set()


def sites_of(part: Part) -> list[Site]:
    if isinstance(part, If):
        return [branch.site for branch in part.branches if branch.condition]
    return [part.site] if isinstance(part, Set | Ask | Each) else []


def with_values(parts: Parts, values: Mapping[Expression, Expression]) -> Parts:
    """With a widget's arguments, or a loop's value, in place of their names."""

    def put(part: Part) -> Part:
        match part:
            case Show():
                return replace(part, value=substituted(part.value, values))
            case Set():
                return replace(part, target=substituted(part.target, values), value=substituted(part.value, values))
            case If():
                conditions = [each.condition and substituted(each.condition, values) for each in part.branches]
                pairs = zip(part.branches, conditions, strict=True)
                return replace(part, branches=tuple(replace(each, condition=new) for each, new in pairs))
            case Link():
                label = part.label if isinstance(part.label, Stock) else with_values(part.label, values)
                return replace(part, label=label, target=part.target and substituted(part.target, values))
            case Goto() | Include():
                return replace(part, target=substituted(part.target, values))
            case Widget():
                return replace(part, arguments=tuple(substituted(each, values) for each in part.arguments))
            case Each():
                return replace(part, values=substituted(part.values, values))
        return part

    return tuple(with_bodies(put(part), lambda body: with_values(body, values)) for part in parts)


def split_link(inner: str) -> tuple[str, str]:
    """The label and target of what stands between `[[` and `]]`."""
    if "->" in inner:
        label, _, target = inner.rpartition("->")
    elif "<-" in inner:
        target, _, label = inner.partition("<-")
    elif "|" in inner:
        label, _, target = inner.rpartition("|")
    else:
        label = target = inner
    return label, target


def is_address(target: str) -> bool:
    return bool(re.match(r"\s*([a-z][\w+.-]*://|mailto:|www\.)", target, re.IGNORECASE))


def plain_link(inner: str, setting: Setting) -> Parts:
    label, target = split_link(inner)
    if target not in setting.names and is_address(target):
        return label if label != target else "", Aside(f"[[{inner}]]")
    return (Link((label,), setting.passage(target)),)


def seconds(text: str) -> float | None:
    found = re.match(r"\s*(\d{0,9}\.?\d{1,9})(m?s)\b", text)
    return float(found[1]) / (1000 if found[2] == "ms" else 1) if found else None


def after_a_while(body: Parts, delay: float | None) -> Parts:
    """A timer that may leave is a choice to wait. What any other shows is simply there."""
    leaves = any(isinstance(part, Goto | Restart) for part in walk(body, into_links=False))
    return (Link(Stock.WAIT, None, body),) if leaves and (delay is None or delay > _AT_ONCE) else body


def again_and_again(body: Parts, source: str) -> Parts:
    """A timer that repeats. How often can't be known, but waiting leads wherever it may go."""
    inside = list(walk(body, into_links=False))
    counts = any(isinstance(part, Set) and not isinstance(part.value, Literal) for part in inside)
    if not counts:
        return after_a_while(body, None)
    writes = sorted({name for part in inside for name in changed_by(part)})
    ways = [Link(Stock.WAIT, None, (part,)) for part in inside if isinstance(part, Goto)]
    # A typewriter shows a text letter by letter.
    typed = [
        replace(part, value=part.value.operands[0])
        for part in inside
        if isinstance(part, Show)
        and isinstance(part.value, Call)
        and part.value.op in (Op.MEMBER, Op.SUBSTRING)
        and names_in(part.value.operands[-1]) & set(writes)
    ]
    return Unknown(source, tuple(writes)), *typed, *ways, *(part for part in inside if isinstance(part, Link))
