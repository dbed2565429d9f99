"""What a step may ask of the compiler. A location is a number, and the builder knows which card is being read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from authoring.base.spans import Written
from authoring.language.conditions import Condition
from authoring.language.logic import Effects, Guard

if TYPE_CHECKING:
    from authoring.language.steps.base import Step, Track
    from authoring.language.steps.option import Option

Decision = Literal["choose", "ask", "retry", "stop"]
SilentKind = Literal["step", "say", "then", "else", "win", "lose"]


class Builder(Protocol):
    def location(self) -> int: ...

    def steps(self, steps: Sequence[Step], after: int) -> int:
        """The location at which these steps start; they go on to `after`."""

    def link(self, at: int, to: int, kind: SilentKind, step: Step, guard: Guard = True, effects: Effects = ()) -> None:
        """An edge that takes no move. Of those from one location, exactly one must be open."""

    def ask(self, at: int, role: Decision, step: Step, yes: int, no: int) -> None: ...

    def pick(self, at: int, step: Step, options: Sequence[Option], after: int) -> None: ...

    def leave(self, at: int, to: Written) -> None: ...

    def draw(self, at: int, step: Step, clue: Written, after: int) -> None: ...

    def challenge_roll(self, at: int, step: Step, type: Written, bonus: Bonus, won: int, lost: int) -> None: ...

    def holds(self, condition: Condition | None) -> Guard: ...

    def moved(self, track: Track, by: int) -> Effects:
        """A reward is withheld where the rules say so."""

    def added(self, counter: Written, amount: int) -> Effects: ...

    def set_to(self, counter: Written, amount: int) -> Effects: ...

    def discarded(self, clue: Written) -> Effects: ...


Bonus = tuple[int, Guard]
