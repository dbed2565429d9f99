"""The numbers that go without saying, for a routine with so many parameters that a line can't list them all."""

from collections import Counter, defaultdict

from authoring.language.game import Game
from authoring.language.mentions import Call
from authoring.language.scripts import Routine

_MOST_IN_A_LINE = 4


def usual_numbers(game: Game) -> dict[Routine, dict[str, int]]:
    """For each parameter its default, or else the number that more than half of the calls give it, if there is one.

    The rules state these, so a routine in its author's words has none.
    """
    routines = [each for each in game.routines.values() if len(each.takes) > _MOST_IN_A_LINE and not each.prose]
    if not routines:
        return {}
    given: dict[tuple[str, str], Counter[int | None]] = defaultdict(Counter)
    for part in game.all_parts:
        for call in (each for each in part.mentions() if isinstance(each, Call)):
            for written, amount in zip(call.given, call.amounts, strict=True):
                given[call.routine.value, written.value][amount.number] += 1
    usual: dict[Routine, dict[str, int]] = {routine: {} for routine in routines}
    for routine in routines:
        for name, takes in routine.takes.items():
            counts = given[routine.id, name]
            common = (number for number, count in counts.items() if count > max(counts.total() / 2, 1))
            if (number := next(common, None) if takes.default is None else takes.default) is not None:
                usual[routine][name] = number
    return usual
