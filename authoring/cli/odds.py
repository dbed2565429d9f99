"""`odds`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

import authoring
from authoring.analysis.prover.budget import Budget
from authoring.cli.console import (
    aim_option,
    budget_option,
    comma_list,
    moves_option,
    path_argument,
    progress_bar,
    say_json,
    text_or_json_option,
    width,
)

_VARY = re.compile(r"\s*(.+?)\s*=\s*(-?[0-9]{1,9})\s*(?:(?:\.\.|-|to)\s*(-?[0-9]{1,9})\s*)?")
_SHARE_FOR_ADVICE = 10


def _counter_and_values(ctx: click.Context, option: click.Parameter, text: str | None) -> tuple[str, range] | None:
    if text is None:
        return None
    parts = _VARY.fullmatch(text)
    if not parts:
        raise click.BadParameter("Give a counter and its values, as in `luck=7..12`.")
    return parts[1], range(int(parts[2]), int(parts[3] or parts[2]) + 1)


@click.command("odds")
@path_argument
@aim_option
@moves_option
@click.option("--without", multiple=True, metavar="CLUE", callback=comma_list, help="This clue is never held.")
@click.option(
    "--vary",
    metavar="COUNTER=A..B",
    callback=_counter_and_values,
    help="Try each of these starting values. For a hero's own, write HERO.COUNTER.",
)
@click.option("--all", "everything", is_flag=True, help="Also weigh every ending, item and choice.")
@budget_option
@text_or_json_option
def odds_command(path: Path, everything: bool, budget: int, format: str, **question: Any) -> None:
    """Work out the chance of a win under best play.

    Best play knows every card, but not the dice or deals to come.

    \b
    Example:
      storydeck odds my-game --all
    """
    with progress_bar("Working out the odds") as progress:
        odds = authoring.odds(path, budget=budget, progress=progress, **question)
    if format == "json":
        say_json(odds.as_json())
        return
    from rich.console import Console, RenderableType

    from authoring.queries import balance
    from authoring.render.terminal import odds as text

    console = Console(width=width(), highlight=False)

    def show(parts: Iterable[RenderableType]) -> None:
        for part in parts:
            console.print(part)

    show(text.odds_as_text(odds))
    for_advice = budget if everything else budget // _SHARE_FOR_ADVICE
    with progress_bar("Weighing the choices") as progress:
        mistakes = balance.mistakes_in(odds, Budget(for_advice, progress))
        estimate = balance.estimate_of(odds, Budget(for_advice, progress))
    show(text.mistakes_as_text(odds, mistakes, everything))
    if everything:
        with progress_bar("Weighing the endings") as progress:
            endings = balance.each_ending(odds, odds.question.game.endings, budget, progress)
        show(text.endings_as_text(endings))
        with progress_bar("Weighing the items") as progress:
            items = balance.without_each_item(odds.question, balance.items_that_can_matter(odds), budget, progress)
        show(text.items_as_text(odds, items))
    if estimate:
        show(text.estimate_as_text(odds, estimate, everything))
    if odds.question.aim.is_a_win and odds.question.game.wins is None and len(odds.question.game.endings) > 1:
        console.print("\nEvery ending counts here. List the good ones as `wins` in game.yaml, or name one with `--to`.")
