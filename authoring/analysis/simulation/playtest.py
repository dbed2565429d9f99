"""A playtest, from a program to its figures."""

from authoring.analysis.simulation.options import PLAYERS
from authoring.analysis.simulation.policies.base import PolicyMaker
from authoring.analysis.simulation.policies.careful import CarefulPolicy
from authoring.analysis.simulation.policies.completionist import CompletionistPolicy
from authoring.analysis.simulation.policies.uniform import UniformPolicy
from authoring.analysis.simulation.runner import simulate
from authoring.analysis.simulation.statistics.figures import Figures, figures_of
from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.words import listed
from authoring.engine.program import Program

POLICIES: dict[str, PolicyMaker] = {
    "random": UniformPolicy,
    "careful": CarefulPolicy,
    "completionist": CompletionistPolicy,
}


def playtest(
    program: Program, plays: int, seed: int, player: str, cut_off: int | None, progress: Progress | None
) -> Figures:
    if player not in PLAYERS or plays < 1:
        raise StorydeckError(f"A playtest needs at least one play, and a player: {listed(PLAYERS, 'or')}.")
    tally = simulate(program, plays, seed, POLICIES[player], cut_off, progress)
    return figures_of(program, tally, seed, player, cut_off)
