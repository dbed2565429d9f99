"""The page that playtesters play in: the program, with the views to show at each place in it."""

import base64
import mimetypes
import os
from dataclasses import fields, is_dataclass
from typing import Any

from authoring.base.records import digest
from authoring.base.spans import Written
from authoring.engine.as_json import Json, guard_as_json, program_as_json
from authoring.engine.feedback import FEEDBACK_FORMAT, FEEDBACK_KIND, mark_of
from authoring.engine.play import SILENT_STEPS
from authoring.engine.program import Edge, Program
from authoring.language.findings import FaultsError
from authoring.language.game import Game
from authoring.language.moves import Move
from authoring.language.numbers import Numbers
from authoring.language.reading.files import read_asset
from authoring.language.text import Run
from authoring.language.wording.icons import ICONS
from authoring.render.presenter.presenter import Presenter
from authoring.render.presenter.rules import topics
from authoring.render.presenter.showing import STEPS_FORESEEN
from authoring.render.presenter.views import View
from authoring.render.print.svg_art import read_drawing
from authoring.render.print.theme import chapter_colour
from authoring.render.web.page import page, veiled
from authoring.render.web.theming import is_dark, theme_css

_OTHER_PHRASES = ("card", "labelled", "returns", "rules", "your-goal")
_GUARDS = ("guard", "is_withheld")


def playable_page(program: Program, numbers: Numbers, is_live: bool = False, original: Game | None = None) -> bytes:
    """`original` is the game of which the program's is a translation."""
    game, presenter = program.game, Presenter(program, numbers)
    views: dict[View, int] = {}

    def number(view: View) -> int:
        return views.setdefault(view, len(views))

    def about_action(edge: Edge, move: Move | None) -> Json:
        passages = {"taking": presenter.on_taking(edge, move), "arriving": presenter.on_arriving(edge)}
        about: Json = {key: list(map(number, each)) for key, each in passages.items() if each}
        offer = presenter.offer(edge, move)
        return about | {"offer": number(offer)} if offer else about

    core = program_as_json(program, lambda location: {"prompt": number(presenter.prompt(location))}, about_action)
    data = {
        "title": game.title,
        "identity": _identity(original or game),
        "isLive": is_live,
        "core": core,
        "stepsForeseen": STEPS_FORESEEN,
        "headings": _saved(presenter.headings),
        "rules": _saved(tuple(topics(game, numbers))),
        "numbers": {id: numbers.of(card) for id, card in game.cards.items()},
        "silentSteps": SILENT_STEPS,
        "arriving": list(map(number, presenter.on_arriving(None))),
        "views": _saved(tuple(views)),
        "status": _saved(presenter.status),
        "changes": _saved(tuple(presenter.changes.values())),
        "notices": {name: _saved(line) for name, line in presenter.notices.items()},
        "colours": [chapter_colour(game, chapter.number) for chapter in game.chapters],
        "isPale": [not is_dark(chapter_colour(game, chapter.number)) for chapter in game.chapters],
        "ownIcons": {name: _data_url(game, file) for name, file in game.look.icons.items()},
        "opening": {"art": game.opening_art and game.opening_art.value, "paragraphs": _saved(presenter.opening)},
        "art": {name: _data_url(game, art) for name, art in {art.value: art for art in game.art_files}.items()},
        "icons": {path.stem: path.read_text(encoding="utf-8") for path in sorted(ICONS.glob("*.svg"))},
        "phrases": {
            key: presenter.phrase.plain(key)
            for key in presenter.phrase.texts
            if key.startswith("play-") or key in _OTHER_PHRASES
        },
    }
    scripts = ["machine.js", "approximation.js", "outlook.js", "views.js", "progress.js", "sheets.js", "play.js"]
    return page("play", game.title, game.language, veiled(data), scripts, is_live, theme_css(game), presenter.phrase)


def _identity(game: Game) -> Json:
    """What plays are kept by. Two games may share a title, so `home` tells them apart by their folders' names."""
    main = game.path.resolve()
    return {
        "title": game.title,
        "home": digest(os.fsencode(f"{main.parent.name}/{main.name}"))[:12],
        "version": digest("".join(source.text for source in game.sources).encode(errors="replace"))[:12],
        "marks": {id: mark_of(card) for id, card in game.cards.items()},
        "file": {"format": FEEDBACK_FORMAT, "kind": FEEDBACK_KIND},
    }


def _saved(value: Any) -> Any:
    """A view is its fields, and the name of its type under `view`."""
    if is_dataclass(value):
        parts = ((each.name, getattr(value, each.name)) for each in fields(value))
        return {"view": type(value).__name__} | {
            name: guard_as_json(part) if name in _GUARDS else _saved(part) for name, part in parts
        }
    if isinstance(value, Run):
        icon = [value.link.removeprefix("icon:")] if value.link.startswith("icon:") else []
        return [value.text, int(value.bold), int(value.italic), *icon]
    return list(map(_saved, value)) if isinstance(value, tuple) else value


def _data_url(game: Game, art: Written) -> str | None:
    """A picture that is missing is left out here, and reported by printing."""
    kind = mimetypes.guess_type(art.value)[0] or ("image/webp" if art.value.lower().endswith(".webp") else "")
    try:
        data = read_asset(game.folder, art) if kind.startswith("image/") else b""
        data = read_drawing(game.folder, art, data).data if kind == "image/svg+xml" else data
    except FaultsError:
        return None
    return f"data:{kind};base64,{base64.b64encode(data).decode()}" if data else None
