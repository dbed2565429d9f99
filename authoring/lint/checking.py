"""Checks a game from its files to a report."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from authoring.analysis.graph.graph import Graph, story_graph, story_returns
from authoring.analysis.prover.budget import DEFAULT_BUDGET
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
from authoring.lint.lookout import Lookout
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
            if not self.report.count("error"):
                self.report.findings += graded(error.findings)
            return None

    def require_sound(self) -> None:
        if self.unsound:
            raise FaultsError(graded(self.unsound))


@no_garbage_collection()
def check_game(
    path: Path,
    budget: int = DEFAULT_BUDGET,
    workspace: Workspace | None = None,
    progress: Progress | None = None,
    so_far: Callable[[Checked], None] | None = None,
) -> Checked:
    """While a long proof goes on, `so_far` is given the findings up to then, whenever there are more. That changes
    nothing in the result.
    """
    index, findings = read_and_resolve(path, workspace)
    game = index.game
    checked = Checked(game, story_graph(game), Report(path, game.title, is_game=True), unsound(findings))
    findings += check_as_written(index)
    findings += check_translations(game, is_read_whole=not checked.unsound)
    report, proof = checked.report, None
    report.size = _size(game) if game.chapters else ""

    def tell(early: list[Finding]) -> None:
        if so_far:
            # Grading changes a finding, so it is done to copies.
            copies = [replace(each, notes=list(each.notes), follows=None) for each in (*findings, *early)]
            interim = replace(report, findings=_graded(checked, copies), returns=[])
            so_far(replace(checked, report=interim))

    try:
        if not index.damage.whole_game:
            program = compile_game(game, index.damage.cards)
            prover = Lookout(program, checked.graph, index, budget, progress, tell if so_far else None).prove()
            proof = checked.proof = Proof(prover, checked.graph, index)
            findings += check_proof(proof)
    except FaultsError as error:
        findings += error.findings
        checked.unsound += error.findings
    report.findings = _graded(checked, findings)
    whole = proof.whole_chapters if proof else 0
    if whole < len(game.chapters) and report.ok:
        causes = checked.unsound or [each for each in findings if each.rule == "missing-goal"]
        hidden = undecided.hidden_by_silenced_errors(game, whole, causes)
        report.findings += graded(undecided.RULE.stamped([hidden]), game.lint_levels)
    report.proved = proved_claims(proof, findings, report.findings) if proof else []
    for card, option, clues in story_returns(game, checked.graph):
        report.returns.append(ReturnVerdict(card, option, clues, _is_safe(proof, card, option) if proof else None))
    return checked


def _graded(checked: Checked, findings: list[Finding]) -> list[Finding]:
    kept = graded(findings, checked.game.lint_levels)
    excuse_by_gaps(kept, checked.game, checked.graph)
    return kept


def _is_safe(proof: Proof, card: Card, story_return: Option) -> bool | None:
    verdict = proof.never("strand", story_return)
    if verdict is Verdict.DISCHARGED and card.chapter <= proof.whole_chapters:
        return True
    return False if verdict is Verdict.FAILED else None


def _size(game: Game) -> str:
    clues = sum(not clue.is_in_kit for clue in game.clues.values())
    counts = ((len(game.chapters), "chapter"), (len(game.cards), "card"), (clues, "clue"))
    return ", ".join(counted(*count) for count in counts)
