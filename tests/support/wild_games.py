"""Small random games that use any rule in any place. They always read cleanly, but many can't be played through.

A game is (game, chapters): the content of game.yaml, and that of each chapter file. It keeps to FORMAT.md, unless
`mechanics` or `claims` lets in that part of MECHANICS.md. `pieces` lets in PIECES.md, and with it the mechanics,
since its rules build on routines, counters' ends and carrying limits.
"""

from pathlib import Path

import yaml
from hypothesis import reject
from hypothesis import strategies as st

from . import plain_checker
from .wild_claims import add_claims
from .wild_draws import SeededDraws, ShrinkingDraws
from .wild_mechanics import MechanicsMaker
from .wild_pieces import PiecesMaker
from .wild_story import GameMaker
from .wild_words import WordsMaker


def wild_game(rng, mechanics=False, claims=False, pieces=False, words=False):
    """A game from a `random.Random`, for bulk runs. `words` adds charts, prose and conditional sentences."""
    return _make(SeededDraws(rng), mechanics, claims, pieces, words)


@st.composite
def wild_games(draw, mechanics=False, claims=False, pieces=False):
    """A strategy for games, which shrinks a failing one."""
    return _make(ShrinkingDraws(draw), mechanics, claims, pieces)


def _make(draws, mechanics, claims, pieces, words=False):
    if words:
        maker = WordsMaker(draws)
    elif pieces:
        maker = PiecesMaker(draws)
    elif mechanics:
        maker = MechanicsMaker(draws)
    else:
        maker = GameMaker(draws)
    game, chapters = maker.make()
    if claims:
        add_claims(maker, game, chapters)
    return game, chapters


def write_game(folder, game, chapters):
    """Write the game's YAML files, and give the folder."""
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in [("game.yaml", game), *zip(game["chapters"], chapters, strict=True)]:
        text = yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def listed_states(wild, limit=1500):
    try:
        return plain_checker.check(*wild, limit=limit)
    except plain_checker.TooManyStates:
        reject()
