"""Reads which of the things that a book asks for its reader starts with, or chooses before the story."""

import re
from collections import defaultdict

from authoring.interchange.manuscripts.rules.concordance import Concordance
from authoring.interchange.manuscripts.rules.conditions import Kind
from authoring.interchange.manuscripts.rules.meanings import Clause, Gain, Selection
from authoring.interchange.manuscripts.rules.vocabulary import FIGURE, key_of, number
from authoring.language.gaps import Affects

# “You set out with a sword”
_CARRIES = re.compile(
    r"(?i)\byou (?:\w+ )?(?:start|begin|set out|have|carry|possess|are (?:armed|equipped|carrying|dressed|given))\b"
    r"|\b(?:your|the) (?:\w+ ){0,2}(?:equipment|possessions|backpack) (?:is|are|consists?|contains|includes?)\b"
)
# “Choose any three of these”
_CHOOSES = re.compile(
    r"(?i)(?<!if you )\b(?:choose|select|pick|decide on|may take)\b(?! a (?:random )?number| 0| zero)"
    rf"(?:(?: \w+){{0,3}}? (?P<most>{FIGURE})| (?:from|your|which|an?)\b)"
)
_FARTHEST = 120
"""How many clauses a list may run to, with a few words on each of its rows."""


class StartingThings:
    """`things` are all that the reader may start with, and `kit` the items that they surely do."""

    def __init__(self, front: list[Clause], asked: dict[tuple[Kind, str], str]) -> None:
        self.front, self.labels = front, asked
        self.words = Concordance(front, lambda text: key_of(text).split())
        self.kit: list[tuple[Kind, str]] = []
        choices: dict[Clause, list[tuple[Kind, str]]] = defaultdict(list)
        for thing in sorted(each for each in asked if each[0] is not Kind.CODEWORD):
            named = self._naming(thing)
            rows = [each for each in named if re.match(rf"(?:\w+ ){{0,2}}{re.escape(thing[1])}", key_of(each.text))]
            heads = [self._head_of(row) for row in rows if len(row.text) < 60 or thing[0] is Kind.ABILITY]
            choosing = [each for each in (*heads, *named) if each and _CHOOSES.search(each.text)]
            if thing[0] is Kind.ITEM and any(_is_carried(each) for each in (*named, *heads) if each):
                self.kit.append(thing)
            elif choosing or (thing[0] is Kind.ABILITY and named):
                choices[(choosing or named)[0]].append(thing)
        for clause, things in choices.items():
            found = _CHOOSES.search(clause.text)
            most = number(found["most"]) if found and found["most"] else None
            clause.deeds.append(Selection(tuple(Gain(*each, is_choice=True) for each in things), most))
            clause.mark(Affects.STEPS)  # The reader may take fewer than the book says.
        self.things = {*self.kit, *(thing for things in choices.values() for thing in things)}

    def _naming(self, thing: tuple[Kind, str]) -> list[Clause]:
        return [clause for clause in self.words.having(thing[1].split()) if thing[1] in key_of(clause.text)]

    def _head_of(self, row: Clause) -> Clause | None:
        """The sentence that brings in the list."""
        at = self.words.order[row]
        before = self.front[max(at - _FARTHEST, 0) : at][::-1]
        for clause in before[:12]:
            if clause.text.endswith(":") and _CARRIES.search(clause.text):
                return clause
        return next((clause for clause in before if (found := _CHOOSES.search(clause.text)) and found["most"]), None)

    def offer(self, thing: tuple[Kind, str]) -> bool:
        """If the opening speaks of a thing that the story never gives, the reader may have it from there."""
        for clause in self._naming(thing)[:1]:
            clause.deeds.append(Gain(thing[0], self.labels[thing], is_choice=True))
            clause.mark()
            return True
        return False


def _is_carried(clause: Clause) -> bool:
    return bool(_CARRIES.search(clause.text)) and not re.search(r"(?i)\b(?:if|may|choose|not|no|or)\b", clause.text)
