"""`new`."""

from pathlib import Path

import click

import authoring
from authoring.api import TEMPLATES
from authoring.base.shell import quoted_path
from authoring.base.terminal import one_line
from authoring.cli.console import say


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--template",
    type=click.Choice(TEMPLATES, case_sensitive=False),
    default=TEMPLATES[0],
    help="A card game with challenges and items (the default), a gamebook with dice and a fight, "
    "a mystery with heroes, a deck and a password, or a plain story.",
)
@click.option("--title", metavar="TEXT", help="By default, the folder's name.")
def new_command(folder: Path, template: str, title: str | None) -> None:
    """Write a small, commented game to start from.

    \b
    Example:
      storydeck new my-game
    """
    authoring.new(folder, template=template, title=title)
    name = quoted_path(str(folder))
    say(one_line(f"Wrote a game to {folder}. Edit chapter-1.yaml there, then run:"))
    say(one_line(f"  storydeck validate {name}"), one_line(f"  storydeck build {name} -o out"))
    if template == "gamebook":
        say(one_line(f"  storydeck print {name} -o book --for gamebook"))
    if template == "mystery":
        say(one_line(f"  storydeck odds {name}"))
    if template == TEMPLATES[0]:
        say("For heroes and a shuffled deck, start with `--template mystery`. `storydeck new --help` has the others.")
