"""A generator that quietly stops making something would leave every test that it feeds green."""

from hypothesis import given, settings

from tests.support.wild_games import wild_games
from tests.support.wild_reach import tally


def test_plays_come_to_each_construct():
    expected = {"capped", "held back", "over the limit", "did tie", "back", "hidden", "use_if", "difficulty"}
    expected |= {"power win", "power reroll", "game's end", "chapter's end", "later chapter", "list of types"}
    expected |= {"reward skipped in routine", "parameter passed on", "draw in end", "goto in end", "halt: no row"}
    expected |= {"mark", "unmark", "gain", "end", "while", "discard any", "discard all"}
    expected |= {f"dice in {key}" for key in ("add", "set", "at_least", "at_most")}
    expected |= {f"do in {place}" for place in ("routine", "use", "cost", "end")}
    expected |= {
        f"{kind} {how}" for kind in ("always", "never", "sometimes", "can_reach") for how in ("kept", "broken")
    }
    assert expected - set(tally(120, limit=400)) == set()


def test_hypothesis_draws_different_games_and_not_near_copies():
    game_files = set()

    @settings(max_examples=40)
    @given(wild_games(mechanics=True))
    def collect(wild):
        game_files.add(repr(wild[0]))

    collect()
    assert len(game_files) > 30
