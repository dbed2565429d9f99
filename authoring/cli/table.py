"""`table generate`, `pick`, `plan` and `odds`."""

from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path

import click

from authoring.base.errors import StorydeckError
from authoring.base.terminal import for_log, one_line
from authoring.base.words import capital, named
from authoring.cli.console import choice_option, say, say_json, text_or_json_option, width
from authoring.language.findings import FaultsError
from authoring.language.reading.discover import find_one, is_selector
from authoring.lint.reporters.text import TextReporter
from authoring.tables.check import impossible_requirements, load_selector
from authoring.tables.names import declared, pick, scenario_named, split_names
from authoring.tables.odds import Odds, procedures, start_odds, table_odds
from authoring.tables.plan import plan
from authoring.tables.selector import Scenario, Selector

_file_argument = click.argument("file", type=click.Path(path_type=Path))
_BAR = 30


def _selector(file: Path) -> Selector:
    path = find_one(file)
    if not is_selector(path):
        raise StorydeckError(f"{file} isn't a selector: it has no `selector` key.")
    return load_selector(path)


def _startable(selector: Selector, name: str) -> Scenario:
    scenario = scenario_named(selector, name)
    if findings := list(impossible_requirements(selector, [scenario])):
        raise FaultsError(findings)
    return scenario


def _heading(text: str) -> str:
    return click.style(one_line(text), bold=True)


@click.group("table")
def table_command() -> None:
    """Generate and use the room-by-omen tables that select a scenario.

    \b
    Example:
      storydeck table odds decks/closing-time
    """


@table_command.command("generate")
@_file_argument
@click.option("--sets", metavar="LIST", help="Only the scenarios of these sets, separated by commas.")
@click.option("--fallback", is_flag=True, help="Give each cell a second scenario, where another fits.")
@click.option("--seed", type=int, default=0, help="Another seed gives another table, just as even.")
@choice_option("--format", ("yaml", "csv", "json"), "To paste into the selector, to save beside it, or for programs.")
def generate_command(file: Path, sets: str | None, fallback: bool, seed: int, format: str) -> None:
    """Fill a table as evenly as the requirements allow.

    \b
    Example:
      storydeck table generate decks/closing-time --sets custom --fallback --format csv
    """
    from authoring.tables.generate import generate

    selector = _selector(file)
    names = [declared(name, selector.sets, "set") for name in split_names(sets or "", selector.sets)]
    table = generate(selector, selector.in_sets(names or None), fallback, seed)
    if format == "json":
        say_json(asdict(table))
    else:
        click.echo(for_log(table.as_yaml() if format == "yaml" else table.as_csv()), nl=False)
    say(*(line for remark in table.rare for line in TextReporter(width()).wrapped(remark, indent=0)), error=True)


@table_command.command("pick")
@_file_argument
@click.option("--table", required=True, metavar="NAME", help="The table to look in.")
@click.option("--room", required=True, help="The room where the roll failed.")
@click.option("--omen", required=True, help="The omen drawn there.")
@click.option("--played", default="", metavar="LIST", help="Scenarios to skip, separated by commas.")
@text_or_json_option
def pick_command(file: Path, table: str, room: str, omen: str, played: str, format: str) -> None:
    """Look up a cell, skipping what the group has played.

    \b
    Example:
      storydeck table pick decks/closing-time --table custom --room Aviary --omen Comet --played 51,57
    """
    scenario = pick(_selector(file), table, room, omen, split_names(played, ()))
    if format == "json":
        say_json({"scenario": scenario and scenario.id, "title": scenario and scenario.title})
    elif scenario:
        say(one_line(f"Play {scenario}: {scenario.title}"))
    else:
        say("You have played all that this cell offers. Play one of them again, or use another table.")


@table_command.command("plan")
@_file_argument
@click.option("--scenario", "name", required=True, metavar="ID", help="The scenario chosen in advance.")
@click.option(
    "--found", default="", metavar="ROOMS", help="The omen rooms found so far, in order, separated by commas."
)
@text_or_json_option
def plan_command(file: Path, name: str, found: str, format: str) -> None:
    """Say how to set up and play until a chosen scenario starts.

    \b
    Example:
      storydeck table plan decks/closing-time --scenario 58 --found Aviary,Cloakroom
    """
    selector = _selector(file)
    scenario = _startable(selector, name)
    result = plan(
        selector, scenario, [declared(room, selector.rooms, "room") for room in split_names(found, selector.rooms)]
    )
    if format == "json":
        say_json(asdict(result))
        return
    wrapped = TextReporter(width()).wrapped
    say(_heading(f"{capital(str(scenario))}: {scenario.title}"))
    say(*(line for number, step in enumerate(result.steps, 1) for line in wrapped(step, f"{number}. ", hang=3)))
    if result.now:
        say("", *map(_heading, wrapped(result.now, indent=0)))


@table_command.command("odds")
@_file_argument
@click.option("--scenario", "name", metavar="ID", help="Only this scenario's procedure.")
@text_or_json_option
def odds_command(file: Path, name: str | None, format: str) -> None:
    """Give the exact chances of when a scenario starts, and which.

    \b
    Example:
      storydeck table odds decks/closing-time --scenario 58
    """
    selector = _selector(file)
    scenario = None if name is None else _startable(selector, name)
    groups = {kind: group for kind, group in procedures(selector).items() if not scenario or scenario in group}
    odds = {kind: start_odds(selector, next(iter(group), None)) for kind, group in groups.items()}
    ids = {kind: [each.id for each in group if scenario in (None, each)] for kind, group in groups.items()}
    tables = {table.name: table_odds(selector, table) for table in selector.tables}
    if format == "json":
        each_kind = [{"procedure": kind, "scenarios": ids[kind], **odds[kind].as_json()} for kind in groups]
        shares = {
            table: None if chances is None else {id: str(chance) for id, chance in chances.items()}
            for table, chances in tables.items()
        }
        say_json(next(iter(odds.values())).as_json() | {"procedures": each_kind, "tables": shares})
        return
    for kind in groups:
        say(
            _heading(f"When it starts with {kind}" + (f" ({named('scenario', ids[kind])})" if ids[kind] else "")),
            *_chart(odds[kind]),
            "",
        )
    for table, chances in tables.items():
        if chances is None:
            say(one_line(f"The table “{table}” isn't whole. `storydeck validate` explains."), "")
        elif not scenario or scenario.id in chances:
            say(_heading(f"How likely each scenario is in the table “{table}”"))
            say(*_shares({id: chance for id, chance in chances.items() if not scenario or id == scenario.id}), "")


def _bar(chance: Fraction, most: Fraction) -> str:
    eighths = round(8 * _BAR * chance / most) if most else 0
    return click.style(("█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8]).ljust(_BAR + 1), fg="cyan")


def _chart(odds: Odds) -> Iterator[str]:
    for omen, chance in enumerate(odds.starts_at, 1):
        bar, exact = _bar(chance, max(odds.starts_at)), click.style(str(chance), dim=True)
        yield f"  omen {omen:>2} {float(chance):>7.2%} {bar} {exact}"
    if odds.mean is not None:
        yield f"  Mean: omen {odds.mean}"
    yield from (click.style(f"  Warning: {warning}", fg="yellow") for warning in odds.warnings)


def _shares(chances: dict[str, Fraction]) -> Iterator[str]:
    for chance in sorted(set(chances.values()), reverse=True):
        yield f"  {chance!s:>7} {float(chance):>7.2%} {_bar(chance, max(chances.values()))}"
        ids = [id for id, each in chances.items() if each == chance]
        noun = "scenarios" if len(ids) > 1 else "scenario"
        yield from TextReporter(width()).wrapped(f"{noun} {', '.join(ids)}", indent=18)
