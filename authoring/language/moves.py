"""The moves that a play is made of, and their one parser."""

import re
from typing import Literal, NamedTuple, get_args

from authoring.base.ids import canonical

MoveVerb = Literal[
    "yes", "no", "finish", "guess", "roll", "choose", "return", "use", "power", "discard", "deal", "offer", "combine",
    "party", "hero",
]  # fmt: skip
_NUMBER = re.compile(r"[0-9]{1,18}")


class Move(NamedTuple):
    """`number` is an option's, or what was rolled. `item` is the id of the one clue that it is about.

    `names` are the ids of the heroes that are chosen, or of the two clues that are combined.
    """

    verb: MoveVerb
    number: int | None = None
    item: str | None = None
    names: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.verb == "offer":
            return f"offer {self.item} {self.number}"
        if self.number is None:
            return " ".join([self.verb, self.item] if self.item else [self.verb, *self.names])
        return f"{self.verb} {self.number}" + ("" if self.item is None else f" with {self.item}")


YES, NO, FINISH, GUESS = Move("yes"), Move("no"), Move("finish"), Move("guess")


def split_moves(text: str) -> list[str]:
    return [move.strip() for move in text.replace("\n", ",").split(",") if move.strip()]


def parse_move(text: str) -> Move | None:
    """In any letter case and spacing; None if it isn't a move at all."""
    first, *rest = text.split() or [""]
    verb: MoveVerb | None = next((each for each in get_args(MoveVerb) if each == first.lower()), None)
    match verb, list(map(canonical, rest)):
        case "yes" | "no" | "finish" | "guess" as bare, []:
            return Move(bare)
        case "roll" | "choose" | "return" as numbered, [number] if _NUMBER.fullmatch(number):
            return Move(numbered, int(number))
        case "roll", [number, word, item] if _NUMBER.fullmatch(number) and word.lower() == "with":
            return Move("roll", int(number), item)
        case "use" | "power" | "discard" | "deal" as with_item, [item]:
            return Move(with_item, item=item)
        case "offer", [item, number] if _NUMBER.fullmatch(number):
            return Move("offer", int(number), item)
        case "combine" | "party" | "hero" as with_names, [*names] if names:
            return Move(with_names, names=tuple(names))
    return None
