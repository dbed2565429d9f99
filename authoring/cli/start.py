"""`new`."""

from pathlib import Path

import click

import authoring
from authoring.base.shell import quoted_path
from authoring.base.terminal import one_line
from authoring.cli.console import say


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new_command(folder: Path) -> None:
    """Write a small, commented game to start from.

    \b
    Example:
      storydeck new my-game
    """
    authoring.new(folder)
    name = quoted_path(str(folder))
    say(one_line(f"Wrote a game to {folder}. Edit chapter-1.yaml there, then run:"))
    say(one_line(f"  storydeck validate {name}"), one_line(f"  storydeck build {name} -o out"))
