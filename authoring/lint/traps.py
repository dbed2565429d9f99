"""Gives a finding the play that shows it."""

from authoring.analysis.prover.diagnosis import Diagnosis
from authoring.engine.machine import Trace
from authoring.engine.narrator import Narrator
from authoring.language.findings import Finding
from authoring.lint.parties import which_parties
from authoring.lint.proof import Proof


def with_play(
    proof: Proof, finding: Finding, diagnosis: Diagnosis, loss: str = "", tell_no_return: bool = True
) -> Finding:
    """`loss` is what follows from the point of no return, if not that the game can't be finished."""
    narrator = Narrator(proof.prover.machine)
    play, move = diagnosis.play, diagnosis.no_return
    visits = narrator.visits(diagnosis.arrival or play.trace)
    finding.chapter = finding.chapter or play.node.chapter  # A shared clue has none of its own.
    finding.moves, finding.story = play.moves, visits
    finding.point_of_no_return = move or None
    finding.notes += which_parties(diagnosis.parties, list(proof.game.heroes.values()))
    if move == 0:
        finding.notes.append("No play can finish the game, whatever it does.")
    elif move and tell_no_return:
        before = play.rests[move - 1]
        step, node = play.rests[move].unwound(since=before)[0], proof.program.locations[before.node]
        loss = loss or f"the {diagnosis.lost} can no longer be finished"
        deed = next(narrator.deeds(step), "take the challenge")
        finding.notes.append(
            f"Point of no return: move {move}, `{play.moves[move - 1]}`, in chapter {node.chapter} at {node.owner} "
            f"({_place_of(proof, step)}). You {deed}, and {loss}."
        )
    return finding


def _place_of(proof: Proof, step: Trace) -> str:
    assert step.edge
    origin = step.edge.origin or proof.program.locations[step.edge.source].owner
    return str(origin.span) if origin else ""
