"""An error that may follow only from what an import left out is no more than a warning."""

from functools import cache

import networkx as nx

from authoring.analysis.graph.graph import Graph
from authoring.base.words import brief, named
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Game
from authoring.language.gaps import Affects
from authoring.lint.causes import missed_cards

_OF_A_PLAY = ("dead-end", "soft-lock", "stranded-return")
_CHANGE_PLAY = (Affects.STEPS, Affects.COUNTER, Affects.WAY_OUT)
_OF_NO_PLAY = ("unreachable-ending", "unreachable-goal", "missing-goal")


def excuse_by_gaps(findings: list[Finding], game: Game, graph: Graph) -> None:
    marks = [(card, mark) for card in game.cards.values() for mark in card.not_imported]
    if not marks:
        return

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

    for finding in findings:
        causes = (each for each in marks if may_cause(each[0], each[1].affects, finding))
        if finding.severity is Severity.ERROR and (cause := next(causes, None)):
            finding.severity = Severity.WARNING
            finding.notes.append(
                f"This may follow only from what wasn't imported on {cause[0]}: {brief(cause[1].what.value)}"
            )
    for finding in findings:
        if finding.follows and finding.severity is Severity.ERROR and finding.follows.severity is not Severity.ERROR:
            finding.follows = None
    _soften_undecided(findings, game, [card for card, mark in marks if mark.affects in _CHANGE_PLAY])
    _fold_dead_ends(findings)
    _fold_into_way_out(findings, [card for card, mark in marks if mark.affects is Affects.WAY_OUT], graph)


def _soften_undecided(findings: list[Finding], game: Game, marked: list[Card]) -> None:
    """Where every play starts at a mark, a trap would be only a warning. So is the question of one."""
    if any(card.chapter == 1 and card.series == "card" and card.id == game.chapters[0].start_id for card in marked):
        for finding in findings:
            if finding.rule == "undecided" and finding.open_rule in _OF_A_PLAY and finding.severity is Severity.ERROR:
                finding.severity = Severity.WARNING


def _fold_dead_ends(findings: list[Finding]) -> None:
    """A card whose way out wasn't imported has no other. Its mark is the one warning."""
    marks = {each.about: each for each in findings if each.rule == "not-imported"}
    for finding in findings:
        card = finding.about
        is_foreseen = card and any(mark.affects is Affects.WAY_OUT for mark in card.not_imported)
        if finding.rule == "dead-end" and is_foreseen and finding.severity is Severity.WARNING and card in marks:
            finding.follows = marks[card]
            if marks[card].severity is Severity.NOTE:
                marks[card].severity = Severity.WARNING


def _fold_into_way_out(findings: list[Finding], puzzles: list[Card], graph: Graph) -> None:
    """Cards that no link leads to may lie behind a number that readers work out. Its mark is the one warning."""
    missed = missed_cards(findings)
    reached = [card for card in dict.fromkeys(puzzles) if card not in missed]
    cause = next((each for each in findings if each.rule == "not-imported" and each.about in reached), None)
    if cause is None:
        return
    missed_keys = {card.key for card in missed}
    behind = [
        finding
        for card, finding in missed.items()
        if finding.follows is None
        and finding.severity is Severity.WARNING
        and card.series == "card"
        and missed_keys.issuperset(graph.pred[card.key] if card.key in graph else ())
    ]
    for finding in behind:
        finding.follows = cause
    if behind and cause.severity is Severity.NOTE:
        cause.severity = Severity.WARNING
    if behind and reached[1:]:
        others = named("card", [card.id for card in reached if card is not cause.about])
        cause.notes.append(f"Readers may also find a way of their own from {others}.")
