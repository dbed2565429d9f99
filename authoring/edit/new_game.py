"""A new game, from one of the starting points that come with Storydeck."""

import re
from pathlib import Path

from authoring.base.errors import StorydeckError
from authoring.base.words import capital, listed, printable
from authoring.base.writing.edits import editing
from authoring.base.yaml_writer import written
from authoring.language.reading.schema import editor_schemas

_FOLDER = Path(__file__).parents[1] / "starter"
_SMALL_WORDS = ("a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to")


def write_new_game(folder: Path, template: str, title: str | None) -> list[Path]:
    templates = sorted(each.name for each in _FOLDER.iterdir() if each.is_dir())
    if template not in templates:
        raise StorydeckError(f"The template must be {listed(templates, 'or')}.")
    if title is not None and not title.strip():
        raise StorydeckError("The title is empty.")
    files = {path.name: path.read_bytes() for path in sorted((_FOLDER / template).glob("*.yaml"))}
    if title := _tidy(title or _title_of(folder.resolve().name)):
        line = written({"title": title}).rstrip("\n").encode()
        files["game.yaml"] = re.sub(rb"(?m)^title: [^\r\n]*", lambda _: line, files["game.yaml"])
    with editing(folder, "new") as editor:
        return editor.create(files | editor_schemas(), "Choose a new folder.")


def _tidy(title: str) -> str:
    return printable(" ".join(title.encode(errors="replace").decode().split()))


def _title_of(name: str) -> str:
    """“The Salt Lamp” for `the-salt-lamp`. A name with capitals or spaces of its own keeps them."""
    words = re.sub("_" if " " in name else "[-_]", " ", name.lstrip(".")).split()
    if name != name.lower():
        return " ".join(words)
    return " ".join(
        word if word in _SMALL_WORDS and 0 < index < len(words) - 1 else capital(word)
        for index, word in enumerate(words)
    )
