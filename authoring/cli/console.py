"""What the commands share: common arguments, and writing to the terminal."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

import click

from authoring.analysis.prover.budget import DEFAULT_BUDGET
from authoring.base.progress import Progress
from authoring.base.terminal import for_log, one_line
from authoring.base.words import counted, listed
from authoring.language.findings import Finding
from authoring.lint.report import Report
from authoring.lint.reporters.paths import shown
from authoring.lint.reporters.text import TextReporter

path_argument = click.argument("path", type=click.Path(path_type=Path))
folder_option = click.option(
    "-o",
    "--output",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write.",
)
budget_option = click.option(
    "--budget",
    type=click.IntRange(1),
    metavar="STEPS",
    default=DEFAULT_BUDGET,
    help=f"The work allowed for the proof; {DEFAULT_BUDGET} by default.",
)
aim_option = click.option(
    "--to",
    multiple=True,
    metavar="TARGET",
    help="An ending's name or a story card, in place of a win. Give any number.",
)
moves_option = click.option("--moves", default="", metavar="MOVES", help="Moves to make first, separated by commas.")
language_option = click.option(
    "--language",
    metavar="CODE",
    is_eager=True,  # `print --phrases` looks at it.
    help="Use the translation in translations/CODE.po, which `translate` starts.",
)


def choice_option(name: str, choices: Iterable[str], help: str, *more: str) -> Callable[..., Any]:
    """The first choice is the default."""
    choices = list(choices)
    kind = click.Choice(choices, case_sensitive=False)
    return click.option(name, *more, type=kind, default=choices[0], show_default=True, help=help)


text_or_json_option = choice_option("--format", ("text", "json"), "For people or for programs.")


def comma_list(ctx: click.Context, option: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(part.strip() for value in values for part in value.split(",") if part.strip())


def width() -> int:
    return min(max(shutil.get_terminal_size((110, 24)).columns, 40), 120)


def say(*lines: str, error: bool = False) -> None:
    """Lines may carry our own styles; authors' text in them must have been through `one_line`."""
    if lines:
        click.echo(for_log("\n".join(lines)), err=error, color=False if os.environ.get("NO_COLOR") else None)


def say_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=1).replace("##", "#\\u0023"))


def show_report(report: Report, strict: bool) -> None:
    say(*TextReporter(width()).lines(report, strict))


def show_findings(findings: list[Finding], error: bool = False) -> None:
    if findings:
        say(*TextReporter(width()).findings(Report(findings[0].span.source.path, "", findings=findings)), error=error)


def show_faults(findings: list[Finding]) -> None:
    show_findings(findings, error=True)
    errors = sum(finding.severity == "error" for finding in findings)
    say(click.style(f"Stopped by {counted(errors, 'error')}.", fg="red", bold=True), error=True)


def show_remarks(remarks: list[str]) -> None:
    wrapped = TextReporter(width()).wrapped
    for remark in remarks:
        say(*wrapped(remark, indent=0, hang=4 if remark.startswith(" ") else 0))


def show_written(paths: list[Path], folder: Path) -> None:
    if paths:
        names = [path.relative_to(folder).as_posix() for path in paths]
        where = "this folder" if shown(folder) == "." else shown(folder)
        say(one_line(f"Wrote {listed(names, most=8)} to {where}."))


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """The bar shows only at a terminal, and only once there is progress to show, since quick work makes none."""
    with ExitStack() as stack:

        @cache
        def bar() -> Callable[..., None]:
            from rich.console import Console
            from rich.progress import Progress as Bars

            bars = stack.enter_context(Bars(console=Console(stderr=True), transient=True))
            return partial(bars.update, bars.add_task(label, total=None))

        is_terminal = sys.stderr.isatty()
        yield lambda done, total: bar()(completed=done, total=total) if is_terminal else None
