"""What the prover and the playtests count on in a compiled program."""

import pytest

import authoring
from authoring.engine.compile import compile_game, compiled_size
from authoring.engine.program import Edge
from tests.support.games import CELLAR


@pytest.mark.parametrize(
    ("source", "target", "kind"),
    [(1, 0, "leave"), (0, 1, "leave"), (0, 2, "finish"), (2, 0, "finish")],
)
def test_only_a_goal_leaves_a_chapter_and_for_the_next(write, source, target, kind):
    program = compile_game(authoring.load(write(*(f"cards: [{{id: {id}, text: x, goal: true}}]" for id in "123"))))
    at = program.starts[source]
    program.locations[at].edges.append(Edge(at, program.starts[target], kind))
    with pytest.raises(AssertionError, match="out of order"):
        program.check_chapter_order()


def test_a_variable_knows_its_owner(write):
    program = compile_game(authoring.load(write(CELLAR.replace("has 1", "has 1 and seen 3"))))
    owned = {(each.kind, str(each.owner)) for each in program.variables.all if each.owner}
    assert owned == {("has", "clue 1"), ("drew", "clue 1"), ("seen", "card 3")}


@pytest.mark.parametrize(("use", "cost"), [("{danger: -1}, {psychic: 1}", 0), ("{say: Aah}, {psychic: 1}", 2)])
def test_a_use_of_only_effects_is_compiled_once_and_any_other_costs_its_steps_at_each_wait(write, use, cost):
    def size(items):
        kit = ", ".join(f"{{id: p{number}, name: n, use: [{use}]}}" for number in range(items))
        questions = ", ".join(["{may: Wait, then: []}"] * 9)
        game = write(f"cards: [{{id: 1, text: x, goal: true, steps: [{questions}]}}]", game=f"starter_kit: [{kit}]")
        return compiled_size(authoring.load(game))

    assert size(5) - size(0) == 5 * 10 * cost
