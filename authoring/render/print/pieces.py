"""Each card to print, as the data from which a template draws its two faces."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from authoring.base.records import digest
from authoring.base.spans import Span
from authoring.language.entries import Entry
from authoring.language.game import Card, Chapter, Game
from authoring.language.numbers import Numbers
from authoring.language.pieces import Deck, Hero
from authoring.language.rulebook.record_sheet import RecordSheet
from authoring.language.rulebook.sections import deck_setup, explained
from authoring.language.scripts import Routine
from authoring.language.text import Run, merged
from authoring.language.wording.blocks import Rich, outline
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.items import panels
from authoring.language.wording.kinds import kind_icon
from authoring.render.print.arrivals import Arrivals
from authoring.render.print.assets import Assets
from authoring.render.print.hyphenation import breakable
from authoring.render.print.options import Size, book_picture, card_size
from authoring.render.print.secret_cards import entry_view, printed_entries
from authoring.render.print.theme_data import chapter_colour, deck_colour, entry_colour

_DECKS = ("story", "heroes", "reference", "clues", "secrets", "hints")
_WORDS_IN_A_CHUNK = 24
# What the end of a line with the gap after it costs, in characters, and a box round a step.
_LINE_END, _BOX = 35, 60
_PORTRAIT_SHARE = 0.3
# No card holds a routine whose blocks take this many characters, and measuring it would be slow.
_HOPELESS_ROUTINE = 12_000
SENTENCE_END = re.compile(r"[.!?…。！？؟।][\"'”’“‘»«)」]*\s*$")
_CHUNK_WORD = re.compile(r"[^\s。！？]*[\s。！？]+|\S+")


@dataclass(eq=False)
class Piece:
    """One card to print, of the `series` `card`, `clue`, `cover`, `reference`, `hero`, `secret` or `hint`.

    Its `data` is the card view. `letters` follow the number on a story's further cards. Print records hold the
    `digest`, so the order of the data's keys must stay as it is.
    """

    key: str
    series: str
    number: str
    chapter: int
    size: Size
    data: dict[str, Any]
    span: Span
    card: Card | None = None
    letters: str = ""
    dealt_from: Deck | None = None
    entry: Entry | None = None

    @property
    def deck(self) -> str:
        if self.entry:
            return f"{self.series}s"
        return {"clue": "clues", "reference": "reference", "hero": "heroes"}.get(self.series, "story")

    @property
    def copies(self) -> int:
        return self.card.copies if self.card else 1

    @property
    def pile(self) -> tuple[int, int, bool, str]:
        """The same for cards that lie together, and in the order that those are printed."""
        is_shared = self.card is not None and self.card.is_shared
        return _DECKS.index(self.deck), self.chapter, is_shared, self.dealt_from.id if self.dealt_from else ""

    @property
    def may_continue(self) -> bool:
        """Further cards would be shuffled away from the first."""
        return self.card is not None and self.dealt_from is None

    @property
    def is_one_faced(self) -> bool:
        return "one_face" in self.data

    @property
    def view(self) -> dict[str, Any]:
        """Its data, and for a story card about how many characters' room it takes, and whether it `ends` play."""
        if self.series != "card":
            return self.data
        story = sum(_LINE_END * starts + _length(runs) for starts, runs in self.data["story"])
        blocks = self.data["steps"] + self.data["ways"]
        lines = sum(_LINE_END + _length(words) for _, words, _ in outline(blocks))
        boxes = sum(_BOX for block in blocks if block["type"] not in ("text", "say", "routine", "options"))
        ends = any(block["type"] == "banner" for block in blocks)
        return self.data | {"length": story + lines + boxes, "ends": ends}

    @cached_property
    def as_json(self) -> str:
        return json.dumps(self.data)

    @cached_property
    def digest(self) -> str:
        return digest(self.as_json.encode())[:20]

    def __str__(self) -> str:
        if self.entry:
            return f"{self.series} {self.number} of {self.entry.owner}"
        if self.series == "hero":
            return f"the card of {self.key.replace(':', ' ')}"
        return str(self.card) if self.card else f"the cover of chapter {self.chapter}"


def _length(runs: Rich) -> int:
    return sum(len(run.text) for run in runs)


def in_print_order(pieces: list[Piece]) -> list[Piece]:
    """The parts of a long story share a number, and keep their order."""
    return sorted(pieces, key=lambda piece: (piece.pile, len(piece.number), piece.number))


def with_copies(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces for _ in range(piece.copies)]


class PieceMaker:
    """Words a game's cards for printing, and copies their pictures."""

    def __init__(
        self, game: Game, numbers: Numbers, assets: Assets, in_book: bool = False, reflows: bool = False
    ) -> None:
        """Text that `reflows` is broken into lines by its reader, and gets no hyphens from us."""
        self.game, self.numbers, self.assets, self.reflows = game, numbers, assets, reflows
        self.words = Instructions(game, numbers, in_book)
        self.arrivals = Arrivals(self.words)
        self.phrase = self.words.phrase

    def cover(self, chapter: Chapter) -> Piece:
        data = {
            "game": self.game.title,
            "title": chapter.title if chapter.title != self.phrase.plain("chapter", number=chapter.number) else "",
            "label": self.phrase("your-goal"),
            "text": self.words.line(chapter.goal),
            "start": self.phrase("start-at", card=self.words.reference("card", chapter.start_id)),
            "note": self.phrase("cover-note"),
        }
        if self.game.look.author:
            data["author"] = self.game.look.author.value
        if setup := deck_setup(self.words, chapter.decks):
            data |= {"setup": setup, "footer": self.phrase("turn-over")}
        span = chapter.goal.span if chapter.goal else chapter.span
        return self._piece(f"cover:{chapter.number}", "cover", "", chapter.number, data, span)

    def card(self, card: Card) -> Piece:
        width, height = card_size(self.game, card.series)
        is_mostly_art = card.kind == "premonition" or not card.text
        share = 0.62 if is_mostly_art else 0.3
        fills = any(card.art and card.art.value == each.value for each in self.game.look.full_bleed)
        room = (width, height) if fills else (width - 6, height * share)
        if self.words.in_book:
            room, fills = book_picture(self.game, 48), False
        self.words.here = card
        arrival = self.arrivals.at(card)
        # Guards are part of the story, so that they come first wherever a story is set, by any theme.
        story = [(True, guard) for guard in arrival.guards]
        story += [chunk for paragraph in self.words.prose(card.text) for chunk in _chunks(paragraph)]
        data: dict[str, Any] = {
            "title": card.name,
            "art": self.assets.picture(card.art, room, card, fills),
            "art_share": share,
            "story": story,
            "steps": arrival.before + self.words.blocks(card.steps),
            "ways": self.words.ways_out(card) + arrival.after,
        }
        if arrival.guards:
            data["guards"] = len(arrival.guards)
        if fills and data["art"]:
            data["full_bleed"] = True
        if card.series == "clue":
            data |= self._tags(card) | self._clue(card)
        elif self.game.look.is_one_faced:
            data |= {"footer": [], "one_face": True}
        else:
            data["footer"] = self.phrase("turn-over")
        piece = self._piece(card.key, card.series, self.numbers.of(card), card.chapter, data, card.span, card)
        if card.is_shared:
            piece.data["mark"] = self.phrase("shared-clues")
        if deck := self.game.deck_of(card):
            piece.dealt_from = deck
            piece.data |= {"colour": deck_colour(self.game, deck), "deck": self._back(deck, piece.data["mark"])}
        return piece

    def _back(self, deck: Deck, mark: Rich) -> dict[str, Any]:
        """What all of a deck's cards have on their backs."""
        back: dict[str, Any] = {"key": deck.key, "name": deck.name, "label": None, "note": []}
        names_chapter = deck.chapter > 0 and len(self.game.chapters) > 1
        # A back has room for a label or a note.
        if deck.reshuffles:
            note = self.phrase("deck-reshuffles")
            back["note"] = self.phrase.labelled(mark, note) if names_chapter else note
        elif names_chapter:
            back["label"] = mark
        return back

    def heroes(self) -> list[Piece]:
        if not self.game.heroes:
            return []
        sheet = RecordSheet(self.words)
        return [self._hero(hero, number, sheet) for number, hero in enumerate(self.game.heroes.values(), 1)]

    def _hero(self, hero: Hero, number: int, sheet: RecordSheet) -> Piece:
        width, height = card_size(self.game, "hero")
        own = sheet.of_hero(hero)
        fits = len(json.dumps(sheet.hero_notes)) < _HOPELESS_ROUTINE
        pointer = self.phrase("hero-notes-elsewhere")
        data: dict[str, Any] = {
            "title": hero.name,
            "art": self.assets.picture(hero.art, (width - 6, height * _PORTRAIT_SHARE)),
            "art_share": _PORTRAIT_SHARE,
            "text": self.words.prose(hero.text),
            "counters": own["counters"],
            "start-word": self.phrase("start"),
            "flags": own["flags"],
            "steps": sheet.hero_notes if fits else [{"type": "say", "text": pointer}],
            "notes": [],
            "note": [],
            "more": self.phrase("reference-more"),
            "too-long": pointer,
        }
        piece = self._piece(hero.key, "hero", str(number), 0, data, hero.span)
        # A theme knows only the series that the card view had when it was written.
        piece.data |= {"series": "reference", "mark": self.phrase("hero")}
        return piece

    def entries(self) -> list[Piece]:
        """The secrets and hints, unless they are printed as pages."""
        if self.words.in_book or self.game.look.secrets == "booklet":
            return []
        return [self._entry(entry, number) for entry, number in printed_entries(self.words).items()]

    def _entry(self, entry: Entry, number: str) -> Piece:
        """Its back is like that of all others, whichever chapter it is printed with."""
        series, chapter = entry.series, max(entry.owner.chapter, 1)
        piece = self._piece(f"{series}:{number}", "clue", number, chapter, entry_view(self.words, entry), entry.span)
        piece.series, piece.entry = series, entry
        piece.data |= {"mark": self.phrase(f"{series}-back"), "colour": entry_colour(self.game, series)}
        return piece

    def reference(self, routine: Routine, number: int) -> Piece:
        about = explained(self.words, routine)
        fits = len(json.dumps(about["steps"])) < _HOPELESS_ROUTINE
        data: dict[str, Any] = {"title": routine.name, "notes": about["notes"], "steps": about["steps"] if fits else []}
        data |= {key: self.phrase(f"reference-{key}") for key in ("note", "more", "too-long")}
        piece = self._piece(about["key"], "reference", str(number), 1, data, routine.span)
        piece.data["mark"] = self.phrase("reference")
        return piece

    def _tags(self, clue: Card) -> dict[str, Any]:
        tags = list(dict.fromkeys(each.value for each in clue.tags if each.value != "item"))
        limits = {tag.value: most for tag, most in self.game.rules.carry}
        fields: dict[str, Any] = {}
        for tag in tags:
            name = self.phrase.tag_name(tag)
            if tag in limits:
                name = self.phrase.plain("tag-limit", tag=name, n=limits[tag])
            fields.setdefault("tags", []).append(name)
        icons = [tag if tag in self.game.look.icons else None for tag in tags]
        if remarks := self._remarks(clue):
            fields["tags"] = fields.get("tags", []) + remarks
        if any(icons):
            fields["tag_icons"] = icons + [None] * len(remarks)
        return fields

    def _remarks(self, clue: Card) -> list[str]:
        """They stand with its tags. A book's clue has no back to say where it belongs."""
        deck, in_book = self.game.deck_of(clue), self.words.in_book
        remarks = []
        if deck and in_book:
            remarks.append(deck.name)
        if clue.starts_aside and not in_book:
            remarks.append(self.phrase.plain("starts-aside"))
        if clue.copies > 1 and not deck:
            remarks.append(self.phrase.plain("copies", n=clue.copies))
        if clue.is_shared and in_book and not deck and len(self.game.chapters) > 1:
            remarks.append(self.phrase.plain("shared-clues"))
        return remarks

    def _clue(self, clue: Card) -> dict[str, Any]:
        footer = "keep" if clue.is_kept else "discard-story"
        if clue.is_in_kit:
            footer = "keep-kit"
        elif clue.deck and not clue.is_kept:
            footer = "discard-dealt"
        fields: dict[str, Any] = {
            "kind": clue.kind,
            "label": self.phrase(clue.kind),
            "clue_word": self.phrase("clue-word"),
            "powers": panels(self.words, clue),
            "footer": self.phrase(footer),
        }
        if own := self.game.own_kind(clue):
            fields |= {"label": [Run(own.label.value)], "icon": kind_icon(self.game, clue)}
        elif (deck := self.game.deck_of(clue)) and not clue.is_kept and not self.words.in_book:
            fields |= {"label": [Run(deck.name)], "icon": "deck"}
        return fields | {"copies": clue.copies} if clue.copies > 1 else fields

    def _piece(
        self,
        key: str,
        series: str,
        number: str,
        chapter: int,
        data: dict[str, Any],
        span: Span,
        card: Card | None = None,
    ) -> Piece:
        size = card_size(self.game, series)
        mark = self.phrase("chapter", number=chapter) if chapter else self.phrase("starter-kit")
        shared = {
            "key": key,
            "series": series,
            "number": number,
            "size": size,
            "colour": chapter_colour(self.game, chapter),
        }
        if not self.reflows:
            data = breakable(data, size[0], self.game.language)
        return Piece(key, series, number, chapter, size, data | shared | {"mark": mark}, span, card)


def _chunks(paragraph: Rich) -> list[tuple[bool, Rich]]:
    """The paragraph in sentences, each with whether it is the first: a story goes on overleaf only between these."""
    chunks: list[Rich] = [[]]
    count = 0
    for run in paragraph:
        text = ""
        for word in _CHUNK_WORD.findall(run.text):
            text, count = text + word, count + 1
            # Most words are plain letters, which is quicker to see than that they end no sentence.
            ends_sentence = not word.rstrip().isalpha() and SENTENCE_END.search(word)
            is_whole_word = word[-1].isspace() or word[-1] in "。！？"
            if is_whole_word and (ends_sentence or count >= _WORDS_IN_A_CHUNK):
                chunks[-1].append(run._replace(text=text))
                chunks.append([])
                text, count = "", 0
        if text:
            chunks[-1].append(run._replace(text=text))
    return [(index == 0, merged(chunk)) for index, chunk in enumerate(chunks) if chunk]
