"""Ids and names that are repeated, or that refer to nothing. Marks as damaged what can't be compiled."""

from collections.abc import Iterator
from dataclasses import replace

from authoring.base.spans import Written
from authoring.base.words import brief, capital, closest, did_you_mean, listed, named
from authoring.language.conditions import TRACK_NAMES, Fact, atoms
from authoring.language.draws import check_draws
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Chapter, Game
from authoring.language.numbers import own_number
from authoring.language.reading.files import inside
from authoring.language.steps import Challenge, ChangeCounters
from authoring.language.text import braces, reference


def check_references(game: Game) -> Iterator[Finding]:
    yield from _repeats(game)
    checker = _Checker(game)
    for chapter in game.chapters:
        yield from checker.chapter(chapter)
    for card in game.everything:
        yield from checker.card(card)
    if game.opening_text:
        yield from checker.text(game.opening_text, None)
    yield from check_draws(game)
    yield from _paths(game)


def _paths(game: Game) -> Iterator[Finding]:
    """Whether art and fonts exist is left to printing, so that a story can be checked before its pictures are made."""
    files: list[tuple[Written | None, Card | None]] = [(card.art, card) for card in game.everything]
    files += [(path, None) for path in (game.opening_art, *game.look.text_fonts, *game.look.heading_fonts)]
    for path, card in files:
        try:
            if path:
                inside(game.folder, path)
        except FaultsError as error:
            yield from (replace(finding, about=card) for finding in error.findings)


def _repeats(game: Game) -> Iterator[Finding]:
    numbered: dict[tuple[str, str | None], Card] = {}
    for card in game.everything:
        first = game.series(card.series)[card.id]
        if first is not card:
            first.damaged = card.damaged = True
            message = f"There is already a {card}, at {first.span}"
            yield Finding(
                "duplicate-id", message, card.span, f"Give one of them an id that no other {card.series} has.", card
            )
            continue
        number = own_number(card)
        first = numbered.setdefault((card.series, number), card)
        if number and first is not card:
            message = f"{capital(str(card))} would be printed as number {number}, like {first} at {first.span}"
            yield Finding("duplicate-id", message, card.span, "Give it another `number`, or none.", card)


class _Checker:
    def __init__(self, game: Game) -> None:
        self.game = game
        # An id may be missing only because its card couldn't be read.
        self.partly_read = {chapter.number for chapter in game.chapters if chapter.damaged}
        if game.damaged:
            self.partly_read.add(0)
        self._orphans: dict[tuple[str, int], list[str]] = {}

    def chapter(self, chapter: Chapter) -> Iterator[Finding]:
        start = self.game.cards.get(chapter.start_id)
        findings = list(self.text(chapter.goal, None)) if chapter.goal else []
        if chapter.start:
            findings += self.target("card", chapter.start, None, range(chapter.number, chapter.number + 1))
        if start and start.chapter == chapter.number and start.death and not start.death.to:
            start.damaged = True
            message = "This death goes back to the card before, but the chapter starts here"
            findings.append(Finding("unknown-card", message, start.death.span, "Give the death a `to`.", start))
        for finding in findings:
            finding.chapter = chapter.number
        return iter(findings)

    def card(self, card: Card) -> Iterator[Finding]:
        here = range(card.chapter, card.chapter + 1)
        for link in card.links():
            yield from self.target("card", link, card, here)
        for draw in card.draws():
            yield from self.target("clue", draw, card, here)
        for text in card.texts():
            yield from self.text(text, card)
        for problem in self._needed_to_compile(card):
            card.damaged = True
            yield from problem

    def _needed_to_compile(self, card: Card) -> Iterator[list[Finding]]:
        """A list, which may be empty, for each reference that fails."""
        ids: list[tuple[str, Written, int]] = [("clue", clue, 0) for clue in card.discards()]
        for condition in card.conditions():
            for atom, _ in atoms(condition.expression):
                if isinstance(atom, Fact):
                    ids.append((atom.series, Written(atom.id, atom.span), 0 if atom.verb == "has" else card.chapter))
                elif atom.name not in TRACK_NAMES and not self.game.counter(atom.name):
                    yield self.name("counter", Written(atom.name, atom.span), [*self.game.counters, *TRACK_NAMES], card)
        for series, id, earliest in ids:
            allowed, found = range(earliest, card.chapter + 1), self.game.series(series).get(id.value)
            if found is None or found.chapter not in allowed:
                yield list(self.target(series, id, card, allowed))
        types = [part.type for part in card.parts if isinstance(part, Challenge)]
        for name in [*types, card.booster.type] if card.booster else types:
            if name.value not in self.game.rules.challenge_types:
                yield self.name("challenge type", name, list(self.game.rules.challenge_types), card)
        for name, _ in (amount for part in card.parts if isinstance(part, ChangeCounters) for amount in part.amounts):
            if name.value not in self.game.counters:
                yield self.name("counter", name, list(self.game.counters), card)

    def name(self, what: str, name: Written, known: list[str], card: Card) -> list[Finding]:
        # The name may be declared in the part of game.yaml that has an error.
        if not name.value or self.game.damaged:
            return []
        where = "`counters`" if what == "counter" else "`rules: challenge_types`"
        choices = f"Use {listed([f'`{each}`' for each in known], 'or')}, or declare" if known else "Declare"
        fix = did_you_mean(name.value, known, f"{choices} it under {where} in game.yaml.")
        if what == "counter" and name.value in ("psychic", "danger"):
            fix = f"A track moves by a step of its own: `{name.value}: 1`."
        return [Finding("unknown-name", f"There is no {what} `{brief(name.value)}`", name.span, fix, card)]

    def target(self, series: str, id: Written, card: Card | None, allowed: range) -> Iterator[Finding]:
        found = self.game.series(series).get(id.value)
        if found is None and self.partly_read.isdisjoint(allowed):
            fix = self.suggestion(series, id.value, allowed)
            yield Finding(f"unknown-{series}", f"There is no {series} {brief(id.value)}", id.span, fix, card)
        elif found and found.chapter not in allowed:
            where = f"chapter {found.chapter}" if found.chapter else "the starter kit"
            if not found.chapter:
                fix = f"Players hold it from the start, so it is never drawn. Ask for it with `has {found.id}`."
            elif len(allowed) > 1:
                fix = "Name a clue of this chapter, of an earlier one, or of the starter kit."
            elif series == "clue":
                fix = "Name a clue of this chapter. Only `has` and `discard` reach back to earlier ones."
            else:
                fix = "Name a card of this chapter. Only a `goal` leads to the next."
            message = f"{capital(str(found))} belongs to {where}, so it is out of reach from here"
            yield Finding("wrong-chapter", message, id.span, fix, card)

    def suggestion(self, series: str, id: str, allowed: range) -> str:
        chapter = allowed[-1]
        if (series, chapter) not in self._orphans:
            self._orphans[series, chapter] = orphans(self.game, chapter, series)
        lonely = self._orphans[series, chapter]
        if guess := closest(id, lonely):
            return f"Did you mean `{guess}`? Nothing leads to that {series}."
        if guess := closest(id, (key for key, card in self.game.series(series).items() if card.chapter in allowed)):
            return f"Did you mean `{guess}`?"
        other = "clue" if series == "card" else "card"
        if id in self.game.series(other):
            return f"There is a {other} {id}, but cards and clues are numbered apart. Name a {series}, or add this one."
        hint = f" Nothing leads to {named(series, lonely)}." if lonely else ""
        return f"Correct the id, or add the {series}.{hint}"

    def text(self, text: Written, card: Card | None) -> Iterator[Finding]:
        for match in braces(text.value):
            span, target = text.span.narrowed(match[0], match.start()), reference(match[0])
            if target:
                everywhere = range(len(self.game.chapters) + 1)
                yield from self.target(target[0], Written(target[1], span), card, everywhere)
            else:
                fix = "Write `{card 12}` or `{clue 4}`. For the brace itself, write `\\{`."
                yield Finding("unknown-name", f"`{brief(match[0])}` names no card or clue", span, fix, card)


def orphans(game: Game, number: int, series: str) -> list[str]:
    """The ids of a chapter's cards or clues that no other card names."""
    if not 1 <= number <= len(game.chapters):
        return []
    chapter = game.chapters[number - 1]
    named_ids = {chapter.start_id} if series == "card" else set()
    for card in chapter.everything:
        ids = {link.value for link in (card.links() if series == "card" else card.draws())}
        named_ids |= ids - {card.id} if card.series == series else ids
    return [card.id for card in (chapter.cards if series == "card" else chapter.clues) if card.id not in named_ids]
