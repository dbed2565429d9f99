"""Where an item's name gives nothing away: on cards that lie further into the game than where it can be found."""

from collections import deque
from collections.abc import Iterator

from authoring.language.game import Card, Chapter, Game
from authoring.language.mentions import Reference, Use
from authoring.language.scripts import Routine

_FINDS = (Use.DRAW, Use.GAIN)


class Spoilers:
    """A card or clue is as far in as its chapter, and then the fewest story cards that a play passes to meet it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._distances: dict[Card | Routine, tuple[int, int]] = dict.fromkeys(game.starter_kit, (0, 0))
        for chapter in game.chapters:
            self._measure(chapter)

    def may_name(self, item: Card, here: Card | None) -> bool:
        """`here` is None for steps that may be done anywhere."""
        if item.is_in_kit or item is here:
            return True
        if here is None or item not in self._distances or here not in self._distances:
            return False
        if self._distances[item] < self._distances[here]:
            return True
        # A step that holds no others is done whatever players choose or roll.
        mentions = (mention for step in here.steps if not step.branches() for mention in step.mentions())
        return any(
            isinstance(each, Reference) and each.use in _FINDS and each.name.value == item.id for each in mentions
        )

    def _measure(self, chapter: Chapter) -> None:
        game, met = self._game, set[Card | Routine]()
        held = [each for each in self._distances if isinstance(each, Card) and each.is_kept]
        start = game.cards.get(chapter.start_id)
        waiting: deque[tuple[Card | Routine, int]] = deque((each, 0) for each in (*held, start) if each)
        while waiting:
            owner, distance = waiting.popleft()
            if owner in met:
                continue
            met.add(owner)
            self._distances.setdefault(owner, (chapter.number, distance))
            waiting.extendleft((each, distance) for each in self._read_from(owner))
            waiting += ((game.cards[to.value], distance + 1) for to in owner.links() if to.value in game.cards)
            for combination in chapter.combinations:
                made = game.clues.get(combination.makes.value)
                if made and made not in met and all(game.clues.get(each.value) in met for each in combination.of):
                    waiting.appendleft((made, distance))

    def _read_from(self, owner: Card | Routine) -> Iterator[Card | Routine]:
        game = self._game
        for use, name, _ in owner.references:
            if use in _FINDS and name.value in game.clues:
                yield game.clues[name.value]
            elif use is Use.DO and name.value in game.routines:
                yield game.routines[name.value]
            elif use is Use.DEAL and name.value in game.decks:
                yield from game.clues_of(game.decks[name.value])
