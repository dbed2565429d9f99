"""Lets each finding about a missed card follow the one that cuts the card off."""

from collections import deque
from collections.abc import Iterable

from authoring.analysis.graph.graph import onward
from authoring.analysis.graph.links import Link
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter
from authoring.lint.proof import Proof
from authoring.lint.reach import is_met
from authoring.lint.rules import rule


def missed_cards(findings: Iterable[Finding]) -> dict[Card, Finding]:
    return {each.about: each for each in findings if each.about and rule(each.rule).is_about_missed_card}


def missed_way_on(chapter: Chapter, findings: list[Finding]) -> Finding | None:
    """The finding that keeps later chapters from starting: the first missed goal, if all are missed."""
    missed = missed_cards(findings)
    goals = [missed.get(card) for card in chapter.cards if card.goal]
    return goals[0] if goals and all(goals) else None


def link_causes(proof: Proof, chapter: Chapter, findings: list[Finding], cause: Finding | None) -> None:
    """`cause` is why the chapter never starts, if it doesn't."""
    by_card, ways_in = missed_cards(findings), proof.ways_in(chapter)
    missed = {card.key: by_card[card] for card in chapter.everything if card in by_card}
    closed = {(each.about, each.span, each.move): each for each in findings if each.rule == "closed-choice"}

    def closing(source: Card, link: Link) -> Finding | None:
        option = link.option
        return closed.get((source, option.condition.span, option.card_move)) if option and option.condition else None

    reachable = onward(proof.graph, [f"card:{chapter.start_id}"])
    roots = []
    for key, finding in missed.items():
        ways = [(source, link) for source, link in ways_in.get(key, []) if is_met(proof, source)]
        finding.follows = cause or next(filter(None, (closing(*way) for way in ways)), None)
        if ways or (key not in reachable and key not in ways_in):
            roots.append(key)
    if cause:
        return
    told = set(roots)
    for start in [*roots, *missed]:
        queue = deque([start] if start in roots or start not in told else [])
        told.add(start)
        while queue:
            for key in proof.graph.adj[queue.popleft()]:
                if key in missed and key not in told:
                    told.add(key)
                    missed[key].follows = missed[start].follows or missed[start]
                    queue.append(key)
