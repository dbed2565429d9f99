"""How to play until a scenario that was chosen in advance starts."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from typing import Literal

from authoring.base.errors import StorydeckError
from authoring.base.words import counted, listed
from authoring.tables.selector import Roll, Scenario, Selector

Action = Literal["roll", "no-roll", "start"]
_LAST_EARLY_OMEN, _LAST_MIDDLE_OMEN = 3, 6


@dataclass
class Plan:
    """`action` is what to do in the last room found, and `now` says it in words."""

    action: Action | None
    set_aside: list[str]
    steps: list[str]
    now: str | None = None


def action_in(
    scenario: Scenario, is_suitable: bool, omens_found: int, suitable_found: int, suitable_in_all: int
) -> Action:
    """The counts include the room just found."""
    if scenario.rooms is None and not scenario.not_rooms:
        return "roll"
    if not is_suitable:
        return "no-roll"
    if suitable_found == suitable_in_all:
        return "start"
    if scenario.rooms is None:
        return "roll"
    # The rule for several rooms could be read as also rolling in a suitable one. We read it as no.
    half_found = omens_found > _LAST_EARLY_OMEN and 2 * suitable_found >= suitable_in_all
    return "start" if half_found or omens_found > _LAST_MIDDLE_OMEN else "no-roll"


def plan(selector: Selector, scenario: Scenario, found: list[str]) -> Plan:
    if twice := [room for room, count in Counter(found).items() if count > 1]:
        raise StorydeckError(f"{twice[0]} is in the list twice, but a room is found only once.")
    if len(found) > len(selector.omens):
        raise StorydeckError(
            f"That is {len(found)} rooms, but the selector has only {counted(len(selector.omens), 'omen')}."
        )
    in_all = sum(map(scenario.suits, selector.rooms))
    actions = [
        action_in(scenario, scenario.suits(room), count, sum(map(scenario.suits, found[:count])), in_all)
        for count, room in enumerate(found, 1)
    ]
    result = Plan(actions[-1] if found else None, list(scenario.omens or []), procedure(selector, scenario))
    if found:
        result.now = f"In {found[-1]}, omen {len(found)}: {_now(selector.roll, scenario, actions[-1], len(found))}"
        if "start" in actions[:-1]:
            result.now += f" But it should already have started, in {found[actions.index('start')]}."
    return result


def roll_rule(roll: Roll) -> str:
    dice = "one die for each omen found" if roll.dice is None else counted(roll.dice, "die", "dice")
    total = (
        "less than the number of omens found, the new one included"
        if roll.at_least is None
        else f"{roll.at_least} or more"
    )
    return f"roll {dice}: it starts if the total is {total}"


def requirement(scenario: Scenario) -> tuple[str, str]:
    """The omens and the rooms that it needs, in words."""
    rooms = f"any but {listed(scenario.not_rooms, most=100)}" if scenario.not_rooms else "any"
    return listed(scenario.omens or ["any"], "or", 100), listed(scenario.rooms, "or", 100) if scenario.rooms else rooms


def _aside(scenario: Scenario) -> str:
    return scenario.omens[0] if scenario.omens and len(scenario.omens) == 1 else "the omen that you set aside"


def _now(roll: Roll, scenario: Scenario, action: Action, count: int) -> str:
    if action == "no-roll":
        return "draw an omen from the stack, and don't roll."
    if action == "start":
        return (
            f"the scenario starts. Don't roll; draw {_aside(scenario) if scenario.omens else 'an omen as usual'} first."
        )
    total = f"less than {count}" if roll.at_least is None else f"{roll.at_least} or more"
    rolling = f"roll {counted(roll.dice or count, 'die', 'dice')}. The scenario starts if the total is {total}"
    if scenario.omens:
        return f"before you draw, {rolling}: then draw {_aside(scenario)}. If not, draw from the stack."
    return f"draw an omen, then {rolling}."


def procedure(selector: Selector, scenario: Scenario) -> list[str]:
    omens, rooms, steps = scenario.omens, scenario.rooms, []
    if omens and len(omens) == 1:
        steps.append(f"Before play, set {omens[0]} aside, and shuffle the other omens.")
    elif omens:
        steps.append(
            f"Before play, take out {listed(omens, most=100)}. Set one of them aside at random, face down, and shuffle "
            "the rest back in with the other omens."
        )
    rolling = f"{'before you draw' if omens else 'after you draw'}, {roll_rule(selector.roll)}"
    if rooms and len(rooms) == 1:
        moment = "" if omens else ", after its omen is drawn"
        steps.append(f"Make no rolls to start it. It starts when {rooms[0]} is found{moment}.")
    elif rooms:
        names, moment = listed(rooms, "or", 100), "" if omens else ", after that room's omen is drawn"
        early, middle = f"omen 1 to {_LAST_EARLY_OMEN}", f"omen {_LAST_EARLY_OMEN + 1} to {_LAST_MIDDLE_OMEN}"
        half = f"{ceil(len(rooms) / 2)} of the {len(rooms)} {'is' if len(rooms) == 2 else 'are'}"
        steps += [
            f"Make no rolls to start it. It can start only in {names}{moment}.",
            f"If one of them gives {early}, it starts only if that is the last of them to be found.",
            f"If one gives {middle}, it starts if at least {half} now found, this one included.",
            f"If one gives omen {_LAST_MIDDLE_OMEN + 1} or later, it starts.",
        ]
    elif scenario.not_rooms:
        steps += [
            f"In {listed(scenario.not_rooms, 'or', 100)}, draw an omen but don't roll.",
            f"In every other omen room, {rolling}.",
            "If it hasn't started by the last of those other rooms, it starts there, with no roll.",
        ]
    else:
        steps.append(f"In each omen room, {rolling}.")
    if omens:
        steps.append(
            f"In the room where it starts, don't draw from the stack: take {_aside(scenario)} instead, and apply it as "
            "if just drawn. In earlier rooms, draw from the stack."
        )
    steps.append("Then play this scenario, without looking at a table.")
    if rooms and len(rooms) == 1:
        steps.append("Beware: one room is often found very early or very late.")
    return steps
