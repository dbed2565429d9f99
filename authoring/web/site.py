"""The pages of a checked game, with the playtests that they show."""

from authoring.checks.run import Checked
from authoring.maps.diagram import Diagram
from authoring.maps.layout import Layout
from authoring.model.numbers import Numbers
from authoring.model.progress import Progress
from authoring.simulation.figures import Figures, playtest
from authoring.simulation.options import PLAYERS
from authoring.web.playable import playable_page
from authoring.web.report import report_page

_PLAYS, _PLAYS_OF_A_LARGE_GAME, _CARDS_IN_A_LARGE_GAME = 2000, 300, 300


def report_playtests(checked: Checked, progress: Progress | None = None) -> list[Figures]:
    """A large game gets fewer plays, by the random player alone, so that a build stays quick."""
    core = checked.core
    if core is None:
        return []
    if len(checked.game.cards) > _CARDS_IN_A_LARGE_GAME:
        return [playtest(core, _PLAYS_OF_A_LARGE_GAME, 0, "random", None, progress)]
    return [playtest(core, _PLAYS, 0, player, None, progress) for player in PLAYERS]


def site_files(
    checked: Checked,
    layouts: dict[Diagram, Layout],
    playtests: list[Figures],
    links: list[str],
    numbers: Numbers | None = None,
    is_live: bool = False,
) -> dict[str, bytes]:
    files = {}
    if checked.core:
        files["play.html"] = playable_page(checked.core, numbers or Numbers(checked.game), is_live)
    return {"index.html": report_page(checked, layouts, playtests, [*files, *links], is_live), **files}
