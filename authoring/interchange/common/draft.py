"""A game on its way in: plain data in the shape of its files, with what could not be carried over."""

import re
from dataclasses import dataclass, field
from typing import Any

from authoring.base import limits
from authoring.base.ids import canonical, is_number, is_word_character
from authoring.base.spans import Source, Span
from authoring.interchange.common.yaml_out import COMMENTS, as_yaml
from authoring.language.reading.files import fault
from authoring.language.reading.schema import editor_schemas

Data = dict[str, Any]
_LONGEST_ID = 60


@dataclass
class Draft:
    """`left_out` pairs a passage or card with what isn't carried over. `endings` are for the author to confirm."""

    game: Data
    chapters: dict[str, Data]
    left_out: list[tuple[str, str]] = field(default_factory=list)
    endings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    closing: list[str] = field(default_factory=list)
    """What is said after all other remarks."""

    @classmethod
    def of_one_chapter(cls, title: str) -> "Draft":
        chapter = {"format": 1, "chapter": title, "cards": []}
        return cls({"format": 1, "title": title, "chapters": ["chapter-1.yaml"]}, {"chapter-1.yaml": chapter})

    @property
    def chapter(self) -> Data:
        return next(iter(self.chapters.values()))

    def leave_out(self, where: str, what: str, beside: Data) -> None:
        if what not in beside.setdefault(COMMENTS, []):
            beside[COMMENTS].append(what)
            self.left_out.append((where, what))

    def make_ending(self, card: Data, name: str) -> None:
        card["ending"] = name
        self.endings.append(name)

    def files(self) -> dict[str, bytes]:
        def file(name: str, data: Data, schema: str) -> bytes:
            schema_path = f"{'../' * name.count('/')}.schemas/{schema}.schema.json"
            return f"# yaml-language-server: $schema={schema_path}\n{as_yaml(data)}".encode()

        chapters = {name: file(name, chapter, "chapter") for name, chapter in self.chapters.items()}
        return {"game.yaml": file("", self.game, "game"), **chapters, **editor_schemas()}


def refuse_too_many_cards(count: int, source: Source) -> None:
    if count > limits.CARDS:
        message = f"This would make {count:,} cards, and a game can have at most {limits.CARDS:,} cards and clues"
        raise fault("limit", message, Span(source), "Split it into several stories, and import each.")


class Ids:
    """Makes an id of each name, changing it no more than it must, and never gives one id to two names."""

    def __init__(self, reserved: tuple[str, ...] = ()) -> None:
        self.reserved = reserved
        self.given: dict[str, str] = {}
        self.taken: set[str] = set()

    def __call__(self, name: str) -> str:
        if name not in self.given:
            letters = re.sub("['’]", "", canonical(name))
            kept = "".join(each if is_word_character(each) else " " for each in letters)
            stem = canonical(re.sub(r"-{2,}", "-", "-".join(kept.split()))[:_LONGEST_ID].strip("-") or "unnamed")
            id, count = stem, 1
            while id in self.taken or id.lower() in self.reserved:
                count += 1
                id = f"{stem}-{count}"
            self.given[name] = id
            self.taken.add(id)
        return self.given[name]

    def value(self, name: str) -> str | int:
        return as_value(self(name))


def as_value(id: str) -> str | int:
    """A numeric id as a number, so that it is written without quotes."""
    return int(id) if is_number(id) and len(id) < 16 else id
