"""What `import --into` shows."""

import click

from authoring.base.terminal import one_line
from authoring.base.words import brief, capital, counted
from authoring.cli.console import say, show_remarks, width
from authoring.edit.diff.words import compared_words
from authoring.edit.diff.writers import marked, wrapped
from authoring.edit.intake.results import Difference, Intake


def show_intake(intake: Intake, dry_run: bool) -> None:
    if intake.taken:
        say(click.style("To take" if dry_run else "Taken", bold=True))
        for difference in intake.taken:
            _show(difference)
        say("")
    if intake.left_alone:
        say(click.style("Left alone", bold=True))
        for each in intake.left_alone:
            _show(each.difference, each.message)
        say("")
    show_remarks(intake.remarks)
    summary = "No text to take."
    if intake.taken:
        verb = "Would take" if dry_run else "Took"
        summary = f"{verb} {counted(len(intake.taken), 'text')} into {counted(len(intake.files), 'file')}."
    left = f" Left {counted(len(intake.left_alone), 'change')} alone." if intake.left_alone else ""
    say(click.style(one_line(summary + left), bold=True))


def _show(difference: Difference, message: str = "") -> None:
    row, what, place, game, book = difference
    places = ", ".join(filter(None, [f"row {row}", place]))
    say(wrapped(f"{capital(what)} ({places}){': ' * bool(message)}{message}", 2, width()))
    if place and game != book:
        say(marked(compared_words(game, book), width()))
    elif book:
        say(wrapped(f"The workbook has: {brief(book, 400)}", 6, width()))
