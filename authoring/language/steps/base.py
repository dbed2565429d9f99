"""What every kind of step must say of itself. Nothing here has a default that a kind could fall back on unawares."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from authoring.base.spans import Span, Written
from authoring.language.conditions import Condition
from authoring.language.logic import Effects
from authoring.language.mentions import Mention
from authoring.language.schemas.parts import Schema, defined

if TYPE_CHECKING:
    from authoring.language.reading.steps import StepReader, WrittenStep
    from authoring.language.steps.building import Builder
    from authoring.language.wording.blocks import Block, Rich
    from authoring.language.wording.instructions import Instructions

Track = Literal["danger", "psychic"]
TRACKS: tuple[Track, ...] = ("danger", "psychic")
Outcome = Literal["win", "lose", "tie"]
Cell = Literal["text", "condition", "id", "name", "yaml", "options"]
Held = frozenset[str]
"""The clues that a player is sure to hold, which wording needn't ask about again."""


@dataclass(frozen=True)
class Form:
    """One way to write a step: `key: value`, and `others` beside it. Its schema and its workbook rows come from this.

    `cell` is how a workbook holds the value, and `order` is its place in the manual's table.
    """

    key: str
    order: int
    value: Schema
    cell: Cell
    others: Mapping[str, Schema] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    refusals: tuple[Schema, ...] = ()

    @property
    def lists(self) -> tuple[str, ...]:
        """The keys that hold steps."""
        return tuple(key for key, schema in self.others.items() if schema.get("items") == defined("step"))

    @property
    def tables(self) -> tuple[str, ...]:
        """The keys that hold a list of steps for each of several names."""
        entries = {key: schema.get("additionalProperties") or {} for key, schema in self.others.items()}
        return tuple(key for key, schema in entries.items() if schema.get("items") == defined("step"))

    @property
    def holds_steps(self) -> bool:
        return bool(self.lists) or self.cell == "options"


class Branch(NamedTuple):
    """A list inside a step, done when `condition` is as `holds` says, or after that outcome of a roll.

    It has a `name`, as it is written, if it is worth a note when no play does it.
    """

    parts: Sequence[Part]
    condition: Condition | None = None
    holds: bool = True
    outcome: Outcome | None = None
    name: str = ""
    span: Span | None = None


class Leaves(NamedTuple):
    card: Written


class Reads(NamedTuple):
    clue: Written


class GoesBack(NamedTuple):
    pass


class Calls(NamedTuple):
    routine: Written


class Moves(NamedTuple):
    track: Track
    by: int

    @property
    def is_reward(self) -> bool:
        return self.by > 0 if self.track == "psychic" else self.by < 0


@dataclass(eq=False, slots=True)
class Part(ABC):
    """A step or an option. Each is equal only to itself, so it can be a key for what is known about it."""

    span: Span

    @abstractmethod
    def mentions(self) -> Iterable[Mention]:
        """Its own names, prose and conditions. Reference checks, renumbering and graph edges come from these."""

    @abstractmethod
    def branches(self) -> Sequence[Branch]:
        """The lists directly inside it."""

    @abstractmethod
    def ways(self) -> Sequence[Way]:
        """Each way that reading can take through it, whatever the conditions and dice."""


Way = Sequence[Part | Leaves | GoesBack | Reads | Calls | Moves]


@dataclass(eq=False, slots=True)
class Step(Part):
    @classmethod
    @abstractmethod
    def forms(cls) -> Sequence[Form]: ...

    @classmethod
    @abstractmethod
    def read(cls, step: WrittenStep, reader: StepReader) -> Step | None:
        """None where the schema or the reader has reported what makes it unreadable."""

    @abstractmethod
    def compile(self, builder: Builder, at: int, after: int) -> None:
        """Adds the edges that lead from the location `at`, and on to `after` where reading goes on."""

    def as_effects(self, builder: Builder) -> Effects | None:
        """All that it does, if that needs no locations of its own. Only a saving: without it `compile` is used."""
        return None


@dataclass(eq=False, slots=True)
class Simple(Step):
    """A step that holds no others, and is worded as clauses which join those of its neighbours in a sentence."""

    @abstractmethod
    def clauses(self, words: Instructions, held: Held) -> list[Rich]: ...

    @abstractmethod
    def still_held(self, held: Held) -> Held: ...

    def branches(self) -> Sequence[Branch]:
        return ()


@dataclass(eq=False, slots=True)
class Compound(Step):
    """A step that is worded as blocks of its own."""

    @abstractmethod
    def blocks(self, words: Instructions) -> list[Block]: ...


def walk(parts: Iterable[Part]) -> Iterator[Part]:
    """These steps or options and all inside them, in the order written."""
    for part in parts:
        yield part
        for branch in part.branches():
            yield from walk(branch.parts)
