"""Clues that draw each other in a ring, or in too long a chain."""

from collections.abc import Iterator

from authoring.base import limits
from authoring.base.words import capital, named
from authoring.language.findings import Finding
from authoring.language.game import Game
from authoring.language.index import Damage


def check_rings(game: Game, damage: Damage) -> Iterator[Finding]:
    draws = [
        (clue.id, draw.value, {"span": draw.span})
        for clue in game.clues.values()
        for draw in clue.draws()
        if draw.value in game.clues
    ]
    if not draws:
        return
    import networkx as nx

    graph = nx.DiGraph(draws)
    rank = {id: index for index, id in enumerate(game.clues)}
    for ring in list(nx.strongly_connected_components(graph)):
        first = min(ring, key=rank.__getitem__)
        if len(ring) > 1 or graph.has_edge(first, first):
            cycle = nx.find_cycle(graph.subgraph(ring).copy(), first)
            ids = [source for source, _ in cycle]
            message = f"{capital(named('clue', ids))} {'draw each other in a ring' if len(ids) > 1 else 'draws itself'}"
            fix = "Remove one of the draws, or leave for a story card in between."
            yield Finding("draw-cycle", message, graph.edges[cycle[-1]]["span"], fix, game.clues[ids[-1]])
            damage.cards |= {game.clues[id] for id in ring}
            graph.remove_nodes_from(ring)
    chain = nx.dag_longest_path(graph)
    if len(chain) > limits.DRAW_CHAIN:
        head = game.clues[chain[0]]
        damage.whole_game = True
        message = f"{capital(str(head))} starts a chain of {len(chain):,} draws, and the limit is {limits.DRAW_CHAIN}"
        yield Finding("limit", message, head.span, "Break the chain with a story card.", head)
