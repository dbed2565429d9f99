"""`theme list` and `theme copy`."""

from pathlib import Path

import click

from authoring.base.errors import StorydeckError
from authoring.base.spans import Source, Span, Written
from authoring.base.terminal import one_line
from authoring.base.words import brief, did_you_mean, listed
from authoring.base.writing.edits import editing
from authoring.cli.console import say, say_json, show_remarks, show_written, text_or_json_option
from authoring.language.reading.discover import find_one
from authoring.language.reading.game import read_game
from authoring.language.syntax.files import inside
from authoring.language.theme_names import BUILT_IN, OWN_FOLDER, own_names
from authoring.render.print.themes import Theme, built_in, find_theme


@click.group("theme")
def theme_command() -> None:
    """List the looks that cards can have, or copy one to change.

    \b
    Example:
      storydeck theme list
      storydeck theme copy pulp my-game
    """


@theme_command.command("list")
@click.argument("path", required=False, type=click.Path(path_type=Path))
@text_or_json_option
def list_command(path: Path | None, format: str) -> None:
    """Name the built-in themes and, with PATH, that game's own.

    \b
    Example:
      storydeck theme list my-game
    """
    themes = [(name, built_in(name).description, False) for name in BUILT_IN]
    if path:
        main = find_one(path)
        at = Span(Source(main, main.name))
        own = [(name, _described(find_theme(main.parent, Written(name, at))), True) for name in own_names(main.parent)]
        themes = [each for each in themes if each[0] not in own_names(main.parent)] + own
    if format == "json":
        say_json({"themes": [{"name": name, "description": about, "own": is_own} for name, about, is_own in themes]})
        return
    widest = max(len(name) for name, _, _ in themes)
    for name, about, is_own in themes:
        whose = "This game's own. " if is_own else ""
        say(click.style(one_line(name).ljust(widest + 2), bold=True) + whose + one_line(about))
    say("", "Choose one with `print: {theme: NAME}` in game.yaml.")


def _described(theme: Theme) -> str:
    return f"It can't be read: {theme.faults[0].message}." if theme.faults else theme.description


@theme_command.command("copy")
@click.argument("name")
@click.argument("path", default=".", type=click.Path(path_type=Path))
def copy_command(name: str, path: Path) -> None:
    """Put a theme's files in the game's themes/NAME folder, to change freely.

    The copy is used in place of the built-in theme of that name.

    \b
    Example:
      storydeck theme copy pulp my-game
    """
    if name not in BUILT_IN:
        fix = did_you_mean(name, BUILT_IN, f"Use {listed(BUILT_IN, 'or')}.")
        raise StorydeckError(f"There is no theme `{brief(name)}`. {fix}")
    game, _ = read_game(find_one(path))
    target = inside(game.folder, Written(f"{OWN_FOLDER}/{name}", game.span))
    files = {f"{OWN_FOLDER}/{name}/{file.name}": file.read_bytes() for file in sorted(built_in(name).folder.iterdir())}
    with editing(game.folder, "theme copy") as editor:
        written = editor.create(files, "Rename that folder to keep it as a theme of another name.")
    show_remarks(editor.remarks)
    show_written(written, target)
    is_chosen = (game.look.theme.value if game.look.theme else BUILT_IN[0]) == name
    say(
        "The game now prints with this copy."
        if is_chosen
        else f"To use it, put `print: {{theme: {name}}}` in game.yaml."
    )
