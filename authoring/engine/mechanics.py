"""Rules of play 3 to 6, 12 and 13: tracks, dice, boosters and items, as guards, effects and shared menus."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property, partial

from authoring.base.spans import Written
from authoring.engine.counters import change
from authoring.engine.program import Action, Menu
from authoring.engine.variables import DANGER, PSYCHIC, TOTAL, Variables
from authoring.language.amounts import Dice, ways_to_roll
from authoring.language.game import Card, Game
from authoring.language.logic import (
    Add,
    Effects,
    Guard,
    Note,
    Put,
    Sum,
    When,
    all_of,
    among,
    any_of,
    flag,
    negated,
    value_of,
)
from authoring.language.mentions import Use, references_in
from authoring.language.moves import Move
from authoring.language.steps.base import Track
from authoring.language.steps.building import Builder


class Mechanics:
    def __init__(self, game: Game, variables: Variables, damaged: Collection[Card]) -> None:
        self.game, self.variables, self.damaged = game, variables, damaged
        self.a_one = variables.all[TOTAL].low
        self.counters_with_ends = {end.counter.value for end in game.all_ends}
        self.change = cache(partial(change, variables))
        self._menus: dict[tuple[str, int], Menu] = {}
        self._wins: dict[int, Guard] = {}
        self._long_uses: list[tuple[int, Card]] = []

    @cached_property
    def _new_items(self) -> list[list[Card]]:
        """By chapter, the items that can first be held there. What holds in every chapter can hand out any."""
        game = self.game
        roaming = [each for script in game.scripts if not script.chapter for each in script.references]
        roaming += references_in(mention for clue in game.clues.values() for mention in clue.carried_mentions)
        anywhere = {each.name.value for each in roaming if each.use is Use.GAIN}
        items: list[list[Card]] = [[] for _ in range(len(game.chapters) + 1)]
        for clue in game.clues.values():
            if clue not in self.damaged:
                items[0 if clue.id in anywhere else clue.chapter].append(clue)
        return items

    def moved(self, track: Track, by: int) -> Effects:
        if track == "psychic":
            return (Add(PSYCHIC, by),)
        move = (Add(DANGER, by),)
        if by <= 0:
            return move
        danger = self.game.rules.danger
        overflow = (Note("overflow"), Add(PSYCHIC, -danger.penalty), Put(DANGER, danger.reset))
        return (When(self.variables.at_least(DANGER, len(danger.track) + 1 - by), overflow, move),)

    def wins(self, difficulty: Sum | None, bonus: int, applies: Guard) -> Guard:
        """Whether the total just rolled wins a challenge."""

        def wins_with(bonus: int) -> Guard:
            if difficulty is None:
                return self._beats_danger(bonus)
            high_enough = self.variables.within(value_of(TOTAL).plus(difficulty, -1), -bonus, None)
            return all_of([self.variables.at_least(TOTAL, self.a_one + 1), high_enough])

        return any_of([all_of([applies, wins_with(bonus)]), all_of([negated(applies), wins_with(0)])])

    def _beats_danger(self, bonus: int) -> Guard:
        if bonus not in self._wins:
            track = self.game.rules.danger.track
            cases = []
            for number in sorted(set(track)):
                positions = [position for position, each in enumerate(track, 1) if each == number]
                high_enough = self.variables.at_least(TOTAL, max(number - bonus, self.a_one + 1))
                cases.append(all_of([among(DANGER, positions), high_enough]))
            self._wins[bonus] = any_of(cases)
        return self._wins[bonus]

    def rolls(self, types: Sequence[Written], chapter: int) -> Menu:
        """A challenge's rolls: first with no booster, then with each that fits."""

        def boosted(item: Card, _: int) -> list[Action]:
            if not item.booster or not _share_one(types, item.booster.types):
                return []
            held = self.variables.flag("has", item.id)
            return self._rolls(item.id, flag(held), item.booster.bonus, (Put(held, 0),))

        name = f"roll {' or '.join(each.value for each in types)}"
        return self._menu(name, chapter, lambda: self._rolls(None, True, 0, ()), boosted, Dice(1, self.game.rules.die))

    def _rolls(self, booster: str | None, guard: Guard, bonus: int, on_a_one: Effects) -> list[Action]:
        faces = range(2, self.game.rules.die + 1)
        one = Action(Move("roll", 1, booster), guard, (Put(TOTAL, self.a_one), *on_a_one))
        return [one, *(Action(Move("roll", face, booster), guard, (Put(TOTAL, face + bonus),)) for face in faces)]

    def dice(self, dice: Dice, variable: int) -> Menu:
        key = (f"dice {dice} {self.variables.all[variable].name}", 0)
        if key not in self._menus:
            sums = ways_to_roll(dice).items()
            actions = [Action(Move("roll", total), True, (Put(variable, total),), ways) for total, ways in sums]
            self._menus[key] = Menu(key[0], actions, dice)
        return self._menus[key]

    def discards(self, tag: str) -> Menu:
        key = (f"discard {tag}", 0)
        if key not in self._menus:
            held = {clue.id: self.variables.flag("has", clue.id) for clue in self.game.tags[tag]}
            actions = [Action(Move("discard", item=id), flag(each), (Put(each, 0),)) for id, each in held.items()]
            self._menus[key] = Menu(key[0], actions)
        return self._menus[key]

    def powers(self, types: Sequence[Written], chapter: int) -> list[Card]:
        return [
            item
            for number, item in self._with_powers
            if number <= chapter and item.power and (not item.power.types or _share_one(types, item.power.types))
        ]

    @cached_property
    def _with_powers(self) -> list[tuple[int, Card]]:
        return [(number, item) for number, items in enumerate(self._new_items) for item in items if item.power]

    def has_power(self, item: Card) -> Guard:
        condition = item.power.condition if item.power else None
        return all_of(
            [flag(self.variables.flag("has", item.id)), self.variables.guard(condition and condition.expression)]
        )

    def can_use(self, item: Card) -> Guard:
        is_allowed = self.variables.guard(item.use_if and item.use_if.expression)
        return all_of([flag(self.variables.flag("has", item.id)), is_allowed])

    def uses(self, chapter: int, builder: Callable[[], Builder]) -> tuple[Menu, list[Card]]:
        """The uses that are only effects, as one menu; and the items whose steps need locations."""

        def used(item: Card, number: int) -> list[Action]:
            if item.use is None:
                return []
            effects: Effects = (Put(self.variables.flag("has", item.id), 0),)
            for step in item.use:
                if (more := step.as_effects(builder())) is None:
                    self._long_uses.append((number, item))
                    return []
                effects += more
            return [Action(Move("use", item=item.id), self.can_use(item), effects)]

        menu = self._menu("use", chapter, list, used)
        return menu, [item for number, item in self._long_uses if number <= chapter]

    def _menu(
        self,
        name: str,
        chapter: int,
        always: Callable[[], list[Action]],
        of_item: Callable[[Card, int], list[Action]],
        dice: Dice | None = None,
    ) -> Menu:
        """What a player may have by this chapter. Each chapter's menu starts with the one before it."""
        for number in range(0 if (name, chapter) in self._menus else chapter + 1):
            if (name, number) not in self._menus:
                actions = list(self._menus[name, number - 1].actions) if number else always()
                actions += (action for item in self._new_items[number] for action in of_item(item, number))
                self._menus[name, number] = Menu(name, actions, dice)
        return self._menus[name, chapter]


def _share_one(types: Sequence[Written], others: Sequence[Written]) -> bool:
    return any(each.value == other.value for each in types for other in others)
