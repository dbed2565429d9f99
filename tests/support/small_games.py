"""Generated games with the plain checker's verdicts, which are worked out once for all the tests that need them.

A few of the generator's have too many steps or states to be quick. STORYDECK_THOROUGH=1 takes more, and larger ones.
"""

import random
from contextlib import suppress
from functools import cache
from itertools import count

import authoring
from authoring.engine.compile import compiled_size
from tests.support import plain_checker
from tests.support.games import THOROUGH, on_disk
from tests.support.wild_games import wild_game

_TIMES, _MOST_STATES, _MOST_STEPS = (5, 1500, 10_000) if THOROUGH else (1, 500, 1000)


def stories():
    return _small_games(40)


def games_with_mechanics():
    return _small_games(25, mechanics=True, claims=True)


def games_with_pieces():
    return _small_games(20, pieces=True, claims=True)


@cache
def _small_games(wanted, **kinds):
    games, seeds = [], count()
    while len(games) < wanted * _TIMES:
        wild = wild_game(random.Random(next(seeds)), **kinds)
        with on_disk(wild) as folder, suppress(authoring.FaultsError, plain_checker.TooManyStates):
            if compiled_size(authoring.load(folder)) <= _MOST_STEPS:
                games.append((wild, plain_checker.check(*wild, limit=_MOST_STATES)))
    return games
