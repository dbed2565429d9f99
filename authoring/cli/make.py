"""`graph`, `print` and `build`."""

from pathlib import Path
from typing import Any

import click

import authoring
from authoring.api import MAP_FORMATS
from authoring.base.gc import collect_seldom
from authoring.base.words import counted
from authoring.cli.console import (
    budget_option,
    choice_option,
    comma_list,
    folder_option,
    language_option,
    path_argument,
    progress_bar,
    say,
    show_findings,
    show_remarks,
    show_report,
    show_written,
)
from authoring.cli.feedback import TakesFeedback, feedback_option
from authoring.render.print.options import FLIPS, LAYOUTS, PAPERS, TARGETS

_paper_option = choice_option("--paper", PAPERS, "The size of paper.")


@click.command("graph")
@path_argument
@folder_option
@choice_option("--format", MAP_FORMATS, "A picture, or a source for other programs.")
def graph_command(path: Path, output: Path, format: str) -> None:
    """Draw a map of each chapter, and an overview, with faults marked.

    \b
    Example:
      storydeck graph my-game -o maps --format png
    """
    result = authoring.graph(path, output, format=format)
    show_remarks(result.remarks)
    show_written(result.files, output)
    if not result.ok:
        say(
            f"The game has {counted(result.report.count('error'), 'error')}. `storydeck validate` explains.", error=True
        )
    raise SystemExit(0 if result.ok else 1)


def _offset(ctx: click.Context, option: click.Parameter, text: str) -> tuple[float, float]:
    try:
        right, down = map(float, text.replace("mm", "").split(","))
    except ValueError:
        raise click.BadParameter("give millimetres to the right and down, such as 1.5,-2") from None
    return right, down


def _show_phrases(ctx: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from authoring.language.wording.catalogue import CATALOGUE, catalogue_file

        path = catalogue_file(ctx.params.get("language") or "en") or CATALOGUE
        click.echo(path.read_text(encoding="utf-8"), nl=False)
        ctx.exit()


@click.command("print")
@path_argument
@folder_option
@choice_option("--for", TARGETS, "What to make.", "target")
@_paper_option
@choice_option("--layout", LAYOUTS, "Backs behind their fronts, beside them to fold, or as cards of their own.")
@choice_option("--flip", FLIPS, "The edge on which the printer turns the sheet.")
@click.option(
    "--back-offset", default="0,0", metavar="X,Y", callback=_offset, help="Millimetres to move backs right and down."
)
@click.option("--calibration", is_flag=True, help="Also make a page that measures the back offset.")
@click.option("--upright", is_flag=True, help="Turn no card on its side, though that may take more sheets.")
@click.option("--low-ink", is_flag=True, help="Outlines instead of fields of colour.")
@click.option("--chapter", "chapters", type=int, multiple=True, metavar="N", help="Only this chapter. May be repeated.")
@click.option("--cards", multiple=True, callback=comma_list, metavar="LIST", help="Only these, such as 3,7-9,clue:4.")
@click.option("--changed", is_flag=True, help="Only the cards that differ from the last print into DIR.")
@click.option("--base-url", metavar="URL", help="For tabletop: where the pictures will be hosted.")
@click.option(
    "--bleed", default=authoring.PrintOptions.bleed, type=float, metavar="MM", help="For press and box: 3 by default."
)
@click.option(
    "--profile", type=click.Path(path_type=Path), metavar="FILE", help="For press and box: the printer's ICC profile."
)
@click.option(
    "--card-thickness", default=authoring.PrintOptions.card_thickness, metavar="MM", help="For box: 0.32 by default."
)
@click.option("--isbn", metavar="NUMBER", help="For a book: the ISBN of this edition.")
@language_option
@click.option(
    "--phrases",
    is_flag=True,
    expose_value=False,
    callback=_show_phrases,
    help="List the printed phrases, and exit.",
)
def print_command(path: Path, output: Path, language: str | None, **options: Any) -> None:
    """Make the cards, board and rules, or files to publish.

    It doesn't prove the game first; `build` does.

    \b
    Example:
      storydeck print my-game -o cards --paper letter --layout fold
    """
    collect_seldom()
    with progress_bar("Printing") as progress:
        result = authoring.print_cards(
            path, output, authoring.PrintOptions(**options), language=language, progress=progress
        )
    show_findings(result.report.findings)
    show_remarks(result.remarks)
    show_written(result.files, output)


@click.command("build", cls=TakesFeedback)
@path_argument
@folder_option
@_paper_option
@click.option("--strict", is_flag=True, help="Stop before printing on warnings too.")
@language_option
@feedback_option
@budget_option
def build_command(path: Path, output: Path, paper: str, strict: bool, **options: Any) -> None:
    """Check a game, map it, write its web pages, and print it.

    The pages are a report and a playable game. A game with errors gets its maps and report, but isn't printed.

    \b
    Example:
      storydeck build my-game -o out
    """
    with progress_bar("Building") as progress:
        printing = authoring.PrintOptions(paper=paper)
        result = authoring.build(path, output, printing, strict=strict, progress=progress, **options)
    show_report(result.report, strict)
    show_remarks(result.remarks)
    show_written(result.files, output)
    raise SystemExit(0 if result.report.passes(strict) else 1)
