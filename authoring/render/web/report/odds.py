"""The odds for the report, within a small budget of their own.

The figures hold none of the wording that a build's cache passes over, and `worded` adds it.
"""

from authoring.analysis.odds.bounds import Bounds
from authoring.analysis.prover.budget import Budget
from authoring.analysis.simulation.statistics.figures import Figures, margin
from authoring.base.progress import Progress
from authoring.engine.program import Program
from authoring.language.game import Game
from authoring.language.moves import parse_move
from authoring.language.parts import Part
from authoring.queries import balance
from authoring.queries.balance import Choice, Estimate
from authoring.queries.labels import chance_labels, move_label
from authoring.queries.odds import Odds, OddsQuestion

_STEPS, _STEPS_FOR_A_WIN, _STEPS_FOR_CHOICES = 1_300_000, 1_200_000, 200_000
"""What the chance of a win leaves of the first is for endings, items and counters."""
_MOST_STEPS_FOR_A_WIN = 6_000_000
"""For a range that is still too wide to be of use."""
_STEPS_PER_LOCATION = 40
"""What it takes to set up a question, which the solver doesn't count."""
_LEAST_STEPS = 10_000
_MOST_COUNTERS, _WIDEST_TO_COMPARE = 6, 0.05
_Numbered = dict[Part | None, int]


def odds_figures(program: Program, progress: Progress | None) -> Figures:
    """Every ending, item and counter that can matter is listed, but only those that could be afforded have a chance."""
    game, budget = program.game, Budget(_MOST_STEPS_FOR_A_WIN, progress)
    odds, openings = balance.opening_odds(program, budget, usual=_STEPS_FOR_A_WIN)
    parts: _Numbered = {part: number for number, part in enumerate(game.all_parts)}
    mistakes = balance.mistakes_in(odds, Budget(_STEPS_FOR_CHOICES, progress))
    estimate = balance.estimate_of(odds, Budget(_STEPS_FOR_CHOICES, progress))
    all_items, all_counters = balance.items_that_can_matter(odds), balance.counters_that_can_matter(odds)
    wins = [win.value for win in game.wins or ()]
    all_endings = sorted(game.endings, key=lambda ending: ending not in wins)

    spent, setup = min(budget.spent, _STEPS_FOR_A_WIN), _STEPS_PER_LOCATION * len(program.locations)
    # Few questions are answered with far less work than that of a win.
    affordable = max((_STEPS - spent) // (setup + max(spent // 50, _LEAST_STEPS)), 1)
    counters = _MOST_COUNTERS if odds.most - odds.least < _WIDEST_TO_COMPARE else 0
    counts = _dealt(affordable, [len(all_endings), len(all_items), min(len(all_counters), counters)])
    each = (_STEPS - spent) // max(sum(counts), 1) - setup
    endings = balance.each_ending(odds, all_endings[: counts[0]], each * counts[0], progress)
    without = balance.without_each_item(OddsQuestion(game), all_items[: counts[1]], each * counts[1], progress)
    varied = balance.by_starting_value(odds, all_counters[: counts[2]], each * counts[2], progress)
    return {
        "win": _chance(odds.bounds),
        "openings": [_choice(choice, parts) | {"chance": _chance(bounds)} for choice, bounds in openings.items()],
        "endings": [
            {"name": name, "isWin": name in wins, "chance": _chance(endings[name]) if name in endings else None}
            for name in all_endings
        ],
        "items": [_item(odds, item.key, without.get(item)) for item in all_items],
        "counters": [
            {
                "name": counter.name,
                "label": counter.label,
                "start": counter.start,
                "values": [
                    {"value": value, "chance": _chance(bounds)} for value, bounds in varied.get(counter, {}).items()
                ],
            }
            for counter in all_counters
        ],
        "mistakes": mistakes and [_choice(each.choice, parts) | {"isFatal": each.is_fatal} for each in mistakes],
        "estimate": estimate and _estimate(estimate, parts),
    }


def _dealt(total: int, wanted: list[int]) -> list[int]:
    """One to each in turn, until each has what it wants or none is left."""
    counts = [0] * len(wanted)
    while sum(counts) < min(total, sum(wanted)):
        neediest = min((at for at, most in enumerate(wanted) if counts[at] < most), key=counts.__getitem__)
        counts[neediest] += 1
    return counts


def _chance(bounds: Bounds) -> Figures:
    return {**bounds.as_json(), "isExact": bounds.is_exact, "words": str(bounds)}


def _choice(choice: Choice, parts: _Numbered) -> Figures:
    return {"card": choice.card.key, "move": str(choice.move), "part": parts.get(choice.part)}


def _item(odds: Odds, key: str, without: Bounds | None) -> Figures:
    if without is None:
        return {"card": key, "worth": balance.Worth.UNDECIDED.value}
    worth, points = balance.worth(odds, without).value, odds.bounds.points_above(without)
    return {"card": key, "worth": worth, "chance": _chance(without), "points": points}


def _estimate(estimate: Estimate, parts: _Numbered) -> Figures:
    return {
        "plays": estimate.plays,
        "share": estimate.wins / estimate.plays,
        "margin": margin(estimate.wins, estimate.plays),
        "hazards": [
            {"card": card.key, "part": parts.get(step), "rolls": rolls, "setback": round(setback, 6), "fatal": fatal}
            for card, step, rolls, setback, fatal in estimate.hazards
        ],
        "decisions": [
            [_choice(choice, parts) | {"chance": _chance(chance), "taken": taken} for choice, chance, taken in decision]
            for decision in estimate.choices
        ],
    }


def worded(game: Game, figures: Figures) -> Figures:
    """With a `label` for each choice and hazard."""
    parts, cards = game.all_parts, {card.key: card for card in game.everything}

    def part_of(entry: Figures) -> Part | None:
        return None if entry["part"] is None else parts[entry["part"]]

    def labelled(choice: Figures) -> Figures:
        move = parse_move(choice["move"])
        assert move
        return choice | {"label": move_label(game, part_of(choice), move)}

    shown = figures | {"openings": list(map(labelled, figures["openings"]))}
    if figures["mistakes"]:
        shown["mistakes"] = list(map(labelled, figures["mistakes"]))
    if estimate := figures["estimate"]:
        labels = chance_labels(game, [(cards[each["card"]], part_of(each)) for each in estimate["hazards"]])
        shown["estimate"] = estimate | {
            "hazards": [each | {"label": label} for each, label in zip(estimate["hazards"], labels, strict=True)],
            "decisions": [list(map(labelled, decision)) for decision in estimate["decisions"]],
        }
    return shown
