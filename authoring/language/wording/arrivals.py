"""A hidden option isn't on its own card, so what it asks and costs is printed on the card that it leads to."""

from collections import defaultdict
from collections.abc import Sequence

from authoring.language.conditions import Fact, atoms
from authoring.language.game import Card
from authoring.language.scripts import Script
from authoring.language.steps import Draw, Option, Step
from authoring.language.wording.blocks import Block, Rich
from authoring.language.wording.instructions import Instructions


class Arrivals:
    def __init__(self, words: Instructions) -> None:
        self.words = words
        self.by_target: dict[str, list[tuple[Card | Script, Option]]] = defaultdict(list)
        for owner in words.game.owners:
            for part in owner.parts:
                if isinstance(part, Option) and part.hidden and (target := part.target):
                    self.by_target[f"{target.use.namespace}:{target.name.value}"].append((owner, part))

    def around(self, card: Card) -> tuple[list[Block], list[Block]]:
        """What comes before the card's own instructions, and what after."""
        words, before, after = self.words, list[Block](), list[Block]()
        here, words.here = words.here, None
        for owner, option in self.by_target.get(card.key, ()):
            came = words.phrase("worked-out")
            if isinstance(owner, Card):
                came = words.phrase("worked-out-at", card=words.reference(owner.series, owner.id))
            if barred := self._barred(option):
                before.append(words.text(words.phrase("worked-out-barred", condition=came, barred=barred)))
            first, last = _split(option)
            before += words.under("if", "if-block", first, condition=came) if first else []
            after += words.under("if", "if-block", last, condition=came) if last else []
            if option.back:
                after.append(words.text(words.phrase("if", condition=came, clauses=words.phrase("option-back"))))
        words.here = here
        return before, after

    def _barred(self, option: Option) -> Rich:
        """When the option is closed. Nobody can do its sum without the clues in it, so those go unsaid."""
        expression = option.condition.expression if option.condition else None
        in_sum = {(each.use.namespace, each.name.value) for each in option.hidden.references()} if option.hidden else ()
        asked = atoms(expression)
        if all(wanted and isinstance(atom, Fact) and (atom.series, atom.id) in in_sum for atom, wanted in asked):
            return []
        return self.words.condition(expression, False)


def _split(option: Option) -> tuple[Sequence[Step], Sequence[Step]]:
    """Its steps before its target is read, and those after."""
    if option.to:
        return option.steps, ()
    at = next((index for index, step in enumerate(option.steps) if isinstance(step, Draw)), None)
    return ((), ()) if at is None else (option.steps[:at], option.steps[at + 1 :])
