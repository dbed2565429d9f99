from collections.abc import Iterator, Sequence
from itertools import pairwise

from authoring.analysis.graph.flow import GOES_ON, Flow
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card
from authoring.language.index import Index
from authoring.language.parts import Option, Part
from authoring.language.scripts import Script
from authoring.lint.rule import Rule, found


def check(index: Index) -> Iterator[Finding]:
    game = index.game
    flow = Flow(game, index.damage)
    for card in game.everything:
        if card not in index.damage.cards:
            yield from _unreachable_steps(card, flow)
    if not index.damage.whole_game:
        for script in game.scripts:
            yield from _unreachable_steps(script, flow)


def _unreachable_steps(owner: Card | Script, flow: Flow) -> Iterator[Finding]:
    card = owner if isinstance(owner, Card) else None
    lists: list[Sequence[Part]] = [owner.steps, *(branch.parts for part in owner.parts for branch in part.branches())]
    if card and card.wrong:
        lists.append(card.wrong)
    for steps in (each for each in lists if len(each) > 1):
        for step, following in pairwise(steps):
            if not isinstance(step, Option) and GOES_ON not in (exits := flow.of_part(step)):
                does = "leaves the card" if exits else "ends the game"
                message = f"This step is never done: the step on line {step.span.line} always {does}"
                yield found(message, following.span, "Move it above that step, or delete it.", card)
                break


RULE = Rule(__name__, Severity.WARNING, check)
