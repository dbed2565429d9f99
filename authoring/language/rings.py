"""Clues and routines that call on each other in a ring, or in too long a chain."""

from collections.abc import Iterator
from typing import Any

from authoring.base import limits
from authoring.base.spans import Span
from authoring.base.words import capital, listed, named
from authoring.language.findings import Finding
from authoring.language.game import Card, Game
from authoring.language.index import Damage
from authoring.language.mentions import Use, references_in
from authoring.language.scripts import Routine

Caller = Card | Routine


def callees(game: Game, caller: Caller) -> Iterator[tuple[Caller, Span]]:
    """The clues that reading it draws or deals, and the routines that it does. To use an item is not to read it."""
    for each in references_in(caller.own_mentions) if isinstance(caller, Card) else caller.references:
        name = each.name
        if each.use is Use.DRAW and name.value in game.clues:
            yield game.clues[name.value], name.span
        elif each.use is Use.DO and name.value in game.routines:
            yield game.routines[name.value], name.span
        elif each.use is Use.DEAL and name.value in game.decks:
            yield from ((clue, name.span) for clue in game.clues_of(game.decks[name.value]))


def check_rings(game: Game, damage: Damage) -> Iterator[Finding]:
    callers: list[Caller] = [*game.clues.values(), *game.routines.values()]
    calls = [(caller, callee, {"span": span}) for caller in callers for callee, span in callees(game, caller)]
    if not calls:
        return
    import networkx as nx

    graph = nx.DiGraph(calls)
    rank = {caller: index for index, caller in enumerate(callers)}
    for ring in list(nx.strongly_connected_components(graph)):
        first = min(ring, key=rank.__getitem__)
        if len(ring) > 1 or graph.has_edge(first, first):
            cycle = nx.find_cycle(graph.subgraph(ring).copy(), first)
            yield _ring([source for source, _ in cycle], graph.edges[cycle[-1]]["span"])
            damage.cards |= {each for each in ring if isinstance(each, Card)}
            damage.whole_game |= any(isinstance(each, Routine) for each in ring)
            graph.remove_nodes_from(ring)
    for finding in list(_long_chains(graph)) or _too_many_calls(game, graph):
        damage.whole_game = True
        yield finding


def _ring(members: list[Caller], span: Span) -> Finding:
    about = members[-1] if isinstance(members[-1], Card) else None
    if all(isinstance(each, Card) for each in members):
        what = "draw each other in a ring" if len(members) > 1 else "draws itself"
        message = f"{capital(named('clue', [each.id for each in members]))} {what}"
        fix = "Remove one of the draws, or leave for a story card in between."
        if about and about.deck and len(members) == 1:
            fix = "To deal another card after this one, give it `again: true` in place of the `deal`."
        return Finding("draw-cycle", message, span, fix, about)
    what = "call on each other in a ring" if len(members) > 1 else "does itself"
    fix = "Remove one of these steps. To do something again and again, use `while`."
    return Finding("draw-cycle", f"{capital(listed(list(map(str, members))))} {what}", span, fix, about)


def _too_many_calls(game: Game, graph: Any) -> Iterator[Finding]:
    """Counted here, since the compiler would take seconds to come to the limit."""
    import networkx as nx

    calls: dict[Caller, int] = {}
    for routine in (each for each in reversed(list(nx.topological_sort(graph))) if isinstance(each, Routine)):
        calls[routine] = sum(1 + calls.get(callee, 0) for callee, _ in callees(game, routine))
        if calls[routine] > limits.LOCATIONS:
            message = f"Written out with all that it does, {routine} has over {limits.LOCATIONS:,} steps"
            yield Finding("limit", message, routine.span, "To do a routine several times, use `while` and a counter.")
            return


def _long_chains(graph: Any) -> Iterator[Finding]:
    import networkx as nx

    routines = nx.dag_longest_path(graph.subgraph(each for each in graph if isinstance(each, Routine)).copy())
    chain = nx.dag_longest_path(graph)
    if len(routines) > limits.ROUTINE_DEPTH:
        message = f"{capital(str(routines[0]))} nests {len(routines):,} deep, and the limit is {limits.ROUTINE_DEPTH}"
        yield Finding("limit", message, routines[0].span, "Write the inner routines' steps out where they are done.")
    elif len(chain) > limits.DRAW_CHAIN:
        head = chain[0]
        message = f"{capital(str(head))} starts a chain of {len(chain):,} draws, and the limit is {limits.DRAW_CHAIN}"
        yield Finding(
            "limit", message, head.span, "Break the chain with a story card.", head if isinstance(head, Card) else None
        )
