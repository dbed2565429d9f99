"""What a module in `rules/` declares."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.language.findings import Finding, Severity

if TYPE_CHECKING:  # Playing and printing grade findings too, and needn't load the prover.
    from authoring.language.game import Chapter
    from authoring.language.index import Index
    from authoring.lint.obligations import Claim, Obligation
    from authoring.lint.proof import Proof

PAGES = Path(__file__).parent / "rules"

found = partial(Finding, "")
"""A finding as a check makes it, from its message on. The runner stamps the rule's name and severity on it."""


class Evidence(Enum):
    """What a rule's findings rest on."""

    PLAY = auto()
    """Some play does this. That is so whatever an error hides."""
    ABSENCE = auto()
    """No play does this. That can be said only of a chapter that the proof saw whole."""


@dataclass(frozen=True)
class Proving:
    """A rule's part in the proof, chapter by chapter.

    Each claim that it `supports` needs all its `obligations` discharged. `unproved` stands in for `findings` in a
    chapter where an error keeps absence from being shown.
    """

    evidence: Evidence
    obligations: Callable[[Proof, Chapter], Iterable[Obligation]]
    supports: tuple[Claim, ...]
    findings: Callable[[Proof, Chapter], Iterable[Finding]] | None
    unproved: Callable[[Index, Chapter], Iterable[Finding]] | None = None


@dataclass(frozen=True)
class Rule:
    """`module` is the declaring module's `__name__`, and `severity` the default.

    A rule with neither `check` nor `proving` is reported from elsewhere, such as reading, printing or tables.
    """

    module: str
    severity: Severity
    check: Callable[[Index], Iterable[Finding]] | None = None
    """Finds what can be told from the cards as written, in a game that may have errors."""
    proving: Proving | None = None
    is_fixed: bool = False
    """Neither `lint:` nor `ignore:` changes its severity."""
    is_about_missed_card: bool = False
    """Each finding is about a card or clue that is cut off, so it may follow from another."""
    caveat: str = ""
    """Ends what was proved, if the rule finds anything."""
    voids_proof: bool = False
    """What it finds makes the printed game differ from the proved one, so nothing is claimed unless it is silenced."""

    @cached_property
    def name(self) -> str:
        return self.module.rpartition(".")[2].replace("_", "-")

    @cached_property
    def page(self) -> str:
        title, rest = (PAGES / f"{self.name}.md").read_text(encoding="utf-8").split("\n\n", 1)
        return f"{title}\n\nDefault: {self.severity}\n\n{rest}"

    @property
    def summary(self) -> str:
        return " ".join(self.page.split("\n\n")[2].split())

    def stamped(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        for finding in findings:
            finding.rule, finding.severity = self.name, self.severity
            yield finding
