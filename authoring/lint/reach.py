"""What the rules about cards and clues that no play comes to have in common."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from authoring.analysis.graph.links import links_of
from authoring.analysis.prover.prover import QuestionKind
from authoring.base.words import brief, closest, named
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter
from authoring.language.index import Index
from authoring.language.suggestions import orphans
from authoring.lint.obligations import ALL_REACHED, Obligation
from authoring.lint.proof import Proof
from authoring.lint.rule import Evidence, Proving, found


class _Reason(NamedTuple):
    why: str
    fix: str


def reaching(concerns: Callable[[Card], bool], message: Callable[[Card], str]) -> Proving:
    """Some play must come to each card or clue that the rule `concerns`, and finish there if it is a place to."""

    def missed(card: Card, reason: _Reason) -> Finding:
        return found(message(card), card.span, reason.fix, card, notes=[reason.why])

    def obligations(proof: Proof, chapter: Chapter) -> Iterator[Obligation]:
        for card in filter(concerns, chapter.everything):
            kind: QuestionKind = "finish" if card.finishes else "meet"
            deed = "finishes at" if card.finishes else "meets"
            yield Obligation(proof.sometimes(kind, card), f"any play {deed} {card}", card.span, card)

    def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
        for card in filter(concerns, chapter.everything):
            if proof.is_unmet(card) or proof.answers("finish", card) is False:
                yield missed(card, _why_missed(proof, chapter, card))

    def unproved(index: Index, chapter: Chapter) -> Iterator[Finding]:
        return (missed(card, _why_orphan(card)) for card in filter(concerns, _orphans(index, chapter)))

    return Proving(Evidence.ABSENCE, obligations, (ALL_REACHED,), findings, unproved)


def _why_missed(proof: Proof, chapter: Chapter, card: Card) -> _Reason:
    if not proof.is_unmet(card):
        fix = "Let some way through its steps stay on the card."
        return _Reason("Plays come to the card, but never get past its steps.", fix)
    if chapter.number > 1 and proof.answers("meet", proof.game.cards[chapter.start_id]) is False:
        return _Reason(f"No play gets to chapter {chapter.number}.", "Mend the chapters before it.")
    ways = [(source, link) for source, link in proof.ways_in(chapter).get(card.key, []) if source is not card]
    if not ways:
        return _why_orphan(card)
    source, link = next(((source, link) for source, link in ways if not proof.is_unmet(source)), ways[0])
    if proof.is_unmet(source):
        sources = list(dict.fromkeys(each.id for each, _ in ways if each.series == source.series))
        why = f"It is reached only through {named(source.series, sources)}, where no play comes either."
        return _Reason(why, f"Open a way to {source}, or lead here from another card.")
    needs = ""
    if link.condition:
        needs = f"needs `{brief(link.condition)}`, and "
    elif link.outcome == "win":
        needs = "needs a win, and "
    why = f"The way from {source} (line {link.to.span.line}) {needs}is never taken."
    return _Reason(why, "Open that way, or add another.")


def _why_orphan(card: Card) -> _Reason:
    if card.series == "clue":
        return _Reason("No card draws it.", f"Add `draw: {card.id}` where players should find it, or delete it.")
    return _Reason("No card leads to it.", f"Add a choice with `to: {card.id}`, or delete it.")


def _orphans(index: Index, chapter: Chapter) -> Iterator[Card]:
    """For a chapter that an error keeps from being proved: what nothing names, less one for each broken link."""
    game, everything = index.game, chapter.everything
    if index.damage.touches(chapter) or chapter.start_id not in game.cards:
        return
    links = [link for card in everything for link in links_of(card)]
    for series in ("card", "clue"):
        lonely, known = orphans(game, chapter.number, series), game.series(series)
        for link in links:
            target = known.get(link.to.value)
            if lonely and link.series == series and (target is None or target.chapter != chapter.number):
                lonely.remove(closest(link.to.value, lonely) or lonely[0])
        yield from (known[id] for id in lonely)
