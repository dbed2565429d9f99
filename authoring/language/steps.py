"""Steps and options. Each is equal only to itself, so it can be a key for what is known about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from authoring.base.spans import Span, Written
from authoring.language.conditions import Condition


@dataclass(eq=False, slots=True)
class MoveTrack:
    span: Span
    track: str
    by: int

    @property
    def is_reward(self) -> bool:
        return self.by > 0 if self.track == "psychic" else self.by < 0


@dataclass(eq=False, slots=True)
class ChangeCounters:
    span: Span
    verb: str
    amounts: list[tuple[Written, int]]


@dataclass(eq=False, slots=True)
class Draw:
    span: Span
    clue: Written


@dataclass(eq=False, slots=True)
class Discard:
    span: Span
    clue: Written


@dataclass(eq=False, slots=True)
class Goto:
    span: Span
    card: Written


@dataclass(eq=False, slots=True)
class Say:
    """Prose, or with `is_rule` an instruction that the proof can't follow."""

    span: Span
    text: Written
    is_rule: bool


@dataclass(eq=False, slots=True)
class If:
    span: Span
    condition: Condition
    then: list["Step"]
    otherwise: list["Step"]


@dataclass(eq=False, slots=True)
class May:
    span: Span
    text: Written
    then: list["Step"]


@dataclass(eq=False, slots=True)
class Option:
    """`kind` is `choice`, `return` or `pick`; `number` counts from 1 in its list."""

    span: Span
    kind: str
    number: int
    text: Written
    to: Written | None
    condition: Condition | None
    steps: list["Step"]

    @property
    def move(self) -> str:
        return f"{'return' if self.kind == 'return' else 'choose'} {self.number}"

    @property
    def card_move(self) -> str | None:
        """Its move, where that names it on its card. A pick's options are numbered apart, so theirs don't."""
        return None if self.kind == "pick" else self.move


@dataclass(eq=False, slots=True)
class Pick:
    span: Span
    options: list[Option]


@dataclass(eq=False, slots=True)
class Challenge:
    span: Span
    type: Written
    text: Written
    win: list["Step"]
    lose: list["Step"]
    optional: bool
    retry: str | None
    bonus: int
    bonus_condition: Condition | None


Step = MoveTrack | ChangeCounters | Draw | Discard | Goto | Say | If | May | Pick | Challenge


def inner_lists(part: Step | Option) -> Sequence[Sequence[Step | Option]]:
    """The lists of steps or options directly inside a step or option."""
    if isinstance(part, Option):
        return (part.steps,)
    if isinstance(part, Challenge):
        return part.win, part.lose
    if isinstance(part, If):
        return part.then, part.otherwise
    if isinstance(part, May):
        return (part.then,)
    return (part.options,) if isinstance(part, Pick) else ()


def walk(parts: Sequence[Step | Option]) -> Iterator[Step | Option]:
    """These steps or options and all inside them, in the order written."""
    for part in parts:
        yield part
        for inner in inner_lists(part):
            yield from walk(inner)


def condition_of(part: Step | Option) -> Condition | None:
    if isinstance(part, Challenge):
        return part.bonus_condition
    return part.condition if isinstance(part, If | Option) else None
