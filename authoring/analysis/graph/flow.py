"""How reading can flow through a list of steps, whatever the conditions and dice."""

from collections.abc import Iterable
from graphlib import TopologicalSorter
from typing import NamedTuple, assert_never

from authoring.analysis.graph.triggers import ends_set_off
from authoring.language.game import Card, Game
from authoring.language.index import Damage
from authoring.language.parts import Calls, Deals, GoesBack, Leaves, Moves, Part, Reads, Track, Way
from authoring.language.rings import Caller, callees
from authoring.language.scripts import CounterEnd

GOES_ON, GOES_BACK, STARTS_AGAIN = "(on)", "(back)", "(again)"


class Gain(NamedTuple):
    """What a way through wins on one track, and a step that rewards on it."""

    amount: int = 0
    reward: Part | None = None

    def plus(self, other: "Gain") -> "Gain":
        return Gain(self.amount + other.amount, self.reward or other.reward)


Exits = dict[str, Gain]
"""The best gain on the way to each exit: a story card's id, or one of the three constants."""


class Flow:
    """The exits of cards and steps, each with the best gain on `track` on the way to it.

    With a `chapter`, reading also flows through the counters' ends there, though not from one end into another.
    """

    def __init__(self, game: Game, damage: Damage, track: Track = "psychic", chapter: int | None = None) -> None:
        self.game, self.track, self.chapter = game, track, chapter
        self._ends: dict[CounterEnd, Exits] = {}
        if chapter is not None and not damage.whole_game:
            ends = [end for end in game.all_ends if end.chapter in (0, chapter)]
            if ends:
                plain = Flow(game, damage, track)
                self._ends = {end: _best([{GOES_ON: Gain()}, plain._of_way(end.steps)]) for end in ends}
        self._clues: dict[str, Exits] = {}
        self._routines: dict[str, Exits] = {}
        whole: list[Caller] = [clue for clue in game.clues.values() if clue not in damage.cards]
        if not damage.whole_game:
            whole += game.routines.values()
        known = set(whole)
        calls = {caller: [callee for callee, _ in callees(game, caller) if callee in known] for caller in whole}
        # Innermost first, so that a chain of draws needs no recursion.
        for caller in TopologicalSorter(calls).static_order():
            if isinstance(caller, Card):
                self._clues[caller.id] = self.of_card(caller)
            else:
                self._routines[caller.id] = self._of_way(caller.steps)

    def of_card(self, card: Card) -> Exits:
        """Its exits, other than by Story Returns."""
        ending: Exits = _best(map(self.of_part, card.choices)) if card.choices else {GOES_ON: Gain()}
        if card.death:
            unnamed = GOES_BACK if card.series == "card" else STARTS_AGAIN
            exit = card.death.to.value if card.death.to else unnamed
            ending = {exit: Gain(card.death.psychic if self.track == "psychic" else 0)}
        return _then(self._of_way(card.steps), ending)

    def of_part(self, part: Part) -> Exits:
        exits = _best(self._of_way(way, part) for way in part.ways())
        if self._ends:
            for end in ends_set_off(self.game, part, self.chapter or 0):
                exits = _then(exits, self._ends[end])
        return exits

    def _of_deal(self, id: str) -> Exits:
        """What a deck's cards give is a gain each time round only if it is reshuffled."""
        clues = self.game.clues_of(self.game.decks[id]) if id in self.game.decks else []
        exits = _best(self._clues.get(clue.id, {GOES_ON: Gain()}) for clue in clues)
        return exits if clues and self.game.decks[id].reshuffles else dict.fromkeys(exits, Gain())

    def _of_way(self, way: Way, part: Part | None = None) -> Exits:
        exits = {GOES_ON: Gain()}
        for leg in way:
            match leg:
                case Part():
                    exits = _then(exits, self.of_part(leg))
                case Leaves(card):
                    exits = _then(exits, {card.value: Gain()})
                case Reads(clue):
                    exits = _then(exits, self._clues.get(clue.value, {GOES_ON: Gain()}))
                case Deals(deck):
                    exits = _then(exits, self._of_deal(deck.value))
                case Calls(routine):
                    exits = _then(exits, self._routines.get(routine.value, {GOES_ON: Gain()}))
                case GoesBack():
                    exits = _then(exits, {GOES_BACK: Gain()})
                case Moves(track, by):
                    gain = Gain(by if track == "psychic" else -by, part if leg.is_reward else None)
                    exits = _then(exits, {GOES_ON: gain if track == self.track else Gain()})
                case _:
                    assert_never(leg)
        return exits


def _best(ways: Iterable[Exits]) -> Exits:
    best: Exits = {}
    for exits in ways:
        for exit, gain in exits.items():
            if exit not in best or gain.amount > best[exit].amount:
                best[exit] = gain
    return best


def _then(first: Exits, second: Exits) -> Exits:
    if GOES_ON not in first:
        return first
    left = {exit: gain for exit, gain in first.items() if exit != GOES_ON}
    later = {exit: first[GOES_ON].plus(gain) for exit, gain in second.items()}
    return _best([left, later]) if left else later
