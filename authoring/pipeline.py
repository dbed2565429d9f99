"""The jobs that write a folder of results: printing and building."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.base.errors import StorydeckError
from authoring.base.progress import Progress
from authoring.base.writing.output import output_folder, write_output
from authoring.edit.printed_numbers import keep_numbers, with_numbers_if_none
from authoring.language.findings import FaultsError, Finding, Severity
from authoring.language.game import Game
from authoring.language.reading.workspace import Workspace
from authoring.lint.editions import in_language
from authoring.lint.load import check_numbers, load_index
from authoring.lint.report import Report, Result
from authoring.lint.severity import graded
from authoring.render.print.options import PrintOptions
from authoring.render.print.printer import Printed, print_game
from authoring.render.print.record import PrintRecord
from authoring.render.print.typeset import scratch_folder

if TYPE_CHECKING:  # Printing needn't load the prover.
    from authoring.lint.checking import Checked

_NOT_PRINTED = "Nothing was printed. Mend the findings above first."


def print_game_files(
    path: Path, folder: Path, options: PrintOptions, progress: Progress | None, language: str | None = None
) -> Result:
    with output_folder(folder), scratch_folder() as scratch:
        index = load_index(path, _with_recorded_numbers(path, folder))
        game, findings = in_language(index.game, language).require_sound()
        findings = check_numbers(index) + findings
        if any(finding.severity is Severity.ERROR for finding in findings):
            if game.kept_numbers:
                keep_numbers(game)
            raise FaultsError(findings)
        printed = _printed(game, index.game, folder, options, scratch, progress)
        remarks = keep_numbers(game)
        made = write_output(folder, printed.files, options.output_group, printed.outdated)
    report = Report(game.path, game.title, findings=findings + printed.findings)
    return Result(made.written, report, remarks + printed.remarks + made.remarks)


def _printed(
    edition: Game, original: Game, folder: Path, options: PrintOptions, scratch: Path, progress: Progress | None
) -> Printed:
    if options.target == "web":
        return _for_the_web(edition, original)
    return print_game(edition, folder, options, scratch, progress)


def _for_the_web(edition: Game, original: Game) -> Printed:
    from authoring.render.web.bundle import web_bundle

    return Printed({"web.zip": web_bundle(edition, original)})


def _with_recorded_numbers(path: Path, folder: Path) -> Workspace:
    """A game with no numbers file takes the numbers of the cards that were last printed into the folder."""
    return with_numbers_if_none(path, PrintRecord(folder, "home").numbers)


def with_print(checked: "Checked", options: PrintOptions) -> Report:
    """A game's report, with what printing it would find. A game that can't be played isn't tried."""
    if not checked.unsound:
        with scratch_folder() as scratch:
            try:
                findings = _preflight(checked.game, options, scratch).findings
            except FaultsError as error:
                findings = error.findings
        checked.report.findings += _further(findings, checked.report)
    elif checked.report.ok:
        checked.report.findings += graded(checked.unsound)
    return checked.report


def _preflight(game: Game, options: PrintOptions, scratch: Path) -> Printed:
    if options.target == "web":
        return _for_the_web(game, game)
    return print_game(game, scratch / "nowhere", options, scratch, None, is_preflight=True)


def _further(of_printing: list[Finding], report: Report) -> list[Finding]:
    """Checking and printing both look for the theme."""
    known = {(each.rule, each.message) for each in report.findings}
    return [each for each in of_printing if (each.rule, each.message) not in known]


def check_selector_with_print(path: Path) -> Report:
    from authoring.render.print.selector import print_selector
    from authoring.tables.check import check_selector

    selector, report = check_selector(path)
    if report.ok:
        with scratch_folder() as scratch:
            try:
                print_selector(selector, PrintOptions(), scratch)
            except FaultsError as error:
                report.findings += error.findings
    return report


def build_game(
    path: Path,
    folder: Path,
    options: PrintOptions,
    strict: bool,
    budget: int,
    progress: Progress | None,
    language: str | None = None,
    feedback: Sequence[Path] = (),
) -> Result:
    from authoring.analysis.simulation.cache import CACHE_FILE, PlaytestCache
    from authoring.analysis.simulation.real_plays import real_playtest
    from authoring.lint.checking import check_game
    from authoring.render.maps.files import laid_out, svg_files
    from authoring.render.web.site import report_odds, report_playtests, site_files

    if options.target == "web":
        raise StorydeckError("A build's folder holds the report, so `web` is only for `print`.")
    with output_folder(folder), scratch_folder() as scratch:
        checked = check_game(path, budget, _with_recorded_numbers(path, folder), progress)
        report, edition = checked.report, checked.edition(language)
        real = real_playtest(checked.game, checked.program, feedback)
        printed = Printed(remarks=[_NOT_PRINTED])
        try:
            if report.passes(strict):
                checked.require_sound()
                printed = print_game(edition or checked.game, folder, options, scratch, progress, is_build=True)
        except FaultsError as error:
            printed.findings = error.findings
        report.findings += _further(printed.findings, report)
        # Numbers from the folder are kept even if nothing is printed, so that `validate` finds the same faults.
        if printed.files or (checked.game.kept_numbers and not checked.unsound):
            printed.remarks += keep_numbers(checked.game)
        layouts = laid_out(checked.game, report.findings)
        files = {**printed.files, **svg_files(layouts)}
        links = [name for name in files if name.endswith((".pdf", ".svg"))]
        cache = PlaytestCache(folder, checked.program) if checked.program else None
        playtests, odds = report_playtests(checked, progress, cache), report_odds(checked, progress, cache)
        pages = site_files(checked, layouts, playtests, links, edition, real, odds)
        if cache:
            files[CACHE_FILE] = cache.as_bytes()
        made = write_output(folder, {**pages, **files}, "build", printed.outdated)
    return Result(made.written, report, [*printed.remarks, *made.remarks, *(real["remarks"] if real else ())])


def build_selector(
    path: Path, folder: Path, options: PrintOptions, strict: bool = False, language: str | None = None
) -> Result:
    from authoring.render.print.selector import print_selector
    from authoring.tables.check import check_selector

    if language:
        raise StorydeckError("Only a game has translations. A selector is printed as it is written.")
    if options.target != "home" or options.is_partial:
        raise StorydeckError("A selector is printed whole, and only for home.")
    selector, report = check_selector(path)
    if not report.passes(strict):
        return Result([], report, [_NOT_PRINTED])
    with scratch_folder() as scratch:
        return Result(write_output(folder, print_selector(selector, options, scratch)).written, report)
