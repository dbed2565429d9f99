"""`play` and `route`."""

import random
from pathlib import Path

import click

import authoring
from authoring.base.terminal import one_line
from authoring.base.words import counted
from authoring.cli.console import (
    budget_option,
    language_option,
    path_argument,
    say,
    say_json,
    text_or_json_option,
    width,
)
from authoring.engine.compile import compile_game
from authoring.engine.machine import Machine
from authoring.engine.play import IllegalMoveError, Play
from authoring.engine.saves import Save, read_save, write_save
from authoring.language.game import titled
from authoring.language.moves import split_moves
from authoring.lint.reporters.paths import replay_command
from authoring.lint.reporters.text import TextReporter

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("play")
@path_argument
@click.option("--moves", default="", metavar="MOVES", help="Moves to make first, separated by commas.")
@click.option("--seed", type=int, help="Makes the dice fall the same way each time.")
@click.option("--save", type=_FILE, help="Save the play in this file after every move.")
@click.option("--resume", type=_FILE, help="Go on from a saved play.")
@language_option
@text_or_json_option
def play_command(
    path: Path, moves: str, seed: int | None, save: Path | None, resume: Path | None, language: str | None, format: str
) -> None:
    """Play a game in the terminal, or replay a finding.

    With `--format json` it prints where the moves lead, and stops.

    \b
    Example:
      storydeck play my-game --moves "yes, roll 4"
    """
    play = Play(Machine(compile_game(authoring.load(path, language=language))))
    if resume:
        saved = read_save(resume)
        seed = saved.seed if seed is None else seed
        try:
            for move in saved.moves:
                play.make(move)
        except IllegalMoveError as error:
            if format == "json" or moves or save == resume:
                raise
            say(one_line(f"The game has changed, so the play stops short. {error}"), error=True)
    for move in split_moves(moves):
        play.make(move)
    seed = random.randrange(10**6) if seed is None else seed
    if format == "json":
        if save:
            write_save(save, Save(play.program.game.title, seed, play.moves))
        say_json(play.as_json())
        return
    from rich.console import Console

    from authoring.render.terminal.session import Session

    console = Console(width=min(width(), 90), highlight=False)
    Session(play, seed, console, save).run(lambda: input("> "))


@click.command("route")
@path_argument
@click.option("--to", "target", required=True, metavar="CARD", help="A card's id, `clue:ID`, or an ending's name.")
@budget_option
@text_or_json_option
def route_command(path: Path, target: str, budget: int, format: str) -> None:
    """Find a short play to a card, clue or ending.

    If no play gets there, it says why.

    \b
    Example:
      storydeck route my-game --to clue:1
    """
    route = authoring.route(path, target, budget=budget)
    if format == "json":
        ids = route.target.id_by_series()
        story = [str(visit) for visit in route.story]
        say_json(ids | {"reachable": route.reachable, "moves": route.moves, "story": story, "reasons": route.reasons})
    else:
        reporter = TextReporter(width(), everything=True)
        say(*(line for reason in route.reasons for line in reporter.wrapped(reason, indent=0)))
        if route.moves is not None:
            say(click.style(one_line(f"{counted(len(route.moves), 'move')} to {titled(route.target)}."), bold=True))
            say(*reporter.story(route.story, None), f"  Replay: {one_line(replay_command(path, route.moves))}")
    raise SystemExit(0 if route.reachable else 1)
