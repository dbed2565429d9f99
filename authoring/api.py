"""The public functions. Each imports what it needs when called, so that no command pays for another's libraries."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from authoring.model.game import Game
from authoring.model.report import Report
from authoring.proving.budget import DEFAULT_BUDGET
from authoring.reading.discover import find_all, find_one

AnyPath = str | PathLike[str]


def load(path: AnyPath) -> Game:
    from authoring.checks.run import load_game

    return load_game(find_one(Path(path)))


def validate(path: AnyPath, *, budget: int = DEFAULT_BUDGET) -> Report:
    return validate_all([find_one(Path(path))], budget=budget)[0]


def validate_all(paths: Iterable[AnyPath], *, budget: int = DEFAULT_BUDGET) -> list[Report]:
    from authoring.checks.run import check_game

    return [check_game(main, budget).report for main in find_all(map(Path, paths))]


def story_graph(path: AnyPath) -> Any:
    from authoring.story.graph import story_graph

    return story_graph(load(path))


def graph(path: AnyPath, output: AnyPath, *, format: str = "svg") -> Any:
    from authoring.checks.run import check_game
    from authoring.maps.files import map_files
    from authoring.output import write_output

    checked = check_game(find_one(Path(path)))
    return write_output(Path(output), map_files(checked.game, checked.graph, checked.report.findings, format))
