from collections.abc import Iterator

from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card
from authoring.language.index import Index
from authoring.language.numbers import Numbers, own_number
from authoring.language.parts import Option
from authoring.lint.obligations import IF_PLAYERS_FIND_HIDDEN
from authoring.lint.rule import Rule, found


def check(index: Index) -> Iterator[Finding]:
    game = index.game
    numbers = Numbers(game)
    for owner in game.owners:
        for option in owner.parts:
            if not (isinstance(option, Option) and option.hidden and option.target):
                continue
            if option.hidden.terms or option.answers:
                continue
            target = game.card_named(option.target)
            if target is None or own_number(target):
                continue
            finding = found(
                f"Players can't work out the hidden option “{brief(option.text.value)}”",
                option.hidden.span,
                f"Give {target} a `number`, and a puzzle whose answer is that number.",
                owner if isinstance(owner, Card) else None,
                notes=[
                    f"To take it they must turn to {target.series} {numbers.of(target)}, but that number was picked "
                    f"for `{brief(target.id)}` by Storydeck, so nothing that you wrote leads to it."
                ],
            )
            finding.move = option.card_move
            yield finding


RULE = Rule(__name__, Severity.WARNING, check, caveat=IF_PLAYERS_FIND_HIDDEN, voids_proof=True)
