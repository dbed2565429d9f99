"""The schema of `print:` in game.yaml."""

from authoring.language.schemas import parts as s
from authoring.language.schemas.parts import Schema
from authoring.language.wording.catalogue import PLURAL_FORMS


def _size(description: str) -> Schema:
    sides = {"items": {"type": "number", "minimum": 40, "maximum": 180}, "minItems": 2, "maxItems": 2}
    named = s.one_of("", "mini", "bridge", "poker", "tarot", "jumbo")
    return s.either(f"{description} A name, or [width, height] in millimetres.", "array", sides, named)


def _colour(description: str) -> Schema:
    message = 'A colour is written in quotes, like "#1f4e5f"'
    return s.described(description, type="string", pattern="^#[0-9a-fA-F]{6}$", errorMessage=message)


def _phrase() -> Schema:
    forms = s.record("plural forms", dict.fromkeys(PLURAL_FORMS, s.text()), ["other"])
    return s.either("A phrase, or its plural forms.", "object", forms, s.text())


def look() -> Schema:
    colours = {
        "ink": _colour("Text."),
        "paper": _colour("The cards' background."),
        "chapters": s.array(
            "One for each chapter, repeated if there are too few.", _colour("A chapter's colour."), minItems=1
        ),
        "starter_kit": _colour("The starter kit; blue by default."),
        "danger": _colour("Losses and the Danger Meter."),
        "psychic": _colour("Premonitions and the Psychic Scale."),
        "goal": _colour("Wins, goals and endings."),
    }
    fonts = {
        "text": s.array("For text: the first family that has a character prints it.", s.file("A font file.")),
        "headings": s.array("For numbers and titles.", s.file("A font file.")),
        "fallback": s.array("Only for the characters that the other fonts lack.", s.file("A font file.")),
    }
    keys = {
        "story_size": _size("The size of story cards; tarot by default."),
        "clue_size": _size("The size of clues; poker by default."),
        "overflow": s.one_of(
            "What a story too long for its card does: it is an error, or it goes on to further cards (12, 12b).",
            "error",
            "continue",
        ),
        "colours": s.record("colours", colours, description='Colours, as "#rrggbb".'),
        "fonts": s.record("fonts", fonts, description="Font files (TTF or OTF) inside the game's folder."),
        "wording": s.mapping("Printed phrases to replace, by their key in the catalogue.", _phrase()),
    }
    return s.record("print", keys, description="How the cards look.")
