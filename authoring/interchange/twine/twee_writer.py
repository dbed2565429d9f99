"""Writes a game as Twee 3 for Harlowe: its text and its map, with the mechanics told in words."""

import json
import re
import uuid
from collections.abc import Iterator

from authoring.analysis.graph.graph import story_graph
from authoring.analysis.graph.links import script_key, script_label
from authoring.analysis.graph.triggers import ends_set_off
from authoring.base.ids import is_word_character
from authoring.base.words import brief, printable
from authoring.language.game import Card, Game
from authoring.language.mentions import Use
from authoring.language.numbers import Numbers
from authoring.language.parts import Option
from authoring.language.scripts import Routine, Script
from authoring.language.text import merged
from authoring.language.wording.blocks import Block, Rich, outline
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.items import panel_in_a_line, power_panel
from authoring.language.wording.phrases import flat
from authoring.render.maps.files import laid_out

LEFT_OUT = (
    "Twee holds the text and the map. Tracks, dice, counters, items and conditions are told in words, and every link "
    "is open. Art, the opening and print settings are left out."
)
_MARKUP = re.compile(r"[\[\]{}<>|*$_`\\^~&#]|\((?=[\w-]+:)|'(?=')|/(?=/)|^(?:[=:-]|\d+(?=\.))|\?(?=\w)")
_STYLE_SIGN = re.compile("^['/]|['/]$")
_SPECIAL_NAMES = ("StoryTitle", "StoryData", "StorySettings", "StoryIncludes")
_SPACING, _CHAPTER_GAP = 1.6, 300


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
        stems = {card.key: _passage_name(card) for card in game.everything}
        stems |= {script_key(script): _script_name(game, script) for script in game.scripts}
        for key, stem in stems.items():
            name, copies = stem, 1
            while name in taken:
                copies += 1
                name = f"{stem}, {copies}"
            taken.add(name)
            self.names[key] = name

    def text(self) -> str:
        game = self.game
        ifid = uuid.UUID(bytes=uuid.uuid5(uuid.NAMESPACE_OID, game.title).bytes, version=4)
        about = {
            "ifid": str(ifid).upper(),
            "format": "Harlowe",
            "format-version": "3.3.9",
            "start": self.names[f"card:{game.chapters[0].start_id}"],
        }
        passages = [
            ":: StoryTitle\n" + re.sub(r"^(?=\\*::)", r"\\", printable(brief(game.title, 200))),
            f":: StoryData\n{json.dumps(about, indent=2, ensure_ascii=False)}",
        ]
        positions = self._positions()

        def add(key: str, tags: list[str], body: Iterator[str]) -> None:
            place = json.dumps({"position": positions[key], "size": "100,100"}, separators=(",", ":"))
            passages.append(f":: {self.names[key]} [{' '.join(tags)}] {place}\n" + "\n\n".join(body))

        for card in game.everything:
            tags = [f"chapter-{card.chapter}" if card.chapter else "starter-kit", card.kind]
            tags += [tag for tag, has in (("goal", card.goal), ("ending", card.ending), ("death", card.death)) if has]
            add(card.key, tags, self._body(card))
        for script in game.scripts:
            kind = "routine" if isinstance(script, Routine) else "counter-end"
            add(script_key(script), [kind], self._script_body(script))
        return "\n\n\n".join(passages) + "\n"

    def _positions(self) -> dict[str, str]:
        aside = [item.key for item in self.game.starter_kit]
        aside += [script_key(script) for script in self.game.scripts]
        positions = {key: f"25,{25 + 125 * index}" for index, key in enumerate(aside)}
        left = 150.0
        for layout in list(laid_out(self.game, []).values())[1:]:
            for box, (x, y) in layout.centres.items():
                if box.shape != "stub":
                    positions.setdefault(box.key, f"{left + x * _SPACING:.0f},{y * _SPACING * 1.3:.0f}")
            left += layout.width * _SPACING + _CHAPTER_GAP
        return positions

    def _body(self, card: Card) -> Iterator[str]:
        yield from map(_styled, self.words.prose(card.text))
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
        yield from self._links(card, others)

    def _script_body(self, script: Script) -> Iterator[str]:
        blocks = self.words.routine_steps(script) if isinstance(script, Routine) else self.words.blocks(script.steps)
        yield "\n".join(self._lines(blocks))
        yield from self._links(script, [])

    def _links(self, owner: Card | Script, others: list[str]) -> Iterator[str]:
        """A number in an instruction may be a condition's, so links are made from what the steps really lead to."""
        game, last = self.game, len(self.game.chapters)
        keys = [f"{use.namespace}:{id.value}" for use in (Use.DRAW, Use.GAIN, Use.LEAD_TO) for id in owner.named(use)]
        scripts: list[Script] = [game.routines[id.value] for id in owner.named(Use.DO)]
        is_carried = not owner.chapter or (isinstance(owner, Card) and owner.carried_parts)
        for chapter in range(owner.chapter or 1, (last if is_carried else owner.chapter) + 1):
            scripts += (end for part in owner.parts for end in ends_set_off(game, part, chapter))
        keys += [*(script_key(script) for script in scripts), *others]
        options = {f"card:{option.to.value}" for option in owner.parts if isinstance(option, Option) and option.to}
        if links := [f"[[{self.names[key]}]]" for key in dict.fromkeys(keys) if key not in options]:
            yield "\n".join(links)

    def _lines(self, blocks: list[Block]) -> Iterator[str]:
        for depth, words, to in outline(blocks):
            line = f"[[{_literal(flat(words)) or '→'}->{self.names[to[0].link]}]]" if to else _styled(words)
            yield "… " * depth + line
