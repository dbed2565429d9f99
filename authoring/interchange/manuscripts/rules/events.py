"""Finds where an event that a book asks about, as “If you have fed the cat”, can have happened."""

import re

from authoring.interchange.common.ids import Id
from authoring.interchange.manuscripts.rules.concordance import Concordance, Links
from authoring.interchange.manuscripts.rules.conditions import Open, is_unknown, leaves_of
from authoring.interchange.manuscripts.rules.gist import gist_of, stem
from authoring.interchange.manuscripts.rules.meanings import Clause, Foe, Moment
from authoring.interchange.manuscripts.rules.vocabulary import FIGURE

_MOST_PLACES = 3
_NOT_DONE = re.compile(
    r"(?i)\b(?:not|never|no|without|instead of|rather than|refuse|decline|ignore|leave|try|attempt)\b|n't"
)
_ONLY_THOUGHT_OF = re.compile(r"(?i)\b(?:will|would|could|should|may|might|must|can|if|whether|hope|want|decide)\b|\?")
_FIGHTS = {stem("kill"), stem("fight")}


class Events:
    """It takes only a place that says the same thing in the same words. Anything less is left to the reader."""

    def __init__(self, sections: list[list[Clause]], links: Links) -> None:
        clauses = [clause for section in sections for clause in section]
        self.words, self.links = Concordance(clauses, gist_of), links
        self.foes = [(clause.section, set(gist_of(foe.name))) for clause in clauses for foe in clause.deeds_of(Foe)]
        self.broken_off = {clause.section for clause in clauses if isinstance(clause.guard, Moment) and clause.to}

    def sections_of(self, event: str, asker: Id) -> list[Id]:
        """Having been to any of these is having done it."""
        gist = gist_of(event)
        if not gist:
            return []
        found = self._fights(gist) if gist[0] in _FIGHTS else []
        found = found or (self._chosen(gist, asker) + self._told(gist) if _is_particular(event, gist) else [])
        before = self.links.before([asker])
        found = [each for each in dict.fromkeys(found) if each in before and each != asker]
        return found if len(found) <= _MOST_PLACES else []

    def sections_of_calling(self, name: str, asker: Id) -> list[Id]:
        """Where the reader chooses to be “the Smith”."""
        ways = [way for way in self.words.having(gist_of(name)) if way.to is not None and _is_free(way)]
        choices = {
            way.to
            for way in ways
            if way.to is not None and re.search(rf"\b(?:be|play|as) (?:an? |the )?{re.escape(name)}", way.text)
        }
        return list(choices) if len(choices) == 1 and choices <= self.links.before([asker]) else []

    def _fights(self, gist: list[str]) -> list[Id]:
        whom = set(gist[1:])
        fought = [section for section, name in self.foes if whom and whom <= name]
        return [] if gist[0] == stem("kill") and not self.broken_off.isdisjoint(fought) else fought

    def _chosen(self, gist: list[str], asker: Id) -> list[Id]:
        """Where the choice “If you wish to feed the cat” leads."""
        ways = [way for way in self.words.having(gist) if way.section != asker and _is_free(way)]
        return [way.to for way in ways if way.to is not None and not _NOT_DONE.search(way.text)]

    def _told(self, gist: list[str]) -> list[Id]:
        """Where the story says “You feed the cat”."""
        told = []
        for clause in self.words.having(gist):
            if clause.is_guarded or clause.question or clause.to is not None:
                continue
            verbs = re.findall(r"(?i)\b(?:you|and) (?:are |have )?(?:\w+ly )?(\w+)", clause.text)
            is_yours = gist[0] in map(stem, map(str.lower, verbs)) and re.search(r"(?i)\byou\b", clause.text)
            if is_yours and not _NOT_DONE.search(clause.text) and not _ONLY_THOUGHT_OF.search(clause.text):
                told.append(clause.section)
        return told


def _is_particular(event: str, gist: list[str]) -> bool:
    """“You have been to Fang” and “you burnt the barn” are, but not “you have visited two places”."""
    if len(gist) < 2 or re.search(
        rf"(?i)\b(?:{FIGURE}|all|both|other|every\w*|any\w*|him|her|it|them|wanted)\b", event
    ):
        return False
    return gist[0] != stem("visit") or len(gist) > 2 or bool(re.search(r" [A-Z]", event))


def _is_free(way: Clause) -> bool:
    return way.guard is None or (Open.WISH in leaves_of(way.guard) and not is_unknown(way.guard))
