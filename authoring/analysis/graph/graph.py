"""The story graph, and what can be read off it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import networkx as nx

from authoring.analysis.graph.links import Link, LinkKind, Links, script_label
from authoring.language.game import Card, Game
from authoring.language.parts import Option
from authoring.language.steps import Challenge

Graph = Any


class StoryReturn(NamedTuple):
    card: Card
    option: Option
    clues: list[Card]


def story_graph(game: Game) -> Graph:
    """A networkx MultiDiGraph with nodes such as `card:12` and `clue:4`. Broken references give no edge.

    A death with no `to`, and an option with `back`, have an edge, with `back` set, to each card that they may go to.
    """
    graph = nx.MultiDiGraph(title=game.title)
    cards = game.cards_and_clues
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
            ends=[],
            death=card.death is not None,
            challenges=[part.kind for part in card.parts if isinstance(part, Challenge)],
            file=card.span.source.name,
            line=card.span.line,
        )
    links, back_options = Links(game), []
    added: set[tuple[Card, Link]] = set()
    for chapter in game.chapters:
        for card, link in links.in_chapter(chapter):
            # What holds in every chapter comes once for each.
            if game.is_repeat(card) or (card, link) in added:
                continue
            if card.chapter != chapter.number:
                added.add((card, link))
            target = game.series(link.series).get(link.to.value) if link.series else None
            if link.back:
                back_options.append((card, link))
            elif link.kind == "end":
                graph.nodes[card.key]["ends"] = list(dict.fromkeys([*graph.nodes[card.key]["ends"], link.to.value]))
            elif target and (target.chapter == chapter.number or target.is_shared or link.kind == "gain"):
                _add_edge(graph, card.key, target.key, link.kind, **_details(game, link))
    for card in cards:
        if card.goal and starts.get(card.chapter + 1) in game.cards:
            _add_edge(graph, card.key, f"card:{starts[card.chapter + 1]}", "next-chapter")
    going_back = [card for card in cards if card.death and card.death.to is None]
    for card, keys in [(card, _read_before(graph, card.key)) for card in going_back]:
        for key in keys:
            _add_edge(graph, card.key, key, "death", back=True)
    _add_back_options(game, graph, back_options)
    return graph


def _details(game: Game, link: Link) -> dict[str, Any]:
    return {
        "condition": link.condition,
        "outcome": link.outcome,
        "move": link.option and link.option.card_move,
        "back": link.back,
        "hidden": link.hidden,
        "via": link.via and script_label(game, link.via),
        "carried": link.is_carried,
    }


def _add_back_options(game: Game, graph: Graph, options: list[tuple[Card, Link]]) -> None:
    """Going back is leaving too, so each such edge may give another card somewhere to go back to."""
    known: set[tuple[int, str]] = set()
    has_grown = True
    while has_grown:
        has_grown = False
        for number, (card, link) in enumerate(options):
            hosts = [card.key] if card.series == "card" else _read_before(graph, card.key)
            for key in [key for host in hosts for key in _read_before(graph, host)]:
                if (number, key) not in known:
                    known.add((number, key))
                    has_grown = True
                    _add_edge(graph, card.key, key, link.kind, **_details(game, link))


def _add_edge(graph: Graph, source: str, target: str, kind: LinkKind, **details: Any) -> None:
    plain = dict.fromkeys(("condition", "outcome", "move", "via")) | dict.fromkeys(("back", "hidden", "carried"), False)
    graph.add_edge(source, target, kind=kind, **plain | details)


def _read_before(graph: Graph, key: str) -> list[str]:
    """The story cards that lead here, by themselves or through clues."""
    found, stack = {}, [key]
    while stack:
        for earlier, edges in graph.pred[stack.pop()].items():
            if earlier not in found and any(
                edge["kind"] not in ("gain", "combine", "next-chapter") for edge in edges.values()
            ):
                found[earlier] = earlier.startswith("card:")
                if not found[earlier]:
                    stack.append(earlier)
    return [earlier for earlier, is_card in found.items() if is_card]


def onward(graph: Graph, keys: Iterable[str], returns: bool = True) -> set[str]:
    """All that these lead to within their chapter. Going back leads to nothing new, and a gained clue isn't read."""
    found = dict.fromkeys(keys, True)  # Whether it is read, or only gained.
    stack = list(found)
    while stack:
        source = stack.pop()
        for target, edges in graph.adj[source].items():
            for edge in edges.values():
                is_read = edge["kind"] != "gain"
                is_new = target not in found or (is_read and not found[target])
                if is_new and _leads_on(edge, returns) and (found[source] or edge["carried"]):
                    found[target] = is_read
                    stack.append(target)
    return set(found)


def _leads_on(edge: dict[str, Any], returns: bool) -> bool:
    is_return = (edge["move"] or "").startswith("return")
    return not edge["back"] and edge["kind"] != "next-chapter" and (returns or not is_return)


def story_returns(game: Game, graph: Graph) -> list[StoryReturn]:
    """Every Story Return, with the clues that the graph leads to from its target without another return."""
    found = []
    ahead: dict[tuple[str, ...], set[str]] = {}
    for chapter in game.chapters:
        for card in chapter.cards:
            for option in card.returns:
                keys = _returned_to(graph, card, option)
                if keys not in ahead:
                    ahead[keys] = onward(graph, keys, returns=False)
                found.append(StoryReturn(card, option, [clue for clue in chapter.clues if clue.key in ahead[keys]]))
    return found


def _returned_to(graph: Graph, card: Card, option: Option) -> tuple[str, ...]:
    if option.back:
        edges = graph.out_edges(card.key, data=True)
        return tuple(key for _, key, edge in edges if edge["back"] and edge["move"] == option.move)
    key = f"card:{option.to.value}" if option.to else ""
    if key not in graph:
        return ()
    # From there, an option that goes back comes to the card with the return.
    ways_back = graph.adj[key].get(card.key, {}).values()
    return (key, card.key) if any(edge["back"] and edge["kind"] == "choice" for edge in ways_back) else (key,)
