"""Turns a proved fault into what an author needs: a short play, its point of no return, and what bars the way."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from authoring.analysis.prover.budget import DEFAULT_BUDGET, Budget
from authoring.analysis.prover.escape import Escape
from authoring.analysis.prover.prover import Prover, Question
from authoring.analysis.prover.search import Outcome, Searcher, Targets
from authoring.analysis.prover.trap_walk import Shut, TrapWalk
from authoring.engine.machine import Trace
from authoring.engine.play import Play
from authoring.engine.program import Location
from authoring.engine.variables import PSYCHIC
from authoring.language.conditions import Expression
from authoring.language.game import Card, Chapter
from authoring.language.logic import Guard
from authoring.language.steps import Option

_LOCKS_PER_CHAPTER = 5


@dataclass
class Diagnosis:
    play: Play
    shut: Shut | None = None
    circle: list[Trace] = field(default_factory=list)
    """A play to each place of the loop that holds the player."""
    circle_repeats: bool = True
    """False if each round that was walked changed a counter, so the loop may yet give way to another."""
    no_return: int | None = None
    """The move, from 1, after which `lost` can't be finished; 0 if it never could."""
    lost: str = "game"


class Diagnoser:
    """Has a budget of its own: when that runs out, a fault is still reported, only less well explained."""

    def __init__(self, prover: Prover) -> None:
        self.prover, self.program, self.machine, self.sets = prover, prover.program, prover.machine, prover.sets
        self.budget = Budget(max(prover.budget.total, DEFAULT_BUDGET) // 2)
        self.searcher = Searcher(self.sets, self.budget)
        self.from_start = {self.machine.start.node: [self.machine.start]}
        self.ends = {
            index: self.sets.all
            for index, node in enumerate(self.program.locations)
            if node.role in ("over", "unknown")
        }

    def dead_end(self, card: Card) -> Diagnosis:
        trace = self.prover.answers.dead_ends[card]
        targets = self.prover.stuck(card)
        diagnosis = Diagnosis(self.replayed(self._telling(trace, targets)))
        self._find_no_return(diagnosis)
        return diagnosis

    def soft_locks(self, chapter: Chapter) -> Iterator[Diagnosis]:
        """The lock that was proved, then others that can't lead into one already told."""
        trapped = self.prover.answers.traps.get(chapter)
        if trapped is None:
            return
        exits = self.prover.exits(chapter.number) | self.prover.unknown(chapter.number)
        locations = [
            node for node in self.program.by_chapter[chapter.number] if self.program.locations[node].role != "over"
        ]
        for _ in range(_LOCKS_PER_CHAPTER):
            if trapped is None:
                return
            proof = self._unpruned(trapped.trace, exits, trapped.proof)
            trace = self._telling(trapped.trace, {node: ~proof.sets.get(node, self.sets.none) for node in locations})
            walk = TrapWalk(self.machine, trace, proof)
            shut, (circle, repeats) = walk.shut(), walk.loop
            end = shut.trace if shut else walk.soon(circle[0]) if circle else trace
            diagnosis = Diagnosis(self.replayed(end), shut, circle, repeats)
            self._find_no_return(diagnosis)
            yield diagnosis
            exits = exits | {each.node: self.sets.all for each in circle}
            trapped = None
            with self.budget.attempt(self.budget.left // 20 if circle else 0):
                trapped = Escape(self.searcher, chapter.number, exits).find_trapped(self.prover.survey.plays)

    def stranded(self, chapter: Chapter, option: Option) -> Diagnosis:
        trapped = self.prover.answers.traps[option]
        aims = self.prover.exits(chapter.number, chapter.aims)
        exits = aims | self.prover.unknown(chapter.number)
        with self.budget.attempt(self.budget.left // 4):
            assert trapped.trace.edge
            escape = Escape(self.searcher, chapter.number, exits)
            trapped = escape.find_stranded(self.from_start, trapped.trace.edge, aims, shortest=True) or trapped
        play = self.replayed(trapped.trace)
        shut = TrapWalk(self.machine, trapped.trace, self._unpruned(trapped.trace, exits, trapped.proof)).shut()
        return Diagnosis(play, shut, no_return=len(play.moves), lost="chapter")

    def can_hold(self, option: Option, expression: Expression) -> bool | None:
        """Whether some play comes to the option's list with this true."""
        return self._can_hold(option, lambda location: self.program.variables.guard(expression, location.arguments))

    def _can_hold(self, option: Option, guard: Callable[[Location], Guard]) -> bool | None:
        with self.budget.attempt(self.budget.left // 50):
            targets = {
                at: self.sets.of(guard(self.program.locations[at]))
                for at in self.prover.locations[Question("list", option)]
            }
            return self.searcher.find(self.prover.survey.plays, targets).trace is not None
        return None

    def highest_psychic(self, option: Option) -> int | None:
        low, high = self.machine.variables[PSYCHIC].low, self.machine.variables[PSYCHIC].high
        while low < high:
            middle = (low + high + 1) // 2
            reached = self._can_hold(
                option, partial(lambda least, _: self.program.variables.at_least(PSYCHIC, least), middle)
            )
            if reached is None:
                return None
            low, high = (middle, high) if reached else (low, middle - 1)
        return low

    def shortest(self, trace: Trace, targets: Targets) -> Trace:
        with self.budget.attempt(self.budget.left // 4):
            return self.searcher.find(self.from_start, targets, shortest=True).trace or trace
        return trace

    def _telling(self, trace: Trace, targets: Targets) -> Trace:
        """A short play to the same trouble that goes wrong as early as one can, since the cause is there."""
        trace = self.shortest(trace, targets)
        with self.budget.attempt(self.budget.left // 8):
            hope = self.searcher.find({self.machine.start.node: [], trace.node: [trace]}, self.ends).sets
            hopeless = {node: ~hope.get(node, self.sets.none) for node in range(len(self.program.locations))}
            doomed = self.searcher.find(self.from_start, hopeless, shortest=True).trace
            if doomed and self.program.locations[doomed.node].chapter < self.program.locations[trace.node].chapter:
                return self.searcher.from_trace(doomed, targets, shortest=True).trace or trace
        return trace

    def replayed(self, trace: Trace) -> Play:
        """Plays the moves afresh, so that no play is ever reported on the search's word alone."""
        play = Play(self.machine, trace.moves())
        since = play.rests[-2] if play.moves else None
        if not play.is_looping and all(step[:2] != trace[:2] for step in play.trace.unwound(since)):
            raise AssertionError(f"the moves {play.moves} don't lead where the search said")
        return play

    def _unpruned(self, trace: Trace, exits: Targets, proof: Outcome) -> Outcome:
        """The proof again, now made to track the conditions that are shut in every play, since they are the cause."""
        with self.budget.attempt(self.budget.left // 4):
            return self.searcher.from_trace(trace, exits, known=proof.tracked)
        return proof

    def _find_no_return(self, diagnosis: Diagnosis) -> None:
        chapter = diagnosis.play.node.chapter
        goals = self.prover.exits(chapter, self.program.game.chapters[chapter - 1].cards) | self.prover.unknown(chapter)
        with self.budget.attempt(self.budget.left // 4):
            diagnosis.no_return = self._first_doomed(diagnosis.play.rests, self.ends)
            if diagnosis.no_return == 0 and (move := self._first_doomed(diagnosis.play.rests, goals)):
                diagnosis.no_return, diagnosis.lost = move, "chapter"

    def _first_doomed(self, rests: list[Trace], targets: Targets) -> int:
        """Once doomed, always doomed; so each failed search rules out the rests before it that it can."""
        first = len(rests) - 1
        known: frozenset[int] = frozenset()
        while first > 0:
            outcome = self.searcher.from_trace(rests[first - 1], targets, known=known)
            if outcome.trace:
                break
            first, known = first - 1, outcome.tracked
            chapter = self.program.locations[rests[first].node].chapter
            while first > 0 and self.program.locations[rests[first - 1].node].chapter == chapter:
                if self.sets.contains(outcome.sets.get(rests[first - 1].node, self.sets.none), rests[first - 1].state):
                    break
                first -= 1
        return first
