"""A test oracle: lists every state of a valid game, and reads the findings off that list.

It works on parsed files (`game` and a list of `chapters`) and is slow on purpose: it has no trick to get wrong.
"""

from collections import defaultdict

from .plain_rules import Rules

__all__ = ["ERROR_RULES", "RULES", "Rules", "TooManyStates", "Verdict", "check"]

ERROR_RULES = frozenset({"dead-end", "soft-lock", "unreachable-goal", "unreachable-ending", "stranded-return"})
RULES = ERROR_RULES | {"unreachable-card", "undrawn-clue", "closed-choice", "unwinnable-challenge"}


class TooManyStates(Exception):
    """The game has more states than the limit allows."""


def check(game, chapters, limit=200_000):
    """Give the game's Verdict, or raise TooManyStates."""
    rules = Rules(game, chapters)
    start = rules.start()
    graph, waiting = {start: None}, [start]
    while waiting:
        state = waiting.pop()
        graph[state] = rules.moves(state)
        for after in graph[state].values():
            if after not in graph:
                graph[after] = None
                waiting.append(after)
        if len(graph) > limit:
            raise TooManyStates(f"more than {limit} states")
    return Verdict(rules, graph)


class Verdict:
    """`findings` is a set of (rule, where); `graph` maps each state that a play reaches to {move: next state}."""

    def __init__(self, rules, graph):
        self.rules, self.graph = rules, graph
        self._sources = defaultdict(list)
        for state, moves in graph.items():
            for after in set(moves.values()):
                self._sources[after].append(state)

        finishes = [state for state, moves in graph.items() if "finish" in moves]
        self._dead_ends = {state for state, moves in graph.items() if not moves and state.halt not in ("over", "loop")}
        self._game_can_end = self._leading_to(state for state in graph if state.halt == "over")
        self._can_stop = self._leading_to([*finishes, *self._dead_ends], same_chapter=True)
        self._can_achieve = self._leading_to(filter(self._is_at_goal, finishes), same_chapter=True)
        self.findings = {*self._troubles(), *self._cards_with_no_way_out(), *self._never_met(), *self._never_open()}

    def is_dead_end(self, state):
        return self._reached(state) in self._dead_ends

    def is_soft_locked(self, state):
        return self._reached(state).halt != "over" and state not in self._can_stop

    def can_achieve_goal(self, state):
        """Whether a `finish` at the goal of the state's chapter (with none, at an ending) can still be played."""
        return self._reached(state) in self._can_achieve

    def can_finish_game(self, state):
        """Whether the game is over or can come to be, by an early ending too."""
        return self._reached(state) in self._game_can_end

    def _reached(self, state):
        if state not in self.graph:
            raise ValueError(f"no play of this game reaches {state}")
        return state

    def _is_at_goal(self, state):
        story = self.rules.story
        return story.cards[state.card].get("goal") or state.chapter not in story.chapters_with_goal

    def _leading_to(self, targets, same_chapter=False):
        found = set(targets)
        waiting = list(found)
        while waiting:
            state = waiting.pop()
            for source in self._sources[state]:
                if source not in found and (source.chapter == state.chapter or not same_chapter):
                    found.add(source)
                    waiting.append(source)
        return found

    def _troubles(self):
        for state, moves in self.graph.items():
            if state in self._dead_ends:
                yield "dead-end", self.rules.place(state)
            if self.is_soft_locked(state):
                yield "soft-lock", f"chapter {state.chapter}"
            for move, after in moves.items():
                if move.startswith("return") and state in self._can_achieve and after not in self._can_achieve:
                    yield "stranded-return", f"card {state.card} {move}"

    def _cards_with_no_way_out(self):
        story = self.rules.story
        may_leave = {part["holder"] for part in story.parts if part.keys() & {"goto", "pick", "draw"}}
        for card in story.cards.values():
            way_out = card.keys() & {"death", "ending"} or any(map(card.get, ("choices", "returns", "goal")))
            if not way_out and card["holder"] not in may_leave:
                yield "dead-end", card["holder"]

    def _never_met(self):
        story, events = self.rules.story, self.rules.events
        for card in story.cards.values():
            if card.get("goal") or "ending" in card:
                if ("finished", card["index"]) not in events:
                    yield "unreachable-goal" if card.get("goal") else "unreachable-ending", card["holder"]
            elif ("read", card["index"]) not in events:
                yield "unreachable-card", card["holder"]
        for clue in story.clues.values():
            if clue["id"] not in story.kit and ("read", clue["index"]) not in events:
                yield "undrawn-clue", clue["holder"]

    def _never_open(self):
        events = self.rules.events
        for part in self.rules.story.parts:
            if ("rolled", part["index"]) in events and ("won", part["index"]) not in events:
                yield "unwinnable-challenge", part["holder"]
            for key, verb in (("choices", "choose"), ("returns", "return"), ("pick", None)):
                for position, option in enumerate(part.get(key, []), 1):
                    if ("listed", option) in events and ("open", option) not in events:
                        move = f"{verb} {position}" if verb else None
                        yield "closed-choice", f"{part['holder']} {move}"
