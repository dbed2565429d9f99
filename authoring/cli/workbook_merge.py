"""What `import --into` shows."""

import click

from authoring.base.terminal import one_line
from authoring.base.words import brief, capital, counted
from authoring.cli.console import say, show_remarks, width
from authoring.edit.diff.formats import marked, wrapped
from authoring.edit.diff.words import compared_words
from authoring.edit.workbook_merge.results import Difference, MergeResult


def show_merge(result: MergeResult, dry_run: bool) -> None:
    if result.taken:
        say(click.style("To take" if dry_run else "Taken", bold=True))
        for difference in result.taken:
            _show(difference)
        say("")
    if result.left_alone:
        say(click.style("Left alone", bold=True))
        for each in result.left_alone:
            _show(each.difference, each.message)
        say("")
    show_remarks(result.remarks)
    summary = "No text to take."
    if result.taken:
        verb = "Would take" if dry_run else "Took"
        summary = f"{verb} {counted(len(result.taken), 'text')} into {counted(len(result.files), 'file')}."
    left = f" Left {counted(len(result.left_alone), 'change')} alone." if result.left_alone else ""
    say(click.style(one_line(summary + left), bold=True))


def _show(difference: Difference, message: str = "") -> None:
    row, what, place, game, book = difference
    places = ", ".join(filter(None, [f"row {row}", place]))
    heading = f"{capital(what)} ({places})"
    say(wrapped(f"{heading}: {message}" if message else heading, 2, width()))
    if place and game != book:
        say(marked(compared_words(game, book), width()))
    elif book:
        say(wrapped(f"The workbook has: {brief(book, 400)}", 6, width()))
