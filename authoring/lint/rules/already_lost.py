from collections.abc import Iterator
from math import inf

from authoring.analysis.prover.diagnosis import Diagnosis
from authoring.analysis.prover.longest_play import Length
from authoring.analysis.prover.winning import Loss
from authoring.base.words import listed
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Chapter
from authoring.language.parts import Option, Step
from authoring.lint.obligations import Obligation, Verdict
from authoring.lint.proof import Proof
from authoring.lint.rule import Evidence, Proving, Rule, found
from authoring.lint.shortfall import what_was_missed
from authoring.lint.traps import with_play


def _places(proof: Proof, chapter: Chapter, verdict: bool | None) -> list[Card]:
    """The work is spared where its findings would be silenced."""
    if proof.game.lint_levels.get(RULE.name) == "off" or not proof.winning:
        return []
    is_lost_at = proof.winning.is_lost_at
    cards = proof.cards_of(chapter) + (proof.game.starter_kit if chapter is proof.game.chapters[-1] else [])
    return [card for card in cards if is_lost_at.get(card, False) is verdict]


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    """One for all the places that are open, since the same hard question mostly lies behind them."""
    own = _places(proof, chapter, None)
    places = [place for each in proof.game.chapters for place in _places(proof, each, None)] if own else []
    if places and places[0] is own[0]:
        question = f"a play can be lost early at {listed(list(map(str, places)), 'or')}"
        yield Obligation(Verdict.OPEN, question, places[0].span, places[0] if len(places) == 1 else None)


def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
    for place in _places(proof, chapter, True):
        assert proof.winning
        yield _already_lost(proof, place, proof.winning.loss(place))


def _already_lost(proof: Proof, place: Card, loss: Loss) -> Finding:
    message = f"Players can lose their last chance of winning at {place}, and play on"
    fix = (
        "Give players another way to win from here, or end a lost game sooner. "
        f"If it is meant, add `ignore: [{RULE.name}]` to {place}."
    )
    finding = found(message, place.span, fix, place, "no win is possible after this", move=loss.play.moves[-1])
    origin = loss.move.edge.origin if loss.move.edge else None
    if isinstance(origin, Option | Step):
        finding.span = origin.span
    if not isinstance(origin, Option):
        finding.label = f"no win is possible after `{finding.move}` here"
    with_play(proof, finding, Diagnosis(loss.play, no_return=len(loss.play.moves)), "the game can no longer be won")
    if loss.shortfall:
        finding.notes += what_was_missed(proof.prover.machine, loss.shortfall)
    else:
        finding.notes.append("The work allowed ran out before finding what was missed.")
    finding.notes.append(_how_long(loss.length))
    return finding


def _how_long(length: Length) -> str:
    if length.cards == inf:
        return "This play can then go on without end."
    how_many = f"{length.cards:,.0f}" if length.is_exact else f"at least {length.cards:,.0f}"
    return f"At its longest, this play then goes on for {how_many} more story cards, counting each visit."


RULE = Rule(__name__, Severity.NOTE, proving=Proving(Evidence.PLAY, obligations, (), findings))
