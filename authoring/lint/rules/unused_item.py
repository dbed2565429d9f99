from collections.abc import Iterator

from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.language.index import Index
from authoring.language.mentions import Use, references_in
from authoring.lint.rule import Rule, found


def check(index: Index) -> Iterator[Finding]:
    game = index.game
    if index.damage.whole_game or index.damage.cards or any(chapter.misread for chapter in game.chapters):
        return
    asked: set[str] = set()
    for each in references_in(game.all_mentions):
        if each.use in (Use.HAS, Use.DREW, Use.EVER_DREW, Use.SUM_CLUE, Use.COMBINE):
            asked.add(each.name.value)
        elif each.use is Use.COUNT:
            asked.update(clue.id for clue in game.tags[each.name.value])
    for clue in game.clues.values():
        does_something = clue.booster or clue.power or clue.use is not None or clue.offers
        if clue.kind == "item" and not does_something and clue.id not in asked:
            fix = f"Ask for it with `if: has {clue.id}`, give it a `booster` or a `use`, or make it `kind: story`."
            yield found(f"Nothing ever needs the item “{brief(clue.name)}” ({clue})", clue.span, fix, clue)


RULE = Rule(__name__, Severity.NOTE, check)
