"""The printed numbers that a game's puzzles and prose depend on, which no edit may move."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.spans import Span, Written
from authoring.base.words import brief
from authoring.language.game import Card, Game
from authoring.language.gaps import UNNUMBERED_JUMP, Affects
from authoring.language.locales import main_language
from authoring.language.mentions import Prose, Series, Use, references_in
from authoring.language.numbers import Numbers, as_integer, false_sums, solved_sums
from authoring.language.parts import Option
from authoring.language.sums import equations_of
from authoring.language.text import braces

_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,9}(?![0-9])")
_POINTER = re.compile(
    r"(?:\b(?P<noun>clue|card|section|paragraph|para|passage|entry|entrie|reference|ref|page)s?\.?(?: number| no\.)?|§"
    r"|\b(?:turn|go|return|proceed|continue|skip|jump|been|come|came)(?:s|ed|ing)?(?: back| on| straight| here)?"
    r" (?:to|at|from))"
    r"(?P<numbers>[\s*#(\[]*[0-9]+(?:[\s*]*(?:,|,? ?and|,? ?or|to|-|–)[\s*]*[0-9]+)*)",
    re.IGNORECASE,
)


class Reason(Enum):
    """Each completes “Kept …”."""

    HIDDEN = "for the sake of hidden options"
    TYPED = "because a text gives the number in plain figures, which can't follow as `{card 12}` does"
    UNLINKED = "because nothing leads there, so the number may be a puzzle's answer"
    ADDED = "because players add clues' numbers to combine them"


class FixedNumber(NamedTuple):
    card: Card
    reason: Reason
    span: Span


def fixed_numbers(game: Game) -> dict[Card, FixedNumber]:
    fixed: dict[Card, FixedNumber] = {}
    for each in (*_of_hidden_options(game), *_typed_in_prose(game), *_unlinked(game), *_added(game)):
        fixed.setdefault(each.card, each)
    return fixed


def require_no_unwritten_puzzle(game: Game) -> None:
    """An imported “turn to the section with that number” may depend on any number at all."""
    for card in game.cards.values():
        for mark in card.not_imported:
            if mark.affects is Affects.WAY_OUT and UNNUMBERED_JUMP.search(mark.what.value):
                raise StorydeckError(
                    f"Nothing was changed: {card} says “{brief(mark.what.value, 70)}” ({mark.what.span}), and there is "
                    "no telling which numbers that depends on. Make it a choice with `hidden: true` or `back: true`, "
                    "and delete its entry under `not_imported`."
                )


def require_solved_sums(game: Game) -> None:
    """Numbers that don't add up mustn't be written into the game."""
    if game.combinations and (conflicts := solved_sums(game).conflicts):
        last = conflicts[0][-1]
        raise StorydeckError(
            f"Nothing was changed: no numbers were found that make `{last}` ({last.span}) add up. "
            "Mend that first: `storydeck validate` says how."
        )


def require_sums(game: Game, result: Game) -> None:
    """Raises StorydeckError if the same game under other numbers has a wrong or false sum that it hadn't."""
    before, numbers = dict(zip(result.everything, game.everything, strict=True)), Numbers(result)
    was_wrong = _wrong_sums(game)
    for clues in _wrong_sums(result):
        if tuple(before[clue] for clue in clues) not in was_wrong:
            first, second, total = clues
            raise StorydeckError(
                f"Nothing was changed: {before[first]} and {before[second]} make {before[total]}, and "
                f"{numbers.of(first)} + {numbers.of(second)} isn't {numbers.of(total)}. "
                "Clues with words for ids, and no `number`, are given numbers that add up."
            )
    was_false = {each[1:] for chapter in game.chapters for each in false_sums(game, chapter)}
    for _, first, second, total in (each for chapter in result.chapters for each in false_sums(result, chapter)):
        if (before[first], before[second], before[total]) not in was_false:
            raise StorydeckError(
                f"Nothing was changed: {numbers.of(first)} + {numbers.of(second)} = {numbers.of(total)}, so "
                f"{before[first]} and {before[second]} would seem to make {before[total]}. Try another number."
            )


def _wrong_sums(game: Game) -> list[tuple[Card, Card, Card]]:
    numbers = Numbers(game)

    def number(clue: Card) -> int:
        return as_integer(numbers.of(clue))

    return [each[:3] for each in equations_of(game) if number(each.first) + number(each.second) != number(each.total)]


def _added(game: Game) -> Iterator[FixedNumber]:
    """Players may add any two, so the gaps between clues are what keeps false sums away."""
    if game.combinations:
        yield from (FixedNumber(clue, Reason.ADDED, clue.span) for clue in game.clues.values())


def _of_hidden_options(game: Game) -> Iterator[FixedNumber]:
    """With no sum to say which numbers the puzzle uses, it may use its own card's, or those that it asks for."""
    for owner in game.owners:
        for option in owner.parts:
            if not (isinstance(option, Option) and option.opens_by_number and option.hidden and option.target):
                continue
            used = [game.card_named(each) for each in (option.target, *option.hidden.references())]
            if not option.hidden.terms:
                used += map(game.card_named, references_in([option.condition] if option.condition else []))
                if isinstance(owner, Card):
                    used.append(owner)
            yield from (FixedNumber(card, Reason.HIDDEN, option.hidden.span) for card in used if card)


def _typed_in_prose(game: Game) -> Iterator[FixedNumber]:
    numbers = Numbers(game)
    printed = {(card.series, numbers.of(card)): card for card in game.cards_and_clues}
    is_english = main_language(game.language) == "en"
    for mention in game.all_mentions:
        if isinstance(mention, Prose):
            for series, found in _card_numbers_in(mention.text, is_english):
                if card := printed.get((series, str(int(found[0])))):
                    yield FixedNumber(card, Reason.TYPED, mention.text.part(*found.span()))


def _card_numbers_in(text: Written, is_english: bool) -> Iterator[tuple[Series, re.Match[str]]]:
    """In a language whose phrases we don't know, any number may be a card's or a clue's."""
    words = text.value.replace("\n", " ")
    for found in braces(text.value):
        words = words[: found.start()] + "_" * len(found[0]) + words[found.end() :]
    if not is_english:
        for number in _NUMBER.finditer(words):
            yield from (("card", number), ("clue", number))
        return
    for pointer in _POINTER.finditer(words):
        series: Series = "clue" if (pointer["noun"] or "").lower() == "clue" else "card"
        for number in _NUMBER.finditer(words, *pointer.span("numbers")):
            yield series, number


def _unlinked(game: Game) -> Iterator[FixedNumber]:
    led_to = {each.name.value for each in references_in(game.all_mentions) if each.use is Use.LEAD_TO}
    led_to |= {chapter.start_id for chapter in game.chapters}
    return (FixedNumber(card, Reason.UNLINKED, card.span) for id, card in game.cards.items() if id not in led_to)
