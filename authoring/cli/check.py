"""`validate` and `explain`."""

from contextlib import ExitStack
from pathlib import Path

import click

import authoring
from authoring.base.errors import StorydeckError
from authoring.base.gc import collect_seldom
from authoring.base.system import system_faults
from authoring.base.terminal import one_line
from authoring.base.words import did_you_mean
from authoring.cli.commit_hook import deleted_files
from authoring.cli.console import budget_option, choice_option, progress_bar, say, say_json, width
from authoring.interchange.readers import checkable
from authoring.language.reading.discover import affected_by, find_all
from authoring.lint.report import Report
from authoring.lint.reporters import ci
from authoring.lint.reporters.as_json import reports_as_json
from authoring.lint.reporters.paths import shown
from authoring.lint.reporters.text import TextReporter
from authoring.lint.rules import rule, rule_names
from authoring.render.print.options import TARGETS


@click.command("validate")
@click.argument("paths", metavar="PATH...", nargs=-1, type=click.Path(path_type=Path))
@choice_option(
    "--format", ("text", "json", "github", "gitlab", "sarif", "junit"), "For people, for programs, or for a CI service."
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--fix", is_flag=True, help="First mend the slips that leave no doubt of what was meant.")
@click.option("--repairs", is_flag=True, help="For each trap, show small edits that are proved to mend it.")
@click.option("--print", "printing", is_flag=True, help="Also find what wouldn't print, without writing files.")
@click.option(
    "--for", "target", type=click.Choice(TARGETS, False), help="As --print, with what this target would send back."
)
@click.option("--all", "everything", is_flag=True, help="Show every finding, play and Story Return in full.")
@click.option("--skip-others", is_flag=True, help="Pass over files that belong to no game, as a commit hook must.")
@click.option("--deleted", is_flag=True, help="Also check each game that the staged commit deletes a file of.")
@click.option(
    "--summary",
    type=click.Path(allow_dash=True, readable=False),
    metavar="FILE",
    help="Add every finding to this file, as Markdown.",
)
@budget_option
def validate_command(
    paths: tuple[Path, ...],
    format: str,
    strict: bool,
    fix: bool,
    repairs: bool,
    printing: bool,
    target: str | None,
    everything: bool,
    skip_others: bool,
    deleted: bool,
    summary: str | None,
    budget: int,
) -> None:
    """Check games, manuscripts and selectors, and prove that no play can get stuck.

    \b
    Example:
      storydeck validate my-game --strict
    """
    collect_seldom()
    if not paths and not deleted:
        raise click.MissingParameter(param_hint="'PATH...'", param_type="argument")
    if skip_others:
        paths = tuple(main for path in paths for main in affected_by(path))
    if deleted:
        paths += tuple(main for path in deleted_files() for main in affected_by(path))
    if summary and Path(summary).suffix.lower() not in ("", ".md", ".markdown", ".txt"):
        raise StorydeckError(f"{summary} isn't a Markdown file, so no summary is added to it.")
    if repairs and format not in ("text", "json"):
        raise click.UsageError("`--repairs` goes with `--format text` or `--format json`.")
    if fix:
        _fix(paths, aside=format != "text")
    if format == "text":
        reports: list[Report] = []
        for main in checkable(paths):
            if reports:
                say("")
            reports.append(_show_as_found(main, budget, target or printing, repairs, strict, everything))
    else:
        with progress_bar("Proving") as progress:
            reports = authoring.validate_all(
                paths, budget=budget, printing=target or printing, progress=progress, repairs=repairs
            )
        if format == "json":
            say_json(reports_as_json(reports, strict))
        elif text := ci.WRITERS[format](reports, strict):
            click.echo(text)
    if summary:
        with system_faults(f"{summary} can't be written"), click.open_file(summary, "a", "utf-8", "replace") as file:
            file.write(ci.markdown_summary(reports))
    raise SystemExit(0 if all(report.passes(strict) for report in reports) else 1)


def _show_as_found(
    main: Path, budget: int, printing: bool | str, repairs: bool, strict: bool, everything: bool
) -> Report:
    reporter = TextReporter(width(), everything)
    with ExitStack() as stack:
        bar = stack.enter_context(progress_bar("Proving"))

        def show(so_far: Report) -> None:
            nonlocal bar
            if lines := list(reporter.early(so_far)):
                stack.close()  # The bar would be drawn over them.
                say(*lines)
                bar = stack.enter_context(progress_bar("Still proving"))

        report = authoring.validate(
            main, budget=budget, printing=printing, progress=lambda *work: bar(*work), repairs=repairs, so_far=show
        )
    say(*reporter.lines(report, strict))
    return report


def _fix(paths: tuple[Path, ...], aside: bool) -> None:
    """`aside` keeps standard output for a report that a program reads."""
    from authoring.edit.fixes import fix_safely

    for main in find_all(paths):
        edits, remarks = fix_safely(main)
        mended = [
            f"Fixed {shown(span.source.path)}:{span.line}: `{span.written}` is now `{text}`." for span, text in edits
        ]
        say(*map(one_line, remarks + mended), error=aside)
        if mended:
            say("", error=aside)


@click.command("explain")
@click.argument(
    "name",
    metavar="[RULE]",
    required=False,
    shell_complete=lambda _, __, typed: [each for each in rule_names() if each.startswith(typed)],
)
def explain_command(name: str | None) -> None:
    """Explain a rule with an example, or list the rules.

    \b
    Example:
      storydeck explain soft-lock
    """
    if name is None:
        say(*(f"{each.name:<23} {each.severity:<8} {each.summary}" for each in map(rule, rule_names())))
        return
    if name not in rule_names():
        raise StorydeckError(
            f"There is no rule `{name}`. {did_you_mean(name, rule_names(), '`storydeck explain` lists them.')}"
        )
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console(width=width())
    if console.is_terminal:
        console.print(Markdown(rule(name).page))
    else:
        say(rule(name).page.rstrip())
