"""Short names for a game's moves and rolls, for its author."""

from collections import Counter

from authoring.base.words import listed
from authoring.engine.program import Location
from authoring.language.game import Card, Game
from authoring.language.moves import Move
from authoring.language.parts import Option, Part
from authoring.language.steps import Challenge, ChangeCounters, Chart, Deal, Do, May, Roll
from authoring.language.steps.roll import Test
from authoring.language.text import as_read


def move_label(game: Game, origin: object, move: Move) -> str:
    """What the move's own words don't say, or nothing. `origin` is that of its edge."""
    if isinstance(origin, Option):
        return as_read(origin.text)
    if isinstance(origin, May | Challenge) and move.verb in ("yes", "no"):
        return as_read(origin.text)
    if move.verb in ("party", "hero"):
        return listed([game.heroes[id].name for id in move.names])
    ids = [move.item] if move.item else move.names
    return " + ".join(game.clues[id].name for id in ids)


def step_of_chance(game: Game, location: Location) -> Part | None:
    """All the rolls of a routine belong to the step that calls it, so a fight is one thing."""
    part = location.part
    own_parts = location.owner.own_parts if location.owner else []
    if part is not None and part not in own_parts:
        for call in own_parts:
            if any(part in routine.parts for routine in game.routines_reached([call])):
                return call
    return part


def chance_labels(game: Game, steps: list[tuple[Card, Part | None]]) -> list[str]:
    """For steps that roll or deal. Those of one card that read alike get their lines."""
    named = [(card, _chance_label(game, card, step)) for card, step in steps]
    alike = Counter(named)
    return [
        f"{label}, line {step.span.line}" if step and alike[card, label] > 1 else label
        for (card, label), (_, step) in zip(named, steps, strict=True)
    ]


def _chance_label(game: Game, card: Card, step: Part | None) -> str:
    if isinstance(step, Do):
        name = game.routines[step.routine.value].name
        return f"{name}: {as_read(step.text)}" if step.text else name
    if isinstance(step, Deal):
        return f"A card from {game.decks[step.deck.value].name}"
    if isinstance(step, Challenge | Chart | Roll) and step.text and step.text.value:
        return as_read(step.text)
    label = _by_its_dice(step)
    for option in card.parts:
        if isinstance(option, Option) and step in option.steps:
            return f"{as_read(option.text)}: {label[0].lower()}{label[1:]}"
    return label


def _by_its_dice(step: Part | None) -> str:
    if isinstance(step, Challenge):
        return f"The {step.kind} challenge"
    if isinstance(step, Chart):
        return f"The chart of {step.down} by {step.across}"
    if isinstance(step, ChangeCounters):
        return f"The roll for {listed([counter.value for counter, _ in step.amounts])}"
    if not isinstance(step, Roll):
        return f"The roll on line {step.span.line}" if step else "A roll"
    if isinstance(test := step.results, Test):
        return f"Roll {step.amount}, {'at least' if test.at_least else 'at most'} {test.against}"
    return f"Roll {step.amount} on a table"
