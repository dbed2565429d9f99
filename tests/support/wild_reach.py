"""Which constructs the plays of a wild game really come to. `python -m tests.support.wild_reach 300` prints shares."""

import random
import re
import sys
from collections import Counter

from . import plain_checker
from .wild_games import wild_game

STEPS = ("mark", "unmark", "gain", "do", "with", "end", "while", "results", "at_least", "at_most", "difficulty")
DICE = re.compile(r"(?<!\w)\d*d\d")


def reached(verdict):
    """The names of the constructs that some play of the game comes to."""
    rules = verdict.rules
    places = dict(_places(rules.story))
    names = {name for event, part in rules.events for name in _of_event(event, rules.parts[part], places.get(part))}
    for state, moves in verdict.graph.items():
        names |= {f"move {move.split()[0]}" for move in moves}
        names.add(f"halt: {state.halt}" if state.halt else f"wait: {state.todo[0].kind}")
        marks = [task.kind for task in state.todo if task.kind.endswith("is done")]
        if marks:
            names.add("wait within: " + ", ".join(reversed(marks[-2:])))
        if state.chapter > 1:
            names.add("later chapter")
    for id, card in rules.story.cards.items():
        for number, claim in enumerate(card.get("expect", []) if verdict.inspect(id)["reachable"] else [], 1):
            broken = ("broken-claim", f"card {id} expect {number}") in verdict.findings
            names.add(f"{next(iter(claim))} {'broken' if broken else 'kept'}")
    return names | {f"finding {rule}" for rule, _ in verdict.findings | verdict.notes}


def _places(story):
    """(part number, "use", "cost", "routine" or "end") for all that is written within one."""

    def within(numbers, place):
        for number in numbers:
            yield number, place
            part = story.parts[number]
            for key in ("steps", "then", "else", "win", "lose", "tie", "pick", *part.get("results", ())):
                yield from within(part.get(key, ()), place)

    for part in story.parts:
        for key in ("use", "cost"):
            yield from within(part.get(key, ()), key)
    yield from within([routine["index"] for routine in story.routines.values()], "routine")
    yield from within([end["index"] for ends in story.ends.values() for end in ends.values()], "end")


def _of_event(event, part, place):
    match event:
        case "step":
            yield from _of_step(part, place)
        case "did steps" if part["holder"].startswith("counter") and "text" not in part:
            yield "chapter's end" if part["chapter"] else "game's end"
        case "did use" if "use_if" in part:
            yield "use_if"
        case "did cost":
            yield f"power {part['effect']}"
        case "open":
            yield from part.keys() & {"back", "hidden"}
        case "skipped" if place == "routine":
            yield "reward skipped in routine"
        case "capped" | "held back" | "over the limit" | "did tie" | "did otherwise":
            yield event


def _of_step(step, place):
    yield from step.keys() & set(STEPS)
    if place:
        keys = step.keys() & {"do", "draw", "goto", "end", "roll", "challenge", "while", "gain", "pick"}
        yield from (f"{key} in {place}" for key in keys)
    for key in step.keys() & {"add", "set", "at_least", "at_most"}:
        amounts = step[key].values() if isinstance(step[key], dict) else [step[key]]
        if any(DICE.search(str(amount)) for amount in amounts):
            yield f"dice in {key}"
    if isinstance(step.get("discard"), dict):
        yield f"discard {next(iter(step['discard']))}"
    if isinstance(step.get("challenge"), list):
        yield "list of types"
    if any(isinstance(value, str) for value in step.get("with", {}).values()):
        yield "parameter passed on"


def tally(games, limit=4000):
    """In how many of the first seeded games each construct is reached; "too large" counts those over the limit."""
    counts = Counter()
    for seed in range(games):
        try:
            wild = wild_game(random.Random(seed), mechanics=True, claims=True)
            counts.update(reached(plain_checker.check(*wild, limit=limit)))
        except plain_checker.TooManyStates:
            counts["too large"] += 1
    return counts


if __name__ == "__main__":
    games = int(sys.argv[1])
    for name, count in tally(games).most_common():
        print(f"{count / games:6.1%} {name}")
