"""Cards, clues, options and wins that no play comes to."""

from collections import deque
from collections.abc import Iterator

from authoring.analysis.graph.graph import Graph, onward
from authoring.analysis.graph.links import Link, links_of
from authoring.analysis.prover.diagnosis import Diagnoser
from authoring.base.words import brief, capital, closest, named
from authoring.engine.logic import negated
from authoring.language.conditions import Comparison, Fact, atoms
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter, Game, titled
from authoring.language.references import orphans
from authoring.language.steps import Challenge, Option


def reach_rule(card: Card) -> str:
    if card.series == "clue":
        return "undrawn-clue"
    if card.goal:
        return "unreachable-goal"
    return "unreachable-ending" if card.ending else "unreachable-card"


def _unreached(card: Card, why: str, fix: str) -> Finding:
    ending = brief(card.ending.value) if card.ending else ""
    what = {
        "undrawn-clue": f"No play draws {titled(card)}",
        "unreachable-card": f"No play comes to {titled(card)}",
        "unreachable-goal": f"No play can achieve the goal at {titled(card)}",
        "unreachable-ending": f"No play can reach the ending “{ending}” at {card}",
    }
    return Finding(reach_rule(card), what[reach_rule(card)], card.span, fix, card, notes=[why])


def _orphan(card: Card) -> Finding:
    if card.series == "clue":
        return _unreached(
            card, "No card draws it.", f"Add `draw: {card.id}` where players should find it, or delete it."
        )
    return _unreached(card, "No card leads to it.", f"Add a choice with `to: {card.id}`, or delete it.")


def check_orphans(game: Game, chapter: Chapter) -> Iterator[Finding]:
    """For a chapter that an error keeps from being proved: what nothing names, less one for each broken link."""
    everything = chapter.everything
    if chapter.damaged or chapter.start_id not in game.cards or any(card.damaged for card in everything):
        return
    links = [link for card in everything for link in links_of(card)]
    for series in ("card", "clue"):
        lonely, known = orphans(game, chapter.number, series), game.series(series)
        for link in links:
            target = known.get(link.to.value)
            if lonely and link.series == series and (target is None or target.chapter != chapter.number):
                lonely.remove(closest(link.to.value, lonely) or lonely[0])
        yield from (_orphan(known[id]) for id in lonely)


class Reach:
    """Findings for a chapter in which the proof saw everything."""

    def __init__(self, diagnoser: Diagnoser, graph: Graph, chapter: Chapter) -> None:
        self.diagnoser, self.graph, self.chapter = diagnoser, graph, chapter
        self.game, self.answers = diagnoser.program.game, diagnoser.prover.answers
        self.everything = chapter.everything
        self.ways_in: dict[str, list[tuple[Card, Link]]] = {}
        for card in self.everything:
            for link in links_of(card):
                self.ways_in.setdefault(link.key, []).append((card, link))

    def is_unmet(self, card: Card) -> bool:
        return ("meet", card) not in self.diagnoser.prover.locations or self.answers("meet", card) is False

    def findings(self, cause: Finding | None) -> Iterator[Finding]:
        """`cause` is why the chapter never starts, if it doesn't."""
        closed = {}
        for card in self.everything:
            for part in card.parts:
                if isinstance(part, Option) and self.answers("list", part) and self.answers("take", part) is False:
                    closed[part] = self.closed_choice(card, part)
                    yield closed[part]
                elif isinstance(part, Challenge) and self.answers("roll", part) and self.answers("win", part) is False:
                    yield self.unwinnable(card, part)
        missed = {
            card.key: self.unreached(card)
            for card in self.everything
            if self.is_unmet(card) or self.answers("finish", card) is False
        }
        self.fold(missed, closed, cause)
        yield from missed.values()

    def unreached(self, card: Card) -> Finding:
        if not self.is_unmet(card):
            fix = "Let some way through its steps stay on the card."
            return _unreached(card, "Plays come to the card, but never get past its steps.", fix)
        if self.chapter.number > 1 and self.answers("meet", self.game.cards[self.chapter.start_id]) is False:
            return _unreached(card, f"No play gets to chapter {self.chapter.number}.", "Mend the chapters before it.")
        ways = [(source, link) for source, link in self.ways_in.get(card.key, []) if source is not card]
        if not ways:
            return _orphan(card)
        source, link = next(((source, link) for source, link in ways if not self.is_unmet(source)), ways[0])
        if self.is_unmet(source):
            sources = list(dict.fromkeys(each.id for each, _ in ways if each.series == source.series))
            why = f"It is reached only through {named(source.series, sources)}, where no play comes either."
            return _unreached(card, why, f"Open a way to {source}, or lead here from another card.")
        needs = ""
        if link.condition:
            needs = f"needs `{brief(link.condition)}`, and "
        elif link.outcome == "win":
            needs = "needs a win, and "
        why = f"The way from {source} (line {link.to.span.line}) {needs}is never taken."
        return _unreached(card, why, "Open that way, or add another.")

    def fold(self, missed: dict[str, Finding], closed: dict[Option, Finding], cause: Finding | None) -> None:
        """Lets each finding follow the one that cuts its card off."""
        reachable = onward(self.graph, [f"card:{self.chapter.start_id}"])
        roots = []
        for key, finding in missed.items():
            ways = [link for source, link in self.ways_in.get(key, []) if not self.is_unmet(source)]
            finding.follows = cause or next((closed[link.option] for link in ways if link.option in closed), None)
            if ways or (key not in reachable and key not in self.ways_in):
                roots.append(key)
        if cause:
            return
        told = set(roots)
        for start in [*roots, *missed]:
            queue = deque([start] if start in roots or start not in told else [])
            told.add(start)
            while queue:
                for key in self.graph.adj[queue.popleft()]:
                    if key in missed and key not in told:
                        told.add(key)
                        missed[key].follows = missed[start].follows or missed[start]
                        queue.append(key)

    def closed_choice(self, card: Card, option: Option) -> Finding:
        assert option.condition
        finding = Finding(
            "closed-choice",
            f"The option “{brief(option.text.value)}” on {card} is never open",
            option.condition.span,
            "Loosen the condition, give players a way to meet it before they come here, or delete the option.",
            card,
            move=option.card_move,
        )
        if option.condition.expression is None:
            finding.label, finding.fix = "another option is always open", "Drop `if: otherwise`, or delete the option."
            return finding
        finding.label = "no play meets this here"
        for atom, wanted in list(atoms(option.condition.expression))[:4]:
            guard = self.diagnoser.program.variables.guard(atom)
            if self.diagnoser.can_hold(option, guard if wanted else negated(guard)) is False:
                finding.notes.append(self.never(atom, wanted, option))
        return finding

    def never(self, atom: Fact | Comparison, wanted: bool, option: Option) -> str:
        if isinstance(atom, Comparison):
            rises = atom.name in ("psychic", "level") and wanted == (atom.operator in (">=", ">", "=="))
            if rises and (highest := self.diagnoser.highest_psychic(option)) is not None:
                level = f" (level {self.game.rules.psychic.level(highest)})" if atom.name == "level" else ""
                return f"Psychic is never above {highest}{level} here."
            return f"`{atom.name} {atom.operator} {atom.number}` is {'never' if wanted else 'always'} true here."
        card = self.game.series(atom.series)[atom.id]
        if atom.verb == "has" and not card.is_kept:
            return (
                f"{capital(titled(card))} is a story clue, so it is never kept. `drew {card.id}` asks if it was read."
            )
        done = {"has": "holds", "drew": "has drawn", "seen": "has left"}[atom.verb]
        return f"{'No' if wanted else 'Every'} play {done} {titled(card)} when it comes here."

    def unwinnable(self, card: Card, challenge: Challenge) -> Finding:
        message = f"No roll can win the {challenge.type.value} challenge on {card}"
        note = "Whenever a play rolls here, the danger number is above the best roll with its booster and bonus."
        fix = "Add a `bonus`, let players find a booster first, or let them lower danger."
        return Finding("unwinnable-challenge", message, challenge.span, fix, card, notes=[note])
