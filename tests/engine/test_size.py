"""A game that is too large to compile is refused before it is written out."""

import json
import random

import pytest

import authoring
from authoring.base import limits
from authoring.engine.compile import compile_game, compiled_size
from authoring.engine.program import Location
from tests.support.games import FAIR, FAIR_RULES, found, on_disk
from tests.support.wild_games import wild_game


def card(steps, clues=()):
    return json.dumps({"cards": [{"id": 1, "text": "x", "steps": steps, "ending": "Out"}], "clues": list(clues)})


def ends(sets_off):
    names = [f"alarm{number}" for number in range(24)]
    counters = {
        name: {"max": 1, "at_max": [{"add": dict.fromkeys(sets_off(names, at), 1)}]} for at, name in enumerate(names)
    }
    return card([{"add": {"alarm0": 1}}]), f"counters: {json.dumps(counters)}"


def doubling_clues():
    clue = {"kind": "story", "name": "n", "text": "t"}
    clues = [clue | {"id": number, "steps": [{"draw": number + 1}] * 2} for number in range(1, 40)]
    return card([{"draw": 1}], [*clues, clue | {"id": 40}]), ""


def long_use_at_many_questions():
    kit = [{"id": "book", "name": "Book", "use": [{"say": "A page."}] * 700}]
    return card([{"may": "Wait", "then": []}] * 700), f"starter_kit: {json.dumps(kit)}"


def long_routine_done_often():
    routines = {"chant": {"steps": [{"say": "Om."}] * 700}}
    return card([{"do": "chant"}] * 700), f"routines: {json.dumps(routines)}"


TOO_LARGE = {
    "ends that all set each other off": ends(lambda names, at: names),
    "ends that set off all later ones": ends(lambda names, at: names[at:]),
    "and the last the first": ends(lambda names, at: names[at + 1 :] or names[:1]),
    "clues": doubling_clues(),
    "a use": long_use_at_many_questions(),
    "a routine": long_routine_done_often(),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_game_over_the_limit_is_refused_after_a_small_part_of_the_work(write, monkeypatch, name):
    made, make = [], Location.__init__
    monkeypatch.setattr(Location, "__init__", lambda *given: made.append(1) or make(*given))
    chapter, rules = TOO_LARGE[name]
    assert [rule for rule, _ in found(write(chapter, game=rules))].count("limit") == 1
    assert len(made) < limits.LOCATIONS / 8


def test_the_size_is_exact(write):
    games = [authoring.load(write(FAIR, game=FAIR_RULES))]
    for seed in range(25):
        with on_disk(wild_game(random.Random(seed), mechanics=True)) as folder:
            games.append(authoring.load(folder))
    assert list(map(compiled_size, games)) == [len(compile_game(game).locations) for game in games]
