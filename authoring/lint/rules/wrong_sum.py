from collections.abc import Iterator
from decimal import Decimal

from authoring.base.words import brief, listed
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Game
from authoring.language.index import Index
from authoring.language.mentions import Reference
from authoring.language.numbers import Numbers, own_number
from authoring.language.parts import Hidden, Option
from authoring.lint.obligations import IF_PLAYERS_FIND_HIDDEN
from authoring.lint.rule import Rule, found


def check(index: Index) -> Iterator[Finding]:
    game = index.game
    numbers = Numbers(game)
    for owner in game.owners:
        for option in (part for part in owner.parts if isinstance(part, Option)):
            if option.hidden and option.hidden.terms and option.target:
                card = owner if isinstance(owner, Card) else None
                yield from _check_sum(game, numbers, option.hidden, option.target, card, option.card_move)


def _check_sum(
    game: Game, numbers: Numbers, hidden: Hidden, aim: Reference, owner: Card | None, move: str | None
) -> Iterator[Finding]:
    cards = {each: card for each in (aim, *hidden.references()) if (card := game.card_named(each))}
    if len(cards) < len({aim, *hidden.references()}):
        return
    target = cards[aim]
    # An id may have more digits than `int` agrees to read from text.
    values = [
        sign * (term if isinstance(term, int) else int(Decimal(numbers.of(cards[term])))) for sign, term in hidden.terms
    ]
    total = str(Decimal(sum(values)))
    if total == numbers.of(target):
        return
    working = " ".join(f"{'+-'[value < 0]} {Decimal(abs(value))}" for value in values).removeprefix("+ ")
    printed = brief(numbers.of(target))
    leads = f"{target}, which is printed as {printed}" if target.id != numbers.of(target) else str(target)
    notes = [f"As printed, the sum is {brief(working)}."] if len(values) > 1 else []
    fix = "Correct the sum and the text that tells it, or change the numbers of the cards."
    loose = [card for card in dict.fromkeys(cards.values()) if not own_number(card)]
    if kept := [str(card) for card in loose if card.key in game.kept_numbers]:
        notes.append(f"A word id keeps the number that it was first printed under, as {listed(kept)} did.")
    elif loose:
        names = listed(list(map(str, loose)))
        notes.append(f"With no `number`, {names} may be printed under another when cards are added.")
    if target in loose and sum(values) >= 0:
        fix = f"Give {target} `number: {brief(total)}`, or correct the sum and the text that tells it."
    finding = found(
        f"This sum gives {brief(total)}, but the option leads to {leads}", hidden.span, fix, owner, notes=notes
    )
    finding.move = move
    yield finding


RULE = Rule(__name__, Severity.ERROR, check, caveat=IF_PLAYERS_FIND_HIDDEN, voids_proof=True)
