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
    or item, if it has one.
    """

    id: str
    moves: list[str]
    cards: list[Sighting]
    marks: list[str]


def _mark(*texts: Written | None) -> str:
    """A digest of the words, without the numbers that `renumber` changes."""
    words = re.sub(r"\{(card|clue) [^}]*\}", "", " ".join(text.value for text in texts if text)).split()
    return digest(" ".join(words).encode(errors="replace"))[:8]


class Recogniser:
    """Knows cards, options and items by their words in `game`, which is the original where a translation is played."""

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

    def __call__(self, sighting: Sighting) -> Card | None:
        """By its text if only one card has that, and otherwise by its id."""
        return self.by_mark.get(sighting.mark) or self.game.cards.get(sighting.id)

    def mark_of_move(self, edge: Edge | None, move: Move | None) -> str:
        if move and move.item:
            return self._items[move.item]
        if move and edge and isinstance(edge.origin, Option):
            return self._options[edge.origin.span]
        return ""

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
        """An option or item is followed to its new number. An option that is nowhere is taken to be reworded."""
        legal = {each: self.mark_of_move(step.edge, each) for each, step in play.legal().items()}
        if move is None or not mark or legal.get(move) == mark:
            return move if move in legal else None
        for each, its_mark in legal.items():
            if its_mark == mark and each.verb == move.verb and (each.verb != "roll" or each.number == move.number):
                return each
        is_closed = any(self.mark_of_move(edge, edge.move) == mark for edge in play.node.edges)
        return move if move in legal and not move.item and not is_closed else None
