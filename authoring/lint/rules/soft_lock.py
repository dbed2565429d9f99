from collections.abc import Iterable, Iterator

from authoring.analysis.prover.diagnosis import Diagnosis
from authoring.base.words import named
from authoring.language.findings import Finding, Severity
from authoring.language.game import Chapter
from authoring.language.pieces import Deck
from authoring.language.steps import Deal
from authoring.lint.obligations import NEVER_STUCK, RETURNS_SAFE, Obligation
from authoring.lint.proof import Proof
from authoring.lint.root_cause import explain_cause, other_ways_out
from authoring.lint.rule import Evidence, Proving, Rule, found
from authoring.lint.shut import explain_shut, other_ways_shut
from authoring.lint.traps import with_play


def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
    yield Obligation(
        proof.never("soft-lock", chapter), f"a play can get stuck in chapter {chapter.number}", chapter.span
    )


def findings(proof: Proof, chapter: Chapter) -> Iterable[Finding]:
    if not proof.answers("soft-lock", chapter):
        return ()
    by_place: dict[int, Finding] = {}
    for diagnosis in proof.diagnoser.soft_locks(chapter):
        finding = _soft_lock(proof, diagnosis)
        if not by_place:
            finding.subject = chapter  # The one that was proved. Any others are found on the way.
        by_place.setdefault(finding.span.start, finding)
    return by_place.values()


def _soft_lock(proof: Proof, diagnosis: Diagnosis) -> Finding:
    play, shut = diagnosis.play, next(iter(diagnosis.ways_shut), None)
    nodes = [proof.program.locations[trace.node] for trace in diagnosis.circle] or [play.node]
    cards = sorted({node.card for node in nodes if node.card}, key=lambda card: card.span.start)
    where = named("card", [card.id for card in cards])
    if play.is_looping:
        message = f"Players are sent round {where} for ever, with no move to make"
    elif not diagnosis.circle_repeats:
        message = (
            f"Players can {'be left going round' if diagnosis.circle else 'come to'} {where} with no way to finish"
        )
    else:
        message = f"Players can {'circle' if len(cards) > 1 else 'be stuck on'} {where} for ever"
    cause = diagnosis.cause
    way_out = cause.chain[0] if cause else shut
    owner = proof.program.locations[way_out.edge.source].owner if way_out else cards[0]
    assert owner
    finding = found(message, owner.span, "Add a way out to one of these cards.", owner)
    if play.node.role == "loop" and play.node.part and len(cards) == 1:
        finding.message = f"A `while` on {cards[0]} can go on for ever, with no move to make"
    if deck := _dealt_for_ever(proof, diagnosis):
        finding.message = f"Players can deal from {deck.name} for ever on {where}"
        finding.label = "every card that is left in the deck deals again"
        finding.fix = "Keep a card in the deck that has no `again`."
    elif cause:
        explain_cause(proof.prover.machine, finding, cause)
        finding.notes += other_ways_out(proof.prover.machine, finding, cause)
    elif shut:
        explain_shut(proof.prover.machine, finding, shut)
        if others := other_ways_shut(proof.prover.machine, diagnosis.ways_shut[1:], "Another way out", finding.notes):
            finding.notes += others
            finding.fix = "Add a way out for players who meet none of these conditions, or let them meet one from here."
    else:
        finding.label = "no way from here leads to a goal or an ending"
    return with_play(proof, finding, diagnosis)


def _dealt_for_ever(proof: Proof, diagnosis: Diagnosis) -> Deck | None:
    """The deck of a `deal` that the loop never gets past."""
    locations = [proof.program.locations[trace.node] for trace in diagnosis.circle]
    deals = [each.part for each in locations if isinstance(each.part, Deal)]
    if not deals or any(each.can_recur for each in locations):
        return None
    clues = [each.owner for each in locations if each.role == "clue"]
    deck = proof.game.decks[deals[0].deck.value]
    return deck if all(clue and clue.deals_again for clue in clues if clue in proof.game.clues_of(deck)) else None


RULE = Rule(
    __name__, Severity.ERROR, proving=Proving(Evidence.PLAY, obligations, (NEVER_STUCK, RETURNS_SAFE), findings)
)
