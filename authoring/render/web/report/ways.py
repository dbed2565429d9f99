"""The ways out of each card and clue, with the cards that going back may lead to."""

from collections import defaultdict
from typing import Any

from authoring.analysis.graph.links import Link, Links, dealt_from, script_label
from authoring.base.graph_order import reached
from authoring.base.spans import Written
from authoring.language.game import Card, Game
from authoring.language.text import as_read


class Ways:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.links: dict[Card, list[Link]] = defaultdict(list)
        self._sources: dict[str, list[Card]] = defaultdict(list)
        links = Links(game)
        for chapter in game.chapters:
            for card, link in links.in_chapter(chapter):
                self.links[card].append(link)
                if link.series and link.kind != "gain" and not link.is_carried:
                    self._sources[link.key].append(card)

    def out_of(self, card: Card) -> list[dict[str, Any]]:
        links = self.links[card]
        if card.death and not card.death.to:
            links = [*links, Link("death", Written("", card.death.span), back=True)]
        ways = [self._way(card, link) for link in links if self._is_shown(link)]
        # A clue has the same ways in each chapter that it is carried through or shared by.
        return list({repr(way): way for way in ways}.values()) if card.carried_parts or not card.chapter else ways

    def _is_shown(self, link: Link) -> bool:
        """A deal is one way, to its deck, and not one to each of the deck's clues."""
        deck = dealt_from(self.game, link)
        return deck is None or self.game.clues_of(deck)[0].key == link.key

    def _way(self, card: Card, link: Link) -> dict[str, Any]:
        way: dict[str, Any] = {
            "kind": link.kind,
            "to": (dealt_from(self.game, link) or link).key,
            "condition": link.condition,
            "outcome": link.outcome,
            "text": as_read(link.option.text) if link.option else None,
            "via": script_label(self.game, link.via) if link.via else None,
            "hidden": link.hidden,
            "carried": link.is_carried and link.kind != "combine" and link.option not in card.offer_parts,
            "offered": link.option in card.offer_parts,
            "guessed": link.is_guessed,
            "ending": link.to.value if link.kind == "end" else None,
        }
        way = {name: value for name, value in way.items() if value}
        if link.back:
            way["back"] = [each.key for each in self._back_from(card, link)]
        return way

    def _back_from(self, card: Card, link: Link) -> list[Card]:
        """The story cards that may have been left last. A clue's death goes to the one that is being read."""
        reading = self._being_read(card)
        if card.series == "clue" and link.kind == "death":
            return reading
        sources = (source for each in reading for source in self._sources[each.key])
        return list(dict.fromkeys(before for source in sources for before in self._being_read(source)))

    def _being_read(self, card: Card) -> list[Card]:
        """Itself, or for a clue the story cards that draw it, also through other clues."""
        found = reached([card], lambda each: self._sources[each.key] if each.series == "clue" else ())
        return [each for each in found if each.series == "card"]
