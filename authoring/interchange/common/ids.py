"""Ids for the names that another tool gave to passages, sections and variables."""

import re

from authoring.base.ids import canonical, is_number, is_word_character

Id = str | int
"""As it is written in a game's files: a numeric id is a number, so that it needs no quotes."""
_LONGEST_ID = 60


class Ids:
    """Makes an id of each name, changing it no more than it must, and never gives one id to two names."""

    def __init__(self, reserved: tuple[str, ...] = ()) -> None:
        self.reserved = reserved
        self.given: dict[str, str] = {}
        self.taken: set[str] = set()

    def __call__(self, name: str) -> str:
        if name not in self.given:
            self.given[name] = self.new(name)
        return self.given[name]

    def value(self, name: str) -> Id:
        return as_value(self(name))

    def new(self, name: str) -> str:
        """An id that nothing has yet, even if the name has been given one."""
        letters = re.sub("['’]", "", canonical(name))
        kept = "".join(each if is_word_character(each) else " " for each in letters)
        stem = canonical(re.sub(r"-{2,}", "-", "-".join(kept.split()))[:_LONGEST_ID].strip("-") or "unnamed")
        id, count = stem, 1
        while id in self.taken or id.lower() in self.reserved:
            count += 1
            id = f"{stem}-{count}"
        self.taken.add(id)
        return id


def as_value(id: str) -> Id:
    return int(id) if is_number(id) and len(id) < 16 else id
