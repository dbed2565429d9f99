from collections.abc import Iterator

from authoring.base.words import brief, capital
from authoring.language.conditions import Atom, Comparison, Fact, Marked, Not, atoms
from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter, titled
from authoring.language.steps import Option
from authoring.lint.fixes import has_to_drew
from authoring.lint.obligations import ALL_REACHED, Obligation, Verdict
from authoring.lint.proof import Placed, Proof
from authoring.lint.rule import Evidence, Proving, Rule, found


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    for placed, option, verdict in _verdicts(proof, chapter):
        yield Obligation(verdict, f"this option {placed} is ever open", option.span, placed.card, option.card_move)


def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
    for placed, option, verdict in _verdicts(proof, chapter):
        if verdict is Verdict.FAILED:
            yield _closed(proof, placed, option)


def _verdicts(proof: Proof, chapter: Chapter) -> Iterator[tuple[Placed, Option, Verdict]]:
    for placed, part in proof.parts_of(chapter):
        if isinstance(part, Option) and (part.condition or part.back):
            yield placed, part, proof.succeeds_if_tried("list", "take", placed, part)


def _closed(proof: Proof, placed: Placed, option: Option) -> Finding:
    finding = found(
        f"The option “{brief(option.text.value)}” {placed} is never open",
        option.condition.span if option.condition else option.span,
        "Loosen the condition, give players a way to meet it before they come here, or delete the option.",
        placed.card,
        move=option.card_move,
    )
    if option.condition is None:
        finding.label, finding.fix = "no play has a card to go back to here", "Give it a `to`, or delete the option."
        return finding
    if option.condition.expression is None:
        finding.label, finding.fix = "another option is always open", "Drop `if: otherwise`, or delete the option."
        return finding
    finding.label = "no play meets this here"
    for atom, wanted in list(atoms(option.condition.expression))[:4]:
        if proof.diagnoser.can_hold(option, atom if wanted else Not(atom)) is False:
            finding.notes.append(_never(proof, atom, wanted, option))
            if isinstance(atom, Fact) and atom.verb == "has" and not proof.game.clues[atom.id].is_kept:
                finding.edits += has_to_drew(atom)
    return finding


def _never(proof: Proof, atom: Atom, wanted: bool, option: Option) -> str:
    if isinstance(atom, Comparison):
        name = atom.left.lone_name if atom.right.number is not None else None
        rises = name in ("psychic", "level") and wanted == (atom.operator in (">=", ">", "=="))
        if rises and (highest := proof.diagnoser.highest_psychic(option)) is not None:
            level = f" (level {proof.game.rules.psychic.level(highest)})" if name == "level" else ""
            return f"Psychic is never above {highest}{level} here."
        return f"`{atom}` is {'never' if wanted else 'always'} true here."
    if isinstance(atom, Marked):
        return f"`{atom.flag.value}` is {'never' if wanted else 'always'} ticked here."
    card = proof.game.series(atom.series)[atom.id]
    if atom.verb == "has" and not card.is_kept:
        return f"{capital(titled(card))} is a story clue, so it is never kept. `drew {card.id}` asks if it was read."
    done = {"has": "holds", "drew": "has drawn", "seen": "has left"}[atom.verb]
    return f"{'No' if wanted else 'Every'} play {done} {titled(card)} when it comes here."


RULE = Rule(__name__, Severity.WARNING, proving=Proving(Evidence.ABSENCE, obligations, (ALL_REACHED,), findings))
