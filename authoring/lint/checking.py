"""Checks a game from its files to a report."""

from dataclasses import dataclass, field
from pathlib import Path

from authoring.analysis.graph.graph import Graph, story_graph, story_returns
from authoring.analysis.prover.budget import DEFAULT_BUDGET
from authoring.analysis.prover.prover import Prover
from authoring.base.gc import no_garbage_collection
from authoring.base.progress import Progress
from authoring.base.words import counted
from authoring.engine.compile import compile_game
from authoring.engine.program import Program
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Game
from authoring.language.parts import Option
from authoring.language.reading.workspace import Workspace
from authoring.lint.claims import proved_claims
from authoring.lint.editions import check_translations, in_language
from authoring.lint.gaps import excuse_by_gaps
from authoring.lint.load import read_and_resolve, unsound
from authoring.lint.obligations import Verdict
from authoring.lint.proof import Proof
from authoring.lint.report import Report, ReturnVerdict
from authoring.lint.rules import undecided
from authoring.lint.runner import check_as_written, check_proof
from authoring.lint.severity import graded


@dataclass
class Checked:
    """A game with all that checking it found out. `unsound` are the errors that keep it from being played."""

    game: Game
    graph: Graph
    report: Report
    unsound: list[Finding] = field(default_factory=list)
    proof: Proof | None = None

    @property
    def program(self) -> Program | None:
        """The compiled game, if it can be played."""
        return self.proof.program if self.proof and not self.unsound else None

    def edition(self, language: str | None) -> Game | None:
        """The game as it is played in this language, unless errors, which the report then has, stand in the way."""
        try:
            return None if self.unsound else in_language(self.game, language).game
        except FaultsError as error:
            self.report.findings += [] if self.report.count("error") else graded(error.findings)
            return None

    def require_sound(self) -> None:
        if self.unsound:
            raise FaultsError(graded(self.unsound))


@no_garbage_collection()
def check_game(
    path: Path, budget: int = DEFAULT_BUDGET, workspace: Workspace | None = None, progress: Progress | None = None
) -> Checked:
    index, findings = read_and_resolve(path, workspace)
    game = index.game
    checked = Checked(game, story_graph(game), Report(path, game.title, is_game=True), unsound(findings))
    findings += check_as_written(index)
    findings += check_translations(game, is_read_whole=not checked.unsound)
    proof = None
    try:
        if not index.damage.whole_game:
            prover = Prover(compile_game(game, index.damage.cards), budget, progress)
            prover.prove()
            proof = checked.proof = Proof(prover, checked.graph, index)
            findings += check_proof(proof)
    except FaultsError as error:
        findings += error.findings
        checked.unsound += error.findings
    report = checked.report
    report.findings = graded(findings, game.lint_levels)
    excuse_by_gaps(report.findings, game, checked.graph)
    whole = proof.whole_chapters if proof else 0
    if whole < len(game.chapters) and report.ok:
        causes = checked.unsound or [each for each in findings if each.rule == "missing-goal"]
        hidden = undecided.hidden_by_silenced_errors(game, whole, causes)
        report.findings += graded(undecided.RULE.stamped([hidden]), game.lint_levels)
    report.size = _size(game) if game.chapters else ""
    report.proved = proved_claims(proof, findings, report.findings) if proof else []
    for card, option, clues in story_returns(game, checked.graph):
        report.returns.append(ReturnVerdict(card, option, clues, _is_safe(proof, card, option) if proof else None))
    return checked


def _is_safe(proof: Proof, card: Card, story_return: Option) -> bool | None:
    verdict = proof.never("strand", story_return)
    if verdict is Verdict.DISCHARGED and card.chapter <= proof.whole_chapters:
        return True
    return False if verdict is Verdict.FAILED else None


def _size(game: Game) -> str:
    clues = sum(not clue.is_in_kit for clue in game.clues.values())
    counts = ((len(game.chapters), "chapter"), (len(game.cards), "card"), (clues, "clue"))
    return ", ".join(counted(*count) for count in counts)
