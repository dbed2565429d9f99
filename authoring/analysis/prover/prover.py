"""Asks every question of the findings table about a core, within a budget."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from authoring.analysis.prover.budget import Budget
from authoring.analysis.prover.escape import Escape, Trapped
from authoring.analysis.prover.search import Searcher
from authoring.analysis.prover.sets import Sets, States
from authoring.analysis.prover.survey import Survey
from authoring.engine.machine import Machine, Trace
from authoring.engine.program import Edge, Program
from authoring.language.game import Card, Chapter
from authoring.language.logic import any_of
from authoring.language.steps import Challenge, GainClue, Option

QuestionKind = Literal["meet", "finish", "list", "take", "roll", "win", "dead-end", "soft-lock", "strand", "unknown"]
Subject = Card | Option | Challenge | Chapter | None


class Question(NamedTuple):
    """Is there a play that does this?

    `meet` or `finish` at a card, `list` or `take` an option, `roll` or `win` a challenge, come to a `dead-end` on a
    card, get into a `soft-lock` in a chapter, `strand` itself by a return, or come to something `unknown`.
    """

    kind: QuestionKind
    subject: Subject


@dataclass
class Answers:
    """True, False, or no entry where the budget ran out. Faults come with the play that shows them."""

    known: dict[Question, bool] = field(default_factory=dict)
    dead_ends: dict[Card, Trace] = field(default_factory=dict)
    traps: dict[Subject, Trapped] = field(default_factory=dict)

    def __call__(self, kind: QuestionKind, subject: Subject) -> bool | None:
        return self.known.get(Question(kind, subject))


class Prover:
    def __init__(self, program: Program, steps: int) -> None:
        self.program = program
        self.machine = Machine(program)
        self.sets = Sets(self.machine)
        self.budget = Budget(steps)
        self.survey = Survey(self.machine, self.budget)
        self.closed: set[Edge] = set()
        self.searcher = Searcher(self.sets, self.budget, self.closed)
        self.answers = Answers()
        self.locations: dict[Question, list[int]] = {}
        self.edges: dict[Question, list[Edge]] = {}
        self._could_stick: dict[Card, list[int]] = {}
        self._ends: dict[int, list[int]] = {}
        self._unreachable: set[int] = set()
        self._escapes: dict[int, Escape] = {}
        self._collect()
        self.asked = dict(self._questions())

    def prove(self) -> Answers:
        with self.budget.attempt(self.budget.total // 2):
            self.survey.spread(self.machine.start)
        # Easy questions go first, so that one hard question can't use up the others' work.
        for share in (200, 10, 1):
            for question, decide in self.asked.items():
                if question not in self.answers.known:
                    with self.budget.attempt(self.budget.total // share):
                        self.answers.known[question] = decide()
        return self.answers

    def exits(self, chapter: int, aims: list[Card] | None = None) -> dict[int, States]:
        """Where a play can finish at one of `aims`; without aims, where it can finish at all or is at a dead end."""
        own = self.program.game.chapters[chapter - 1]
        finishes = (
            edge
            for card in (own.cards if aims is None else aims)
            for edge in self.edges.get(Question("finish", card), ())
        )
        exits = {edge.source: self.sets.all for edge in finishes}
        for card in own.everything if aims is None else ():
            exits |= self.stuck(card)
        return exits | dict.fromkeys(self._ends.get(chapter, ()) if aims is None else (), self.sets.all)

    def stuck(self, card: Card) -> dict[int, States]:
        """Where a play has no move at a card or clue."""
        found = {}
        for node in self._could_stick.get(card, ()):
            guards = (action.guard for edge in self.program.locations[node].edges for action in edge.actions)
            found[node] = ~self.sets.of(any_of(guards))
        return {node: states for node, states in found.items() if states != self.sets.none}

    def unknown(self, chapter: int) -> dict[int, States]:
        """What an error hides may be a way out, so it is never called a trap."""
        return dict.fromkeys(
            self.locations[Question("unknown", self.program.game.chapters[chapter - 1])], self.sets.all
        )

    def _collect(self) -> None:
        chapters = self.program.game.chapters
        for index, node in enumerate(self.program.locations):
            if node.role in ("card", "clue"):
                self.locations.setdefault(Question("meet", node.owner), []).append(index)
            elif node.role == "unknown":
                self.locations[Question("unknown", chapters[node.chapter - 1])] = [index]
            for edge in node.edges:
                if edge.kind == "finish" and isinstance(edge.origin, Card):
                    self.edges[Question("finish", edge.origin)] = [edge]
                elif edge.kind == "finish":
                    self._ends.setdefault(node.chapter, []).append(index)
                elif isinstance(edge.origin, GainClue) and edge.effects:
                    gained = self.program.game.clues[edge.origin.clue.value]
                    self.locations.setdefault(Question("meet", gained), []).append(index)
                elif isinstance(edge.origin, Option) and (edge.origin.condition or edge.origin.back):
                    self.locations.setdefault(Question("list", edge.origin), []).append(index)
                    self.edges.setdefault(Question("take", edge.origin), []).append(edge)
                elif edge.kind == "win" and isinstance(edge.origin, Challenge):
                    self.locations.setdefault(Question("roll", edge.origin), []).append(index)
                    self.edges.setdefault(Question("win", edge.origin), []).append(edge)
            has_open_move = any(edge.guard is True and not edge.menu for edge in node.edges)
            if node.owner and node.role in ("choose", "stop") and not has_open_move:
                self._could_stick.setdefault(node.owner, []).append(index)

    def _questions(self) -> Iterator[tuple[Question, Callable[[], bool]]]:
        """Errors first. Then the rest in story order, so that each proof can stop at the edges closed before it."""
        for card in self._could_stick:
            yield Question("dead-end", card), partial(self._dead_end, card)
        for chapter in self.program.game.chapters:
            yield Question("soft-lock", chapter), partial(self._soft_lock, chapter)
            for edge in (
                edge for node in self.program.by_chapter[chapter.number] for edge in self.program.locations[node].edges
            ):
                if isinstance(edge.origin, Option) and edge.origin.kind == "return":
                    yield Question("strand", edge.origin), partial(self._stranded, chapter, edge)
        ranked = [(self.program.order[nodes[0]], question) for question, nodes in self.locations.items()]
        ranked += [(self.program.order[edges[0].source], question) for question, edges in self.edges.items()]
        for _, question in sorted(ranked, key=lambda each: each[0]):
            yield question, partial(self._can_come if question in self.locations else self._can_take, question)

    def _reach(self, targets: dict[int, States]) -> Trace | None:
        targets = {node: states for node, states in targets.items() if node not in self._unreachable}
        outcome = self.searcher.find(self.survey.plays, targets)
        for node, states in outcome.sets.items() if outcome.trace is None else ():
            if states == self.sets.all:
                self._unreachable.add(node)
                self.closed.update(self.program.incoming[node], self.program.locations[node].edges)
        return outcome.trace

    def _can_come(self, question: Question) -> bool:
        nodes = self.locations[question]
        if any(node in self.survey.plays for node in nodes):
            return True
        if not any(self.program.incoming[node] for node in nodes):
            return False
        trace = self._reach(dict.fromkeys(nodes, self.sets.all))
        if trace:
            self.survey.record(trace)
        return trace is not None

    def _can_take(self, question: Question) -> bool:
        edges = {edge.source: edge for edge in self.edges[question]}
        if not self.survey.taken.isdisjoint(edges.values()):
            return True
        trace = self._reach({node: self.sets.of(edge.guard) for node, edge in edges.items()})
        if trace:
            self.survey.record(next(self.machine.along(trace, edges[trace.node])))
        else:
            self.closed.update(edges.values())
        return trace is not None

    def _dead_end(self, card: Card) -> bool:
        trace = self._reach(self.stuck(card))
        if trace:
            self.answers.dead_ends[card] = trace
        return trace is not None

    def _soft_lock(self, chapter: Chapter) -> bool:
        escape = Escape(self.searcher, chapter.number, self.exits(chapter.number) | self.unknown(chapter.number))
        return self._note(chapter, escape.find_trapped(self.survey.plays))

    def _stranded(self, chapter: Chapter, edge: Edge) -> bool:
        aims = self.exits(chapter.number, chapter.aims)
        if chapter.number not in self._escapes:
            self._escapes[chapter.number] = Escape(self.searcher, chapter.number, aims | self.unknown(chapter.number))
        subject = edge.origin if isinstance(edge.origin, Option) else None
        return self._note(subject, self._escapes[chapter.number].find_stranded(self.survey.plays, edge, aims))

    def _note(self, subject: Subject, trapped: Trapped | None) -> bool:
        if trapped:
            self.answers.traps[subject] = trapped
        return trapped is not None
