"""Finds the choices by which a game's opening has players choose who they are."""

from collections.abc import Iterator, Sequence

from authoring.engine.program import Program
from authoring.language.game import Game
from authoring.language.parts import Option, Part
from authoring.language.steps import ChangeCounters, Do, Draw, GainClue

_OPENING_CARDS = 4


def character_choices(program: Program) -> dict[int, bool]:
    """The locations, before any other choice, at which two or more options each give something.

    For each, whether they set counters or tick flags. Options that only give items or points may as well be the
    story's first fork.
    """
    found: dict[int, bool] = {}
    cards_read, todo = {program.starts[0]: 0}, [program.starts[0]]
    for at in todo:
        location = program.locations[at]
        edges = [edge for edge in location.edges if edge.kind not in ("use", "finish") and not edge.is_side_move]
        options = [edge.origin for edge in edges if isinstance(edge.origin, Option) and edge.kind == "option"]
        if len(options) > 1:
            gifts = [set(_gifts(program.game, _first_steps(program.game, option))) for option in options]
            if sum(map(bool, gifts)) < 2:
                continue
            found[at] = sum("set" in each for each in gifts) > 1
        cards = cards_read[at] + (location.role == "card")
        if cards > _OPENING_CARDS:
            continue
        for edge in edges:
            if edge.target not in cards_read:
                cards_read[edge.target] = cards
                todo.append(edge.target)
    return found


def _first_steps(game: Game, option: Option) -> Sequence[Part]:
    """Its own or, with none, those of the card that it leads to. What must be paid for is no gift."""
    changes = (amount for step in option.steps if isinstance(step, ChangeCounters) for _, amount in step.amounts)
    if option.condition and any((amount.number or 0) < 0 for amount in changes):
        return ()
    return option.steps or (game.cards[option.to.value].steps if option.to else ())


def _gifts(game: Game, steps: Sequence[Part]) -> Iterator[str]:
    """For each that they give outright, `set`, `add` or `clue`."""
    for step in steps:
        if isinstance(step, Do):
            yield from _gifts(game, game.routines[step.routine.value].steps)
        elif isinstance(step, ChangeCounters):
            if any(amount.number is None or amount.number > 0 for _, amount in step.amounts):
                yield step.verb
        elif isinstance(step, Draw | GainClue) and game.clues[step.clue.value].is_kept:
            yield "clue"
