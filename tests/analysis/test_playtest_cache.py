import pytest

from authoring.analysis.simulation import cache
from authoring.analysis.simulation.playtest import playtest
from authoring.lint.checking import check_game

FIRST = """cards:
- id: 1
  text: %s
  steps: [{challenge: climbing, text: Up., win: [{draw: 1}], lose: [{danger: %d}]}, {do: rest}]
  choices: [{text: Again, to: 1}, {text: Go, to: 2, if: has 1}]
- {id: 2, text: The top., goal: true}
clues: [{id: 1, kind: item, name: Rope, text: It is long.}]
"""
SECOND = """cards:
- {id: 3, text: "%s", choices: [{text: Stay, to: 3}, {text: Go, to: 4}]}
- {id: 4, text: Home., ending: Home}
"""
GAME = """
routines: {rest: {steps: [{roll: 1d6, results: {1-3: [{danger: -1}], 4-6: [{say: Nothing}]}}]}}
"""


@pytest.mark.parametrize(("danger", "is_played_again"), [(1, False), (2, True)])
def test_only_new_mechanics_are_played_again_and_the_figures_are_always_fresh(
    write, tmp_path, monkeypatch, danger, is_played_again
):
    def program(words, danger):
        return check_game(write(FIRST % (words, danger), SECOND % words.split(".")[0], game=GAME) / "game.yaml").program

    def figures(program):
        kept = cache.PlaytestCache(tmp_path, program)
        found = kept.playtest(200, "random", None)
        (tmp_path / cache.CACHE_FILE).write_bytes(kept.as_bytes())
        return found

    before, played, simulate = figures(program("A wall.", 1)), [], cache.simulate
    monkeypatch.setattr(cache, "simulate", lambda *given: played.append(1) or simulate(*given))
    edited = program("A wall\n\n    that goes up and up and up.\n  title: The wall", danger)
    after = figures(edited)
    fresh = playtest(edited, 200, 0, "random", None, None)
    for part in (fresh, *fresh["chapters"]):
        part["minutes"]["margin"] = None
    assert after == fresh and after["minutes"] != before["minutes"]
    assert bool(played) == is_played_again
