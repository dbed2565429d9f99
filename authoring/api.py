"""The public functions. Each imports what it needs when called, so that no command pays for another's libraries."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from authoring.model.finding import FaultsError, StorydeckError
from authoring.model.game import Game
from authoring.model.report import Report
from authoring.model.words import listed
from authoring.printing.options import PrintOptions
from authoring.proving.budget import DEFAULT_BUDGET
from authoring.reading.discover import find_all, find_one

if TYPE_CHECKING:
    from authoring.playing.route import Route

AnyPath = str | PathLike[str]
Progress = Callable[[int, int], None]
MAP_FORMATS = ("svg", "png", "pdf", "dot", "mermaid", "graphml", "json")


@dataclass
class Result:
    """The files that were written, what was found on the way, and anything else that the user should know."""

    files: list[Path]
    report: Report
    remarks: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return self.report.ok


def new(folder: AnyPath) -> list[Path]:
    """Writes a small game to start from."""
    from authoring.output import write_new
    from authoring.reading.schema import editor_schemas

    files = {path.name: path.read_bytes() for path in sorted(Path(__file__).with_name("starter").glob("*.yaml"))}
    return write_new(
        {Path(folder, name): content for name, content in (files | editor_schemas()).items()}, "Choose a new folder."
    )


def load(path: AnyPath) -> Game:
    """Reads a game. Raises FaultsError if it has reading or reference errors."""
    from authoring.checks.load import load_game

    return load_game(find_one(Path(path)))


def validate(path: AnyPath, *, budget: int = DEFAULT_BUDGET) -> Report:
    """Checks one game."""
    return validate_all([find_one(Path(path))], budget=budget)[0]


def validate_all(paths: Iterable[AnyPath], *, budget: int = DEFAULT_BUDGET) -> list[Report]:
    """Checks each game at these paths once."""
    from authoring.checks.run import check_game

    return [check_game(main, budget).report for main in find_all(map(Path, paths))]


def story_graph(path: AnyPath) -> Any:
    """The game's cards and clues as a networkx MultiDiGraph."""
    from authoring.story import graph

    return graph.story_graph(load(path))


def route(path: AnyPath, to: str, *, budget: int = DEFAULT_BUDGET) -> "Route":
    """A short play to a card (`12`), a clue (`clue:4`) or an ending (its name)."""
    from authoring.checks.run import check_game
    from authoring.model.lookup import find_card
    from authoring.playing.route import find_route

    checked = check_game(find_one(Path(path)), budget)
    checked.require_sound()
    return find_route(checked, find_card(checked.game, to))


def graph(path: AnyPath, output: AnyPath, *, format: str = "svg") -> Result:
    """Writes the maps, even of a game with errors."""
    from authoring.checks.run import check_game
    from authoring.maps.files import map_files
    from authoring.output import write_output

    if format not in MAP_FORMATS:
        raise StorydeckError(f"`format` must be {listed(MAP_FORMATS, 'or')}.")
    checked = check_game(find_one(Path(path)))
    if not checked.game.cards:
        checked.require_sound()
    files = map_files(checked.game, checked.graph, checked.report.findings, format)
    return Result(write_output(Path(output), files, f"maps {format}"), checked.report)


def print_cards(
    path: AnyPath, output: AnyPath, options: PrintOptions | None = None, *, progress: Progress | None = None
) -> Result:
    """Writes the cards and other components. Raises FaultsError, and writes nothing, if they can't be printed."""
    from authoring.output import write_output
    from authoring.printing.run import print_game
    from authoring.printing.typeset import scratch_folder

    game, options = load(path), options or PrintOptions()
    with scratch_folder() as scratch:
        printed = print_game(game, Path(output), options, scratch, progress)
        files = write_output(Path(output), printed.files, options.output_group)
    return Result(files, Report(game.path, game.title, findings=printed.findings), printed.remarks)


def build(
    path: AnyPath,
    output: AnyPath,
    options: PrintOptions | None = None,
    *,
    strict: bool = False,
    budget: int = DEFAULT_BUDGET,
    progress: Progress | None = None,
) -> Result:
    """Checks and maps a game, and prints it unless it has errors."""
    from authoring.checks.run import check_game
    from authoring.maps.files import map_files
    from authoring.output import write_output
    from authoring.printing.run import Printed, print_game
    from authoring.printing.typeset import scratch_folder

    checked = check_game(find_one(Path(path)), budget)
    report = checked.report
    with scratch_folder() as scratch:
        printed = Printed(remarks=["Nothing was printed. Mend the findings above first."])
        try:
            if report.passes(strict):
                checked.require_sound()
                printed = print_game(checked.game, Path(output), options or PrintOptions(), scratch, progress)
        except FaultsError as error:
            printed.findings = error.findings
        report.findings += printed.findings
        maps = map_files(checked.game, checked.graph, report.findings, "svg")
        return Result(write_output(Path(output), {**maps, **printed.files}, "build"), report, printed.remarks)
