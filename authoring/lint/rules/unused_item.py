from collections.abc import Iterator

from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.language.game import Game
from authoring.lint.rule import Rule, found


def check(game: Game) -> Iterator[Finding]:
    if game.damaged or any(each.damaged for each in game.chapters) or any(each.damaged for each in game.everything):
        return
    asked = {fact.id for card in game.everything for fact in card.facts() if fact.series == "clue"}
    for clue in game.clues.values():
        if clue.kind == "item" and not clue.booster and clue.use is None and clue.id not in asked:
            fix = f"Ask for it with `if: has {clue.id}`, give it a `booster` or a `use`, or make it `kind: story`."
            yield found(f"Nothing ever needs the item “{brief(clue.name)}” ({clue})", clue.span, fix, clue)


RULE = Rule(__name__, Severity.NOTE, check)
