"""An error that may follow only from what an import left out is no more than a warning."""

from functools import cache

import networkx as nx

from authoring.analysis.graph.graph import Graph
from authoring.base.words import brief
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Game
from authoring.language.gaps import Affects

_OF_A_PLAY = ("dead-end", "soft-lock", "stranded-return")
_CHANGE_PLAY = (Affects.STEPS, Affects.COUNTER, Affects.WAY_OUT)
_OF_NO_PLAY = ("unreachable-ending", "unreachable-goal", "missing-goal")


def excuse_by_gaps(findings: list[Finding], game: Game, graph: Graph) -> None:
    marks = [(card, mark) for card in game.cards.values() for mark in card.not_imported]

    @cache
    def onward(key: str) -> set[str]:
        return {key, *(nx.descendants(graph, key) if key in graph else ())}

    def may_cause(card: Card, affects: Affects, finding: Finding) -> bool:
        if finding.rule in _OF_NO_PLAY or (finding.rule == "broken-claim" and not finding.moves):
            leads_there = finding.about is None or finding.about.key in onward(card.key)
            return affects is Affects.WAY_OUT or (affects in (Affects.WAY_IN, Affects.COUNTER) and leads_there)
        if finding.rule not in (*_OF_A_PLAY, "broken-claim") or finding.about is None:
            return False
        is_ahead = card.key in onward(finding.about.key)
        is_behind = any(visit.card is card for visit in finding.story)
        return affects is Affects.WAY_IN or (affects in _CHANGE_PLAY and (is_ahead or is_behind))

    for finding in findings if marks else ():
        causes = (each for each in marks if may_cause(each[0], each[1].affects, finding))
        if finding.severity is Severity.ERROR and (cause := next(causes, None)):
            finding.severity = Severity.WARNING
            finding.notes.append(
                f"This may follow only from what wasn't imported on {cause[0]}: {brief(cause[1].what.value)}"
            )
    for finding in findings if marks else ():
        if finding.follows and finding.severity is Severity.ERROR and finding.follows.severity is not Severity.ERROR:
            finding.follows = None
