"""`playtest`."""

from pathlib import Path
from typing import Any

import click

import authoring
from authoring.analysis.simulation.options import PLAYERS
from authoring.cli.console import (
    aim_option,
    budget_option,
    choice_option,
    moves_option,
    path_argument,
    progress_bar,
    say_json,
    text_or_json_option,
    width,
)
from authoring.cli.feedback import TakesFeedback, feedback_option


@click.command("playtest", cls=TakesFeedback)
@path_argument
@click.option("--plays", type=click.IntRange(1), default=10_000, metavar="N", help="How many; 10000 by default.")
@click.option("--seed", type=int, default=0, help="Another seed gives other plays.")
@choice_option(
    "--player",
    PLAYERS,
    "Random uses no items or powers. Careful uses them, shops, avoids deaths that it has met, and takes no returns. "
    "Completionist goes back for what it missed. Best follows the best policy that `odds` finds.",
)
@click.option(
    "--cut-off",
    type=click.IntRange(1),
    metavar="N",
    help="Stop a play after so many cards, rolls or rounds of a loop in one chapter.",
)
@click.option("--all", "everything", is_flag=True, help="Show every card, challenge, test, gate and return.")
@moves_option
@aim_option
@budget_option
@feedback_option
@text_or_json_option
def playtest_command(path: Path, everything: bool, format: str, **options: Any) -> None:
    """Play a game many times, and report what players meet.

    \b
    Example:
      storydeck playtest my-game --player careful
    """
    with progress_bar("Playing") as progress:
        figures = authoring.playtest(path, progress=progress, **options)
    if format == "json":
        say_json(figures)
        return
    from rich.console import Console

    from authoring.render.terminal.feedback import real_plays_as_text
    from authoring.render.terminal.playtest import figures_as_text

    console = Console(width=width(), highlight=False)
    for part in (*figures_as_text(figures, everything), *real_plays_as_text(figures, everything)):
        console.print(part)
