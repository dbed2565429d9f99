"""What a screen asks where play waits at a step."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Protocol

from authoring.language.amounts import Amount
from authoring.language.parts import Step
from authoring.language.pieces import Deck
from authoring.language.wording.blocks import Rich
from authoring.language.wording.instructions import Instructions


@dataclass
class Question:
    """With no `label`, it has the name of the routine that is under way. `notes` are sentences."""

    label: str = ""
    text: Rich = field(default_factory=list)
    notes: list[Rich] = field(default_factory=list)
    icon: str = ""
    asks_for_discard: bool = False


class Gaps(Protocol):
    """Words with gaps, for what is known only in play."""

    def worked(self, amount: Amount) -> Rich:
        """With each name's value: `2d6 + 9 (Skill)`."""

    def needed(self, difficulty: Amount | None) -> Rich:
        """The number that wins a challenge."""

    def cards_left(self, deck: Deck) -> Rich: ...


class Asking(Step):
    """A step at which play can wait for a move."""

    __slots__ = ()

    @abstractmethod
    def question(self, words: Instructions, gaps: Gaps) -> Question: ...
