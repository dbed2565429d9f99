"""Rules of play 3 to 6: tracks, counters, rolls and items, as effects and guards."""

from collections.abc import Callable, Collection

from authoring.engine.program import Action, Menu
from authoring.engine.variables import DANGER, PSYCHIC, TOTAL, Variables
from authoring.language.game import Card, Game
from authoring.language.logic import Add, Effects, Guard, Note, Put, When, all_of, among, any_of, flag, negated
from authoring.language.moves import Move
from authoring.language.steps.base import Track
from authoring.language.steps.building import Builder


class Mechanics:
    def __init__(self, game: Game, variables: Variables, damaged: Collection[Card]) -> None:
        self.game, self.damaged = game, damaged
        self.variables = variables
        self.a_one = variables.all[TOTAL].low
        self._menus: dict[tuple[str, int], Menu] = {}
        self._wins: dict[int, Guard] = {}

    def moved(self, track: Track, by: int) -> Effects:
        if track == "psychic":
            return (Add(PSYCHIC, by),)
        move = (Add(DANGER, by),)
        if by <= 0:
            return move
        danger = self.game.rules.danger
        overflow = (Note("overflow"), Add(PSYCHIC, -danger.penalty), Put(DANGER, danger.reset))
        return (When(self.variables.at_least(DANGER, len(danger.track) + 1 - by), overflow, move),)

    def wins(self, bonus: int, applies: Guard) -> Guard:
        """Whether the total just rolled wins."""
        return any_of([all_of([applies, self._wins_with(bonus)]), all_of([negated(applies), self._wins_with(0)])])

    def _wins_with(self, bonus: int) -> Guard:
        if bonus not in self._wins:
            track = self.game.rules.danger.track
            cases = []
            for number in sorted(set(track)):
                positions = [position for position, each in enumerate(track, 1) if each == number]
                high_enough = self.variables.at_least(TOTAL, max(number - bonus, self.a_one + 1))
                cases.append(all_of([among(DANGER, positions), high_enough]))
            self._wins[bonus] = any_of(cases)
        return self._wins[bonus]

    def rolls(self, challenge_type: str, chapter: int) -> Menu:
        def boosted(item: Card) -> list[Action]:
            if not item.booster or item.booster.type.value != challenge_type:
                return []
            held = self.variables.flag("has", item.id)
            return self._rolls(item.id, flag(held), item.booster.bonus, (Put(held, 0),))

        return self._menu(f"roll {challenge_type}", chapter, lambda: self._rolls(None, True, 0, ()), boosted)

    def uses(self, chapter: int, builder_for: Callable[[Card], Builder]) -> Menu:
        def used(item: Card) -> list[Action]:
            if item.use is None:
                return []
            held, builder = self.variables.flag("has", item.id), builder_for(item)
            effects: Effects = (Put(held, 0),)
            for step in item.use:
                more = step.as_effects(builder)
                assert more is not None
                effects += more
            return [Action(Move("use", item=item.id), flag(held), effects)]

        return self._menu("use", chapter, list, used)

    def _menu(
        self, name: str, chapter: int, always: Callable[[], list[Action]], of_item: Callable[[Card], list[Action]]
    ) -> Menu:
        """What a player may have by this chapter. Each chapter's menu starts with the one before it."""
        for number in range(0 if (name, chapter) in self._menus else chapter + 1):
            if (name, number) not in self._menus:
                actions = list(self._menus[name, number - 1].actions) if number else always()
                for item in self.game.chapters[number - 1].clues if number else self.game.starter_kit:
                    actions += () if item in self.damaged else of_item(item)
                self._menus[name, number] = Menu(name, actions)
        return self._menus[name, chapter]

    def _rolls(self, booster: str | None, guard: Guard, bonus: int, on_a_one: Effects) -> list[Action]:
        faces = range(2, self.game.rules.die + 1)
        one = Action(Move("roll", 1, booster), guard, (Put(TOTAL, self.a_one), *on_a_one))
        return [one, *(Action(Move("roll", face, booster), guard, (Put(TOTAL, face + bonus),)) for face in faces)]
