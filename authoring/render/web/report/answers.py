"""What is worked out for one card only when the live report asks: its printed faces, and what `inspect` says."""

import struct
import threading
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from authoring.base.errors import StorydeckError
from authoring.language.game import Card, Game
from authoring.lint.checking import Checked
from authoring.queries.inspect import inspect_with_endings
from authoring.render.print.card_preview import preview_card
from authoring.render.terminal.inspection import clue_rows, other_rows
from authoring.render.web.report.data import finding_data

Topic = Literal["faces", "inspect"]
Answer = dict[str, Any]
_ANSWERS_KEPT = 60
# A whole gamebook can use up the budget on each card, so most of it is spent only when the reader asks.
_SHARE_OF_THE_BUDGET_AT_FIRST = 8


class Question(NamedTuple):
    topic: Topic
    key: str
    is_thorough: bool = False


class Dropped(Exception):
    """Ends work whose result nobody is waiting for any more."""


class Answers:
    """For one save of the game. Each topic is worked on for one card at a time, and only for the last asked about."""

    def __init__(self, checked: Checked, edition: Game | None, budget: int, proving: threading.Lock) -> None:
        """`proving` is held by whoever uses a prover, since they all share one store of decision diagrams."""
        self.checked, self.edition, self.budget = checked, edition, budget
        self._is_retired = False
        self._known: dict[Question, Answer] = {}
        self._wanted: dict[Topic, Question] = {}
        self._turns: dict[Topic, threading.Lock] = {"faces": threading.Lock(), "inspect": proving}

    def retire(self) -> None:
        """Drops the work in hand, and any that is asked for later."""
        self._is_retired = True

    def about(self, question: Question) -> Answer:
        def give_way(done: int = 0, total: int = 0) -> None:
            if self._is_retired or self._wanted.get(question.topic) != question:
                raise Dropped

        self._wanted[question.topic] = question
        with self._turns[question.topic]:
            answer = self._known.pop(question, None)
            try:
                answer = answer or self._worked_out(question, give_way)
            except Dropped:
                return {"isDropped": True}
            except StorydeckError as error:
                return {"problem": str(error)}
            self._known[question] = answer
            for oldest in list(self._known)[:-_ANSWERS_KEPT]:
                self._known.pop(oldest, None)
            return answer

    def _worked_out(self, question: Question, give_way: Callable[..., None]) -> Answer:
        give_way()
        proof = self.checked.proof
        game = self.edition if question.topic == "faces" else self.checked.game
        if not (proof and game and self.checked.program):
            return {"problem": "This can't be shown until the reading and reference errors are mended."}
        series, _, id = question.key.partition(":")
        if series == "clue" and question.topic == "faces" and id in game.clues:
            return self._faces(game, game.clues[id], give_way)
        if series != "card" or id not in game.cards:
            return {"problem": "The game has no such card."}
        if question.topic == "faces":
            return self._faces(game, game.cards[id], give_way)
        budget = self.budget if question.is_thorough else self.budget // _SHARE_OF_THE_BUDGET_AT_FIRST
        # A prover of its own, so that it is the command's answer whatever was asked before.
        found = inspect_with_endings(proof.index, game.cards[id], budget, give_way)
        if not found.reachable:
            return {"reachable": found.reachable, "isWhole": found.is_whole}
        held = [{"label": label, "clues": [clue.key for clue in clues]} for label, clues in clue_rows(game, found)]
        others = [{"label": label, "words": words} for label, words in other_rows(game, found)]
        return {"reachable": True, "rows": [*held, *others], "isWhole": found.is_whole}

    def _faces(self, game: Game, card: Card, give_way: Callable[..., None]) -> Answer:
        """A card that doesn't fit has no faces, so it is shown as it would be if it might go on to a further card."""
        printed = preview_card(game, card)
        faces, overflows = printed.faces, any(each.rule == "text-overflow" for each in printed.findings)
        if overflows and game.look.overflow == "error":
            give_way()
            faces = preview_card(replace(game, look=replace(game.look, overflow="continue")), card).faces
        findings = [finding_data(each, self.checked) for each in printed.findings]
        return {"faces": list(map(_picture, faces)), "overflows": overflows, "findings": findings}


def _picture(png: bytes) -> Answer:
    width, height = struct.unpack_from(">II", png, 16)
    return {"picture": f"data:image/png;base64,{b64encode(png).decode()}", "width": width, "height": height}
