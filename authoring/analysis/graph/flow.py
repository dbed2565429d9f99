"""How reading can flow through a list of steps, whatever the conditions and dice."""

from collections.abc import Iterable, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from authoring.language.game import Card, Game
from authoring.language.steps import Challenge, Draw, Goto, If, May, MoveTrack, Option, Pick, Step

GOES_ON, GOES_BACK, STARTS_AGAIN = "(on)", "(back)", "(again)"


class Gain(NamedTuple):
    """What a way through wins on one track, and a step that rewards on it."""

    amount: int = 0
    reward: MoveTrack | None = None

    def plus(self, other: "Gain") -> "Gain":
        return Gain(self.amount + other.amount, self.reward or other.reward)


Exits = dict[str, Gain]
"""The best gain on the way to each exit: a story card's id, or one of the three constants."""


class Flow:
    def __init__(self, game: Game, track: str = "psychic") -> None:
        self.track = track
        self._clues: dict[str, Exits] = {}
        whole = {id: clue for id, clue in game.clues.items() if not clue.damaged}
        draws = {id: [draw.value for draw in clue.draws() if draw.value in whole] for id, clue in whole.items()}
        # Innermost first, so that a chain of draws needs no recursion.
        for id in TopologicalSorter(draws).static_order():
            self._clues[id] = self.of_card(whole[id])

    def of_card(self, card: Card) -> Exits:
        """Story Returns are left out."""
        ending: Exits = self.of_options(card.choices) if card.choices else {GOES_ON: Gain()}
        if card.death:
            unnamed = GOES_BACK if card.series == "card" else STARTS_AGAIN
            exit = card.death.to.value if card.death.to else unnamed
            ending = {exit: Gain(card.death.psychic if self.track == "psychic" else 0)}
        return _then(self.of_steps(card.steps), ending)

    def of_options(self, options: Sequence[Option]) -> Exits:
        ways = (_then(self.of_steps(each.steps), {each.to.value if each.to else GOES_ON: Gain()}) for each in options)
        return _best(ways)

    def of_steps(self, steps: Sequence[Step]) -> Exits:
        exits = {GOES_ON: Gain()}
        for step in steps:
            exits = _then(exits, self.of_step(step))
        return exits

    def of_step(self, step: Step) -> Exits:
        if isinstance(step, MoveTrack) and step.track == self.track:
            return {GOES_ON: Gain(step.by if step.track == "psychic" else -step.by, step if step.is_reward else None)}
        if isinstance(step, Goto):
            return {step.card.value: Gain()}
        if isinstance(step, Draw) and step.clue.value in self._clues:
            return self._clues[step.clue.value]
        if isinstance(step, If):
            return _best([self.of_steps(step.then), self.of_steps(step.otherwise)])
        if isinstance(step, May):
            return _best([self.of_steps(step.then), {GOES_ON: Gain()}])
        if isinstance(step, Pick) and step.options:
            return self.of_options(step.options)
        if isinstance(step, Challenge):
            won, lost = self.of_steps(step.win), self.of_steps(step.lose)
            ways = [won, _then(lost, won) if step.retry == "must" else lost]
            return _best([*ways, {GOES_ON: Gain()}] if step.optional else ways)
        return {GOES_ON: Gain()}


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
