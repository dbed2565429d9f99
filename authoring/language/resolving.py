"""Builds the index: finds what each name means, and reports those that are repeated or mean nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import assert_never

from authoring.base.spans import Written
from authoring.base.words import brief, capital
from authoring.language.findings import FaultsError, Finding
from authoring.language.game import Card, Chapter, Game
from authoring.language.index import Index, Name, Occurrence
from authoring.language.mentions import Mention, Prose, Reference, Series, Use, references_in
from authoring.language.numbers import own_number
from authoring.language.reading.files import inside
from authoring.language.rings import check_rings
from authoring.language.suggestions import Suggestions
from authoring.language.text import braces, reference

# A way to what isn't there compiles to an unknown location, and printed numbers aren't compiled at all.
_COMPILE_ANYWAY = (Use.LEAD_TO, Use.DRAW, Use.PRINT_CARD, Use.PRINT_CLUE)


def resolve(game: Game) -> Index:
    resolver = _Resolver(game)
    resolver.define()
    for chapter in game.chapters:
        resolver.chapter(chapter)
    for card in game.everything:
        resolver.resolve(card.references, card, card.chapter)
        resolver.check_braces(card.texts(), card)
    resolver.outside_cards(game.mentions, 0)
    index = resolver.index
    index.findings += [*check_rings(game, index.damage), *_paths(game)]
    return index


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


class _Resolver:
    def __init__(self, game: Game) -> None:
        self.game, self.index, self.suggest = game, Index(game), Suggestions(game)
        self.findings, self.damage = self.index.findings, self.index.damage
        self.damage.whole_game = game.misread
        self.damage.cards |= {card for card in game.everything if card.misread}
        # An id may be missing only because its card couldn't be read.
        self.partly_read = {chapter.number for chapter in game.chapters if chapter.misread}
        if game.misread:
            self.partly_read.add(0)

    def define(self) -> None:
        self.index.definitions |= {Name("counter", name): each.span for name, each in self.game.counters.items()}
        numbered: dict[tuple[Series, str | None], Card] = {}
        for card in self.game.everything:
            first = self.game.series(card.series)[card.id]
            if first is not card:
                self.damage.cards |= {first, card}
                fix = f"Give one of them an id that no other {card.series} has."
                self.report("duplicate-id", f"There is already a {card}, at {first.span}", card, fix)
                continue
            self.index.definitions[Name(card.series, card.id)] = Written(card.id, card.span).bare
            number = own_number(card)
            first = numbered.setdefault((card.series, number), card)
            if number and first is not card:
                message = f"{capital(str(card))} would be printed as number {number}, like {first} at {first.span}"
                self.report("duplicate-id", message, card, "Give it another `number`, or none.")

    def report(self, rule: str, message: str, card: Card, fix: str) -> None:
        self.findings.append(Finding(rule, message, card.span, fix, card))

    def chapter(self, chapter: Chapter) -> None:
        self.outside_cards(chapter.mentions, chapter.number)
        start = self.game.cards.get(chapter.start_id)
        if start and start.chapter == chapter.number and start.death and not start.death.to:
            self.damage.cards.add(start)
            message = "This death goes back to the card before, but the chapter starts here"
            self.findings.append(Finding("unknown-card", message, start.death.span, "Give the death a `to`.", start))

    def outside_cards(self, mentions: list[Mention], chapter: int) -> None:
        known = len(self.findings)
        self.resolve(references_in(mentions), None, chapter)
        self.check_braces((each.text for each in mentions if isinstance(each, Prose)), None)
        for finding in self.findings[known:]:
            finding.chapter = chapter or None

    def resolve(self, references: Iterable[Reference], owner: Card | None, chapter: int) -> None:
        for each in references:
            id, is_sound = self.meaning(each, owner, chapter)
            self.index.occurrences.setdefault(Name(each.use.namespace, id), []).append(Occurrence(each, owner))
            if not is_sound and owner and each.use not in _COMPILE_ANYWAY:
                self.damage.cards.add(owner)

    def meaning(self, mention: Reference, owner: Card | None, chapter: int) -> tuple[str, bool]:
        """The name as it is defined, and whether it may be used here."""
        use, name = mention.use, Written(mention.name.value, mention.braces or mention.name.span)
        match use.namespace:
            case "card" | "clue":
                return name.value, self.card(use.namespace, name, owner, self.chapters_in_reach(use, chapter))
            case "counter":
                counter = self.game.counter(name.value) if use is Use.READ else self.game.counters.get(name.value)
                if counter:
                    return counter.name, True
            case "challenge type":
                if name.value in self.game.rules.challenge_types:
                    return name.value, True
            case _:
                assert_never(use.namespace)
        # The name may be declared in the part of game.yaml that has an error.
        if name.value and not self.game.misread:
            message = f"There is no {use.namespace} `{brief(name.value)}`"
            self.findings.append(Finding("unknown-name", message, name.span, self.suggest.name(mention), owner))
        return name.value, False

    def chapters_in_reach(self, use: Use, chapter: int) -> range:
        match use.reach:
            case "this chapter":
                return range(chapter, chapter + 1)
            case "so far":
                return range(chapter + 1)
            case "anywhere":
                return range(len(self.game.chapters) + 1)

    def card(self, series: Series, id: Written, owner: Card | None, allowed: range) -> bool:
        found = self.game.series(series).get(id.value)
        if found is None and self.partly_read.isdisjoint(allowed):
            message, fix = f"There is no {series} {brief(id.value)}", self.suggest.card(series, id.value, allowed)
            self.findings.append(Finding(f"unknown-{series}", message, id.span, fix, owner))
        elif found and found.chapter not in allowed:
            where = f"chapter {found.chapter}" if found.chapter else "the starter kit"
            message = f"{capital(str(found))} belongs to {where}, so it is out of reach from here"
            self.findings.append(
                Finding("wrong-chapter", message, id.span, self.suggest.chapter(found, allowed), owner)
            )
        return found is not None and found.chapter in allowed

    def check_braces(self, texts: Iterable[Written], owner: Card | None) -> None:
        for text in texts:
            for found in braces(text.value):
                if reference(found[0]) is None:
                    fix = "Write `{card 12}` or `{clue 4}`. For the brace itself, write `\\{`."
                    message = f"`{brief(found[0])}` names no card or clue"
                    self.findings.append(Finding("unknown-name", message, text.part(*found.span()), fix, owner))
