"""Reads a game and resolves its references: all that playing or printing needs."""

from pathlib import Path

from authoring.language.findings import FaultsError, Finding, Severity
from authoring.language.game import Game
from authoring.language.reading.game import read_game
from authoring.language.references import check_references
from authoring.language.wording.phrases import check_wording
from authoring.lint.rules import interrupted_edit, unknown_name
from authoring.lint.severity import graded


def read_and_resolve(path: Path) -> tuple[Game, list[Finding]]:
    game, findings = read_game(path)
    return game, [
        *interrupted_edit.RULE.stamped(interrupted_edit.unfinished(game)),
        *findings,
        *check_references(game),
        *check_wording(game),
        *unknown_name.RULE.stamped(unknown_name.unknown_rules(game)),
    ]


def unsound(findings: list[Finding]) -> list[Finding]:
    """The reading and reference errors, whatever `lint:` says of them."""
    return [finding for finding in graded(findings) if finding.severity is Severity.ERROR]


def load_game(path: Path) -> Game:
    game, findings = read_and_resolve(path)
    if errors := unsound(findings):
        raise FaultsError(errors)
    return game
