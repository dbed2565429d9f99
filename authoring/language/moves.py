"""The moves that a play is made of, and their one parser."""

import re
from typing import Literal, NamedTuple

from authoring.base.ids import canonical

MoveVerb = Literal["yes", "no", "roll", "choose", "return", "finish", "use", "power", "discard"]
_BARE: tuple[MoveVerb, ...] = ("yes", "no", "finish")
_WITH_NUMBER: tuple[MoveVerb, ...] = ("roll", "choose", "return")
_WITH_ITEM: tuple[MoveVerb, ...] = ("use", "power", "discard")


class Move(NamedTuple):
    """`number` is an option's, or what was rolled. `item` is the id of the clue that is used, put up or discarded."""

    verb: MoveVerb
    number: int | None = None
    item: str | None = None

    def __str__(self) -> str:
        if self.number is None:
            return self.verb if self.item is None else f"{self.verb} {self.item}"
        return f"{self.verb} {self.number}" + ("" if self.item is None else f" with {self.item}")


YES, NO, FINISH = Move("yes"), Move("no"), Move("finish")


def split_moves(text: str) -> list[str]:
    return [move.strip() for move in text.replace("\n", ",").split(",") if move.strip()]


def parse_move(text: str) -> Move | None:
    """In any letter case and spacing; None if it isn't a move at all."""
    first, *rest = text.split() or [""]
    verb = next((verb for verb in (*_BARE, *_WITH_NUMBER, *_WITH_ITEM) if verb == first.lower()), None)
    if verb is None or verb in _BARE:
        return Move(verb) if verb and not rest else None
    if verb in _WITH_ITEM:
        return Move(verb, item=canonical(rest[0])) if len(rest) == 1 else None
    if not rest or not re.fullmatch(r"[0-9]{1,18}", rest[0]):
        return None
    if verb == "roll" and len(rest) == 3 and rest[1].lower() == "with":
        return Move(verb, int(rest[0]), canonical(rest[2]))
    return Move(verb, int(rest[0])) if len(rest) == 1 else None
