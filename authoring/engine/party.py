"""Rule of play 21: who is in the party, who is active, and the counters that every hero has."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import combinations

from authoring.engine.variable import Declare, Variable
from authoring.language.game import Game
from authoring.language.logic import (
    Addend,
    Assign,
    Effects,
    Guard,
    Put,
    Sum,
    When,
    Within,
    all_of,
    any_of,
    flag,
    value_of,
)
from authoring.language.pieces import Hero


class Party:
    """The heroes' variables.

    A counter with `each` has an `own` variable for every hero, and an `each` variable that always holds a copy of the
    active hero's. Conditions and amounts read the copy, so steps are compiled once, whoever does them.
    """

    def __init__(self, game: Game, declare: Declare) -> None:
        self._game, self._declare = game, declare
        self.heroes = list(game.heroes.values())
        self.members = {hero: declare(Variable("in_party", hero.id, 0, 1, 0, hero)) for hero in self.heroes}
        self.each: dict[str, int] = {}
        self.own: dict[str, dict[Hero, int]] = {}
        for counter in (each for each in game.counters.values() if each.is_each):
            name, low, high = counter.name, counter.min, counter.max
            self.each[name], self.own[name] = declare(Variable("each", name, low, high, counter.start)), {}
            for hero in self.heroes:
                start = hero.start_of(name, counter.start)
                self.own[name][hero] = declare(Variable("own", name, low, high, start, hero))

    @cached_property
    def active(self) -> int:
        """The variable that holds the active hero's place in the file, from 0."""
        return self._declare(Variable("active", "", 0, len(self.heroes) - 1, 0))

    @property
    def size(self) -> Sum:
        return Sum(0, tuple(map(Addend, self.members.values())))

    def has(self, hero: Hero) -> Guard:
        return flag(self.members[hero])

    def is_active(self, hero: Hero) -> Guard:
        place = self.heroes.index(hero)
        return Within(self.active, place, place) if len(self.heroes) > 1 else True

    @cached_property
    def has_active(self) -> Guard:
        """A hero who retires stays active for a while."""
        return any_of(all_of([self.is_active(hero), self.has(hero)]) for hero in self.heroes)

    def possible(self) -> Iterator[Sequence[Hero]]:
        return (party for size in self._game.party_sizes for party in combinations(self.heroes, size))

    def formed(self, party: Sequence[Hero]) -> Effects:
        return tuple(Put(self.members[hero], 1) for hero in party) + self.activated(party[0])

    def activated(self, hero: Hero) -> Effects:
        return Put(self.active, self.heroes.index(hero)), *self._loaded(hero)

    @cached_property
    def leader_activated(self) -> Effects:
        return self._for_first(self.has, self.activated)

    @cached_property
    def active_retired(self) -> Effects:
        return self._for_first(self.is_active, lambda hero: (Put(self.members[hero], 0),))

    def stored(self, counter: str) -> Effects:
        """What must follow a change to a counter, so that it is the active hero's own."""
        if counter not in self.each:
            return ()
        copy = value_of(self.each[counter])
        return self._for_first(self.is_active, lambda hero: (Assign(self.own[counter][hero], copy),))

    def remembered(self, depth: int) -> Effects:
        """Notes who is active, before steps that are this deep in others make someone else so."""
        return (Assign(self._outer(depth), value_of(self.active)),)

    def restored(self, depth: int) -> Effects:
        outer = self._outer(depth)
        return Assign(self.active, value_of(outer)), Put(outer, 0), *self._for_first(self.is_active, self._loaded)

    def _outer(self, depth: int) -> int:
        return self._declare(Variable("outer", str(depth), 0, len(self.heroes) - 1, 0))

    def _loaded(self, hero: Hero) -> Effects:
        return tuple(Assign(copy, value_of(self.own[name][hero])) for name, copy in self.each.items())

    def _for_first(self, test: Callable[[Hero], Guard], effects: Callable[[Hero], Effects]) -> Effects:
        """The effects for the first hero who passes a test, which one always does."""
        found = effects(self.heroes[-1])
        for hero in reversed(self.heroes[:-1]):
            if then := effects(hero):
                found = (When(test(hero), then, found),)
        return found
