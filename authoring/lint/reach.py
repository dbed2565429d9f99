"""What the rules about cards and clues that no play comes to have in common."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from authoring.analysis.graph.links import Link, Links
from authoring.analysis.prover.questions import QuestionKind
from authoring.base.words import brief, closest, named
from authoring.language.findings import Finding
from authoring.language.game import Card, Chapter, Game
from authoring.language.index import Index
from authoring.language.mentions import Use
from authoring.language.scripts import Routine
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
        for card in filter(concerns, proof.cards_of(chapter)):
            kind: QuestionKind = "finish" if card.finishes else "meet"
            deed = "finishes at" if card.finishes else "meets"
            yield Obligation(proof.sometimes(kind, card), f"any play {deed} {card}", card.span, card)

    def findings(proof: Proof, chapter: Chapter) -> Iterator[Finding]:
        for card in filter(concerns, proof.cards_of(chapter)):
            if proof.is_unmet(card) or proof.answers("finish", card) is False:
                yield missed(card, _why_missed(proof, chapter, card))

    def unproved(index: Index, chapter: Chapter) -> Iterator[Finding]:
        return (missed(card, _why_orphan(card)) for card in filter(concerns, _orphans(index, chapter)))

    return Proving(Evidence.ABSENCE, obligations, (ALL_REACHED,), findings, unproved)


def _why_missed(proof: Proof, chapter: Chapter, card: Card) -> _Reason:
    if not proof.is_unmet(card):
        fix = "Let some way through its steps stay on the card."
        return _Reason("Plays come to the card, but never get past its steps.", fix)
    if chapter.number > 1 and not card.is_shared and proof.answers("meet", proof.game.cards[chapter.start_id]) is False:
        return _Reason(f"No play gets to chapter {chapter.number}.", "Mend the chapters before it.")
    if card.starts_aside and card.id not in proof.game.all_named(Use.SHUFFLE_IN):
        fix = f"Add `shuffle_in: {card.id}` where it should join its deck, or drop `aside`."
        return _Reason("It starts aside, and no step shuffles it in.", fix)
    chapters = proof.game.chapters[max(card.chapter - 1, 0) :] if card.is_kept or card.is_shared else [chapter]
    ways = [way for each in chapters for way in proof.ways_in(each).get(card.key, []) if way[0] is not card]
    if not ways:
        return _why_unlinked(proof.game, card)
    source, link = next(((source, link) for source, link in ways if is_met(proof, source)), ways[0])
    if not is_met(proof, source):
        sources = list(dict.fromkeys(each.id for each, _ in ways if each.series == source.series))
        why = f"It is reached only through {named(source.series, sources)}, where no play comes either."
        return _Reason(why, f"Open a way to {source}, or lead here from another card.")
    if link.kind == "deal":
        why = f"Its deck is dealt from at {source}, but no play does that while this card is in it."
        return _Reason(why, "Shuffle it in before a deal, or deal from its deck once more.")
    if link.kind == "combine":
        return _Reason("No play holds both of the clues that make it, where it could combine.", "Let some play do so.")
    place = f"line {link.to.span.line}" if link.to.span.source is card.span.source else str(link.to.span)
    through = f" through {link.via}" if link.via else ""
    start = f"using {source}" if link.is_carried else source
    why = f"The way from {start}{through} ({place}) {_needs(link)}is never taken."
    return _Reason(why, "Open that way, or add another.")


def is_met(proof: Proof, card: Card) -> bool:
    """Or may be. The starter kit is held from the start."""
    return card.is_in_kit or not proof.is_unmet(card)


def _needs(link: Link) -> str:
    if link.condition:
        return f"needs `{brief(link.condition)}`, and "
    if link.outcome in (None, "lose"):
        return ""
    return (
        f"needs a {link.outcome}, and " if link.outcome in ("win", "tie") else f"needs the row `{link.outcome}`, and "
    )


def _why_unlinked(game: Game, card: Card) -> _Reason:
    """Steps that name it may stand in a routine or a counter's end that nothing sets off."""
    uses = (Use.LEAD_TO,) if card.series == "card" else (Use.DRAW, Use.GAIN)
    for script in game.scripts:
        if any(name.value == card.id for use in uses for name in script.named(use)):
            deed = "no card does that routine" if isinstance(script, Routine) else "no step moves the counter there"
            return _Reason(f"Only {script} leads to it, and {deed}.", "Add such a step, or lead here from a card.")
    return _why_orphan(card)


def _why_orphan(card: Card) -> _Reason:
    if card.deck:
        return _Reason("No card deals from its deck.", f"Add `deal: {card.deck.value}` where players should draw one.")
    if card.series == "clue":
        return _Reason("No card draws it.", f"Add `draw: {card.id}` where players should find it, or delete it.")
    return _Reason("No card leads to it.", f"Add a choice with `to: {card.id}`, or delete it.")


def _orphans(index: Index, chapter: Chapter) -> Iterator[Card]:
    """For a chapter that an error keeps from being proved: what nothing names, less one for each broken link."""
    game = index.game
    if index.damage.touches(chapter) or chapter.start_id not in game.cards:
        return
    links = {link.to: link for _, link in Links(game).in_chapter(chapter)}.values()
    for series in ("card", "clue"):
        lonely, known = orphans(game, chapter.number, series), game.series(series)
        for link in links:
            target = known.get(link.to.value)
            is_broken = target is None or (
                target.chapter != chapter.number and link.kind != "gain" and not target.is_shared
            )
            if lonely and link.series == series and is_broken:
                lonely.remove(closest(link.to.value, lonely) or lonely[0])
        yield from (known[id] for id in lonely)
