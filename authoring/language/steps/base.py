"""What every kind of step must be able to do. A kind that lacks one of the abstract methods won't load."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from authoring.language.parts import Branch
from authoring.language.steps.building import Compilable
from authoring.language.syntax.schema_parts import Schema, defined
from authoring.language.syntax.step_reader import Readable
from authoring.language.wording.instructions import InBlocks, InClauses

Cell = Literal["text", "condition", "id", "name", "yaml", "options", "steps"]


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
        return bool(self.lists) or self.cell in ("options", "steps")


class StepKind(Readable, Compilable):
    __slots__ = ()

    @classmethod
    @abstractmethod
    def forms(cls) -> Sequence[Form]: ...


class Simple(StepKind, InClauses):
    """A step that holds no others."""

    __slots__ = ()

    def branches(self) -> Sequence[Branch]:
        return ()


class Compound(StepKind, InBlocks):
    __slots__ = ()
