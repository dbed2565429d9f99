"""A card's instructions, made from its steps, as blocks that a template lays out.

Each block's `type` is `text`, `say`, `rule`, `branch`, `action`, `challenge`, `options`, `returns` or `banner`.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from authoring.language.game import Card, Death
from authoring.language.steps import Option, Step
from authoring.language.steps.base import Compound, Held, Simple
from authoring.language.text import Run
from authoring.language.wording.held import implied_items
from authoring.language.wording.phrases import Rich, flat
from authoring.language.wording.sentences import Sentences, capitalised

Block = dict[str, Any]
_CLAUSES_IN_A_SENTENCE = 4


class Instructions(Sentences):
    def ways_out(self, card: Card) -> list[Block]:
        blocks = [self.death(card, card.death)] if card.death else []
        if card.finishes:
            blocks.append(self.finish(card))
        if card.choices:
            only_way = len(card.choices) == 1 and not (card.finishes or card.returns)
            blocks.append(self.options("options", "go-on" if only_way else "choose", card.choices))
        if card.returns:
            blocks.append(self.options("returns", "returns", card.returns) | {"note": self.phrase("returns-note")})
        return blocks

    def use(self, card: Card) -> Rich:
        clauses = self.all_clauses(card.use or (), frozenset())
        return self.sentence(self.phrase("use-clauses", clauses=self.joined(clauses)) if clauses else self.joined([]))

    def blocks(self, steps: Sequence[Step], held: Held = frozenset()) -> list[Block]:
        blocks: list[Block] = []
        for is_simple, group in groupby(steps, lambda step: isinstance(step, Simple)):
            if is_simple:
                clauses = self.all_clauses(list(group), held)
                for start in range(0, len(clauses), _CLAUSES_IN_A_SENTENCE):
                    blocks.append(self.text(self.joined(clauses[start : start + _CLAUSES_IN_A_SENTENCE])))
            else:
                blocks += [block for step in group for block in self._compound(step)]
            held = frozenset()
        return blocks

    def all_clauses(self, steps: Sequence[Step], held: Held) -> list[Rich]:
        clauses = []
        for step in steps:
            if isinstance(step, Simple):
                clauses += step.clauses(self, held)
                held = step.still_held(held)
        return clauses

    def text(self, clauses: Rich) -> Block:
        return {"type": "text", "text": self.sentence(clauses)}

    def _compound(self, step: Step) -> list[Block]:
        assert isinstance(step, Compound), f"{type(step).__name__} has no wording"
        return step.blocks(self)

    def under(
        self, inline: str, lead: str, steps: Sequence[Step], held: Held = frozenset(), **values: Rich
    ) -> list[Block]:
        """One sentence where the steps are simple; otherwise a lead, with the steps set in below it."""
        clauses = self.all_clauses(steps, held)
        if all(isinstance(step, Simple) for step in steps) and len(clauses) <= _CLAUSES_IN_A_SENTENCE:
            return [self.text(self.phrase(inline, clauses=self.joined(clauses), **values))]
        return [{"type": "branch", "text": capitalised(self.phrase(lead, **values)), "body": self.blocks(steps, held)}]

    def options(self, type: str, label: str, options: Sequence[Option]) -> Block:
        rows = [
            {
                "text": self.line(option.text),
                "note": self.option_condition(option),
                "body": self.option_steps(option),
                "to": option.to and [Run(self.numbers("card", option.to.value), link=f"card:{option.to.value}")],
            }
            for option in options
        ]
        return {"type": type, "label": self.phrase(label), "rows": rows}

    def option_steps(self, option: Option) -> list[Block]:
        return self.blocks(option.steps, implied_items(option.condition.expression if option.condition else None))

    def option_aside(self, option: Option) -> str:
        """For a screen: the condition and the plain costs, which a printed card shows beside the option."""
        costs = [block["text"] for block in self.option_steps(option) if block["type"] == "text"]
        return " ".join(flat(rich) for rich in (self.option_condition(option), *costs) if rich)

    def death(self, card: Card, death: Death) -> Block:
        if death.to:
            onward = self.phrase("death-to", card=self.reference("card", death.to.value))
        else:
            onward = self.phrase("death-back" if card.series == "card" else "death-again")
        text = self.sentence(self.joined([*self.track("psychic", death.psychic), onward]))
        return {"type": "banner", "icon": "death", "label": self.phrase("death"), "name": [], "text": text}

    def finish(self, card: Card) -> Block:
        if card.goal and card.chapter < len(self.game.chapters):
            clause = self.phrase("goal-next", number=card.chapter + 1)
        else:
            clause = self.phrase("goal-last" if card.choices or card.returns else "ending-final")
        kind, name = ("ending", [Run(card.ending.value)]) if card.ending else ("goal", [])
        return {"type": "banner", "icon": kind, "label": self.phrase(kind), "name": name, "text": self.sentence(clause)}
