"""Storydeck's public Python API: the names in `__all__`, described in docs/api.md. All else may change."""

from authoring.api import graph, load, story_graph, validate, validate_all
from authoring.model.finding import FaultsError, Finding, StorydeckError
from authoring.model.game import Game
from authoring.model.report import Report

__all__ = ["FaultsError", "Finding", "Game", "Report", "StorydeckError", "graph", "load", "story_graph", "validate", "validate_all"]
