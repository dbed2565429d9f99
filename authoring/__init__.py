"""Storydeck's public Python API: the names in `__all__`, described in docs/api.md. All else may change."""

from authoring.api import (
    build,
    export,
    graph,
    import_story,
    load,
    new,
    playtest,
    print_cards,
    renumber,
    route,
    story_graph,
    validate,
    validate_all,
)
from authoring.exchange.options import ImportOptions
from authoring.model.finding import FaultsError, Finding, StorydeckError
from authoring.model.game import Game
from authoring.model.report import Report, Result
from authoring.printing.options import PrintOptions

__all__ = [
    "FaultsError",
    "Finding",
    "Game",
    "ImportOptions",
    "PrintOptions",
    "Report",
    "Result",
    "StorydeckError",
    "build",
    "export",
    "graph",
    "import_story",
    "load",
    "new",
    "playtest",
    "print_cards",
    "renumber",
    "route",
    "story_graph",
    "validate",
    "validate_all",
]
