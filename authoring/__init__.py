"""Storydeck's public Python API: the names in `__all__`, described in docs/api.md. All else may change."""

from authoring.api import build, graph, load, new, playtest, print_cards, route, story_graph, validate, validate_all
from authoring.model.finding import FaultsError, Finding, StorydeckError
from authoring.model.game import Game
from authoring.model.report import Report, Result
from authoring.printing.options import PrintOptions

__all__ = [
    "FaultsError",
    "Finding",
    "Game",
    "PrintOptions",
    "Report",
    "Result",
    "StorydeckError",
    "build",
    "graph",
    "load",
    "new",
    "playtest",
    "print_cards",
    "route",
    "story_graph",
    "validate",
    "validate_all",
]
