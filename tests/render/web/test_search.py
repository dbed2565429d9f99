"""The page's word on whether a play can be finished, against a list of every state."""

import json
import random

import networkx

from authoring.engine.as_json import program_as_json
from authoring.engine.play import Play
from tests.support.games import machine_of, on_disk
from tests.support.playable import DOOR, make, playing
from tests.support.wild_games import wild_game

ANSWERS = """text => {
  const [core, plays] = JSON.parse(text), answer = search => { for (;;) { const turn = search.next(); if (turn.done) return turn.value; } };
  return plays.map(moves => {
    const own = new Play(core, data.silentSteps), view = new EndSearch(own);
    moves.forEach(move => own.make(move));
    const can = own.rests.map(steps => answer(view.canFinish(steps.at(-1))));
    return [can, can.at(-1) ? null : answer(view.wayBack())];
  });
}"""  # noqa: E501


def states_that_can_finish(machine, most):
    graph, todo = networkx.DiGraph([("end", "end")]), [machine.start]
    while todo:
        trace = todo.pop()
        if len(graph) > most:
            return None
        if machine.program.locations[trace.node].role == "over":
            graph.add_edge(trace[:2], "end")
        for after in machine.successors(trace):
            todo += [after] if after[:2] not in graph else []
            graph.add_edge(trace[:2], after[:2])
    return networkx.ancestors(graph, "end")


def compare(page, seeds, most=1000):
    """Gives how many plays could be finished to their last move, never could, and were lost on the way."""
    counts = {"always": 0, "never": 0, "lost": 0}
    for seed in seeds:
        dice = random.Random(seed)
        with on_disk(wild_game(dice, mechanics=seed % 2 == 0)) as folder:
            machine = machine_of(folder)
        if (can_finish := states_that_can_finish(machine, most)) is None:
            continue
        plays, expected = [Play(machine) for _ in range(3)], []
        for play in plays:
            while play.legal() and len(play.moves) < 15:
                play.make(str(dice.choice(list(play.legal()))))
            can = [rest[:2] in can_finish for rest in play.rests]
            kind = "always" if can[-1] else "lost" if can[0] else "never"
            expected.append([can, {"moves": sum(can) - 1, "isLast": True} if kind == "lost" else None])
            counts[kind] += 1
        core = program_as_json(machine.program)
        assert page.evaluate(ANSWERS, json.dumps([core, [play.moves for play in plays]])) == expected, seed
    return counts


def test_the_page_is_right_about_every_point_of_wild_plays(tab, write):
    assert min(compare(playing(tab, write(DOOR)), range(24)).values()) >= 2


def test_where_the_work_runs_out_nothing_is_claimed(tab, write):
    """No play gets out, since the sum of the dials stays even. But only a list of millions of states shows that."""
    dials = "abcdef"
    turns = ", ".join(
        f"{{text: Turn, to: 1, if: {one} {test} and {other} {test}, steps: [{{add: {{{one}: {by}, {other}: {by}}}}}]}}"
        for one, other in zip(dials, dials[1:] + dials[0], strict=True)
        for test, by in (("< 20", 1), ("> 0", -1))
    )
    way_out = f"{{text: Out, to: 2, if: {' + '.join(dials)} == 61}}"
    chapter = f"cards: [{{id: 1, text: Dials., choices: [{turns}, {way_out}]}}, {{id: 2, text: Air., ending: Out}}]"
    counters = ", ".join(f"{name}: {{max: 20}}" for name in dials)
    playing(tab, write(chapter, game=f"counters: {{{counters}}}")).evaluate("() => { endSearch.work = 20_000; }")
    make(tab, "choose 1, choose 1")
    tab.wait_for_function("() => endSearch.answers.has(play.now)", timeout=120_000)
    assert (tab.evaluate("endSearch.answers.get(play.now)"), tab.locator("#outlook").inner_text()) == (None, "")
