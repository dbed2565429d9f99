"""What can be told from the cards as written, without playing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from authoring.analysis.graph.flow import GOES_ON, Flow
from authoring.base.words import brief, capital
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter, Game
from authoring.language.steps import Draw, Goto, Option, Pick, Say, Step, inner_lists


def check_structure(game: Game) -> Iterator[Finding]:
    for chapter in game.chapters:
        if lacks_goal(game, chapter):
            message, fix = f"Chapter {chapter.number} has no goal card", "Add `goal: true` to the card where it ends"
            if chapter is game.chapters[-1]:
                message, fix = f"{message} and no ending", f"{fix}, or `ending:` and a name."
            else:
                message, fix = f"{message}, so players can't go on", f"{fix}."
            yield Finding("missing-goal", message, chapter.span, fix, chapter=chapter.number)
    flow = Flow(game)
    for card in game.everything:
        if not card.damaged:
            yield from _unreachable_steps(card, flow)
        for part in card.parts:
            if isinstance(part, Say) and part.is_rule:
                message = f"The proof can't follow the rule “{brief(part.text.value)}”"
                fix = "Write it as steps if you can. If not, check it at the table and add `ignore: [unchecked-rule]`."
                yield Finding("unchecked-rule", message, part.span, fix, card)
    yield from _unused_items(game)


def lacks_goal(game: Game, chapter: Chapter) -> bool:
    if chapter.damaged or any(card.damaged for card in chapter.cards):
        return False
    return not any(card.finishes if chapter is game.chapters[-1] else card.goal for card in chapter.cards)


def has_no_way_out(card: Card) -> bool:
    named = card.choices or card.returns or card.death or card.finishes
    return not (card.damaged or named or any(isinstance(part, Goto | Pick | Draw) for part in card.parts))


def no_way_out(card: Card) -> Finding:
    fix = "Give it `choices`, a `death`, `goal: true` or an `ending`."
    return Finding("dead-end", f"{capital(str(card))} has no way out", card.span, fix, card)


def _unreachable_steps(card: Card, flow: Flow) -> Iterator[Finding]:
    lists: list[Sequence[Step | Option]] = [card.steps, *(inner for part in card.parts for inner in inner_lists(part))]
    for steps in (each for each in lists if len(each) > 1):
        for step, following in pairwise(steps):
            if not isinstance(step, Option) and GOES_ON not in flow.of_step(step):
                message = f"This step is never done: the step on line {step.span.line} always leaves the card"
                yield Finding(
                    "unreachable-step", message, following.span, "Move it above that step, or delete it.", card
                )
                break


def _unused_items(game: Game) -> Iterator[Finding]:
    if game.damaged or any(each.damaged for each in game.chapters) or any(each.damaged for each in game.everything):
        return
    asked = {fact.id for card in game.everything for fact in card.facts() if fact.series == "clue"}
    for clue in game.clues.values():
        if clue.kind == "item" and not clue.booster and clue.use is None and clue.id not in asked:
            fix = f"Ask for it with `if: has {clue.id}`, give it a `booster` or a `use`, or make it `kind: story`."
            yield Finding(
                "unused-item", f"Nothing ever needs the item “{brief(clue.name)}” ({clue})", clue.span, fix, clue
            )
