"""Gives a finding the play that shows it."""

from authoring.analysis.prover.diagnosis import Diagnosis
from authoring.engine.machine import Trace
from authoring.engine.narrator import Narrator
from authoring.language.findings import Finding
from authoring.lint.proof import Proof


def with_play(proof: Proof, finding: Finding, diagnosis: Diagnosis, tell_no_return: bool = True) -> Finding:
    narrator = Narrator(proof.prover.machine)
    play, move = diagnosis.play, diagnosis.no_return
    visits = narrator.visits(play.trace)
    finding.moves, finding.story = play.moves, visits
    finding.point_of_no_return = move or None
    if move == 0:
        finding.notes.append("No play can finish the game, whatever it does.")
    elif move and tell_no_return:
        before = play.rests[move - 1]
        step, node = play.rests[move].unwound(since=before)[0], proof.program.locations[before.node]
        deed = next(narrator.deeds(step), "take the challenge")
        finding.notes.append(
            f"Point of no return: move {move}, `{play.moves[move - 1]}`, in chapter {node.chapter} at {node.owner} "
            f"({_place_of(proof, step)}). You {deed}, and the {diagnosis.lost} can no longer be finished."
        )
    return finding


def _place_of(proof: Proof, step: Trace) -> str:
    assert step.edge
    origin = step.edge.origin or proof.program.locations[step.edge.source].owner
    return str(origin.span) if origin else ""
