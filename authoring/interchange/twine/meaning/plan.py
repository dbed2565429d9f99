"""What a card will do, before it is known how the story's variables are best kept."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from authoring.interchange.twine.formats.expressions import Constant, Special
from authoring.interchange.twine.formats.markup import COUNTER
from authoring.interchange.twine.formats.parts import Site, Stock
from authoring.interchange.twine.meaning.guards import Guard, names_of
from authoring.interchange.twine.meaning.state import Domain
from authoring.interchange.twine.meaning.values import Sum
from authoring.language.gaps import Affects


@dataclass(frozen=True)
class Place:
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
    """For players to carry out, where no step can."""

    text: str


@dataclass(frozen=True)
class Write:
    name: str
    value: Constant | Sum
    before: Domain = field(default=Domain(), compare=False)


@dataclass(frozen=True)
class Roll:
    name: str
    sides: int


@dataclass(frozen=True)
class When:
    """With a `path`, the guard is that those forks went those ways."""

    guard: Guard
    then: "Steps"
    otherwise: "Steps" = ()
    fork: Fork | None = None
    path: Path = ()


@dataclass(frozen=True)
class Option:
    label: str | Stock
    steps: "Steps" = ()
    guard: Guard = True
    path: Path = ()
    rule: str = ""


@dataclass(frozen=True)
class Pick:
    """With a `die`, that decides, and the labels are its rows."""

    options: tuple[Option, ...]
    is_doubt: bool = False
    die: int = 0


@dataclass(frozen=True)
class May:
    label: str | Stock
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


@dataclass(frozen=True)
class Gap:
    what: str
    affects: Affects


@dataclass
class Plan:
    """`frame` has those of the choices that a header or footer adds to every passage."""

    place: Place
    steps: Steps = ()
    choices: list[Option] = field(default_factory=list)
    frame: list[Option] = field(default_factory=list)
    undoes: bool = False
    has_shut_links: bool = False
    gaps: list[Gap] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    oddities: list[str] = field(default_factory=list)
    """Where Twine does something that the author is unlikely to have meant."""
    lost: set[Site] = field(default_factory=set)
    includes: set[str] = field(default_factory=set)

    @property
    def everything(self) -> Steps:
        """Its steps, and its choices as a last one."""
        return *self.steps, Pick((*self.choices, *self.frame))

    def change(self, change: Callable[[Steps], Steps]) -> None:
        *steps, last = change(self.everything)
        assert isinstance(last, Pick)
        own = len(self.choices)
        self.steps, self.choices, self.frame = tuple(steps), list(last.options[:own]), list(last.options[own:])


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
    """From the innermost out."""
    return tuple(new for step in steps for new in change(with_branches(step, lambda inner: rewritten(inner, change))))


def nested(steps: Iterable[Step]) -> Iterator[Step]:
    stack = [iter(steps)]
    while stack:
        if (step := next(stack[-1], None)) is None:
            stack.pop()
        else:
            yield step
            stack += map(iter, reversed(branches(step)))


def always_leaves(steps: Steps) -> bool:
    return any(
        isinstance(step, Leave | End)
        or (isinstance(step, When | Block | Pick) and all(map(always_leaves, branches(step))))
        for step in steps
    )


def guards_of(step: Step) -> list[Guard]:
    if isinstance(step, Pick):
        return [option.guard for option in step.options]
    return [step.guard] if isinstance(step, When) else []


def shown_by(step: Step) -> set[str]:
    texts = [each.label for each in step.options] if isinstance(step, Pick) else []
    texts += [step.text] if isinstance(step, Say) else [step.label] if isinstance(step, May) else []
    return {name for text in texts if isinstance(text, str) for name in COUNTER.findall(text)}


def read_by(step: Step) -> set[str]:
    """By the step itself, and not those inside it."""
    if isinstance(step, Write):
        return set(dict(step.value.terms)) if isinstance(step.value, Sum) else set()
    return shown_by(step).union(*map(names_of, guards_of(step)))


def written_in(steps: Iterable[Step]) -> set[str]:
    return {step.name for step in nested(steps) if isinstance(step, Write | Roll)}


def flag(name: str, is_set: bool) -> Write:
    return Write(name, Special.TRUE if is_set else Special.FALSE, Domain(frozenset((Special.TRUE, Special.FALSE))))
