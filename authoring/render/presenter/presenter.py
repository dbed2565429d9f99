"""Every view of a game, by the location, edge or variable that it belongs to."""

from typing import get_args

from authoring.engine.events import Foreseen, on_arriving, on_taking
from authoring.engine.program import Choice, Edge, Location, Program
from authoring.language.logic import Notice
from authoring.language.moves import Move
from authoring.language.numbers import Numbers
from authoring.render.presenter.prompts import Prompts
from authoring.render.presenter.status import Board
from authoring.render.presenter.story import heading, notice, passages
from authoring.render.presenter.views import Offer, Passage, Prompt
from authoring.render.presenter.words import ScreenWords


class Presenter:
    def __init__(self, program: Program, numbers: Numbers) -> None:
        self.program, self._words = program, ScreenWords(program, numbers)
        board = Board(self._words)
        self._prompts = Prompts(program, self._words, board)
        self.phrase, self.status, self.changes = self._words.phrase, board.status, board.changes
        self.notices = {each: tuple(notice(self._words, each)) for each in get_args(Notice)}
        self.headings = tuple(heading(self._words, chapter) for chapter in program.game.chapters)
        self.opening = tuple(map(self._words.text, self._words.printed.prose(program.game.opening_text)))

    def on_taking(self, edge: Edge, move: Move | None) -> tuple[Passage, ...]:
        return self._told(list(on_taking(self.program, edge, move)), self.program.locations[edge.source])

    def on_arriving(self, edge: Edge | None) -> tuple[Passage, ...]:
        """At the edge's far end or, with none, at the start."""
        location = self.program.locations[edge.target if edge else self.program.starts[0]]
        return self._told(list(on_arriving(self.program, location, edge)), location)

    def prompt(self, location: Location) -> Prompt:
        return self._prompts.prompt(location)

    def offer(self, edge: Edge, choice: Choice) -> Offer | None:
        """None where there is no move, or none to list. Any outcome will do, since the label gives none away."""
        move = choice.outcomes[0].move
        if move is None or edge.kind in ("party", "guess"):
            return None
        event = next(on_taking(self.program, edge, move))
        return self._prompts.offer(event, edge, move, self.program.locations[edge.source])

    def _told(self, events: list[Foreseen], at: Location) -> tuple[Passage, ...]:
        return tuple(passage for event in events for passage in passages(self._words, event, at))
