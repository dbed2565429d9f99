"""The syntax tree: the parts that a passage is made of, whatever its story format."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar, cast

from authoring.interchange.twine.parse import expr
from authoring.interchange.twine.parse.expr import Expression, Literal

T = TypeVar("T")
DEEPEST = 60
UNTICKED, TICKED = "☐", "☑"
WHOLE_PAGE = "*"
"""The region that holds all others."""


class TooDeepError(Exception):
    """A passage is nested too deep, or brings in too much, to be read."""


@dataclass(eq=False)
class Site:
    """One assignment or condition as written: the unit in which carried logic is counted."""

    source: str


@dataclass(frozen=True)
class Show:
    """A printed value. `style` holds the marks of bold and italic that are open round it."""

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
    """An `if` and its `else`s. After an error, Harlowe's go by `earlier`: whether the hook before was shown."""

    branches: tuple[Branch, ...]
    earlier: Expression | None = None


class Click(Enum):
    """What becomes of a link that is clicked and doesn't leave."""

    VANISHES = auto()
    BECOMES_TEXT = auto()
    STAYS = auto()


class Stock(Enum):
    """Words for a choice that has none of its own."""

    WAIT = auto()
    BACK = auto()
    GO_ON = auto()
    ANSWERED = auto()


@dataclass(frozen=True)
class Link:
    """Something to click. Its `target` is read when it is shown, and its `body` is done when it is clicked.

    A link with an `anchor` stands elsewhere in the passage: on those words, or with `?` on that region.
    """

    label: "Parts | Stock"
    target: Expression | None = None
    body: "Parts" = ()
    click: Click = Click.VANISHES
    anchor: str | None = None

    @property
    def leaves(self) -> bool:
        return self.target is not None or always_jumps(self.body)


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
    """Of a widget."""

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

    @property
    def is_checkbox(self) -> bool:
        return bool(self.answers) and self.answers[-1][0].startswith(TICKED)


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


Jump = Goto | Restart
Part = (
    str | Show | Set | If | Link | Jump | Include | Widget | Definition | Region | Change | Ask | Each | Unknown | Aside
)
Parts = tuple[Part, ...]
_HAS_BODY = (Link, Widget, Definition, Region, Change, Each, Unknown)


@dataclass(frozen=True)
class Setting:
    """What a parser must know of the whole story: the names of its passages, and of the regions that it changes."""

    names: frozenset[str]
    regions: frozenset[str] = frozenset()

    def name(self, name: str) -> str:
        """That of the passage which is meant. Spaces round it count only where they tell two passages apart."""
        return name if name in self.names else self.trimmed.get(name.strip(), name.strip())

    def named(self, target: Expression) -> Expression:
        return target if (name := expr.text_of(target)) is None else Literal(self.name(name))

    @cached_property
    def trimmed(self) -> dict[str, str]:
        return {name.strip(): name for name in sorted(self.names, key=lambda name: (-len(name), name))}


def bodies(part: Part) -> list[Parts]:
    if isinstance(part, If):
        return [branch.body for branch in part.branches]
    return [part.body] if isinstance(part, _HAS_BODY) else []


def preorder(roots: Iterable[T], inside: Callable[[T], Sequence[Iterable[T]]]) -> Iterator[T]:
    """Each node of a tree and then those inside it, without recursion, since a chain of `else if` can be deep."""
    stack = [iter(roots)]
    while stack:
        if (node := next(stack[-1], None)) is None:
            stack.pop()
        else:
            yield node
            stack += map(iter, reversed(inside(node)))


def walk(parts: Iterable[Part], into_links: bool = True) -> Iterator[Part]:
    return preorder(parts, lambda part: bodies(part) if into_links or not isinstance(part, Link) else [])


def of_kind(kind: type[T], parts: Iterable[Part]) -> list[T]:
    return [part for part in parts if isinstance(part, kind)]


def shown_in(parts: Iterable[Part]) -> Parts:
    return tuple(part for part in walk(parts) if isinstance(part, str | Show))


def always_jumps(parts: Parts) -> bool:
    def jumps(part: Part) -> bool:
        if isinstance(part, If):
            return part.branches[-1].condition is None and all(map(always_jumps, bodies(part)))
        return isinstance(part, Jump) or (isinstance(part, Region) and always_jumps(part.body))

    return any(map(jumps, parts))


def with_bodies(part: Part, change: Callable[[Parts], Parts]) -> Part:
    if isinstance(part, If):
        return replace(part, branches=tuple(replace(each, body=change(each.body)) for each in part.branches))
    return replace(part, body=change(part.body)) if isinstance(part, _HAS_BODY) else part


def on_one_line(parts: Parts) -> Parts:
    return tuple(part.replace("\n", " ") if isinstance(part, str) else with_bodies(part, on_one_line) for part in parts)


def unshown(parts: Parts) -> Parts:
    """Only what the parts do."""
    return tuple(with_bodies(part, unshown) for part in parts if not isinstance(part, str | Show | Link | Ask))


def expressions_of(part: Part) -> list[Expression]:
    """The expressions that the part reads."""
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


def read_by(part: Part) -> set[str]:
    return set().union(*map(expr.names_in, expressions_of(part)))


def changed_by(part: Part) -> set[str]:
    if isinstance(part, Set | Ask):
        return {name} if (name := expr.root_name(part.target)) else set()
    return set(part.writes) if isinstance(part, Unknown) else set()


def sites_of(part: Part) -> list[Site]:
    if isinstance(part, If):
        return [branch.site for branch in part.branches if branch.condition]
    return [part.site] if isinstance(part, Set | Ask | Each) else []


def with_values(parts: Parts, values: Mapping[Expression, Expression]) -> Parts:
    """With a widget's arguments, or a loop's value, in place of their names."""

    def put(expression: T) -> T:
        return cast(T, expr.substituted(expression, values)) if isinstance(expression, Expression) else expression

    def filled(part: Part) -> Part:
        match part:
            case Show():
                return replace(part, value=put(part.value))
            case Set():
                return replace(part, target=put(part.target), value=put(part.value))
            case If():
                branches = tuple(replace(each, condition=put(each.condition)) for each in part.branches)
                return replace(part, branches=branches)
            case Link():
                label = part.label if isinstance(part.label, Stock) else with_values(part.label, values)
                return replace(part, label=label, target=put(part.target))
            case Goto() | Include():
                return replace(part, target=put(part.target))
            case Widget():
                return replace(part, arguments=tuple(map(put, part.arguments)))
            case Each():
                return replace(part, values=put(part.values))
        return part

    return tuple(with_bodies(filled(part), lambda body: with_values(body, values)) for part in parts)
