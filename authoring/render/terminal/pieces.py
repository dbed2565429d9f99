"""Reads the heroes, dealt cards and pairs of clues that a player types, by number, id or name."""

import re
from collections.abc import Iterator

from authoring.base.errors import StorydeckError
from authoring.base.ids import canonical
from authoring.base.words import brief
from authoring.language.moves import Move
from authoring.render.presenter.views import HeroSheet, Item
from authoring.render.terminal.screen import Screen


def _is_among(typed: str, *names: str) -> bool:
    return canonical(typed.strip()).casefold() in (name.casefold() for name in names)


def _after(verb: str, line: str) -> str:
    return re.sub(rf"(?i)^{verb}(\s+|$)", "", line)


class TypedPieces:
    """Each method gives the move that a line stands for, or says what is wrong with it."""

    def __init__(self, screen: Screen) -> None:
        self.screen, self.play, self.view, self.phrase = screen, screen.play, screen.view, screen.phrase

    def party(self, line: str) -> str:
        heroes, picked = self.screen.presenter.status.heroes, set[HeroSheet]()
        for part in _after("party", line).split(","):
            for name in self._names_in(part, line):
                if (hero := self._hero(name, line)) is None:
                    unknown = self.phrase.plain("terminal-no-hero", name=brief(name))
                    raise StorydeckError(f"{unknown} {self.phrase.plain('terminal-party')}")
                picked.add(hero)
        move = Move("party", names=tuple(hero.id for hero in heroes if hero in picked))
        if move not in self.play.legal():
            raise StorydeckError(self.screen.text(self.view.prompt().text).plain)
        return str(move)

    def _names_in(self, typed: str, line: str) -> list[str]:
        """A name may have “and” or a space in it, so those part names only where the whole is none."""
        if self._hero(typed, line):
            return [typed]
        word = re.escape(self.phrase.plain("and", first="", second="").strip())
        parts = re.split(rf"(?i)(?:^|\s){word}\s|[&+]", typed)
        return [name for part in parts for name in ([part] if self._hero(part, line) else part.split())]

    def _hero(self, name: str, line: str) -> HeroSheet | None:
        """A number is a place in the list, except in a move that is written in full, where it is an id."""
        heroes = self.screen.presenter.status.heroes
        named = [hero for hero in heroes if _is_among(name, hero.id)]
        named += [hero for hero in heroes if _is_among(name, hero.name)]
        listed = [hero for number, hero in enumerate(heroes, 1) if _is_among(name, str(number))]
        found = listed + named if line == _after("party", line) else named + listed
        return found[0] if found else None

    def hero(self, line: str) -> str:
        name = _after("hero", line)
        named = (each for each, _ in self.view.heroes() if _is_among(name, each.id, each.name))
        return next((f"hero {each.id}" for each in named), line)

    def dealt(self, line: str) -> str:
        """An id comes before a printed number only in a move that is written in full."""
        name, clues = _after("deal", line), self.play.program.game.clues
        left = {str(move): clues[move.item] for move in self.play.legal() if move.item}
        if line in left:
            return line
        for move, clue in left.items():
            if _is_among(name, self.screen.numbers.of(clue), clue.name):
                return move
        for move, clue in left.items():
            if _is_among(name, clue.id):
                return move
        raise StorydeckError(self.phrase.plain("terminal-not-in-deck", name=brief(name)))

    def combination(self, line: str) -> str:
        """`11 + 20`, `combine magnet string`, or `combine 31` for their sum."""
        if line in self.view.legal():
            return line
        names = _after("combine", line)
        if names.isdecimal():
            found = [offer for offer in self.view.opened_by(names) if offer.pair]
            if not found:
                raise StorydeckError(self.phrase.plain("play-number-wrong", n=brief(names)))
            return found[0].move
        for first, second in self._pairs(names):
            if offer := self.view.combination(first, second):
                return offer.move
            raise StorydeckError(
                self.phrase.plain("play-combine-wrong", first=first.face.title, second=second.face.title)
            )
        raise StorydeckError(self.phrase.plain("play-combine-two"))

    def _pairs(self, names: str) -> Iterator[tuple[Item, Item]]:
        """A name may have spaces in it, so each gap is tried."""
        for gap in re.finditer(r"\s*[+,]\s*|\s+(?:with|and)\s+|\s+", names):
            first, second = self._item(names[: gap.start()]), self._item(names[gap.end() :])
            if first and second and first is not second:
                yield first, second

    def _item(self, name: str) -> Item | None:
        items = self.view.items()
        found = [item for item in items if _is_among(name, item.number)]
        found += [item for item in items if _is_among(name, item.id, item.face.title)]
        return found[0] if found else None
