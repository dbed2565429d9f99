from collections.abc import Iterator, Sequence
from itertools import pairwise

from authoring.analysis.graph.flow import GOES_ON, Flow
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Game
from authoring.language.steps import Option, Step, inner_lists
from authoring.lint.rule import Rule, found


def check(game: Game) -> Iterator[Finding]:
    flow = Flow(game)
    for card in game.everything:
        if not card.damaged:
            yield from _unreachable_steps(card, flow)


def _unreachable_steps(card: Card, flow: Flow) -> Iterator[Finding]:
    lists: list[Sequence[Step | Option]] = [card.steps, *(inner for part in card.parts for inner in inner_lists(part))]
    for steps in (each for each in lists if len(each) > 1):
        for step, following in pairwise(steps):
            if not isinstance(step, Option) and GOES_ON not in flow.of_step(step):
                message = f"This step is never done: the step on line {step.span.line} always leaves the card"
                yield found(message, following.span, "Move it above that step, or delete it.", card)
                break


RULE = Rule(__name__, Severity.WARNING, check)
