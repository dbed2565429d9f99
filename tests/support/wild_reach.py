"""Which constructs the plays of a wild game really come to. `python -m tests.support.wild_reach 300` prints shares.

With `pieces` after the number, it does so for games with pieces.
"""

import random
import re
import sys
from collections import Counter

from . import plain_checker
from .wild_games import wild_game

STEPS = ("mark", "unmark", "gain", "do", "with", "end", "while", "results", "at_least", "at_most", "difficulty")
PIECE_STEPS = {"deal", "reshuffle", "shuffle_in", "set_aside", "who", "everyone", "retire"}
NEW_WORDS = ("party", "left", "held", "is", "with")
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
    return names | set(_pieces(verdict)) | {f"finding {rule}" for rule, _ in verdict.findings | verdict.notes}


def _pieces(verdict):
    rules, story = verdict.rules, verdict.rules.story
    yield from (f"counter named {word}" for word in NEW_WORDS if word in story.counters)
    if verdict.false_sums():
        yield "false sum"
    if any(rule == "closed-choice" and " offer " in where for rule, where in verdict.findings):
        yield "closed offer"
    for event, number in rules.events:
        if event in ("step", "listed"):
            yield from _words_in(rules.parts[number], story.names)
        if event == "read" and "kind" in rules.parts[number] and rules.parts[number]["chapter"] is None:
            yield "shared clue"
    for state, moves in verdict.graph.items():
        if not state.halt and state.todo[0].kind == "ways out" and story.cards[state.card].get("no_offers"):
            yield "no_offers"
        for move, after in moves.items():
            yield from _of_move(story, state, move.split(), after)


def _words_in(part, names):
    changes = [*part.get("add", {}).values(), *part.get("set", {}).values()]
    written = [*changes, *(part.get(key, "") for key in ("if", "while", "roll", "at_least", "at_most"))]
    words = set(re.findall(r"\w+|\*", " ".join(map(str, written)))) - names
    return (f"word {word}" for word in words & {*NEW_WORDS, "*"})


def _of_move(story, state, words, after):
    match words:
        case ["deal", id]:
            clue = story.clues[id]
            yield f"dealt {clue['kind']}"
            yield from (f"dealt with {key}" for key in ("aside", "again", "copies") if key in clue)
            if clue["chapter"]:
                yield "chapter's deck"
            elif state.chapter > 1:
                yield "shared deck in later chapter"
        case ["offer", id, position]:
            offer = story.parts[story.clues[id]["offers"][int(position) - 1]]
            yield from (f"offer with {key}" for key in ("to", "back") if key in offer)
            if offer.get("if") == "otherwise":
                yield "offer with otherwise"
        case ["combine", one, other]:
            yield "combined by number" if story.fixed_number(one) and story.fixed_number(other) else "combined by word"
        case ["discard", id] if state.inventory.count(id) > 1:
            yield "one of several copies discarded"
        case ["roll", "1", "with", id] if state.inventory.count(id) > 1:
            yield "one of several boosters lost"
    if len(after.party) < len(state.party):
        yield "hero retired"


def _places(story):
    """(part number, place) for all that is written within a place such as "use", "routine" or "dealt clue"."""

    def within(numbers, place):
        for number in numbers:
            yield number, place
            part = story.parts[number]
            for key in ("steps", "then", "else", "win", "lose", "tie", "pick", "everyone", *part.get("results", ())):
                yield from within(part.get(key, ()), place)

    for part in story.parts:
        for key in ("use", "cost", "offers", "wrong"):
            yield from within(part.get(key, ()), key)
        if "deck" in part:
            yield from within(part.get("steps", ()), "dealt clue")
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
        case "did else" if "deal" in part:
            yield "else of a deal"
        case "capped" | "held back" | "over the limit" | "did tie" | "did otherwise":
            yield event
        case "ran out" | "set off by another hero's":
            yield event


def _of_step(step, place):
    yield from step.keys() & {*STEPS, *PIECE_STEPS}
    if place:
        keys = step.keys() & {"do", "draw", "goto", "end", "roll", "challenge", "while", "gain", "pick", *PIECE_STEPS}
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


def tally(games, limit=4000, pieces=False, until=None):
    """In how many of the first seeded games each construct is reached; "too large" counts those over the limit.

    It stops once all in `until` have been.
    """
    counts = Counter()
    for seed in range(games):
        try:
            wild = wild_game(random.Random(seed), mechanics=True, claims=True, pieces=pieces)
            counts.update(reached(plain_checker.check(*wild, limit=limit)))
        except plain_checker.TooManyStates:
            counts["too large"] += 1
        if until and until <= counts.keys():
            break
    return counts


if __name__ == "__main__":
    games = int(sys.argv[1])
    for name, count in tally(games, pieces="pieces" in sys.argv).most_common():
        print(f"{count / games:6.1%} {name}")
