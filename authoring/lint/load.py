"""Reads a game and resolves its references: all that playing or printing needs."""

from collections.abc import Iterator
from pathlib import Path

from authoring.base.words import brief, did_you_mean
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Game
from authoring.language.reading.game import read_game
from authoring.language.references import check_references
from authoring.language.wording.phrases import check_wording
from authoring.lint.rules import rule_names
from authoring.lint.severity import graded


def read_and_resolve(path: Path) -> tuple[Game, list[Finding]]:
    game, findings = read_game(path)
    return game, [*findings, *check_references(game), *check_wording(game), *_unknown_rules(game)]


def _unknown_rules(game: Game) -> Iterator[Finding]:
    named = [(name, card) for card in game.everything for name in card.ignore]
    for name, card in (*named, *((name, None) for name, _ in game.lint)):
        if name.value not in rule_names():
            fix = did_you_mean(name.value, rule_names(), "`storydeck explain` lists the rules.")
            yield Finding("unknown-name", f"There is no rule `{brief(name.value)}`", name.span, fix, card)


def unsound(findings: list[Finding]) -> list[Finding]:
    """The reading and reference errors, whatever `lint:` says of them."""
    return [finding for finding in graded(findings) if finding.severity == "error"]


def load_game(path: Path) -> Game:
    game, findings = read_and_resolve(path)
    if errors := unsound(findings):
        raise FaultsError(errors)
    return game
