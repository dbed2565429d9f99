"""Writes a game as Twee 3 for Harlowe: its text and its map, with the mechanics told in words."""

import json
import re
import uuid
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from authoring.analysis.graph.graph import story_graph
from authoring.analysis.graph.links import script_key, script_label
from authoring.analysis.graph.triggers import ends_set_off
from authoring.base.ids import is_word_character
from authoring.base.words import brief, printable
from authoring.language.game import Card, Chapter, Game
from authoring.language.mentions import Use
from authoring.language.numbers import Numbers
from authoring.language.parts import Option
from authoring.language.pieces import Deck, Hero
from authoring.language.scripts import Routine, Script
from authoring.language.steps import If, May
from authoring.language.text import merged
from authoring.language.wording.blocks import Block, Rich, outline
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.items import panel_in_a_line, power_panel
from authoring.language.wording.phrases import flat
from authoring.render.maps.files import laid_out

_LEFT_OUT = (
    "Twee holds the text and the map. Tracks, dice, counters, items and conditions are told in words, and every link "
    "is open. Art, the opening and print settings are left out."
)
_MARKUP = re.compile(r"[\[\]{}<>|*$_`\\^~&#]|\((?=[\w-]+:)|'(?=')|/(?=/)|^(?:[=:-]|\d+(?=\.))|\?(?=\w)")
_STYLE_SIGN = re.compile("^['/]|['/]$")
_SPECIAL_NAMES = ("StoryTitle", "StoryData", "StorySettings", "StoryIncludes")
_SPACING, _CHAPTER_GAP = 1.6, 300


class _Passage(NamedTuple):
    """`stem` is its name unless another has that. Its `body` is worded only once all passages have their names."""

    stem: str
    tags: list[str]
    body: Iterable[str]


def twee_remarks(game: Game) -> list[str]:
    has_secrets = any(isinstance(part, Option | May | If) and part.is_secret for part in game.all_parts)
    return [_LEFT_OUT, "Secret steps are shown like any others."] if has_secrets else [_LEFT_OUT]


def _literal(text: str) -> str:
    """Words on one line, with whatever Harlowe or Twee would read in them as entities."""
    return _MARKUP.sub(_as_entities, printable(re.sub(r"[^\S\xa0\u202f]+", " ", text).strip()))


def _as_entities(found: re.Match[str]) -> str:
    return "".join(f"&#{ord(each)};" for each in found[0])


def _styled(runs: Rich) -> str:
    # Runs are joined first, since markup such as `(set:` could otherwise start in one and end in the next.
    runs = merged(run._replace(link="") for run in runs)
    pieces = []
    for run in runs:
        marks = ("''" if run.bold else "") + ("//" if run.italic else "")
        words = _literal(run.text)
        if marks or len(runs) > 1:
            words = _STYLE_SIGN.sub(_as_entities, words)
        if run.text[:1].isspace():
            pieces.append(" ")
        if words:
            pieces.append(f"{marks}{words}{marks[::-1]}")
        if words and run.text[-1].isspace():
            pieces.append(" ")
    return "".join(pieces).replace("''''", "").strip()


def _passage_name(card: Card) -> str:
    """Harlowe runs a link's target as markup, so `_word`, `?word`, `''` and `---` can't be in it."""
    id = re.sub(r"[_-]+", "-", card.id).strip("-") or "Card"
    title = brief(card.name, 40).replace("_", " ") if card.name.lower() != str(card) else ""
    return _tidy(f"{'Clue' if card.series == 'clue' else ''} {id}", title)


def _script_name(game: Game, script: Script) -> str:
    kind = "Routine"
    if not isinstance(script, Routine):
        kind = f"Chapter {script.chapter}," if script.chapter else "With"
    return _tidy(kind, brief(script_label(game, script), 40).replace("_", " ").replace(" at -", " at minus "))


def _piece_name(kind: str, piece: Hero | Deck) -> str:
    return _tidy(kind, brief(piece.name, 40).replace("_", " "))


def _tags(card: Card) -> list[str]:
    home = "shared" if card.is_shared else "starter-kit"
    tags = [f"chapter-{card.chapter}" if card.chapter else home, card.kind]
    return tags + [tag for tag, has in (("goal", card.goal), ("ending", card.ending), ("death", card.death)) if has]


def _key(owner: Card | Script) -> str:
    return owner.key if isinstance(owner, Card) else script_key(owner)


def _tidy(head: str, title: str) -> str:
    title = "".join(each for each in title if is_word_character(each) or each in " ,.'’!?")
    title = re.sub(r"(['-])\1+", r"\1", title).replace("?", "? ").rstrip("- ")
    return " ".join(f"{head} {title}".split())


class TweeWriter:
    def __init__(self, game: Game) -> None:
        self.game, self.words = game, Instructions(game, Numbers(game))
        self.words.shows_hidden = True
        self.names: dict[str, str] = {}
        taken = set(_SPECIAL_NAMES)
        self.graph = story_graph(game)
        self.passages = {
            card.key: _Passage(_passage_name(card), _tags(card), self._body(card)) for card in game.everything
        }
        for script in game.scripts:
            kind = "routine" if isinstance(script, Routine) else "counter-end"
            self.passages[script_key(script)] = _Passage(_script_name(game, script), [kind], self._script_body(script))
        self.passages |= dict(self._pieces())
        self.passages |= dict(self._solutions())
        for key, (stem, _, _) in self.passages.items():
            name, copies = stem, 1
            while name in taken:
                copies += 1
                name = f"{stem}, {copies}"
            taken.add(name)
            self.names[key] = name
        self.bodies = {key: "\n\n".join(passage.body) for key, passage in self.passages.items()}

    def text(self) -> str:
        game = self.game
        ifid = uuid.UUID(bytes=uuid.uuid5(uuid.NAMESPACE_OID, game.title).bytes, version=4)
        about = {
            "ifid": str(ifid).upper(),
            "format": "Harlowe",
            "format-version": "3.3.9",
            "start": self.names["party" if game.heroes else f"card:{game.chapters[0].start_id}"],
        }
        passages = [
            ":: StoryTitle\n" + re.sub(r"^(?=\\*::)", r"\\", printable(brief(game.title, 200))),
            f":: StoryData\n{json.dumps(about, indent=2, ensure_ascii=False)}",
        ]
        positions = self._positions()
        for key, (_, tags, _) in self.passages.items():
            place = json.dumps({"position": positions[key], "size": "100,100"}, separators=(",", ":"))
            passages.append(f":: {self.names[key]} [{' '.join(tags)}] {place}\n{self.bodies[key]}")
        return "\n\n\n".join(passages) + "\n"

    def _positions(self) -> dict[str, str]:
        """A chapter's cards and clues stand as on its map. All else stands in a column beside the maps."""
        positions: dict[str, str] = {}
        left = 150.0
        for layout in list(laid_out(self.game, []).values())[1:]:
            for box, (x, y) in layout.centres.items():
                if box.shape != "stub":
                    positions.setdefault(box.key, f"{left + x * _SPACING:.0f},{y * _SPACING * 1.3:.0f}")
            left += layout.width * _SPACING + _CHAPTER_GAP
        mapped = {card.key for chapter in self.game.chapters for card in chapter.everything if card.key in positions}
        aside = [key for key in self.passages if key not in mapped]
        return positions | {key: f"25,{25 + 125 * index}" for index, key in enumerate(aside)}

    def _pieces(self) -> Iterator[tuple[str, _Passage]]:
        game = self.game
        if game.heroes:
            yield "party", _Passage("Heroes", ["party"], self._party())
        for hero in game.heroes.values():
            yield hero.key, _Passage(_piece_name("Hero", hero), ["hero"], self._hero(hero))
        for deck in game.decks.values():
            yield deck.key, _Passage(_piece_name("Deck", deck), ["deck"], self._deck(deck))
        for chapter in game.chapters:
            number = chapter.number
            if offering := game.offering_in(number):
                links = (self._link(clue.key) for clue in offering)
                yield f"offers:{number}", _Passage(f"Offers in chapter {number}", ["offers"], links)
            if chapter.combinations:
                name = f"Combinations in chapter {number}"
                yield f"combinations:{number}", _Passage(name, ["combinations"], self._combinations(chapter))
        if game.wins:
            yield "wins", _Passage("Winning endings", ["wins"], [_literal(win.value) for win in game.wins])

    def _solutions(self) -> Iterator[tuple[str, _Passage]]:
        """Hints and answers stand apart, so that a reader can try the puzzle first."""
        for owner in self.game.owners:
            key = _key(owner)
            stem = self.passages[key].stem
            if isinstance(owner, Card) and owner.hints:
                hints = [_styled(runs) for hint in owner.hints for runs in self.words.prose(hint)]
                yield f"hints:{key}", _Passage(f"Hints for {stem}", ["hints"], hints)
            if options := [part for part in owner.parts if isinstance(part, Option) and part.answers]:
                yield f"answers:{key}", _Passage(f"Answers for {stem}", ["answers"], map(self._answers, options))

    def _answers(self, option: Option) -> str:
        answers = " / ".join(answer.value for answer in option.answers)
        return _literal(f"{flat(self.words.line(option.text))} · {answers}")

    def _link(self, key: str) -> str:
        return f"[[{self.names[key]}]]"

    def _party(self) -> Iterator[str]:
        game, phrase, sizes = self.game, self.words.phrase, self.game.party_sizes
        if len(sizes) > 1:
            yield _styled(phrase("rules-party-range", min=sizes[0], max=sizes[-1]))
        elif sizes[0] < len(game.heroes):
            yield _styled(phrase("rules-party", n=sizes[0]))
        else:
            yield _styled(phrase("rules-party-all"))
        yield "\n".join(f"{number} · {self._link(hero.key)}" for number, hero in enumerate(game.heroes.values(), 1))
        yield _styled(phrase("rules-heroes"))
        yield self._link(f"card:{game.chapters[0].start_id}")

    def _hero(self, hero: Hero) -> Iterator[str]:
        yield _literal(hero.name)
        yield from map(_styled, self.words.prose(hero.text))
        for name, counter in self.game.counters.items():
            start = hero.start_of(name, counter.start)
            if counter.is_each and (start or not counter.is_flag):
                yield _literal(f"{counter.label} · {start}")

    def _deck(self, deck: Deck) -> Iterator[str]:
        yield _literal(deck.name)
        if deck.reshuffles:
            yield _styled(self.words.phrase("deck-reshuffles"))
        yield "\n".join(" · ".join([self._link(clue.key), *self._stock(clue)]) for clue in self.game.clues_of(deck))

    def _stock(self, clue: Card) -> Iterator[str]:
        if clue.copies > 1:
            yield _styled(self.words.phrase("copies", n=clue.copies))
        if clue.starts_aside:
            yield _styled(self.words.phrase("starts-aside"))

    def _combinations(self, chapter: Chapter) -> Iterator[str]:
        words = self.words
        for combination in chapter.combinations:
            first, second, made = (self._link(f"clue:{id.value}") for id in (*combination.of, combination.makes))
            discards = [words.phrase("discard-held", clue=words.reference("clue", id)) for id in combination.used_up]
            cost = words.joined(discards) if discards else words.phrase("combined-keep-both")
            yield f"{first} + {second} → {made} · {_styled(words.sentence(cost))}"

    def _body(self, card: Card) -> Iterator[str]:
        yield from map(_styled, self.words.prose(card.text))
        yield from self._stock(card)
        if card.booster:
            phrase = self.words.phrase
            label = phrase.plain("booster", type=phrase.type_name(card.booster.kind))
            yield _literal(f"{label} {card.booster.bonus:+}")
        if card.use is not None:
            yield _styled(self.words.use(card))
        if card.power:
            yield _styled(panel_in_a_line(power_panel(self.words, card, card.power)))
        if lines := list(self._lines(self.words.blocks(card.steps) + self.words.ways_out(card))):
            yield "\n".join(lines)
        edges = self.graph.out_edges(card.key, data=True)
        others = [key for _, key, edge in edges if edge["back"] and edge["kind"] != "death"]
        if card.goal and card.chapter < len(self.game.chapters):
            others.append(f"card:{self.game.chapters[card.chapter].start_id}")
        if card.takes_offers:
            others += (key for key in (f"offers:{card.chapter}", f"combinations:{card.chapter}") if key in self.names)
        if card.ending and "wins" in self.names:
            others.append("wins")
        yield from self._links(card, others)

    def _script_body(self, script: Script) -> Iterator[str]:
        blocks = self.words.routine_steps(script) if isinstance(script, Routine) else self.words.blocks(script.steps)
        yield "\n".join(self._lines(blocks))
        yield from self._links(script, [])

    def _links(self, owner: Card | Script, others: list[str]) -> Iterator[str]:
        """A number in an instruction may be a condition's, so links are made from what the steps really lead to."""
        game, last = self.game, len(self.game.chapters)
        uses = (Use.DRAW, Use.GAIN, Use.DEAL, Use.LEAD_TO)
        keys = [f"{use.namespace}:{id.value}" for use in uses for id in owner.named(use)]
        scripts: list[Script] = [game.routines[id.value] for id in owner.named(Use.DO)]
        is_carried = not owner.chapter or (isinstance(owner, Card) and owner.carried_parts)
        for chapter in range(owner.chapter or 1, (last if is_carried else owner.chapter) + 1):
            scripts += (end for part in owner.parts for end in ends_set_off(game, part, chapter))
        keys += [*(script_key(script) for script in scripts), *others]
        keys += (key for key in (f"hints:{_key(owner)}", f"answers:{_key(owner)}") if key in self.names)
        options = {f"card:{option.to.value}" for option in owner.parts if isinstance(option, Option) and option.to}
        if links := [self._link(key) for key in dict.fromkeys(keys) if key not in options]:
            yield "\n".join(links)

    def _lines(self, blocks: list[Block]) -> Iterator[str]:
        for depth, words, to in outline(blocks):
            line = f"[[{_literal(flat(words)) or '→'}->{self.names[to[0].link]}]]" if to else _styled(words)
            yield "… " * depth + line
