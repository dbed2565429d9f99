"""The whole of each card, in the words that are printed on it."""

from collections.abc import Callable
from typing import Any, Literal

from authoring.base.shell import quoted_path
from authoring.language.claims import Expectation
from authoring.language.game import Card
from authoring.language.numbers import Numbers
from authoring.language.pieces import Deck
from authoring.language.rulebook.sections import explained
from authoring.language.scripts import Routine
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.items import panels
from authoring.lint.checking import Checked
from authoring.lint.obligations import Verdict
from authoring.lint.reporters.paths import game_path
from authoring.lint.rules.broken_claim import verdict_on
from authoring.render.web.report.ways import Ways


class CardDetails:
    """Cards and routines for the report. This is the author's view, so ids are as written and hidden options show."""

    def __init__(self, checked: Checked) -> None:
        self.checked, self.game, self.printed = checked, checked.game, Numbers(checked.game)
        self.ways = Ways(self.game)
        as_written = Numbers(self.game)
        as_written.by_key = {}
        self.words = Instructions(self.game, as_written)
        self.words.shows_hidden = True
        self._inspect = f"storydeck inspect {quoted_path(game_path(checked.report.path))} --at"

    def card(self, card: Card) -> dict[str, Any]:
        words = self.words
        words.here = card
        worded = self._if_wordable(
            lambda: {"instructions": words.blocks(card.steps) + words.ways_out(card), "powers": panels(words, card)}
        )
        words.here = None
        number = self.printed.of(card)
        return {
            "id": card.id,
            "number": number if number != card.id else None,
            "series": card.series,
            "kind": own.label.value if (own := self.game.own_kind(card)) else card.kind,
            "chapter": card.chapter,
            "isShared": card.is_shared,
            "deck": deck.key if (deck := self.game.deck_of(card)) else None,
            "startsAside": card.starts_aside,
            "copies": card.copies,
            "title": card.name,
            "place": str(card.span),
            "text": words.prose(card.text),
            **(worded or {"instructions": [], "powers": []}),
            "isWorded": worded is not None and not card.misread,
            "tags": [tag.value for tag in card.tags],
            "routines": [routine.id for routine in self.game.routines_reached(card.parts)],
            "ways": self.ways.out_of(card),
            "start": card.series == "card" and card.id == self.game.chapters[card.chapter - 1].start_id,
            "goal": card.goal,
            "ending": card.ending.value if card.ending else None,
            "claims": [self._claim(card, claim) for claim in card.expect],
            "inspect": f"{self._inspect} {card.id}" if card.series == "card" and self.checked.program else None,
        }

    def deck(self, deck: Deck) -> dict[str, Any]:
        clues = [clue.key for clue in self.game.clues_of(deck)]
        return {"name": deck.name, "chapter": deck.chapter, "clues": clues}

    def routine(self, routine: Routine) -> dict[str, Any]:
        def word() -> dict[str, Any] | None:
            return {**explained(self.words, routine)} if routine in self.words.usage.routines else None

        worded = self._if_wordable(word)
        self.words.routine = None
        return worded or {"name": routine.name, "notes": [], "steps": []}

    def _if_wordable(self, word: Callable[[], dict[str, Any] | None]) -> dict[str, Any] | None:
        """Wording takes a sound game for granted. In one with errors, what can be worded is still shown."""
        try:
            return word()
        except Exception:
            if not self.checked.unsound:
                raise
            return None

    def _claim(self, card: Card, claim: Expectation) -> dict[str, Any]:
        why, verdict = self.words.line(claim.why), self._verdict(card, claim)
        return {"text": str(claim), "move": claim.move, "why": why, "verdict": verdict}

    def _verdict(self, card: Card, claim: Expectation) -> Literal["holds", "broken", "open"]:
        """A play that was found settles it. That there is none can be said only where no error hides any."""
        proof = self.checked.proof
        if proof is None:
            return "open"
        verdict = verdict_on(proof, claim)
        is_whole = proof.whole_chapters == len(self.game.chapters)
        if claim.kind != "can_reach" and card.chapter <= proof.whole_chapters:
            is_whole = True
        if verdict is Verdict.DISCHARGED and (is_whole or claim.kind == "sometimes"):
            return "holds"
        if verdict is Verdict.FAILED and (is_whole or claim.kind != "sometimes"):
            return "broken"
        return "open"
