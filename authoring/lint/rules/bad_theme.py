from collections.abc import Iterator

from authoring.language.findings import Finding, Severity
from authoring.language.index import Index
from authoring.language.theme_names import unknown_theme
from authoring.lint.rule import Rule


def check(index: Index) -> Iterator[Finding]:
    """Only the name. What is in a theme is found by printing."""
    game = index.game
    if game.look.theme and (finding := unknown_theme(game.folder, game.look.theme)):
        yield finding


RULE = Rule(__name__, Severity.ERROR, check)
