"""How a kept play is known again in a game that has been reworded, reordered or renumbered since."""

import re
from collections import Counter
from typing import NamedTuple

from authoring.base.records import digest
from authoring.base.spans import Written
from authoring.engine.play import Play
from authoring.engine.program import Edge
from authoring.language.game import Card, Game
from authoring.language.moves import Move, parse_move
from authoring.language.parts import Option


class Sighting(NamedTuple):
    """A story card as the version of the game that was played had it."""

    id: str
    mark: str


class KeptPlay(NamedTuple):
    """A play's moves, and what they meant. A file may lack `cards` or `marks`, which are then empty.

    `cards` has the one being read before each move, and after the last. `marks` has, for each move, that of its option
    or of the clues or heroes that it names.
    """

    id: str
    moves: list[str]
    cards: list[Sighting]
    marks: list[str]


def _mark(*texts: Written | None) -> str:
    """A digest of the words, without the numbers that `renumber` changes."""
    return _digest(re.sub(r"\{(card|clue) [^}]*\}", "", " ".join(text.value for text in texts if text)).split())


def _digest(words: list[str]) -> str:
    return digest(" ".join(words).encode(errors="replace"))[:8]


class Recogniser:
    """Knows cards, options, clues and heroes by their words in `game`: the original, if a translation is played."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.marks = {id: _mark(card.text) for id, card in game.cards.items()}
        counts = Counter(self.marks.values())
        self.by_mark = {mark: game.cards[id] for id, mark in self.marks.items() if counts[mark] == 1}
        self._options = {part.span: _mark(part.text) for part in game.all_parts if isinstance(part, Option)}
        names = Counter(clue.name for clue in game.clues.values())
        self._items = {
            id: _mark(clue.title) if names[clue.name] == 1 else _mark(clue.title, clue.text)
            for id, clue in game.clues.items()
        }
        self._heroes = {id: _mark(hero.title) for id, hero in game.heroes.items()}

    def __call__(self, sighting: Sighting) -> Card | None:
        """By its text if only one card has that, and otherwise by its id."""
        return self.by_mark.get(sighting.mark) or self.game.cards.get(sighting.id)

    def mark_of_move(self, edge: Edge | None, move: Move | None) -> str:
        """An offer has two: its clue's, a space, and its own."""
        if move is None:
            return ""
        if move.names:
            named = self._items if move.verb == "combine" else self._heroes
            return _digest(sorted(named[id] for id in move.names))
        marks = [self._items[move.item]] if move.item else []
        if edge and isinstance(edge.origin, Option):
            marks.append(self._options[edge.origin.span])
        return " ".join(marks)

    def kept(self, play: Play) -> KeptPlay:
        cards = (play.program.locations[rest.node].card for rest in play.rests)
        sightings = [Sighting(card.id, self.marks[card.id]) for card in cards if card]
        marks = [self.mark_of_move(step.edge, step.move) for step in play.trace.unwound() if step.move]
        return KeptPlay("", list(play.moves), sightings, marks)

    def replay(self, kept: KeptPlay, play: Play) -> None:
        """Makes its moves in a new play, as far as they mean what they did, and lead to the cards that they led to."""
        if self._has_strayed(kept, play):
            return
        for index, written in enumerate(kept.moves):
            move = self._meant(play, parse_move(written), kept.marks[index] if kept.marks else "")
            if move is None:
                return
            play.make(str(move))
            if self._has_strayed(kept, play):
                play.undo()
                return

    def _has_strayed(self, kept: KeptPlay, play: Play) -> bool:
        if not kept.cards:
            return False
        expected, card = self(kept.cards[len(play.moves)]), play.node.card
        return expected is None or card is None or expected.id != card.id

    def _meant(self, play: Play, move: Move | None, mark: str) -> Move | None:
        """What it names is followed to its new id or number. An option or hero that is nowhere was reworded."""
        legal = {each: self.mark_of_move(step.edge, each) for each, step in play.legal().items()}
        if move is None or not mark or legal.get(move) == mark:
            return move if move in legal else None
        for each, its_mark in legal.items():
            if its_mark == mark and each.verb == move.verb and (each.verb != "roll" or each.number == move.number):
                return each
        if any(self.mark_of_move(edge, each.move) == mark for edge in play.node.edges for each in edge.actions):
            return None  # It is there, but closed.
        if move.verb == "offer":
            on_its_clue = (each for each, its_mark in legal.items() if its_mark.split()[:1] == mark.split()[:1])
            return next((each for each in on_its_clue if (each.verb, each.number) == ("offer", move.number)), None)
        return move if move in legal and move.verb in ("choose", "return", "party", "hero") else None
