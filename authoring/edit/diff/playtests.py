"""Playtests two versions, and keeps the shares that moved by more than chance would move them."""

import math
from collections.abc import Iterator
from statistics import NormalDist

from authoring.analysis.simulation.playtest import playtest
from authoring.analysis.simulation.statistics.figures import Figures
from authoring.edit.diff.changes import MovedShare, Playtests
from authoring.edit.diff.counterparts import Counterparts
from authoring.engine.compile import compile_game
from authoring.language.game import Game, titled

_FALSE_ALARMS = 0.05


def compared_playtests(
    old: Game, new: Game, counterparts: Counterparts, plays: int, seed: int, player: str
) -> Playtests:
    before, after = (playtest(compile_game(game), plays, seed, player, None, None) for game in (old, new))
    shares = list(_shares(before, after, counterparts))
    # Among hundreds of shares, a dozen would pass a plain 95% margin by luck. This is Bonferroni's correction.
    deviations = NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / len(shares))
    moved = []
    for share in shares:
        pooled = (share.old + share.new) / 2
        margin = deviations * math.sqrt(2 * pooled * (1 - pooled) / plays)
        if abs(share.new - share.old) > margin:
            moved.append(share._replace(margin=round(margin, 4)))
    moved.sort(key=lambda share: (share.kind in ("card", "clue"), -abs(share.new - share.old)))
    return Playtests(plays, player, seed, moved)


def _shares(before: Figures, after: Figures, counterparts: Counterparts) -> Iterator[MovedShare]:
    yield MovedShare("stuck", None, "got stuck", before["stuck"], after["stuck"], 0)
    for name in (name for name in after["ends"] if name in before["ends"]):
        yield MovedShare("end", name, f"ended in “{name}”", before["ends"][name], after["ends"][name], 0)
    for old, new in counterparts.cards.items():
        if old.ending and new.ending:
            label = f"ended in “{new.ending.value}” ({new})"
            yield MovedShare("ending", new.id, label, before["endings"][old.id], after["endings"][new.id], 0)
        if not (old.is_in_kit or new.is_in_kit):
            shares = before[f"{new.series}s"][old.id], after[f"{new.series}s"][new.id]
            yield MovedShare(new.series, new.id, f"met {titled(new)}", shares[0], shares[1], 0)
