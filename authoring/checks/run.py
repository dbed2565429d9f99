"""Checks a game from its files to a report."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from authoring.checks.load import read_and_resolve, unsound
from authoring.checks.reach import Reach, check_orphans
from authoring.checks.reward_loops import check_reward_loops
from authoring.checks.severity import graded
from authoring.checks.structure import check_structure, has_no_way_out, lacks_goal, no_way_out
from authoring.checks.traps import Traps
from authoring.checks.undecided import check_undecided
from authoring.core.compile import compile_game
from authoring.core.program import Core
from authoring.model.finding import FaultsError, Finding
from authoring.model.game import Game
from authoring.model.report import Report, ReturnVerdict
from authoring.model.steps import Challenge
from authoring.model.words import counted
from authoring.proving.budget import DEFAULT_BUDGET
from authoring.proving.diagnosis import Diagnoser
from authoring.proving.prover import Prover
from authoring.story.graph import Graph, story_graph, story_returns

_STUCK_RULES = ("dead-end", "soft-lock", "stranded-return")
_REACH_RULES = ("unreachable-goal", "unreachable-ending", "unreachable-card", "undrawn-clue", "closed-choice")


@dataclass
class Checked:
    """A game with all that checking it found out. `unsound` are the errors that keep it from being played."""

    game: Game
    graph: Graph
    report: Report
    unsound: list[Finding] = field(default_factory=list)
    prover: Prover | None = None

    @property
    def core(self) -> Core | None:
        """The compiled game, if it can be played."""
        return self.prover.core if self.prover and not self.unsound else None

    def require_sound(self) -> None:
        if self.unsound:
            raise FaultsError(graded(self.unsound))


def check_game(path: Path, budget: int = DEFAULT_BUDGET) -> Checked:
    game, findings = read_and_resolve(path)
    checked = Checked(game, story_graph(game), Report(path, game.title, is_game=True), unsound(findings))
    findings += [*check_structure(game), *check_reward_loops(game)]
    proved = 0
    try:
        if game.damaged:
            findings += [no_way_out(card) for card in game.cards.values() if has_no_way_out(card)]
        else:
            checked.prover = Prover(compile_game(game), budget)
            checked.prover.prove()
            proved = _chapters_seen_whole(checked.prover)
            findings += _from_proof(checked.prover, checked.graph, proved)
    except FaultsError as error:
        findings += error.findings
        checked.unsound += error.findings
    report = checked.report
    lint = game.lint_levels
    report.findings = graded(findings, lint)
    if proved < len(game.chapters) and report.ok:
        causes = checked.unsound or [each for each in findings if each.rule == "missing-goal"]
        report.findings += graded([_hidden_by_silenced_errors(game, proved, causes)], lint)
    report.size = _size(game)
    report.proved = _claims(game, findings) if proved == len(game.chapters) > 0 else []
    for card, option, clues in story_returns(game, checked.graph):
        stranded = checked.prover.answers("strand", option) if checked.prover else None
        safe = None
        if stranded:
            safe = False
        elif stranded is False and card.chapter <= proved:
            safe = True
        report.returns.append(ReturnVerdict(card, option, clues, safe))
    return checked


def _chapters_seen_whole(prover: Prover) -> int:
    """How many chapters, from the first, hide nothing behind an error."""
    game = prover.core.game
    for chapter in game.chapters:
        has_errors = chapter.damaged or any(card.damaged for card in chapter.everything)
        if has_errors or prover.answers("unknown", chapter) is not False:
            return chapter.number - 1
        if lacks_goal(game, chapter):
            return chapter.number
    return len(game.chapters)


def _from_proof(prover: Prover, graph: Graph, proved: int) -> Iterator[Finding]:
    """A play into trouble is real whatever an error hides, but “no play does this” holds only up to the error."""
    diagnoser = Diagnoser(prover)
    traps = Traps(diagnoser)
    never_starts: Finding | None = None
    for chapter in prover.core.game.chapters:
        yield from traps.findings(chapter)
        yield from check_undecided(prover, chapter)
        if chapter.number > proved:
            yield from check_orphans(prover.core.game, chapter)
            continue
        found = list(Reach(diagnoser, graph, chapter).findings(never_starts))
        missed = [finding for finding in found if finding.rule == "unreachable-goal"]
        if missed and len(missed) == len(chapter.aims):
            never_starts = never_starts or missed[0]
        yield from found


def _hidden_by_silenced_errors(game: Game, proved: int, causes: list[Finding]) -> Finding:
    message = f"Nothing is proved from chapter {proved + 1} on"
    finding = Finding("undecided", message, game.chapters[proved].place, chapter=proved + 1, open_rule="soft-lock")
    for cause in causes[:1]:
        finding.message += f", because of a fault that `lint:` or `ignore:` plays down ({cause.rule})"
        finding.place, finding.label, finding.fix = cause.place, cause.message, cause.fix
    return finding


def _size(game: Game) -> str:
    clues = sum(clue.chapter > 0 for clue in game.clues.values())
    counts = ((len(game.chapters), "chapter"), (len(game.cards), "card"), (clues, "clue"))
    return ", ".join(counted(*count) for count in counts)


def _claims(game: Game, findings: list[Finding]) -> list[str]:
    """What was proved. Findings count here even when they are silenced."""
    rules = {finding.open_rule or finding.rule for finding in findings}
    claims = []
    if rules.isdisjoint((*_STUCK_RULES, "missing-goal")):
        claims.append("no play can get stuck")
        if any(card.returns for card in game.cards.values()):
            claims.append("every Story Return keeps the goal in reach")
    if rules.isdisjoint(_REACH_RULES):
        claims.append("every card and clue can be reached, and every option is open in some play")
    parts = [part for card in game.everything for part in card.parts]
    if "unwinnable-challenge" not in rules and any(isinstance(part, Challenge) for part in parts):
        claims.append("every challenge that is rolled can be won")
    if claims and "unchecked-rule" in rules:
        claims.append("all this leaving aside the `rule` steps")
    return claims
