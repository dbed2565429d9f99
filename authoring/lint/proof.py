"""The prover's answers, as rules read them."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from authoring.analysis.graph.graph import Graph
from authoring.analysis.graph.links import Link, Links
from authoring.analysis.prover.diagnosis import Diagnoser, Diagnosis
from authoring.analysis.prover.prover import Prover
from authoring.analysis.prover.questions import Question, QuestionKind, Subject
from authoring.analysis.prover.winning import Winning
from authoring.engine.variable import Variable
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter
from authoring.language.index import Index
from authoring.language.parts import Part
from authoring.language.scripts import Script
from authoring.lint.obligations import Verdict
from authoring.lint.structure import lacks_goal


class Placed(NamedTuple):
    """What a step or option is written on. `is_read` if it is done by reading that card or clue."""

    owner: Card | Script
    is_read: bool

    @property
    def card(self) -> Card | None:
        return self.owner if isinstance(self.owner, Card) else None

    def __str__(self) -> str:
        return f"{'on' if self.card else 'in'} {self.owner}"


class Proof:
    def __init__(self, prover: Prover, graph: Graph, index: Index) -> None:
        self.prover, self.graph, self.index = prover, graph, index
        self.program, self.game, self.answers = prover.program, prover.program.game, prover.answers
        self.diagnoses: dict[Finding, Diagnosis] = {}
        """What each finding with a play was made from."""
        self._ways_in: dict[Chapter, dict[str, list[tuple[Card, Link]]]] = {}

    @cached_property
    def diagnoser(self) -> Diagnoser:
        return Diagnoser(self.prover)

    @cached_property
    def winning(self) -> Winning | None:
        """None without `wins`, and where an error may hide a win."""
        wins = self.game.wins
        if wins is None or self.whole_chapters < len(self.game.chapters):
            return None
        ignored = {card for card in self.game.everything if card.ignores("already-lost")}
        return Winning(self.prover, ignored) if all(win.value in self.game.endings for win in wins) else None

    @cached_property
    def whole_chapters(self) -> int:
        """How many chapters, from the first, hide nothing behind an error."""
        for chapter in self.game.chapters:
            if self.index.damage.touches(chapter) or self.answers("unknown", chapter) is not False:
                return chapter.number - 1
            if lacks_goal(self.index, chapter):
                return chapter.number
        return len(self.game.chapters)

    def is_asked(self, kind: QuestionKind, subject: Subject) -> bool:
        return Question(kind, subject) in self.prover.asked

    def never(self, kind: QuestionKind, subject: Subject) -> Verdict:
        """On the obligation that no play does this."""
        return self._verdict(kind, subject, wanted=False)

    def sometimes(self, kind: QuestionKind, subject: Subject) -> Verdict:
        """On the obligation that some play does this."""
        return self._verdict(kind, subject, wanted=True)

    def if_tried(
        self, arrival: tuple[QuestionKind, Subject], success: tuple[QuestionKind, Subject], placed: Placed
    ) -> Verdict:
        """The fault is that plays arrive and none succeeds, so either answer alone can rule it out."""
        verdicts = (self.never(*arrival), self.sometimes(*success))
        if Verdict.DISCHARGED in verdicts or (Verdict.UNASKED in verdicts and self.may_be_uncompiled(placed)):
            return Verdict.DISCHARGED
        return Verdict.OPEN if Verdict.OPEN in verdicts else verdicts[0]

    def may_be_uncompiled(self, placed: Placed) -> bool:
        """All but a story card is compiled where it is done, so what nothing does is never tried."""
        return not placed.is_read or placed.owner not in self._compiled

    @cached_property
    def _compiled(self) -> set[Card | None]:
        return {location.owner for location in self.program.locations if location.role in ("card", "clue")}

    def cards_of(self, chapter: Chapter) -> list[Card]:
        """Its cards and clues. The shared clues go with the last chapter."""
        return chapter.everything + (self.game.shared_clues if chapter is self.game.chapters[-1] else [])

    def parts_of(self, chapter: Chapter) -> Iterator[tuple[Placed, Part]]:
        """What can be done in any chapter goes with the last, since only then has the proof seen all its doings."""
        is_last = chapter is self.game.chapters[-1]
        for card in self.cards_of(chapter):
            yield from ((Placed(card, True), part) for part in card.own_parts)
            yield from ((Placed(card, False), part) for part in card.offer_parts)
        if is_last:
            for item in self.game.starter_kit:
                yield from ((Placed(item, False), part) for part in item.offer_parts)
        for script in self.game.scripts:
            if script.chapter == chapter.number or (is_last and not script.chapter):
                yield from ((Placed(script, False), part) for part in script.parts)
        if is_last:
            for item in self.game.everything:
                yield from ((Placed(item, False), part) for part in item.carried_parts)

    def hard_variables(self) -> list[Variable]:
        """Those that the questions left open had turned out to need, the widest first."""
        needed = frozenset().union(
            *(each for question, each in self.answers.hard.items() if question not in self.answers.known)
        )
        return sorted(
            (self.program.variables.all[index] for index in needed), key=lambda each: (-each.bits, each.kind, each.name)
        )

    def is_unmet(self, card: Card) -> bool:
        return self.sometimes("meet", card) in (Verdict.FAILED, Verdict.UNASKED)

    def ways_in(self, chapter: Chapter) -> dict[str, list[tuple[Card, Link]]]:
        """The chapter's links and the cards that they are on, by the key of what they lead to."""
        if chapter not in self._ways_in:
            ways = self._ways_in[chapter] = {}
            for card, link in Links(self.game).in_chapter(chapter):
                ways.setdefault(link.key, []).append((card, link))
        return self._ways_in[chapter]

    def _verdict(self, kind: QuestionKind, subject: Subject, wanted: bool) -> Verdict:
        answer = self.answers(kind, subject)
        if answer is None:
            return Verdict.OPEN if self.is_asked(kind, subject) else Verdict.UNASKED
        return Verdict.DISCHARGED if answer == wanted else Verdict.FAILED
