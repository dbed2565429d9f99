"""A choice leads to a distribution, and everything that runs the program reads that."""

import random
from collections import Counter

import numpy as np
import pytest

from authoring.analysis.prover.prover import Prover
from authoring.analysis.simulation.playtest import playtest
from authoring.analysis.simulation.sampling import Sampler
from authoring.analysis.simulation.vector_state import VectorState
from authoring.engine.machine import Machine
from authoring.engine.play import Play
from authoring.engine.program import Choice, Outcome
from authoring.language.logic import Add, Put, Sum, value_of
from tests.support.bag import bag_program
from tests.support.games import CELLAR, machine_of


def distributions(play):
    return [
        {str(outcome.move): weight for outcome, weight in play.machine.distribution(choice, play.trace.state)}
        for choice in play.choices()
    ]


def test_each_booster_is_a_choice_with_a_die_of_its_own(write):
    plain, boosted = distributions(Play(machine_of(write(CELLAR)), ["yes"]))
    assert plain == {f"roll {face}": 1 for face in range(1, 7)}
    assert boosted == {f"roll {face} with 1": 1 for face in range(1, 7)}


def test_weights_follow_the_state_and_an_outcome_without_any_is_no_move(write):
    play = Play(Machine(bag_program(write, red=1, green=0, blue=3)))
    assert (distributions(play), play.as_json()["next"]) == ([{"roll 1": 1, "roll 3": 3}], ["roll 1", "roll 3"])
    dice = random.Random(1)
    drawn = Counter(str(play.sample(play.choices()[0], dice)) for _ in range(2000))
    assert drawn == {"roll 1": pytest.approx(500, abs=70), "roll 3": pytest.approx(1500, abs=70)}
    play.make("roll 1")
    play.make("choose 1")
    assert (distributions(play), play.as_json()["next"]) == ([{"roll 3": 3}], ["roll 3"])


def test_playtests_draw_by_the_weights(write):
    figures = playtest(bag_program(write, red=1, green=0, blue=3), 10_000, 0, "random", None, None)
    assert figures["endings"] == {"3": pytest.approx(1 / 4, abs=0.02), "4": 0, "5": pytest.approx(3 / 4, abs=0.02)}
    assert figures["chapters"][0]["finishes"][0]["counters"]["blue"] == {"2": 1}


def test_the_proof_knows_what_has_no_weight(write):
    program = bag_program(write, red=1, green=0, blue=3)
    answers = Prover(program, 100_000).prove()
    assert [answers("meet", program.game.cards[id]) for id in "345"] == [True, False, True]


def test_plays_that_chose_differently_each_get_their_own_distribution(write):
    program = bag_program(write, red=1, green=0, blue=3)
    red, green, blue = map(program.variables.counter, ("red", "green", "blue"))
    coin = Choice(True, [Outcome(None, (Put(green, 1),), Sum(3)), Outcome(None, (Put(green, 2), Add(red, 1)))])
    bag = Choice(True, [Outcome(None, (Put(green, 3),), value_of(red)), Outcome(None, (), value_of(blue))])
    state = VectorState(program, 8, lambda *_: None)
    state.reset()
    luck = np.array([0.1, 0.3, 0.7, 0.8] * 2)
    Sampler([coin, bag], state).take(np.arange(8), np.array([0] * 4 + [1] * 4), luck)
    assert state.values[green].tolist() == [1, 1, 1, 2, 3, 0, 0, 0]
    assert state.values[red].tolist() == [1, 1, 1, 2, 1, 1, 1, 1]
