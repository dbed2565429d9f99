"""The intermediate form: a plan of what each card will do, before it is known how variables are best kept."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import groupby
from types import UnionType
from typing import NamedTuple, TypeVar

from authoring.interchange.common.draft import Gap
from authoring.interchange.twine.analyse.guards import Guard, names_of
from authoring.interchange.twine.analyse.state import Domain
from authoring.interchange.twine.analyse.values import Sum
from authoring.interchange.twine.parse import ast
from authoring.interchange.twine.parse.expr import Constant
from authoring.interchange.twine.parse.markup import COUNTER

T = TypeVar("T")


class Place(NamedTuple):
    """A passage, or with a `screen` what it has become after a click that didn't leave it."""

    passage: str
    screen: int = 0


BACK = Place("", -1)
SETUP = Place("", -2)
"""Where the passages that run before the first are done."""


@dataclass(eq=False)
class Fork:
    """A condition that links depend on. Twine asks it where it stands, and a card only after all its steps."""

    guards: set[Guard] = field(default_factory=set)
    doubt: str | None = None
    """Set for a condition that isn't carried over: its words, if it has any."""


Path = tuple[tuple[Fork, bool], ...]


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Instruction:
    """Words for players to carry out, where no step can."""

    text: str


@dataclass(frozen=True)
class Write:
    name: str
    value: Constant | Sum
    before: Domain = field(default=Domain(), compare=False)

    @property
    def is_first(self) -> bool:
        """On no play has anything been put in the variable before."""
        return self.before.may_be_fresh and not self.before.may_be_written


@dataclass(frozen=True)
class Roll:
    name: str
    sides: int


@dataclass(frozen=True)
class When:
    """An `if`. With a `path`, its guard is that those forks went those ways."""

    guard: Guard
    then: "Steps"
    otherwise: "Steps" = ()
    fork: Fork | None = None
    path: Path = ()


@dataclass(frozen=True)
class Option:
    label: str | ast.Stock
    steps: "Steps" = ()
    guard: Guard = True
    path: Path = ()
    rule: str = ""


@dataclass(frozen=True)
class Pick:
    """The player takes an option. With a `die`, that decides, and the labels are its rows."""

    options: tuple[Option, ...]
    is_doubt: bool = False
    """It stands for a condition that isn't carried over."""
    die: int = 0
    is_secret: bool = False
    """Its options are the answers to a question, which the player must settle on before seeing them."""


@dataclass(frozen=True)
class May:
    label: str | ast.Stock
    steps: "Steps"


@dataclass(frozen=True)
class Block:
    """An included passage or a widget, which may become a routine."""

    name: str
    steps: "Steps"
    is_frame: bool = False


@dataclass(frozen=True)
class Leave:
    to: Place


@dataclass(frozen=True)
class End:
    pass


Step = Say | Instruction | Write | Roll | When | Pick | May | Block | Leave | End
Steps = tuple[Step, ...]


class Close(Enum):
    """How a card ends, after its steps."""

    GOES_ON = auto()
    ENDING = auto()
    STOP = auto()
    """Nothing leads to it, and it leads nowhere: a draft or a note, more likely than an ending."""
    WHEN_SHUT = auto()
    """An ending, on the plays on which none of its links is open."""
    SIDE_PAGE = auto()
    """It has no way out, and only a menu or a footer leads to it."""


@dataclass
class Plan:
    """One card. `frame` has those of the choices that a header or footer adds to every passage."""

    place: Place
    steps: Steps = ()
    choices: list[Option] = field(default_factory=list)
    frame: list[Option] = field(default_factory=list)
    close: Close = Close.GOES_ON
    undoes: bool = False
    has_shut_links: bool = False
    gaps: list[Gap] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    oddities: list[str] = field(default_factory=list)
    """Where Twine does something that the author is unlikely to have meant."""
    lost: set[ast.Site] = field(default_factory=set)
    includes: set[str] = field(default_factory=set)

    @property
    def everything(self) -> Steps:
        """Its steps, and its choices as a last one."""
        return *self.steps, Pick((*self.choices, *self.frame))

    @everything.setter
    def everything(self, new: Steps) -> None:
        *steps, last = new
        assert isinstance(last, Pick)
        own = len(self.choices)
        self.steps, self.choices, self.frame = tuple(steps), list(last.options[:own]), list(last.options[own:])

    def split_off(self, at: int, screen: int) -> "Plan":
        """A further card, to which the steps from there on and the ways out move."""
        rest = Plan(Place(self.place.passage, screen), self.steps[at:], self.choices, self.frame, self.close)
        self.steps, self.choices, self.frame, self.close = (*self.steps[:at], Leave(rest.place)), [], [], Close.GOES_ON
        return rest


Plans = dict[Place, Plan]


def by_passage(plans: Plans) -> list[list[Plan]]:
    return [list(cards) for _, cards in groupby(plans.values(), lambda plan: plan.place.passage)]


def branches(step: Step) -> list[Steps]:
    if isinstance(step, When):
        return [step.then, step.otherwise]
    if isinstance(step, Pick):
        return [option.steps for option in step.options]
    return [step.steps] if isinstance(step, May | Block) else []


def with_branches(step: Step, change: Callable[[Steps], Steps]) -> Step:
    if isinstance(step, When):
        return replace(step, then=change(step.then), otherwise=change(step.otherwise))
    if isinstance(step, Pick):
        return replace(step, options=tuple(replace(option, steps=change(option.steps)) for option in step.options))
    return replace(step, steps=change(step.steps)) if isinstance(step, May | Block) else step


def rewritten(steps: Steps, change: Callable[[Step], Iterable[Step]]) -> Steps:
    """The steps with each one replaced by what the change makes of it, from the innermost out."""
    return tuple(new for step in steps for new in change(with_branches(step, lambda inner: rewritten(inner, change))))


def nested(steps: Iterable[Step]) -> Iterator[Step]:
    return ast.preorder(steps, branches)


def of_kind(kind: type[T], steps: Iterable[Step]) -> list[T]:
    """The steps of that kind, however deep."""
    return [step for step in nested(steps) if isinstance(step, kind)]


def has_step(steps: Iterable[Step], kind: type | UnionType) -> bool:
    return any(isinstance(step, kind) for step in nested(steps))


def targets(steps: Iterable[Step]) -> list[Place]:
    return [step.to for step in of_kind(Leave, steps)]


def may_stay(steps: Steps) -> bool:
    """Whether they may lead to another screen of their passage."""
    return any(place.screen > 0 for place in targets(steps))


def without_text(steps: Steps) -> Steps:
    return rewritten(steps, lambda step: () if isinstance(step, Say) else (step,))


def always_leaves(steps: Steps) -> bool:
    forks = (step for step in steps if isinstance(step, When | Block | Pick))
    has_way_out = any(isinstance(step, Leave | End) for step in steps)
    return has_way_out or any(all(map(always_leaves, branches(step))) for step in forks)


def guards_of(step: Step) -> list[Guard]:
    if isinstance(step, Pick):
        return [option.guard for option in step.options]
    return [step.guard] if isinstance(step, When) else []


def shown_by(step: Step) -> set[str]:
    """The counters whose values are in the step's own words."""
    texts = [each.label for each in step.options] if isinstance(step, Pick) else []
    if isinstance(step, Say | May):
        texts.append(step.text if isinstance(step, Say) else step.label)
    return {name for text in texts if isinstance(text, str) for name in COUNTER.findall(text)}


def read_by(step: Step) -> set[str]:
    """The variables that the step itself reads, and not those inside it."""
    if isinstance(step, Write):
        return set(dict(step.value.terms)) if isinstance(step.value, Sum) else set()
    return shown_by(step).union(*map(names_of, guards_of(step)))


def written_in(steps: Iterable[Step]) -> set[str]:
    return {step.name for step in nested(steps) if isinstance(step, Write | Roll)}
