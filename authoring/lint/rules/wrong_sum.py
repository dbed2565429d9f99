from collections.abc import Iterator
from decimal import Decimal

from authoring.base.words import brief, listed
from authoring.language.findings import Finding, Severity
from authoring.language.game import Card, Game
from authoring.language.index import Index
from authoring.language.mentions import Reference
from authoring.language.numbers import Numbers, as_integer, own_number, solved_sums
from authoring.language.parts import Hidden, Option
from authoring.language.sums import equations_of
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
    if game.combinations:
        yield from _check_combinations(game, numbers)


def _check_combinations(game: Game, numbers: Numbers) -> Iterator[Finding]:
    conflicts = solved_sums(game).conflicts
    for *others, last in conflicts:
        message = f"No numbers were found that make `{last}` add up"
        if others:
            message += f" together with {listed([f'`{each}` ({each.span})' for each in others])}"
        note = "Players add two clues' numbers to find what they make, and every clue needs a number of its own."
        fix = "Let one of these make a new clue, which can `gain` the old one, or drop a `number` that is in the way."
        yield found(message, last.span, fix, notes=[note])
    for first, second, total, combination in equations_of(game):
        has_own_numbers = all(map(own_number, (first, second, total)))
        added = str(Decimal(as_integer(numbers.of(first)) + as_integer(numbers.of(second))))
        if has_own_numbers and added != numbers.of(total):
            working = brief(f"{numbers.of(first)} + {numbers.of(second)} is {added}")
            message = f"{working}, but these two make {_as_printed(total, numbers)}"
            fix = f"Give {total} the number {brief(added)}, or a word for an id: it then gets that number by itself."
            yield found(message, combination.makes.span, fix)


def _as_printed(card: Card, numbers: Numbers) -> str:
    return str(card) if card.id == numbers.of(card) else f"{card}, which is printed as {brief(numbers.of(card))}"


def _check_sum(
    game: Game, numbers: Numbers, hidden: Hidden, aim: Reference, owner: Card | None, move: str | None
) -> Iterator[Finding]:
    cards = {each: card for each in (aim, *hidden.references()) if (card := game.card_named(each))}
    if len(cards) < len({aim, *hidden.references()}):
        return
    target = cards[aim]
    values = [
        sign * (term if isinstance(term, int) else as_integer(numbers.of(cards[term]))) for sign, term in hidden.terms
    ]
    total = str(Decimal(sum(values)))
    if total == numbers.of(target):
        return
    working = " ".join(f"{'+-'[value < 0]} {Decimal(abs(value))}" for value in values).removeprefix("+ ")
    leads = _as_printed(target, numbers)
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
