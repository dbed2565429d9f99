"""A short play to a card, a clue or an ending, or the reason that there is none."""

from dataclasses import dataclass, field

from authoring.analysis.prover.prover import Question
from authoring.base.words import capital
from authoring.engine.narrator import Narrator
from authoring.language.findings import Visit
from authoring.language.game import Card, titled
from authoring.lint.causes import missed_cards
from authoring.lint.checking import Checked
from authoring.lint.proof import Proof
from authoring.lint.runner import absences


@dataclass
class Route:
    """`reachable` is None where the budget ran out."""

    target: Card
    reachable: bool | None
    moves: list[str] | None = None
    story: list[Visit] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)


def find_route(checked: Checked, target: Card) -> Route:
    proof = checked.proof
    assert proof
    if target.chapter == 0:
        return Route(target, True, [], reasons=["It is in the starter kit."])
    prover, diagnoser = proof.prover, proof.diagnoser
    finish = prover.edges[Question("finish", target)][0] if prover.answers("finish", target) else None
    places = [finish.source] if finish else prover.locations.get(Question("meet", target), [])
    known = [trace for node in places for trace in prover.survey.plays.get(node, [])]
    if not known and places and prover.answers("meet", target) is None:
        return Route(target, None, reasons=["The work allowed ran out. Raise it with `--budget`."])
    if not known:
        return Route(target, False, reasons=_reasons(proof, target))
    trace = diagnoser.shortest(known[0], dict.fromkeys(places, prover.sets.all))
    if finish and target.ending:
        trace = next(prover.machine.along(trace, finish))
    return Route(target, True, diagnoser.replayed(trace).moves, Narrator(prover.machine).visits(trace))


def _reasons(proof: Proof, target: Card) -> list[str]:
    """Why the target is cut off, and why the first thing that cuts it off is."""
    finding = missed_cards(absences(proof, proof.game.chapters[target.chapter - 1]))[target]
    reasons = [f"No play comes to {titled(target)}.", *finding.notes]
    if cause := finding.follows:
        reasons += [f"{capital(cause.message)} ({cause.span}).", *cause.notes]
    return reasons
