"""A generator that quietly stops making something would leave every test that it feeds green."""

import pytest
from hypothesis import given, settings

from tests.support.wild_games import wild_games
from tests.support.wild_reach import NEW_WORDS, tally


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
    assert expected - set(tally(120, limit=400, until=expected)) == set()


def test_plays_come_to_each_piece():
    expected = {f"move {move}" for move in ("party", "hero", "deal", "offer", "combine", "guess")}
    expected |= {"reshuffle", "shuffle_in", "set_aside", "ran out", "else of a deal", "no_offers", "hero retired"}
    expected |= {"shared clue", "chapter's deck", "shared deck in later chapter", "set off by another hero's"}
    expected |= {"combined by number", "combined by word", "false sum", "closed offer"}
    expected |= {"one of several copies discarded", "one of several boosters lost"}
    expected |= {
        f"dealt {what}" for what in ("story", "item", "premonition", "with aside", "with again", "with copies")
    }
    expected |= {f"offer with {key}" for key in ("to", "back", "otherwise")}
    expected |= {f"word {word}" for word in (*NEW_WORDS, "*")} | {f"counter named {word}" for word in NEW_WORDS}
    for place in ("routine", "use", "cost", "end", "dealt clue", "offers"):
        expected |= {f"{step} in {place}" for step in ("who", "everyone", "retire")}
    expected |= {f"deal in {place}" for place in ("routine", "end", "offers", "wrong")}
    assert expected - set(tally(250, limit=400, pieces=True, until=expected)) == set()


@pytest.mark.parametrize("pieces", [False, True])
def test_hypothesis_draws_different_games_and_not_near_copies(pieces):
    game_files = set()

    @settings(max_examples=40)
    @given(wild_games(mechanics=True, pieces=pieces))
    def collect(wild):
        game_files.add(repr(wild[0]))

    collect()
    assert len(game_files) > 30
