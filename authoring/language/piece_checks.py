"""Decks, heroes, combinations and wins that don't fit together."""

from collections.abc import Iterator

from authoring.base import limits
from authoring.base.words import brief, capital, did_you_mean
from authoring.language.findings import Finding
from authoring.language.game import Card, Game
from authoring.language.mentions import Use, references_in
from authoring.language.parts import Feature

_NEEDS_HEROES = "List them under `heroes` in game.yaml."


def check_pieces(game: Game) -> Iterator[Finding]:
    """Each finding keeps the card that it is about from being compiled or, with none, the whole game."""
    yield from _check_decks(game)
    yield from _check_names_of_deck_clues(game)
    yield from _check_heroes(game)
    for combination in game.combinations:
        for name in combination.of:
            if (clue := game.clues.get(name.value)) and not clue.is_kept:
                message = f"{capital(str(clue))} is a story clue, so it is never held and can't be combined"
                yield Finding("unknown-clue", message, name.span, "Make it an item or a premonition.")
    if len(offers := [offer for clue in game.clues.values() for offer in clue.offers]) > limits.OFFERS:
        yield Finding("limit", f"A game can have at most {limits.OFFERS:,} offers", offers[-1].span, "Remove some.")


def check_wins(game: Game) -> Iterator[Finding]:
    if game.has_misread_file or any(card.misread for card in game.everything):
        return
    for win in game.wins or ():
        if win.value not in game.endings:
            fix = did_you_mean(win.value, game.endings, "Name the `ending` of a card, an `end` or a `retire`.")
            yield Finding("unknown-name", f"There is no ending `{brief(win.value)}`", win.span, fix)


def _check_decks(game: Game) -> Iterator[Finding]:
    for each in game.all_decks:
        if (first := game.decks[each.id]) is not each:
            message = f"There is already a deck `{brief(each.id)}`, at {first.span}"
            yield Finding("duplicate-id", message, each.span, "Give one of the two another id. Its `name` can stay.")
        elif sum(clue.copies for clue in game.clues_of(each)) > limits.DECK_CARDS:
            yield Finding("limit", f"A deck can have at most {limits.DECK_CARDS:,} cards", each.span, "Split it.")
    if len(game.decks) > limits.DECKS:
        yield Finding("limit", f"A game can have at most {limits.DECKS} decks", game.all_decks[-1].span, "Remove some.")
    for clue in game.clues.values():
        deck = game.deck_of(clue)
        if clue.deck and deck and deck.chapter != clue.chapter:
            message = f"{capital(str(clue))} and its deck `{brief(deck.id)}` are in different files"
            fix = f"Move the clue to {deck.span.source.name}, or the deck to {clue.span.source.name}."
            yield Finding("wrong-deck", message, clue.deck.span, fix)


def _check_names_of_deck_clues(game: Game) -> Iterator[Finding]:
    for owner in (*game.chapters, *game.owners):
        about = owner if isinstance(owner, Card) else None
        for each in references_in(owner.mentions):
            clue = game.card_named(each)
            if clue is None:
                continue
            if clue.deck and each.use in (Use.DRAW, Use.GAIN):
                message = f"{capital(str(clue))} is in the deck `{brief(clue.deck.value)}`, so it can only be dealt"
                fix = f"Use `deal: {clue.deck.value}`, or take the clue out of the deck."
                yield Finding("wrong-deck", message, each.name.span, fix, about)
            elif not clue.deck and each.use in (Use.SHUFFLE_IN, Use.SET_ASIDE):
                message = f"{capital(str(clue))} belongs to no deck"
                yield Finding("wrong-deck", message, each.name.span, "Give the clue a `deck`.", about)


def _check_heroes(game: Game) -> Iterator[Finding]:
    if game.misread:
        return
    if not game.heroes:
        for owner in game.owners:
            for part in owner.parts:
                if Feature.HEROES in part.features():
                    about = owner if isinstance(owner, Card) else None
                    yield Finding("unknown-name", "This step needs heroes", part.span, _NEEDS_HEROES, about)
    for counter in game.counters.values():
        cap = game.counters.get(counter.cap.value) if counter.cap else None
        if counter.is_each and not game.heroes:
            yield Finding("schema", "`each` gives every hero a value, and there are none", counter.span, _NEEDS_HEROES)
        elif counter.cap and cap and cap.is_each and not counter.is_each:
            message = f"`{brief(counter.name)}` is shared, but every hero has their own `{brief(cap.name)}`"
            yield Finding("schema", message, counter.cap.span, "Give both `each: true`, or neither.")
    for hero in game.heroes.values():
        for name, value in hero.start:
            if (own := game.counters.get(name.value)) is None:
                continue
            if not own.is_each:
                message = f"`{brief(own.name)}` is shared, so it can't start differently for one hero"
                yield Finding("schema", message, name.span, "Give the counter `each: true`.")
            elif not own.min <= value <= own.max:
                message = f"{brief(hero.name)}'s `{brief(own.name)}` is {value}, outside {own.min} to {own.max}"
                yield Finding("schema", message, name.span, "Start it within that range.")
