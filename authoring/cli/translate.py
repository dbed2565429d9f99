"""`translate`."""

from pathlib import Path

import click

import authoring
from authoring.base.terminal import one_line
from authoring.base.words import counted
from authoring.cli.console import path_argument, say, show_remarks
from authoring.lint.reporters.paths import shown


@click.command("translate")
@path_argument
@click.option("--language", required=True, metavar="CODE", help="The language to translate into, such as de or pt-BR.")
def translate_command(path: Path, language: str) -> None:
    """Write a game's texts into a PO file for a translator, or update it.

    The file is translations/CODE.po. Translations and comments in it are kept, and those whose text has changed are
    marked fuzzy. `print`, `build`, `play` and `serve` then take `--language`.

    \b
    Example:
      storydeck translate my-game --language de
    """
    result = authoring.translate(path, language)
    show_remarks(result.remarks)
    name = shown(result.file)
    say(one_line(f"Wrote {name}." if result.is_changed else f"{name} is up to date."))
    texts = counted(result.translated + result.stale + result.missing, "text")
    say(f"{texts}: {result.translated:,} translated, {result.stale:,} stale, {result.missing:,} missing.")
    if result.set_aside:
        say(f"No longer in the game, and kept at the end of the file: {counted(result.set_aside, 'entry', 'entries')}.")
