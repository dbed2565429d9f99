"""Which card or other named thing of the old version is which of the new, through renaming and renumbering."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from authoring.edit.meaning import goes_by_id
from authoring.language.game import Card, Game
from authoring.language.index import Name
from authoring.language.mentions import Namespace
from authoring.language.numbers import Numbers
from authoring.language.pieces import Deck, Hero
from authoring.language.text import plain

T = TypeVar("T")
_TELLING_LENGTH = 30


class Counterparts:
    """`cards` goes from old to new, and `names` has every old name that is another now."""

    def __init__(self, old: Game, new: Game) -> None:
        self.cards = _cards(old, new)
        self.names = {Name(card.series, card.id): now.id for card, now in self.cards.items() if card.id != now.id}
        # A card that has gone mustn't pass for the one that now has its id.
        taken = {now.key for now in self.cards.values()}
        gone = (card for card in old.cards_and_clues if card not in self.cards and card.key in taken)
        self.names |= {Name(card.series, card.id): f"former-{card.id}" for card in gone}
        self._add("counter", _counters(old), _counters(new))
        self._add("counter", _labels(old), _labels(new))
        self._add("routine", _routines(old), _routines(new))
        old_tags = {tag: frozenset(self.now("clue", clue.id) for clue in clues) for tag, clues in old.tags.items()}
        new_tags = {tag: frozenset(clue.id for clue in clues) for tag, clues in new.tags.items()}
        self._add("tag", old_tags, new_tags)
        for signature in (_hero_in_full, _own_name):
            self._add("hero", *({id: signature(each) for id, each in game.heroes.items()} for game in (old, new)))
        old_decks = {
            id: frozenset(self.now("clue", clue.id) for clue in old.clues_of(deck)) for id, deck in old.decks.items()
        }
        new_decks = {id: frozenset(clue.id for clue in new.clues_of(deck)) for id, deck in new.decks.items()}
        self._add("deck", old_decks, new_decks)
        self._add("deck", *({id: _own_name(each) for id, each in game.decks.items()} for game in (old, new)))

    def now(self, namespace: Namespace, id: str) -> str:
        return self.names.get(Name(namespace, id), id)

    def _add(self, namespace: Namespace, old: Mapping[str, Hashable], new: Mapping[str, Hashable]) -> None:
        """Takes a name that has gone for one that has come, if they alone have the same signature."""
        now = {self.now(namespace, name) for name in old}
        gone = [name for name in old if self.now(namespace, name) not in new]
        come = [name for name in new if name not in now]
        pairs = _alike(gone, come, old.__getitem__, new.__getitem__)
        self.names |= {Name(namespace, name): now for name, now in pairs.items()}


def _counters(game: Game) -> dict[str, Hashable]:
    return {
        name: (each.min, each.max, each.start, each.label if each.label != name else None)
        for name, each in game.counters.items()
    }


def _own_name(piece: Hero | Deck) -> str | None:
    return None if goes_by_id(piece) else piece.name


def _hero_in_full(hero: Hero) -> Hashable:
    text = plain(hero.text.value, lambda *_: "#") if hero.text else ""
    return _own_name(hero), text, *(value for _, value in hero.start)


def _labels(game: Game) -> dict[str, Hashable]:
    return {name: each.label for name, each in game.counters.items()}


def _routines(game: Game) -> dict[str, Hashable]:
    return {id: (each.name if each.name != id else None, *each.takes) for id, each in game.routines.items()}


def _cards(old: Game, new: Game) -> dict[Card, Card]:
    """Pairs cards by one signature after another, the surest first."""
    before, after = Numbers(old), Numbers(new)

    def story(card: Card) -> tuple[str, str, str]:
        return card.series, card.name, plain(card.text.value, lambda *_: "#") if card.text else ""

    def telling_story(card: Card) -> Hashable:
        """Two cards that say `You die.` may be strangers."""
        series, name, text = story(card)
        return (series, name, text) if len(name + text) >= _TELLING_LENGTH else None

    def printed(numbers: Numbers) -> Callable[[Card], Hashable]:
        return lambda card: (numbers.of(card), story(card))

    def titled(card: Card) -> Hashable:
        return (card.series, card.chapter, card.name) if card.name else None

    def both(signature: Callable[[Card], Hashable]) -> tuple[Callable[[Card], Hashable], ...]:
        return signature, signature

    pairs: dict[Card, Card] = {}
    for old_signature, new_signature in (
        both(lambda card: (card.key, story(card))),
        both(telling_story),
        both(lambda card: (card.key, card.name)),
        (printed(before), printed(after)),
        both(titled),
        both(lambda card: card.key),
    ):
        matched = set(pairs.values())
        gone = [card for card in old.cards_and_clues if card not in pairs]
        pairs |= _alike(
            gone, [card for card in new.cards_and_clues if card not in matched], old_signature, new_signature
        )
    return pairs


def _alike(
    old: Iterable[T], new: Iterable[T], old_signature: Callable[[T], Hashable], new_signature: Callable[[T], Hashable]
) -> dict[T, T]:
    """Pairs those whose signature is the same, and is no other's."""
    groups: dict[Hashable, tuple[list[T], list[T]]] = {}
    for side, (items, signature) in enumerate(((old, old_signature), (new, new_signature))):
        for item in items:
            groups.setdefault(signature(item), ([], []))[side].append(item)
    groups.pop(None, None)
    return {olds[0]: news[0] for olds, news in groups.values() if len(olds) == len(news) == 1}
