"""The board, the rules and record sheets, and the calibration page."""

from itertools import accumulate, groupby
from typing import Any

from authoring.language.game import Game
from authoring.language.text import Run
from authoring.language.wording.icons import icon_for
from authoring.language.wording.phrases import Phrases
from authoring.render.print.options import PAPERS, PrintOptions, card_size
from authoring.render.print.pieces import PieceMaker
from authoring.render.print.theme import chapter_colour
from authoring.render.print.typeset import Job
from authoring.render.print.viewers import at_true_size

_SPACES_IN_A_COUNTER = 11
# The board has a column this high for counters, in rows of five spaces; a label takes about half a row.
_ROWS_FOR_COUNTERS = 6.5


def _counters(game: Game) -> list[dict[str, Any]]:
    """A counter with too many values for a track gets a box to write in."""
    return [
        {
            "label": each.label,
            "start": each.start,
            "min": each.min,
            "max": each.max,
            "has_track": each.max - each.min < _SPACES_IN_A_COUNTER,
        }
        for each in game.counters.values()
    ]


def _on_the_board(counters: list[dict[str, Any]]) -> int:
    """How many of the first counters the board has room for. The rest go on the record sheet."""
    rows = (0.7 + ((each["max"] - each["min"]) // 5 + 1 if each["has_track"] else 1) for each in counters)
    return sum(total <= _ROWS_FOR_COUNTERS for total in accumulate(rows))


def _shared(maker: PieceMaker, options: PrintOptions) -> dict[str, Any]:
    game, phrase = maker.game, maker.phrase
    return {
        "title": game.title,
        "paper": PAPERS[options.paper],
        "colour": chapter_colour(game, 1),
        "danger": game.rules.danger,
        "psychic": game.rules.psychic,
        "words": {key: phrase(key) for key in phrase.texts if "{" not in phrase.texts[key]},
        "types": [(icon_for(each), phrase.type_name(each)) for each in game.rules.challenge_types],
    }


def board_job(maker: PieceMaker, options: PrintOptions) -> Job:
    game, phrase, psychic = maker.game, maker.phrase, maker.game.rules.psychic
    levels = groupby(range(psychic.min, psychic.max + 1), psychic.level)
    width, height = PAPERS[options.paper][::-1]
    counters = _counters(game)
    data = _shared(maker, options) | {
        "levels": [{"label": phrase("level-number", n=level), "spaces": list(spaces)} for level, spaces in levels],
        "penalty": phrase("penalty", name=psychic.name, n=game.rules.danger.penalty),
        "counters": counters[: _on_the_board(counters)],
        "slot": card_size(game, "clue"),
        "art": maker.assets.picture(game.opening_art, (width - 30, height - 50)),
        "opening": maker.words.prose(game.opening_text),
        # The board lies on its side, so a long-edge flip would put its back upside down.
        "turn_back": options.target == "home" and options.layout == "duplex" and options.flip == "long",
    }
    job = Job("board", data, ["board.pdf"])
    return at_true_size(job, options.duplex_flip) if options.target == "home" else job


def rules_job(maker: PieceMaker, options: PrintOptions) -> Job:
    game, counters = maker.game, _counters(maker.game)
    data = _shared(maker, options) | {
        "sections": _sections(game, maker.phrase),
        "counters": counters,
        "on_board": _on_the_board(counters),
        "movers": [each["label"] for each in counters if each["has_track"]],
        "record_danger": maker.phrase("record-danger", name=game.rules.danger.name),
        "columns": [maker.phrase("chapter", number=chapter.number) for chapter in game.chapters],
    }
    return at_true_size(Job("rules", data, ["rules.pdf"]), None)


def _sections(game: Game, phrase: Phrases) -> list[dict[str, Any]]:
    danger, psychic = game.rules.danger, game.rules.psychic
    values: dict[str, Any] = {
        "die": game.rules.die,
        "danger": danger.name,
        "psychic": psychic.name,
        "start": psychic.start,
    }
    values |= {"penalty": danger.penalty, "reset": danger.reset, "min": psychic.min, "max": psychic.max}
    icons = {"setup": "goal", "reading": "story", "clues": "item", "challenges": "challenge", "danger": "danger"}
    icons |= {"psychic": "premonition", "items": "use", "death": "death", "returns": "return", "finishing": "ending"}
    sections = []
    for name, icon in icons.items():
        always = name == "returns" and game.rules.no_repeat_rewards == "always"
        text = phrase("rules-returns-always" if always else f"rules-{name}", **values)
        if name == "setup" and (game.opening_art or game.opening_text):
            text += [Run(" "), *phrase("rules-opening")]
        title = values[name] if name in ("danger", "psychic") else phrase(f"rules-{name}-title")
        sections.append({"icon": icon, "title": title, "text": text})
    return sections


def calibration_job(options: PrintOptions) -> Job:
    job = Job("calibration", {"paper": PAPERS[options.paper], "flip": options.flip}, ["calibration.pdf"])
    return at_true_size(job, options.flip)
