"""Rules of play 3 to 6: tracks, counters, rolls and items, as effects and guards."""

from authoring.engine.logic import Effects, Guard, all_of, among, any_of, flag, negated
from authoring.engine.program import Action, Menu
from authoring.engine.variables import DANGER, PSYCHIC, TOTAL, Variables
from authoring.language.game import Game
from authoring.language.steps import Challenge, ChangeCounters, MoveTrack


class Mechanics:
    def __init__(self, game: Game, variables: Variables) -> None:
        self.game = game
        self.variables = variables
        self.a_one = variables.all[TOTAL].low
        self._menus: dict[tuple[str | None, int], Menu] = {}
        self._wins: dict[int, Guard] = {}

    def change(self, step: MoveTrack | ChangeCounters) -> Effects:
        if isinstance(step, ChangeCounters):
            return tuple(self._counter(step.verb, name.value, amount) for name, amount in step.amounts)
        if step.track == "psychic":
            return (("add", PSYCHIC, step.by),)
        move = (("add", DANGER, step.by),)
        if step.by <= 0:
            return move
        danger = self.game.rules.danger
        overflow = (("note", "overflow"), ("add", PSYCHIC, -danger.penalty), ("set", DANGER, danger.reset))
        return (("if", self.variables.at_least(DANGER, len(danger.track) + 1 - step.by), overflow, move),)

    def _counter(self, verb: str, name: str, amount: int) -> tuple[str, int, int]:
        index = self.variables.counter(name)
        counter = self.variables.all[index]
        return verb, index, amount if verb == "add" else min(max(amount, counter.low), counter.high)

    def wins(self, challenge: Challenge) -> Guard:
        """Whether the total just rolled wins."""
        applies = self.variables.guard(challenge.bonus_condition and challenge.bonus_condition.expression)
        with_bonus = all_of([applies, self._wins_with(challenge.bonus)])
        return any_of([with_bonus, all_of([negated(applies), self._wins_with(0)])])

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

    def menu(self, challenge_type: str | None, chapter: int) -> Menu:
        """The rolls of a challenge type, or with None the uses of items, that a player may have by this chapter.

        Each chapter's menu starts with the one before it.
        """
        if (challenge_type, chapter) in self._menus:
            return self._menus[challenge_type, chapter]
        for number in range(chapter + 1):
            if (challenge_type, number) not in self._menus:
                earlier = self._menus.get((challenge_type, number - 1))
                actions = (earlier.actions if earlier else []) + self._new_actions(challenge_type, number)
                self._menus[challenge_type, number] = Menu(
                    f"roll {challenge_type}" if challenge_type else "use", actions
                )
        return self._menus[challenge_type, chapter]

    def _new_actions(self, challenge_type: str | None, chapter: int) -> list[Action]:
        actions = self._rolls("", True, 0, ()) if challenge_type and chapter == 0 else []
        for item in self.game.chapters[chapter - 1].clues if chapter else self.game.starter_kit:
            boosts = item.booster and item.booster.type.value == challenge_type
            if item.damaged or not (boosts or (challenge_type is None and item.use is not None)):
                continue
            held = self.variables.flag("has", item.id)
            lose = (("set", held, 0),)
            if item.booster and boosts:
                actions += self._rolls(f" with {item.id}", flag(held), item.booster.bonus, lose)
            else:
                changes = (self.change(step) for step in item.use or () if isinstance(step, MoveTrack | ChangeCounters))
                actions.append(Action(f"use {item.id}", flag(held), sum(changes, lose)))
        return actions

    def _rolls(self, suffix: str, guard: Guard, bonus: int, on_a_one: Effects) -> list[Action]:
        faces = range(2, self.game.rules.die + 1)
        one = Action(f"roll 1{suffix}", guard, (("set", TOTAL, self.a_one), *on_a_one))
        return [one, *(Action(f"roll {face}{suffix}", guard, (("set", TOTAL, face + bonus),)) for face in faces)]
