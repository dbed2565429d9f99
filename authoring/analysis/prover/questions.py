"""The questions that findings rest on, and where in a program each is asked."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal, NamedTuple

from authoring.analysis.prover.dataflow import VariableSet, as_set
from authoring.engine.program import Edge, Program
from authoring.language.claims import Expectation
from authoring.language.conditions import Condition
from authoring.language.game import Card, Chapter
from authoring.language.logic import Guard, all_of, any_of, negated, read_by_guard
from authoring.language.numbers import FalseSum, false_sums
from authoring.language.parts import Option, Step
from authoring.language.steps import Challenge, GainClue

QuestionKind = Literal[
    "meet", "finish", "list", "take", "bar", "roll", "win", "enter", "branch", "show", "lose-sight", "dead-end",
    "soft-lock", "strand", "hold", "unknown",
]  # fmt: skip


class BranchOf(NamedTuple):
    step: Step
    number: int


Subject = Card | Option | Step | BranchOf | Expectation | Chapter | FalseSum | None


class Question(NamedTuple):
    """Is there a play that does this?

    `meet` or `finish` at a card; come to the `list` of an option, `take` it, or find that its condition does `bar` it;
    `roll` or `win` a challenge; `enter` a step, or one `branch` of it; `show` what a claim says of its condition to be
    false or, for `sometimes`, true; `lose-sight` of the card that a claim says it can reach; come to a `dead-end` on a
    card; get into a `soft-lock` in a chapter; `strand` itself by a return; `hold` both clues of a false sum where it
    could combine them; or come to something `unknown`.
    """

    kind: QuestionKind
    subject: Subject


class Questions:
    """All of a program's. `states` has those that ask for a state at a location, and `edges` for an edge taken."""

    def __init__(self, program: Program) -> None:
        self.program, self.game = program, program.game
        self.states: dict[Question, dict[int, Guard]] = {}
        self.edges: dict[Question, list[Edge]] = {}
        self.ends: dict[int, list[int]] = {}
        """By chapter, the locations of `end` steps."""
        self.can_reach: list[tuple[Card, Expectation]] = []
        self.false_sums = {chapter: self._false_sums(chapter) for chapter in self.game.chapters}
        for at, location in enumerate(program.locations):
            if location.role in ("card", "clue"):
                self._ask("meet", location.owner, at)
            elif location.role == "unknown":
                self._ask("unknown", self.game.chapters[location.chapter - 1], at)
            elif location.role == "end":
                self.ends.setdefault(location.chapter, []).append(at)
            elif location.role in ("choose", "stop") and all(e.menu or e.guard is not True for e in location.edges):
                guards = (action.guard for edge in location.edges for action in edge.actions)
                self._ask("dead-end", location.owner, at, negated(any_of(guards)))
            if location.role == "card" and location.card:
                is_damaged = program.locations[location.edge_of("step").target].role == "unknown"
                if not is_damaged:
                    self._ask_claims(location.card, at)
            for edge in location.edges:
                if edge.origin is not None:
                    self._ask_about(edge)

    def _ask(self, kind: QuestionKind, subject: Subject, at: int, guard: Guard = True) -> None:
        self.states.setdefault(Question(kind, subject), {})[at] = guard

    def _false_sums(self, chapter: Chapter) -> list[FalseSum]:
        """Asks about those whose two clues something gives out."""
        program, inventory = self.program, self.program.inventory
        if not chapter.combinations:
            return []
        held = inventory.variables
        places = [at for at in program.by_chapter[chapter.number] if program.locations[at].takes_offers]
        if not places:
            return []
        sums = [each for each in false_sums(self.game, chapter) if each.first in held and each.second in held]
        for each in sums:
            both = all_of([inventory.holds(each.first), inventory.holds(each.second)])
            self.states[Question("hold", each)] = dict.fromkeys(places, both)
        return sums

    def _ask_claims(self, card: Card, at: int) -> None:
        for claim in card.expect:
            if isinstance(claim.about, Condition):
                guard = self.program.variables.guard(claim.about.expression)
                self._ask("show", claim, at, negated(guard) if claim.kind == "always" else guard)
            else:
                self.can_reach.append((card, claim))

    def _ask_about(self, edge: Edge) -> None:
        origin, at = edge.origin, edge.source
        if edge.branch is not None and isinstance(origin, Step):
            self._ask("enter", origin, at)
            if edge.branch < len(branches := origin.branches()) and branches[edge.branch].parts:
                self.edges.setdefault(Question("branch", BranchOf(origin, edge.branch)), []).append(edge)
        elif edge.kind == "finish" and isinstance(origin, Card):
            self.edges[Question("finish", origin)] = [edge]
        elif isinstance(origin, GainClue) and edge.effects:
            self._ask("meet", self.game.clues[origin.clue.value], at)
        elif isinstance(origin, Option) and (origin.condition or origin.back):
            # An offer is on the table only while its clue is held.
            is_there = self.program.inventory.holds(self.game.clues[origin.clue_id]) if origin.clue_id else True
            self._ask("list", origin, at, is_there)
            self.edges.setdefault(Question("take", origin), []).append(edge)
            if origin.condition and origin.condition.expression:
                guard = self.program.variables.guard(origin.condition.expression, self.program.locations[at].arguments)
                self._ask("bar", origin, at, all_of([is_there, negated(guard)]))
        elif isinstance(origin, Challenge) and edge.kind == "roll":
            self._ask("roll", origin, edge.target)
        elif isinstance(origin, Challenge) and edge.kind == "win":
            self.edges.setdefault(Question("win", origin), []).append(edge)

    def asked_at(self, question: Question) -> list[int]:
        return [*self.states.get(question, ()), *(edge.source for edge in self.edges.get(question, ()))]

    def locations(self, kind: QuestionKind, subject: Subject) -> list[int]:
        return list(self.states.get(Question(kind, subject), ()))

    def endings(self) -> dict[str, list[int]]:
        """The locations of `end` steps, by the ending's name."""
        found: dict[str, list[int]] = {}
        for at in chain.from_iterable(self.ends.values()):
            if (step := self.program.locations[at].part) and step.ending:
                found.setdefault(step.ending, []).append(at)
        return found

    def returns(self, chapter: Chapter) -> Iterator[Edge]:
        locations = (self.program.locations[at] for at in self.program.by_chapter[chapter.number])
        return (edge for location in locations for edge in location.edges if edge.is_return)

    def observed(self) -> dict[int, VariableSet]:
        """The variables that questions read, by location."""
        found: dict[int, VariableSet] = {}
        for question, guards in self.states.items():
            if question.kind in ("show", "bar", "hold"):
                for at, guard in guards.items():
                    found[at] = found.get(at, 0) | as_set(read_by_guard(guard))
        return found
