"""The chances of the contract's `random` player, worked out over the list of states instead of by sampling."""

from collections import Counter
from functools import cache

import numpy as np

from .plain_checker import TooManyStates
from .plain_rules import Rules
from .plain_steps import DICE_TASKS

PRECISION = 1e-13


@cache
def chances_of_sums(count, sides):
    ways = Counter({0: 1})
    for _ in range(count):
        ways = sum((Counter({total + face: n for total, n in ways.items()}) for face in range(1, sides + 1)), Counter())
    return {total: n / sides**count for total, n in ways.items()}


def random_moves(rules, state):
    """{move: (its chance, its Outcome)} for the `random` player. Empty when the game is over, or they are stuck."""
    legal = {move: to for move, to in rules.outcomes(state).items() if move.split()[0] not in ("use", "power")}
    if not legal:
        return {}
    task = state.todo[0]
    if task.kind in DICE_TASKS:
        dice = rules.dice(task)
        chances = {f"roll {total}": chance for total, chance in chances_of_sums(dice.count, dice.sides).items()}
    elif task.kind == "roll":
        boosters = rules.boosters(state)
        put_up = f" with {max(boosters, key=boosters.get)}" if boosters else ""
        chances = {f"roll {face}{put_up}": chance for face, chance in chances_of_sums(1, rules.story.die).items()}
    elif task.kind == "deal":
        stack = rules.in_deck(state, rules.parts[task.part]["deal"], state.stacks)
        chances = {f"deal {id}": copies / len(stack) for id, copies in Counter(stack).items()}
    else:
        chances = dict.fromkeys(legal, 1 / len(legal))
    return {move: (chance, legal[move]) for move, chance in chances.items()}


def odds(game, chapters, cut_off=None, limit=200_000):
    """The chance that a play of at most `cut_off` moves meets each thing, by id or name; what none meets is left out.

    "cards" are come to, "clues" are drawn and "gained" are gained; "met" is either. "endings" are the cards at which
    `finish` ends the game, and "ends" the names of the `end` and `retire` steps that do. "stuck" is all other plays.
    """
    rules = Rules(game, chapters)
    # State 0 stands before the game, with the opening as its one move.
    opening = rules.opening()
    states, numbers = [None, opening.state], {opening.state: 1}
    edges = [(0, 1, 1.0, _met(opening))]
    for source, state in enumerate(states):
        for chance, outcome in random_moves(rules, state).values() if state else ():
            if outcome.state not in numbers:
                numbers[outcome.state] = len(states)
                states.append(outcome.state)
            met = _met(outcome)
            if outcome.state.halt == "over":
                step = rules.parts[state.todo[0].part]
                name = step.get("end", step.get("retire"))
                met.add(("endings", state.card) if name is None else ("ends", name))
            edges.append((source, numbers[outcome.state], chance, met))
        if len(states) > limit:
            raise TooManyStates(f"more than {limit} states")

    answer = {kind: {} for kind in ("cards", "clues", "gained", "met", "endings", "ends")}
    sources, targets, chances, meetings = zip(*edges, strict=True)
    sources, targets, chances = np.array(sources), np.array(targets), np.array(chances)
    for kind, name in sorted(set().union(*meetings)):
        meets = np.array([(kind, name) in met for met in meetings])
        # After n rounds, this is each state's chance of meeting it within n moves.
        within, rounds = np.zeros(len(states)), 0
        while cut_off is None or rounds <= cut_off:
            before, rounds = within, rounds + 1
            within = np.bincount(sources, chances * np.where(meets, 1, before[targets]), len(states))
            if np.max(within - before) < PRECISION:
                break
        if within[0]:
            answer[kind][name] = float(within[0])
    return answer | {"stuck": max(0.0, 1 - sum(answer["endings"].values()) - sum(answer["ends"].values()))}


def _met(outcome):
    clues = {"clues": outcome.drew, "gained": outcome.gained, "met": outcome.drew + outcome.gained}
    return {("cards", each.card) for each in outcome.arrivals} | {(kind, id) for kind in clues for id in clues[kind]}
