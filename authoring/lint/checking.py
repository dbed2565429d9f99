"""Checks a game from its files to a report."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from authoring.analysis.graph.graph import Graph, story_graph, story_returns
from authoring.analysis.prover.budget import DEFAULT_BUDGET
from authoring.analysis.prover.diagnosis import Diagnoser
from authoring.analysis.prover.prover import Prover
from authoring.base.words import counted
from authoring.engine.compile import compile_game
from authoring.engine.program import Program
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Game
from authoring.language.steps import Challenge
from authoring.lint.load import read_and_resolve, unsound
from authoring.lint.reach import Reach, check_orphans
from authoring.lint.report import Report, ReturnVerdict
from authoring.lint.reward_loops import check_reward_loops
from authoring.lint.severity import graded
from authoring.lint.structure import check_structure, has_no_way_out, lacks_goal, no_way_out
from authoring.lint.traps import Traps
from authoring.lint.undecided import check_undecided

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
    def program(self) -> Program | None:
        """The compiled game, if it can be played."""
        return self.prover.program if self.prover and not self.unsound else None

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
    game = prover.program.game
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
    for chapter in prover.program.game.chapters:
        yield from traps.findings(chapter)
        yield from check_undecided(prover, chapter)
        if chapter.number > proved:
            yield from check_orphans(prover.program.game, chapter)
            continue
        found = list(Reach(diagnoser, graph, chapter).findings(never_starts))
        missed = [finding for finding in found if finding.rule == "unreachable-goal"]
        if missed and len(missed) == len(chapter.aims):
            never_starts = never_starts or missed[0]
        yield from found


def _hidden_by_silenced_errors(game: Game, proved: int, causes: list[Finding]) -> Finding:
    message = f"Nothing is proved from chapter {proved + 1} on"
    finding = Finding("undecided", message, game.chapters[proved].span, chapter=proved + 1, open_rule="soft-lock")
    for cause in causes[:1]:
        finding.message += f", because of a fault that `lint:` or `ignore:` plays down ({cause.rule})"
        finding.span, finding.label, finding.fix = cause.span, cause.message, cause.fix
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
