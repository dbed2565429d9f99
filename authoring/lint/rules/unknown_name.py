from collections.abc import Iterator

from authoring.base.words import brief, closest, did_you_mean
from authoring.language.findings import Finding, Severity
from authoring.language.game import Game
from authoring.language.respelling import respelling
from authoring.lint.rule import Rule, found
from authoring.lint.rules import rule_names


def unknown_rules(game: Game) -> Iterator[Finding]:
    """In `lint:` and `ignore:`. Loading runs this; other names are resolved in `language`."""
    ignored = [(name, card) for card in game.everything for name in card.ignore]
    for name, card in (*ignored, *((name, None) for name, _ in game.lint)):
        if name.value not in rule_names():
            fix = did_you_mean(name.value, rule_names(), "`storydeck explain` lists the rules.")
            edits = respelling(name, closest(name.value, rule_names()))
            yield found(f"There is no rule `{brief(name.value)}`", name.span, fix, card, edits=edits)


RULE = Rule(__name__, Severity.ERROR)
