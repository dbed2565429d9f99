"""A short play to a card, a clue or an ending, or the reason that there is none."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from authoring.analysis.prover.questions import Question
from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.words import brief, capital
from authoring.engine.narrator import Narrator
from authoring.language.conditions import Condition
from authoring.language.findings import Visit
from authoring.language.game import Card, titled
from authoring.language.index import Index
from authoring.language.logic import Guard
from authoring.language.lookup import find_card
from authoring.language.moves import FINISH
from authoring.lint.causes import missed_cards
from authoring.lint.proof import Proof
from authoring.lint.runner import absences
from authoring.queries.asking import ready_to_ask, typed_condition


@dataclass
class Route:
    """`target` is a name for the ending of an `end` or `retire` step. `reachable` is None where the budget ran out."""

    target: Card | str
    reachable: bool | None
    moves: list[str] | None = None
    story: list[Visit] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)

    @property
    def destination(self) -> str:
        return titled(self.target) if isinstance(self.target, Card) else f"the ending “{brief(self.target)}”"


def find_route(
    index: Index, name: str, where: str | None, budget: int, progress: Progress | None = None, finishes: bool = True
) -> Route:
    """With `finishes`, and no condition, a play to an ending goes on to finish there."""
    game, target = index.game, _target(index, name)
    chapter = target.chapter if isinstance(target, Card) and not target.is_shared else len(game.chapters)
    condition = None if where is None else typed_condition(game, where, chapter or 1)
    if chapter == 0:
        return Route(target, True, [], reasons=["It is in the starter kit."])
    proof = ready_to_ask(index, budget, progress, target if isinstance(target, Card) and condition else None, condition)
    prover, guard = proof.prover, proof.program.variables.guard(condition and condition.expression)
    for guards in _destinations(proof, target, guard, finishes and not condition):
        reachable, trace = prover.play_to(guards)
        if trace:
            trace = proof.diagnoser.shortest(trace, {at: prover.sets.of(each) for at, each in guards.items()})
            last = next((each for each in prover.machine.successors(trace) if each.move == FINISH), None)
            if last and finishes and not condition and (isinstance(target, str) or target.ending):
                trace = last
            return Route(target, True, proof.diagnoser.replayed(trace).moves, Narrator(prover.machine).visits(trace))
        if reachable is None:
            return Route(target, None, reasons=["The work allowed ran out. Raise it with `--budget`."])
    route = Route(target, False)
    route.reasons = _reasons(proof, route, condition)
    return route


def _target(index: Index, name: str) -> Card | str:
    try:
        return find_card(index.game, name)
    except StorydeckError:
        if ending := next((each for each in index.game.endings if each.casefold() == name.strip().casefold()), None):
            return ending
        raise


def _destinations(proof: Proof, target: Card | str, guard: Guard, finishes: bool) -> Iterator[dict[int, Guard]]:
    """Where the play should stop, and then where else it may."""
    questions = proof.prover.questions
    if isinstance(target, str):
        yield dict.fromkeys(questions.endings().get(target, ()), guard)
        return
    if finishes and target.finishes:
        yield dict.fromkeys(questions.asked_at(Question("finish", target)), guard)
    yield dict.fromkeys(questions.locations("meet", target), guard)


def _reasons(proof: Proof, route: Route, condition: Condition | None) -> list[str]:
    """Why the target is cut off, and why the first thing that cuts it off is."""
    reasons = [f"No play comes to {route.destination}{f' with `{condition.text}`' if condition else ''}."]
    if isinstance(route.target, Card):
        if (
            condition
            and proof.prover.play_to(dict.fromkeys(proof.prover.questions.locations("meet", route.target), True))[0]
        ):
            return [*reasons, "Plays do come there, but never with that true."]
        proof.prover.prove()
        findings = absences(proof, proof.game.chapters[route.target.chapter - 1])
        if finding := missed_cards(findings).get(route.target):
            reasons += finding.notes
            if cause := finding.follows:
                reasons += [f"{capital(cause.message)} ({cause.span}).", *cause.notes]
    return reasons
