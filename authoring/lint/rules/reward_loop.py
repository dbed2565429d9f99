from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from authoring.analysis.graph.flow import GOES_BACK, GOES_ON, STARTS_AGAIN, Flow, Gain
from authoring.analysis.graph.graph import Graph
from authoring.base.words import counted, named
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card
from authoring.language.index import Index
from authoring.lint.rule import Rule, found


def check(index: Index) -> Iterator[Finding]:
    game = index.game
    if game.rules.never_repeats_rewards:
        return
    owners = {part: card for card in game.everything for part in card.parts}
    for track in ("psychic", "danger"):
        common = Flow(game, index.damage, track, 0)
        for chapter in game.chapters:
            flow = Flow(game, index.damage, track, chapter.number) if chapter.ends else common
            for ids, gain in _gainful_loops(
                _gains([card for card in chapter.cards if card not in index.damage.cards], flow)
            ):
                if gain.reward:
                    change = "raise psychic" if track == "psychic" else "lower danger"
                    effect = f"{change} by {counted(gain.amount, 'space')}"
                    message = f"Players can go round {named('card', ids)} and {effect} each time"
                    fix = "Make the way back a Story Return, give it a cost, or set `no_repeat_rewards: always`."
                    yield found(message, gain.reward.span, fix, owners.get(gain.reward) or game.cards.get(ids[0]))


def _gains(cards: list[Card], flow: Flow) -> Graph:
    """Story cards, joined by the best gain between them."""
    exits = {card.id: flow.of_card(card) for card in cards}
    graph = nx.DiGraph()

    def join(source: str, target: str, gain: Gain) -> None:
        if not graph.has_edge(source, target) or gain.amount > graph[source][target]["gain"].amount:
            graph.add_edge(source, target, gain=gain, weight=-gain.amount)

    for id, ways in exits.items():
        for exit, gain in ways.items():
            if exit not in (GOES_ON, GOES_BACK):
                join(id, id if exit == STARTS_AGAIN else exit, gain)
            # A death that goes back returns to this very card, whatever else leads to it.
            if back := exits.get(exit, {}).get(GOES_BACK):
                join(id, id, gain.plus(back))
    return graph


def _gainful_loops(graph: Graph) -> Iterator[tuple[list[str], Gain]]:
    """One loop for each group of cards that lead to each other."""
    rank = {id: index for index, id in enumerate(graph)}
    for group in nx.strongly_connected_components(graph):
        edges = [
            edge
            for id in sorted(group, key=rank.__getitem__)
            for edge in graph.edges(id, data=True)
            if edge[1] in group
        ]
        if all(details["weight"] >= 0 for _, _, details in edges):
            continue
        loop = next(([id, id] for id, other, details in edges if id == other and details["weight"] < 0), None)
        try:
            loop = loop or nx.find_negative_cycle(nx.DiGraph(edges), edges[0][0])
        except nx.NetworkXError:
            continue
        gain = Gain()
        for source, target in pairwise(loop):
            gain = gain.plus(graph[source][target]["gain"])
        yield loop[:-1], gain


RULE = Rule(__name__, Severity.NOTE, check)
