"""The page that playtesters play in: the saved core, and the words to show at each place."""

import base64
import mimetypes
from typing import Any

from authoring.base.spans import Written
from authoring.engine.as_json import program_as_json
from authoring.engine.play import SILENT_STEPS
from authoring.engine.program import Edge, Location, Program
from authoring.language.findings import FaultsError
from authoring.language.game import Card, Game
from authoring.language.numbers import Numbers
from authoring.language.reading.files import read_asset
from authoring.language.steps import Challenge, May, Option, Say
from authoring.language.wording.icons import ICONS, icon_for
from authoring.language.wording.instructions import Instructions
from authoring.language.wording.phrases import flat
from authoring.render.print.theme import chapter_colour
from authoring.render.web.page import page, veiled


def playable_page(program: Program, numbers: Numbers, is_live: bool = False) -> bytes:
    game = program.game
    words = Instructions(game, numbers)
    arts = {art.value: art for art in game.art_files}
    psychic = game.rules.psychic
    data = {
        "title": game.title,
        "core": program_as_json(program, lambda node: _about_node(node, words), lambda edge: _about_edge(edge, words)),
        "silentSteps": SILENT_STEPS,
        "cards": {card.key: _card(card, words) for card in game.everything},
        "chapters": [
            {"title": each.title, "goal": words.line(each.goal), "colour": chapter_colour(game, each.number)}
            for each in game.chapters
        ],
        "opening": {"art": game.opening_art and game.opening_art.value, "text": words.prose(game.opening_text)},
        "art": {name: _data_url(game, art) for name, art in arts.items()},
        "icons": {path.stem: path.read_text(encoding="utf-8") for path in sorted(ICONS.glob("*.svg"))},
        "phrases": {key: words.phrase.plain(key) for key in words.phrase.texts if not key.startswith("rules-")},
        "die": game.rules.die,
        "danger": {"name": game.rules.danger.name, "track": game.rules.danger.track},
        "psychic": {"name": psychic.name, "levels": list(map(psychic.level, range(psychic.min, psychic.max + 1)))},
        "counters": [(name, counter.label) for name, counter in game.counters.items()],
    }
    return page("play", game.title, game.language, veiled(data), ["machine.js", "play.js"], is_live)


def _data_url(game: Game, art: Written) -> str | None:
    """A picture that is missing is left out here, and reported by printing."""
    kind = mimetypes.guess_type(art.value)[0] or ("image/webp" if art.value.lower().endswith(".webp") else "")
    try:
        data = read_asset(game.folder, art) if kind.startswith("image/") else b""
    except FaultsError:
        return None
    return f"data:{kind};base64,{base64.b64encode(data).decode()}" if data else None


def _card(card: Card, words: Instructions) -> dict[str, Any]:
    shown: dict[str, Any] = {"id": card.id, "number": words.numbers.of(card), "kind": card.kind, "title": card.name}
    if card.booster:
        kind = card.booster.kind
        shown["booster"] = {"icon": icon_for(kind), "label": f"{words.phrase.type_name(kind)} {card.booster.bonus:+}"}
    return shown | {
        "text": words.prose(card.text),
        "art": card.art and card.art.value,
        "use": card.use is not None and flat(words.use(card)),
    }


def _about_node(node: Location, words: Instructions) -> dict[str, Any]:
    about: dict[str, Any] = {"card": node.card.id} if node.card and node.role != "step" else {}
    if node.role in ("card", "clue") and node.owner:
        about["shows"] = node.owner.key
    elif node.waits and isinstance(node.part, May):
        about["asks"] = {"label": words.phrase.plain("may"), "text": words.line(node.part.text)}
    elif node.waits and isinstance(node.part, Challenge):
        label, icon = flat(node.part.name(words)), icon_for(node.part.kind)
        about["asks"] = {
            "label": label,
            "icon": icon,
            "text": words.line(node.part.text),
            "note": flat(node.part.bonus_sentence(words)),
        }
    return about


def _about_edge(edge: Edge, words: Instructions) -> dict[str, Any]:
    origin = edge.origin
    if isinstance(origin, Option):
        return {
            "text": words.line(origin.text),
            "aside": words.option_aside(origin),
            "isReturn": origin.kind == "return",
        }
    if isinstance(origin, Say):
        return {"say": words.prose(origin.text), "isRule": origin.is_rule}
    if isinstance(origin, Card):
        banner = words.finish(origin)
        return {"finish": {"icon": banner["icon"]} | {key: flat(banner[key]) for key in ("label", "name", "text")}}
    return {}
