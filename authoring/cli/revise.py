"""`renumber`, `rename` and `diff`."""

from pathlib import Path
from typing import Any

import click

import authoring
from authoring.analysis.simulation.options import PLAYERS
from authoring.base.errors import StorydeckError
from authoring.base.terminal import one_line
from authoring.base.words import counted
from authoring.cli.console import (
    budget_option,
    choice_option,
    comma_list,
    path_argument,
    say,
    say_json,
    show_remarks,
    width,
)


@click.command("renumber")
@path_argument
@click.option("--shuffle", is_flag=True, help="Put linked cards apart, with the start first and the goal last.")
@click.option("--seed", type=int, default=0, help="Another seed gives another shuffle.")
@click.option(
    "--pin",
    "pins",
    multiple=True,
    callback=comma_list,
    metavar="LIST",
    help="Cards that keep their numbers, such as 13,20-22.",
)
@click.option("--dry-run", is_flag=True, help="Show the new numbers, and change nothing.")
def renumber_command(path: Path, shuffle: bool, seed: int, pins: tuple[str, ...], dry_run: bool) -> None:
    """Close the gaps in the cards' numbers, or shuffle them. Every reference follows.

    \b
    Example:
      storydeck renumber my-game --shuffle --dry-run
    """
    result = authoring.renumber(path, shuffle=shuffle, seed=seed, pins=pins, dry_run=dry_run)
    remarks = [f"  {card} → {number}" for card, number in result.numbers.items()]
    numbers, files = counted(len(result.numbers), "new number"), counted(len(result.files), "file")
    remarks.append(f"{'Would give' if dry_run else 'Gave'} {numbers}, in {files}.")
    if shuffle and result.adjacent:
        verb = "lies" if result.adjacent == 1 else "lie"
        remarks.append(f"{counted(result.adjacent, 'pair')} of linked cards still {verb} side by side.")
    show_remarks(result.remarks + remarks)


@click.command("rename")
@path_argument
@click.argument("old")
@click.argument("new")
@click.option("--dry-run", is_flag=True, help="Show each line that would change, and change nothing.")
def rename_command(path: Path, old: str, new: str, dry_run: bool) -> None:
    """Give a card, clue, counter, flag, tag, routine, hero or deck another name. Every mention follows.

    OLD is as 14, clue:4, counter:gold, flag:oath, tag:blade, routine:fight, hero:ada or deck:river.

    \b
    Example:
      storydeck rename my-game 2 landing --dry-run
    """
    result = authoring.rename(path, old, new, dry_run=dry_run)
    if dry_run:
        for lines in result.lines:
            say(click.style(one_line(f"{lines.file}:{lines.line}"), bold=True))
            say(*(click.style(one_line(f"  - {line}"), fg="red") for line in lines.before))
            say(*(click.style(one_line(f"  + {line}"), fg="green") for line in lines.after))
    places = f"{counted(result.places, 'place')} in {counted(len(result.files), 'file')}"
    show_remarks(
        [f"{'Would rename' if dry_run else 'Renamed'} {result.old} to `{result.new}`: {places}.", *result.remarks]
    )


@click.command("diff")
@click.argument("paths", metavar="OLD NEW | PATH --against REVISION", nargs=-1, type=click.Path(path_type=Path))
@click.option("--against", metavar="REVISION", help="Compare with the game as git has it there, such as HEAD or main.")
@choice_option("--format", ("text", "markdown", "json"), "For people, for a pull request, or for programs.")
@click.option("--plays", type=click.IntRange(0), default=10_000, show_default=True, help="Of each version; 0 for none.")
@click.option("--seed", type=int, default=0, help="Another seed gives other plays.")
@choice_option("--player", PLAYERS, "Who playtests.")
@budget_option
def diff_command(paths: tuple[Path, ...], against: str | None, format: str, **options: Any) -> None:
    """Say what a revision changes for players, and what to reprint.

    Comments and layout don't count. With --against, each game at the paths is compared.

    \b
    Example:
      storydeck diff old-draft my-game --plays 200
      storydeck diff my-game --against HEAD
    """
    from authoring.edit.diff.git_history import games_now_or_then

    if not paths or (against is None and len(paths) != 2):
        raise click.UsageError("Give two versions, as OLD NEW, or one as PATH --against REVISION.")
    versions = [paths] if against is None else [(main,) for main in games_now_or_then(paths, against)]
    if format == "json" and len(versions) != 1:
        raise StorydeckError(f"JSON is for one game at a time, and here there are {len(versions)}.")
    if not versions:
        say("There is no story game to compare. Selectors are passed over.", error=True)
    for count, version in enumerate(versions):
        comparison = authoring.diff(*version, against=against, **options)
        if format == "json":
            say_json(comparison.as_json())
            continue
        if count:
            say("")
        say(comparison.as_markdown() if format == "markdown" else comparison.as_text(width(), True))
