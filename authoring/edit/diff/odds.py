"""Works out the chance of a win in two versions, and says that it moved only where the bounds prove it."""

from collections import Counter

from authoring.analysis.odds.bounds import Bounds
from authoring.analysis.prover.budget import Budget
from authoring.base.words import brief
from authoring.edit.diff.changes import ChanceChange, OddsChanges, Shift
from authoring.engine.compile import compile_game
from authoring.language.game import Game
from authoring.queries.balance import Choice, opening_odds

_USUAL_SHARE, _GREATEST_SHARE = 20, 6
"""Of the budget, for each version. By default that is two or three seconds, and up to ten for a range that is wide."""


def compared_odds(old: Game, new: Game, budget: int) -> OddsChanges:
    """The whole game comes first, then each party or first choice that both versions have."""
    (before, old_openings), (after, new_openings) = (
        opening_odds(compile_game(game), Budget(budget // _GREATEST_SHARE), budget // _USUAL_SHARE)
        for game in (old, new)
    )
    changes = OddsChanges([_change(None, None, before.bounds, after.bounds)])
    was = _by_label(old, old_openings)
    for label, choice in _by_label(new, new_openings).items():
        if label in was:
            changes.chances.append(_change(str(choice.move), label, old_openings[was[label]], new_openings[choice]))
    if old.wins is None:
        changes.without_wins = "old"
    if new.wins is None:
        changes.without_wins = "new"
    return changes


def _by_label(game: Game, openings: dict[Choice, Bounds]) -> dict[str, Choice]:
    """Options may have changed places, so they go by their words. Two that read alike can't be told apart."""
    labels = {choice: _label(game, choice) for choice in openings}
    alike = Counter(labels.values())
    return {label: choice for choice, label in labels.items() if alike[label] == 1}


def _label(game: Game, choice: Choice) -> str:
    words = brief(choice.label(game))
    if choice.move.verb in ("party", "hero"):
        return f"With {words}"
    return f"After “{words}”" if choice.move.verb == "choose" else f"After {choice.move} to “{words}”"


def _change(move: str | None, label: str | None, old: Bounds, new: Bounds) -> ChanceChange:
    if new.least > old.most:
        shift = Shift.ROSE
    elif new.most < old.least:
        shift = Shift.FELL
    else:
        shift = Shift.SAME if old.is_exact and new.is_exact else Shift.UNDECIDED
    return ChanceChange(move, label, old, new, shift)
