"""The schemas of game.yaml and of a chapter file."""

import json
import sys
from pathlib import Path

from authoring.language.schemas import cards
from authoring.language.schemas.look import look, theme_keys
from authoring.language.syntax import schema_parts as s
from authoring.language.syntax.schema_parts import Schema

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_HEAD = {
    "$schema": s.described("Where an editor finds this schema.", type="string"),
    "format": s.described("The version of the file format. Leave it out, or write 1.", const=1),
}
_ENDS = {
    "at_min": s.steps("Done at once when the counter comes to its lowest value."),
    "at_max": s.steps("Done at once when the counter comes to its highest value."),
}


def chapter() -> Schema:
    keys = _HEAD | {
        "chapter": s.text("The chapter's title."),
        "goal": s.text("The goal as told to the players."),
        "start": s.name("The card that the chapter starts on. The first by default."),
        "cards": s.array("The story cards.", s.defined("card"), minItems=1),
        "clues": s.array("The clues.", s.defined("clue")),
        "decks": _decks("Decks of this chapter's own clues."),
        "combinations": s.array("Two held clues that make a third.", _combination()),
        "counters": s.mapping(
            "Steps that take the place of a counter's ends in this chapter.",
            s.record("counter", _ENDS),
            **s.OTHER_TOOLS,
        ),
    }
    definitions = {"card": cards.card(), "clue": cards.clue(), "return": cards.story_return()}
    root = s.record("chapter", keys, ["chapter", "cards"], "One chapter of a Storydeck game.")
    return _DRAFT | root | {"definitions": definitions | cards.step_definitions()}


def game() -> Schema:
    opening = {"art": s.file("The picture's file."), "text": s.text("What to tell the players.")}
    party = {
        "min": s.integer("The fewest. 1 by default.", minimum=1),
        "max": s.integer("The most. All by default.", minimum=1),
    }
    keys = _HEAD | {
        "title": s.text("The game's title."),
        "language": s.described(
            "A language code such as en or de-CH, for hyphenation and printed wording.",
            type="string",
            pattern="^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$",
            errorMessage="`language` is a code such as en, de or pt-BR",
        ),
        "chapters": s.array("The chapter files, in order, inside the game's folder.", s.file(), minItems=1),
        "rules": _rules(),
        "counters": s.mapping(
            "Numbers that players keep, such as gold, oil or a codeword.", _counter(), **s.OTHER_TOOLS
        ),
        "flags": s.either(
            "Things that are either so or not: a list of names, or names with their labels.",
            "object",
            s.mapping("", s.either("", "object", _flag(), s.text(), {"label": "Sworn", "each": True})),
            s.array("", s.name()),
            {"oath": "Sworn to silence"},
        ),
        "routines": s.mapping("Steps that many cards share, such as a fight.", _routine(), **s.OTHER_TOOLS),
        "starter_kit": s.array("Items held from the start.", cards.starter_item()),
        "clues": s.array("Clues that every chapter shares.", cards.clue()),
        "decks": _decks("Decks of shared clues, which last from chapter to chapter."),
        "heroes": s.mapping("The characters that players choose a party from.", _hero(), **s.OTHER_TOOLS),
        "party": s.record("party", party, description="How many heroes a party has."),
        "wins": s.array("The names of the endings that count as winning.", s.name()),
        "opening": s.record("opening", opening, description="The picture shown before play."),
        "lint": s.mapping(
            "The severity of rules, by name.", s.one_of("", "off", "note", "warning", "error"), **s.OTHER_TOOLS
        ),
        "rules_in_prose": s.described(
            "Some rules stand only in the text, as after an import, so only the links are proved.", type="boolean"
        ),
        "print": look(),
    }
    root = s.record("game", keys, ["title", "chapters"], "A Storydeck game: its title, chapters and rules.")
    return _DRAFT | root | {"definitions": cards.step_definitions()}


def _rules() -> Schema:
    danger = {
        "name": s.text("What players call it."),
        "track": s.array("The number to reach on each space.", s.integer(), minItems=1),
        "start": s.integer("The space that the mover starts on, from 1.", minimum=1),
        "reset": s.integer("The space that the mover goes to after passing the top.", minimum=1),
        "penalty": s.integer("The psychic spaces lost on passing the top.", minimum=0),
    }
    psychic = {
        "name": s.text("What players call it."),
        "min": s.integer("The lowest space."),
        "max": s.integer("The highest space."),
        "start": s.integer("The space that the mover starts on."),
        "levels": s.array("The first space of each level.", s.integer()),
    }
    keys = {
        "die": s.integer("The number of sides of the die. 6 by default.", minimum=1),
        "danger": s.record("danger", danger, description="The Danger Meter."),
        "psychic": s.record("psychic", psychic, description="The Psychic Scale."),
        "challenge_types": s.array("The types that challenges and boosters may have.", s.name()),
        "carry": s.mapping("The most clues with each tag that can be held.", s.integer(minimum=0), **s.OTHER_TOOLS),
        "no_repeat_rewards": s.one_of("When cards and clues stop rewarding a second time.", "after_return", "always"),
    }
    return s.record("rules", keys, description="Changes to the standard rules, key by key.")


def _counter() -> Schema:
    keys = {
        "min": s.integer("The lowest value. 0 by default."),
        "max": s.integer("The highest value. With 1, the counter is a flag."),
        "start": s.integer("The first value. `min` by default."),
        "label": s.text("What players see."),
        "cap": s.name("Another counter, above which this one is never raised."),
        "each": s.boolean("True gives every hero a value of their own."),
        "on_sheet": s.boolean("False leaves it off the record sheet, as long as `prose` stands for each use of it."),
    }
    return s.record("counter", keys | _ENDS, ["max"])


def _flag() -> Schema:
    keys = {"label": s.text("What players see."), "each": s.boolean("True gives every hero one of their own.")}
    return s.record("flag", keys)


def _decks(description: str) -> Schema:
    keys = {
        "name": s.text("What players call it."),
        "reshuffle": s.boolean("True shuffles the discards back in when it runs out."),
    }
    return s.mapping(description, s.record("deck", keys), **s.OTHER_TOOLS)


def _hero() -> Schema:
    keys = {
        "name": s.text("What players call them."),
        "text": s.prose("Who they are."),
        "art": s.file("A picture (SVG, PNG, JPEG, GIF or WebP) inside the game's folder."),
        "start": s.mapping("Their own first values of counters that have `each`.", s.integer(), **s.OTHER_TOOLS),
    }
    return s.record("hero", keys)


def _combination() -> Schema:
    keys = {
        "of": s.array("The two clues that must be held.", s.name(), minItems=2, maxItems=2),
        "makes": s.name("The clue that is drawn. Its number is the sum of theirs."),
        "keep": s.array("Those of the two that aren't discarded.", s.name()),
    }
    return s.record("combination", keys, ["of", "makes"])


def _routine() -> Schema:
    parameter = {"label": s.text("What players see."), "default": s.integer("Its value where `with` leaves it out.")}
    takes = s.either("", "object", s.record("parameter", parameter), s.text(), {"label": "Skill", "default": 7})
    keys = {
        "name": s.text("What players see."),
        "takes": s.mapping("Each parameter, with its label.", takes, **s.OTHER_TOOLS),
        "prose": s.own_words("its steps"),
        "steps": s.steps("Done wherever a `do` step names the routine."),
    }
    return s.record("routine", keys, ["steps"])


def theme() -> Schema:
    return _DRAFT | s.record("theme", theme_keys(), ["card_view"], "The colours and fonts of a Storydeck theme.")


def words() -> Schema:
    keys = {
        "format": s.integer("The version of this file's format."),
        "turn_to": s.array("The book's words for “turn to”, with `#` for the number if words follow it.", s.text()),
        "scores": s.array("The names of scores that the import doesn't find by itself.", s.text()),
        "same": s.mapping("Each item, codeword or score, with its other names.", s.array("", s.text())),
        "phrases": s.mapping(
            "Each phrase of the book's own, with what it means in stock English. `#` is a number, and `*` a name.",
            {"type": "string"},
        ),
    }
    return _DRAFT | s.record("words file", keys, description="What the words of a manuscript mean, for its import.")


def generated() -> dict[str, str]:
    return {
        f"{each.__name__}.schema.json": json.dumps(each(), indent=2) + "\n" for each in (game, chapter, theme, words)
    }


if __name__ == "__main__":
    for name, text in generated().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")
