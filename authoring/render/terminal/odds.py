"""The odds, for a terminal. What is proved comes first, and what was sampled stands apart."""

from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.text import Text

from authoring.analysis.odds.bounds import Bounds
from authoring.analysis.simulation.statistics.advice import percent
from authoring.analysis.simulation.statistics.figures import margin
from authoring.base.words import brief, capital, listed
from authoring.language.game import Card, Counter, Game, titled
from authoring.language.pieces import Hero
from authoring.language.steps import Everyone, Retire, Who
from authoring.queries.balance import Choice, Estimate, Mistake, Worth, next_labels, worth
from authoring.queries.labels import chance_labels
from authoring.queries.odds import Odds
from authoring.render.terminal.styles import styled
from authoring.render.terminal.tables import titled_table

_BAR, _LABEL, _FEW = 20, 44, 6
_ONLY_LEADER = (
    "In a party of several, only the first hero's own counters ever count. "
    "To let players choose who rolls, put the roll in a `who` step."
)


def odds_as_text(odds: Odds) -> Iterator[RenderableType]:
    yield styled(odds.headline, "bold")
    if not all(bounds.is_exact for bounds in odds.all_bounds):
        yield styled("The work allowed ran out. The true chance lies within each range; `--budget` narrows them.")
    if len(odds.next) > 1 and odds.play.node.owner:
        yield from _next_moves(odds, odds.play.node.owner)
    if odds.play.node.role == "party" and _only_leader_acts(odds.question.game):
        yield styled(_ONLY_LEADER, "dim")
    if odds.question.varied:
        yield from _by_starting_value(odds, odds.question.varied, odds.question.hero)


def _only_leader_acts(game: Game) -> bool:
    has_own = any(counter.is_each for counter in game.counters.values())
    changes_hero = any(isinstance(part, Who | Everyone | Retire) for part in game.all_parts)
    return has_own and game.party_sizes[-1] > 1 and not changes_hero


def _by_starting_value(odds: Odds, counter: Counter, hero: Hero | None) -> Iterator[RenderableType]:
    written = hero.start_of(counter.name, counter.start) if hero else counter.start
    title = f"By starting {counter.label} of {hero.name}" if hero else f"By starting {counter.label}"
    varied, labels, rows = odds.varied or {}, next_labels(odds.play), []
    values = {value: f"{value} (as written)" if value == written else str(value) for value in varied}
    if not odds.varied_by_party:
        rows = [[values[value], *_with_bar(bounds)] for value, bounds in varied.items()]
        yield from titled_table(title, [counter.label, "Chance", ""], rows)
        return
    for party in (move for move in odds.next if hero is None or hero.id in move.split()[1:]):
        for place, (value, by_party) in enumerate(odds.varied_by_party.items()):
            rows.append(["" if place else brief(labels[party], _LABEL), values[value], *_with_bar(by_party[party])])
    yield from titled_table(title, ["Heroes", counter.label, "Chance", ""], rows, left=2)


def _next_moves(odds: Odds, card: Card) -> Iterator[RenderableType]:
    """The totals of a roll have no words of their own, so they get no column for any."""
    is_party, labels = odds.play.node.role == "party", next_labels(odds.play)
    title = "By party" if is_party else f"After each move at {titled(card)}"
    if any(labels.values()):
        rows = [[move, brief(labels[move], _LABEL), *_with_bar(bounds)] for move, bounds in odds.next.items()]
        yield from titled_table(title, ["Move", "Heroes" if is_party else "Choice", "Chance", ""], rows, left=2)
    else:
        rows = [[move, *_with_bar(bounds)] for move, bounds in odds.next.items()]
        yield from titled_table(title, ["Move", "Chance", ""], rows)


def mistakes_as_text(odds: Odds, mistakes: list[Mistake] | None, everything: bool) -> Iterator[RenderableType]:
    if mistakes is None:
        yield from (Text(), styled("The work allowed ran out before each choice was weighed.", "dim"))
        return
    shown = mistakes if everything else mistakes[:_FEW]
    rows = [
        [*_cells(odds, each.choice), "leaves no chance" if each.is_fatal else "lowers the chance"] for each in shown
    ]
    yield from titled_table("Never worth taking", ["Where", "Move", "Choice", "It always"], rows, left=4)
    yield from _more(len(mistakes) - len(shown))


def endings_as_text(endings: Mapping[str, Bounds]) -> Iterator[RenderableType]:
    rows = [[brief(ending, _LABEL), *_with_bar(bounds)] for ending, bounds in endings.items()]
    yield from titled_table("For a player who aims at each ending", ["Ending", "Chance", ""], rows)
    if len(rows) > 1:
        yield styled("Each is played for on its own, so they don't add up to 100%.", "dim")


def items_as_text(odds: Odds, without: Mapping[Card, Bounds]) -> Iterator[RenderableType]:
    items = sorted(without, key=lambda item: without[item][::-1])
    by_verdict = {verdict: [item for item in items if worth(odds, without[item]) == verdict] for verdict in Worth}
    rows = [
        [capital(titled(item)), str(without[item]), odds.bounds.points_above(without[item])]
        for item in by_verdict[Worth.PROVED]
    ]
    yield from titled_table("What each item is worth", ["Item", "Chance without it", "Worth, in points"], rows)
    if spare := list(map(titled, by_verdict[Worth.NONE])):
        yield from (Text(), styled(f"Best play does as well without {listed(spare, 'or', most=len(spare))}."))
        if len(spare) > 1:
            yield styled("Each was taken away alone, so one may stand in for another.", "dim")
    if unknown := list(map(titled, by_verdict[Worth.UNDECIDED])):
        yield Text()
        yield styled(f"The work allowed ran out before weighing {listed(unknown)}. Try one alone, with `--without`.")


def estimate_as_text(odds: Odds, estimate: Estimate, everything: bool) -> Iterator[RenderableType]:
    if not estimate.hazards and not (everything and estimate.choices):
        return
    yield Text()
    share = f"{estimate.wins / estimate.plays:.1%} ±{(margin(estimate.wins, estimate.plays) or 0) * 100:.1f}"
    player = "the best player" if odds.bounds.is_exact else "the best player found so far"
    yield styled(f"The rest are estimates, from {estimate.plays:,} plays by {player}; {share} succeed.", "bold")
    shown = estimate.hazards if everything else estimate.hazards[:_FEW]
    labels = chance_labels(odds.question.game, [(each.card, each.step) for each in shown])
    rows = [
        [capital(titled(each.card)), label, f"{each.rolls:.1f}", f"{each.setback * 100:.1f}", percent(each.fatal)]
        for each, label in zip(shown, labels, strict=True)
    ]
    headings = ["Where", "Roll, deal or fight", "Times in a play", "Points lost", "Plays lost"]
    yield from titled_table("Where best play loses its chance", headings, rows, left=2)
    yield from _more(len(estimate.hazards) - len(shown))
    if rows:
        yield styled(
            "Points are lost to bad results, and good ones win some back. A lost play has no chance left.", "dim"
        )
    if everything:
        rows = []
        for decision in estimate.choices:
            for number, (choice, after, taken) in enumerate(decision):
                where, *what = _cells(odds, choice)
                rows.append(["" if number else where, *what, str(after), percent(taken)])
        headings = ["Where", "Move", "Choice", "Chance after", "Taken"]
        yield from titled_table("Each choice that matters, as best play meets it", headings, rows, left=3)


def _cells(odds: Odds, choice: Choice) -> list[str]:
    return [capital(titled(choice.card)), str(choice.move), brief(choice.label(odds.question.game), _LABEL)]


def _with_bar(bounds: Bounds) -> list[str]:
    sure, possible = round(bounds.least * _BAR), round(bounds.most * _BAR)
    return [str(bounds), "█" * sure + "▒" * (possible - sure) + "·" * (_BAR - possible)]


def _more(count: int) -> Iterator[RenderableType]:
    if count:
        yield styled(f"And {count} more; `--all` shows them.", "dim")
