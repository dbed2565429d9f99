from collections.abc import Iterator, Sequence
from itertools import pairwise

from authoring.analysis.graph.flow import GOES_ON, Flow
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card
from authoring.language.index import Index
from authoring.language.steps import Option, Part
from authoring.lint.rule import Rule, found


def check(index: Index) -> Iterator[Finding]:
    game = index.game
    flow = Flow(game, index.damage.cards)
    for card in game.everything:
        if card not in index.damage.cards:
            yield from _unreachable_steps(card, flow)


def _unreachable_steps(card: Card, flow: Flow) -> Iterator[Finding]:
    lists: list[Sequence[Part]] = [card.steps, *(branch.parts for part in card.parts for branch in part.branches())]
    for steps in (each for each in lists if len(each) > 1):
        for step, following in pairwise(steps):
            if not isinstance(step, Option) and GOES_ON not in flow.of_part(step):
                message = f"This step is never done: the step on line {step.span.line} always leaves the card"
                yield found(message, following.span, "Move it above that step, or delete it.", card)
                break


RULE = Rule(__name__, Severity.WARNING, check)
