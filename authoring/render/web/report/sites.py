"""The cards at which something that is written on a card, in a routine or at a counter's end is done."""

from collections import defaultdict
from typing import NamedTuple

from authoring.analysis.graph.links import script_label
from authoring.language.game import Card, Game
from authoring.language.scripts import CounterEnd, Routine, Script


class Site(NamedTuple):
    """`key` is a card's or a clue's or, for a counter's end, the counter's. `via` names the routine or the end."""

    key: str
    via: str | None = None


class Sites:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._doers: dict[Routine, list[Card | Script]] = defaultdict(list)
        for owner in (each for each in game.owners if not isinstance(each, Routine)):
            for routine in game.routines_reached(owner.parts):
                self._doers[routine].append(owner)

    def of(self, owner: Card | Script) -> list[Site]:
        if isinstance(owner, Card):
            return [Site(owner.key)]
        if isinstance(owner, Routine):
            return [Site(site.key, owner.name) for doer in self._doers[owner] for site in self.of(doer)]
        assert isinstance(owner, CounterEnd)
        name = owner.counter.value
        return [Site(f"counter:{name}", script_label(self.game, owner))] if name in self.game.counters else []
