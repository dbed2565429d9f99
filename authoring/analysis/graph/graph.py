"""The story graph, and what can be read off it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import networkx as nx

from authoring.analysis.graph.links import links_of
from authoring.language.game import Card, Game
from authoring.language.steps import Challenge, Option

Graph = Any


class StoryReturn(NamedTuple):
    card: Card
    option: Option
    clues: list[Card]


def story_graph(game: Game) -> Graph:
    """A networkx MultiDiGraph with nodes such as `card:12` and `clue:4`. Broken references give no edge.

    A death with no `to` has an edge, with `back` set, to each card that it may go back to.
    """
    graph = nx.MultiDiGraph(title=game.title)
    cards = [*game.cards.values(), *game.clues.values()]
    starts = {chapter.number: chapter.start_id for chapter in game.chapters}
    for card in cards:
        graph.add_node(
            card.key,
            series=card.series,
            name=card.id,
            kind=card.kind,
            chapter=card.chapter or None,
            title=card.name or None,
            start=card.series == "card" and starts[card.chapter] == card.id,
            goal=card.goal,
            ending=card.ending and card.ending.value,
            death=card.death is not None,
            challenges=[part.kind for part in card.parts if isinstance(part, Challenge)],
            file=card.span.source.name,
            line=card.span.line,
        )
    for card in cards:
        for link in links_of(card):
            target = game.series(link.series).get(link.to.value)
            if target and target.chapter == card.chapter:
                move = link.option and link.option.card_move
                details = {"condition": link.condition, "outcome": link.outcome, "move": move}
                _add_edge(graph, card.key, target.key, link.kind, **details)
        if card.goal and starts.get(card.chapter + 1) in game.cards:
            _add_edge(graph, card.key, f"card:{starts[card.chapter + 1]}", "next-chapter")
    going_back = [card for card in cards if card.death and card.death.to is None]
    for card, keys in [(card, _read_before(graph, card.key)) for card in going_back]:
        for key in keys:
            _add_edge(graph, card.key, key, "death", back=True)
    return graph


def _add_edge(graph: Graph, source: str, target: str, kind: str, **details: Any) -> None:
    graph.add_edge(
        source, target, kind=kind, **{"condition": None, "outcome": None, "move": None, "back": False} | details
    )


def _read_before(graph: Graph, key: str) -> list[str]:
    """The story cards that lead here, by themselves or through clues."""
    found, stack = {}, [key]
    while stack:
        for earlier in graph.predecessors(stack.pop()):
            if earlier not in found:
                found[earlier] = earlier.startswith("card:")
                if not found[earlier]:
                    stack.append(earlier)
    return [earlier for earlier, is_card in found.items() if is_card]


def onward(graph: Graph, keys: Iterable[str], returns: bool = True) -> set[str]:
    """All that these lead to within their chapter. Going back after a death leads to nothing new."""
    found = set(keys)
    stack = list(found)
    while stack:
        for target, edges in graph.adj[stack.pop()].items():
            if target not in found and any(_leads_on(edge, returns) for edge in edges.values()):
                found.add(target)
                stack.append(target)
    return found


def _leads_on(edge: dict[str, Any], returns: bool) -> bool:
    is_return = (edge["move"] or "").startswith("return")
    return not edge["back"] and edge["kind"] != "next-chapter" and (returns or not is_return)


def story_returns(game: Game, graph: Graph) -> list[StoryReturn]:
    """Every Story Return, with the clues that the graph leads to from its target without another return."""
    found = []
    ahead: dict[str, set[str]] = {}
    for chapter in game.chapters:
        for card in chapter.cards:
            for option in card.returns:
                key = f"card:{option.to.value}" if option.to else ""
                if key not in ahead:
                    ahead[key] = onward(graph, [key], returns=False) if key in graph else set()
                found.append(StoryReturn(card, option, [clue for clue in chapter.clues if clue.key in ahead[key]]))
    return found
