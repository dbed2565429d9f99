"""`route` and `inspect`."""

from pathlib import Path

import click

import authoring
from authoring.base.terminal import one_line
from authoring.base.words import counted
from authoring.cli.console import budget_option, path_argument, progress_bar, say, say_json, text_or_json_option, width
from authoring.language.game import Card, titled
from authoring.language.lookup import find_story_card
from authoring.language.reading.discover import find_game
from authoring.lint.load import load_index
from authoring.lint.reporters.paths import replay_command
from authoring.lint.reporters.text import TextReporter


@click.command("route")
@path_argument
@click.option("--to", "target", required=True, metavar="CARD", help="A card's id, `clue:ID`, or an ending's name.")
@click.option("--where", metavar="CONDITION", help="The play must come there with this true, such as `not has 4`.")
@budget_option
@text_or_json_option
def route_command(path: Path, target: str, where: str | None, budget: int, format: str) -> None:
    """Find a short play to a card, clue or ending.

    If no play gets there, it says why.

    \b
    Example:
      storydeck route my-game --to clue:1
    """
    with progress_bar("Searching") as progress:
        route = authoring.route(path, target, where=where, budget=budget, progress=progress)
    if format == "json":
        ids = route.target.id_by_series() if isinstance(route.target, Card) else {"card": None, "clue": None}
        story = [str(visit) for visit in route.story]
        say_json(ids | {"reachable": route.reachable, "moves": route.moves, "story": story, "reasons": route.reasons})
    else:
        reporter = TextReporter(width(), everything=True)
        say(*(line for reason in route.reasons for line in reporter.wrapped(reason, indent=0)))
        if route.moves is not None:
            say(click.style(one_line(f"{counted(len(route.moves), 'move')} to {route.destination}."), bold=True))
            say(*reporter.story(route.story, None), f"  Replay: {one_line(replay_command(path, route.moves))}")
    raise SystemExit(0 if route.reachable else 1)


@click.command("inspect")
@path_argument
@click.option("--at", "card", required=True, metavar="CARD", help="A story card's id.")
@budget_option
@text_or_json_option
def inspect_command(path: Path, card: str, budget: int, format: str) -> None:
    """Say what players can have when they come to a card.

    It covers every play: what is always, sometimes and never held, each counter's range, and the endings in reach.

    \b
    Example:
      storydeck inspect my-game --at 2
    """
    from authoring.queries.inspect import inspect_with_endings

    index = load_index(find_game(path))
    with progress_bar("Inspecting") as progress:
        found = inspect_with_endings(index, find_story_card(index.game, card), budget, progress)
    if format == "json":
        say_json(found.as_json())
        return
    from authoring.render.terminal.inspection import inspection_rows

    headings = {
        True: f"When play comes to {titled(found.card)}, before its steps:",
        False: f"No play comes to {titled(found.card)}. `storydeck route --to {found.card.id}` says why.",
        None: f"The work allowed ran out before a play to {titled(found.card)} was found. Raise it with `--budget`.",
    }
    say(click.style(one_line(headings[found.reachable]), bold=True))
    rows = list(inspection_rows(index.game, found)) if found.reachable else []
    column = min(max((len(label) for label, _ in rows), default=0), 28) + 2
    for label, words in rows:
        say(*TextReporter(width()).wrapped(words, f"{one_line(label):<{column - 2}}  ", hang=column))
