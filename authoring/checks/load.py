"""Reads a game and resolves its references: all that playing or printing needs."""

from pathlib import Path

from authoring.checks.references import check_references
from authoring.checks.severity import graded
from authoring.model.finding import FaultsError, Finding
from authoring.model.game import Game
from authoring.reading.game import read_game
from authoring.wording.phrases import check_wording


def read_and_resolve(path: Path) -> tuple[Game, list[Finding]]:
    game, findings = read_game(path)
    return game, [*findings, *check_references(game), *check_wording(game)]


def unsound(findings: list[Finding]) -> list[Finding]:
    """The reading and reference errors, whatever `lint:` says of them."""
    return [finding for finding in graded(findings) if finding.severity == "error"]


def load_game(path: Path) -> Game:
    game, findings = read_and_resolve(path)
    if errors := unsound(findings):
        raise FaultsError(errors)
    return game
